"""The pools in loss order, with a blow going through them."""

from collections.abc import Sequence

import flet as ft

from larpref.basis import Basis
from larpref.larp.route import Passage
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Pool
from larpref.ui.widgets.kit import BASES, Kit
from larpref.wording.terms import say

ABREAST = 5
"""More pools than this take two rows."""
DOES_ICONS = {
    "absorbs": "vertical_align_bottom",
    "blocks": "block",
    "bypassed": "keyboard_double_arrow_right",
    "untouched": "remove",
}


def flow(
    kit: Kit, rules: Rulebook, before: Sheet, after: Sheet, passages: Sequence[Passage] = ()
) -> ft.Control:
    """Each pool's points before and after and, given `passages`, what it does to the blow."""
    by_pool = {passage.pool: passage for passage in passages}
    cells = [
        _cell(kit, pool, before.points(key), after.points(key), by_pool.get(key))
        for key, pool in rules.pools.items()
    ]
    return kit.grid(cells, 0 if len(cells) <= ABREAST else 3, spacing=3)


def passage_mark(kit: Kit, passage: Passage) -> ft.Control:
    """The icon of what a pool does, with that of its basis unless it is a rule."""
    color = kit.palette.accent if passage.does == "bypassed" else kit.palette.text
    marks = [kit.icon(DOES_ICONS[passage.does], color=color, size=20)]
    if passage.basis is not Basis.RULE:
        tone, icon = BASES[passage.basis]
        marks.append(kit.icon(icon, color=getattr(kit.palette, tone), size=15))
    return kit.row(*marks, spacing=2, alignment=ft.MainAxisAlignment.CENTER)


def passage_words(kit: Kit, passage: Passage) -> str:
    t = kit.t
    return f"{t(f'larp.does.{passage.does}')} ({t(f'larp.basis.{passage.basis}')})"


def _cell(kit: Kit, pool: Pool, held: int, left: int, passage: Passage | None) -> ft.Control:
    t, palette, hit = kit.t, kit.palette, left != held
    ink = palette.text if held else palette.muted
    points = [kit.pool_icon(pool, size=18), kit.numeral(left, size=24, color=ink)]
    if hit:
        points.append(kit.numeral(f"({left - held:+})", size=16, color=palette.danger))
    parts: list[ft.Control] = [
        kit.title(
            say(t, pool.brief), size=15, color=palette.muted, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS
        ),
        kit.row(*points, spacing=2, tight=True, wrap=True, alignment=ft.MainAxisAlignment.CENTER),
    ]
    name = t("referee.cell_hit" if hit else "referee.cell", pool=say(t, pool.title), held=held, left=left)
    if passage:
        parts += [passage_mark(kit, passage), kit.title(t(f"larp.does.{passage.does}"), size=15, max_lines=1)]
        name += f", {passage_words(kit, passage)}"
    box = ft.Container(
        kit.column(*parts, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
        padding=ft.Padding.symmetric(vertical=6),
        bgcolor=palette.raised if hit else palette.surface,
        border=ft.Border.only(bottom=ft.BorderSide(3, palette.pool(pool) if hit else palette.line)),
    )
    return ft.Semantics(content=box, label=name, container=True, exclude_semantics=True)
