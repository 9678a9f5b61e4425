"""What any game is made of: pools, calls, effects, states, protections and treatments."""

from typing import Annotated, Any, Literal

from pydantic import Field

from larpref.rulebook.cases import Case, Conditional, Deed, Row, Sourced, Why
from larpref.rulebook.values import (
    Amount,
    Duration,
    Key,
    Keys,
    Level,
    Line,
    Part,
    Points,
    Seconds,
    Several,
    Table,
    Text,
    Words,
)

OK = "ok"
"""The state of a character who is in none of the rulebook's."""
Icon = Literal[
    "heart", "hollow heart", "shield", "hollow shield", "sparkles", "bolt", "weight", "drop", "star", "flame"
]
EffectIcon = Literal[
    "sleep",
    "heart",
    "calm",
    "question",
    "mind",
    "command",
    "run",
    "fight",
    "flame",
    "blind",
    "deaf",
    "mute",
    "hand",
    "music",
    "injury",
    "cold",
    "bound",
    "weak",
    "ghost",
    "fall",
    "stop",
    "stone",
    "wind",
    "slow",
    "pain",
    "flask",
    "curse",
    "broken",
    "sparkles",
    "bolt",
]
Colour = Literal["red", "pink", "blue", "teal", "violet", "green", "tan"]
Ending = Literal[
    "damage",
    "wound",
    "caster",
    "caster out of combat",
    "attacking",
    "healing",
    "full magical healing",
    "full healing",
]


class Gauge(Row):
    """A number on a sheet."""

    short: Words | None = None
    """Its name where room is scarce."""
    icon: Icon = "shield"
    """Left out, it gets one that suits it and that no other has."""
    colour: Colour = "blue"
    """Left out, it gets one that suits it and that no other has."""
    start: Points = 0
    """What the form for a new sheet offers."""
    max: Amount | None = None
    """A sheet that has more is flagged. Gains stop there."""

    @property
    def brief(self) -> Text:
        return self.short or self.title


class Meeting(Conditional, Sourced):
    """How a pool meets the blows that match."""

    does: Literal["absorbs", "blocks", "bypassed"] = "absorbs"
    """It loses a point for each, stops the whole blow at no cost while it has any, or is passed by."""
    answer: Line | None = None
    """What the target shouts if the blow ends here."""


class Pool(Gauge):
    """Pools take damage in the order of the file. The last one is what healing restores."""

    life: bool = False
    """Losing any of it is a wound. The last pool always is."""
    temporary: bool = False
    """It has no maximum of its own: it is gained in play, and never healed."""
    gains: Literal["add", "keep the higher"] = "add"
    """What a gain does to the temporary points that are already there."""
    floor: Level = 0
    """How low it goes. Only the last pool may go below 0."""
    meets: Several[Meeting] = ()
    """Tried in order. If none applies, it absorbs whatever does not bypass it."""


class Resource(Gauge):
    """A number that takes no damage."""

    spent: bool = True
    """It is spent and regained in play, up to the sheet's maximum. Otherwise it is a fixed score."""
    exhausted: Words | None = None
    """What the sheet says when it is all spent."""
    forbids: Keys = ()
    """What cannot be done when it is all spent."""
    needs: Key | None = None
    """Spending it is warned against while this is forbidden."""
    per_phase: Points = 0
    """What each phase gives back."""


class Spot(Row):
    """A place where a blow lands, or a circumstance of the blow."""

    names: Keys = ()
    """Other ways to write it."""
    group: Key | None = None
    """Circumstances of one group exclude each other."""


class Wear(Part):
    """What loses solidity when it is struck."""

    items: Literal["all", "metal", "none"] = "none"
    armour: Literal["all", "metal", "none"] = "none"


class Keyword(Row):
    names: Keys = ()
    """Other spellings and names. Case, accents and plurals need no entry."""
    groups: Keys = ()
    """Names by which `calls` in a condition can mean several keywords at once."""
    tell: Words | None = None
    """One line that tells the player what to do. `{name}` stands for the figure of that variant."""

    @property
    def told(self) -> Why:
        return Why.model_construct(text=self.tell)


