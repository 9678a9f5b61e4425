"""The pages of the call panel, in the order of shouting: number and word, effect, then its ending."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

import flet as ft

from larpref.game.recent_calls import RecentCalls
from larpref.larp.actions import Blow
from larpref.larp.calls import Call, spoken
from larpref.larp.effect_figures import METRES, every_duration, shouted_durations
from larpref.larp.questions import open_questions
from larpref.rulebook.rows import Effect
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold
from larpref.ui.screens.play.draft import leading_words
from larpref.ui.screens.play.numbers import type_number
from larpref.ui.screens.referee import effects
from larpref.ui.screens.referee.effects import GAP, duration_chips, heading
from larpref.ui.widgets.buttons import BIG, SMALL, Button
from larpref.wording.terms import capital, duration, say

if TYPE_CHECKING:
    from larpref.ui.screens.play.blow import BlowPanel

NUMBERS = (1, 2, 3, 4, 5)
MORE_NUMBERS = range(6, 21)
LARGE_LIFE = 8
"""From this starting figure, a game's numbers are keyed digit by digit."""
ONE_PAGE = 20
"""Up to this many words, effects are on the first page too."""
FEW_WORDS = 9
LEADS = 5
"""How many keys fit in a row of those that lead to another word."""
FRAME = 250
"""The height that the panel's title, its line of text and its tools leave to no page."""
TALL = 780
"""From this height of screen, recent calls have two rows."""
RECENT = 3
COMMANDS = 3


