"""Physical combat. Only the PJ roll for actions: a PNJ hits when a PJ fails."""

from typing import Annotated, Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.tabletop.ardri.action import Outcome, Term, granted, opposed_nd, roll_action, succeeded, terms
from larpref.tabletop.ardri.care import CARE, CutRest
from larpref.tabletop.ardri.damage import Edge, deal
from larpref.tabletop.ardri.model import Bonus, Bout, Caracteristique, Character, Domaine, Encounter, Mode
from larpref.tabletop.ardri.wounds import WEAPONS
from larpref.tabletop.play import Move, Play, Step, remark

Group = Annotated[tuple[Name, ...], Field(max_length=12)]

SECTIONS: dict[Mode, str] = {
    "melee": "Mêlée",
    "duel": "Duel",
    "ranged": "A distance à l’initiative du PJ",
    "unseen": "Surprise à l’initiative du PJ",
}
MURPHY = "Concernant les deux premières Lois de Murphy"
PJ_TOGETHER = "En cas de coordination des PJ"
PNJ_TOGETHER = "En cas de coordination des PNJ"
PNJ_SHOT = "A distance à l’initiative du PNJ"
PNJ_SURPRISE = "Surprise à l’initiative des PNJ"


def side(state: Encounter, names: tuple[str, ...], *, pj: bool) -> list[Character]:
    """Those characters, once each; refused unless all are conscious and on that side."""
    found = [state.able(name) for name in dict.fromkeys(names)]
    for who in found:
        if who.pj != pj:
            raise Refusal("ardri.not_pj" if pj else "ardri.not_pnj", name=who.name)
    return found


def having_acted(state: Encounter, *characters: Character) -> Encounter:
    return state.replace(*(state.get(who.name).but(acted=True) for who in characters))


def strike(state: Encounter, play: Play, by: Character, target: str, edge: Edge = "none") -> Encounter:
    if state.get(target).status != "dead":
        play.remark("ardri.step.strikes", name=by.name, target=target)
    return deal(having_acted(state, by), play, target, WEAPONS[by.weapon], edge)


def slay(state: Encounter, play: Play, name: str) -> Encounter:
    play.rule("ardri.step.slain", MURPHY, name=name)
    return state.replace(state.get(name).killed(state.round))


def sword(state: Encounter, who: Character) -> list[Term]:
    return [*terms(who, state.settings, "force", "epee"), ("ardri.term.maitrise", who.maitrise)]


def reflexes(state: Encounter, who: Character) -> list[Term]:
    return [*terms(who, state.settings, "force", "geste"), ("ardri.term.reflexe", who.reflexe)]


class Rolled(Move):
    """A move that may start with a PJ's action roll, under the game master's `nd`."""

    nd: Bonus = 0

    def seuil_terms(self, state: Encounter) -> list[Term] | None:
        """The terms of the seuil, or None if the move needs no action roll."""
        raise NotImplementedError

    def movers(self) -> tuple[str, ...]:
        """Those who choose to make a physical effort."""
        raise NotImplementedError

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        raise NotImplementedError

    def bedridden(self, state: Encounter) -> list[str]:
        """The movers who owe a week in bed."""
        movers = map(state.able, dict.fromkeys(self.movers()))
        return [who.name for who in movers if who.course.convalescence == "week"]

    def warnings(self, state: Encounter) -> list[Step]:
        return [remark("ardri.warning.bedridden", name=name) for name in self.bedridden(state)]

    def risen(self, state: Encounter, play: Play) -> Encounter:
        """Once the bedridden have cut their rest short."""
        for name in self.bedridden(state):
            play.interpretation("ardri.step.rises", CARE, name=name)
            state = CutRest(name=name).play(state, play)
        return state

    def play(self, state: Encounter, play: Play) -> Encounter:
        return self.resolve(self.risen(state, play) if play.edition >= 2 else state, play)

    def roll(self, state: Encounter, play: Play, name: str) -> Outcome:
        parts = self.seuil_terms(state)
        return "success" if parts is None else roll_action(play, state.settings, name, parts)


class ActionRoll(Rolled):
    """Any action outside the listed cases."""

    name: Name
    base: Caracteristique = "force"
    domaine: Literal["none", Domaine] = "none"
    talent: int = Field(0, ge=0, le=6)

    def movers(self) -> tuple[str, ...]:
        return (self.name,) if self.base == "force" else ()

    def seuil_terms(self, state: Encounter) -> list[Term]:
        domaine = None if self.domaine == "none" else self.domaine
        own = terms(state.able(self.name), state.settings, self.base, domaine)
        return own + granted(self.talent, self.nd)

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        self.roll(state, play, self.name)
        return state


