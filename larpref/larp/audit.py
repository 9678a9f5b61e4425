"""The equipment audit: each item's class, PS and PA with the reason, and every finding at once."""

import math
from fractions import Fraction
from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.basis import Section
from larpref.larp.gear import BASE_PS, TORSO_PA, Gear, Person
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.sheet import MAX_ITEMS, Armour, Item, Sheet
from larpref.larp.steps import Step
from larpref.names import unused_name
from larpref.rulebook.measures import FOOT, INCH, Measure, parse_measure
from larpref.transitional import ARMOUR, HEAD, new_sheet

Finding = Literal[
    "ps-above-max",
    "ps-above-base",
    "hast-too-short",
    "needs-ruling",
    "foam-unsafe",
    "too-many-enchantments",
    "passifs-do-not-stack",
    "pa-above-limit",
    "several-armours",
    "pf-above-max",
    "above-cap",
]

SHORTEST_WEAPON_CM = 5
LONGEST_CM = {"courte": 30, "moyenne": 110}
HAST_CM, HAST_INCHES = 120, 47
LARGEST_SHIELD_FEET = {"petit": 1, "moyen": 3}


class GearAudit(NamedTuple):
    gear: Gear
    size_class: str | None
    base_ps: int | None
    ps: int | None
    """The claim, or else the base."""
    pa: int | None
    findings: tuple[Finding, ...]
    reason: Step
    """Its code names a text of the locale area `audit`."""


class PersonAudit(NamedTuple):
    person: Person
    items: tuple[GearAudit, ...]
    pa: int
    """From the best armour, within the wearer's limit."""
    findings: tuple[Finding, ...]

    @property
    def all_findings(self) -> tuple[Finding, ...]:
        return (*(finding for item in self.items for finding in item.findings), *self.findings)


class _Class(NamedTuple):
    name: str | None
    reason: Step
    finding: Finding | None = None
    pa: int | None = None


def audit_gear(gear: Gear, rules: HouseRules) -> GearAudit:
    found = _classify(gear, rules)
    if rules.changes() and found != _classify(gear, DEFAULT_RULES):
        found = found._replace(reason=found.reason._replace(basis=Basis.HOUSE))
    base = BASE_PS.get(found.name or "")
    findings: list[Finding] = [found.finding] if found.finding else []
    if gear.ps is not None and gear.ps > rules.max_ps:
        findings.append("ps-above-max")
    elif gear.ps is not None and base is not None and gear.ps > base:
        findings.append("ps-above-base")
    if gear.foam_safe is False:
        findings.append("foam-unsafe")
    ps = base if gear.ps is None else gear.ps
    return GearAudit(gear, found.name, base, ps, found.pa, tuple(findings), found.reason)


def audit_person(person: Person, rules: HouseRules) -> PersonAudit:
    items = tuple(audit_gear(gear, rules) for gear in person.gear)
    worn = max((item.pa or 0 for item in items), default=0)
    pa = worn if person.pa_limit is None else min(worn, person.pa_limit)
    enchantments = [gear.enchantment for gear in person.gear if gear.enchantment]
    checks: dict[Finding, bool] = {
        "too-many-enchantments": len(enchantments) > rules.max_enchanted_items,
        "passifs-do-not-stack": enchantments.count("passif") > 1,
        "pa-above-limit": worn > pa,
        "several-armours": sum(gear.kind == "armure" for gear in person.gear) > 1,
        "pf-above-max": (person.pf or 0) > rules.max_pf_skill,
        "above-cap": (person.pv or 0) + pa > rules.cap,
    }
    return PersonAudit(person, items, pa, tuple(finding for finding, found in checks.items() if found))


