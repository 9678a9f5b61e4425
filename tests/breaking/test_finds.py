"""Odd events under a valid checksum, and other input that once broke something."""

import asyncio

import pytest

from larpref.cli import main
from larpref.errors import Refusal
from larpref.exchange.event_file import read_events, write_events
from larpref.exchange.lists.reader import read_list
from larpref.game.carrying import start_game
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.encounters import Encounters
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Draft, Event, FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from larpref.journal.events import MAX_CLOCK, MAX_INSTANT
from larpref.locale import Translator
from larpref.rulebook import load_rulebook
from larpref.rulebook.adapting import Change, change
from larpref.tabletop.grimoire.dice import parse
from tests.breaking.support import END
from tests.breaking.tour import tour

BRAN = {"sheet": {"name": "Bran", "pv": 4, "pv_max": 4}}
HALF = "\ud800"


def imported(*drafts):
    source, journal = (Journal(MemoryStore(), wall=lambda: END) for _ in range(2))
    journal.merge(read_events(write_events(source.append(*(Draft(*draft) for draft in drafts)))))
    return journal


def names(journal):
    return [row.name for row in Characters(journal).listings()]


@pytest.mark.parametrize("odd", [{"cap": 0}, {"cap": []}, {"cap": "x"}, {"unknown": True}])
def test_unreadable_house_rules_leave_the_previous_ones_in_force(odd):
    journal = imported(("rules", "set", {"cap": 14}), ("rules", "set", odd))
    assert current_rules(journal).limits.cap == 14
    tour(journal)


def test_a_sheet_that_nothing_creates_is_not_listed_and_blocks_no_phase():
    journal = imported(("sheet/a", "create", {"sheet": {"name": "Ana"}}), ("sheet/b", "create", BRAN))
    assert names(journal) == ["Bran"]
    assert [draft.stream for draft in Characters(journal).start_phase(1)] == ["sheet/b"]


def test_a_sheet_outlives_an_unreadable_creation_or_rules():
    journal = imported(("sheet/a", "create", {"sheet": {}}), ("sheet/a", "create", BRAN | {"rules": 7}))
    assert (names(journal), Characters(journal).sheet("a").pv) == (["Bran"], 4)


def test_an_edit_that_the_replay_skips_renames_nobody():
    journal = imported(("sheet/a", "create", BRAN), ("sheet/a", "edit", {"name": "Ana", "pv": -1}))
    assert names(journal) == [Characters(journal).sheet("a").name] == ["Bran"]


@pytest.mark.parametrize("id", ["", "a/b", "a" * 101])
def test_a_sheet_whose_id_fits_no_code_is_not_listed(id):
    assert names(imported((f"sheet/{id}", "create", BRAN))) == []


@pytest.mark.parametrize(
    ("flaw", "key"),
    [
        ({"clock": MAX_CLOCK - 1}, "storage.absurd_date"),
        ({"at": MAX_INSTANT - 1}, "storage.absurd_date"),
        ({"at": 1 - MAX_INSTANT}, "storage.absurd_date"),
        ({"stream": f"person/{HALF}"}, "storage.bad_event"),
    ],
)
def test_an_event_that_would_block_later_ones_refuses_the_whole_import(flaw, key):
    journal, sound = imported(), Event("a", "d", END, END, "sheet/a", "create", BRAN)
    with pytest.raises(Refusal) as refused:
        journal.merge(read_events(write_events([sound, sound._replace(id="b", **flaw)])))
    assert (refused.value.key, journal.all_events()) == (key, [])
    tour(journal)


def test_half_a_character_is_shown_as_a_question_mark():
    journal = imported(
        ("table/lud/a", "create", {"name": HALF}),
        ("cast/lud", "set", {"name": HALF, "combatant": {"name": "Ana"}}),
        ("person/a", "set", {"slots": {"name": {"value": "Ana"}}}),
        ("person/a", "check", {"decision": "accepted", "by": HALF, "reason": HALF, "findings": [HALF]}),
    )
    (check,) = Registry(journal).record("a").checks
    assert (check.by, check.reason, check.findings) == ("?", "?", ("?",))
    assert (Encounters(journal).heading("lud", "a").name, list(Encounters(journal).cast("lud"))) == (
        "?",
        ["?"],
    )
    with pytest.raises(Refusal, match=r"d6\?"):
        parse(f"d6{HALF}")


def test_an_unknown_field_of_a_person_is_no_conflict():
    journal = imported(
        ("person/a", "set", {"slots": {"name": {"value": "Ana"}, "age": {"value": 1}}}),
        ("person/a", "set", {"slots": {"age": {"value": 2}}}),
    )
    assert Registry(journal).record("a").conflicts == ()


def test_a_figure_that_one_desk_cleared_and_another_changed_is_a_conflict():
    journal = imported(
        ("person/a", "set", {"slots": {"name": {"value": "Ana"}, "pv": {"value": 4}}}),
        ("person/a", "set", {"slots": {"pv": {"value": None}}}),
    )
    assert [conflict.slot for conflict in Registry(journal).record("a").conflicts] == ["pv"]


@pytest.mark.parametrize("cause", ["Ana", "ardri.nothing", "ardri.step.term"])
def test_a_penalty_whose_cause_cannot_be_worded_is_skipped(cause):
    character = {"name": "Ana", "penalties": [{"cause": cause, "on": "all", "nd": -1}]}
    move = {"move": {"character": character}, "rolls": []}
    journal = imported(("table/ardri/a", "create", {}), ("table/ardri/a", "Add", move))
    assert [step.key for step in Encounters(journal).result("ardri", "a").steps] == ["table.skipped"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('title =\u00a0"Ash"', 'Line 2, “title = "Ash"”, has a no-break or invisible space at column 8.'),
        ('title\u202f= "Ash"', "invisible space at column 6."),
        ("title = “Ash”", "has a curly quote at column 9."),
        ('language = "EN"', '“language” is "EN"; expected a language’s code in lower case'),
    ],
)
def test_a_rulebook_from_a_word_processor_is_told_what_to_retype(line, told):
    with pytest.raises(Refusal) as refused:
        load_rulebook(f'name = "ash"\r\n{line}\r\n[pools.body]\r\n')
    assert told in refused.value.message(Translator("en"))


def test_a_deletion_cut_short_brings_no_part_of_the_game_back(tmp_path, capsys):
    store = FolderStore(tmp_path)
    old = asyncio.run(start_game(Games(GameJournal(store)), "Lande"))
    pieces = {path: path.read_bytes() for path in tmp_path.glob("events-*")}
    asyncio.run(Games(asyncio.run(start_game(Games(old), "Brumes"))).delete(old.key))
    for path, content in pieces.items():
        path.write_bytes(content)
    assert main(["game", "list", "--data", str(tmp_path)]) == 0
    assert "Lande" not in capsys.readouterr().out
    games = Games(GameJournal(store))
    assert [each.game.name for each in games.held()] == ["Brumes"]
    asyncio.run(games.recover())
    assert [path.exists() for path in pieces] == [False]


def test_a_skill_wrapped_inside_its_brackets_is_one_skill():
    (person,) = read_list(b'personnage;sorts\nAna;"Charme (1 PE,\r\n3 doses)\n/ - Soin"').people
    assert list(person.skills.values()) == ["Charme (1 PE, 3 doses)", "Soin"]


def test_half_a_character_in_an_adaptation_can_be_saved():
    source = change('name = "ash"\n[pools.body]\n', Change("entries", "duels", {"text": HALF}, new=True))
    assert b'text = "?"' in source.encode()
