import json

import pytest

from larpref.errors import Refusal
from larpref.exchange.event_file import read_events, write_events
from larpref.journal import Draft, Journal, MemoryStore

EVENTS = Journal(MemoryStore()).append(
    Draft("note/a", "add", {"name": "Cœur d’Or \ud800", "size": 110.0}), Draft("note/b", "add", {"points": 7})
)
FILE = write_events(EVENTS)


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
