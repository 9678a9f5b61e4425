"""The referee's screens. None of them records anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from larpref.game.rules import current_rules
from larpref.larp.calls import Call, alone
from larpref.ui.screen import Screen

if TYPE_CHECKING:
    from larpref.ui.app import App


def resolve(app: App, parts: list[str]) -> Screen | None:
    """`/referee`, its `scratch`, `table` and `lutte`, and `/referee/call/<keyword>` for one verdict."""
    rules = current_rules(app.journal)
    match parts:
        case ["scratch"]:
            from larpref.ui.screens.referee.scratch import ScratchScreen

            return ScratchScreen(app)
        case ["table"]:
            from larpref.ui.screens.referee.bypass_chart import BypassChartScreen

            return BypassChartScreen(app)
        case ["lutte"] if rules.lutte:
            from larpref.ui.screens.referee.lutte import LutteScreen

            return LutteScreen(app)
        case [] | ["call"]:
            call = Call()
        case ["call", key] if key in rules.calls or key in rules.called_effects:
            call = alone(key, rules)
        case _:
            return None
    from larpref.ui.screens.referee.verdict import VerdictScreen

    return VerdictScreen(app, call)