class Attack(Rolled):
    """A PJ attacks a PNJ, alone or leading `allies`.

    `exposed` takes the blow if a group fails: the leader, unless it names one of the allies.
    `edge` is the leader's, except a point faible, which the whole group exploits.
    """

    attacker: Name
    target: Name
    mode: Mode = "melee"
    edge: Edge = "none"
    weak_nd: Literal[-2, -1, 1] = -1
    allies: Group = ()
    bonus: int = Field(0, ge=0, le=6)
    exposed: Name | None = None

    def movers(self) -> tuple[str, ...]:
        return (self.attacker, *self.allies)

    def seuil_terms(self, state: Encounter) -> list[Term] | None:
        who, *allies = side(state, (self.attacker, *self.allies), pj=True)
        target = state.living(self.target)
        if target.pj:
            raise Refusal("ardri.not_pnj", name=target.name)
        if self.exposed not in (None, self.attacker, *self.allies):
            raise Refusal("ardri.not_involved", name=self.exposed)
        if self.mode == "unseen" or (target.status == "unconscious" and self.mode != "ranged"):
            return None
        domaine: Domaine = "geste" if self.mode == "ranged" else "epee"
        return [
            *terms(who, state.settings, "force", domaine),
            ("ardri.term.maitrise", who.maitrise),
            ("ardri.term.opponent", opposed_nd(target, state.settings) if self.mode == "duel" else 0),
            ("ardri.term.weak", self.weak_nd if self.edge == "weak" else 0),
            ("ardri.term.coordination", self.bonus if allies else 0),
            ("ardri.term.nd", self.nd),
        ]

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        group = side(state, (self.attacker, *self.allies), pj=True)
        if self.mode != "unseen" and self.seuil_terms(state) is None:
            play.interpretation("ardri.step.obvious", "Ça se complique", name=self.target)
        else:
            play.rule(f"ardri.step.{self.mode}", SECTIONS[self.mode])
        if len(group) > 1:
            play.rule("ardri.step.pj_together", PJ_TOGETHER)
        outcome = self.roll(state, play, self.attacker)
        others = (bout for bout in state.bouts if bout.attacker != self.attacker)
        bout = Bout(attacker=self.attacker, target=self.target, mode=self.mode)
        state = having_acted(state, *group).but(bouts=(*others, bout))
        if outcome == "critical_success":
            return slay(state, play, self.target)
        if outcome == "success":
            for who in group:
                edge = self.edge if who.name == self.attacker or self.edge == "weak" else "none"
                state = strike(state, play, who, self.target, edge)
            return state
        if outcome == "critical_failure":
            play.uncovered("ardri.step.fumble", MURPHY, name=self.attacker)
        if self.mode == "ranged":
            play.rule("ardri.step.missed", SECTIONS["ranged"])
            return state
        if outcome == "critical_failure":
            play.interpretation("ardri.step.fumble_blow", MURPHY)
        return strike(state, play, state.get(self.target), self.exposed or self.attacker)


class Assault(Rolled):
    """PNJ attack one PJ hand to hand. The PJ rolls as in a duel and, winning, strikes `riposte`.

    A group opposes the ND of its toughest member. The riposte goes to `attacker` unless named.
    """

    attacker: Name
    target: Name
    allies: Group = ()
    riposte: Name | None = None

    def movers(self) -> tuple[str, ...]:
        return (self.attacker, *self.allies)

    def seuil_terms(self, state: Encounter) -> list[Term] | None:
        group = side(state, (self.attacker, *self.allies), pj=False)
        if self.riposte not in (None, self.attacker, *self.allies):
            raise Refusal("ardri.not_involved", name=self.riposte)
        who = target_pj(state, self.target)
        if who.status == "unconscious":
            return None
        return [
            *sword(state, who),
            ("ardri.term.opponent", min(opposed_nd(pnj, state.settings) for pnj in group)),
            ("ardri.term.outnumbered", -min(len(group), 3) if len(group) > 1 else 0),
            ("ardri.term.nd", self.nd),
        ]

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        group = side(state, (self.attacker, *self.allies), pj=False)
        outcome: Outcome = "failure"
        if self.seuil_terms(state) is None:
            play.interpretation("ardri.step.obvious", "Ça se complique", name=self.target)
        else:
            self._introduce(play, group)
            outcome = self.roll(state, play, self.target)
        state, riposte = having_acted(state, *group), self.riposte or self.attacker
        if outcome == "critical_success":
            return slay(state, play, riposte)
        if outcome == "success":
            play.remark("ardri.step.strikes", name=self.target, target=riposte)
            return deal(state, play, riposte, WEAPONS[state.get(self.target).weapon])
        if outcome == "critical_failure":
            play.uncovered("ardri.step.fumble", MURPHY, name=self.target)
            play.interpretation("ardri.step.fumble_blow", MURPHY)
        for pnj in group:
            state = strike(state, play, pnj, self.target)
        return state

    def _introduce(self, play: Play, group: list[Character]) -> None:
        if len(group) == 1:
            play.interpretation("ardri.step.lone_pnj", SECTIONS["duel"])
            return
        play.rule("ardri.step.pnj_together", PNJ_TOGETHER)
        if len({pnj.nd_force for pnj in group}) > 1:
            play.interpretation("ardri.step.toughest", PNJ_TOGETHER)


