"""What can be wrong in `[checkin]`: names that lead nowhere, and bounds that are no measure."""

from collections.abc import Collection, Iterable

from larpref.errors import Refusal
from larpref.reading import excerpt
from larpref.rulebook.checkin import LIMIT, NEEDS_RULING, REFUSED, SIZE, Dimension, GearClass, Kind, Range
from larpref.rulebook.checks import unknown
from larpref.rulebook.measures import Measure, one, read_measure
from larpref.rulebook.model import Rulebook
from larpref.text import fold


def check_checkin(rules: Rulebook) -> None:
    desk = rules.checkin
    limits = [key + LIMIT for key in rules.granted]
    _among("figures", "gauge", desk.figures, [*rules.lasting_gauges, *limits])
    _among("usual", "gauge", desk.usual, [*rules.lasting_gauges, *limits])
    _among("headers", "gauge", desk.headers, [*rules.asked_figures, "solidity"])
    if rules.life.key not in (*rules.asked_figures, *desk.usual):
        raise Refusal("rulebook.needs", field="checkin.figures", value=rules.life.key)
    for key, measure in desk.measures.items():
        if key in desk.questions:
            raise Refusal("rulebook.twice", field=f"checkin.questions.{key}", value=key)
        if measure.slot == SIZE and one(measure.unit).plain:
            raise Refusal("rulebook.reserved", field=f"checkin.measures.{key}", value=SIZE)
        if measure.from_diameter:
            field = f"measures.{key}.from_diameter"
            _among(field, "measure", [measure.from_diameter], desk.measures)
            across = one(desk.measures[measure.from_diameter].unit)
            if not one(measure.unit).area or across.area or across.plain:
                raise Refusal("rulebook.not_a_disc", field=f"checkin.{field}")
    for table, rows in (("kinds", desk.kinds), ("materials", desk.materials)):
        seen: dict[str, str] = {}
        for key, row in rows.items():
            field = f"checkin.{table}.{key}"
            for name in (key, *row.names, *(row.label or {}).values()):
                if seen.setdefault(fold(name), field) != field:
                    raise Refusal("rulebook.same_word", field=field, value=name, other=seen[fold(name)])
    for key, kind in desk.kinds.items():
        _check_kind(f"kinds.{key}", kind, rules)
    for place, example in enumerate(desk.template):
        field = f"template.{place}"
        _among(f"{field}.kind", "kind", [example.kind], desk.kinds)
        _among(f"{field}.material", "material", [example.material], desk.materials)
        _among(f"{field}.measures", "measure", example.measures, desk.measures)
        for key, text in example.measures.items():
            _bound(f"{field}.measures.{key}", text, desk.measures[key])


def _among(field: str, kind: str, names: Iterable[str | None], known: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise unknown(f"checkin.{field}", kind, name, known)


def _check_kind(field: str, kind: Kind, rules: Rulebook) -> None:
    desk = rules.checkin
    findings = (REFUSED, NEEDS_RULING, *desk.findings)
    _among(f"{field}.measures", "measure", kind.measures, desk.measures)
    _among(f"{field}.materials", "material", kind.materials, desk.materials)
    _among(f"{field}.questions", "question", kind.questions, desk.questions)
    if kind.otherwise:
        _among(f"{field}.otherwise.finding", "finding", [kind.otherwise.finding], findings)
    if kind.coverage:
        _among(f"{field}.coverage.pool", "gauge", [kind.coverage.pool], rules.lasting_gauges)
        _among(f"{field}.coverage.torso", "material", kind.coverage.torso, desk.materials)
        if kind.acts_as != "armour":
            raise Refusal("rulebook.needs", field=f"checkin.{field}.coverage", value='role = "armour"')
        if kind.measured or kind.asked:
            raise Refusal("rulebook.covered_and_measured", field=f"checkin.{field}.coverage")
    for key, row in kind.classes.items():
        _among(f"{field}.classes.{key}.finding", "finding", [row.finding], findings)
        _check_class(f"{field}.classes.{key}", row, kind, rules)


def _check_class(field: str, row: GearClass, kind: Kind, rules: Rulebook) -> None:
    desk = rules.checkin
    measures = kind.measures or desk.measures
    numbers = [key for key in measures if one(desk.measures[key].unit).plain]
    _among(f"{field}.ranges", "measure", row.ranges, measures)
    _among(f"{field}.needs", "question", row.needs, desk.questions)
    _among(f"{field}.materials", "material", row.materials, kind.materials or desk.materials)
    _among(f"{field}.grants", "gauge", row.grants, rules.lasting_gauges)
    _among(f"{field}.grants", "measure", (by for by in row.grants.values() if isinstance(by, str)), numbers)
    _among(f"{field}.traits", "protection", row.traits, rules.protections)
    if row.solidity is not None and rules.equipment is None:
        raise Refusal("rulebook.needs", field=f"checkin.{field}.solidity", value="[equipment]")
    for key, bounds in row.ranges.items():
        _check_range(f"{field}.ranges.{key}", bounds, desk.measures[key])


def _check_range(field: str, bounds: Range, measure: Dimension) -> None:
    read = {name: [_bound(f"{field}.{name}", text, measure).cm for text in texts] for name, texts in bounds}
    low, high = read["min"] or read["over"], read["max"] or read["under"]
    twice = (bounds.min and bounds.over) or (bounds.max and bounds.under)
    empty = low and high and (low[0] >= high[0] if bounds.over or bounds.under else low[0] > high[0])
    if twice or empty or not (low or high):
        raise Refusal("rulebook.bad_range", field=f"checkin.{field}")


def _bound(field: str, text: str, measure: Dimension) -> Measure:
    try:
        found = read_measure(text, measure.unit)
    except Refusal:
        found = None
    if found is None or found.area != one(measure.unit).area:
        example = f"42 {measure.unit or ''}".strip()
        raise Refusal("rulebook.bad_bound", field=f"checkin.{field}", value=excerpt(text), example=example)
    return found
