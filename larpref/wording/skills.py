"""Words for a sheet's skills, spells and potions."""

from collections.abc import Mapping

from larpref.larp.sheet import Sheet
from larpref.larp.skill_text import slot_kind
from larpref.larp.skills import Ability
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.terms import gauge_name, tell


def price(t: Translator, rules: Rulebook, skill: Ability, sheet: Sheet | None = None) -> str:
    """Its cost and its doses. With a sheet, those that are left."""
    parts = _points(t, rules, skill.cost)
    if skill.doses:
        left = sheet and t("skills.left", left=skill.left(sheet), n=skill.doses)
        parts.append(left or t("skills.doses", n=skill.doses))
    return " · ".join(parts)


def summary(t: Translator, rules: Rulebook, skill: Ability, sheet: Sheet | None = None) -> str:
    parts = (
        price(t, rules, skill, sheet),
        skill.shout and t("ref_larp.quoted", words=skill.shout),
        *(f"+{each}" for each in _points(t, rules, skill.gain)),
        skill.own.note,
        tell(t, rules, skill.row.tell if skill.row else None),
    )
    return " · ".join(filter(None, parts))


def kind_of_slot(t: Translator, slot: str) -> str:
    """`slot` is a key of a person's skills."""
    return t(f"skills.kind.{slot_kind(slot)}")


def _points(t: Translator, rules: Rulebook, figures: Mapping[str, int]) -> list[str]:
    return [f"{count} {gauge_name(t, rules, key, short=True)}" for key, count in figures.items()]
