import json
from pathlib import Path

import pytest

from larpref.game.rules import change_rules
from larpref.journal import FolderStore, Journal
from larpref.rulebook import builtin

SAMPLE = Path(__file__).parents[1] / "fixtures" / "equipment.csv"
BAD = "personnage;objet;type;taille\nAna;Dague;arme;20 cm\nBob;Épée;arme;grande\nAna;Écu;bouclier;1 m\n"


def audit(larpref, *words):
    result = larpref("audit", *words, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_audit_of_the_sample(larpref, tmp_path):
    result = audit(larpref, SAMPLE)
    assert [(i["name"], i["class"], i["base_ps"], i["pa"], i["findings"]) for i in result["items"]] == [
        ("Dague", "courte", 1, None, []),
        ("Épée longue", "moyenne", 2, None, []),
        ("Rondache", "moyen", 2, None, []),
        ("Cotte de mailles", "armure", 1, 4, []),
        ("Espadon", "grande", 3, None, ["ps-above-max"]),
        ("Harnois", "armure", 1, 6, ["ps-above-base"]),
        ("Amulette", None, None, None, []),
        ("Pique", None, None, None, ["hast-too-short"]),
        ("Targe", "petit", 1, None, []),
        ("Gambison", "armure", 1, 1, []),
    ]
    assert result["characters"] == [
        {"name": "Cœur d’Or", "findings": []},
        {"name": "Éloïse la Rousse", "findings": ["too-many-enchantments", "above-cap"]},
        {"name": "Frère Anselme", "findings": []},
    ]
    assert larpref("audit", SAMPLE).out.endswith("Findings: 5\n")
    assert list(tmp_path.iterdir()) == []


def test_a_bad_row_is_a_finding_for_audit_and_stops_import(larpref, tmp_path):
    (tmp_path / "bad.csv").write_text(BAD, "utf-8")
    items = audit(larpref, "bad.csv")["items"]
    assert [(i["character"], i["class"], i["findings"], i.get("row")) for i in items] == [
        ("Ana", "courte", [], None),
        ("Bob", None, ["unreadable"], 3),
        ("Ana", "grand", [], None),
    ]
    result = larpref("import", "bad.csv")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert f"Row 3: {items[1]['cause']}" in result.err
    assert not (tmp_path / "data").exists()


def test_audit_uses_stored_rules_only_when_given_the_folder(larpref, tmp_path):
    Journal(FolderStore(tmp_path / "data")).append(change_rules(builtin().varied({"max_ps": 6})))
    before = files(tmp_path)
    assert audit(larpref, SAMPLE)["items"][4]["findings"] == ["ps-above-max"]
    assert audit(larpref, SAMPLE, "--data", "data")["items"][4]["findings"] == ["ps-above-base"]
    assert files(tmp_path) == before


@pytest.mark.parametrize("name", ["out.csv", "out.XLSX", "out.json"])
def test_an_export_reads_back_and_importing_twice_changes_nothing(larpref, tmp_path, name):
    assert larpref("import", SAMPLE).out == "Added: 3. Changed: 0. Unchanged: 0.\n"
    assert larpref("export", name).status == 0
    assert audit(larpref, name) == audit(larpref, SAMPLE)
    (tmp_path / name).rename(tmp_path / "unnamed")
    assert larpref("import", "unnamed", "--data", "other").status == 0
    before = files(tmp_path)
    for folder in ("data", "other"):
        assert larpref("import", "unnamed", "--data", folder).status == 0
    assert files(tmp_path) == before
    larpref("export", "again.csv", "--data", "other")
    assert audit(larpref, "again.csv") == audit(larpref, SAMPLE)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("export", "out.pdf"), ".json, .csv or .xlsx"),
        (("export", "nowhere/out.csv"), "Cannot write"),
        (("audit", "missing.csv"), "Cannot read"),
        (("import", "foreign.json"), "larpref"),
        (("import", "big.csv"), "over 10 MB"),
    ],
)
def test_bad_input_writes_nothing(larpref, tmp_path, words, cause):
    (tmp_path / "foreign.json").write_text('{"a": 1}')
    (tmp_path / "big.csv").write_bytes(b"a" * 10_000_001)
    result = larpref(*words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err.removeprefix("larpref: ")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["big.csv", "foreign.json"]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.json"])
def test_a_mistyped_data_folder_never_empties_an_export(larpref, tmp_path, name):
    empty = larpref("export", name, "--data", "dtaa")
    assert (empty.status, "dtaa does not exist" in empty.err) == (0, True)
    larpref("import", SAMPLE)
    assert larpref("export", name).err == ""
    before = files(tmp_path)
    refused = larpref("export", name, "--data", "dtaa")
    assert (refused.status, "dtaa does not exist" in refused.err) == (2, True)
    assert files(tmp_path) == before


def test_a_failed_export_keeps_the_previous_file(larpref, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    larpref("import", SAMPLE)
    stored = files(tmp_path)
    (tmp_path / "out.csv").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in larpref("export", "out.csv").err
    assert files(tmp_path) == stored | {tmp_path / "out.csv": b"old"}


def test_audit_under_a_named_rulebook(larpref, tmp_path):
    rows = "character,item,type,length,stab-safe,material\nAna,Pike,pike,100 in,yes,\nAna,Knife,knife,7,,\n"
    (tmp_path / "list.csv").write_text(rows + "Ana,Hauberk,armour,,,mail\n")
    pike, knife, hauberk = audit(larpref, "list.csv", "--rulebook", "empire")["items"]
    assert (pike["class"], pike["note"]) == ("pike", "Needs Weapon Master. Thrusting only.")
    assert (knife["class"], knife["findings"], hauberk["hits"]) == (None, ["refused"], 4)
    assert "Length 7 in (expected" in larpref("audit", "list.csv", "--rulebook", "empire").out
    assert larpref("audit", "list.csv", "--rulebook", "nowhere").status == 2
