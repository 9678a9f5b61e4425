import asyncio
from itertools import product

import pytest

from larpref.journal import FolderStore, Journal
from larpref.locale import LANGUAGES, Translator
from larpref.ui.theme import DARK, GROUNDS, INKS
from tests.browser.tour import STOPS, seed, visit


def colours(control, ground=None):
    """That of every text and icon, shown or not, with that of its ground. Disabled buttons aside."""
    if control["_c"] == "Card" and control.get("disabled"):
        return
    if control["_c"] in ("Text", "Icon"):
        yield control.get("color"), ground
    if control.get("bgcolor") not in (None, "#00000000"):
        ground = control["bgcolor"]
    for child in control.get("controls") or [control.get("content")]:
        if child is not None:
            yield from colours(child, ground)


def readable_pairs():
    """Those whose contrast `tests/ui/test_theme.py` checks in every theme."""
    roles = [*product(INKS, GROUNDS), *product(["on_accent"], INKS)]
    return {(getattr(DARK, ink), getattr(DARK, ground)) for ink, ground in roles}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_opens_names_its_controls_and_uses_readable_colours(phone, server, language):
    ids, t = seed(server.data), Translator(language)
    asyncio.run(Journal(FolderStore(server.data)).set_preferences(language=language))
    phone.open().see(t("shell.sheets"))
    seen, used = set(), set()
    for stop in visit(phone, ids, language):
        screen = phone.read()
        assert t("shell.failed") not in screen, stop
        assert t("shell.refused") not in screen, stop
        names = [node.name for node in phone.nodes() if node.role != "text"]
        assert names, stop
        assert all(names), f"{stop}:\n{screen}"
        assert screen not in seen, stop
        seen.add(screen)
        used |= set(colours(phone.client.page["views"][0]))
        assert used <= readable_pairs(), stop
    assert len(seen) == len(STOPS)
    assert (DARK.on_accent, DARK.accent) in used
