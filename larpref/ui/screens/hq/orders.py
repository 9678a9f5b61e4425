"""What organisers tell everyone: the next phase, a rule, an announcement."""

from functools import partial

import flet as ft

from larpref.game.characters import Characters
from larpref.game.news import News
from larpref.game.notices import PHASES
from larpref.game.phases import Undoing, last_phase, latest_phase, start_phase, undo_phase
from larpref.game.rules import current_rules
from larpref.journal import REDO, UNDO, Journal
from larpref.ui.app import App
from larpref.ui.holder import signer
from larpref.ui.office import organises
from larpref.ui.screens.announcements import may_announce
from larpref.ui.screens.hq.state import MINUTE, age, board_of
from larpref.ui.screens.sheets.phase import RECENT_MINUTES
from larpref.ui.widgets.buttons import SMALL

_TELLING = ("phase", "glimpse", "edit", UNDO, REDO)


class Progress:
    """The last phase. Finding it replays every sheet, so it waits for the board, and for a reason."""

    def __init__(self, journal: Journal) -> None:
        self._news = News(journal)
        self.last: tuple[int, int | None] | None = None
        self.undoable: Undoing | None = None

    def follow(self, app: App) -> None:
        events = self._news.events()
        if self.last is None and board_of(app).unread:
            return
        if (
            self.last is None
            or events is None
            or any(e.kind in _TELLING or e.stream == PHASES for e in events)
        ):
            self.read(app)

    def read(self, app: App) -> tuple[int, int | None]:
        characters = app.service(Characters)
        self.last = last_phase(app.journal, characters)
        self.undoable = latest_phase(app.journal, characters)
        return self.last


class Orders:
    def __init__(self, app: App) -> None:
        self._app, self._progress = app, app.service(Progress)
        self._number, self._undid = 0, False
        self._phased = may_announce(app) and current_rules(app.journal).phases is not None
        self._start = app.kit.primary("…", self._ask_start, icon="wb_twilight", height=56, size=19)
        self._undo = app.kit.button("…", self._ask_undo, icon="undo", height=SMALL, size=17)

    def control(self, *, columns: int) -> ft.Control:
        app, kit = self._app, self._app.kit
        routes = {"announce": ("/announcements/new", "campaign")} if may_announce(app) else {}
        routes |= {"rule": ("/house_rules", "tune")} if organises(app) else {}
        buttons = [
            kit.button(app.t(f"hq.order.{key}"), partial(app.go, route), icon=icon, height=SMALL, size=17)
            for key, (route, icon) in routes.items()
        ]
        phase = [self._start, self._undo] if self._phased else []
        self._undo.box.height = SMALL if columns == 1 else self._start.box.height
        heading = [kit.section(app.t("hq.order.title"))] if phase or buttons else []
        return kit.column(*heading, kit.grid([*phase, *buttons], columns), spacing=6)

    def refresh(self) -> None:
        if not self._phased:
            return
        self._progress.follow(self._app)
        t, last, phase = self._app.t, self._progress.last, self._progress.undoable
        self._number = last[0] + 1 if last else 0
        label = t("sheets.start_phase", number=self._number) if last else t("sheets.new_phase")
        self._start.set(label=label, enabled=bool(last))
        label = t("sheets.undo_phase", number=phase.number) if phase else t("sheets.no_phase_to_undo")
        self._undo.set(label=label, enabled=bool(phase))

    async def _ask_start(self) -> None:
        """One tap, unless a phase has only just begun: a slow double click, or another organiser's."""
        app, t = self._app, self._app.t
        last, at = self._progress.read(app)
        start, app.navigator.stale = partial(self._begin, last + 1), True
        if last + 1 == self._number and (at is None or app.now() - at >= RECENT_MINUTES * MINUTE):
            await start()
            return
        title = t("sheets.start_phase", number=last + 1)
        since = [] if at is None else [t("sheets.phase_since", number=last, time=age(t, app.now() - at))]
        app.confirm(title, " ".join([*since, t("hq.order.another")]), start, yes=title)

    async def _begin(self, number: int) -> None:
        app = self._app
        drafts = start_phase(app.journal, number, signer(app), characters=app.service(Characters))
        if drafts and await app.save(*drafts):
            self._undid = False
            app.device.vibrate()
            app.toast(app.t("hq.order.started", number=number))

    async def _ask_undo(self) -> None:
        """One tap for a phase that has just begun. So a second tap asks before it takes an older one."""
        app, t = self._app, self._app.t
        if (phase := self._progress.undoable) is None:
            return
        at = phase.announced or min(event.at for event in phase.events)
        if app.now() - at < RECENT_MINUTES * MINUTE and not self._undid:
            await self._take_back(phase.number)
            return
        title = t("sheets.undo_phase", number=phase.number)
        since = t("sheets.phase_since", number=phase.number, time=age(t, app.now() - at))
        app.confirm(title, since, partial(self._take_back, phase.number), yes=title, danger=True)

    async def _take_back(self, number: int) -> None:
        app = self._app
        self._progress.read(app)
        phase = self._progress.undoable
        if not phase or phase.number != number:
            return
        if await app.save(*undo_phase(app.service(Characters), phase, signer(app))):
            self._undid, sheets = True, {event.stream for event in phase.events}
            app.toast(app.t("sheets.phase_undone", number=number, n=len(sheets)))