def target_pj(state: Encounter, name: str) -> Character:
    who = state.living(name)
    if not who.pj:
        raise Refusal("ardri.not_pj", name=name)
    return who


def defend(move: Rolled, state: Encounter, play: Play, name: str) -> bool:
    """Whether a PJ avoids a blow. It is no attack, so a critical kills nobody."""
    if state.get(name).status == "unconscious":
        play.interpretation("ardri.step.obvious", "Ça se complique", name=name)
        return False
    outcome = move.roll(state, play, name)
    if outcome.startswith("critical"):
        play.uncovered("ardri.step.defence_critical", MURPHY)
    return succeeded(outcome)


class Shot(Rolled):
    """A PNJ shoots at a PJ, who dodges if `watching` with the Réflexe talent, or else trusts in Foi."""

    attacker: Name
    target: Name
    watching: bool = False

    def movers(self) -> tuple[str, ...]:
        return (self.attacker,)

    def dodges(self, state: Encounter) -> bool:
        return self.watching and state.get(self.target).reflexe > 0

    def seuil_terms(self, state: Encounter) -> list[Term] | None:
        (shooter,) = side(state, (self.attacker,), pj=False)
        who = target_pj(state, self.target)
        if who.status == "unconscious":
            return None
        if self.dodges(state):
            own = [*reflexes(state, who), ("ardri.term.opponent", opposed_nd(shooter, state.settings))]
        else:
            own = terms(who, state.settings, "esprit", "foi")
        return [*own, ("ardri.term.nd", self.nd)]

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        if self.seuil_terms(state) is not None:
            if self.dodges(state):
                play.interpretation("ardri.step.dodge", PNJ_SHOT)
            else:
                play.rule("ardri.step.faith", PNJ_SHOT)
        shooter = state.get(self.attacker)
        if not defend(self, state, play, self.target):
            return strike(state, play, shooter, self.target)
        play.rule("ardri.step.unhurt", PNJ_SHOT, name=self.target)
        return having_acted(state, shooter)


class Ambush(Rolled):
    """A PNJ surprises a PJ, who may have `seen` it coming at the last moment."""

    attacker: Name
    target: Name
    seen: bool = False

    def movers(self) -> tuple[str, ...]:
        return (self.attacker,)

    def seuil_terms(self, state: Encounter) -> list[Term] | None:
        side(state, (self.attacker,), pj=False)
        who = target_pj(state, self.target)
        if self.seen or who.status == "unconscious":
            return None
        return [*reflexes(state, who.but(surprise=0)), ("ardri.term.nd", self.nd)]

    def resolve(self, state: Encounter, play: Play) -> Encounter:
        if self.seuil_terms(state) is not None:
            play.rule("ardri.step.ambush", PNJ_SURPRISE)
        if not defend(self, state, play, self.target):
            return strike(state, play, state.get(self.attacker), self.target)
        play.rule("ardri.step.surprised", PNJ_SURPRISE, name=self.target)
        return state.replace(state.get(self.target).but(surprise=-1))


class Surprise(Move):
    """One side sees the other's attack at the last moment: every PJ's Force shifts for this round."""

    by: Literal["pj", "pnj"] = "pj"

    def play(self, state: Encounter, play: Play) -> Encounter:
        section = SECTIONS["unseen"] if self.by == "pj" else PNJ_SURPRISE
        play.rule(f"ardri.step.surprise_by_{self.by}", section)
        shift = 1 if self.by == "pj" else -1
        return state.replace(*(who.but(surprise=shift) for who in state.characters if who.pj))
