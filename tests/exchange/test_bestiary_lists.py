import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists import preview
from larpref.exchange.bestiary_lists.plan import last_import, plan_import
from larpref.exchange.bestiary_lists.reader import MAX_ROWS, read_creatures
from larpref.exchange.bestiary_lists.writer import write_creatures, write_model
from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.journal import Journal, MemoryStore
from larpref.larp.calls import Call, alone
from larpref.larp.creation import new_sheet
from larpref.larp.sheet import Armour, Item, Weakness
from larpref.locale import Translator
from larpref.rulebook import builtin, read_rulebook
from tests.exchange import test_lists_workbooks as workbooks

TESTS = Path(__file__).parents[1]
CLEAN = (TESTS / "fixtures" / "bestiary.csv").read_bytes()
RULES, EN, FR = builtin(), Translator("en"), Translator("fr")
BOOKS = [builtin(name) for name in ("default", "chronicles", "empire")]
BOOKS += [read_rulebook(path.read_bytes()) for path in sorted((TESTS / "rulebook").glob("*.toml"))]


def table(*rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def planned(content, journal=None, rules=RULES):
    return plan_import(journal or Journal(MemoryStore()), read_creatures(content, rules), rules)


def imported(content, journal=None, rules=RULES):
    journal = journal or Journal(MemoryStore())
    plan = planned(content, journal, rules)
    assert [fault.message(EN) for fault in plan.faults] == []
    journal.append(*plan.drafts)
    return {each.name: each for each in Bestiary(journal).creatures().values()}


def one(header, cell, rules=RULES):
    return imported(table(["name", rules.life.key, header], ["Orc", 3, cell]), rules=rules)["Orc"]


def shouted(creature, rules=RULES):
    return [each.call.text(rules) + f" [{each.note}]" * bool(each.note) for each in creature.calls]


def notes(content):
    return " ".join(note.message(EN) for note in read_creatures(content, RULES).notes)


def test_a_clean_file_gives_its_creatures():
    found = imported(CLEAN)
    skeleton, mage = found["Squelette"], found["Nécromancien"]
    assert skeleton.sheet.figures == {"pv": 3, "pv_max": 3, "pa": 1, "pa_max": 1}
    assert (skeleton.sheet.monster, skeleton.sheet.state, skeleton.sheet.armour) == (True, "ok", Armour())
    assert {"poison", "peur", "charme"} <= set(skeleton.sheet.immunities)
    assert not {"mental", "paralysie"} & set(skeleton.sheet.immunities)
    assert skeleton.sheet.weaknesses == (Weakness(qualifier="béni"),)
    assert shouted(skeleton) == ["", "2 critique [une fois par vie]"]
    assert (skeleton.briefing, skeleton.loot) == ("Avance lentement, en grinçant.", "1 pièce d’argent")
    assert mage.sheet.weaknesses == (Weakness(qualifier="feu", factor=1, extra=1),)
    assert shouted(mage) == ["3 magique", "peur, 30 secondes"]
    assert [each.lives for each in found.values()] == [None, 1, 2, 3]
    [flag] = preview.flagged_lines(EN, RULES, planned(CLEAN))
    assert flag.startswith("Ogre: ")
    assert "Sommeil" in flag


def test_a_file_as_people_keep_it_reads_as_a_clean_one():
    clean = table(
        ["Nom", "PV", "PA", "Annonces", "Vies"],
        ["Orc", 3, 2, "2; peur", 2],
        ["Élémentaire", 6, 0, "2 feu", ""],
    )
    messy = (
        "Bestiaire du GN\t\t\n\n\tPoints\t\t\t\t\n"
        "CRÉATURE\tPoints de vie (PV)\tarmure\tNb de vie(s)\tAttaque 1\tattaque n°2\tCostume\n"
        "Peaux-vertes\n Orc \t3.0\t2 PA\t2 vies\t2,0\tPEUR\tvert\n\n"
        "Élémentaire\t6 PV\t-\tIllimité\t2 de feu\tn/a\trouge\nTotal\t9\n"
    ).encode("utf-16")
    assert imported(messy) == imported(clean)
    assert "Costume" in notes(messy)
    assert "5, 9" in notes(messy)


def test_workbooks_are_read_from_the_sheet_that_has_creatures():
    book = openpyxl.Workbook()
    for row in (["Nom", "PV"], ["Ysolde", 6]):
        book.active.append(row)
    sheet = book.create_sheet("Monstres")
    for row in (["Nom", "PV", "Annonce"], ["Orc", 3.0, 2], [None, None, "peur"]):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    book.save(file := io.BytesIO())
    assert {name: shouted(each) for name, each in imported(file.getvalue()).items()} == {"Orc": ["2", "peur"]}
    ods = workbooks.ods(workbooks.row("Nom", "PV", "Annonces"), workbooks.row("Orc", "3", "2 critique"))
    assert shouted(imported(ods)["Orc"]) == ["2 critique"]


@pytest.mark.parametrize(
    ("cell", "calls"),
    [
        ("Mental, charme, 3 minutes", ["charme, 3 minutes"]),
        ("- 2 critique\n- peur\n", ["2 critique", "peur"]),
        ("1. 2 critique\n2) peur", ["2 critique", "peur"]),
        ("2 critique, 3 magique", ["2 critique", "3 magique"]),
        ("2 critique / peur ou charme", ["2 critique", "peur", "charme"]),
        ("« 2 critique », « Mental, peur, 30 s »", ["2 critique", "peur, 30 secondes"]),
        ("peur (30 secondes)", ["peur, 30 secondes"]),
        ("peur (30 s) (1/combat; de dos)", ["peur, 30 secondes [1/combat; de dos]"]),
        ("peur (de dos), 30 s", ["peur, 30 secondes [de dos]"]),
        ("critique (2)", ["critique [2]"]),
        ("2 critique (x1), peur (x2)", ["2 critique [x1]", "peur [x2]"]),
        ("2 critique x3; peur 1/combat", ["2 critique [x3]", "peur [1/combat]"]),
        ("peur : de dos ou de nuit", ["peur [de dos ou de nuit]"]),
        ("Mental - peur - 30 secondes", ["peur, 30 secondes"]),
        ("Trait noir : 3 magique", ["3 magique [Trait noir]"]),
        ("2 critique x2, peur x1", ["2 critique [x2]", "peur [x1]"]),
        ("aucune", []),
    ],
)
def test_the_calls_of_a_cell(cell, calls):
    assert shouted(one("Annonces", cell)) == calls


def test_a_note_goes_with_the_call_of_its_number_or_the_one_before_it():
    header = ["Note 2", "Nom", "PV", "Annonce 1", "Quand", "Annonce 2", "Butin", "Notes"]
    content = table(header, ["b", "Orc", 3, "2", "a", "peur", "", "c"])
    assert shouted(imported(content)["Orc"]) == ["2 [a]", "peur [b]"]
    assert "Notes" in notes(content)


def test_what_could_be_meant_otherwise_is_pointed_out():
    header = ["Nom", "PV", "Annonces", "Immunités", "PV temporaires"]
    told = notes(table(header, ["A", 3, "2 feu, peur", "", 2], ["B", 3, "Mental, peur", "mental", ""]))
    assert "despite the comma: rows 2." in told
    assert "not its effects: rows 3." in told
    assert "gained in play: PV temporaires" in told


def test_each_rulebook_has_its_own_words():
    rules = builtin("chronicles")
    assert one("Protections", "2 Dodge, resist magic x3 and Half damage", rules).sheet.traits == (
        *["dodge"] * 2,
        *["resist magic"] * 3,
        "half damage",
    )
    assert one("Armour", "4", rules).sheet.most("armor") == 4
    assert one("Énergie", "4").sheet.most("pe") == 4
    assert one("Vie", "4").lives == 4
    assert imported(table(["Nom", "Vie"], ["Orc", 4]))["Orc"].sheet.most("pv") == 4
    mail = one("Armure", "3 (mailles)").sheet
    assert (mail.most("pa"), mail.armour.material) == (3, "metal")
    assert one("Immune to", "FEU eau et brise-armure").sheet.immunities == ("feu", "eau", "brise armure")
    assert one("Faiblesses", "feu x3 +1").sheet.weaknesses == (Weakness(qualifier="feu", factor=3, extra=1),)


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("PA", "2,5", "whole number"),
        ("PA", "1,000", "whole number"),
        ("PA", "#REF!", "formula"),
        ("Vies", "0", "from 1 to 99"),
        ("Annonces", "2 critiqe", "critique"),
        ("Annonces", "2 feu ou eau", "number go with each word"),
        ("Annonces", "1, 2 critique, peur, 30 s", "Between two calls"),
        ("Annonces", ";".join(map(str, range(1, 14))), "12 calls at most"),
        ("Annonces", f"2 ({'a' * 81})", "80 characters"),
        ("Annonces", "peur : de dos, charme : de nuit", "note or another call"),
        ("Immunités", "poisson", "poison"),
        ("Vulnérabilités", "peur", "not a kind of damage"),
        ("Vulnérabilités", "feu x1,5", "5"),
        ("Vulnérabilités", "feu x11", "10"),
        ("Briefing", "a" * 2001, "2000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_cell_names_its_row_and_stops_the_import(header, cell, cause):
    plan = planned(table(["Nom", "PV", header], ["Sound", 3, ""], [], ["Orc", 3, cell]))
    [message] = [fault.message(EN) for fault in plan.faults]
    assert message.startswith("Row 4")
    assert cause in message
    assert plan.drafts == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",3,2", "name is missing"),
        ("Troll,,2", "needs its PV"),
        ("Troll,0,2", "minimum is 1"),
        ("ORC,4,2", "also on row 2"),
        ("Troll,3,Mental, peur", "more cells"),
        ("Troll;3;2", "separator"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    [fault] = planned(f"Nom,PV,Annonces\nOrc,3,2\n{row}\n".encode()).faults
    assert fault.message(EN).startswith("Row 3")
    assert cause in fault.message(EN)


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"", "reading.empty"),
        (b"a,b\n1,2", "roster.no_header"),
        (b"Nom,PV,PV\nOrc,1,2", "roster.two_columns"),
        (b"Nom,PV\n" + b"Orc,1\n" * (MAX_ROWS + 1), "lists.too_many_rows"),
        (b"x" * 10_000_001, "reading.too_big"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused(content, key):
    with pytest.raises(Refusal) as refused:
        read_creatures(content, RULES)
    assert refused.value.key == key


def test_an_import_erases_only_what_it_is_told_to():
    journal = Journal(MemoryStore())
    before = imported(CLEAN, journal)
    assert planned(CLEAN, journal).drafts == []
    header = ["Nom", "PV", "PA", "Immunités", "Annonces", "Butin", "Vies"]
    update = table(header, ["Squelette", 4, "", "aucune", "2 critique; peur", "-", ""])
    [(old, new)] = planned(update, journal).changed
    assert preview.change_lines(EN, RULES, old, new)[0] == "PV: 4 (was: 3)"
    after = imported(update, journal)
    sheet = old.sheet.with_figures({"pv": 4, "pv_max": 4}).but(immunities=())
    assert after == before | {"Squelette": old.but(sheet=sheet, calls=new.calls)}
    assert shouted(new) == ["2 critique [une fois par vie]", "peur"]


def test_imports_are_taken_back_last_first_and_spare_later_edits():
    journal = Journal(MemoryStore())
    bestiary, first = Bestiary(journal), imported(CLEAN, journal)
    imported(table(["Nom", "PV"], ["Ogre", 11], ["Rat", 1]), journal)
    journal.append(*last_import(journal).drafts)
    assert {each.name: each for each in bestiary.creatures().values()} == first
    journal.append(bestiary.save(first["Ogre"].but(loot="Massue"))[1])
    assert last_import(journal).kept == ["Ogre"]
    journal.append(*last_import(journal).drafts)
    assert [(each.name, each.loot) for each in bestiary.creatures().values()] == [("Ogre", "Massue")]
    assert last_import(journal) is None


@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)
@pytest.mark.parametrize(("t", "extension"), [(FR, "csv"), (EN, "xlsx")])
def test_the_model_and_an_export_read_back_in_any_rulebook(rules, t, extension):
    model = write_model(rules, t, extension)
    assert read_creatures(model, rules).notes == []
    assert list(imported(model, rules=rules)) == [t("roster.example.name")]
    figures = {key: 2 for key in rules.gauges if key not in rules.temporary_pools}
    traits = tuple(key for key in rules.protections for _ in range(2))
    weaknesses = tuple(Weakness(qualifier=key, factor=3, extra=1) for key in rules.calls)
    gear = {"items": [Item(name="Hache (usée)", ps=2, ps_max=2, metal=True)]} if rules.equipment else {}
    gear |= {"armour": Armour(material="metal", ps=3, ps_max=3)} if rules.armour_pool else {}
    immunities = tuple(dict.fromkeys(("normal", *rules.calls, *rules.effects)))
    sheet = new_sheet(
        rules, "?", figures, monster=True, traits=traits, weaknesses=weaknesses, immunities=immunities, **gear
    )
    calls = [Call(), *(alone(key, rules) for key in (*rules.calls, *rules.called_effects))]
    creatures = [
        Creature(sheet=sheet.but(name=f"N{n}"), calls=(Shout(call=call, note="30 s; (x)"),), lives=n + 1)
        for n, call in enumerate(calls)
    ]
    read = imported(write_creatures(creatures, rules, t, extension), rules=rules)
    assert read == {each.name: each for each in creatures}


TEXTS = st.lists(
    st.sampled_from([*"=+-@#'\";,\n\t\u00a0é1 ", "_x0041_", "Total", "#N/A", "aucun"]), max_size=6
)


@settings(max_examples=60)
@given(TEXTS.map("".join), st.sampled_from(["csv", "xlsx"]))
def test_importing_an_export_changes_nothing_whatever_was_typed(text, extension):
    journal = Journal(MemoryStore())
    sheet = new_sheet(RULES, text.strip() or "?", {"pv": 1}, monster=True)
    creature = Creature(sheet=sheet, briefing=text, loot=text, calls=(Shout(call=Call(), note=text),))
    journal.append(Bestiary(journal).save(creature)[1])
    plan = planned(write_creatures([creature], RULES, FR, extension), journal)
    assert (plan.faults, plan.drafts, plan.unchanged) == ([], [], [creature])


def test_an_export_holds_no_formula():
    sheet = new_sheet(RULES, "=1+1", {"pv": 1}, monster=True)
    creature = Creature(sheet=sheet, briefing="- Crie.\n\n- Fuit.", loot="@SUM(A1)")
    text = write_creatures([creature], RULES, FR, "csv")
    assert b"'=1+1;" in text
    assert b"\"'- Crie.\n\n- Fuit.\";'@SUM" in text
    book = write_creatures([creature], RULES, FR, "xlsx")
    cell = openpyxl.load_workbook(io.BytesIO(book)).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert imported(text) == imported(book) == {"=1+1": creature}


def test_a_total_is_skipped_whichever_column_says_so():
    assert list(imported(b"Briefing,Name,PV\nShout,Orc,3\nTotal,,3\n")) == ["Orc"]
