"""The bell that rings a locked phone: its offer, and every deadline to come, told to the page in advance."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

import flet as ft

from larpref.game.characters import SHEETS, Characters
from larpref.game.fallen import has_fallen
from larpref.journal import Journal
from larpref.larp.deadlines import advance
from larpref.larp.status import timers
from larpref.locale import Translator
from larpref.ui.app import App
from larpref.ui.device import Bell
from larpref.ui.widgets.base import Slot
from larpref.wording.larp import timer_label

CALM_MS = 400
"""The track waits for quick taps to end, since each blow moves the end of the combat."""
PATIENCE_MS = 2000
MOST_BELLS = 200
LISTED = 3


class Coming(NamedTuple):
    at: int
    combat: bool
    what: str
    who: str


def forecast(characters: Characters, id: str, since: int, t: Translator) -> Iterator[Coming]:
    """What will end after `since` if nothing more is recorded, with what each ending sets off.

    A tick that changes nothing is left out.
    """
    start = characters.elapsed(id, since)
    sheet, rules = start.sheet, start.cause.rules if start.cause else characters.rules_of(id)
    for _ in range(MOST_BELLS):
        if not (running := timers(sheet)) or has_fallen(sheet, rules):
            return
        passed = advance(sheet, at := running[0].ends, rules)
        for timer in running:
            if timer.ends == at and (timer.kind != "tick" or passed.steps):
                yield Coming(at, timer.kind == "combat", timer_label(t, rules, timer, sheet), sheet.name)
        sheet = passed.sheet


def bells(journal: Journal, coming: Iterable[Coming]) -> list[Bell]:
    """One for each instant. A lock screen may not be redrawn, so it gets times of day, which stay true."""
    ordered = sorted(coming)[:MOST_BELLS]
    several = len({each.who for each in ordered}) > 1
    lines = [
        f"{journal.local_time(at):%H:%M:%S} {what}" + (f" ({who})" if several else "")
        for at, _, what, who in ordered
    ]
    found = []
    for at, indexes in groupby(range(len(ordered)), lambda index: ordered[index].at):
        first = next(indexes)
        lead = next((each for each in ordered[first:] if not each.combat), ordered[first])
        detail = " · ".join(lines[first : first + LISTED])
        found.append(Bell(journal.wall_time(at), f"{lead.what} · {lead.who}", detail))
    return found


class Ringer:
    """Keeps the device's bells in step with the sheets that have a timer running."""

    def __init__(self, journal: Journal) -> None:
        self.offering = False
        self.offer: Offer | None = None
        self._journal = journal
        self._sent: list[Bell] = []
        self._stale_since: int | None = None
        self._forecasts: dict[str, tuple[object, list[Coming]]] = {}

    def follow(self, app: App, due: Mapping[str, int]) -> None:
        """`due` is the next deadline of each sheet's stream."""
        chosen, now = self._journal.preferences.get("bell"), app.now()
        self.offering = chosen is None and bool(due)
        if self.offer is not None:
            self.offer.set(self.offering)
        if chosen is True or self._sent:
            self._stale_since = self._stale_since or now
            when = min(now + CALM_MS, self._stale_since + PATIENCE_MS) if self._sent else now
            app.ticker.at(Ringer, when, partial(self._send, app, due))

    def _send(self, app: App, due: Mapping[str, int]) -> None:
        self._stale_since = None
        characters, known, self._forecasts = app.service(Characters), self._forecasts, {}
        for stream, at in due.items() if self._journal.preferences.get("bell") is True else ():
            id, basis = stream.removeprefix(SHEETS), (self._journal.revision(stream), at, app.t)
            if characters.is_archived(id):
                continue
            if id not in known or known[id][0] != basis:
                known[id] = basis, list(islice(forecast(characters, id, at - 1, app.t), MOST_BELLS))
            self._forecasts[id] = known[id]
        wanted = bells(self._journal, (each for _, coming in self._forecasts.values() for each in coming))
        if wanted != self._sent:
            self._sent = wanted
            app.device.set_bells(wanted)


class Offer(Slot):
    """A card that shows while a countdown runs, until it is answered.

    It goes below what a fight needs, so that it covers nothing and moves no button.
    """

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        ringer = app.service(Ringer)
        ringer.offer = self
        self.set(ringer.offering)

    def set(self, offering: bool) -> None:
        kit, t = self._app.kit, self._app.t
        if not offering:
            self.show()
        elif not self.controls:
            answer = partial(kit.button, height=48, square=True)
            answers: list[ft.Control] = [
                answer(t("bell.no"), partial(self._choose, False)),
                answer(t("bell.yes"), partial(self._choose, True), icon="notifications"),
            ]
            question = kit.text(t("bell.offer"), bold=True, size=15), kit.caption(t("bell.offer.risk"))
            content = kit.column(kit.column(*question, spacing=0), kit.grid(answers), spacing=6)
            edge = ft.Border.all(1, kit.palette.line)
            self.show(ft.Container(content, padding=7, bgcolor=kit.palette.surface, border=edge))

    async def _choose(self, ring: bool) -> None:
        await self._app.journal.set_preferences(bell=ring)
