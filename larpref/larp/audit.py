"""The equipment audit: each item's class and what it grants, with the reason, and every finding at once."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from larpref.basis import Basis
from larpref.errors import Refusal
from larpref.larp.classing import Classing, classify
from larpref.larp.creation import new_sheet
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import MAX_ITEMS, MAX_SKILLS, Armour, Item, Material, Sheet
from larpref.larp.skill_text import listed_skills
from larpref.larp.steps import Step
from larpref.names import unused_name
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import LIMIT, GearClass, Kind, Role
from larpref.rulebook.values import MAX_NUMBER

ABOVE_MAX, ABOVE_LIMIT = "-above-max", "-above-limit"
"""Findings, after the key of a pool or a resource."""
UNSAFE = "foam-unsafe"


class GearAudit(NamedTuple):
    gear: Gear
    row: GearClass | None
    grants: Mapping[str, int]
    findings: tuple[str, ...]
    reason: Step
    rules: Rulebook

    @property
    def kind(self) -> Kind | None:
        return self.rules.checkin.kinds.get(self.gear.kind)

    @property
    def role(self) -> Role:
        return self.kind.acts_as if self.kind else "object"

    @property
    def size_class(self) -> str | None:
        return self.row.key if self.row else None

    @property
    def base_ps(self) -> int | None:
        return self.row.solidity if self.row else None

    @property
    def ps(self) -> int | None:
        """The solidity that is claimed, or else the base."""
        return self.gear.ps if self.gear.ps is not None and self.rules.equipment else self.base_ps


class PersonAudit(NamedTuple):
    person: Person
    items: tuple[GearAudit, ...]
    grants: Mapping[str, int]
    """From the best item of each role, within the person's limits."""
    findings: tuple[str, ...]

    @property
    def all_findings(self) -> tuple[str, ...]:
        return (*(finding for item in self.items for finding in item.findings), *self.findings)


def figures_of(person: Person, rules: Rulebook) -> dict[str, int]:
    """What this rulebook knows of a person: the desk's figures, or else the usual ones."""
    entered = {key: person.figures[key] for key in rules.asked_figures if key in person.figures}
    return rules.checkin.usual | entered


def audit_gear(gear: Gear, rules: Rulebook) -> GearAudit:
    found = classify(gear, rules)
    if rules.changes() and _gist(found) != _gist(classify(gear, rules.usual)):
        found = found._replace(reason=found.reason._replace(basis=Basis.HOUSE))
    if gear.aside:
        return GearAudit(gear, found.row, {}, (), found.reason, rules)
    findings = [found.finding] if found.finding else []
    if rules.equipment and gear.ps is not None:
        if gear.ps > (rules.equipment.max or MAX_NUMBER):
            findings.append("ps-above-max")
        elif found.row and found.row.solidity is not None and gear.ps - gear.forged > found.row.solidity:
            findings.append("ps-above-base")
    if gear.foam_safe is False:
        findings.append(UNSAFE)
    return GearAudit(gear, found.row, found.grants, tuple(findings), found.reason, rules)


def audit_person(person: Person, rules: Rulebook) -> PersonAudit:
    items = tuple(audit_gear(gear, rules) for gear in person.gear)
    figures = figures_of(person, rules)
    best: dict[tuple[str, Role], int] = {}
    for item in items:
        for key, points in item.grants.items():
            best[key, item.role] = max(points, best.get((key, item.role), 0))
    worn = dict.fromkeys(rules.granted, 0)
    for (key, _), points in best.items():
        worn[key] += points
    grants = {key: min(points, figures.get(key + LIMIT, points)) for key, points in worn.items()}
    totals = _totals(figures, grants, rules)
    most = rules.equipment.max_enchanted if rules.equipment else None
    enchantments = [gear.enchantment for gear in person.gear if gear.enchantment and most and not gear.aside]
    cap = rules.limits.cap
    checks = {
        "too-many-enchantments": len(enchantments) > (most or 0),
        "passifs-do-not-stack": enchantments.count("passif") > 1,
        **{key + ABOVE_LIMIT: worn[key] > points for key, points in grants.items()},
        "several-armours": sum(i.role == "armour" and not i.gear.aside for i in items) > 1 and bool(worn),
        **{key + ABOVE_MAX: total > (rules.gauges[key].max or total) for key, total in totals.items()},
        "above-cap": cap is not None and sum(totals.get(key, 0) for key in rules.pools) > cap,
    }
    return PersonAudit(person, items, grants, tuple(finding for finding, found in checks.items() if found))


