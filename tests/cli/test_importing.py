import json
from pathlib import Path

ODD = "Qui;Vie restante;Remarque\nYsolde;4;asthme\n"
MAPPING = "--column", "Qui=person", "--column", "Vie restante=figure:pv", "--column", "Remarque=private"


def listed(text):
    Path("list.csv").write_text(text, encoding="utf-8")
    return "list.csv"


def exported(larpref, *flags):
    larpref("export", "out.csv", *flags)
    return Path("out.csv").read_text(encoding="utf-8-sig")


def test_a_mapping_is_asked_for_then_remembered(larpref, tmp_path):
    refused = larpref("import", listed(ODD))
    assert (refused.status, "--column" in refused.err) == (2, True)
    done = larpref("import", "list.csv", "--json", *MAPPING)
    assert json.loads(done.out) == {"added": 1, "changed": 0, "unchanged": 0}
    again = larpref("import", listed(ODD.replace("4", "6")), "--json")
    assert (json.loads(again.out)["changed"], "Qui=person" in again.err) == (1, True)
    assert "Ysolde" in larpref("audit", "list.csv", "--data", tmp_path / "data").out
    assert ("asthme" in exported(larpref), "asthme" in exported(larpref, "--private")) == (False, True)


def test_audit_takes_a_mapping_from_a_file(larpref):
    Path("map.json").write_text('{"Qui": "person"}')
    assert "Ysolde" in larpref("audit", listed(ODD), "--columns", "map.json").out
    Path("map.json").write_text('["Qui"]')
    for flags, cause in (
        (("--columns", "map.json"), "JSON object"),
        (("--column", "Qui"), "HEADER=target"),
        (("--column", "Qui=wizard"), "wizard"),
        (("--column", "Absent=person"), "Absent"),
    ):
        result = larpref("audit", "list.csv", *flags)
        assert (result.status, cause in result.err) == (2, True)


def test_a_dry_run_shows_the_result_and_writes_nothing(larpref, tmp_path):
    assert larpref("import", listed("character;PV\nYsolde;4\nGauvain;5\nBob;3"), "--dry-run").status == 0
    assert not (tmp_path / "data").exists()
    larpref("import", "list.csv")
    before = exported(larpref)
    out = larpref("import", listed("character;PV\nYsolde;6\nGauvin;5"), "--dry-run").out
    assert all(
        text in out for text in ("PV: 4 becomes 6", "Gauvain becomes Gauvin", "Absent from the file: 2")
    )
    shown = json.loads(larpref("import", "list.csv", "--dry-run", "--json", "--renamed", "link").out)
    assert (shown["added"], shown["changed"], exported(larpref)) == (0, 2, before)


def test_what_nobody_could_be_asked_is_told_and_has_a_flag(larpref):
    larpref("import", listed("character;PV\nGauvain;5\nBob;3"))
    assert "[--absent mark|remove] · Bob" in larpref("import", listed("character;PV\nGauvain;5")).err
    larpref("import", listed("character;PV\nGauvin;5"), "--renamed", "link", "--absent", "remove")
    assert [line.split(";")[0] for line in exported(larpref).splitlines()[1:]] == ["Gauvin"]
    assert "--removed return" in larpref("import", listed("character;PV\nBob;3")).err
    assert "Bob" not in exported(larpref)
