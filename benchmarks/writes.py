"""One durable write, against stock TinyDB and as the journal grows."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from tinydb import TinyDB

from benchmarks.report import Row
from benchmarks.weekend import store_weekend, weekend
from larpref.journal import Draft, FolderStore, Journal

SAMPLES = 100


def rows() -> Iterator[Row]:
    events = weekend().events
    last = next(event for event in reversed(events) if event.kind == "blow")
    blow = Draft(last.stream, last.kind, last.data)
    with tempfile.TemporaryDirectory() as scratch, TinyDB(Path(scratch, "stock.json")) as stock:
        stock.insert_multiple(event._asdict() for event in events)
        small = Journal(FolderStore(Path(scratch, "small")))
        small.merge(events[-1000:])
        usual, large = (store_weekend(FolderStore(Path(scratch, str(scale))), scale) for scale in (1, 10))
        ours = _medians(*(partial(journal.append, blow) for journal in (small, usual, large)))
        [reference] = _medians(partial(stock.insert, last._asdict()))
    yield Row(
        "One durable write at 10,000 events, against stock TinyDB", ours[1], reference, "ms", 20, "faster"
    )
    yield Row("One durable write at 100,000 events, against 1,000", ours[2], ours[0], "ms", 1.5)


def _medians(*writes: Callable[[], object]) -> list[float]:
    """The writes take turns, so that the disk's moods fall on all alike."""
    times: list[list[float]] = [[] for _ in writes]
    for _ in range(SAMPLES):
        for write, taken in zip(writes, times, strict=True):
            start = perf_counter()
            write()
            taken.append((perf_counter() - start) * 1000)
    return [median(taken) for taken in times]
