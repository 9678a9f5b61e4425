"""One side of a fight under the other's calls, from the tolls of `massacre.py`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.massacre import Toll, as_target, is_felled, toll
from larpref.larp.questions import toggled
from larpref.larp.sheet import Sheet
from larpref.larp.skills import abilities
from larpref.rulebook import Rulebook

PLAIN = Call()


class Contender(NamedTuple):
    """A character, or `number` creatures of a kind."""

    name: str
    sheet: Sheet
    calls: tuple[Call, ...] = ()
    number: int = 1


def armed(sheet: Sheet, rules: Rulebook, calls: Iterable[Call] = (), number: int = 1) -> Contender:
    """With what their skills shout too, less those that have no dose left."""
    usable = (skill.call for skill in abilities(sheet, rules) if skill.call and skill.left(sheet) != 0)
    return Contender(sheet.name, sheet, (*calls, *usable), number)


def heads(contenders: Iterable[Contender]) -> int:
    return sum(each.number for each in contenders)


class Volley(NamedTuple):
    """One blow against everyone. `by` names those who have its call."""

    blow: Blow
    by: tuple[str, ...]
    tolls: tuple[tuple[Contender, Toll], ...]

    @property
    def felled(self) -> list[tuple[Contender, int]]:
        return [(contender, each.blows) for contender, each in self.tolls if each.upshot == "falls"]

    @property
    def span(self) -> tuple[int, int] | None:
        """The fewest and the most blows, among those who fall."""
        counts = [blows for _, blows in self.felled]
        return (min(counts), max(counts)) if counts else None

    @property
    def total(self) -> int | None:
        """The blows that fell everyone, if any number does."""
        felled = self.felled
        return sum(each.number * blows for each, blows in felled) if len(felled) == len(self.tolls) else None

    @property
    def rank(self) -> tuple[int, int]:
        """Lowest for the blow that fells the most, and then the soonest."""
        felled = self.felled
        return -heads(each for each, _ in felled), sum(each.number * blows for each, blows in felled)


class Quickest(NamedTuple):
    contender: Contender
    blows: int
    blow: Blow


class Side(NamedTuple):
    """The plain blow comes first among `volleys`, then the deadliest. Those who are `down` take none."""

    standing: tuple[Contender, ...]
    down: tuple[Contender, ...]
    volleys: tuple[Volley, ...]

    @property
    def deadliest(self) -> Volley:
        return min(self.volleys, key=lambda volley: volley.rank)

    @property
    def quickest(self) -> list[Quickest]:
        """Each one's shortest way down, the weakest first. The plain blow settles a tie."""
        found = []
        for index, contender in enumerate(self.standing):
            tolls = [(volley.tolls[index][1], volley.blow) for volley in self.volleys]
            ways = [Quickest(contender, each.blows, blow) for each, blow in tolls if each.upshot == "falls"]
            if best := min(ways, key=lambda way: way.blows, default=None):
                plain = tolls[0][0]
                found.append((best.blows, plain.upshot != "falls", plain.blows, index, best))
        return [each[-1] for each in sorted(found)]


class Reckoner:
    """Works each toll out once, however many sheets are alike. Time stands still at `now`."""

    def __init__(self, rules: Rulebook, now: int) -> None:
        self.rules, self.now = rules, now
        self._kinds: dict[Sheet, tuple[Sheet, dict[Blow, Toll]]] = {}
        self._met: dict[int, tuple[Sheet, Sheet, dict[Blow, Toll]]] = {}

    def side(
        self,
        targets: Sequence[Contender],
        attackers: Sequence[Contender],
        added: Sequence[Call] = (),
        setting: Blow | None = None,
    ) -> Side:
        """`setting` gives every blow its place and circumstances. Calls that only help are left out."""
        setting = setting or Blow(call=PLAIN)
        standing: list[Contender] = []
        down: list[Contender] = []
        for each in targets:
            (down if is_felled(self._kind(each.sheet)[0], self.rules) else standing).append(each)
        shouted: dict[Call, list[str]] = {call: [] for call in (PLAIN, *added)}
        for attacker in attackers:
            for call in dict.fromkeys(attacker.calls):
                shouted.setdefault(call, []).append(attacker.name)
        plain, *others = (self.volley(standing, setting.but(call=call), by) for call, by in shouted.items())
        kept = (v for v in others if v.blow.call in added or any(t.upshot != "helps" for _, t in v.tolls))
        return Side(tuple(standing), tuple(down), (plain, *sorted(kept, key=lambda volley: volley.rank)))

    def volley(self, targets: Sequence[Contender], blow: Blow, by: Sequence[str] = ()) -> Volley:
        found: dict[int, Toll] = {}
        tolls = []
        for contender in targets:
            target, known = self._kind(contender.sheet)
            if id(target) not in found:
                if blow not in known:
                    known[blow] = toll(target, blow, self.now, self.rules)
                found[id(target)] = known[blow]
            tolls.append((contender, found[id(target)]))
        return Volley(blow, tuple(by), tuple(tolls))

    def elsewhere(self, volley: Volley) -> list[Volley]:
        """The same call on each other place and in each other circumstance, one at a time, where the count
        differs. A setting that only makes it useless to all is a blow that did not land.
        """
        rules, blow = self.rules, volley.blow
        here = blow.on or next(iter(rules.places), None)
        settings = [blow.but(on=place) for place in rules.places if place != here]
        unset = (key for key in rules.circumstances if key not in blow.circumstances)
        settings += [blow.but(circumstances=toggled(rules, blow.circumstances, key)) for key in unset]

        def counts(volley: Volley) -> list[int | None]:
            return [each.blows if each.upshot == "falls" else None for _, each in volley.tolls]

        targets = [contender for contender, _ in volley.tolls]
        others = (self.volley(targets, setting) for setting in settings)
        return [other for other in others if other.span and counts(other) != counts(volley)]

    def _kind(self, sheet: Sheet) -> tuple[Sheet, dict[Blow, Toll]]:
        """A sheet is kept beside its id, which no other can then take."""
        if (met := self._met.get(id(sheet))) is None:
            target = as_target(sheet, self.now, self.rules)
            met = self._met[id(sheet)] = (sheet, *self._kinds.setdefault(target, (target, {})))
        return met[1:]
