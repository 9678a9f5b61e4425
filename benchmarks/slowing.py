"""A slower processor for a whole browser. Chrome's own throttling slows only the page's thread."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

RUN_S = 0.002


@contextmanager
def slowed(groups: set[int], factor: float) -> Iterator[None]:
    """Stops these process groups, so that they run for one part of the time in `factor`."""
    if os.getpgrp() in groups:
        raise RuntimeError("The browser has no process group of its own.")
    over = threading.Event()

    def tell(what: signal.Signals) -> float:
        for group in groups:
            with suppress(ProcessLookupError):
                os.killpg(group, what)
        return time.perf_counter()

    def cycle() -> None:
        owed, resumed = 0.0, time.perf_counter()
        while not over.wait(RUN_S):
            stopped = tell(signal.SIGSTOP)
            try:
                owed += (stopped - resumed) * (factor - 1)
                time.sleep(max(0, owed))
            finally:
                resumed = time.perf_counter()
                tell(signal.SIGCONT)
            owed -= resumed - stopped

    thread = threading.Thread(target=cycle)
    if factor > 1:
        thread.start()
    try:
        yield
    finally:
        over.set()
        if factor > 1:
            thread.join()
