"""Ardri's characters, the encounter that holds them, and the game master's settings."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from larpref.errors import Refusal
from larpref.locale import Translator
from larpref.model import Frozen, Name

Caracteristique = Literal["force", "esprit", "intention"]
Domaine = Literal["epee", "geste", "corps", "foi", "nature", "savoir", "passion", "indigne", "verve"]
Trait = Caracteristique | Domaine
TrackName = Literal["fatigue", "armure", "legeres", "graves", "ame", "volonte"]
Status = Literal["conscious", "unconscious", "dead"]
Mode = Literal["melee", "duel", "ranged", "unseen"]
Weapon = Literal["none", "poing", "hast", "une_main", "deux_mains", "jet", "tir", "mecanique", "siege"]
TRACKS: tuple[TrackName, ...] = ("fatigue", "armure", "legeres", "graves", "ame")

Score = Annotated[int, Field(ge=0, le=12)]
Bonus = Annotated[int, Field(ge=-6, le=6)]
Points = Annotated[int, Field(ge=0, le=30)]


class Track(Frozen):
    """Points that are lost and regained, between 0 and `full`."""

    left: Points
    full: Points

    @model_validator(mode="after")
    def _within_full(self) -> Self:
        if self.left > self.full:
            raise ValueError("a track cannot hold more than its maximum")
        return self

    @classmethod
    def of(cls, full: int) -> Self:
        return cls(left=full, full=full)

    @property
    def missing(self) -> int:
        return self.full - self.left

    @property
    def spent(self) -> bool:
        """Every point was lost. A track that never had any is not spent."""
        return self.full > 0 and self.left == 0

    def plus(self, points: int) -> Self:
        """Gains points, or loses them if negative, stopping at 0 and at `full`."""
        return self.but(left=max(0, min(self.full, self.left + points)))

    def resized(self, full: int) -> Self:
        """Another maximum, with as many points missing as before."""
        return self.but(full=full, left=max(0, full - self.missing))


def _wordable(key: str) -> str:
    t = Translator()
    if not (key.startswith(("ardri.", "ardri_peace.")) and t.has(key)) or t.fields(key):
        raise ValueError(f"unknown cause {key!r}")
    return key


class Penalty(Frozen):
    """A lasting ND on one caractéristique or domaine, or on every roll if `on` is "all".

    `cause` is a locale key without fields. `eased` by herbs, the malus is one point lighter.
    It ends after `hours`, if any. `label` is the name of the handicap or ailment that it comes from.
    """

    cause: Annotated[str, AfterValidator(_wordable)]
    on: Trait | Literal["all"]
    nd: int = Field(ge=-6, le=-1)
    eased: bool = False
    hours: int | None = Field(None, ge=1, le=2000)
    label: str = Field("", max_length=80)

    @property
    def value(self) -> int:
        return self.nd + self.eased


class Course(Frozen):
    """What follows a character between fights. Durations are the hours left.

    A `convalescence` ends after `bed_hours` in a monastery; a "short" one replaces the month.
    `soul_sleep` lasts until a rest in a holy place, `searched_out` and `prayed` until the next day.
    """

    convalescence: Literal["none", "week", "month", "short"] = "none"
    bed_hours: int = Field(0, ge=0, le=720)
    herb_hours: Score = 0
    soul_sleep: bool = False
    searched_out: bool = False
    prayed: bool = False
    handicaps_due: int = Field(0, ge=0)
    friends: tuple[Name, ...] = ()
    rivals: tuple[Name, ...] = ()


class Traces(Frozen):
    """Where a character's losses come from, which a change of the sheet does not rewrite.

    The `old_` wounds are past premiers soins. `searched` is the Volonté lost to research today.
    `maimed` says that the last grave, still missing, brought a handicap in this fight.
    """

    old_legeres: Points = 0
    old_graves: Points = 0
    searched: Score = 0
    maimed: bool = False


class Bout(Frozen):
    """A PJ's latest attack in this fight."""

    attacker: str
    target: str
    mode: Mode


class Inquiry(Frozen):
    """A research under way. One that is `barred` must go on in another place."""

    subject: Name
    degree: Track
    barred: bool = False


