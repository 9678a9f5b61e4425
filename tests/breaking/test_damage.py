"""Each file of the frozen journal folder, truncated and garbled."""

from random import Random

import pytest

from larpref.journal import Draft, FolderStore, Journal
from tests.breaking.mutations import garbled
from tests.breaking.support import FROZEN, frozen_events, size, worded

PIECES = {file.name: file.read_bytes() for file in sorted((FROZEN / "journal").iterdir())}


@pytest.mark.parametrize("name", PIECES)
def test_a_damaged_file_is_reported_and_kept_and_costs_only_the_lines_that_were_hit(name, tmp_path):
    random, known = Random(name), {event.id: event for event in frozen_events()}
    for case in range(size(4, 40)):
        content = PIECES[name]
        damaged = garbled(random, content) if case % 2 else content[: case and random.randrange(len(content))]
        if damaged == content:
            continue
        files, folder = PIECES | {name: damaged}, tmp_path / str(case)
        folder.mkdir()
        for each, kept in files.items():
            (folder / each).write_bytes(kept)
        lost_lines = b"".join(line for line in content.splitlines() if line not in damaged)
        spared = {id for id in known if f'"id":"{id}"'.encode() not in lost_lines}

        journal = Journal(FolderStore(folder))
        (notice,) = journal.notices
        worded(notice)
        assert (folder / f"damaged-{name}").read_bytes() == damaged
        assert all(known[event.id] == event for event in journal.all_events())
        assert spared <= {event.id for event in journal.all_events()}
        journal.append(Draft("note/a", "write", {}))
        reopened = Journal(FolderStore(folder))
        assert (reopened.all_events(), reopened.notices) == (journal.all_events(), [])
