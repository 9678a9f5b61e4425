import json
import re
from asyncio import run

import pytest
from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.locale import LANGUAGES, Translator
from tests.journal.support import FullStore, Wall, contents, note, numbers


def written():
    store = MemoryStore()
    events = Journal(store, wall=Wall()).append(note(10), note(20), note(30))
    [content] = store.pieces.values()
    return events, content


EVENTS, CONTENT = written()
NAME = "events-a-1.json"
SPANS = [match.span() for match in re.finditer(rb'\{"crc":\d+,"id".*?\}\}', CONTENT)]
NEWER = CONTENT.replace(b'"format":1', b'"format":2')


def holding(content):
    store = FullStore()
    store.pieces[NAME] = content
    return store


def recovered(content):
    """What a damaged piece gives, after checking that it is kept aside and reported once."""
    store = holding(content)
    journal = Journal(store)
    journal.refresh()
    [notice] = journal.notices
    assert all(f"damaged-{NAME}" in notice.message(Translator(language)) for language in LANGUAGES)
    assert store.read(f"damaged-{NAME}") == content
    reopened = Journal(store)
    assert (reopened.notices, reopened.all_events()) == ([], journal.all_events())
    return journal.all_events()


def test_truncation_at_any_byte_keeps_every_whole_event():
    for size in range(len(CONTENT)):
        whole = [event for event, (_, end) in zip(EVENTS, SPANS, strict=True) if end <= size]
        assert recovered(CONTENT[:size]) == whole


@pytest.mark.parametrize("mask", [1, 2, 0x80])
def test_any_flipped_bit_is_noticed_and_costs_only_its_event(mask):
    for at in range(len(CONTENT)):
        spared = [event for event, (start, end) in zip(EVENTS, SPANS, strict=True) if not start <= at < end]
        assert recovered(CONTENT[:at] + bytes([CONTENT[at] ^ mask]) + CONTENT[at + 1 :]) == spared


@given(st.integers(0, len(CONTENT)), st.integers(0, 300), st.binary(max_size=20))
def test_garbling_never_invents_an_event(start, size, noise):
    assert all(
        event in EVENTS
        for event in Journal(holding(CONTENT[:start] + noise + CONTENT[start + size :])).all_events()
    )


@pytest.mark.parametrize("content", [b"\0" * 500, b"[]", b"{}", b'{"crc":' + b"[" * 100_000], ids=len)
def test_a_piece_of_nonsense_blocks_no_start(content):
    assert recovered(content) == []


def test_a_file_saved_by_an_editor_loses_nothing():
    assert recovered(b"\xef\xbb\xbf" + CONTENT.replace(b"\n", b"\r\n")) == EVENTS
    assert recovered(json.dumps(json.loads(CONTENT), indent=2).encode()) == EVENTS


def test_the_notice_counts_what_was_lost():
    [notice] = Journal(holding(CONTENT.replace(b'"n":20', b'"n":21'))).notices
    assert "recovered: 2; unreadable: 1" in str(notice)


def test_damage_is_reported_once_on_every_store(connect):
    store = connect()
    store.write(NAME, CONTENT[:-3])
    run(store.flush())
    journal = Journal(connect())
    run(journal.pull())
    assert (len(journal.notices), Journal(connect()).notices) == (1, [])
    assert Journal(connect()).all_events() == EVENTS


@pytest.mark.parametrize("room", [0, 1])
def test_recovery_on_a_full_disk_opens_and_keeps_the_original(room):
    store = holding(CONTENT[:-3])
    store.room = room
    journal = Journal(store)
    assert (numbers(journal), [n.key for n in journal.notices]) == (
        [10, 20, 30],
        ["storage.damaged_in_place"],
    )
    store.room = 99
    journal.append(note(40))
    journal.compact()
    assert store.read(NAME) == CONTENT[:-3]
    assert numbers(Journal(store)) == [10, 20, 30, 40]


def test_damaged_preferences_keep_the_other_keys():
    store = MemoryStore()
    run(Journal(store).set_preferences(language="en", theme="red"))
    [(name, content)] = store.pieces.items()
    store.write(name, content.replace(b"red", b"rod"))
    journal = Journal(store)
    assert (journal.preferences, journal.all_events()) == ({"language": "en"}, [])
    assert "preferences" in str(journal.notices[0])


def test_an_unreadable_piece_is_reported_once_and_strangers_are_ignored(tmp_path):
    (tmp_path / NAME).write_bytes(CONTENT)
    (tmp_path / "events-b-1.json").mkdir()
    (tmp_path / "notes.json").write_text("mine")
    journal = Journal(FolderStore(tmp_path))
    journal.refresh()
    assert (journal.all_events(), [n.key for n in journal.notices]) == (EVENTS, ["storage.unreadable"])
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    "newer", [NEWER, NEWER[:200], NEWER[200:], b'{"meta": {"1": {"format": 2}}}'], ids=len
)
def test_a_newer_format_is_refused_and_nothing_changes(newer):
    store = holding(CONTENT[:-3])
    store.write("events-z-1.json", newer)
    before = contents(store)
    with pytest.raises(Refusal, match=r"newer version.*format 2"):
        Journal(store)
    assert contents(store) == before


def test_an_open_window_stops_writing_once_it_meets_a_newer_format():
    store = MemoryStore()
    journal = Journal(store)
    journal.append(note(1))
    store.write(NAME, NEWER)
    before = contents(store)
    for attempt in (journal.refresh, lambda: run(journal.save(note(2))), journal.refresh):
        with pytest.raises(Refusal, match="newer version"):
            attempt()
    assert (contents(store), numbers(journal)) == (before, [1])