def sheet_for(person: Person, rules: Rulebook, waived: Collection[str] = ()) -> Sheet:
    """The sheet to play with. An item with no solidity of its own gets 1.

    What is unsafe stays off it and limits hold, unless that finding is among those `waived` by an override.
    """
    figures = figures_of(person, rules)
    if not figures.get(rules.life.key):
        raise Refusal("audit.needs_life", name=person.name, life=rules.life.brief)
    gear = tuple(g for g in person.gear if not g.aside and (g.foam_safe is not False or UNSAFE in waived))
    lifted = {key + LIMIT: MAX_NUMBER for key in rules.granted if key + ABOVE_LIMIT in waived}
    audit = audit_person(person.but(gear=gear, figures=person.figures | lifted), rules)
    points = _totals(figures, audit.grants, rules)
    traits = dict.fromkeys(trait for item in audit.items if item.row for trait in item.row.traits)
    others: dict[str, Any] = {"traits": tuple(traits)}
    if skills := tuple(listed_skills(person.skills, rules).values()):
        if len(skills) > MAX_SKILLS:
            raise Refusal("skills.too_many", limit=MAX_SKILLS)
        others["skills"] = skills
    if equipment := rules.equipment:
        others["items"] = items = tuple(_items(audit, rules))
        if len(items) > MAX_ITEMS:
            raise Refusal("larp.too_many_items", limit=MAX_ITEMS)
        if equipment.helmets:
            helmets = [_material(item) for item in audit.items if item.role == "helmet"]
            others["helmet"] = next(filter(None, reversed(helmets)), None)
        pool = equipment.armour.pool if equipment.armour else ""
        if armours := [item for item in audit.items if item.role == "armour" and pool in item.grants]:
            best = max(armours, key=lambda item: item.grants[pool])
            ps = 1 if best.ps is None else best.ps
            others["armour"] = Armour(material=_material(best) or "leather", ps=ps, ps_max=max(1, ps))
            points |= {} if ps else {pool: 0, f"{pool}_max": points[pool]}
    return new_sheet(rules, person.name, points, **others)


def _gist(found: Classing) -> object:
    """A class whose ranges a variant changed is the same class."""
    return found._replace(row=None), found.row and (found.row.key, found.row.solidity, found.row.traits)


def _totals(figures: Mapping[str, int], grants: Mapping[str, int], rules: Rulebook) -> dict[str, int]:
    together = sum if rules.checkin.gear_adds else max
    return {key: min(together((figures.get(key, 0), grants.get(key, 0))), MAX_NUMBER) for key in rules.gauges}


def _material(item: GearAudit) -> Material | None:
    row = item.rules.checkin.materials.get(item.gear.material or "")
    return "metal" if row and row.metal else "leather" if item.gear.material == "leather" else None


def item_names(gear: Iterable[Gear], rules: Rulebook) -> Iterator[str]:
    """What a sheet calls each piece, or "". No item is named as another thing that a blow lands on."""
    taken = [*rules.places, *filter(None, [rules.armour])]
    for each in gear:
        kind = rules.checkin.kinds.get(each.kind)
        if kind and kind.acts_as in ("armour", "helmet"):
            yield (rules.armour or "") if kind.acts_as == "armour" else ""
        else:
            taken.append(name := unused_name(each.name, taken))
            yield name


def _items(audit: PersonAudit, rules: Rulebook) -> Iterator[Item]:
    for item, name in zip(audit.items, item_names(audit.person.gear, rules), strict=True):
        if (role := item.role) != "armour" and role != "helmet":
            ps, metal = 1 if item.ps is None else item.ps, _material(item) == "metal"
            enchantment = item.gear.enchantment
            yield Item(name=name, kind=role, ps=ps, ps_max=max(1, ps), metal=metal, enchantment=enchantment)
