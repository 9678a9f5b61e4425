"""Sentences for the equipment audit, and the names of what a rulebook's check-in defines."""

from collections.abc import Sequence

from larpref.larp.audit import ABOVE_LIMIT, ABOVE_MAX, GearAudit, PersonAudit
from larpref.larp.classing import Reading, Trial, measures_of
from larpref.larp.gear import Gear
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import LIMIT, ROLES, SIZE, Dimension, GearClass
from larpref.wording.terms import capital, gauge_name, say, terms


def kind_name(t: Translator, rules: Rulebook, key: str) -> str:
    """A kind that the rulebook lacks goes by its key."""
    kind = rules.checkin.kinds.get(key)
    if kind and kind.label:
        return say(t, kind.label)
    return t(f"audit.role.{key}") if key in ROLES else capital(key)


def material_name(t: Translator, rules: Rulebook, key: str) -> str:
    row = rules.checkin.materials.get(key)
    return say(t, row.label) if row and row.label else key


def figure_name(t: Translator, rules: Rulebook, key: str) -> str:
    """One of a person's figures: « Body », « Armor limit »."""
    if key not in rules.gauges and key.endswith(LIMIT):
        return t("audit.limit", pool=gauge_name(t, rules, key.removesuffix(LIMIT), short=True))
    return gauge_name(t, rules, key, short=True)


def unit_name(t: Translator, unit: str) -> str:
    key = f"desk.unit.{unit.rstrip('²')}"
    return t(key) + "²" * unit.endswith("²") if t.has(key) else unit


def measure_text(t: Translator, rules: Rulebook, stored: str) -> str:
    """Measures are stored as French writes them, and a game played in French keeps them so."""
    if "fr" in (rules.language, t.language):
        return stored
    number, _, unit = stored.partition(" ")
    return f"{number.replace(',', t('common.decimal_mark'))} {unit_name(t, unit)}".strip()


def measure_texts(t: Translator, gear: Gear, rules: Rulebook) -> list[str]:
    """Each measure of an item, named unless it is the only one."""
    taken, rows = measures_of(gear, rules), {row.slot: row for row in rules.checkin.measures.values()}
    texts = []
    for slot, stored in taken.items():
        text = measure_text(t, rules, stored)
        named = slot != SIZE and slot in rows and (len(taken) > 1 or not rows[slot].unit)
        texts.append(f"{say(t, rows[slot].title)} {text}" if named else text)
    return texts


def reason_text(t: Translator, audit: GearAudit) -> str:
    reason, values = audit.reason, dict(audit.reason.values)
    if reason.text:
        said = {
            key: _reading(t, v) if isinstance(v, Reading) else "–" if v is None else v
            for key, v in values.items()
        }
        return say(t, reason.text, **said)
    row = values.pop("row", None)
    trials = t("common.semicolon").join(_trial(t, audit, trial, row) for trial in values.pop("trials", ()))
    name = say(t, row.title) if row else ""
    return capital(t(f"audit.reason.{reason.code}", trials=trials, name=name, **values))


def note_text(t: Translator, audit: GearAudit) -> str:
    return " ".join(say(t, part.note) for part in (audit.row, audit.kind) if part and part.note)


def finding_text(t: Translator, finding: str, rules: Rulebook) -> str:
    """One that an earlier rulebook raised, and that this one does not know, goes by its key."""
    equipment, key, pool = rules.equipment, f"audit.finding.{finding}", ""
    limit = {
        "ps-above-max": equipment and equipment.max,
        "too-many-enchantments": equipment and equipment.max_enchanted,
        "above-cap": rules.limits.cap,
    }.get(finding, 0)
    for ending in (ABOVE_MAX, ABOVE_LIMIT):
        if (gauge := rules.gauges.get(finding.removesuffix(ending))) and finding.endswith(ending):
            key, pool = f"audit.finding.{ending[1:]}", say(t, gauge.brief)
            limit = gauge.max if ending == ABOVE_MAX else 0
    if finding in rules.checkin.findings:
        return say(t, rules.checkin.findings[finding], limit=limit or "–")
    known = t.has(key) and limit is not None
    return t(key, limit=limit, pool=pool, **terms(t, rules)) if known else finding


def finding_lines(t: Translator, audit: PersonAudit, rules: Rulebook) -> list[str]:
    """Every finding: the items' first, each with its item's name."""
    lines = [
        t("audit.about", item=item.gear.name, finding=finding_text(t, finding, rules))
        for item in audit.items
        for finding in item.findings
    ]
    return lines + [finding_text(t, finding, rules) for finding in audit.findings]


def gear_facts(t: Translator, audit: GearAudit, *, brief: bool = False) -> list[str]:
    """Its class and its points, with its measures and its enchantment unless `brief`."""
    gear, rules, row = audit.gear, audit.rules, audit.row
    parts = [
        say(t, row.title) if row else kind_name(t, rules, gear.kind),
        *([] if brief else measure_texts(t, gear, rules)),
        *(f"{points} {gauge_name(t, rules, key, short=True)}" for key, points in audit.grants.items()),
        *(say(t, rules.protections[key].title) for key in (row.traits if row else ())),
        None if audit.ps is None else f"{audit.ps} {terms(t, rules)['solidity']}",
        None if brief else gear.enchantment,
    ]
    return list(filter(None, parts))


def gear_summary(t: Translator, audit: GearAudit) -> str:
    """« Long, 40 in »."""
    return ", ".join(gear_facts(t, audit))


def _reading(t: Translator, reading: Reading) -> str:
    number = f"{round(float(reading.value), 2):g}".replace(".", t("common.decimal_mark"))
    return f"{number} {reading.dimension.unit or ''}".strip()


def _trial(t: Translator, audit: GearAudit, trial: Trial, row: GearClass | None) -> str:
    rules = audit.rules
    if trial.about is None:
        if trial.passed is None or row is None:
            return t("lists.column.material")
        wanted = ", ".join(material_name(t, rules, key) for key in row.materials)
        said = material_name(t, rules, audit.gear.material or "")
        return said if trial.passed else t("audit.expected", said=said, wanted=wanted)
    label = say(t, (rules.checkin.measures.get(trial.about) or rules.checkin.questions[trial.about]).title)
    if trial.reading is None:
        return t("audit.answered_no", question=label) if trial.passed is False else label
    dimension, bounds = trial.reading.dimension, trial.bounds
    said = f"{label} {_reading(t, trial.reading)}"
    if trial.reading.from_diameter:
        said = t("audit.if_round", said=said)
    if bounds is None:
        return said
    if bounds.min and bounds.max:
        wanted = t("audit.range", low=_bound(bounds.min, dimension), high=_bound(bounds.max, dimension))
    else:
        wanted = ", ".join(
            t(f"audit.range.{k}", bound=_bound(texts, dimension)) for k, texts in bounds if texts
        )
    return f"{said} ({wanted})" if trial.passed else t("audit.expected", said=said, wanted=wanted)


def _bound(texts: Sequence[str], dimension: Dimension) -> str:
    bare = dimension.unit and texts[0].replace(".", "").isdecimal()
    return f"{texts[0]} {dimension.unit}" if bare else " / ".join(texts)
