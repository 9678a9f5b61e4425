"""Check-in under other rulebooks than the default: the built-in ones, and the one that the manual shows."""

import re
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.exchange import printouts
from larpref.exchange.codes import item_code, read_code
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import write_list, write_template
from larpref.larp.audit import audit_gear, audit_person, sheet_for
from larpref.larp.creation import check_sheet
from larpref.larp.gear import Gear, Person
from larpref.locale import Translator
from larpref.rulebook import builtin, load_rulebook
from larpref.wording.audit import finding_lines, gear_summary, note_text, reason_text

T = Translator("en")
BARE = 'name = "bare"\n[pools.armour]\n[pools.life]\n[resources.energy]\n'
MANUAL = (Path(__file__).parents[2] / "docs/rulebooks-checkin.md").read_text("utf-8")
GUILD = "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.S))


def book(name):
    return {"bare": lambda: load_rulebook(BARE), "guild": lambda: load_rulebook(GUILD)}.get(
        name, lambda: builtin(name)
    )()


def item(kind, answers=None, material=None, **measures):
    return Gear(name="x", kind=kind, measures=measures, answers=answers or {}, material=material)


def sword(total, striking, handle):
    return item("weapon", total=f"{total} in", striking=f"{striking} in", handle=f"{handle} in")


@pytest.mark.parametrize(
    ("name", "gear", "found", "said"),
    [
        # Chronicles, worked case 12.
        ("chronicles", sword(36, 24, 12), "short", "Total 36 in (24 in to 36 in)"),
        ("chronicles", sword(40, 30, 10), "long", "Total 40 in (over 36 in, at most 48 in)"),
        ("chronicles", sword(40, 22, 18), "refused", "Long. Handle 18 in (expected: 6 in to 16 in)."),
        ("chronicles", item("shield", across="26 in"), "shield", "Area 530.93 sq in if it is round"),
        ("chronicles", item("shield", across="28 in"), "refused", "Area 615.75 sq in if it is round"),
        # Empire, worked case 12.
        ("empire", item("weapon", length="7 in"), "refused", "One-handed. Length 7 in (expected: 8 in"),
        ("empire", item("weapon", length="42 in"), "one-handed", "Length 42 in"),
        ("empire", item("weapon", length="50 in"), "two-handed", "Weapon Master"),
        ("empire", item("pike", {"stab-safe": True}, length="100 in"), "pike", "Master. Thrusting only"),
        ("empire", item("pike", length="110 in"), "refused", "Length 110 in"),
        # Their neighbours.
        ("chronicles", sword(20, 12, 6), "refused", "Parrying dagger. Total 20 in"),
        ("chronicles", item("weapon", total="91,44 cm"), "needs-ruling", "Still to enter: Striking; Handle."),
        ("chronicles", item("shield", across="36 in", area="3 pi²"), "shield", "Area 432 sq in (at"),
        ("chronicles", item("shield", across="20 in", depth="7 in"), "refused", "Depth 7 in"),
        ("chronicles", item("shield", across="20 in", depth="7 po²"), "needs-ruling", "Depth: the unit"),
        ("empire", item("weapon", length="20 cm"), "one-handed", "Length 7.87 in"),
        ("empire", item("weapon", length="7,9 in"), "refused", "Length 7.9 in"),
        ("empire", item("pike", {"stab-safe": False}, length="100 in"), "refused", "Stab-safe: no"),
        ("empire", item("pike", length="100 in"), "needs-ruling", "Still to enter: Stab-safe"),
        ("empire", item("polearm", {"stab-safe": False}, length="2 m"), "polearm", "No thrusting"),
        ("empire", item("armour"), "needs-ruling", "Still to enter: material"),
        ("empire", Gear(name="x", kind="weapon", size="1 m"), "one-handed", "Length 39.37 in"),
        ("empire", Gear(name="x", kind="hast", size="1 m"), "needs-ruling", "does not know this kind"),
        ("guild", item("bow", draw="30 lb"), "bow", "Draw weight 30 lb"),
        ("guild", item("bow", draw="31 lb"), "too-strong", "Draw weight 31 lb"),
    ],
)
def test_an_item_gets_its_class_or_its_finding_and_the_reason(name, gear, found, said):
    audit = audit_gear(gear, book(name))
    assert [*filter(None, [audit.size_class]), *audit.findings] == [found]
    assert said in f"{reason_text(T, audit)} {note_text(T, audit)}"
    assert read_code(item_code("Ana", gear), 0).gear == gear


