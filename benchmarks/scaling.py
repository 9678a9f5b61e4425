"""Replay, merge and import at ten times the usual size. Each sample runs in a process of its own."""

import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.report import Row
from benchmarks.weekend import store_weekend, weekend
from larpref.exchange.event_file import read_events, write_events
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import entries, write_list
from larpref.game.characters import Characters
from larpref.game.importing import plan_import
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.locale import Translator
from larpref.rulebook import builtin

SAMPLES = 9
"""Their median is kept: the best one would favour the short job, which fits in a quiet moment."""


def replay(inputs: Path, _: Path) -> None:
    """Opens the stored weekend and works out every sheet."""
    characters = Characters(Journal(FolderStore(inputs / "data")))
    for listing in characters.listings():
        characters.sheet(listing.id)


def merge(inputs: Path, data: Path) -> None:
    """Merges two event files that share a third of the weekend."""
    journal = Journal(FolderStore(data))
    for name in ("first.json", "second.json"):
        journal.merge(read_events((inputs / name).read_bytes()))


def import_list(inputs: Path, data: Path) -> None:
    journal = Journal(FolderStore(data))
    journal.append(
        *plan_import(Registry(journal), read_list((inputs / "list.csv").read_bytes()).people).drafts
    )


JOBS: dict[str, Callable[[Path, Path], None]] = {"Replay": replay, "Merge": merge, "Import": import_list}


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [_prepare(Path(scratch, str(scale)), scale) for scale in (10, 1)]
        for job in JOBS:
            times = [[_sample(job, "time", folder) for folder in folders] for _ in range(SAMPLES)]
            large, usual = map(median, zip(*times, strict=True))
            yield Row(f"{job} at ten times the usual size: time", large, usual, "ms", 12)
            large, usual = (_sample(job, "memory", folder) for folder in folders)
            yield Row(f"{job} at ten times the usual size: memory", large, usual, "MB", 12)


def _prepare(folder: Path, scale: int) -> Path:
    journal, events = store_weekend(FolderStore(folder / "data"), scale), weekend(scale).events
    third = len(events) // 3
    (folder / "first.json").write_bytes(write_events(events[:-third]))
    (folder / "second.json").write_bytes(write_events(events[third:]))
    (folder / "list.csv").write_bytes(write_list(entries(Registry(journal)), builtin(), Translator(), "csv"))
    return folder


def _sample(job: str, what: str, inputs: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-m", "benchmarks.scaling", job, what, inputs]))


def _measure(job: str, what: str, inputs: Path) -> float:
    """A first run at the usual size pays for imports and validators, which would flatter the ratio."""
    with tempfile.TemporaryDirectory() as scratch:
        JOBS[job](inputs.with_name("1"), Path(scratch, "warm"))
        if what == "memory":
            tracemalloc.start()
        start = perf_counter()
        JOBS[job](inputs, Path(scratch, "data"))
        return (
            tracemalloc.get_traced_memory()[1] / 1e6 if what == "memory" else (perf_counter() - start) * 1000
        )


if __name__ == "__main__":
    print(_measure(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
