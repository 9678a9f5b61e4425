"""Effects by group, with their icons, and durations as chips: for the referee and for the call panel."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from typing import Any

import flet as ft

from larpref.larp.effects import usual_duration
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Effect
from larpref.text import fold
from larpref.ui.widgets.buttons import BIG, Button
from larpref.ui.widgets.kit import Kit
from larpref.ui.widgets.text import effect_icon
from larpref.wording.terms import capital, duration, say

COLUMNS = 4
FEW = 9
"""Up to this many effects in all are laid three abreast."""
UNGROUPED = 4
HEADING = 18
GAP = 4
LOWEST = 40
Groups = dict[str, list[Effect]]


def effect_groups(kit: Kit, rules: Rulebook, only: str | None = None) -> Groups:
    """By heading, each in alphabetical order. Effects with no family go by how they last.

    `only` is a family to keep alone.
    """
    t, rows = kit.t, [row for row in rules.called_effects.values() if only in (None, row.family)]
    families = {key: capital(say(t, row.heading or row.title)) for key, row in rules.families.items()}
    kinds = {kind: t(f"calls.group.{kind}") for kind in ("timed", "cured", "instant", "beneficial")}

    def heading(row: Effect) -> str:
        if row.family:
            return families[row.family]
        if sum(not each.family for each in rows) <= UNGROUPED:
            return t("referee.other_effects" if families else "play.blow.effects")
        timed = usual_duration(row, rules, in_combat=False) is not None
        lasting = "instant" if row.instant else "timed" if timed else "cured"
        return kinds["beneficial" if row.beneficial else lasting]

    groups: Groups = {name: [] for name in (*families.values(), *kinds.values())}
    for row in sorted(rows, key=lambda row: fold(row.key)):
        groups.setdefault(heading(row), []).append(row)
    return {name: members for name, members in groups.items() if members}


def effect_button(kit: Kit, row: Effect, label: str, on_tap: Callable[[], object], **more: Any) -> Button:
    return kit.button(label, on_tap, icon=effect_icon(row), stacked=True, **{"size": 17, **more})


def effect_rows(groups: Groups) -> int:
    return sum(ceil(len(rows) / _columns(groups)) for rows in groups.values())


def row_height(room: float, rows: int, headings: int) -> int:
    """That of the keys, for so many rows and headings to fill no more than `room`."""
    room -= headings * (HEADING + GAP)
    return int(max(LOWEST, min(BIG, (room + GAP) // max(1, rows) - GAP)))


def effect_grids(kit: Kit, groups: Groups, button: Callable[[Effect], Button]) -> list[ft.Control]:
    controls: list[ft.Control] = []
    for name, rows in groups.items():
        grid = kit.word_grid([button(row) for row in rows], _columns(groups), spacing=GAP)
        controls += [heading(kit, name), grid]
    return controls


def heading(kit: Kit, label: str) -> ft.Control:
    """A section's heading, as low as it can be."""
    style = ft.TextStyle(letter_spacing=1.6, height=1.1)
    size, colour = 15 / kit.scale, kit.palette.accent
    text = kit.title(label.upper(), color=colour, size=size, style=style, semantics_label=label)
    return kit.row(text, ft.Container(height=1, bgcolor=kit.palette.line, expand=True), height=HEADING)


def duration_chips(
    kit: Kit, durations: Iterable[int], pick: Callable[[int], object], chosen: int | None = None, **more: Any
) -> dict[int, Button]:
    return {
        seconds: kit.button(brief(seconds), partial(pick, seconds), selected=seconds == chosen, **more)
        for seconds in durations
    }


def brief(seconds: int) -> str:
    """A duration that no line break cuts."""
    return duration(seconds).replace(" ", "\u00a0")


def _columns(groups: Groups) -> int:
    return COLUMNS if sum(map(len, groups.values())) > FEW else COLUMNS - 1
