"""A lantern in a forest at night: the palettes and the fonts."""

from dataclasses import dataclass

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

POOLS = ("magic_shield", "pa_temp", "pa", "pv_temp", "pv", "pe", "pf")
GROUNDS = ("ground", "surface", "raised")
INKS = ("text", "muted", "accent", "danger", "good", "warning", *POOLS)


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
    magic_shield: str
    pa_temp: str
    pa: str
    pv_temp: str
    pv: str
    pe: str
    pf: str

    def pool(self, name: str) -> str:
        """The colour of one of `POOLS`."""
        color: str = getattr(self, name)
        return color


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
    magic_shield="#c3a6ff",
    pa_temp="#7fdad6",
    pa="#9dbfe6",
    pv_temp="#f7a8c9",
    pv="#ff8672",
    pe="#c5dc6b",
    pf="#e6b380",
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
    magic_shield="#ff1414",
    pa_temp="#ff1414",
    pa="#ff1414",
    pv_temp="#ff2a2a",
    pv="#ff3838",
    pe="#ff1414",
    pf="#ff1414",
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
    magic_shield="#5b2fb0",
    pa_temp="#005e63",
    pa="#1b4c8c",
    pv_temp="#97205f",
    pv="#a31d12",
    pe="#465c00",
    pf="#74431a",
)

PALETTES = {"dark": DARK, "night": NIGHT, "sun": SUN}
