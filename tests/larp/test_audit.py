import pytest

from larpref.errors import Refusal
from larpref.larp import actions as do
from larpref.larp.audit import audit_gear, audit_person, sheet_for
from larpref.larp.engine import apply
from larpref.larp.forge import offers
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import Armour, Item
from larpref.locale import Translator
from larpref.rulebook import builtin
from larpref.rulebook.measures import parse_measure
from larpref.wording.audit import finding_lines, reason_text
from tests.default_game import ARMOUR, HouseRules, new_sheet


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("110,5", "110,5 cm"),
        ("110.49999999999999CM", "110,5 cm"),
        ("1,2\u00a0m", "1,2 m"),
        ("1m20", "120 cm"),
        ("1 100 mm", "1100 mm"),
        ("44 pouces", "44 po"),
        ("44”", "44 po"),
        ("3’11″", "47 po"),
        ("3 pieds 11 po.", "47 po"),
        ("2 pi²", "2 pi²"),
    ],
)
def test_measures(text, canonical):
    assert str(parse_measure(text)) == canonical == str(parse_measure(canonical))


@pytest.mark.parametrize(
    "text", ["", "long", "1,2", "0", "-5 cm", "110 m", "1 m 5", "1.100 mm", "3 kg", "9" * 500]
)
def test_unclear_measures_are_refused(text):
    with pytest.raises(Refusal):
        parse_measure(text)


@pytest.mark.parametrize(
    ("kind", "size", "size_class", "findings"),
    [
        ("arme", "4,4 cm", None, ("needs-ruling",)),
        ("arme", "4,5 cm", "courte", ()),
        ("arme", "12 po", "courte", ()),
        ("arme", "30,5 cm", "moyenne", ()),
        ("arme", "110,4 cm", "moyenne", ()),
        ("arme", "1,105 m", "grande", ()),
        ("arme", "2 m", "grande", ()),
        ("arme", None, None, ("needs-ruling",)),
        ("hast", "119,4 cm", None, ("hast-too-short",)),
        ("hast", "119,5 cm", "hast", ()),
        ("hast", "47 po", "hast", ()),
        ("arc", "150 cm", None, ("needs-ruling",)),
        ("bouclier", "30,48 cm", "petit", ()),
        ("bouclier", "30,49 cm", "moyen", ()),
        ("bouclier", "3 pieds", "moyen", ()),
        ("bouclier", "91,5 cm", "grand", ()),
        ("bouclier", "2 pi²", None, ("needs-ruling",)),
    ],
)
def test_classes_at_their_edges(kind, size, size_class, findings):
    audit = audit_gear(Gear(name="x", kind=kind, size=size), builtin())
    assert (audit.size_class, audit.findings) == (size_class, findings)
    assert reason_text(Translator(), audit).endswith(".")


def test_the_equipment_switches():
    shield = Gear(name="x", kind="bouclier", size="70 cm")
    armour = Gear(name="x", kind="armure", torso=False, limbs=3, full_limbs=2)
    switched = HouseRules(shields_by_area=True, full_limb_gives_two=True)
    assert [audit_gear(shield, rules).size_class for rules in (builtin(), switched)] == ["moyen", "grand"]
    assert [audit_gear(armour, rules).grants["pa"] for rules in (builtin(), switched)] == [3, 5]


def test_every_finding_is_listed_and_the_sheet_follows_the_audit():
    gear = (
        Gear(name="Harnois", kind="armure", material="metal", limbs=4, ps=2, enchantment="passif"),
        Gear(name="Dague", kind="arme", size="20 cm", ps=6, enchantment="passif"),
        Gear(name="dague", kind="arme", size="20 cm", enchantment="actif"),
        Gear(name="Masse", kind="arme", size="80 cm", foam_safe=False),
        Gear(name="Heaume", kind="casque", material="metal"),
    )
    person = Person(name="A", pv=9, pa_limit=4, gear=gear)
    audit = audit_person(person, builtin())
    assert audit.all_findings == (
        *("ps-above-base", "ps-above-max", "foam-unsafe"),
        *("too-many-enchantments", "passifs-do-not-stack", "pa-above-limit", "above-cap"),
    )
    assert finding_lines(Translator("en"), audit, builtin())[1] == "Dague: More than 5 PS."
    sheet = sheet_for(person, builtin())
    assert (sheet.pa, sheet.armour.ps, sheet.helmet) == (4, 2, "metal")
    assert [item.name for item in sheet.items] == ["Dague", "dague 2"]


def test_the_forge():
    items = (Item(name="épée", ps=0), Item(name="dague", ps=4, ps_max=4))
    sheet = new_sheet("A", pv=9, pa=4, items=items).with_figures({"pa": 0}).but(armour=Armour(ps=0, ps_max=2))
    assert offers(sheet, builtin()) == [
        do.Repair(item=ARMOUR, points=2),
        do.Recycle(item="épée"),
        do.Upgrade(item="dague"),
    ]
    assert offers(sheet, HouseRules(no_repair_at_zero=True))[0] == do.Recycle(item=ARMOUR)
    for refused in (do.Upkeep(), do.Repair(item="épée"), do.Recycle(item="dague")):
        with pytest.raises(Refusal):
            apply(sheet, refused, 0, builtin())
    for job in (*offers(sheet, builtin()), do.Upkeep()):
        sheet = apply(sheet, job, 0, builtin()).sheet
    assert (sheet.pa, sheet.armour.ps, [item.ps for item in sheet.items]) == (3, 2, [5])
    with pytest.raises(Refusal, match="up to 5 PS"):
        apply(sheet, do.Upgrade(item="dague"), 0, builtin())


@pytest.mark.parametrize(
    ("gear", "switch"),
    [
        (Gear(name="Écu", kind="bouclier", size="70 cm"), "shields_by_area"),
        (Gear(name="Cotte", kind="armure", material="metal", limbs=2, full_limbs=1), "full_limb_gives_two"),
    ],
)
def test_a_class_that_a_house_rule_changed_is_credited_to_it(gear, switch):
    assert audit_gear(gear, HouseRules(**{switch: True})).reason.basis == "house"
    assert audit_gear(gear, HouseRules(clamp_calls=True)).reason.basis == "interpretation"
