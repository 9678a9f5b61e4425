"""The call panel's page for what is seldom needed: typing, any duration, the spot, the source, the caster."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.larp.calls import Call
from larpref.larp.effect_figures import every_duration
from larpref.larp.questions import caster_matters
from larpref.larp.sheet import Category
from larpref.rulebook import Rulebook
from larpref.ui.screens.referee.effects import duration_chips
from larpref.wording.terms import say

if TYPE_CHECKING:
    from larpref.ui.screens.play.blow import BlowPanel

ROUND_SECONDS = (10, 20, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600)
"""Offered beside the rulebook's own, since a call over its limits is flagged and never refused."""


def details(panel: BlowPanel) -> list[ft.Control]:
    kit, t, rules, draft = panel.kit, panel.t, panel.rules, panel.draft
    controls: list[ft.Control] = [
        kit.field(
            t("play.blow.typed"),
            draft.typed,
            on_change=partial(panel.set, "typed"),
            on_submit=partial(panel.end_with, "typed"),
            hint=_example(rules),
            icon="keyboard",
            autocorrect=False,
        )
    ]
    if len(places := _places(panel)) > 1:
        struck = kit.segmented(places, draft.on, partial(panel.set, "on"), columns=min(3, len(places)))
        controls += [kit.section(t("play.blow.struck")), struck]
    if rules.circumstances:
        controls += [
            kit.section(t("play.blow.circumstances")),
            panel.circumstances(list(rules.circumstances)),
        ]
    if rules.durations:
        sources: dict[Category | None, str] = {None: t("play.blow.unknown_source")}
        sources |= {category: t(f"larp.category.{category}") for category in Category}
        source = kit.segmented(sources, draft.category, partial(panel.set, "category"), columns=2)
        controls += [kit.section(t("play.source")), source]
    if caster_matters(rules):
        caster = kit.switch(t("play.blow.from_caster"), draft.from_caster, partial(panel.set, "from_caster"))
        controls.append(caster)
    return [*controls, *_durations(panel)]


def _durations(panel: BlowPanel) -> list[ft.Control]:
    """Only in a game where one may be shouted."""
    kit, rules, draft = panel.kit, panel.rules, panel.draft
    own = {seconds for row in rules.called_effects.values() for seconds in every_duration(row, rules)}
    if not (own or rules.durations):
        return []

    def pick(seconds: int) -> None:
        panel.set("seconds", 0 if seconds == draft.seconds else seconds)
        for each, chip in chips.items():
            chip.set(selected=each == draft.seconds)

    chips = duration_chips(kit, sorted({*own, *ROUND_SECONDS}), pick, draft.seconds, height=48, size=18)
    return [kit.section(panel.t("play.duration")), kit.grid(list(chips.values()), 6, spacing=4)]


def _places(panel: BlowPanel) -> dict[str | None, str]:
    """In a game that does not ask, the first place is the one that goes without saying."""
    rules, t = panel.rules, panel.t
    places: dict[str | None, str] = {key: say(t, row.title) for key, row in rules.places.items()}
    if not places or not rules.blows.asks:
        places = {None: places.pop(next(iter(places), None), t("play.blow.body"))} | places
    return places | {item.name: item.name for item in panel.player.sheet.items}


def _example(rules: Rulebook) -> str:
    rows = sorted(rules.calls.values(), key=lambda row: row.article is None)[:1]
    number = 2 if rules.blows.numbers else None
    return Call(number=number, qualifiers=tuple(row.key for row in rows)).text(rules)
