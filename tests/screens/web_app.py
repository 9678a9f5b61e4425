"""The offline web app's own device, on a page that only records calls and gives set answers."""

import asyncio
import sys
from types import SimpleNamespace
from unittest.mock import patch

import larpref.ui.device  # noqa: F401  (loaded first, since the patch forgets what is imported under it)

with patch.dict(sys.modules, {"larpref.ui.browser.bridge": SimpleNamespace(Bridge=object)}):
    from larpref.ui.browser.device import BrowserDevice


class Page:
    """An answer may be a future, for a question that the phone puts to its user."""

    def __init__(self, **answers):
        self.answers, self.calls, self.listeners = answers, [], {}
        self._running = []
        self.device = BrowserDevice(self)

    def sent(self, name):
        return [value for called, value in self.calls if called == name]

    async def call(self, name, value=None):
        self.calls.append((name, value))
        answer = self.answers.get(name)
        return await answer if asyncio.isfuture(answer) else answer

    def send(self, name, value=None):
        self.calls.append((name, value))

    def spawn(self, work):
        self._running.append(asyncio.ensure_future(work))
