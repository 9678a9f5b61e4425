import json

import pytest

from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.journal import Draft, FolderStore, Journal
from larpref.larp.actions import Blow, Edit
from larpref.larp.creation import new_sheet
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin

THEN = 1_700_000_000_000


@pytest.fixture
def journal(tmp_path):
    """Éloïse takes a blow at 10 s, and another at 60 s. Two orcs come at 30 s, and a third is put away."""
    now = THEN
    journal = Journal(FolderStore(tmp_path / "data"), wall=lambda: now)
    characters = Characters(journal)
    for id, name in (("e", "Éloïse"), ("gone", "Orc")):
        journal.append(characters.create(new_sheet(builtin(), name, {"pv": 5}), id)[1])
    now += 10_000
    journal.append(characters.act("e", Blow(call=parse_call("paralysie 10 s", builtin()))))
    now += 20_000
    journal.append(*(characters.create(new_sheet(builtin(), "Orc", {"pv": 2}), id)[1] for id in ("o1", "o2")))
    journal.append(characters.archive("gone"))
    now += 30_000
    journal.append(characters.act("e", Blow(call=parse_call("2", builtin()))))
    journal.append(characters.act("e", Edit(name="Éloïse II")))
    return journal


def test_sheets_are_given_as_they_were_at_an_instant(larpref, journal):
    now = json.loads(larpref("sheets", "--json").out)
    assert [(row["id"], row["name"], row["pv"]) for row in now] == [
        ("e", "Éloïse II", 3),
        ("o1", "Orc", 2),
        ("o2", "Orc", 2),
    ]
    then = json.loads(larpref("sheets", "--json", "--at", THEN + 14_000).out)
    assert [(row["id"], row["name"], row["pv"]) for row in then] == [("e", "Éloïse", 5), ("gone", "Orc", 5)]
    assert then[0]["effects"] == {"paralysie": 6}
    assert "Éloïse II\n  PV 3" in larpref("sheets").out


def test_play_records_a_call_and_prints_it_as_resolve_does(larpref, journal, tmp_path):
    played = larpref("play", "eloise ii", "2 magique", "--json")
    (tmp_path / "s.json").write_text(
        json.dumps({"character": {"pv": 3, "pv_max": 5}, "steps": ["2 magique"]})
    )
    assert (played.out, played.err) == (larpref("resolve", "s.json", "--json").out, "")
    assert "PV 1" in larpref("play", "o2", "").out
    assert [row["pv"] for row in json.loads(larpref("sheets", "--json").out)] == [1, 2, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("play", "Bran", "2"), "Bran"),
        (("play", "orc", "2"), "o1, o2"),
        (("play", "gone", "2"), "gone"),
        (("play", "e", "2 zorglub"), "zorglub"),
        (("play", "e", "2", "--on", "lune"), "lune"),
        (("play", "e", "2", "--with", "brio"), "brio"),
        (("sheets", "--at", "-5"), "-5"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(larpref, journal, tmp_path, words, cause):
    before = sorted((tmp_path / "data").iterdir())
    result = larpref(*words)
    assert (result.status, result.out, cause in result.err) == (2, "", True)
    assert sorted((tmp_path / "data").iterdir()) == before


def test_no_folder_is_made_for_nothing(larpref, tmp_path):
    assert (larpref("sheets", "--json").out, larpref("play", "Ana", "2").status) == ("[]\n", 2)
    assert list(tmp_path.iterdir()) == []


def test_each_sheet_is_played_under_its_own_rulebook(larpref, journal):
    rules = builtin("chronicles")
    journal.append(*use_rulebook(journal, rules))
    journal.append(Characters(journal).create(new_sheet(rules, "Kit", {"body": 9, "armor": 1}))[1])
    assert json.loads(larpref("play", "Kit", "3 normal", "--with", "parried", "--json").out)["body"] == 9
    assert json.loads(larpref("play", "Kit", "3 normal", "--json").out)["body"] == 7
    assert json.loads(larpref("play", "o1", "1", "--json").out)["pv"] == 1


def test_newer_data_says_so_on_every_command(larpref, journal, tmp_path):
    journal.append(Draft("sheet/o1", "teleport", {}))
    assert [row.get("update_needed") for row in json.loads(larpref("sheets", "--json").out)] == [
        None,
        True,
        None,
    ]
    larpref("export", "all.json")
    for words in (["sheets"], ["play", "o1", "1"], ["import", "all.json", "--data", "other"]):
        assert "Update needed" in larpref(*words).err
    assert "teleport" in (tmp_path / "all.json").read_text()
