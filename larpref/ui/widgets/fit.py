"""Shrinks labels that would break mid-word or be cut short.

Flet cannot scale a text to its box, and asking the client for sizes would cost a message per control. So the
room of each label is worked out here, from the screen's width and the fonts' own letter widths.
"""

from __future__ import annotations

from functools import lru_cache

import flet as ft

from larpref.ui.theme import BOLD_FONT, DISPLAY_FONT

SMALLEST = 12
LINE_HEIGHT = 1.1
LETTER_SPACING = 0.25
NARROW = 170
"""Running text that has more room than this is left alone."""

# Letters by their width in hundredths of the font size, rounded up. Other letters count as an "N".
# fmt: off
_DISPLAY = {
    20: " \u00a0’îï", 22: "ijl,", 24: "I.·", 28: ":", 30: "ft1", 32: "()", 34: "r-", 38: "z", 42: "sZ7/",
    44: "cevxyEFL235689+çéèêëÉ", 46: "abdghknopquJS0àâôû", 48: "BCDGHOPQRTUXY", 50: "AKV4", 52: "N",
    56: "M", 62: "w", 68: "m", 70: "W",
}
_BOLD = {
    26: "j.,:", 28: "’", 32: "il \u00a0·îï", 38: "frt()-", 46: "I1/", 52: "cyzç", 54: "svxL", 56: "aFJ7àâ",
    58: "ehknouE9éèêëôûÉ", 60: "bdgp2", 62: "qST35+", 64: "BPZ468", 66: "KRV0", 68: "CHU", 70: "ADNXY",
    72: "G", 74: "w", 78: "O", 80: "Q", 86: "M", 90: "mW",
}
# fmt: on
_WIDTHS = {
    font: {letter: width / 100 for width, letters in table.items() for letter in letters}
    for font, table in ((DISPLAY_FONT, _DISPLAY), (BOLD_FONT, _BOLD))
}


class Fitted:
    """A control that sees to its own content once it knows its width."""

    def fit(self, width: float) -> None:
        raise NotImplementedError


def text_width(text: str, size: float, font: str | None = DISPLAY_FONT) -> float:
    """The regular face counts as the bold one, which is a little wider."""
    widths = _WIDTHS[DISPLAY_FONT if font == DISPLAY_FONT else BOLD_FONT]
    other = widths["N"]
    return sum(widths.get(letter, other) for letter in text) * size + len(text) * LETTER_SPACING


@lru_cache(maxsize=1024)
def fitted_size(
    text: str,
    size: float,
    width: float,
    *,
    lines: int = 99,
    height: float = 9999,
    font: str | None = DISPLAY_FONT,
    smallest: float = SMALLEST,
) -> float:
    """The largest size up to `size` that shows every word whole, or `smallest` if none does."""
    while size > smallest:
        space, count, widest = text_width(" ", size, font), 0, 0.0
        for line in text.split("\n"):
            count, used = count + 1, 0.0
            for word in (text_width(word, size, font) for word in line.split(" ")):
                if used and used + word > width:
                    count, used = count + 1, 0
                used, widest = used + word + space, max(widest, word)
        if widest <= width and count <= lines and count * size * LINE_HEIGHT <= height:
            break
        size = max(smallest, -(-size // 1) - 1)
    return size


def fit(control: object, width: float) -> None:
    """Fits the labels inside a control that is `width` wide, before it is sent."""
    if isinstance(control, Fitted):
        control.fit(width)
    elif isinstance(control, ft.Text):
        _fit_text(control, control.width or width)
    elif isinstance(control, ft.Row):
        _fit_row(control, width)
    elif isinstance(control, ft.Column):
        for child in control.controls:
            fit(child, control.width or width)
    elif isinstance(control, ft.Container):
        fit(control.content, (control.width or width) - _inset(control))
    elif isinstance(control, ft.Card | ft.Semantics | ft.GestureDetector):
        fit(control.content, width)


def natural_width(control: object) -> float:
    """What a control takes in a row when it does not expand; 0 for the kinds that cannot be told."""
    if width := getattr(control, "width", None):
        return float(width)
    if isinstance(control, ft.Text):
        return text_width(control.value or "", control.size or 0, control.font_family)
    if isinstance(control, ft.Icon):
        return control.size or 24
    if isinstance(control, ft.Row):
        return sum(natural_width(child) + control.spacing for child in control.controls) - control.spacing
    if isinstance(control, ft.Container):
        return natural_width(control.content) + _inset(control) + _sides(control.margin)
    if isinstance(control, ft.Card | ft.Semantics):
        return natural_width(control.content)
    return 0


def _fit_row(row: ft.Row, width: float) -> None:
    shares = sum(child.expand or 0 for child in row.controls)
    left = width - row.spacing * (len(row.controls) - 1)
    if shares:
        left -= sum(natural_width(child) for child in row.controls if child.visible and not child.expand)
    for child in row.controls:
        fit(child, left * child.expand / shares if child.expand else width)


def _fit_text(text: ft.Text, width: float) -> None:
    """A title limited in lines loses a quarter of its size at most: beyond that, it is better cut short."""
    if not (text.value and text.size):
        return
    if text.max_lines and text.font_family == DISPLAY_FONT:
        smallest = max(SMALLEST, text.size * 3 // 4)
        text.size = fitted_size(text.value, text.size, width, lines=text.max_lines, smallest=smallest)
    elif width < NARROW:
        text.size = fitted_size(text.value, text.size, width, font=text.font_family)


def _inset(box: ft.Container) -> float:
    edges = box.border.left.width + box.border.right.width if box.border else 0
    return _sides(box.padding) + float(edges)


def _sides(space: ft.PaddingValue | ft.MarginValue | None) -> float:
    if isinstance(space, ft.Padding | ft.Margin):
        return space.left + space.right
    return 2 * (space or 0)
