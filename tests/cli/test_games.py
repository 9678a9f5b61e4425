import json
from pathlib import Path

import pytest

from larpref.cli.stored import copy_of
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.registry import Registry
from larpref.hub.grants import access_folder
from larpref.hub.site import open_site
from larpref.journal import FolderStore, Journal
from tests.default_game import new_sheet

LIST = "Personnage;PV;Objet;Type;Taille\nYsolde;5;Épée;arme;95 cm\n"


def files(folder="data"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def people(folder="data"):
    return [record.person.name for record in Registry(copy_of(Path(folder))).records()]


@pytest.fixture
def run(larpref):
    Path("list.csv").write_text(LIST, "utf-8")

    def run(*words):
        done = larpref(*words)
        assert done.status == 0, done.err
        return json.loads(done.out) if "--json" in words else done.out

    return run


@pytest.fixture
def listed(run):
    return lambda *words: [
        (row["name"], row["current"], row["closed"]) for row in run("game", "list", "--json", *words)
    ]


def test_old_data_is_the_first_game_and_every_command_follows_the_current_one(run, listed, larpref):
    journal = Journal(FolderStore("data"))
    journal.append(Characters(journal).create(new_sheet("Gaël", pv=5))[1])
    before = files()
    assert listed() == [("Unnamed game", True, False)]
    assert files() == before

    run("game", "new", "Hiver", "--starts", "14/05/2027", "--ends", "2027-05-16")
    run("import", "list.csv")
    assert run("sheets", "--json") == []
    assert larpref("play", "Gaël", "2").status == 2
    assert run("game", "list", "--json")[1].items() >= {"starts": "2027-05-14", "ends": "2027-05-16"}.items()
    assert before.items() <= files().items()
    assert Journal(FolderStore("data")).all_events() == journal.all_events()

    run("game", "use", "jeu sans nom")
    assert run("play", "Gaël", "2", "--json")["pv"] == 3
    assert people() == []
    run("game", "edit", "--name", "Été")
    assert listed() == [("Été", True, False), ("Hiver", False, False)]


def test_a_closed_game_records_nothing_until_it_is_reopened(run, listed, larpref):
    run("game", "new", "Hiver")
    run("game", "close", "--summary", "bilan.html")
    assert listed() == [("Hiver", True, True)]
    assert "Hiver" in Path("bilan.html").read_text("utf-8")
    refused = larpref("import", "list.csv")
    assert (refused.status, "closed" in refused.err, people()) == (2, True, [])
    run("game", "reopen")
    run("import", "list.csv")
    assert people() == ["Ysolde"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("new", " hiver"), "already"),
        (("new", " "), "name"),
        (("new", "x" * 81), "80"),
        (("new", "A", "--starts", "31/02/2027"), "not a date"),
        (("new", "A", "--starts", "2027-05-14", "--ends", "2027-05-13"), "before"),
        (("new", "A", "--rulebook", "nothing"), "nothing"),
        (("new", "A", "--private-notes"), "--carry"),
        (("use", "Été"), "Hiver"),
        (("delete", "Hiver"), "--yes"),
        (("delete", "Hiver", "--yes", "--backup", "no/where.json"), "where.json"),
        (("close", "--summary", "no/where.html"), "where.html"),
    ],
)
def test_bad_input_writes_nothing(run, larpref, words, cause):
    run("game", "new", "Hiver")
    before = files()
    refused = larpref("game", *words)
    assert (refused.status, cause in refused.err, files()) == (2, True, before)


def test_another_games_file_merges_only_on_purpose(run, listed, larpref):
    run("--data", "b", "game", "new", "Été")
    run("--data", "b", "import", "list.csv")
    run("--data", "b", "game", "close")
    run("--data", "b", "export", "b.json")
    run("game", "new", "Hiver")
    before = files()
    refused = larpref("import", "b.json")
    assert (refused.status, files()) == (2, before)
    assert all(name in refused.err for name in ("Été", "Hiver"))

    for _ in range(2):
        run("import", "b.json", "--as-game")
        assert (listed(), people()) == ([("Hiver", False, False), ("Été", True, True)], ["Ysolde"])
        run("game", "use", "Hiver")
    run("game", "delete", "Été", "--yes")
    run("import", "b.json", "--merge-anyway")
    run("import", "b.json")
    assert (listed(), people()) == ([("Hiver", True, False)], ["Ysolde"])
    run("export", "a.json")
    assert larpref("--data", "b", "import", "a.json").status == 2
    run("--data", "b", "import", "a.json", "--merge-anyway")
    assert listed("--data", "b") == listed()