def sheet_for(person: Person, rules: HouseRules) -> Sheet:
    """The sheet to play with. What is unsafe stays off it, and an item with no PS of its own gets 1."""
    if not person.pv:
        raise Refusal("audit.needs_pv", name=person.name)
    audit = audit_person(person.but(gear=tuple(g for g in person.gear if g.foam_safe is not False)), rules)
    best = max(
        (item for item in audit.items if item.pa is not None), key=lambda item: item.pa or 0, default=None
    )
    armour = helmet = None
    if best and best.ps is not None:
        armour = Armour(
            material="metal" if best.gear.material == "metal" else "leather",
            ps=best.ps,
            ps_max=max(1, best.ps),
        )
    items = []
    taken = [ARMOUR, HEAD]
    for gear, ps in ((item.gear, 1 if item.ps is None else item.ps) for item in audit.items):
        if gear.kind == "casque":
            helmet = gear.material if gear.material in ("metal", "leather") else helmet
        elif gear.kind != "armure":
            name = unused_name(gear.name, taken)
            taken.append(name)
            items.append(
                Item(
                    name=name,
                    kind="shield"
                    if gear.kind == "bouclier"
                    else "object"
                    if gear.kind == "objet"
                    else "weapon",
                    ps=ps,
                    ps_max=max(1, ps),
                    metal=gear.material == "metal",
                    enchantment=gear.enchantment,
                )
            )
    if len(items) > MAX_ITEMS:
        raise Refusal("larp.too_many_items", limit=MAX_ITEMS)
    pa = audit.pa if armour and armour.ps else 0
    others = {"pf": person.pf or 0, "armour": armour, "helmet": helmet, "items": items, "pa_max": audit.pa}
    return new_sheet(person.name, pv=person.pv, pa=pa, pe=person.pe or 0, **others)


def _because(code: str, basis: Basis, section: Section = Section.PS, **values: object) -> Step:
    return Step(code, section, basis, 0, values)


def _needs_ruling(code: str, section: Section = Section.PS) -> _Class:
    return _Class(None, _because(code, Basis.UNCOVERED, section), "needs-ruling")


def _classify(gear: Gear, rules: HouseRules) -> _Class:
    if gear.kind == "objet":
        return _Class(None, _because("object", Basis.UNCOVERED, limit=rules.max_ps))
    if gear.kind == "casque":
        return _Class(None, _because("helmet", Basis.RULE, Section.ARMOUR))
    if gear.kind == "arc":
        return _needs_ruling("bow")
    if gear.kind == "armure":
        return _armour(gear, rules)
    if gear.size is None:
        return _needs_ruling("unmeasured")
    measure = parse_measure(gear.size)
    if gear.kind == "bouclier":
        return _shield(measure, rules)
    return _needs_ruling("not_a_length") if measure.area else _weapon(measure, hast=gear.kind == "hast")


def _weapon(measure: Measure, *, hast: bool) -> _Class:
    cm = math.floor(measure.cm + Fraction(1, 2))
    # Rounding is ours, and only matters between two of the rulebook's bands.
    edges = (SHORTEST_WEAPON_CM - 1, *LONGEST_CM.values(), HAST_CM - 1)
    basis = Basis.INTERPRETATION if any(edge < measure.cm < edge + 1 for edge in edges) else Basis.RULE
    if hast:
        if cm >= HAST_CM or (measure.imperial and measure.cm >= HAST_INCHES * INCH):
            return _Class("hast", _because("hast", basis, cm=cm))
        return _Class(None, _because("short_hast", basis, cm=cm), "hast-too-short")
    if cm < SHORTEST_WEAPON_CM:
        return _needs_ruling("tiny")
    name = next((name for name, longest in LONGEST_CM.items() if cm <= longest), "grande")
    return _Class(name, _because(name, basis, cm=cm))


def _shield(measure: Measure, rules: HouseRules) -> _Class:
    by_area = rules.shields_by_area
    if measure.area and not by_area:
        return _needs_ruling("not_a_diameter")
    size = measure.cm if measure.area or not by_area else Fraction(math.pi) * measure.cm**2 / 4
    foot = FOOT**2 if by_area else FOOT
    name = next((name for name, feet in LARGEST_SHIELD_FEET.items() if size <= feet * foot), "grand")
    code = "shield_diameter" if not by_area else "shield_area" if measure.area else "shield_disc"
    return _Class(name, _because(code, Basis.INTERPRETATION, cm=round(float(size), 2)))


def _armour(gear: Gear, rules: HouseRules) -> _Class:
    if gear.torso and gear.material not in TORSO_PA:
        return _needs_ruling("armour_material", Section.ARMOUR)
    torso = TORSO_PA[gear.material or ""] if gear.torso else 0
    limbs = gear.limbs + gear.full_limbs * rules.full_limb_gives_two
    basis = Basis.INTERPRETATION if limbs else Basis.RULE
    return _Class(
        "armure", _because("armour", basis, Section.ARMOUR, torso=torso, limbs=limbs), pa=torso + limbs
    )
