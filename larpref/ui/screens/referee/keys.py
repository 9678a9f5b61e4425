"""The composer's dock: a key for the rulebook's first words, and panels for the others."""

from __future__ import annotations

from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

import flet as ft

from larpref.larp.calls import alone
from larpref.rulebook.rows import Effect, Keyword
from larpref.rulebook.values import MAX_NUMBER
from larpref.ui.widgets.buttons import Button
from larpref.ui.widgets.text import effect_icon
from larpref.wording.terms import capital, say

if TYPE_CHECKING:
    from larpref.ui.screens.referee.composer import Composer
    from larpref.ui.screens.referee.situation import Situation

DOCKED = 8
COLUMNS = 4
PANEL_FRAME = 128
"""The height that a panel takes besides its content."""


class Keys:
    """Effects get the keys that calls leave free. A key that would do nothing in this game is left out."""

    def __init__(self, screen: Composer, situation: Situation) -> None:
        self.screen, self.situation, self.rules = screen, situation, screen.rules
        kit, t, rules = screen.kit, screen.t, screen.rules
        words: list[Keyword] = [*rules.calls.values(), *rules.called_effects.values()]
        overflow = len(rules.calls) > DOCKED
        self.keys = {row.key: self._key(row) for row in words[: DOCKED - overflow]}
        self.others = kit.big(t("referee.others"), self.pick_call, size=17, selected=False)
        self.number = kit.numeral("", size=30, width=36, text_align=ft.TextAlign.CENTER)
        self.effect, self.options = (
            kit.button(t(key), action, size=18, expand=True, selected=False)
            for key, action in (("referee.effect", self.pick_effect), ("referee.options", situation.open))
        )
        tools: list[ft.Control] = []
        if rules.blows.numbers or any(row.needs_number for row in rules.calls.values()):
            less, more = (
                kit.button("", partial(self.add, by), icon=icon, name=t(key), width=60, repeats=True)
                for by, icon, key in ((-1, "remove", "referee.less"), (1, "add", "referee.more"))
            )
            tools += [less, self.number, more]
        tools += [self.effect] if rules.called_effects.keys() - self.keys.keys() else []
        tools += [self.options] if situation.has_choices() else []
        buttons = [*self.keys.values(), *([self.others] if overflow else [])]
        rows: list[ft.Control] = [_grid(screen, buttons)] if buttons else []
        rows += [kit.row(*tools, spacing=5, alignment=ft.MainAxisAlignment.CENTER)] if tools else []
        self.controls: list[ft.Control] = [kit.column(*rows, spacing=5)] if rows else []
        self.refresh()

    def refresh(self) -> None:
        called = self.screen.phrase.keywords
        for key, button in self.keys.items():
            button.set(selected=key in called)
        undocked = [key for key in called if key not in self.keys]
        self.others.set(selected=any(key in self.rules.calls for key in undocked))
        self.effect.set(selected=any(key not in self.rules.calls for key in undocked))
        self.options.set(selected=self.situation.is_set())
        self.screen.kit.set(self.number, value=str(self._number()))

    def tap(self, key: str) -> None:
        phrase, calls = self.screen.phrase, self.rules.calls
        if key not in phrase.keywords:
            for other in phrase.keywords:
                phrase = phrase.toggling(other) if self._replaces(key, other) else phrase
            if not phrase.number and (number := alone(key, self.rules).number):
                phrase = phrase.with_number(number)
        self.screen.write(phrase.toggling(key) if key in calls else phrase.choosing(key))

    def add(self, points: int) -> None:
        self.screen.write(self.screen.phrase.with_number(max(0, min(MAX_NUMBER, self._number() + points))))

    def pick_call(self) -> None:
        kit, t, called = self.screen.kit, self.screen.t, self.screen.phrase.keywords
        buttons = [
            kit.big(
                capital(" / ".join((say(t, row.title), *row.variants))),
                partial(self._pick, key),
                size=18,
                selected=key in called,
            )
            for key, row in self.rules.calls.items()
            if key not in self.keys
        ]
        self.screen.app.panel(t("referee.qualifiers"), kit.grid(buttons, 3))

    def pick_effect(self) -> None:
        from larpref.ui.screens.referee import effects

        kit, t, called = self.screen.kit, self.screen.t, self.screen.phrase.keywords

        def button(row: Effect) -> Button:
            tap = partial(self._pick, row.key)
            return effects.effect_button(
                kit, row, say(t, row.title), tap, selected=row.key in called, height=height
            )

        groups = effects.effect_groups(kit, self.rules)
        room = (self.screen.app.page.height or 0) - PANEL_FRAME
        height = effects.row_height(room, effects.effect_rows(groups), len(groups))
        controls = [kit.column(*effects.effect_grids(kit, groups, button), spacing=effects.GAP)]
        self.screen.app.panel(t("referee.effect"), *controls)

    def _key(self, row: Keyword) -> Button:
        label, tap = say(self.screen.t, row.title), partial(self.tap, row.key)
        icon = effect_icon(row) if isinstance(row, Effect) else None
        return self.screen.kit.big(label, tap, icon=icon, stacked=bool(icon), size=17, selected=False)

    def _pick(self, key: str) -> None:
        self.screen.app.close_panel()
        self.tap(key)

    def _replaces(self, key: str, other: str) -> bool:
        """Whether a tap on one word takes another away: a referee goes from one call to the next."""
        new, old = self.rules.calls.get(key), self.rules.calls.get(other)
        if new and old:
            alike = new.category is not None and new.category == old.category
            if self.rules.usual.limits.calls == 1 or (alike and {key, other} <= self.keys.keys()):
                return True
        return not self.rules.blows.numbers and not any(row and row.delivers for row in (new, old))

    def _number(self) -> int:
        screen = self.screen
        if screen.unread:
            return screen.phrase.number or self.rules.blows.damage
        return screen.call.number or screen.scene.damage


def _grid(screen: Composer, buttons: list[Button]) -> ft.Control:
    """A column that holds a long word is wider, so that the word fits on a small phone."""
    columns = len(buttons) if len(buttons) <= COLUMNS else (len(buttons) + 1) // 2
    longest = [max(map(len, (button.caption.value or " ").split() or [""])) for button in buttons]
    widths = [min(13, max(8, *longest[column::columns]) + 1) for column in range(columns)]
    grid = screen.kit.grid(buttons, columns, spacing=5)
    cells = (cell for row in grid.controls if isinstance(row, ft.Row) for cell in row.controls)
    for cell, width in zip(cells, cycle(widths)):
        cell.expand = width
    return grid
