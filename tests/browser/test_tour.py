import re
from itertools import product

import pytest

from larpref.locale import Translator
from larpref.ui.theme import DARK, GROUNDS, INKS
from tests.browser.tour import STOPS, seed, visit

CONTROL = re.compile(r"^\s*- '?(?:button|checkbox|switch|textbox)\b(.*)", re.MULTILINE)

# After each action, the server notes the colour of every text and icon, and that of its ground.
NOTE_COLOURS = """
import flet as ft
from larpref.ui.app import App

def pairs(control, ground):
    if isinstance(control, ft.Text | ft.Icon):
        yield f"{control.color} {ground}\\n"
    if getattr(control, "bgcolor", None) not in (None, "#00000000"):
        ground = control.bgcolor
    for child in getattr(control, "controls", None) or [getattr(control, "content", None)]:
        if child is not None:
            yield from pairs(child, ground)

def wrap_up(app, usual=App._wrap_up):
    usual(app)
    with (data.parent / "colours").open("a") as notes:
        notes.writelines(set(pairs(app.page, None)))

App._wrap_up = wrap_up
"""


@pytest.fixture
def prelude():
    return NOTE_COLOURS


def readable_pairs():
    """Those whose contrast `tests/ui/test_theme.py` checks in every theme."""
    roles = [*product(INKS, GROUNDS), *product(["on_accent"], INKS)]
    return {f"{getattr(DARK, ink)} {getattr(DARK, ground)}" for ink, ground in roles}


def test_every_screen_opens_names_its_controls_and_uses_readable_colours(phone, server):
    ids, t = seed(server.data), Translator()
    phone.open()
    seen, nameless = set(), []
    for stop in visit(phone, ids):
        screen = phone.read()
        assert t("shell.failed") not in screen, stop
        assert t("shell.refused") not in screen, stop
        controls = CONTROL.findall(screen)
        assert controls, stop
        nameless += [(stop, rest) for rest in controls if not re.match(r' "\s*[^"\s]', rest)]
        seen.add(screen)
    assert not nameless
    assert len(seen) == len(STOPS)
    used = set((server.folder / "colours").read_text().splitlines())
    assert f"{DARK.on_accent} {DARK.accent}" in used
    assert used <= readable_pairs()
