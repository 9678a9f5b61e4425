import re
from dataclasses import asdict

import pytest

from larpref.paths import assets_dir
from larpref.ui.look import Look
from larpref.ui.theme import DARK, GROUNDS, INKS, NIGHT, PALETTES
from larpref.ui.widgets.context import Context
from larpref.ui.widgets.kit import Kit


def luminance(color):
    parts = [byte / 255 for byte in bytes.fromhex(color[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("theme", PALETTES)
@pytest.mark.parametrize("ink", INKS)
def test_text_meets_wcag_aa(theme, ink):
    colors = asdict(PALETTES[theme])
    for other in (*GROUNDS, "on_accent"):
        assert contrast(colors[ink], colors[other]) >= 4.5, other


@pytest.mark.parametrize("palette", PALETTES.values())
@pytest.mark.parametrize("ground", ["ground", "surface"])
def test_the_edge_of_a_button_stands_out(palette, ground):
    assert contrast(palette.outline, getattr(palette, ground)) >= 3


def test_red_night_has_only_reds():
    for name, color in asdict(NIGHT).items():
        if name != "dark":
            red, green, blue = bytes.fromhex(color[1:])
            assert green == blue <= red / 4, name


def test_the_loading_page_is_dark():
    page = (assets_dir() / "index.html").read_text()
    assert set(re.findall(r"background: (#\w+)", page)) == {DARK.ground}


def test_unknown_preferences_give_the_defaults():
    assert Look.read({"language": "de", "theme": ["sun"]}) == ("fr", "dark", "normal", "still")


def test_a_disabled_button_fades_into_the_ground_and_comes_back():
    kit = Kit(Context(t=None, palette=DARK, ticker=None, runner=None, scale=1))
    button = kit.button("Go", print, kind="primary", enabled=False)
    assert (button.bgcolor, button.shape.side.color) == ("#675220", "#675220")
    button.set(enabled=True)
    assert (button.bgcolor, button.shape.side.color) == (DARK.accent, DARK.accent)


def test_a_square_button_s_edge_fades_and_comes_back_too():
    kit = Kit(Context(t=None, palette=DARK, ticker=None, runner=None, scale=1))
    button = kit.button("Go", print, kind="primary", enabled=False, square=True)
    assert button.box.border.top.color == "#675220"
    button.set(enabled=True)
    assert button.box.border.top.color == DARK.accent
