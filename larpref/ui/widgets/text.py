"""Text styles and icons, at the reader's text size."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import flet as ft

from larpref.ui.theme import BODY_FONT, BOLD_FONT, DISPLAY_FONT, gauge_of
from larpref.ui.ticker import Ticker, clock_text
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.context import Context

if TYPE_CHECKING:
    from larpref.rulebook.rows import Effect, Gauge

GAUGE_ICONS = {
    "heart": "favorite",
    "hollow heart": "favorite_border",
    "shield": "shield",
    "hollow shield": "shield_outlined",
    "sparkles": "auto_awesome",
    "bolt": "bolt",
    "weight": "fitness_center",
    "drop": "water_drop",
    "star": "star",
    "flame": "local_fire_department",
}
EFFECT_ICONS = {
    "sleep": "bedtime",
    "heart": "favorite",
    "calm": "spa",
    "question": "question_mark",
    "mind": "psychology",
    "command": "record_voice_over",
    "run": "directions_run",
    "fight": "sports_martial_arts",
    "flame": "local_fire_department",
    "blind": "visibility_off",
    "deaf": "hearing_disabled",
    "mute": "voice_over_off",
    "hand": "back_hand",
    "music": "music_note",
    "injury": "personal_injury",
    "cold": "ac_unit",
    "bound": "link",
    "weak": "trending_down",
    "ghost": "blur_on",
    "fall": "south",
    "stop": "front_hand",
    "stone": "landscape",
    "wind": "wind_power",
    "slow": "hourglass_bottom",
    "pain": "sick",
    "flask": "science",
    "curse": "dangerous",
    "broken": "broken_image",
    "sparkles": "auto_awesome",
    "bolt": "bolt",
}


def effect_icon(row: Effect) -> str:
    return EFFECT_ICONS[row.icon] if row.icon else "auto_awesome" if row.beneficial else "flare"


def icon_data(name: str) -> ft.IconData:
    """A Material icon, by its name in lower case."""
    data: ft.IconData = getattr(ft.Icons, name.upper())
    return data


class Countdown(ft.Text):
    """Time left until `deadline`. It ticks only while it is on screen."""

    ticker: Ticker
    deadline: int

    def did_mount(self) -> None:
        self.ticker.follow(self)

    def will_unmount(self) -> None:
        self.ticker.drop(self)

    def tick(self, now: int) -> None:
        if assign(self, value=clock_text(self.deadline - now)):
            redraw(self, same_size=True)

    def set(self, deadline: int) -> None:
        if deadline != self.deadline:
            self.deadline = deadline
            self.tick(self.ticker.now())
            self.ticker.wake()


class TextKit:
    """Extra keywords of the text styles go to `ft.Text` (`expand`, `text_align`, `max_lines`)."""

    app: object = None
    """For screens written against the first release. No widget uses it."""

    def __init__(self, context: Context) -> None:
        self.t, self.palette, self.ticker, self.runner, self.scale, self.lit = context

    def text(
        self, value: str = "", *, color: str | None = None, size: float = 16, bold: bool = False, **more: Any
    ) -> ft.Text:
        font = BOLD_FONT if bold else BODY_FONT
        return ft.Text(
            value, color=color or self.palette.text, size=size * self.scale, font_family=font, **more
        )

    def caption(self, value: str = "", *, color: str | None = None, **more: Any) -> ft.Text:
        return self.text(value, color=color or self.palette.muted, size=14, **more)

    def title(self, value: str = "", *, color: str | None = None, size: float = 24, **more: Any) -> ft.Text:
        more.setdefault("style", ft.TextStyle(height=1.1))
        color = color or self.palette.text
        return ft.Text(value, color=color, size=size * self.scale, font_family=DISPLAY_FONT, **more)

    def numeral(
        self, value: object = "", *, color: str | None = None, size: float = 40, **more: Any
    ) -> ft.Text:
        return self.title(str(value), color=color, size=size, **more)

    def shout(self, value: str = "", *, color: str | None = None, size: float = 52, **more: Any) -> ft.Text:
        """What to say aloud: the largest text on screen."""
        more.setdefault("text_align", ft.TextAlign.CENTER)
        return self.title(value, color=color or self.palette.accent, size=size, **more)

    def countdown(self, deadline: int, *, color: str | None = None, size: float = 28) -> Countdown:
        """`m:ss` until an instant in milliseconds. It stops at 0:00."""
        text = Countdown(
            clock_text(deadline - self.ticker.now()),
            color=color or self.palette.accent,
            size=size * self.scale,
            font_family=DISPLAY_FONT,
        )
        text.ticker, text.deadline = self.ticker, deadline
        return text

    def icon(
        self, name: str, *, color: str | None = None, size: float = 22, label: str | None = None
    ) -> ft.Icon:
        """Give a `label` when no text beside the icon says the same."""
        return ft.Icon(icon_data(name), color=color or self.palette.text, size=size, semantics_label=label)

    def pool_icon(self, pool: Gauge | str, *, size: float = 22) -> ft.Icon:
        """Each pool has its own shape as well as its colour."""
        return self.icon(GAUGE_ICONS[gauge_of(pool).icon], color=self.palette.pool(pool), size=size)

    def logo(self, size: float) -> ft.Image:
        """The lantern in its shield, in the accent colour."""
        return ft.Image(
            "icons/mark.png",
            width=size,
            height=size,
            color=self.palette.accent,
            color_blend_mode=ft.BlendMode.SRC_IN,
            filter_quality=ft.FilterQuality.MEDIUM,
            exclude_from_semantics=True,
        )
