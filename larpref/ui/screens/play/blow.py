"""The panel for a called blow: a number if there is one, then the word, whose tap records."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import isawaitable

import flet as ft

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.larp.questions import caster_matters, open_questions
from larpref.larp.scene import Scene
from larpref.larp.sheet import Category
from larpref.rulebook.values import MAX_NUMBER
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.play.numbers import number_grid
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.spots import ask_then, circumstance_chips
from larpref.ui.screens.play.verdict import explanation, headline
from larpref.ui.widgets.buttons import Button
from larpref.wording.larp import action_title, capital, duration
from larpref.wording.terms import say

NUMBERS = (1, 2, 3, 4, 5)
LARGE_LIFE = 8
"""From this starting figure, a game's numbers are keyed digit by digit."""
SECONDS = (0, 10, 20, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600)
SHORT_WORD = 10
ONE_PAGE = 20
"""Up to this many words, effects are on the first page too. More calls than this are sorted."""
FEW_WORDS = 12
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
        while len(app.shell.panels) > beneath:
            app.close_panel()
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
        self.rules = rules = player.rules
        self.number: int | None = None
        self.words: list[str] = []
        self.seconds = 0
        self.typed = ""
        self.on: str | None = None
        self.circumstances: list[str] = []
        self.category: Category | None = None
        self.from_caster = self.combining = False
        self.digits: dict[int, Button] = {}
        self.one_page = len(rules.calls) + len(rules.called_effects) <= ONE_PAGE or not rules.called_effects
        self.deliveries = [key for key, row in rules.calls.items() if row.delivers]

    def open(self) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        self.showing: Page = self._qualifiers
        self.preview = kit.title(self._hint(), size=18, color=self.app.palette.accent)
        self.page = kit.slot(*self._qualifiers(), spacing=6)
        tool = partial(kit.big, stacked=True, size=15)
        self.effects = tool(t("play.blow.effects"), partial(self._turn, self._effects), icon="blur_on")
        self.details = tool(t("play.blow.details"), partial(self._turn, self._details), icon="tune")
        self.combine = tool(t("play.blow.combine"), self._toggle_combining, icon="join_full", selected=False)
        done = tool(t("play.blow.record"), self._submit, icon="check", kind="primary")
        several = len(rules.calls) + len(rules.called_effects) > 1
        tools = [*[self.effects] * (not self.one_page), *[self.combine] * several, self.details, done]
        self.app.panel(self.title, self.preview, self.page, pinned=[kit.grid(tools, spacing=4)])

    def _qualifiers(self) -> list[ft.Control]:
        kit, rules = self.kit, self.rules
        keys = [*rules.calls, *(rules.called_effects if self.one_page else ())]
        many, few = len(keys) > ONE_PAGE, len(keys) <= FEW_WORDS
        keys = sorted(keys, key=fold) if many else keys
        words = [self._word(key, *((64, 20) if few else (56, 17))) for key in keys]
        wide = few or any(len(word) > SHORT_WORD + 2 for key in keys for word in key.split())
        grid = [kit.grid(list(words), min(len(words), 3 if wide else 4), spacing=4)] if words else []
        plain = Blow(call=Call())
        if rules.blows.asks and open_questions(plain, self.player.sheet, self.app.now(), rules):
            grid.insert(0, kit.grid([kit.big(self.t("play.blow.wordless"), self._record, size=20)]))
        lone = [key for key, row in rules.circumstances.items() if not row.group]
        chips = [self._circumstances(lone)] if 0 < len(lone) <= 3 else []
        numbers = self._numbers() if rules.blows.numbers else []
        return [*numbers, *chips, *grid] if many or len(numbers) > 1 else [*chips, *grid, *numbers]

    def _numbers(self) -> list[ft.Control]:
        kit, rules, life = self.kit, self.rules, self.rules.life
        if max(life.start, 0 if rules.limits.cap else self.player.sheet.most(life.key) // 2) >= LARGE_LIFE:
            keys = [
                kit.button(str(n % 10), partial(self._key, n % 10), size=28, repeats=True)
                for n in range(1, 11)
            ]
            erase = kit.button(
                "", partial(self._key, None), icon="backspace", name=self.t("play.blow.erase"), repeats=True
            )
            return [kit.grid([*keys[:5], erase], spacing=4), kit.grid(list(keys[5:]), 6, spacing=4)]
        self.digits = {
            n: kit.big(str(n), partial(self._pick_number, n), selected=n == self.number, size=30)
            for n in NUMBERS
        }
        more = kit.big("", self._add_one, icon="add", name=self.t("play.blow.one_more"), repeats=True)
        return [kit.grid([*self.digits.values(), more], spacing=4)]

    def _effects(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        height = 48 if (self.app.page.height or 0) >= 700 else 41
        keys = sorted(self.rules.called_effects, key=fold)
        short = [self._word(key, height, 15) for key in keys if len(key) <= SHORT_WORD]
        long = [self._word(key, height, 15) for key in keys if len(key) > SHORT_WORD]
        chips = [
            kit.chip(
                t("play.blow.by", call=key),
                partial(self._deliver, key),
                selected=key in self.words,
                hug=False,
                height=height,
                size=15,
                icon="science" if len(self.deliveries) == 1 else None,
            )
            for key in self.deliveries
        ]
        first, last = ([], chips) if len(chips) == 1 else (chips, [])
        last_row = len(short) - len(short) % 4
        rows = (
            (first, min(4, len(first))),
            (short[:last_row], 4),
            ([*short[last_row:], *last], 0),
            (long, 3),
        )
        return [*(kit.grid(list(row), columns, spacing=4) for row, columns in rows if row), *self._duration()]

    def _duration(self) -> list[ft.Control]:
        """Only in a game where one may be shouted."""
        if not (self.rules.durations or any(row.lasts_max for row in self.rules.called_effects.values())):
            return []
        lasting = self.kit.stepper(
            self.t("play.duration"),
            self.seconds,
            partial(self._set, "seconds"),
            high=SECONDS[-1],
            step=SECONDS,
            show=lambda seconds: duration(seconds) if seconds else self.t("play.blow.base"),
        )
        return [lasting]

    def _details(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, self.rules
        controls: list[ft.Control] = [
            kit.field(
                t("play.blow.typed"),
                self.typed,
                on_change=partial(self._set, "typed"),
                on_submit=self._enter,
                hint=self._example(),
                icon="keyboard",
                autocorrect=False,
            ),
            *(self._duration() if self.one_page else ()),
        ]
        if len(places := self._places()) > 1:
            struck = kit.segmented(places, self.on, partial(self._set, "on"), columns=min(3, len(places)))
            controls += [kit.section(t("play.blow.struck")), struck]
        if rules.circumstances:
            controls += [
                kit.section(t("play.blow.circumstances")),
                self._circumstances(list(rules.circumstances)),
            ]
        if rules.durations:
            sources: dict[Category | None, str] = {None: t("play.blow.unknown_source")}
            sources |= {category: t(f"larp.category.{category}") for category in Category}
            source = kit.segmented(sources, self.category, partial(self._set, "category"), columns=2)
            controls += [kit.section(t("play.source")), source]
        if caster_matters(rules):
            controls.append(
                kit.switch(t("play.blow.from_caster"), self.from_caster, partial(self._set, "from_caster"))
            )
        return controls

    def _places(self) -> dict[str | None, str]:
        """In a game that does not ask, the first place is the one that goes without saying."""
        rules = self.rules
        places: dict[str | None, str] = {key: say(self.t, row.title) for key, row in rules.places.items()}
        if not places or not rules.blows.asks:
            places = {None: places.pop(next(iter(places), None), self.t("play.blow.body"))} | places
        return places | {item.name: item.name for item in self.player.sheet.items}

    def _circumstances(self, keys: list[str]) -> ft.Control:
        return circumstance_chips(
            self.kit, self.rules, keys, self.circumstances, partial(self._set, "circumstances")
        )

    def _example(self) -> str:
        rules = self.rules
        rows = sorted(rules.calls.values(), key=lambda row: row.article is None)[:1]
        return Call(
            number=2 if rules.blows.numbers else None, qualifiers=tuple(row.key for row in rows)
        ).text(rules)

    def _word(self, key: str, height: int, size: int) -> Button:
        async def tap() -> None:
            if self.combining or self._only_delivers(key):
                self._toggle(key)
                button.set(selected=key in self.words)
            else:
                await self._record(key)

        label = (self.rules.calls.get(key) or self.rules.effects[key]).label
        button = self.kit.button(
            say(self.t, label) if label else key, tap, selected=key in self.words, height=height, size=size
        )
        return button

    def _only_delivers(self, key: str) -> bool:
        """Whether the word does nothing until an effect follows it on the same page."""
        return self.one_page and key in self.deliveries and self.rules.calls[key].damage == 0

    def _turn(self, page: Page) -> None:
        """Show a page or, if it is showing, go back to the qualifiers."""
        self.showing = self._qualifiers if page == self.showing else page
        self.page.show(*self.showing())
        if not self.one_page:
            self.effects.set(selected=self.showing == self._effects)
        self.details.set(selected=self.showing == self._details)
        self._describe()

    def _toggle_combining(self) -> None:
        self.combining = not self.combining
        self.combine.set(selected=self.combining)
        self._describe()

    def _toggle(self, key: str) -> None:
        self._set("words", [w for w in self.words if w != key] if key in self.words else [*self.words, key])

    def _deliver(self, key: str, _: bool) -> None:
        self._toggle(key)

    def _key(self, digit: int | None) -> None:
        """None erases the last one."""
        number = (self.number or 0) // 10 if digit is None else (self.number or 0) * 10 + digit
        if number <= MAX_NUMBER:
            self._set("number", number or None)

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
            timed = any(key in self.rules.called_effects for key in self._phrase(timed=False).keywords)
            phrase = self._phrase(timed=timed)
        except Refusal as refusal:
            self.kit.set(self.preview, value=refusal.message(self.t))
            return
        call = phrase.reading
        waiting = duration(self.seconds) if self.seconds and not timed else ""
        rules = self.rules
        parts = [
            capital(call.text(rules) if isinstance(call, Call) else phrase.text.strip()),
            waiting,
            self.on,
        ]
        parts += [*self.circumstances, self.t("play.blow.from_caster") if self.from_caster else ""]
        if isinstance(call, Call) and (scene := Scene(rules, call)).is_delivery and scene.tainted:
            parts.append(self.t("play.blow.contact"))
        self.kit.set(self.preview, value=" · ".join(filter(None, parts)) or self._hint())

    def _hint(self) -> str:
        rules = self.rules
        if self.combining:
            return self.t("play.blow.combine_hint")
        if self.showing == self._effects:
            return self.t("play.blow.effect_hint" if rules.durations else "play.blow.word_hint")
        if not (rules.calls or rules.called_effects):
            return self.t("play.blow.number_hint") if rules.blows.numbers else self.t("larp.title.blow")
        return self.t("play.blow.hint" if rules.blows.numbers else "play.blow.word_hint")

    def _phrase(self, *more: str, timed: bool = True) -> Phrase:
        """What was typed and what was tapped, as one text for the parser."""
        seconds = self.seconds if timed else None
        return Phrase(self.rules, self.typed).joining(
            number=self.number, keywords=(*self.words, *more), seconds=seconds
        )

    async def _enter(self, text: str) -> None:
        self.typed = text
        await self._submit()

    async def _submit(self) -> None:
        nothing_else = not (self.number or self.typed.strip() or set(self.words) - set(self.deliveries))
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
            self.t("play.called"),
            *unread(self.app, Phrase(self.rules, self.typed), refusal, mend),
            pinned=[back],
        )

    async def _record(self, *more: str, number: int | None = None) -> None:
        phrase = self._phrase(*more)
        call = (phrase.with_number(number) if number else phrase).reading
        if isinstance(call, Refusal):
            if call.key == "calls.needs_number":
                self._ask_number(str(call.values["word"]), more)
            else:
                self._explain(call)
        elif Scene(self.rules, call, on=self.on).needs_target:
            self._ask_target(call)
        else:
            await self._aim(call, self.on)

    def _ask_number(self, word: str, more: tuple[str, ...]) -> None:
        title = self.t("play.ask.number", call=capital(word))
        self.app.panel(
            title, *number_grid(self.app, title, lambda number: self._record(*more, number=number))
        )

    def _ask_target(self, call: Call) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        targets = {item.name: item.name for item in self.player.sheet.items}
        targets |= {rules.armour: t("larp.field.armour")} if rules.armour else {}
        if not targets:
            raise Refusal("play.blow.no_item", call=call.text(rules))
        buttons = [kit.big(label, partial(self._aim, call, on)) for on, label in targets.items()]
        self.app.panel(t("larp.needs_target", call=call.text(rules)), kit.grid(buttons, min(2, len(buttons))))

    async def _aim(self, call: Call, on: str | None) -> None:
        blow = Blow(call=call, on=on, from_caster=self.from_caster, category=self.category)
        if self.circumstances:
            blow = blow.but(circumstances=tuple(self.circumstances))
        await ask_then(self.player, blow, self.strike)
