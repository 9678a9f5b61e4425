"""Pyodide goes back to the browser between any two steps of asyncio, and a tap is a dozen of them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context

TURN_S = 0.005
"""How long steps may follow one another before the browser gets its turn."""


class Turns:
    """A loop's `call_soon` that runs what is ready in one go. `defer` calls a function once, and soon."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, defer: Callable[[Callable[[], None]], object]
    ) -> None:
        self._loop, self._defer = loop, defer
        self._ready: deque[asyncio.Handle] = deque()
        self._due = False

    def call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        self._ready.append(step := asyncio.Handle(callback, args, self._loop, context))
        if not self._due:
            self._due = True
            self._defer(self._run)
        return step

    def _run(self) -> None:
        end = time.monotonic() + TURN_S
        try:
            while self._ready and time.monotonic() < end:
                if not (step := self._ready.popleft()).cancelled():
                    step._run()
        finally:
            self._due = bool(self._ready)
            if self._due:
                self._loop.call_later(0, self._run)
