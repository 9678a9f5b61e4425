"""What the verdict and the scratch target share: a call put together by taps or typed."""

from __future__ import annotations

import re
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.journal.rules import current_rules
from larpref.larp.actions import Blow
from larpref.larp.calls import MAX_NUMBER, Call
from larpref.larp.effects import duration_limits
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.sheet import ARMOUR, HEAD
from larpref.ui.screen import Screen
from larpref.wording.larp import capital, duration
from larpref.wording.verdict import example_target

if TYPE_CHECKING:
    from larpref.ui.app import App

DOCKED = 7
"""How many of the keyword table's first qualifiers have a button of their own."""
WIDTHS = (9, 11, 9, 11)
"""The columns' shares: « temporaire » and « vampirique » need the wider ones on a small phone."""


class Composer(Screen):
    """Subclasses give `answer`, which is shown again whenever the call or the target changes."""

    def __init__(self, app: App, call: Call) -> None:
        super().__init__(app)
        self.call, self.typed = call, str(call)
        self.unread: Refusal | None = None
        self.on: str | None = None
        self.from_caster = False
        self.target = example_target(self.t)
        self.now = app.now()
        """Time stands still for the target."""

    @property
    def rules(self) -> HouseRules:
        return current_rules(self.app.journal)

    @property
    def blow(self) -> Blow:
        return Blow(call=self.call, on=self.on, from_caster=self.from_caster)

    def answer(self) -> list[ft.Control]:
        raise NotImplementedError

    def body(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.field = kit.field(
            t("referee.type"), self.typed, on_change=self.read, expand=True, autocorrect=False
        )
        self.shown = kit.slot(*self._content(), spacing=8)
        clear = kit.icon_button("backspace_outlined", t("referee.clear"), self.clear)
        return [kit.row(self.field, clear, spacing=2), self.shown]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        self.keys = {
            key: kit.big(
                capital(key), partial(self.toggle, key), size=17, selected=key in self.call.qualifiers
            )
            for key in list(QUALIFIERS)[:DOCKED]
        }
        self.others = kit.big(t("referee.others"), self.pick_qualifier, size=17, selected=self._has_other())
        self.number = kit.numeral(self.call.damage, size=30, width=36, text_align=ft.TextAlign.CENTER)
        self.effect = kit.button(
            t("referee.effect"), self.pick_effect, size=18, expand=True, selected=bool(self.call.effects)
        )
        self.options = kit.button(
            t("referee.options"), self.pick_options, size=18, expand=True, selected=self._has_options()
        )
        less = kit.button(
            "", partial(self.add, -1), icon="remove", name=t("referee.less"), width=60, repeats=True
        )
        more = kit.button(
            "", partial(self.add, 1), icon="add", name=t("referee.more"), width=60, repeats=True
        )
        tools = kit.row(less, self.number, more, self.effect, self.options, spacing=5)
        buttons = [*self.keys.values(), self.others]
        grid = kit.grid(buttons, len(WIDTHS), spacing=5)
        for button, width in zip(buttons, cycle(WIDTHS)):
            button.expand = width
        return [kit.column(grid, tools, spacing=5)]

    def refresh(self) -> None:
        self.shown.show(*self._content())
        for key, button in self.keys.items():
            button.set(selected=key in self.call.qualifiers)
        self.others.set(selected=self._has_other())
        self.effect.set(selected=bool(self.call.effects))
        self.options.set(selected=self._has_options())
        self.kit.set(self.number, value=str(self.call.damage))

    def read(self, text: str) -> None:
        from larpref.larp.parser import parse_call

        self.typed = text
        try:
            self._take(parse_call(text))
        except Refusal as refusal:
            self._take(Call())
            self.unread = refusal
        self.refresh()

    def write(self, text: str) -> None:
        self.kit.set(self.field, value=text)
        self.read(text)

    def change(self, **parts: object) -> None:
        self._take(Call.model_validate(dict(self.call) | parts))
        self.typed = str(self.call)
        self.kit.set(self.field, value=self.typed)
        self.refresh()

    def clear(self) -> None:
        self.on, self.from_caster = None, False
        self.change(**dict(Call()))

    def toggle(self, key: str) -> None:
        held = self.call.qualifiers
        self.change(qualifiers=tuple(k for k in held if k != key) if key in held else (*held, key))

    def add(self, points: int) -> None:
        number = min(MAX_NUMBER, self.call.damage + points)
        self.change(number=number if number > 0 else None)

    def pick_qualifier(self) -> None:
        def pick(key: str) -> None:
            self.app.close_panel()
            self.toggle(key)

        buttons = [
            self.kit.big(
                capital(" / ".join((key, *_other_names(key)))),
                partial(pick, key),
                size=18,
                selected=key in self.call.qualifiers,
            )
            for key in list(QUALIFIERS)[DOCKED:]
        ]
        self.app.panel(self.t("referee.qualifiers"), self.kit.grid(buttons, 3))

    def pick_effect(self) -> None:
        def pick(key: str) -> None:
            self.app.close_panel()
            self.change(effects=() if key in self.call.effects else (key,), durations=(), metres=None)

        kit, controls = self.kit, list[ft.Control]()
        for family in ("mental", "physique"):
            buttons = [
                kit.button(capital(key), partial(pick, key), size=16, selected=key in self.call.effects)
                for key, row in EFFECTS.items()
                if row.family == family
            ]
            controls += [kit.section(self.t(f"referee.effects.{family}")), kit.grid(buttons, 3, spacing=4)]
        self.app.panel(self.t("referee.effect"), *controls)

    def pick_options(self) -> None:
        kit, t = self.kit, self.t
        self.app.panel(
            t("referee.options"),
            kit.section(t("referee.struck")),
            kit.segmented({None: t("referee.body"), **self._places()}, self.on, self.aim, columns=3),
            kit.switch(t("referee.in_combat"), self.target.in_combat, self.set_combat),
            kit.switch(t("referee.from_caster"), self.from_caster, self.set_caster),
            kit.switch(t("referee.metal_helmet"), self.target.helmet == "metal", self.set_helmet),
            kit.primary(t("referee.done"), self.app.close_panel),
        )

    def aim(self, on: str | None) -> None:
        self.on = on
        self.refresh()

    def set_caster(self, on: bool) -> None:
        self.from_caster = on
        self.refresh()

    def set_combat(self, on: bool) -> None:
        self.retarget(combat_ends=self.now + self.rules.combat_end_s * 1000 if on else None)

    def set_helmet(self, on: bool) -> None:
        self.retarget(helmet="metal" if on else None)

    def retarget(self, **changes: object) -> None:
        self.target = self.target.but(**changes)
        self.refresh()

    def durations(self) -> list[ft.Control]:
        """A button for each legal duration of the effect called, if it has any."""
        rows = [EFFECTS[key] for key in self.call.effects]
        if len(rows) != 1 or rows[0].instant or rows[0].key == "casse membre":
            return []
        fighting = self.target.in_combat or self.call.damage > 0
        base, most = duration_limits(rows[0], self.rules, in_combat=fighting)
        called = self.call.seconds(rows[0].key) or base
        options = {seconds: duration(seconds) for seconds in range(base, max(base, most) + 1, base)[:6]}
        return [self.kit.segmented(options, called, lambda seconds: self.change(durations=(seconds,)))]

    def _take(self, call: Call) -> None:
        if call.breaks != self.call.breaks:
            self.on = None
        self.call, self.unread = call, None

    def _content(self) -> list[ft.Control]:
        if self.unread:
            return self._unread(self.unread)
        if self.call.needs_target and self.on is None:
            places = {on: label for on, label in self._places().items() if on != HEAD}
            buttons = [self.kit.big(label, partial(self.aim, on)) for on, label in places.items()]
            return [self.kit.title(self.t("referee.what_struck"), size=30), self.kit.grid(buttons, 3)]
        return self.answer()

    def _unread(self, refusal: Refusal) -> list[ft.Control]:
        from larpref.larp.parser import AmbiguousCall, UnknownWord

        kit, t = self.kit, self.t
        kinds: dict[type[Refusal], str] = {UnknownWord: "unknown", AmbiguousCall: "ambiguous"}
        heading = kit.title(t(f"referee.{kinds.get(type(refusal), 'illegal')}"), size=30)
        controls = [heading, kit.banner(refusal.message(t))]
        if keyword := refusal.values.get("keyword"):
            word = rf"(?<![^\W\d]){re.escape(str(refusal.values.get('word')))}(?![^\W\d])"
            mended, found = re.subn(word, str(keyword), self.typed, count=1)
            if found:
                controls.append(kit.primary(t("referee.mend", keyword=keyword), partial(self.write, mended)))
        return controls

    def _places(self) -> dict[str | None, str]:
        items: dict[str | None, str] = {item.name: item.name for item in self.target.items}
        return {HEAD: self.t("referee.head"), ARMOUR: self.t("larp.field.armour"), **items}

    def _has_other(self) -> bool:
        return any(key not in self.keys for key in self.call.qualifiers)

    def _has_options(self) -> bool:
        return self.on is not None or self.from_caster or self.target.in_combat or bool(self.target.helmet)


def _other_names(key: str) -> list[str]:
    """An element's second name, such as « foudre », leaving out mere inflections."""
    row = QUALIFIERS[key]
    return [name for name in row.names if row.element and not name.startswith(key)]
