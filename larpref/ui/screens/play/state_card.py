"""A state at arm's length: its name, the time spent or left, and what time leads to."""

from typing import NamedTuple

import flet as ft

from larpref.game.state_start import Fall, fall_of
from larpref.larp.remedies import Turn, next_turn
from larpref.larp.sheet import Sheet
from larpref.rulebook.rows import OK
from larpref.ui.screens.play.looks import Look
from larpref.ui.ticker import clock_text
from larpref.ui.widgets.base import plate
from larpref.ui.widgets.fit import fitted_size
from larpref.ui.widgets.stopwatch import Stopwatch, clock_size
from larpref.wording.terms import say, state_name

PADDING = 8
CENTRE = ft.TextAlign.CENTER


class Timing(NamedTuple):
    """One of `ends`, `paused` and `fall` is given."""

    state: str
    ends: int | None
    paused: int | None
    fall: Fall | None
    turn: Turn | None


def timing(look: Look, sheet: Sheet) -> Timing:
    counts_down = sheet.state_ends is not None or sheet.state_paused is not None
    fall = None if counts_down else fall_of(look.player.characters, look.player.id, sheet.state)
    turn = next_turn(sheet, look.app.now(), look.rules)
    return Timing(sheet.state, sheet.state_ends, sheet.state_paused, fall, turn)


def state_card(look: Look, times: Timing, heading: str, *, digits: float, lead: str = "") -> ft.Control:
    """As large as the screen allows, whatever the size of text. `lead` goes before the clock's label."""
    kit, palette, room = look.kit, look.kit.palette, look.width - 2 * PADDING
    size = fitted_size(heading, 40 if look.compact else 60, room, lines=1, smallest=24)
    name = kit.shout(heading, color=palette.danger, size=size / kit.scale)
    label = " · ".join(filter(None, (lead, _label(look, times))))
    parts = [
        name,
        kit.title(label, size=(20 if look.compact else 26) / kit.scale, text_align=CENTRE, max_lines=2),
        ft.Container(_clock(look, times, digits, room), height=digits, alignment=ft.Alignment.CENTER),
        *_sequel(look, times),
    ]
    box = ft.Container(kit.column(*parts, spacing=0), padding=ft.Padding(PADDING, 2, PADDING, 6))
    return plate(box, fill=palette.surface, edge=palette.danger, cut=14)


def _label(look: Look, times: Timing) -> str:
    t, row = look.t, look.rules.states.get(times.state)
    if times.fall:
        return t("down.since" if times.fall.exact else "down.since_at_least")
    label = say(t, row.countdown) if row and row.countdown else t("down.left")
    return label if times.paused is None else t("play.paused", label=label)


def _clock(look: Look, times: Timing, size: float, room: float) -> ft.Text:
    kit, palette = look.kit, look.kit.palette
    if times.fall:
        return Stopwatch(kit, times.fall.at, size=size, room=room, color=palette.text)
    clock: ft.Text
    if times.ends is None:
        clock = kit.numeral(clock_text(times.paused or 0), color=palette.muted)
    else:
        clock = kit.countdown(times.ends, color=palette.text)
    clock.size, clock.style = clock_size(clock.value, size, room), ft.TextStyle(height=1)
    return clock


def _sequel(look: Look, times: Timing) -> list[ft.Control]:
    kit, t, turn = look.kit, look.t, times.turn
    if turn is None:
        return []
    state = t("down.up") if turn.state == OK else state_name(t, look.rules, turn.state)
    size = 20 / kit.scale if look.compact else 22
    if turn.at == times.ends:
        return [kit.title(t("down.then", state=state), size=size, text_align=CENTRE)]
    words = kit.title(t("down.turns", state=state), size=size, expand=True, expand_loose=True)
    clock = kit.countdown(turn.at, size=size)
    clock.style = words.style
    return [kit.row(words, clock, spacing=6, alignment=ft.MainAxisAlignment.CENTER)]
