import json
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.exchange import event_file
from larpref.exchange.event_file import read_events, write_events, write_journal
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.games import describe, game_of
from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.game.rules import change_rules, use_rulebook
from larpref.journal import Draft, Journal, MemoryStore
from larpref.journal.timeline import Lead
from larpref.larp.actions import Heal
from larpref.larp.gear import Gear, Person
from larpref.rulebook import builtin
from tests.default_game import new_sheet

EVENTS = Journal(MemoryStore()).append(
    Draft("note/a", "add", {"name": "Cœur d’Or \ud800", "size": 110.0}), Draft("note/b", "add", {"points": 7})
)
FILE = write_events(EVENTS)
SWORD = Gear(name="Épée", kind="arme", size="95 cm")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_back_even_reformatted(encoding):
    assert write_events(read_events(FILE)) == FILE
    assert read_events(json.dumps(json.loads(FILE), indent=2, sort_keys=True).encode(encoding)) == EVENTS


def test_an_empty_journal_reads_back():
    assert read_events(write_events([])) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FILE[:-40], "truncated"),
        (FILE.replace(b'"points":7', b'"points":8'), "checksum"),
        (FILE.replace(b'"kind"', b'"king"'), "damaged"),
        (FILE.replace(b'"format":1', b'"format":3'), "newer"),
        (b"[1]", "not a larpref backup"),
        (b"\x89PNG", "not a larpref backup"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_events(content)


def test_nothing_is_written_that_could_not_be_read(monkeypatch):
    monkeypatch.setattr(event_file, "MAX_MEGABYTES", len(FILE) / 1_000_000 + 1e-7)
    assert read_events(write_events(EVENTS)) == EVENTS
    with pytest.raises(Refusal, match="could not be restored"):
        write_events(EVENTS * 2)
    with pytest.raises(Refusal) as refusal:
        read_events(FILE + b" ")
    assert refusal.value.key == "reading.too_big"


def test_only_our_own_files_may_pass_60_megabytes():
    padding = b" " * 61_000_000
    assert read_events(FILE + padding) == EVENTS
    with pytest.raises(Refusal, match="60"):
        read_events(b"{}" + padding)


def test_what_the_first_release_stored_stays_in_its_format():
    content = (Path(__file__).parents[1] / "fixtures/weekend-1/event.json").read_bytes()
    assert json.loads(write_events(read_events(content)))["format"] == 1


@pytest.mark.parametrize(
    ("version", "record"),
    [
        (1, lambda j, id: [Registry(j).update(id, pv=6)]),
        (1, lambda j, id: [change_rules(builtin().varied({"cap": 9}))]),
        (1, lambda j, id: [Bestiary(j).keep(new_sheet("Orc", pv=3))[1]]),
        (1, lambda j, id: [Log(j).note("ruling", "Vu", "Léa")]),
        (2, lambda j, id: [Characters(j).act("a", Heal(points=1))]),
        (2, lambda j, id: [Registry(j).check(id, "refused", "Léa")]),
        (2, lambda j, id: [Registry(j).put_gear(id, SWORD.but(ps=1), Registry(j).record(id).keys[0])]),
        (2, lambda j, id: use_rulebook(j, builtin("empire"))),
        (2, lambda j, id: [describe(game_of(j), "Hiver")]),
        (2, lambda j, id: [Lead("other", 5000).draft()]),
        (2, lambda j, id: [Draft("table/lud/a", "Attack", {"edition": 2})]),
    ],
)
def test_a_file_asks_for_an_update_only_if_the_first_release_would_misread_it(version, record):
    journal = Journal(MemoryStore())
    id, draft = Registry(journal).add(Person(name="Ysolde", player="Anne", gear=(SWORD,)))
    journal.append(draft, Characters(journal).create(new_sheet("Gaël", pv=4), "a")[1])
    journal.append(*record(journal, id))
    content = write_journal(journal)
    assert (json.loads(content)["format"], read_events(content)) == (version, journal.all_events())
