import flet as ft
import pytest
from PIL import ImageFont

from larpref.paths import assets_dir
from larpref.ui.theme import BODY_FONT, BOLD_FONT, DARK, DISPLAY_FONT, FONTS
from larpref.ui.widgets.context import Context
from larpref.ui.widgets.fit import SMALLEST, fit, fitted_size, text_width
from larpref.ui.widgets.kit import Kit
from tests.default_game import EFFECTS, QUALIFIERS


@pytest.mark.parametrize("font", [DISPLAY_FONT, BOLD_FONT, BODY_FONT])
def test_no_keyword_is_wider_in_its_font_than_estimated(font):
    face = ImageFont.truetype(assets_dir() / FONTS[font], 1000)
    for word in map(str.capitalize, (*QUALIFIERS, *EFFECTS)):
        real = face.getlength(word) / 50
        assert real <= text_width(word, 20, font) <= real * 1.3, word


def test_a_label_wraps_between_words_before_it_shrinks():
    assert fitted_size("Casse membre", 20, 80, lines=2) == 20
    assert SMALLEST < fitted_size("Casse membre", 20, 80, lines=1) < 20
    assert fitted_size("Casse membre", 20, 80, lines=2, height=30) < 20
    assert fitted_size("Casse\nmembre", 20, 80, lines=2) == 20
    assert fitted_size("Engourdissement", 20, -5) == SMALLEST


def test_a_button_shown_later_fits_its_cell_and_grows_back():
    kit = Kit(Context(t=None, palette=DARK, ticker=None, runner=None, scale=1.2))
    slot = kit.slot()
    fit(ft.Container(slot, padding=12), 360)
    buttons = [kit.button(label, print) for label in ("Vampirique", "Feu", "Air", "Eau")]
    slot.show(kit.grid(buttons))
    assert text_width("Vampirique", buttons[0].caption.size) < (336 - 18) / 4 - 8
    assert buttons[1].caption.size == 24
    buttons[0].set(label="Béni")
    assert buttons[0].caption.size == 24
