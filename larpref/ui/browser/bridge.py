"""Calls to the page and events from it, as JSON."""

import asyncio
import contextvars
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

log = logging.getLogger(__name__)


class Bridge:
    def __init__(self) -> None:
        self.listeners: dict[str, Callable[[Any], Awaitable[object]]] = {}
        self._running: set[asyncio.Future[object]] = set()
        self._context = contextvars.copy_context()
        js.larprefEvent = create_proxy(self._receive)

    async def call(self, name: str, value: object = None) -> Any:
        """The answer of the page's handler, or None if it failed."""
        try:
            answer = await js.larprefCall(name, json.dumps(value))
        except JsException as error:
            log.warning("The page could not do %s: %s", name, error)
            return None
        return json.loads(answer) if isinstance(answer, str) else None

    def send(self, name: str, value: object = None) -> None:
        """Call without waiting. Calls reach the page in order."""
        self.spawn(self.call(name, value))

    def spawn(self, work: Awaitable[object]) -> None:
        """Runs in the context that made the bridge: Flet registers a service only within its page's."""
        task = self._context.copy().run(asyncio.ensure_future, work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def _receive(self, name: str, text: object = None) -> None:
        if listener := self.listeners.get(name):
            self.spawn(listener(json.loads(text) if isinstance(text, str) else None))
