"""Running the hub's ports until it is told to stop."""

import asyncio
import signal
import socket
import ssl
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

KEEP_ALIVE_S = 130
"""Longer than a phone's pauses, and than the two minutes for which Caddy keeps a connection."""
LAST_ANSWERS_S, STEP_S = 1, 0.02
OPEN_FILES = 10_240


class Port(uvicorn.Server):
    """`hurry` makes the requests that are waiting for news answer now."""

    def __init__(
        self,
        app: ASGIApp,
        listener: socket.socket,
        tls: ssl.SSLContext | None = None,
        hurry: Callable[[], None] = lambda: None,
    ) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_S,
        )
        config.load()
        config.ssl = tls
        super().__init__(config)
        self._listener, self._hurry = listener, hurry

    async def open(self) -> None:
        await self.serve(sockets=[self._listener])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """`run_until_stopped` does, for all ports at once."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Waits for answers under way, but never for a phone to say goodbye: it may be in a pocket."""
        state = self.server_state
        for server in self.servers:
            server.close()
        for connection in list(state.connections):
            connection.shutdown()
        for _ in range(round(LAST_ANSWERS_S / STEP_S)):
            self._hurry()
            await asyncio.sleep(STEP_S)
            if not state.tasks:
                break
        for connection in list(state.connections):
            connection.transport.abort()
        if state.tasks:
            await asyncio.wait(state.tasks, timeout=LAST_ANSWERS_S)


def run_until_stopped(main: Callable[[], Coroutine[Any, Any, None]], ports: list[Port]) -> None:
    """Ctrl-C and SIGTERM close the ports, so that `main` ends by itself."""

    def stop(*_: object) -> None:
        for port in ports:
            port.should_exit = True

    _allow_many_phones()
    former = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(main())
    finally:
        for number, handler in former.items():
            signal.signal(number, handler)


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


def _allow_many_phones() -> None:
    """Each holds a connection or two, and macOS starts a program with 256 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard)
                )
