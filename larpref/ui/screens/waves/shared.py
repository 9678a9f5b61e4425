"""What the screens of waves share with the list of sheets."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.runs import Runs
from larpref.game.waves import Wave, Waves
from larpref.journal import Journal
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.holder import signer
from larpref.ui.router import route_to
from larpref.ui.widgets.base import Slot
from larpref.ui.widgets.kit import Kit
from larpref.wording.waves import standing


class _Kept:
    def __init__(self, _: Journal) -> None:
        self.runs: Runs | None = None


def runs_of(app: App) -> Runs:
    kept = app.service(_Kept)
    kept.runs = kept.runs or Runs(app.journal, app.service(Characters), app.service(Bestiary))
    return kept.runs


def wave_of(app: App, id: str) -> Wave:
    if (wave := app.service(Waves).get(id)) is None:
        raise Refusal("waves.gone")
    return wave


def is_mine(app: App, crew: str | None) -> bool:
    return bool(crew) and fold(crew or "") == fold(signer(app))


class Line(NamedTuple):
    label: str
    detail: str
    icon: str
    route: str


def running_lines(app: App, waves: Sequence[Wave]) -> tuple[list[Line], int | None]:
    """One for each wave, after those of the creatures given to this phone's holder; and when they expire."""
    mine, lines, due = [], [], []
    for wave in waves:
        fighters = runs_of(app).fighters(wave)
        count = standing(app.t, [each.fate for each in fighters.values()])
        lines.append(Line(wave.name, count, "groups", route_to("waves", wave.id)))
        due += [each.due for each in fighters.values() if each.due is not None]
        mine += [
            Line(app.t("waves.yours", name=each.sheet.name), wave.name, "person", route_to("play", each.id))
            for member, each in fighters.items()
            if is_mine(app, wave.crew.get(member))
        ]
    return [*mine, *lines], min(due, default=None)


class Lines(Slot):
    """Links that stay in place while only their details change, as they do all through a fight."""

    def __init__(self, app: App) -> None:
        super().__init__(spacing=5)
        self._app = app
        self._details: dict[Line, ft.Text] = {}

    def set(self, lines: Sequence[Line]) -> None:
        kit, keys = self._app.kit, [line._replace(detail="") for line in lines]
        if keys != list(self._details):
            self._details = {key: kit.text(line.detail) for key, line in zip(keys, lines, strict=True)}
            self.show(*(self._card(kit, line, detail) for line, detail in self._details.items()))
        for key, line in zip(keys, lines, strict=True):
            kit.set(self._details[key], value=line.detail)

    def _card(self, kit: Kit, line: Line, detail: ft.Text) -> ft.Control:
        detail.max_lines, detail.overflow = 2, ft.TextOverflow.ELLIPSIS
        title = kit.title(line.label, size=22, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        row = kit.row(
            kit.icon(line.icon, color=kit.palette.accent, size=28),
            kit.column(title, detail, spacing=0, expand=True),
            kit.icon("chevron_right", color=kit.palette.muted),
            spacing=12,
        )
        return kit.card(row, on_tap=partial(self._app.go, line.route), padding=10)
