"""Which class of its kind an item is in, and why."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from operator import ge, gt, le, lt, sub
from typing import NamedTuple

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.gear import Gear
from larpref.larp.steps import Step
from larpref.rulebook import Rulebook, Text
from larpref.rulebook.cases import Why
from larpref.rulebook.checkin import NEEDS_RULING, REFUSED, SIZE, Dimension, GearClass, Range
from larpref.rulebook.measures import Measure, one, read_measure
from larpref.rulebook.values import MAX_NUMBER

_COMPARISONS = {"min": ge, "over": gt, "max": le, "under": lt}


class Reading(NamedTuple):
    """One measure of an item, in the rulebook's unit for it."""

    dimension: Dimension
    exact: Fraction
    value: Fraction
    """Rounded, if the rulebook says so."""
    imperial: bool
    from_diameter: bool = False

    @classmethod
    def of(cls, dimension: Dimension, exact: Fraction, imperial: bool) -> "Reading":
        half_up = (2 * exact.numerator + exact.denominator) // (2 * exact.denominator)
        return cls(dimension, exact, Fraction(half_up) if dimension.rounded else exact, imperial)


class Trial(NamedTuple):
    """One condition of a class. `about` is a measure or a question, or None for the material."""

    about: str | None
    passed: bool | None
    """None if the desk has not said."""
    reading: Reading | None = None
    bounds: Range | None = None
    missed: tuple[Fraction, Fraction] | None = None
    """The reading, and the bound that it is outside of."""


class Classing(NamedTuple):
    row: GearClass | None
    grants: Mapping[str, int]
    finding: str | None
    reason: Step
    """Without a text of the rulebook's, its code names one of `audit.reason`."""


def measures_of(gear: Gear, rules: Rulebook) -> dict[str, str]:
    """By column. A size stands for the first measure of a kind that has no such column."""
    taken, slots = gear.taken, _slots(rules, gear.kind) if gear.size else ()
    if slots and SIZE not in slots and slots[0] not in taken:
        return {slots[0]: taken.pop(SIZE)} | taken
    return taken


@lru_cache(maxsize=64)
def _slots(rules: Rulebook, key: str) -> tuple[str, ...]:
    kind = rules.checkin.kinds.get(key)
    return tuple(rules.checkin.measures[each].slot for each in kind.measured) if kind else ()


def classify(gear: Gear, rules: Rulebook) -> Classing:
    if gear.kind not in rules.checkin.kinds:
        return Classing(None, {}, NEEDS_RULING, Step("unknown_kind", None, Basis.UNCOVERED, 0, {}))
    shape = (gear.kind, gear.material, gear.torso, gear.limbs, gear.full_limbs)
    return _classed(rules, _Shape(*shape, (*measures_of(gear, rules).items(),), (*gear.answers.items(),)))


class _Shape(NamedTuple):
    """All that an item's class depends on. Many items of an event share one."""

    kind: str
    material: str | None
    torso: bool
    limbs: int
    full_limbs: int
    taken: tuple[tuple[str, str], ...]
    answers: tuple[tuple[str, bool], ...]


@lru_cache(maxsize=2048)
def _classed(rules: Rulebook, shape: _Shape) -> Classing:
    return _Item(shape, rules).classing()