class Qualifier(Keyword, Deed):
    """A word that changes a blow. Its own keys always apply, as does the first of its `cases` to match."""

    cases: Several[Case] = ()
    variants: Keys = ()
    """Other names that are told back as they were called."""
    article: Line | None = None
    """A word said between the number and this one."""
    delivers: bool = False
    """With an effect and no number, it only says how the effect comes: there is no damage."""
    needs_number: bool = False
    """It means nothing without a number."""
    max_damage: Amount | None = None
    """More is flagged."""
    category: Key | None = None
    """Two calls of one category on a blow are flagged."""
    cost: Amount = 1
    """How many charges of protections it takes to cancel it."""
    wears: Wear | None = None
    """Its damage comes off the solidity of what is struck, not off the pools. Needs `equipment`."""


class Family(Row):
    """A type of effect. Its key may be shouted before an effect."""

    names: Keys = ()
    heading: Words | None = None
    """What a list of its effects is called. Its label, by default."""
    exclusive: bool = False
    """A harmful effect replaces any other of its family."""
    ended_by: tuple[Ending, ...] = ()
    """What ends those of its effects that have no `ended_by` of their own."""


class Sequel(Part):
    effect: Key
    lasts: Duration | None = None
    """The effect's own duration, by default."""
    on_time_only: bool = False
    """It does not follow an effect that was cured, or ended early in any other way."""


class Expiry(Part):
    """What happens when an effect runs its full time."""

    damage: Points = 0
    """Damage that the bearer takes."""
    bypasses: Keys = ()
    """The pools that the damage goes through."""
    set: Table[Level] = {}
    """Pools that drop to a figure."""
    state: Key | None = None
    """A state that the bearer enters."""


class Interval(Part):
    time: Duration
    damage: Points = 0
    bypasses: Keys = ()
    """The pools that the damage goes through."""
    heal: Points = 0


class Effect(Keyword, Conditional):
    """What a character is under for a while. Its key is also a call, and `when` says if it takes hold."""

    called: bool = True
    """False if it is never shouted, and only comes from a case or another effect."""
    family: Key | None = None
    icon: EffectIcon | None = None
    """The picture on its button and beside its countdown."""
    lasts: Duration | None = None
    """By default the rulebook's `durations`, and without those, until it is cured."""
    lasts_max: Duration | None = None
    """The longest duration that may be shouted. `lasts`, by default."""
    instant: bool = False
    """It is played out on the spot, and leaves nothing on the sheet."""
    until_cured: bool = False
    """It has no countdown, even in a rulebook that has `durations`."""
    beneficial: bool = False
    forbids: Keys = ()
    """What its bearer cannot do: keys of `bans`, or any words."""
    inferred: Keys = ()
    """Those of `forbids` that are an interpretation."""
    damage: Points | None = None
    """Its damage when it is shouted alone."""
    only_if: Literal["hit", "loss", "wound"] | None = None
    """When a blow carries it, the damage must get to the pools, take any point, or take life."""
    stopped_by: Keys = ()
    """It does not take hold if the blow met one of these pools."""
    takes: Literal["command", "distance"] | None = None
    """What may be shouted after it."""
    commands: Several[Line] = ()
    """The commands that get a button."""
    ended_by: Several[Ending] | None = None
    """What ends it early. Its family's list, by default."""
    endings_mark: Literal["rule", "interpretation"] = "rule"
    """How firm the list of what ends it is."""
    also_ended_by: Words | None = None
    """What ends it that the app cannot see, as the end of that list."""
    lifted_by: Several[Words] = ()
    """The labels of the buttons that end it by hand."""
    repeat: Literal["replace", "keep the longer", "ignore", "add"] = "replace"
    """What a second one does while the first runs."""
    apart: bool = False
    """It never replaces another effect, and none replaces it."""
    then: Sequel | None = None
    """What follows it, however it ends."""
    runs_out: Expiry | None = None
    """What it does if nothing ends it before its time is up."""
    every: Interval | None = None
    """Damage or healing at intervals."""
    guards: Several[Case] = ()
    """What it does to the blows that its bearer takes."""
    dispels: Keys = ()
    """The effects that it ends as it lands."""
    knocks_out: Keys = ()
    """The effects that end because its bearer is out of it."""
    leaves_combat: bool = False
    """It ends its bearer's combat."""
    zeroes: Keys = ()
    """The fixed scores that count as 0 meanwhile."""
    remind: Key | None = None
    """A reminder that it leaves when it lands out of combat."""
    held: Key | None = None
    """It lands on an object, and whoever keeps hold of that gets this other effect."""


