"""Adding a call to a side, and saying where its blows land."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.play.spots import circumstance_chips
from larpref.ui.widgets.buttons import Button
from larpref.wording.terms import say

NUMBERS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)


class CallPanel:
    """Buttons write the call in the field, where it may be typed too."""

    def __init__(self, app: App, rules: Rulebook, add: Callable[[Call], object]) -> None:
        self.app, self.kit, self.t = app, app.kit, app.t
        self.rules, self.add, self.phrase = rules, add, Phrase(rules)
        self.words: dict[str, Button] = {}

    def open(self, title: str) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        self.field = kit.field(
            t("massacre.call"), on_change=self._read, on_submit=self._submit, autocorrect=False
        )
        self.number = kit.stepper(
            t("massacre.number"), 0, self._numbered, high=NUMBERS[-1], step=NUMBERS, show=_number_text
        )
        for key in (*rules.calls, *rules.called_effects):
            self.words[key] = kit.button(key, partial(self._toggle, key), selected=False, height=48, size=17)
        controls: list[ft.Control] = [self.number] if rules.blows.numbers else []
        for keys in filter(None, (list(rules.calls), sorted(rules.called_effects, key=fold))):
            controls.append(kit.grid([self.words[key] for key in keys], 3, spacing=4))
        add = kit.primary(t("massacre.add"), self._submit, icon="add")
        self.app.panel(title, *controls, pinned=[self.field, add])

    def _toggle(self, key: str) -> None:
        self._write(self.phrase.toggling(key) if key in self.rules.calls else self.phrase.choosing(key))

    def _numbered(self, number: int) -> None:
        self._write(self.phrase.with_number(number or None))

    def _write(self, phrase: Phrase) -> None:
        self.kit.set(self.field, value=phrase.text)
        self._read(phrase.text)

    def _read(self, text: str) -> None:
        self.phrase = Phrase(self.rules, text)
        if self.rules.blows.numbers:
            self.number.set(self.phrase.number or 0)
        said = self.phrase.keywords
        for key, button in self.words.items():
            button.set(selected=key in said)

    def _submit(self, _: str = "") -> None:
        if not self.phrase.text.strip():
            raise Refusal("massacre.needs_call")
        self.add(self.phrase.call())


def _number_text(number: int) -> str:
    return str(number or "–")


def open_setting(app: App, rules: Rulebook, title: str, blow: Blow, keep: Callable[[Blow], object]) -> None:
    kit, t = app.kit, app.t
    chosen = [blow]

    def change(field: str, value: object) -> None:
        chosen[0] = chosen[0].but(**{field: tuple(value) if isinstance(value, list) else value})

    controls: list[ft.Control] = [kit.caption(t("massacre.setting.help"))]
    if len(rules.places) > 1:
        places = {key: say(t, row.title) for key, row in rules.places.items()}
        here = blow.on or next(iter(places))
        controls.append(kit.segmented(places, here, partial(change, "on"), columns=min(3, len(places))))
    if keys := list(rules.circumstances):
        controls.append(
            circumstance_chips(kit, rules, keys, blow.circumstances, partial(change, "circumstances"))
        )
    app.panel(title, *controls, pinned=[kit.primary(t("massacre.count"), lambda: keep(chosen[0]))])
