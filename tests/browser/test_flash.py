"""The flash as it is drawn. Here it stays lit, so that it can be looked at."""

from io import BytesIO

import pytest
from PIL import Image


@pytest.fixture
def prelude():
    return "from larpref.ui.widgets import flash; flash.HALF_PERIOD_S = 600"


def ground(phone):
    phone.settle(600)
    return Image.open(BytesIO(phone.page.screenshot())).convert("RGB").getpixel((3, 400))


def test_the_flash_shows_in_each_theme_and_lets_taps_through(phone):
    phone.open("/settings")
    for theme in ("Soleil", "Sombre", "Nuit rouge"):
        phone.tap(theme)
        before = ground(phone)
        phone.tap("Essayer le signal")
        lit = ground(phone)
        assert max(abs(a - b) for a, b in zip(before, lit, strict=True)) > 120, theme
    assert max(lit[1:]) < 30
    box = phone.button("Fiches").bounding_box()
    phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
    phone.see("Nouvelle fiche")
