import json

import pytest

from larpref.exchange.codes import read_code
from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from tests.default_game import new_sheet


def test_phases_follow_one_another_count_once_and_are_undone(larpref, tmp_path):
    journal = Journal(FolderStore(tmp_path / "data"))
    journal.append(Characters(journal).create(new_sheet("Ana"))[1])
    first = json.loads(larpref("phase", "--json", "--by", "Maud").out)
    assert (first["number"], first["sheets"]) == (1, 1)
    assert read_code(first["code"], journal.now()).recorded.data["by"] == "Maud"
    assert json.loads(larpref("phase", 1, "--json").out) == first | {"sheets": 0, "code": None}
    assert larpref("phase").out == "Phase 2: given to 1 sheet.\n"
    assert json.loads(larpref("phase", "--undo", "--json").out)["number"] == 2
    assert json.loads(larpref("phase", "--json").out)["number"] == 2


def test_announcements_are_written_listed_and_withdrawn(larpref):
    assert larpref("announcements").out == "No announcement yet\n"
    said = json.loads(larpref("announce", "Lunch\x1b[2J", "--by", "Maud", "--json").out)
    assert larpref("announcements").out.endswith(f"Maud · {said['id']}\n  Lunch [2J\n")
    assert larpref("announce", "--withdraw", said["id"]).status == 0
    assert json.loads(larpref("announcements", "--json").out) == []
    assert [
        row["withdrawn"] for row in json.loads(larpref("announcements", "--json", "--withdrawn").out)
    ] == [True]


@pytest.mark.parametrize(
    "words",
    [
        ("phase", 0),
        ("phase", 10**9),
        ("phase", "--undo"),
        ("phase", "--by", "x" * 500),
        ("announce",),
        ("announce", " "),
        ("announce", "x" * 161),
        ("announce", "--withdraw", "nothing"),
    ],
)
def test_bad_input_writes_nothing(larpref, tmp_path, words):
    assert larpref(*words).status == 2
    assert not list(tmp_path.glob("data/*"))
