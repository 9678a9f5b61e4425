"""A blow in its setting, against which a rulebook's conditions are tried."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from larpref.larp.calls import Call
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.cases import Conditional, Deed, Row, When
from larpref.rulebook.rows import Keyword, Qualifier

C = TypeVar("C", bound=Conditional)
SILENT = Call()


class Applied(NamedTuple):
    """A deed that applies, with the row that it belongs to. A case of every blow has none."""

    deed: Deed
    source: Row | None


class Scene:
    """With no `sheet`, whatever a condition asks about the target is false.

    `on` is a place of the rulebook, its armour or an item. `qualifiers` are those of the call that count.
    """

    def __init__(
        self,
        rules: Rulebook,
        call: Call = SILENT,
        sheet: Sheet | None = None,
        *,
        on: str | None = None,
        circumstances: Sequence[str] = (),
        qualifiers: Sequence[str] | None = None,
    ) -> None:
        self.rules, self.call, self.sheet, self.on = rules, call, sheet, on
        self.place = next(iter(rules.places), None) if on is None or on == rules.armour else on
        parry = rules.equipment.parry if on and rules.equipment and sheet and sheet.item(on) else None
        self.circumstances = (*circumstances, parry) if parry else tuple(circumstances)
        self.qualifiers = [
            rules.calls[key] for key in (call.qualifiers if qualifiers is None else qualifiers)
        ]
        self.effects = [rules.effects[key] for key in call.effects]
        self.looked = False
        """Whether any condition has yet asked about the target."""
        self._deeds: list[Applied] | None = None
        self.damage = 1
        """As called. 0 for an effect alone, which is not a blow."""
        self.damage = self._called_damage()
        if not self.damage:
            self._deeds = None

    def counting(self, qualifiers: Sequence[str]) -> "Scene":
        """The same blow, with only these of its qualifiers."""
        options = {"circumstances": self.circumstances, "qualifiers": qualifiers}
        scene = Scene(self.rules, self.call, self.sheet, on=self.on, **options)
        scene.damage, scene._deeds = self.damage, None
        return scene

    @property
    def is_delivery(self) -> bool:
        """Whether its qualifiers only say how its effects come."""
        delivers = all(row.delivers for row in self.qualifiers)
        return self.call.number is None and delivers and bool(self.qualifiers and self.effects)

    @property
    def tainted(self) -> bool:
        return self.rules.taint is not None and self.carries(self.rules.taint.call)

    @property
    def wears(self) -> bool:
        """Whether its damage comes off solidity."""
        return bool(self.qualifiers) and any(row.wears for row in self.qualifiers)

    @property
    def aims_at_armour(self) -> bool:
        return any(row.wears and row.wears.items == "none" for row in self.qualifiers)

    @property
    def needs_target(self) -> bool:
        """Whether the call means nothing until the struck item is known."""
        return self.on is None and self.wears and not self.aims_at_armour

    def carries(self, key: str) -> bool:
        return bool(self.qualifiers) and any(row.key == key for row in self.qualifiers)

    def deeds(self) -> list[Applied]:
        """What the blow does of itself: the case of every blow, then each qualifier's own keys and case."""
        if self._deeds is None:
            self._deeds = [Applied(case, None) for case in self.first(self.rules.blows.cases)]
            for row in self.qualifiers:
                self._deeds += [Applied(deed, row) for deed in (row, *self.first(row.cases))]
        return self._deeds

    def first(self, cases: Iterable[C]) -> list[C]:
        """The first that applies, if any does, and the next after each that `continues`."""
        found = []
        for case in cases:
            if self.allows(case):
                found.append(case)
                if not getattr(case, "continues", False):
                    break
        return found

    def allows(self, part: Conditional) -> bool:
        return (not part.when or self.holds(part.when)) and not any(map(self.holds, part.unless))

    def holds(self, when: When) -> bool:
        return (
            (not when.calls or any(is_among(row, when.calls) for row in (*self.qualifiers, *self.effects)))
            and (when.only_calls is None or all(row.key in when.only_calls for row in self.qualifiers))
            and (not when.bypasses or self.bypasser(when.bypasses) is not None)
            and (not when.on or self.place in when.on)
            and (not when.circumstances or any(key in when.circumstances for key in self.circumstances))
            and when.numbered in (None, self.call.number is not None)
            and when.damaging in (None, self.damage > 0)
            and (not when.variant or any(self.rules.setting(name) for name in when.variant))
            and self._target_is(when)
        )

    def bypasser(self, pools: Sequence[str], among: Sequence[str] = ()) -> Qualifier | None:
        """The first qualifier that goes through one of these pools."""
        rows = (row for row in self.qualifiers if not among or is_among(row, among))
        return next((row for row in rows if any(pool in pools for pool in row.bypasses)), None)

    def _target_is(self, when: When) -> bool:
        sheet = self.sheet
        if not (when.trait or when.state or when.under or when.at_most or when.helmet):
            return True
        self.looked = True
        return (
            sheet is not None
            and (not when.trait or any(key in sheet.traits for key in when.trait))
            and (not when.state or sheet.state in when.state)
            and (not when.under or any(sheet.under(key) for key in when.under))
            and all(sheet.points(key) <= level for key, level in when.at_most.items())
            and (not when.helmet or sheet.helmet in when.helmet)
        )

    def _called_damage(self) -> int:
        deeds = self.deeds()
        if not (deeds or self.effects):
            return self.call.number or self.rules.blows.damage
        if any(deed.gives or deed.drains for deed, _ in deeds):
            return 0
        if self.call.number is not None:
            return self.call.number
        if self.is_delivery:
            return 0
        own = [deed.damage for deed, source in deeds if source and deed.damage is not None]
        if own:
            return 0 if 0 in own else own[-1]
        blows = self.rules.blows
        usual = next((deed.damage for deed, _ in deeds[::-1] if deed.damage is not None), blows.damage)
        if self.qualifiers or not self.effects:
            return usual
        return max(usual * blows.effects_hit if row.damage is None else row.damage for row in self.effects)


def is_among(row: Keyword, names: Sequence[str]) -> bool:
    """By its key or one of its groups."""
    return row.key in names or any(group in names for group in row.groups)
