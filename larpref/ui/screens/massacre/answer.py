"""The answer at a glance, then each side call by call. On a laptop the three stand side by side."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import Bestiary
from larpref.game.muster import Muster, Recruit, Roster
from larpref.game.rules import current_rules
from larpref.larp.actions import Blow
from larpref.larp.calls import Call, alone
from larpref.larp.edits import refreshed
from larpref.larp.parser import parse_call
from larpref.larp.sides import PLAIN, Contender, Reckoner, Side, Volley, armed, heads
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screen import Screen
from larpref.ui.screens.massacre import parts
from larpref.ui.screens.massacre.creatures import counters, paged
from larpref.ui.screens.massacre.players import PlayersPanel, companies
from larpref.ui.shell import GUTTER, whole_width
from larpref.wording import massacre as words
from larpref.wording.bestiary import maxima
from larpref.wording.terms import capital

Who = Literal["players", "creatures"]
"""A side, as the one that takes the blows."""
SIDES: tuple[Who, ...] = ("players", "creatures")
MAX_ADDED = 12
CALLS_PER_PAGE = 20


class _Field(NamedTuple):
    """The game as it was read when the blows were counted."""

    rules: Rulebook
    roster: Roster
    creatures: list[Contender]


class AnswerScreen(Screen):
    """Blows recorded elsewhere do not redraw it under the reader. Any new choice reads the game again."""

    wide = True
    tabs = False

    def __init__(self, app: App, counts: dict[str, int], name: str = "") -> None:
        super().__init__(app)
        self.counts, self.name = dict(counts), name
        self.company: str | list[str] = ""
        self.rested = True
        self.added: dict[str, list[str]] = {who: [] for who in SIDES}
        self.places: dict[str, str | None] = dict.fromkeys(SIDES)
        self.circumstances: dict[str, list[str]] = {who: [] for who in SIDES}
        self._reckoner: Reckoner | None = None

    def title(self) -> str:
        return self.t("massacre.title")

    def body(self) -> list[ft.Control]:
        self._field = field = self._read()
        if not (self.rested and self._reckoner and self._reckoner.rules == field.rules):
            self._reckoner = Reckoner(field.rules, self.app.now())
        self._tolls = self._reckoner
        players = [each.rested if self.rested else each.current for each in self._chosen()]
        facing = {"players": (players, field.creatures), "creatures": (field.creatures, players)}
        sides = {who: self._tolls.side(*facing[who], self._added(who), self._setting(who)) for who in SIDES}
        columns = [self._glance(sides), *(self._detail(who, sides[who]) for who in SIDES)]
        if not whole_width(self.app.page):
            return [control for column in columns for control in column]
        panes: list[ft.Control] = [
            ft.Column([self.kit.column(*column, margin=GUTTER)], scroll=ft.ScrollMode.AUTO, expand=True)
            for column in columns
        ]
        return [ft.Row(panes, spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)]

    def dock(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        players = kit.big(t("massacre.players"), self.choose_players, icon="groups")
        creatures = kit.big(t("massacre.creatures"), self.choose_creatures, icon="pets")
        return [kit.grid([players, creatures], 6 if whole_width(self.app.page) else 2)]

    def refresh(self) -> None:
        if (current_rules(self.app.journal), self._creatures()) != (self._field.rules, self._field.creatures):
            super().refresh()

    def choose_players(self) -> None:
        t, roster = self.t, self._field.roster
        if not roster.recruits:
            raise Refusal("massacre.no_player")

        def choose(company: str | list[str]) -> None:
            self.company = company
            self._recount(top=True)

        def rest(rested: bool) -> None:
            self.rested = rested
            Screen.refresh(self)

        shape = self.kit.segmented(
            {True: t("massacre.rested"), False: t("massacre.as_now")}, self.rested, rest
        )
        PlayersPanel(self.app, roster, [each.id for each in self._chosen()], choose).open(shape)

    def choose_creatures(self) -> None:
        counts = dict(self.counts)

        def keep() -> None:
            if not (kept := {id: number for id, number in counts.items() if number}):
                raise Refusal("massacre.needs_creature")
            self.counts, self.name = kept, self.name if kept == self.counts else ""
            self._recount(top=True)

        done = self.kit.primary(self.t("massacre.count"), keep, icon="calculate")
        self.app.panel(self.t("massacre.creatures"), counters(self.app, counts), pinned=[done])

    def add_call(self, who: Who) -> None:
        from larpref.ui.screens.massacre.calls import CallPanel

        def add(call: Call) -> None:
            if call not in (PLAIN, *self._added(who)):
                self.added[who].append(call.text(rules))
            self._recount()
            self.app.toast(self.t("massacre.added", call=words.call_title(self.t, rules, call)))

        rules = self._field.rules
        if len(self._added(who)) >= MAX_ADDED:
            raise Refusal("massacre.too_many_calls", limit=MAX_ADDED)
        CallPanel(self.app, rules, add).open(self.t(f"massacre.against.{who}"))

    def set_scene(self, who: Who) -> None:
        from larpref.ui.screens.massacre.calls import open_setting

        def keep(blow: Blow) -> None:
            self.places[who], self.circumstances[who] = blow.on, list(blow.circumstances)
            self._recount()

        open_setting(self.app, self._field.rules, self.t(f"massacre.against.{who}"), self._setting(who), keep)

    def show_volley(self, who: Who, volley: Volley) -> None:
        def remove() -> None:
            self.added[who] = [call.text(rules) for call in self._added(who) if call != volley.blow.call]
            self._recount()

        rules, added = self._field.rules, volley.blow.call in self._added(who)
        pinned = [self.kit.big(self.t("massacre.remove"), remove, icon="close")] if added else []
        parts.open_volley(self.app, rules, volley, *pinned)

    def show_book(self, creature: Contender) -> None:
        rules, setting = self._field.rules, self._setting("creatures")
        calls = [PLAIN, *(alone(key, rules) for key in (*rules.calls, *rules.called_effects))]
        volleys = [self._tolls.volley([creature], setting.but(call=call)) for call in calls]
        parts.open_book(self.app, rules, creature.name, volleys)

    def _recount(self, *, top: bool = False) -> None:
        self.app.navigator.close_panels()
        super().refresh()
        if top:
            self.scroll_to_top()

    def _glance(self, sides: dict[Who, Side]) -> list[ft.Control]:
        kit, t, (rules, roster, creatures) = self.kit, self.t, self._field
        labels = {who: t(f"massacre.{who}_n", n=heads(sides[who].standing)) for who in SIDES}
        controls: list[ft.Control] = [kit.grid([parts.tile(kit, labels[who], sides[who]) for who in SIDES])]
        if not roster.recruits:
            controls.append(kit.banner(t("massacre.no_player"), "accent"))
        if len(creatures) < len(self.counts):
            controls.append(kit.banner(t("massacre.creatures_gone", n=len(self.counts) - len(creatures))))
        headings = {"players": self._company_name(), "creatures": self.name or words.named(t, creatures)}
        for who in SIDES:
            if lines := words.glance(t, rules, sides[who], self._tolls.elsewhere(sides[who].deadliest)):
                heading = kit.title(headings[who], size=20, color=self.palette.accent)
                controls.append(
                    kit.column(heading, *(parts.line(kit, each, 15) for each in lines), spacing=4)
                )
        if listed := sum(not each.in_play for each in self._chosen()):
            controls.append(kit.caption(t("massacre.listed", n=listed)))
        if roster.unknown:
            controls.append(kit.banner(t("massacre.no_figures", names=words.names(t, roster.unknown))))
        return [*controls, kit.banner(t("massacre.assumes"), "muted")]

    def _detail(self, who: Who, side: Side) -> list[ft.Control]:
        if not side.standing:
            return []
        kit, t, rules = self.kit, self.t, self._field.rules

        def card(volley: Volley) -> ft.Control:
            show = partial(self.show_volley, who, volley)
            return parts.volley_card(kit, rules, volley, self._tolls.elsewhere(volley), show)

        tools: list[ft.Control] = []
        if rules.calls or rules.called_effects or rules.blows.numbers:
            tools.append(kit.button(t("massacre.add_call"), partial(self.add_call, who), icon="add", size=18))
        if len(rules.places) > 1 or rules.circumstances:
            where = capital(words.setting_text(t, rules, self._setting(who)))
            label = t("massacre.setting", setting=where) if where else t("massacre.circumstances")
            tools.append(kit.button(label, partial(self.set_scene, who), icon="tune", size=18))
        controls = [kit.section(t(f"massacre.against.{who}")), *([kit.grid(tools)] if tools else [])]
        controls.append(paged(self.app, [partial(card, volley) for volley in side.volleys], CALLS_PER_PAGE))
        if who == "creatures" and (rules.calls or rules.called_effects):
            rows: list[Callable[[], ft.Control]] = [
                partial(
                    kit.list_row,
                    each.name,
                    partial(self.show_book, each),
                    detail=maxima(t, rules, each.sheet),
                )
                for each in side.standing
            ]
            controls += [kit.section(t("massacre.book")), paged(self.app, rows)]
        return controls

    def _read(self) -> _Field:
        return _Field(current_rules(self.app.journal), self.app.service(Muster).roster(), self._creatures())

    def _creatures(self) -> list[Contender]:
        rules, bestiary = current_rules(self.app.journal), self.app.service(Bestiary)
        return [
            armed(refreshed(each.sheet, rules), rules, (shout.call for shout in each.calls), number)
            for id, number in self.counts.items()
            if (each := bestiary.get(id)) and each.sheet.rulebook == rules.name
        ]

    def _chosen(self) -> list[Recruit]:
        """Everyone, once the chosen company is no more."""
        recruits, ids = self._field.roster.recruits, self.company
        if isinstance(ids, str):
            known = companies(self.app, recruits)
            ids = known.get(ids, known[""])[1]
        wanted = set(ids)
        return [each for each in recruits if each.id in wanted]

    def _company_name(self) -> str:
        t, known = self.t, companies(self.app, self._field.roster.recruits)
        if isinstance(self.company, str):
            name = known.get(self.company, known[""])[0]
        else:
            name = words.names(t, [each.name for each in self._chosen()], 2)
        return f"{name} · {t('massacre.rested' if self.rested else 'massacre.as_now')}"

    def _added(self, who: Who) -> list[Call]:
        """They are kept as they are shouted, and one that an edited rulebook lacks is passed over."""
        calls = []
        for text in self.added[who]:
            with suppress(Refusal):
                calls.append(parse_call(text, self._field.rules))
        return calls

    def _setting(self, who: Who) -> Blow:
        rules, place = self._field.rules, self.places[who]
        circumstances = tuple(key for key in self.circumstances[who] if key in rules.circumstances)
        return Blow(call=PLAIN, on=place if place in rules.places else None, circumstances=circumstances)
