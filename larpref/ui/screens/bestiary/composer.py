"""One of a creature's calls, typed or picked. Buttons edit its text, which the parser reads."""

from collections.abc import Callable

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import MAX_NOTE, Shout
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.referee.effects import duration_chips
from larpref.ui.widgets.buttons import Button
from larpref.ui.widgets.text import effect_icon
from larpref.wording.bestiary import fault_lines, shout_text

SECONDS = (5, 10, 20, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600)
READING_HEIGHT = 66
"""Fixed, so that a warning moves no button."""


class Composer:
    """`keep` gets the call, or None to remove it. It may refuse."""

    def __init__(
        self, app: App, rules: Rulebook, text: str, note: str, keep: Callable[[Shout | None], object]
    ) -> None:
        self.app, self.rules, self._keep = app, rules, keep
        self.phrase, self.note = Phrase(rules, text), note
        self._chips: dict[str, Button] = {}

    def open(self, *, removable: bool) -> None:
        kit, t, rules = self.app.kit, self.app.t, self.rules
        self._field = kit.field(
            t("play.called"), self.phrase.text, on_change=self._typed, on_submit=self._done, autocorrect=False
        )
        self._note = kit.field(
            t("bestiary.note"),
            self.note,
            hint=t("bestiary.note.hint"),
            on_submit=self._done,
            max_length=MAX_NOTE,
        )
        self._number = kit.stepper(
            t("bestiary.damage"), 0, self._count, high=MAX_NUMBER, show=lambda n: str(n or "–")
        )
        self._seconds = duration_chips(kit, SECONDS, self._last, height=44, size=17)
        controls: list[ft.Control] = [self._field, self._note, *[self._number] * rules.blows.numbers]
        controls.append(kit.wrap([self._chip(key, None) for key in sorted(rules.calls, key=fold)]))
        if effects := rules.called_effects:
            chips = [self._chip(key, effect_icon(effects[key])) for key in sorted(effects, key=fold)]
            controls += [kit.section(t("play.blow.effects")), kit.wrap(chips)]
        if effects and (rules.durations or any(row.lasts_max for row in effects.values())):
            controls += [kit.section(t("play.duration")), kit.grid([*self._seconds.values()], 6, spacing=4)]
        self._shouted = kit.title(size=20, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
        self._verdict = kit.caption(max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        reading = kit.column(self._shouted, self._verdict, spacing=0, height=READING_HEIGHT * kit.scale)
        remove = [kit.big(t("sheets.remove"), self._remove, kind="danger")] if removable else []
        self._read()
        buttons = kit.grid([*remove, kit.primary(t("common.confirm"), self._done)])
        self.app.panel(t("bestiary.calls"), *controls, pinned=[reading, buttons])

    def _chip(self, key: str, icon: str | None) -> Button:
        def toggle() -> None:
            self._pick(self.phrase.toggling(key))

        self._chips[key] = self.app.kit.button(
            key, toggle, icon=icon, selected=False, hug=True, height=44, size=17
        )
        return self._chips[key]

    def _count(self, number: int) -> None:
        self._pick(self.phrase.with_number(number))

    def _last(self, seconds: int) -> None:
        """The lit duration gives way to the rulebook's own."""
        call = self.phrase.reading
        if isinstance(call, Call) and call.effects:
            timed = call.but(durations=() if call.durations == (seconds,) else (seconds,))
            self._pick(Phrase(self.rules, timed.text(self.rules)))
        else:
            self.app.toast(self.app.t("bestiary.effect_first"))

    def _pick(self, phrase: Phrase) -> None:
        self.app.kit.set(self._field, value=phrase.text)
        self._typed(phrase.text)

    def _typed(self, text: str) -> None:
        self.phrase = Phrase(self.rules, text)
        self._read()

    def _read(self) -> None:
        kit, t, call, palette = self.app.kit, self.app.t, self.phrase.reading, self.app.palette
        for key, chip in self._chips.items():
            chip.set(selected=key in self.phrase.keywords)
        self._number.set(min(self.phrase.number or 0, MAX_NUMBER))
        if isinstance(call, Refusal):
            shouted, faults = t("bestiary.unread"), [call.message(t)]
        else:
            shouted, faults = shout_text(t, self.rules, call), fault_lines(t, self.rules, call)
        for seconds, chip in self._seconds.items():
            chip.set(selected=isinstance(call, Call) and call.durations == (seconds,))
        kit.set(self._shouted, value=shouted)
        verdict = " ".join(faults) or t("bestiary.legal")
        kit.set(self._verdict, value=verdict, color=palette.warning if faults else palette.muted)

    def _done(self, _: str = "") -> None:
        call = Phrase(self.rules, self._field.value).call()
        self._keep(Shout(call=call, note=within(self.app, "note", self._note.value, MAX_NOTE)))
        self.app.close_panel()

    def _remove(self) -> None:
        self._keep(None)
        self.app.close_panel()


def within(app: App, field: str, text: str, limit: int) -> str:
    if len(text := text.strip()) > limit:
        raise Refusal("bestiary.too_long", field=app.t(f"bestiary.{field}"), length=len(text), limit=limit)
    return text
