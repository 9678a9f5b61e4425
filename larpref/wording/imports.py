"""Sentences for what an import changes, and for what it asks."""

from collections.abc import Sequence
from typing import Any

from larpref.game.import_questions import OPTIONS, Question
from larpref.game.importing.outcome import Change, Changed, Outcome
from larpref.game.records import NAME, OWN, SKILL, TEXTS
from larpref.larp.audit import audit_gear, audit_person
from larpref.larp.gear import Gear, Person
from larpref.larp.skill_text import listed_skills
from larpref.larp.skills import ability
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.wording.audit import (
    figure_name,
    finding_lines,
    gear_summary,
    kind_name,
    material_name,
    measure_text,
)
from larpref.wording.larp import skill_name
from larpref.wording.skills import kind_of_slot, summary
from larpref.wording.terms import say, terms

LONGEST = 120
_COLUMNS = ("kind", "size", "material", "torso", "limbs", "full_limbs", "enchantment", "foam_safe")


def by_kind(questions: Sequence[Question]) -> dict[str, list[Question]]:
    """The most pressing first."""
    return {kind: own for kind in OPTIONS if (own := [each for each in questions if each.kind == kind])}


def person_text(person: Person) -> str:
    return f"{person.name} ({person.player})" if person.player not in ("", person.name) else person.name


def skill_lines(t: Translator, rules: Rulebook, people: Sequence[Person]) -> list[str]:
    """Each different skill of a list, as it will be played."""
    owns = (own for person in people for own in listed_skills(person.skills, rules).values())
    lines = (
        t(
            "common.labelled",
            label=skill_name(t, rules, skill.name),
            value=" · ".join(
                filter(
                    None, (t(f"skills.kind.{skill.kind}"), summary(t, rules, skill) or t("skills.name_only"))
                )
            ),
        )
        for skill in (ability(own, rules) for own in {id(own): own for own in owns}.values())
    )
    return sorted(set(lines), key=fold)


def changed_lines(t: Translator, rules: Rulebook, changed: Changed) -> list[str]:
    lines = [_change(t, rules, change) for change in changed.changes] or [t("imports.disputed")]
    return lines + [t("imports.recheck")] * changed.recheck


def outcome_findings(t: Translator, rules: Rulebook, outcome: Outcome) -> list[str]:
    return [
        f"{person.name} · {line}"
        for person in outcome.people
        for line in finding_lines(t, audit_person(person, rules), rules)
    ]


def question_text(t: Translator, rules: Rulebook, question: Question) -> str:
    _, _, person, item, field, desk, file = question
    if question.kind == "renamed":
        return f"{person} · " * bool(item) + t("imports.renaming", old=desk, new=file)
    subject = " · ".join(filter(None, (person, item, field and _field(t, rules, item, field))))
    if field:
        desk, file = (_value(t, rules, item, field, value) for value in (desk, file))
        return t("imports.sides", what=subject, desk=desk, file=file)
    return t("imports.dropped_at_desk", what=subject) if file else subject


def _change(t: Translator, rules: Rulebook, change: Change) -> str:
    item, field, old, new = change
    if isinstance(new, Gear):
        return t("imports.item_added", item=item, summary=gear_summary(t, audit_gear(new, rules)))
    if not field:
        return t("imports.item_removed", item=item)
    what = " · ".join(filter(None, (item, _field(t, rules, item, field))))
    was, now = (_value(t, rules, item, field, value) for value in (old, new))
    return t(
        "common.labelled", label=what, value=now if old is None else t("imports.renaming", old=was, new=now)
    )


def _field(t: Translator, rules: Rulebook, item: str, field: str) -> str:
    desk, (table, _, key) = rules.checkin, field.partition(".")
    if field == NAME:
        return t("imports.name")
    if not item and field.startswith(SKILL):
        return kind_of_slot(t, field.removeprefix(SKILL))
    if not item and field.startswith(OWN):
        return t(f"lists.column.{field.removeprefix(OWN)}")
    if not item:
        return field.partition(":")[2] if field.startswith(TEXTS) else figure_name(t, rules, field)
    if field in _COLUMNS:
        return t(f"lists.column.{field}")
    if field == "ps":
        return str(terms(t, rules)["solidity"])
    rows = desk.questions if table == "answers" else {row.slot: row for row in desk.measures.values()}
    return say(t, rows[key].title) if key in rows else key


def _value(t: Translator, rules: Rulebook, item: str, field: str, value: Any) -> str:
    if value is None:
        return t("imports.nothing")
    if isinstance(value, bool) or (item and field == "enchantment"):
        return t(f"lists.value.{str(value).lower()}")
    if item and field in ("kind", "material"):
        return (kind_name if field == "kind" else material_name)(t, rules, value)
    if item and field.partition(".")[0] in ("size", "measures"):
        return measure_text(t, rules, value)
    return text if len(text := str(value)) <= LONGEST else text[:LONGEST] + "…"
