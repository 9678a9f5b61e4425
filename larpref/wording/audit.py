"""Sentences for the equipment audit."""

from larpref.larp.audit import GearAudit, PersonAudit
from larpref.larp.house_rules import HouseRules
from larpref.locale import Translator


def reason_text(t: Translator, audit: GearAudit) -> str:
    values = dict(audit.reason.values)
    if "cm" in values:
        values["cm"] = f"{values['cm']:g}".replace(".", t("common.decimal_mark"))
    return t(f"audit.reason.{audit.reason.code}", **values)


def finding_text(t: Translator, finding: str, rules: HouseRules) -> str:
    key = f"audit.finding.{finding}"
    return t(key, **dict(rules)) if t.has(key) else finding


def finding_lines(t: Translator, audit: PersonAudit, rules: HouseRules) -> list[str]:
    """Every finding: the items' first, each with its item's name."""
    lines = [
        t("audit.about", item=item.gear.name, finding=finding_text(t, finding, rules))
        for item in audit.items
        for finding in item.findings
    ]
    return lines + [finding_text(t, finding, rules) for finding in audit.findings]


def gear_summary(t: Translator, audit: GearAudit) -> str:
    """« Arme moyenne, 110 cm, 2 PS, passif »."""
    gear = audit.gear
    parts = [
        t(f"audit.class.{audit.size_class}" if audit.size_class else f"audit.kind.{gear.kind}"),
        gear.size,
        None if audit.pa is None else f"{audit.pa} PA",
        None if audit.ps is None else f"{audit.ps} PS",
        gear.enchantment,
    ]
    return ", ".join(filter(None, parts))