class Pages:
    """Each is built for the height of the screen, so that nothing has to be scrolled to."""

    def __init__(self, panel: BlowPanel) -> None:
        self.panel, self.draft = panel, panel.draft
        self.app, self.kit, self.t, self.rules = panel.app, panel.kit, panel.t, panel.rules
        rules, self.screen_height = self.rules, self.app.page.height or 640
        self.one_page = len(rules.calls) + len(rules.called_effects) <= ONE_PAGE or not rules.called_effects
        self.recent_rows = 2 if self.screen_height >= TALL else 1
        self.recent = self.app.service(RecentCalls).places(rules, RECENT * self.recent_rows)
        self.digits: dict[int, Button] = {}

    def first(self) -> list[ft.Control]:
        """Room is always kept for recent calls, above the rest: no other key moves when they come."""
        kit, rules = self.kit, self.rules
        leads = [] if self.one_page else leading_words(rules)
        keys = [key for key in rules.calls if key not in leads]
        keys = sorted(keys, key=fold) if len(rules.calls) > ONE_PAGE else keys
        columns = min(len(keys), 3 if len(keys) <= FEW_WORDS else 4) or 1
        groups = effects.effect_groups(kit, rules) if self.one_page else {}
        lone = [key for key, row in rules.circumstances.items() if not row.group]
        chips = 0 < len(lone) <= 3
        sheet = self.panel.player.sheet
        wordless = rules.blows.asks and bool(open_questions(Blow(call=Call()), sheet, self.app.now(), rules))
        rows = self.recent_rows + rules.blows.numbers * (1 + self._keyed) + wordless + chips
        chains = bool(rules.calls) and not self.one_page
        last = len(leads) + self._coats + chains
        rows += ceil(len(keys) / columns) + ceil(last / LEADS) + effects.effect_rows(groups)
        height = self._height(rows, len(groups))
        controls = [*self._recent(height), *(self._numbers(height) if rules.blows.numbers else ())]
        if chips:
            controls.append(self.panel.circumstances(lone, height=min(SMALL, height)))
        if wordless:
            controls.append(self._final(self.t("play.blow.wordless"), self.panel.record, height=height))
        if keys:
            controls.append(kit.word_grid([self._word(key, height) for key in keys], columns, spacing=GAP))
        if last:
            onward = [*(self._word(key, height, icon=True) for key in leads), *self._coating(height)]
            onward += [self._chain(height)] if chains else []
            controls.append(kit.grid(onward, min(LEADS, last), spacing=GAP))
        return [*controls, *effects.effect_grids(kit, groups, partial(self._effect, height))]

    def effects(self) -> list[ft.Control]:
        """Those of the type that was called, or else all."""
        groups = effects.effect_groups(self.kit, self.rules, self.draft.family)
        height = self._height(effects.effect_rows(groups), len(groups))
        return effects.effect_grids(self.kit, groups, partial(self._effect, height))

    def has_ending(self, row: Effect) -> bool:
        """Whether anything that is not yet known may be shouted after it."""
        if self.draft.typed.strip():
            return False
        if not self.draft.seconds and every_duration(row, self.rules):
            return True
        return bool(self._commands(row) if row.takes == "command" else row.takes)

    def ending(self) -> list[ft.Control]:
        kit, t, panel = self.kit, self.t, self.panel
        row = self.rules.effects[self.draft.effect or ""]
        spans = shouted_durations(row, self.rules)
        if row.takes == "command":
            return self._commanded(row)
        controls: list[ft.Control] = []
        if row.takes == "distance":
            far = [self._distance(metres, final=not spans) for metres in METRES]
            controls += [heading(kit, t("play.blow.distance")), kit.grid(far, 4, spacing=GAP)]
        for name, span in spans.items():
            chips = duration_chips(
                kit, span, partial(panel.end_with, "seconds"), height=BIG, size=26, ticked=True
            )
            controls += [heading(kit, t(f"calls.span.{name}")), kit.grid([*chips.values()], 3, spacing=GAP)]
        bare = t("play.blow.no_duration" if spans else "play.blow.no_distance")
        end = partial(panel.end_with, "seconds", 0) if spans else panel.record
        return [*controls, self._final(bare, end, height=BIG, size=22)]

    def more_numbers(self) -> list[ft.Control]:
        kit, app = self.kit, self.app

        def pick(number: int) -> None:
            self.draft.number = number
            self.panel.back()

        def typed(number: int) -> None:
            app.close_panel()
            pick(number)

        keys = [kit.big(str(n), partial(pick, n), size=30) for n in MORE_NUMBERS]
        other = kit.big(self.t("sheets.number"), partial(type_number, app, self.panel.title, typed))
        return [kit.grid(keys, 5, spacing=GAP), other]

    def _height(self, rows: int, headings: int) -> int:
        return effects.row_height(self.screen_height - FRAME, rows, headings)

    def _final(self, label: str, on_tap: Callable[[], object], *, height: int, size: int = 20) -> Button:
        return self.kit.button(label, on_tap, height=height, size=size, ticked=True)

    def _recent(self, height: int) -> list[ft.Control]:
        """The first three lie lowest, where they stay once there are more."""
        buttons = []
        for call in self.recent:
            text = call.text(self.rules)
            if text.isdecimal():  # It would pass for the number's own key, which records nothing.
                text = self.t("larp.title.damage", points=call.number)
            name = self.t("play.blow.again", call=text)
            for seconds in call.durations:
                text = text.replace(spoken(seconds, self.rules), effects.brief(seconds))
            tap = partial(self.panel.land, call)
            options = {"height": height, "size": 18, "corner": "history", "ticked": True}
            buttons.append(self.kit.button(capital(text), tap, name=name, **options))
            buttons[-1].caption.max_lines = 3
        rows = [buttons[start : start + RECENT] for start in range(0, len(buttons), RECENT)]
        return [self.kit.grid(row, RECENT, spacing=GAP) for row in reversed(rows)]

    @property
    def _keyed(self) -> bool:
        rules, life = self.rules, self.rules.life
        own = 0 if rules.limits.cap else self.panel.player.sheet.most(life.key) // 2
        return max(life.start, own) >= LARGE_LIFE

    def _numbers(self, height: int) -> list[ft.Control]:
        kit, t, number = self.kit, self.t, self.draft.number
        key = partial(kit.button, height=height, size=28)
        if self._keyed:
            keys = [key(str(n % 10), partial(self._key, n % 10), repeats=True) for n in range(1, 11)]
            word, name = t("play.blow.erase_word"), t("play.blow.erase")
            erase = key(word, partial(self._key, None), name=name, size=16, repeats=True)
            return [kit.grid([*keys[:5], erase], spacing=GAP), kit.grid(keys[5:], 6, spacing=GAP)]
        self.digits = {n: key(str(n), partial(self._pick, n), selected=n == number) for n in NUMBERS}
        large = number is not None and number not in NUMBERS
        label = str(number) if large else f"{MORE_NUMBERS[0]}+"
        more = partial(self.panel.turn, self.more_numbers)
        self.digits[0] = key(label, more, name=t("play.blow.larger"), selected=large)
        return [kit.grid(list(self.digits.values()), spacing=GAP)]

    def _key(self, digit: int | None) -> None:
        """None erases the last one."""
        number = (self.draft.number or 0) // 10 if digit is None else (self.draft.number or 0) * 10 + digit
        if number <= MAX_NUMBER:
            self.panel.set("number", number or None)

    def _pick(self, number: int) -> None:
        self.panel.set("number", None if number == self.draft.number else number)
        self.digits[0].set(label=f"{MORE_NUMBERS[0]}+")
        for each, button in self.digits.items():
            button.set(selected=each == self.draft.number)

    def _label(self, key: str) -> str:
        """A type is written as it is shouted, in any language."""
        row = self.rules.calls.get(key) or self.rules.called_effects.get(key)
        return say(self.t, row.label) if row and row.label else key

    def _word(self, key: str, height: int, *, icon: bool = False) -> Button:
        variants = self.rules.calls[key].variants if key in self.rules.calls else ()
        label, tap = " / ".join([self._label(key), *variants]), partial(self.panel.tap, key)
        options = {"icon": "arrow_forward", "stacked": True} if icon else {}
        size = 15 if variants else 19
        return self.panel.follow(
            key, partial(self.kit.button, label, tap, height=height, size=size, **options)
        )

    def _chain(self, height: int) -> Button:
        """After it, any qualifier opens the effects, as a type does."""

        def toggle() -> None:
            self.panel.set("chaining", not self.draft.chaining)
            key.set(selected=self.draft.chaining)

        label = self.t("play.blow.chain")
        key = self.kit.button(label, toggle, height=height, size=17, selected=self.draft.chaining)
        return key

    @property
    def _coats(self) -> bool:
        taint, rules = self.rules.taint, self.rules
        return bool(
            taint and not self.one_page and taint.call in leading_words(rules) and rules.limits.calls != 1
        )

    def _coating(self, height: int) -> list[Button]:
        """The taint joins any other qualifier, so it has a key that holds it for the next."""
        if not (self._coats and (taint := self.rules.taint)):
            return []
        label, tap = f"+\u00a0{self._label(taint.call)}", partial(self.panel.hold, taint.call)
        return [
            self.panel.follow(taint.call, partial(self.kit.button, label, tap, height=height, size=19), False)
        ]

    def _effect(self, height: int, row: Effect) -> Button:
        label, tap = self._label(row.key), partial(self.panel.tap, row.key)
        return self.panel.follow(
            row.key, partial(effects.effect_button, self.kit, row, label, tap, height=height)
        )

    def _distance(self, metres: int, *, final: bool) -> Button:
        tap = partial(self.panel.end_with if final else self.panel.set, "metres", metres)
        return self.kit.big(f"{metres} m", tap, size=26, ticked=final)

    def _commands(self, row: Effect) -> list[str]:
        return list(dict.fromkeys([*self.app.service(RecentCalls).commands(row.key), *row.commands]))

    def _commanded(self, row: Effect) -> list[ft.Control]:
        """A line of durations for each known command, so that both take one tap; then one for any other."""
        kit, t, panel = self.kit, self.t, self.panel
        durations = every_duration(row, self.rules)
        commands = sorted(self._commands(row)[: COMMANDS if durations else 3 * COMMANDS], key=fold)
        field = kit.field(
            t("play.blow.command"),
            self.draft.command,
            on_change=partial(panel.set, "command"),
            on_submit=None if durations else partial(panel.end_with, "command"),
            icon="keyboard",
            autocorrect=False,
        )

        async def end(command: str | None, seconds: int) -> None:
            self.draft.command = command or field.value or ""
            await panel.end_with("seconds", seconds or self.draft.seconds)

        def line(command: str | None) -> ft.Control:
            chips = duration_chips(kit, durations, partial(end, command), height=56, size=15, ticked=True)
            for seconds, chip in chips.items() if command else ():
                chip.caption.semantics_label, chip.target.label = "", f"{command}, {duration(seconds)}"
            label = command or t("play.blow.no_duration")
            word = self._final(label, partial(end, command, 0), height=56, size=18)
            grid = kit.row(word, *chips.values(), spacing=GAP)
            for cell in grid.controls:
                cell.expand = 7 if cell is word else 4
            return grid

        if durations:
            return [*map(line, commands), field, line(None)]
        words = [self._final(command, partial(end, command, 0), height=BIG) for command in commands]
        return [*([kit.grid(words, 3, spacing=GAP)] if words else ()), field]