class _Item:
    def __init__(self, gear: _Shape, rules: Rulebook) -> None:
        self.kind = kind = rules.checkin.kinds[gear.kind]
        self.gear, self.rules, self.taken = gear, rules, dict(gear.taken)
        self.dimensions = {key: rules.checkin.measures[key] for key in kind.measured}
        self.readings = {key: found for key, row in self.dimensions.items() if (found := self._read(row))}

    def classing(self) -> Classing:
        kind, gear = self.kind, self.gear
        if kind.coverage and gear.torso and gear.material not in kind.coverage.torso:
            return self._unfit("material")
        if not kind.classes:
            return self._unfit("no_class") if kind.otherwise and not kind.coverage else self._fit(None, ())
        tried = []
        for row in kind.classes.values():
            trials = tuple(self._trials(row))
            if any(trial.passed is False for trial in trials):
                tried.append((row, trials))
            elif missing := [trial for trial in trials if trial.passed is None]:
                return self._undecided(missing, alone=len(trials) == len(self.dimensions) == 1)
            else:
                return self._fit(row, trials)
        row, trials = min(tried, key=lambda pair: self._distance(pair[1]))
        failed = tuple(trial for trial in trials if trial.passed is False)
        return self._unfit("nearest" if len(tried) > 1 else "fails", row.mark, row=row, trials=failed)

    def _read(self, dimension: Dimension) -> Reading | None:
        unit = one(dimension.unit)
        with suppress(Refusal, KeyError):
            exact, found = _in_unit(self.taken[dimension.slot], dimension.unit)
            if found.area == unit.area:
                return Reading.of(dimension, exact, found.imperial)
        if dimension.from_diameter:
            side = self.rules.checkin.measures[dimension.from_diameter]
            if across := self._read(side):
                area = Fraction(math.pi) * (across.exact * one(side.unit).cm) ** 2 / 4
                return Reading.of(dimension, area / unit.cm, across.imperial)._replace(from_diameter=True)
        return None

    def _trials(self, row: GearClass) -> Iterator[Trial]:
        for key in dict.fromkeys((*row.ranges, *(by for by in row.grants.values() if isinstance(by, str)))):
            dimension = self.dimensions[key]
            if key in self.readings:
                yield _tried(self.readings[key], row.ranges.get(key))
            elif not dimension.optional or dimension.slot in self.taken:
                yield Trial(key, None)
        for key in row.needs:
            yield Trial(key, dict(self.gear.answers).get(key))
        if row.materials:
            yield Trial(None, self.gear.material in row.materials if self.gear.material else None)

    def _distance(self, trials: tuple[Trial, ...]) -> tuple[Fraction, int]:
        """The nearest class is the nearest on the main measure, then the one with the fewest faults."""
        main = next(iter(self.dimensions), None)
        failed = [trial for trial in trials if trial.passed is False]
        gaps = (abs(sub(*trial.missed)) for trial in failed if trial.missed and trial.about == main)
        return next(gaps, Fraction(-1)), len(failed)

    def _fit(self, row: GearClass | None, trials: tuple[Trial, ...]) -> Classing:
        kind, gear, basis, parts = self.kind, self.gear, self._basis(), {}
        grants = {key: self._points(by) for key, by in (row.grants if row else {}).items()}
        if cover := kind.coverage:
            whole = cover.limb if cover.full_limb is None else cover.full_limb
            limbs = (gear.limbs - gear.full_limbs) * cover.limb + gear.full_limbs * whole
            parts = {"torso": cover.torso[gear.material or ""] if gear.torso else 0, "limbs": limbs}
            grants[cover.pool] = grants.get(cover.pool, 0) + sum(parts.values())
            basis = cover.limb_mark if limbs and cover.limb_mark else basis
        sources: list[Why] = [row, kind] if row else [kind]
        if kind.text_if_round and any(reading.from_diameter for reading in self.readings.values()):
            sources.insert(0, Why.model_construct(text=kind.text_if_round))
        code = "covered" if parts else "fits" if trials else "plain"
        reason = self._reason(code, sources, basis, {"trials": trials, "row": row}, parts)
        return Classing(row, grants, row.finding if row else None, reason)

    def _points(self, by: int | str) -> int:
        if isinstance(by, int):
            return by
        return min(int(self.readings[by].value), MAX_NUMBER) if by in self.readings else 0

    def _unfit(self, code: str, mark: Basis | None = None, **details: object) -> Classing:
        """A refusal is no firmer than the `mark` of the nearest class."""
        otherwise = self.kind.otherwise
        finding = otherwise.finding if otherwise else REFUSED
        basis = Basis.UNCOVERED if finding == NEEDS_RULING else mark or self.kind.mark or self._basis()
        return Classing(
            None, {}, finding, self._reason(code, [otherwise] if otherwise else [], basis, details, {})
        )

    def _undecided(self, missing: list[Trial], *, alone: bool) -> Classing:
        rows = [self.dimensions[trial.about] for trial in missing if trial.about in self.dimensions]
        code, text = "unmeasured" if alone and rows else "missing", None
        if misread := next((row for row in rows if row.slot in self.taken), None):
            code, text, missing = "misread", misread.help, [Trial(misread.key, None)]
        details = {} if text or code == "unmeasured" else {"trials": tuple(missing)}
        reason = Step(code, self._section([]), Basis.UNCOVERED, 0, details, text=text)
        return Classing(None, {}, NEEDS_RULING, reason)

    def _basis(self) -> Basis:
        """Rounding is ours, and only matters between two of the rulebook's bands."""
        between = (
            reading.exact.denominator > 1 and math.floor(reading.exact) in _edges(self.rules, key)
            for key, reading in self.readings.items()
            if reading.dimension.rounded
        )
        return Basis.INTERPRETATION if any(between) else Basis.RULE

    def _section(self, sources: list[Why]) -> str | None:
        return next((s.section for s in (*sources, self.kind) if s.section), self.rules.checkin.section)

    def _reason(
        self,
        code: str,
        sources: list[Why],
        basis: Basis,
        details: Mapping[str, object],
        parts: Mapping[str, int],
    ) -> Step:
        """It holds only the values that it says, so that two reasons differ only if they read differently."""
        text = next((source.text for source in sources if source.text), None)
        mark = next((source.mark for source in sources if source.mark), basis)
        values = {**details, **parts}
        if text:
            limit = self.rules.equipment.max if self.rules.equipment else None
            known = {**dict.fromkeys(self.dimensions), **self.readings, **parts, "limit": limit}
            values = {key: value for key, value in known.items() if _says(text, key)}
        return Step(code, self._section(sources), mark, 0, values, text=text)


def _says(text: Text, field: str) -> bool:
    return any(f"{{{field}}}" in words for words in text.values())


@lru_cache(maxsize=4096)
def _in_unit(text: str, unit: str | None) -> tuple[Fraction, Measure]:
    """How many of `unit` a measure is, and the measure as it was written."""
    found = read_measure(text, unit)
    return found.cm / one(unit).cm, found


def _tried(reading: Reading, bounds: Range | None) -> Trial:
    """Of a bound's two figures, the one in the system that was measured in counts."""
    unit = reading.dimension.unit
    for name, holds in _COMPARISONS.items():
        if texts := getattr(bounds, name, ()):
            figures = [_in_unit(text, unit) for text in texts]
            bound, written = next((f for f in figures if f[1].imperial == reading.imperial), figures[0])
            value = reading.value if written.imperial == one(unit).imperial else reading.exact
            if not holds(value, bound):
                return Trial(reading.dimension.key, False, reading, bounds, (value, bound))
    return Trial(reading.dimension.key, True, reading, bounds)


@lru_cache(maxsize=64)
def _edges(rules: Rulebook, key: str) -> frozenset[int]:
    """The whole figures of a measure that some bound parts from the next one."""
    unit, edges = rules.checkin.measures[key].unit, set()
    for row in (row for kind in rules.checkin.kinds.values() for row in kind.classes.values()):
        for name, texts in row.ranges.get(key) or ():
            for bound in (_in_unit(text, unit)[0] for text in texts[:1]):
                edges.add(math.floor(bound) if name in ("max", "over") else math.ceil(bound) - 1)
    return frozenset(edges)