@pytest.mark.parametrize(
    ("name", "figures", "gear", "expected", "findings"),
    [
        ("empire", {}, [item("armour", material="heavy")], {"hits": 6}, []),
        ("empire", {"hits": 3, "pv": 9}, [item("armour", material="light")], {"hits": 5}, []),
        ("chronicles", {"armor": 5}, [item("armor", rating="10")], {"body": 10, "armor": 10}, []),
        (
            "chronicles",
            {"body": 15, "armor_limit": 5},
            [item("armor", rating="10")],
            {"body": 15, "armor": 5},
            ["More Armor than their skills allow."],
        ),
        (
            "bare",
            {"life": 4, "armour": 2, "energy": 1},
            [item("weapon")],
            {"life": 4, "armour": 2, "energy": 1},
            [],
        ),
        (
            "guild",
            {"mana": 7},
            [Gear(name="x", kind="suit", material="mail", limbs=2), item("helmet")],
            {"life": 3, "armour": 5, "mana": 7},
            ["More than 6 Mana."],
        ),
    ],
)
def test_a_sheet_has_what_the_gear_grants(name, figures, gear, expected, findings):
    rules, person = book(name), Person(name="Ana", figures=figures, gear=gear)
    sheet = sheet_for(person, rules)
    check_sheet(sheet, rules)
    assert sheet.figures == expected | {f"{key}_max": points for key, points in expected.items()}
    assert finding_lines(T, audit_person(person, rules), rules) == findings
    text = re.sub("<svg.*</svg>", "", printouts.card(T, "id", sheet, rules), flags=re.S)
    assert all(f"{key.capitalize()} <b>{points}</b>" in text for key, points in expected.items())
    assert not re.search(r"\bP[VAEFS]\b", text)


def test_a_refusal_is_no_firmer_than_the_class_that_it_missed():
    assert audit_gear(item("pike", length="110 in"), book("empire")).reason.basis == "interpretation"
    assert audit_gear(sword(40, 22, 18), book("chronicles")).reason.basis == "rule"


def test_variants_change_a_range_and_what_a_class_grants():
    rules = book("guild")
    long, helmet = item("weapon", length="115 cm"), item("helmet")
    varied = rules.varied({"long_swords": True, "helmet_points": 2})
    assert [gear_summary(T, audit_gear(each, rules)) for each in (long, helmet)] == [
        "Two-handed, 115 cm",
        "Helmet, 1 Armour, Hard head",
    ]
    audits = [audit_gear(each, varied) for each in (long, helmet, item("weapon", length="30 cm"))]
    assert [(audit.size_class, audit.grants, audit.reason.basis) for audit in audits] == [
        ("one-handed", {}, "house"),
        ("helmet", {"armour": 2}, "house"),
        ("dagger", {}, "rule"),
    ]


def test_a_list_has_a_column_for_each_figure_and_measure():
    rules = book("chronicles")
    listed = read_list(
        b"Name,Body,Armour limit,Item,Type,Total length (cm),"
        b"Blade,Handle,Diameter,Area (sq in),Depth,Rating\n"
        b"Ana,15 Body,10,Claymore,Swords,127,3 ft,14,,,,\n,,,Heater,shield,,,,30 in,500,0,\n"
        b",,,Mail,armour,,,,,,,8\nBo,,,Mail,armour,,,,,,,8 kg\nCy,,,Net,net,,,,,,,\n",
        rules,
    )
    ana = listed.people[0]
    assert ana.figures == {"body": 15, "armor_limit": 10}
    assert [gear.measures for gear in ana.gear] == [
        {"total": "127 cm", "striking": "3 pi", "handle": "14 po"},
        {"across": "30 po", "area": "500 po²"},
        {"rating": "8"},
    ]
    assert [note.message(T) for note in listed.notes] == ["Measures with no unit, read as in: rows 2."]
    first, second = (fault.message(T) for fault in listed.faults)
    assert "“8 kg”" in first
    assert second.endswith("expected weapon, spear, polearm, shield, armor, bow or object.")


