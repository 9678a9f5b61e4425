import json
from pathlib import Path

import pytest

LIST = Path(__file__).parents[1] / "fixtures" / "bestiary.csv"


def test_a_bestiary_goes_in_and_out(larpref, tmp_path):
    trial = larpref("bestiary", "import", LIST, "--dry-run")
    assert "+ Squelette\n  3 PV · 1 PA" in trial.out
    assert not list((tmp_path / "data").glob("*"))
    done = larpref("bestiary", "import", LIST)
    assert (done.out, "Sommeil" in done.err) == ("New: 4. Changed: 0. Unchanged: 0.\n", True)
    wolf, *_ = listed = json.loads(larpref("bestiary", "list", "--json").out)
    assert [each["name"] for each in listed] == ["Loup géant", "Nécromancien", "Ogre", "Squelette"]
    assert (wolf["points"]["pv"], wolf["calls"], wolf["lives"]) == (5, [{"call": "2", "note": ""}], None)
    assert "Loot: Fourrure" in larpref("bestiary", "list").out
    assert larpref("bestiary", "export", "out.xlsx").status == 0
    again = json.loads(larpref("bestiary", "import", "out.xlsx", "--json").out)
    assert again == {"added": 0, "changed": 0, "unchanged": 4}
    assert larpref("bestiary", "cards", "cards.html", "--copies", 2).status == 0
    assert Path("cards.html").read_text("utf-8").count("<svg") == 8


def test_the_model_follows_the_game_s_rulebook(larpref):
    larpref("game", "new", "Anvil", "--rulebook", "empire")
    larpref("bestiary", "export", "model.csv", "--model")
    assert Path("model.csv").read_text("utf-8-sig").startswith("Name;Hits;Protections;")
    larpref("game", "close")
    assert larpref("bestiary", "import", "model.csv").status == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("import bad.csv", "Row 3"),
        ("import missing.csv", "missing.csv"),
        ("export out.pdf", ".xlsx"),
        ("export out.csv", "empty"),
        ("cards out.pdf", ".html"),
        ("cards out.html", "empty"),
        ("cards out.html --copies 0", "1 to 30"),
    ],
)
def test_bad_input_gives_one_line_and_writes_nothing(larpref, tmp_path, words, cause):
    Path("bad.csv").write_text("Name,PV\nOrc,3\nTroll,many\n")
    result = larpref("bestiary", *words.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["bad.csv"]
