"""Events are many, long-lived and hold no cycles, yet Python's cycle collector walks them again and again.

Left alone, it takes a third of the time of a large merge.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

COLLECT_EVERY = 25_000
OLDER_EVERY = 1, 60
"""Survivors are walked in small lots, for short pauses, and the whole heap as seldom as by default."""


def ease_collector() -> None:
    gc.set_threshold(max(COLLECT_EVERY, gc.get_threshold()[0]), *OLDER_EVERY)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes events in bulk."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
