"""The panel for a called blow: a number if there is one, then the word, whose tap records."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.sheet import Category
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold
from larpref.transitional import ARMOUR, HEAD, Phrase, action_title
from larpref.ui.app import App
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.verdict import explanation, headline
from larpref.ui.widgets.buttons import Button
from larpref.wording.larp import capital, duration

NUMBERS = (1, 2, 3, 4, 5)
SECONDS = (0, 10, 20, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600)
SHORT_WORD = 10
Page = Callable[[], list[ft.Control]]


def open_blow_panel(app: App, character_id: str, *, minutes_ago: int = 0, announce: bool = True) -> None:
    """`announce` tells the verdict afterwards; a screen that shows it by itself turns it off."""
    BlowPanel(Player(app, character_id), minutes_ago, announce).open()


class BlowPanel:
    def __init__(self, player: Player, minutes_ago: int, announce: bool) -> None:
        self.player, self.minutes_ago, self.announce = player, minutes_ago, announce
        self.app, self.kit, self.t = player.app, player.app.kit, player.app.t
        self.number: int | None = None
        self.words: list[str] = []
        self.seconds = 0
        self.typed = ""
        self.on: str | None = None
        self.category: Category | None = None
        self.from_caster = self.combining = False

    def open(self) -> None:
        kit, t = self.kit, self.t
        self.showing: Page = self._qualifiers
        self.preview = kit.title(t("play.blow.hint"), size=18, color=self.app.palette.accent)
        self.page = kit.slot(*self._qualifiers(), spacing=6)
        tool = partial(kit.big, stacked=True, size=15)
        self.effects = tool(t("play.blow.effects"), partial(self._turn, self._effects), icon="blur_on")
        self.details = tool(t("play.blow.details"), partial(self._turn, self._details), icon="tune")
        self.combine = tool(t("play.blow.combine"), self._toggle_combining, icon="join_full", selected=False)
        done = tool(t("play.blow.record"), self._submit, icon="check", kind="primary")
        title = t("play.ago", n=self.minutes_ago) if self.minutes_ago else self.player.sheet.name
        tools = kit.grid([self.effects, self.combine, self.details, done], spacing=4)
        self.app.panel(title, self.preview, self.page, pinned=[tools])

    def _qualifiers(self) -> list[ft.Control]:
        kit = self.kit
        self.digits = {
            n: kit.big(str(n), partial(self._pick_number, n), selected=n == self.number, size=30)
            for n in NUMBERS
        }
        more = kit.big("", self._add_one, icon="add", name=self.t("play.blow.one_more"), repeats=True)
        words = [self._word(key, 56, 17) for key in QUALIFIERS]
        return [kit.grid(words, 4, spacing=4), kit.grid([*self.digits.values(), more], spacing=4)]

    def _effects(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        height = 48 if (self.app.page.height or 0) >= 700 else 41
        keys = sorted(EFFECTS, key=fold)
        short = [self._word(key, height, 15) for key in keys if len(key) <= SHORT_WORD]
        long = [self._word(key, height, 15) for key in keys if len(key) > SHORT_WORD]
        poison = kit.chip(
            t("play.blow.by_poison"),
            lambda _: self._toggle("poison"),
            selected="poison" in self.words,
            hug=False,
            height=height,
            size=15,
            icon="science",
        )
        last_row = len(short) - len(short) % 4
        lasting = kit.stepper(
            t("play.duration"),
            self.seconds,
            partial(self._set, "seconds"),
            high=SECONDS[-1],
            step=SECONDS,
            show=lambda seconds: duration(seconds) if seconds else t("play.blow.base"),
        )
        rest = kit.grid([*short[last_row:], poison], spacing=4)
        return [kit.grid(short[:last_row], 4, spacing=4), rest, kit.grid(long, 3, spacing=4), lasting]

    def _details(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        places: dict[str | None, str] = {None: t("play.blow.body"), HEAD: t("play.blow.head")}
        places |= {item.name: item.name for item in self.player.sheet.items}
        sources: dict[Category | None, str] = {None: t("play.blow.unknown_source")}
        sources |= {category: t(f"larp.category.{category}") for category in Category}
        return [
            kit.field(
                t("play.blow.typed"),
                self.typed,
                on_change=partial(self._set, "typed"),
                on_submit=self._enter,
                hint="2 de feu",
                icon="keyboard",
                autocorrect=False,
            ),
            kit.section(t("play.blow.struck")),
            kit.segmented(places, self.on, partial(self._set, "on"), columns=min(3, len(places))),
            kit.section(t("play.source")),
            kit.segmented(sources, self.category, partial(self._set, "category"), columns=2),
            kit.switch(t("play.blow.from_caster"), self.from_caster, partial(self._set, "from_caster")),
        ]

    def _word(self, key: str, height: int, size: int) -> Button:
        async def tap() -> None:
            if self.combining:
                self._toggle(key)
                button.set(selected=key in self.words)
            else:
                await self._record(key)

        button = self.kit.button(key, tap, selected=key in self.words, height=height, size=size)
        return button

    def _turn(self, page: Page) -> None:
        """Show a page or, if it is showing, go back to the qualifiers."""
        self.showing = self._qualifiers if page == self.showing else page
        self.page.show(*self.showing())
        self.effects.set(selected=self.showing == self._effects)
        self.details.set(selected=self.showing == self._details)
        self._describe()

    def _toggle_combining(self) -> None:
        self.combining = not self.combining
        self.combine.set(selected=self.combining)
        self._describe()

    def _toggle(self, key: str) -> None:
        self._set("words", [w for w in self.words if w != key] if key in self.words else [*self.words, key])

    def _add_one(self) -> None:
        self._pick_number(min(MAX_NUMBER, max(self.number or 0, NUMBERS[-1]) + 1))

    def _pick_number(self, number: int) -> None:
        self._set("number", None if number == self.number else number)
        for each, button in self.digits.items():
            button.set(selected=each == self.number)

    def _set(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self._describe()

    def _describe(self) -> None:
        """A duration is shown on its own while it waits for its effect."""
        try:
            timed = any(key in EFFECTS for key in self._phrase(timed=False).keywords)
            phrase = self._phrase(timed=timed)
        except Refusal as refusal:
            self.kit.set(self.preview, value=refusal.message(self.t))
            return
        call = phrase.reading
        waiting = duration(self.seconds) if self.seconds and not timed else ""
        parts = [capital(str(call) if isinstance(call, Call) else phrase.text.strip()), waiting, self.on]
        parts.append(self.t("play.blow.from_caster") if self.from_caster else "")
        if isinstance(call, Call) and call.is_contact_poison:
            parts.append(self.t("play.blow.contact"))
        first = "play.blow.effect_hint" if self.showing == self._effects else "play.blow.hint"
        hint = self.t("play.blow.combine_hint" if self.combining else first)
        self.kit.set(self.preview, value=" · ".join(filter(None, parts)) or hint)

    def _phrase(self, *more: str, timed: bool = True) -> Phrase:
        """What was typed and what was tapped, as one text for the parser."""
        seconds = self.seconds if timed else None
        return Phrase(self.typed).joining(number=self.number, keywords=(*self.words, *more), seconds=seconds)

    async def _enter(self, text: str) -> None:
        self.typed = text
        await self._submit()

    async def _submit(self) -> None:
        nothing_else = not (self.number or self.typed.strip() or set(self.words) - {"poison"})
        if self.showing == self._effects and nothing_else:
            raise Refusal("play.blow.no_effect")
        await self._record()

    def _explain(self, refusal: Refusal) -> None:
        from larpref.ui.screens.referee.unread import unread

        def mend(phrase: Phrase) -> None:
            self.app.close_panel()
            self._set("typed", phrase.text)
            self.page.show(*self.showing())

        back = self.kit.big(self.t("common.back"), self.app.close_panel)
        self.app.panel(
            self.t("play.called"), *unread(self.app, Phrase(self.typed), refusal, mend), pinned=[back]
        )

    async def _record(self, *more: str) -> None:
        call = self._phrase(*more).reading
        if isinstance(call, Refusal):
            self._explain(call)
        elif self.on is None and call.needs_target:
            self._ask_target(call)
        else:
            await self._strike(call, self.on)

    def _ask_target(self, call: Call) -> None:
        kit, t = self.kit, self.t
        targets = {item.name: item.name for item in self.player.sheet.items}
        targets[ARMOUR] = t("larp.field.armour")
        buttons = [kit.big(label, partial(self._strike, call, on)) for on, label in targets.items()]
        self.app.panel(t("larp.needs_target", call=str(call)), kit.grid(buttons, min(2, len(buttons))))

    async def _strike(self, call: Call, on: str | None) -> None:
        app, kit, t, player = self.app, self.kit, self.t, self.player
        blow = Blow(call=call, on=on, from_caster=self.from_caster, category=self.category)
        if not await player.record(blow, minutes_ago=self.minutes_ago) or not self.announce:
            return
        event = app.journal.undoable(player.stream)
        if event is None or (outcome := player.characters.outcome(event)) is None:
            return
        if outcome.say or outcome.warnings:
            shout = [kit.shout(capital(outcome.say), size=72)] if outcome.say else []
            ok = kit.primary(t("common.ok"), app.close_panel)
            app.panel(action_title(t, blow), *shout, kit.text(explanation(t, outcome)), ok)
        else:
            app.toast(f"{outcome.sheet.name} · {headline(t, blow, outcome)}")
