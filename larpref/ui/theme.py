"""A lantern in a forest at night: the palettes and the fonts."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from larpref.rulebook.rows import Gauge

BODY_FONT = "Atkinson"
BOLD_FONT = "AtkinsonBold"
DISPLAY_FONT = "Barlow"
FONTS = {
    BODY_FONT: "fonts/AtkinsonHyperlegible-Regular.ttf",
    BOLD_FONT: "fonts/AtkinsonHyperlegible-Bold.ttf",
    DISPLAY_FONT: "fonts/BarlowCondensed-Bold.ttf",
}
EMOJI_FONT_FILE = "fonts/NotoEmoji-Regular.ttf"
TEXT_SCALES = {"normal": 1.0, "large": 1.2}
BUTTON_STYLES = ("still", "lit")
"""Lit buttons show a press and take the keyboard's focus, at the price of an animation after each tap."""

COLOURS = ("violet", "teal", "blue", "pink", "red", "green", "tan")
"""Those that a rulebook can give its gauges."""
GROUNDS = ("ground", "surface", "raised")
INKS = ("text", "muted", "accent", "danger", "good", "warning", *COLOURS)


@dataclass(frozen=True)
class Palette:
    """Each of `INKS` can be read on each of `GROUNDS`, and `on_accent` on each of `INKS`.

    `line` draws rules and `outline` the edge of what can be tapped; neither is for text.
    """

    dark: bool
    ground: str
    surface: str
    raised: str
    line: str
    outline: str
    text: str
    muted: str
    accent: str
    on_accent: str
    danger: str
    good: str
    warning: str
    violet: str
    teal: str
    blue: str
    pink: str
    red: str
    green: str
    tan: str

    def pool(self, gauge: "Gauge | str") -> str:
        color: str = getattr(self, gauge_of(gauge).colour)
        return color


def gauge_of(gauge: "Gauge | str") -> "Gauge":
    """A bare key is one of the default rulebook's."""
    if not isinstance(gauge, str):
        return gauge
    from larpref.rulebook import builtin

    return builtin().gauges[gauge]


DARK = Palette(
    dark=True,
    ground="#0a120e",
    surface="#121e18",
    raised="#1b2b23",
    line="#2a3d33",
    outline="#566e5f",
    text="#efe6cf",
    muted="#a9b3a0",
    accent="#f2b13c",
    on_accent="#140e02",
    danger="#ff8672",
    good="#8fd18a",
    warning="#f0cf65",
    violet="#c3a6ff",
    teal="#7fdad6",
    blue="#9dbfe6",
    pink="#f7a8c9",
    red="#ff8672",
    green="#c5dc6b",
    tan="#e6b380",
)

# Pure red on black only reaches 5.25:1, so grounds stay almost black and inks almost full.
NIGHT = Palette(
    dark=True,
    ground="#000000",
    surface="#0e0000",
    raised="#1c0000",
    line="#480000",
    outline="#c00000",
    text="#ff2a2a",
    muted="#f80000",
    accent="#ff1414",
    on_accent="#000000",
    danger="#ff3838",
    good="#ff1414",
    warning="#ff2a2a",
    violet="#ff1414",
    teal="#ff1414",
    blue="#ff1414",
    pink="#ff2a2a",
    red="#ff3838",
    green="#ff1414",
    tan="#ff1414",
)

SUN = Palette(
    dark=False,
    ground="#f7f1e1",
    surface="#fffdf6",
    raised="#ece2c8",
    line="#cfc3a3",
    outline="#6f6a55",
    text="#101a14",
    muted="#454f44",
    accent="#7d4300",
    on_accent="#fffdf6",
    danger="#a31d12",
    good="#1c5f27",
    warning="#6b5200",
    violet="#5b2fb0",
    teal="#005e63",
    blue="#1b4c8c",
    pink="#97205f",
    red="#a31d12",
    green="#465c00",
    tan="#74431a",
)

PALETTES = {"dark": DARK, "night": NIGHT, "sun": SUN}