class Character(Frozen):
    """A PJ, who rolls, or a PNJ, who imposes its ND (`nd_force`...) on those who oppose it.

    A caractéristique of 0 was not given: a roll that needs it is refused.
    `reflexe` is the talent's bonus, 0 without the talent; `maitrise` is the weapon's talent.
    """

    name: Name
    pj: bool = True
    force: Score = 0
    esprit: Score = 0
    intention: Score = 0
    epee: Bonus = 0
    geste: Bonus = 0
    corps: Bonus = 0
    foi: Bonus = 0
    nature: Bonus = 0
    savoir: Bonus = 0
    passion: Bonus = 0
    indigne: Bonus = 0
    verve: Bonus = 0
    reflexe: int = Field(0, ge=0, le=6)
    maitrise: int = Field(0, ge=0, le=6)
    nd_force: Bonus = 0
    nd_esprit: Bonus = 0
    nd_intention: Bonus = 0
    weapon: Weapon = "none"
    vb: Score = 0
    fatigue: Track = Field(default_factory=lambda: Track.of(3))
    armure: Track = Field(default_factory=lambda: Track.of(0))
    legeres: Track = Field(default_factory=lambda: Track.of(2))
    graves: Track = Field(default_factory=lambda: Track.of(1))
    ame: Track = Field(default_factory=lambda: Track.of(3))
    volonte_lost: Score = 0
    legende: Points = 0
    choc: Score = 0
    miserable: bool = False
    handicaps: tuple[Annotated[str, Field(max_length=80)], ...] = ()
    penalties: tuple[Penalty, ...] = ()
    status: Status = "conscious"
    died_in_round: int | None = None
    surprise: int = Field(0, ge=-1, le=1)
    acted: bool = False
    course: Course = Field(default_factory=Course)
    traces: Traces = Field(default_factory=Traces)

    @property
    def volonte(self) -> Track:
        """As many points as the Intention."""
        return Track(left=max(0, self.intention - self.volonte_lost), full=self.intention)

    @property
    def wound_malus(self) -> int:
        """The malus to Force of the worst spent track: they do not add."""
        tracks = ((self.graves, -3), (self.legeres, -2), (self.fatigue, -1))
        return next((malus for track, malus in tracks if track.spent), 0)

    def track(self, name: TrackName) -> Track:
        track: Track = getattr(self, name)
        return track

    def plus(self, name: TrackName, points: int) -> Self:
        """Gains points on a track, or loses them if negative, with no overflow."""
        track = self.track(name).plus(points)
        if name == "volonte":
            return self.but(volonte_lost=track.missing)
        return self.but(**{name: track}).tracing()

    def tracing(self, **changes: object) -> Self:
        """Changes fields of `traces`, and forgets those of wounds that have healed."""
        traces = self.traces.but(**changes)
        return self.but(
            traces=traces.but(
                old_legeres=min(traces.old_legeres, self.legeres.missing),
                old_graves=min(traces.old_graves, self.graves.missing),
                searched=min(traces.searched, self.volonte_lost),
                maimed=traces.maimed and self.graves.spent,
            )
        )

    def fresh(self, wound: Literal["legeres", "graves"]) -> int:
        """How many of those wounds were taken since time last passed."""
        old = self.traces.old_legeres if wound == "legeres" else self.traces.old_graves
        return max(0, self.track(wound).missing - old)

    def rested(self) -> Self:
        """The same scores and gear, with full tracks and nothing that happened since."""
        undone = {name: Character.model_fields[name].get_default(call_default_factory=True) for name in STORY}
        return self.but(**undone, **{name: Track.of(self.track(name).full) for name in TRACKS})

    def noting(self, **changes: object) -> Self:
        """Changes fields of `course`."""
        return self.but(course=self.course.but(**changes))

    def killed(self, in_round: int) -> Self:
        return self.but(status="dead", died_in_round=in_round)


STORY = (
    *("volonte_lost", "choc", "miserable", "handicaps", "penalties", "status"),
    *("died_in_round", "surprise", "acted", "course", "traces"),
)
"""The fields of a character, tracks apart, that play changes."""


class Settings(Frozen):
    """What the game master may change in the defaults."""

    needed: int = Field(2, ge=1, le=3)
    triples: bool = True
    twelves_fail: bool = True
    fluidite: bool = False
    maluses_add: bool = False
    hazards_kill: bool = True
    double_spills: bool = True
    raise_through_armure: bool = True
    renommee_rounds_up: bool = True
    maluses_ease_nd: bool = False


class Encounter(Frozen):
    """`characters` are in playing order. `combat` counts the fights, `round` this fight's turns."""

    characters: tuple[Character, ...] = ()
    settings: Settings = Field(default_factory=Settings)
    round: int = 1
    combat: int = 1
    treated: tuple[tuple[int, str], ...] = ()
    """Each combat and name for which premiers soins are used up."""
    debate: tuple[str, str] | None = None
    """The PJ and the PNJ of the social confrontation under way."""
    inquiries: tuple[Inquiry, ...] = ()
    bouts: tuple[Bout, ...] = ()
    active: str | None = None
    """Who finishes their turn, whatever has happened to the order since it began."""

    @property
    def playing(self) -> Character | None:
        """The conscious character whose turn it is, or None when the round is over."""
        waiting = [who for who in self.characters if who.status == "conscious" and not who.acted]
        return min(waiting, key=lambda who: who.name != self.active, default=None)

    def keeping_turn(self) -> Self:
        """Whoever is playing stays so, through a change of order."""
        return self.but(active=self.playing and self.playing.name)

    def bout(self, attacker: str) -> Bout | None:
        return next((bout for bout in self.bouts if bout.attacker == attacker), None)

    def get(self, name: str) -> Character:
        for character in self.characters:
            if character.name == name:
                return character
        raise Refusal("ardri.unknown", name=name)

    def living(self, name: str) -> Character:
        """The character of that name, refused if dead."""
        character = self.get(name)
        if character.status == "dead":
            raise Refusal("ardri.is_dead", name=name)
        return character

    def able(self, name: str) -> Character:
        """The character of that name, refused if unconscious or dead."""
        character = self.get(name)
        if character.status != "conscious":
            raise Refusal(f"ardri.is_{character.status}", name=name)
        return character

    def replace(self, *changed: Character) -> Self:
        """Puts each character in the place of the one that has its name."""
        by_name = {character.name: character for character in changed}
        return self.but(characters=tuple(by_name.get(c.name, c) for c in self.characters))
