"""The referee's screens. None of them records anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from larpref.larp.calls import Call
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.ui.screen import Screen

if TYPE_CHECKING:
    from larpref.ui.app import App


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/referee`, its `scratch`, `table` and `lutte`, and `/referee/call/<keyword>` for one verdict."""
    match parts:
        case ["scratch"]:
            from larpref.ui.screens.referee.scratch import ScratchScreen

            return ScratchScreen(app)
        case ["table"]:
            from larpref.ui.screens.referee.bypass_chart import BypassChartScreen

            return BypassChartScreen(app)
        case ["lutte"]:
            from larpref.ui.screens.referee.lutte import LutteScreen

            return LutteScreen(app)
        case [] | ["call"]:
            call = Call()
        case ["call", key] if key in QUALIFIERS:
            call = Call(qualifiers=(key,))
        case ["call", key] if key in EFFECTS:
            call = Call(effects=(key,))
        case _:
            return None
    from larpref.ui.screens.referee.verdict import VerdictScreen

    return VerdictScreen(app, call)