def test_one_name_given_twice_makes_two_games(run, larpref):
    for folder in "ab":
        run("--data", folder, "game", "new", "Hiver")
    run("--data", "a", "export", "a.json")
    assert "started apart" in larpref("--data", "b", "import", "a.json").err


def test_an_unnamed_game_merges_freely_and_takes_the_name_but_never_closes_another(run, listed):
    run("--data", "b", "import", "list.csv")
    run("--data", "b", "game", "close")
    run("--data", "b", "export", "b.json")
    run("game", "new", "Hiver")
    run("export", "a.json")
    run("import", "b.json")
    run("--data", "b", "import", "a.json")
    assert listed() == listed("--data", "b") == [("Hiver", True, False)]
    assert people() == ["Ysolde"]


def test_a_file_is_not_poured_into_the_unnamed_game_when_its_own_is_here(run, larpref):
    run("import", "list.csv")
    run("game", "new", "Hiver")
    run("export", "a.json")
    run("game", "use", "first")
    assert larpref("import", "a.json").status == 2


def test_deleting_leaves_no_trace_but_the_backup(run, listed):
    run("game", "new", "Hiver")
    run("import", "list.csv")
    run("game", "new", "Printemps")
    run("game", "delete", "Hiver", "--yes", "--backup", "hiver.json")
    assert listed() == [("Printemps", True, False)]
    run("game", "delete", "Printemps", "--yes")
    assert listed() == [("Unnamed game", True, False)]
    assert not any(word in b"".join(files().values()) for word in (b"Ysolde", b"Hiver", b"Printemps"))
    run("import", "hiver.json")
    assert (listed(), people()) == ([("Hiver", True, False)], ["Ysolde"])


def test_games_outlive_the_preferences(run, listed):
    for name in "ABC":
        run("game", "new", name)
    for path in Path("data").glob("local-*"):
        path.write_bytes(b"garbled")
    assert listed() == [("A", True, False), ("B", False, False), ("C", False, False)]
    run("game", "use", "C")
    assert [row[0] for row in listed() if row[1]] == ["C"]


def served(run, folder):
    """A game that was never named, to which a hub has invited someone."""
    Path("own.csv").write_text(LIST.replace("Ysolde", folder), "utf-8")
    run("import", "own.csv", "--data", folder)
    run("invite", "--role", "desk", "--url", "http://127.0.0.1:8551", "--data", folder)
    return game_of(copy_of(Path(folder))).id


def test_games_that_only_a_hub_gave_an_id_merge_freely_and_keep_their_invitations(run, larpref):
    ids = {folder: served(run, folder) for folder in ("a", "b")}
    for source, target in ("ab", "ba", "ac", "ca", "ab"):
        run("export", "out.json", "--data", source)
        done = larpref("import", "out.json", "--data", target)
        assert (done.status, done.err) == (0, "")
    for folder, id in ids.items():
        assert sorted(people(folder)) == ["a", "b"]
        assert run("game", "use", id, "--data", folder, "--json")["current"]
        assert open_site(Path(folder))[1].journal.stored()


def test_a_game_that_only_a_hub_gave_an_id_takes_a_name_and_its_access_goes_with_it(run):
    served(run, "data")
    run("game", "new", "Brumes", "--data", "b")
    run("export", "out.json", "--data", "b")
    run("import", "out.json")
    assert open_site(Path("data"))[1].journal.stored()
    run("game", "new", "Autre")
    kept = access_folder(Path("data"), served(run, "data"))
    run("game", "delete", "Brumes", "--yes")
    assert list(Path("data/hub").iterdir()) == [kept]