class State(Row, Conditional):
    """Unconscious, dying, dead. With `when`, only such a blow causes it, and each one starts it again."""

    at: Table[Level] = {}
    """It is entered when these pools are at or below their figures. Of several states, the lowest wins."""
    lasts: Duration | None = None
    then: Key | None = None
    """The state that follows."""
    then_set: Table[Level] = {}
    """What pools are set to when its time is up."""
    countdown: Words | None = None
    """What its countdown is called."""
    healing: Literal["ends", "works", "fails"] | None = None
    """Healing lifts it, gives points but leaves it, or does nothing. "ends" with `at`, else "fails"."""
    forbids: Keys = ()
    knocks_out: Keys = ()
    """The effects that it ends."""
    clears: bool = False
    """It ends every effect, and takes temporary points and all charges."""
    guards: Several[Case] = ()
    """What it does to the blows taken in it."""
    answer: Line | None = None
    """What is shouted on entering it."""
    tell: Words | None = None
    """One line that tells the player what to do."""

    @property
    def healed(self) -> Literal["ends", "works", "fails"]:
        return self.healing or ("ends" if self.at else "fails")


class Protection(Row, Case):
    """A trait that a sheet may have, several times over if it has charges."""

    charges: Annotated[Amount, Field(le=99)] | None = None
    """How many times it works. Without limit, by default."""


class Treatment(Row, Conditional):
    """Named healing, a cure or a repair. `when` may ask about the patient."""

    names: Keys = ()
    tell: Words | None = None
    lasts: Duration | None = None
    """How long it takes. It is instant by default."""
    pauses: bool = False
    """The state's countdown stands still meanwhile."""
    when_hit: Literal["stops", "restarts", "goes on"] = "stops"
    """What a blow on the patient does to it."""
    when_attacking: Literal["stops", "restarts", "goes on"] = "goes on"
    """What the patient's own attack does to it."""
    state: Key | None = None
    """The state that it leaves the patient in, or "ok"."""
    set: Table[Level] = {}
    """Pools that it sets to a figure."""
    heal: Points = 0
    """Points given to the last pool."""
    fills: Keys = ()
    """Pools and resources that it brings to their maximum."""
    gain: Table[Amount] = {}
    """Points given to pools and resources."""
    cures: Keys = ()
    """The effects, families or groups that it ends."""
    cures_one: bool = False
    """It ends only the oldest of them."""
    cures_taint: bool = False
    lands: Keys = ()
    """Effects that the patient gets."""
    mends: bool = False
    """Items get all their solidity back."""
    restores: Keys = ()
    """Protections that get all their charges back."""


class Ban(Row):
    """Something that a character may be unable to do. Its label follows "Cannot:"."""

    hides: Keys = ()
    """The bans that go without saying beside this one."""
    hides_all: bool = False
    """Every other ban goes without saying, and every skill is warned against."""
    attacks: bool = False
    """Every skill that attacks is warned against."""


class Reminder(Row):
    """A note that stays on a sheet until it is lifted. Its label is the note."""

    in_combat: Words | None = None
    """What it says instead during a combat, at whose end it is told again."""
    logged: bool = False
    """Whether each time that a sheet gets it leaves an entry for the organisers in the log."""


class Variant(Row):
    """A house rule that organisers change on the phone: a switch, or with `figure` a number."""

    help: Words | None = None
    set: dict[str, Any] = {}
    """What the switch overrides, by path: `"limits.clamp" = true`."""
    figure: Several[str] = ()
    """The paths of the number or duration that it sets. The first gives its default."""
    min: Points = 1
    max: Amount | None = None
    """99 for a number and a day for a duration, by default."""
    at_least: Points = 0
    """The screen refuses less, though stored rules may have it."""
    at_most: Key | None = None
    """The screen refuses more than this other variant."""

    def bounds(self, default: int) -> tuple[int, int]:
        return self.min, self.max or max(default, 86_400 if isinstance(default, Seconds) else 99)
