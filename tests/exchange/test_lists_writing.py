import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import entries, write_list, write_template
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.journal import Journal, MemoryStore
from larpref.larp.gear import Gear, Person
from larpref.locale import Translator
from larpref.rulebook import builtin

HOSTILE = [*"=+-@\t'\"#;,\r\n\0\x1b \u00a0\ufeff\u0301e", "007", "1/2", "_x0041_", "#N/A", "Total", "VRAI"]
names = (
    st.lists(st.sampled_from(HOSTILE), min_size=1, max_size=5).map("".join) | st.text(max_size=8)
).filter(str.strip)
points = st.none() | st.integers(0, 20)
figures = st.dictionaries(st.sampled_from(builtin().asked_figures), st.integers(0, 20))
gear = st.integers(0, 4).flatmap(
    lambda limbs: st.builds(
        Gear,
        name=names,
        kind=st.sampled_from(list(builtin().checkin.kinds)),
        measures=st.just({}),
        answers=st.just({}),
        size=st.sampled_from([None, "110,5 cm", "44 po", "1,125 m", "3 pi²", "2 cm"]),
        material=st.sampled_from([None, "metal", "leather", "padded", "wood", "other"]),
        torso=st.booleans(),
        limbs=st.just(limbs),
        full_limbs=st.integers(0, limbs),
        ps=points,
        enchantment=st.sampled_from([None, "passif", "actif"]),
        foam_safe=st.none() | st.booleans(),
    )
)
persons = st.builds(Person, name=names, figures=figures, gear=st.lists(gear, max_size=3))
FORMULA = Person(name="=1+1", gear=(Gear(name="007", kind="arme", size="110,5 cm", ps=6),))


def written(people, extension, language="fr"):
    return write_list([(each, "done") for each in people], builtin(), Translator(language), extension)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@settings(max_examples=60)
@given(people=st.lists(persons, max_size=4), language=st.sampled_from(["fr", "en"]))
@example(people=[Person(name=f"{each}a{each}") for each in HOSTILE], language="fr")
@example(people=[Person(name=n) for n in ("Ana", "ANA", "Total", "#N/A", "'=a", "'a", "-")], language="fr")
@pytest.mark.slow
def test_a_list_reads_back_the_same(extension, people, language):
    listed = read_list(written(people, extension, language))
    assert (listed.people, listed.faults, listed.notes) == (people, [], [])


def test_csv_suits_french_excel():
    content = written([FORMULA], "csv")
    assert content.startswith(b"\xef\xbb\xbfpersonnage;")
    [row] = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    shown = [row[key] for key in ("personnage", "objet", "taille", "classe", "PS de base", "statut accueil")]
    assert shown == ["'=1+1", "'007", "110,5 cm", "grande", "3", "En règle"]
    assert "5" in row["constats"]


def test_xlsx_names_are_text_and_points_are_numbers():
    cells = load_workbook(io.BytesIO(written([FORMULA], "xlsx"))).active[2]
    found = [(cell.value, cell.data_type) for cell in cells]
    assert {("=1+1", "s"), ("007", "s"), (6, "n")} <= set(found)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_template_reads(extension, language):
    listed = read_list(write_template(Translator(language), extension))
    assert (len(listed.people[0].gear), listed.faults, listed.notes) == (4, [], [])


def test_namesakes_stay_two_people():
    journal = Journal(MemoryStore())
    registry = Registry(journal)
    bow = Gear(name="Arc", kind="arc")
    people = [Person(name="Ana", pv=4), Person(name="Ana", pv=6, gear=(bow,))]
    for _ in range(2):
        listed = read_list(written(people, "csv")).people
        journal.append(*plan_import(registry, listed).drafts)
        assert [person for person, _ in entries(registry)] == people
        assert plan_import(registry, listed).drafts == []
        people[1] = Person(name="Ana", pv=7, gear=(bow.but(ps=2), bow, bow))
