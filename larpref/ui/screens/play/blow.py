"""The panel for a called blow, entered as it is shouted. A key with a tick records, and no other does."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import isawaitable

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.larp.scene import Scene
from larpref.ui.app import App
from larpref.ui.screens.play.blow_pages import Pages
from larpref.ui.screens.play.draft import BlowDraft
from larpref.ui.screens.play.numbers import number_grid
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.spots import ask_then, circumstance_chips
from larpref.ui.screens.play.verdict import explanation, headline
from larpref.ui.screens.referee.effects import GAP
from larpref.ui.shell import GUTTER, screen_width
from larpref.ui.widgets.buttons import SMALL, Button
from larpref.ui.widgets.fit import fitted_size, natural_width
from larpref.wording.larp import action_title, capital, duration

LINE = 34
"""The height of the line that shows the call so far. It is fixed, so that no key moves."""
Page = Callable[[], list[ft.Control]]


def open_blow_panel(app: App, character_id: str, *, minutes_ago: int = 0, announce: bool = True) -> None:
    """`announce` tells the verdict afterwards; a screen that shows it by itself turns it off."""
    player = Player(app, character_id)
    title = app.t("play.ago", n=minutes_ago) if minutes_ago else player.sheet.name
    BlowPanel(player, title, partial(_strike, player, minutes_ago, announce)).open()


def ask_blow(app: App, character_id: str, title: str, on_blow: Callable[[Blow], object]) -> None:
    """The same panel, which records nothing: it closes, and hands the blow to `on_blow`, plain or async.

    The character gives the rules, the items that can be struck and the questions that are worth asking.
    """
    beneath = len(app.shell.panels)

    async def hand_over(blow: Blow) -> None:
        app.navigator.close_panels(keeping=beneath)
        if isawaitable(result := on_blow(blow)):
            await result

    BlowPanel(Player(app, character_id), title, hand_over).open()


async def _strike(player: Player, minutes_ago: int, announce: bool, blow: Blow) -> None:
    app, kit, t, rules = player.app, player.app.kit, player.app.t, player.rules
    if not await player.record(blow, minutes_ago=minutes_ago) or not announce:
        return
    event = player.last
    if event is None or (outcome := player.characters.outcome(event)) is None:
        return
    if outcome.say or outcome.warnings:
        shout = [kit.shout(capital(outcome.say), size=72)] if outcome.say else []
        ok = kit.primary(t("common.ok"), app.close_panel)
        app.panel(action_title(t, rules, blow), *shout, kit.text(explanation(t, outcome)), ok)
    else:
        app.toast(f"{outcome.sheet.name} · {headline(t, rules, blow, outcome)}")


class BlowPanel:
    def __init__(self, player: Player, title: str, strike: Callable[[Blow], Awaitable[None]]) -> None:
        self.player, self.title, self.strike = player, title, strike
        self.app, self.kit, self.t = player.app, player.app.kit, player.app.t
        self.rules = player.rules
        self.draft = BlowDraft(self.rules)
        self.pages = Pages(self)
        self.trail: list[Page] = [self.pages.first]
        self._followed: list[tuple[str, Button, bool]] = []

    def open(self) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        legend = kit.row(
            kit.icon("check", size=16, color=kit.palette.accent), kit.caption(t("play.blow.tick"))
        )
        legend.spacing = 2
        self._room = screen_width(self.app.page) - 2 * GUTTER - natural_width(legend) - 8
        self.preview = kit.title(color=kit.palette.accent, expand=True)
        self.page = kit.slot(*self.pages.first(), spacing=GAP)
        tool = partial(kit.big, stacked=True, size=15)
        self.effects = tool(t("play.blow.effects"), self._effects_or_back, icon="blur_on")
        self.details = tool(t("play.blow.details"), self._toggle_details, icon="tune", selected=False)
        self.combine = tool(t("play.blow.combine"), self._toggle_holding, icon="join_full", selected=False)
        done = tool(t("play.blow.record"), self._submit, icon="check", kind="primary")
        words = len(rules.calls) + len(rules.called_effects)
        deep = bool(rules.blows.numbers or rules.called_effects)
        tools = [*[self.effects] * deep, *[self.combine] * (words > 1), self.details, done]
        self._describe()
        line = kit.row(self.preview, legend, height=LINE)
        self.app.panel(self.title, line, self.page, pinned=[kit.grid(tools, spacing=GAP)])

    # What the pages' keys do

    def follow(self, key: str, make: Callable[..., Button], may_record: bool = True) -> Button:
        """A word's key, which from now on shows whether it is held and whether it records."""
        may_record = may_record and (key in self.rules.calls or key in self.rules.called_effects)
        button = make(selected=key in self.draft.words, ticked=self._records(key) if may_record else None)
        self._followed.append((key, button, may_record))
        return button

    async def tap(self, key: str) -> None:
        draft = self.draft
        if self._records(key):
            await self.record(key)
        elif key not in self.rules.calls and key not in self.rules.called_effects:
            self._lead(key)
        elif draft.holding or key in draft.words or self._only_delivers(key):
            self.hold(key)
        elif key in self.rules.called_effects:
            draft.effect = key
            self.turn(self.pages.ending)
        else:
            self._lead(key)

    def hold(self, key: str) -> None:
        self.draft.toggle(key)
        self.set("holding", False)

    def set(self, field: str, value: object) -> None:
        setattr(self.draft, field, value)
        self._describe()

    async def end_with(self, field: str, value: object) -> None:
        """The last part of a call. It is not kept if the call is refused."""
        before = getattr(self.draft, field)
        self.set(field, value)
        try:
            await self._submit()
        except Refusal:
            self.set(field, before)
            raise

    def circumstances(self, keys: list[str], *, height: int = SMALL) -> ft.Control:
        keep = partial(self.set, "circumstances")
        return circumstance_chips(self.kit, self.rules, keys, self.draft.circumstances, keep, height=height)

    def turn(self, page: Page) -> None:
        self.trail.append(page)
        self._show()

    def back(self) -> None:
        """To the page before, forgetting the word that led from it."""
        left, draft = self.trail.pop(), self.draft
        if left == self.pages.ending:
            draft.effect, draft.command, draft.metres, draft.seconds = None, "", None, 0
        elif left == self.pages.effects:
            draft.lead, draft.chaining = None, False
        self._show()

    async def record(self, *more: str, number: int | None = None) -> None:
        phrase = self.draft.phrase(*more)
        call = (phrase.with_number(number) if number else phrase).reading
        if isinstance(call, Call):
            await self.land(call)
        elif call.key == "calls.needs_number":
            self._ask_number(str(call.values["word"]), more)
        elif self.draft.command:
            raise call
        else:
            self._explain(call)

    # The state of the panel

    def _records(self, key: str) -> bool:
        draft = self.draft
        if draft.holding or key in draft.words or self._only_delivers(key):
            return False
        if key in self.rules.called_effects:
            return not self.pages.has_ending(self.rules.effects[key])
        return self.pages.one_page or not draft.leads(key)

    def _only_delivers(self, key: str) -> bool:
        """Whether the word does nothing until an effect follows it on the same page."""
        row = self.rules.calls.get(key)
        return self.pages.one_page and row is not None and row.delivers and row.damage == 0

    def _lead(self, key: str) -> None:
        self.draft.lead = key
        self.turn(self.pages.effects)

    def _effects_or_back(self) -> None:
        if len(self.trail) > 1:
            self.back()
        else:
            self.turn(self.pages.effects)

    def _toggle_details(self) -> None:
        if self.trail[-1] == self._details:
            self.back()
        else:
            self.turn(self._details)

    def _details(self) -> list[ft.Control]:
        from larpref.ui.screens.play.blow_details import details

        return details(self)

    def _toggle_holding(self) -> None:
        self.set("holding", not self.draft.holding)

    def _show(self) -> None:
        self._followed = []
        self.page.show(*self.trail[-1]())
        self._describe()

    def _describe(self) -> None:
        t, first = self.t, len(self.trail) == 1
        forward = first and not self.pages.one_page
        self.effects.set(
            label=t("play.blow.effects" if forward else "common.back"),
            icon="blur_on" if forward else "arrow_back",
            enabled=forward or not first,
        )
        self.details.set(selected=self.trail[-1] == self._details)
        self.combine.set(selected=self.draft.holding, enabled=self.trail[-1] != self.pages.ending)
        for key, button, may_record in self._followed:
            records = may_record and self._records(key)
            button.set(selected=key in self.draft.words, ticked=records)
            if key in self.rules.calls:
                button.set(icon="campaign" if records else "arrow_forward")
        text = self._so_far() or self._hint()
        size = fitted_size(text, 20 * self.kit.scale, self._room, lines=2, height=LINE)
        self.kit.set(self.preview, value=text, size=size)

    def _so_far(self) -> str:
        """A duration is shown on its own while it waits for its effect."""
        draft, rules, t = self.draft, self.rules, self.t
        try:
            timed = any(key in rules.called_effects for key in draft.phrase(timed=False).keywords)
            phrase = draft.phrase(timed=timed)
        except Refusal as refusal:
            return refusal.message(t)
        call = phrase.reading
        said = call.text(rules) if isinstance(call, Call) else phrase.text.strip()
        if draft.lead and draft.lead not in said:
            said = ", ".join(filter(None, (said, draft.lead) if draft.number else (draft.lead, said)))
        if draft.lead and not timed:
            said = t("play.blow.or_alone" if draft.lead in rules.calls else "play.blow.which", call=said)
        parts = [capital(said), duration(draft.seconds) if draft.seconds and not timed else "", draft.on]
        parts += [*draft.circumstances, t("play.blow.from_caster") if draft.from_caster else ""]
        if isinstance(call, Call) and (scene := Scene(rules, call)).is_delivery and scene.tainted:
            parts.append(t("play.blow.contact"))
        return " · ".join(filter(None, parts))

    def _hint(self) -> str:
        rules = self.rules
        if self.draft.holding:
            return self.t("play.blow.combine_hint")
        if self.trail[-1] == self.pages.effects:
            return self.t("play.blow.effect_hint" if rules.durations else "play.blow.word_hint")
        if self.draft.chaining:
            return self.t("play.blow.chain_hint")
        if not (rules.calls or rules.called_effects):
            return self.t("play.blow.number_hint") if rules.blows.numbers else self.t("larp.title.blow")
        return self.t("play.blow.hint" if rules.blows.numbers else "play.blow.word_hint")

    # Recording

    async def _submit(self) -> None:
        draft, calls = self.draft, self.rules.calls
        said = [key for key in (*draft.words, draft.lead) if key in calls or key in self.rules.effects]
        worded = any(key not in calls or calls[key].damage != 0 for key in said)
        if self.pages.effects in self.trail and not (
            draft.effect or draft.typed.strip() or worded or (draft.number and draft.lead in (None, *calls))
        ):
            raise Refusal("play.blow.no_effect")
        await self.record()

    def _explain(self, refusal: Refusal) -> None:
        from larpref.ui.screens.referee.unread import unread

        def mend(phrase: Phrase) -> None:
            self.app.close_panel()
            self.draft.typed = phrase.text
            self._show()

        back = self.kit.big(self.t("common.back"), self.app.close_panel)
        self.app.panel(
            self.t("play.called"),
            *unread(self.app, Phrase(self.rules, self.draft.typed), refusal, mend),
            pinned=[back],
        )

    def _ask_number(self, word: str, more: tuple[str, ...]) -> None:
        title = self.t("play.ask.number", call=capital(word))
        self.app.panel(title, *number_grid(self.app, title, lambda number: self.record(*more, number=number)))

    async def land(self, call: Call) -> None:
        """A whole call, at the spot and in the circumstances that were given."""
        if Scene(self.rules, call, on=self.draft.on).needs_target:
            self._ask_target(call)
        else:
            await self._aim(call, self.draft.on)

    def _ask_target(self, call: Call) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        targets = {item.name: item.name for item in self.player.sheet.items}
        targets |= {rules.armour: t("larp.field.armour")} if rules.armour else {}
        if not targets:
            raise Refusal("play.blow.no_item", call=call.text(rules))
        buttons = [kit.big(label, partial(self._aim, call, on)) for on, label in targets.items()]
        self.app.panel(t("larp.needs_target", call=call.text(rules)), kit.grid(buttons, min(2, len(buttons))))

    async def _aim(self, call: Call, on: str | None) -> None:
        await ask_then(self.player, self.draft.blow(call, on), self.strike)
