"""The odds chart and the explanation, as every system shows them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import flet as ft

from larpref.basis import Basis
from larpref.tabletop.odds import Odds
from larpref.tabletop.play import Step
from larpref.ui.widgets.kit import Kit
from larpref.wording.tabletop import outcome_label, percent, step_text

MOST_ROWS = 7
MOST_DIGITS = 6
COLUMN_HEIGHT = 64


def chart(kit: Kit, odds: Odds, key: str) -> ft.Control:
    """A bar for each outcome: rows with the exact fraction, or columns for a long run of numbers."""
    t = kit.t
    bars = [(outcome_label(t, key, outcome), chance) for outcome, chance in odds.items() if chance]
    if len(bars) > MOST_ROWS and all(len(label) <= 3 for label, _ in bars):
        return _columns(kit, bars)
    return kit.column(*(_row(kit, label, chance) for label, chance in bars), spacing=4)


def _row(kit: Kit, label: str, chance: Fraction) -> ft.Control:
    share = max(1, round(chance * 200))
    filled = ft.Container(height=6, bgcolor=kit.palette.accent, expand=share)
    rest = [ft.Container(height=6, bgcolor=kit.palette.line, expand=200 - share)] if share < 200 else []
    exact = [kit.caption(str(chance))] if 1 < chance.denominator < 10**MOST_DIGITS else []
    words = kit.row(kit.text(label, size=15, expand=True), *exact, kit.title(percent(kit.t, chance), size=19))
    return kit.column(words, ft.Row([filled, *rest], spacing=0), spacing=1)


def _columns(kit: Kit, bars: Sequence[tuple[str, Fraction]]) -> ft.Control:
    top = max(chance for _, chance in bars)
    every = -(-len(bars) // 13)
    columns: list[ft.Control] = []
    for index, (label, chance) in enumerate(bars):
        figure, name = (f"{float(chance):.0%}", label) if index % every == 0 else (" ", " ")
        bar = ft.Container(height=max(1, float(chance / top) * COLUMN_HEIGHT), bgcolor=kit.palette.accent)
        small: dict[str, Any] = {"no_wrap": True, "overflow": ft.TextOverflow.VISIBLE}
        parts = (
            kit.title(figure, size=12, color=kit.palette.muted, **small),
            bar,
            kit.title(name, size=15, **small),
        )
        columns.append(
            kit.column(*parts, spacing=1, expand=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        )
    t = kit.t
    spoken = ", ".join(t("common.labelled", label=label, value=percent(t, chance)) for label, chance in bars)
    row = ft.Row(columns, spacing=2, vertical_alignment=ft.CrossAxisAlignment.END)
    return ft.Semantics(content=row, label=spoken, exclude_semantics=True, container=True)


def explanation(kit: Kit, steps: Sequence[Step]) -> list[ft.Control]:
    """Each step, and under each run of steps with one source, its mark and rulebook section."""
    t = kit.t
    controls: list[ft.Control] = []
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        text = step_text(t, step)
        if step.dice:
            controls.append(
                kit.row(kit.icon("casino", color=kit.palette.accent), kit.text(text, bold=True, expand=True))
            )
            continue
        line: ft.Control = kit.text(text)
        if step.basis and not (following and following[1:3] == step[1:3]):
            color = kit.palette.muted if step.basis is Basis.RULE else kit.palette.warning
            source = f"{t(f'larp.basis.{step.basis}').capitalize()} · {step.section}"
            line = kit.column(line, kit.text(source, size=13, color=color), spacing=0)
        controls.append(line)
    return controls
