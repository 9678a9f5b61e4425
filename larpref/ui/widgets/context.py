"""All that widgets know of what surrounds them."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

import flet as ft

from larpref.locale import Translator
from larpref.ui.taps import TapGuard
from larpref.ui.theme import Palette
from larpref.ui.ticker import Ticker
from larpref.ui.widgets.base import Action


class Runner(Protocol):
    """Where taps and typed text go."""

    taps: TapGuard

    async def tap(self, control: ft.Control, action: Action, *, repeats: bool = False) -> None: ...

    def handler(self, action: Action) -> Callable[[], Awaitable[None]]: ...


class Context(NamedTuple):
    t: Translator
    palette: Palette
    ticker: Ticker
    """It also tells the time."""
    runner: Runner
    scale: float = 1.0
    lit: bool = False
    """Whether a button lights up under the finger."""