@pytest.mark.parametrize(
    ("cell", "area"), [("500", "500 po²"), ("\uff15\uff10", "50 po²"), ("1 100", "1100 po²")]
)
def test_a_bare_number_is_in_the_rulebook_s_unit_however_it_is_spelt(cell, area):
    listed = read_list(f"character;item;type;area\nAna;a;shield;{cell}\n".encode(), book("chronicles"))
    assert listed.people[0].gear[0].measures == {"area": area}


def test_a_size_column_is_the_first_measure_of_each_kind():
    listed = read_list(b"character;item;type;size\nAna;a;sword;40\nAna;b;shield;60 cm\n", book("chronicles"))
    assert [gear.taken for gear in listed.people[0].gear] == [{"total": "40 po"}, {"across": "60 cm"}]


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("name", "gear"),
    [
        ("chronicles", [item("shield", across="26,5 po", area="3 pi²"), item("armor", rating="5")]),
        ("empire", [item("pike", {"stab-safe": False}, length="2,5 m"), item("armour", material="heavy")]),
        ("guild", [item("bow", draw="27,5 lb"), Gear(name="x", kind="suit", material="mail", limbs=1)]),
        ("bare", [Gear(name="x", kind="shield", foam_safe=False)]),
        ("clashing", [item("weapon", {"safe": True}, type="3 cm", life="2 po")]),
    ],
)
def test_lists_and_templates_read_back(name, gear, extension, language):
    clashing = '[checkin]\nmeasures = { type.unit = "cm", life.unit = "in" }\nquestions.safe.label = "=item"'
    rules = load_rulebook(BARE + clashing) if name == "clashing" else book(name)
    people = [Person(name="Ana", figures={key: n for n, key in enumerate(rules.asked_figures)}, gear=gear)]
    t = Translator(language)
    listed = read_list(write_list([(people[0], "done")], rules, t, extension), rules)
    assert (listed.people, listed.faults, listed.notes) == (people, [], [])
    template = read_list(write_template(t, extension, rules), rules)
    assert (template.faults, template.notes) == ([], [])
    assert not audit_person(template.people[0], rules).all_findings or not rules.checkin.template


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('max = "45 cm"', 'max = "45 kg"', "dagger.ranges.length.max"),
        ('max = "45 cm"', 'max = "45 sq cm"', "dagger.ranges.length.max"),
        ('max = "45 cm"', 'max = "10 cm"', "dagger.ranges.length"),
        ('max = "45 cm"', 'most = "45 cm"', "dagger.ranges.length.most"),
        ("ranges.draw", "ranges.pull", "bow.ranges"),
        ('needs = "soft tip"', 'needs = "soft"', "spear.needs"),
        ("grants.armour = 1", "grants.armor = 1", "helmet.grants"),
        ("grants.armour = 1", 'grants.armour = "length"', "helmet.grants"),
        ("grants.armour = 1", "solidity = 1", "helmet.solidity"),
        ('traits = "hard head"', 'traits = "soft head"', "helmet.traits"),
        ('finding = "too-strong"', 'finding = "strong"', "otherwise.finding"),
        ("mail = 2", "plate = 2", "coverage.torso"),
        ('"armour_limit"', '"mana_limit"', "checkin.figures"),
        ('from_diameter = "width"', 'from_diameter = "draw"', "area.from_diameter"),
        ('names = ["sword"', 'names = ["bow"', "checkin.kinds.bow"),
    ],
)
def test_a_fault_names_its_key(old, new, key):
    assert old in GUILD
    with pytest.raises(Refusal) as refusal:
        load_rulebook(GUILD.replace(old, new, 1))
    assert key in str(refusal.value)
