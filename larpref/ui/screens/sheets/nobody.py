"""What a list of sheets shows while it has none."""

from functools import partial

import flet as ft

from larpref.ui.app import App
from larpref.ui.syncing import may_write

PEOPLE = "person/"
"""Named here so that a phone with no people never loads the desk's code."""


def nobody(app: App, detail: str = "") -> ft.Control:
    """If people are listed at the desk, it says that they are waiting there."""
    kit, t, listed = app.kit, app.t, 0
    if not may_write(app, PEOPLE):
        return kit.empty("shield", t("sheets.none_yours"), detail)
    if app.journal.streams(PEOPLE):
        from larpref.game.registry import Registry

        listed = len(app.service(Registry).records())
    if not listed:
        return kit.empty("shield", t("sheets.empty"), detail or t("sheets.empty_detail"))
    return kit.column(
        kit.empty("how_to_reg", t("sheets.listed", n=listed), t("sheets.listed_detail")),
        kit.big(t("sheets.to_desk"), partial(app.go, "/desk"), icon="how_to_reg"),
    )
