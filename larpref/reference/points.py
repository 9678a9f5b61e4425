"""From locale texts to points, under the house rules in force.

An entry's keys are `<id>.title`, `<id>.names` (separated by commas), then its points in reading order:
`<id>.<basis>.<name>`, or the pair `<id>.off.<switch>` and `<id>.on.<switch>`, of which only the one in
force shows. A text may hold any field of `HouseRules`, as in `{cap}`.
"""

from larpref.basis import Basis
from larpref.larp.house_rules import DURATIONS, HouseRules
from larpref.locale import Translator, area
from larpref.reference.entries import Point
from larpref.wording.larp import duration


class Writer:
    """Words the points of some locale areas, whose entry ids must all differ."""

    def __init__(self, t: Translator, rules: HouseRules, areas: list[str]) -> None:
        self.t, self.rules = t, rules
        self._changed = rules.changes().keys()
        self._values = {name: duration(value) if name in DURATIONS else value for name, value in rules}
        self._areas: dict[str, str] = {}
        self._keys: dict[str, list[str]] = {}
        for name in areas:
            for key in area(name):
                entry, _, rest = key.partition(".")
                self._areas[entry] = name
                if "." in rest:
                    self._keys.setdefault(entry, []).append(key)

    def text(self, key: str) -> str:
        return self.t(self._full(key))

    def fact(self, key: str, basis: Basis, *, switched: bool = False, **values: object) -> Point:
        """The point at a full locale key. It is a house rule if `switched`, or if a number in it changed."""
        return Point(
            text=self.t(key, **self._values, **values),
            basis=basis,
            house_rule=switched or not self._changed.isdisjoint(self.t.fields(key)),
        )

    def points(self, prefix: str) -> list[Point]:
        """An entry's points, or only those named: `"armure"`, or `"armure.two"`."""
        entry, _, wanted = prefix.partition(".")
        found = []
        for key in self._keys.get(entry, ()):
            _, kind, name = key.split(".")
            if wanted not in ("", name):
                continue
            if kind not in ("on", "off"):
                found.append(self.fact(self._full(key), Basis(kind)))
            elif getattr(self.rules, name) == (kind == "on"):
                found.append(self.fact(self._full(key), Basis.INTERPRETATION, switched=kind == "on"))
        return found

    def _full(self, key: str) -> str:
        return f"{self._areas[key.partition('.')[0]]}.{key}"
