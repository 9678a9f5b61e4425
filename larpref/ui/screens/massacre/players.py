"""Choosing the players: everyone, a faction, those in play, or one by one."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.game.muster import Recruit, Roster
from larpref.game.registry import name_key
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.massacre.creatures import PER_PAGE, paged

MAX_FACTIONS = 24


def companies(app: App, recruits: Sequence[Recruit]) -> dict[str, tuple[str, list[str]]]:
    """What one tap chooses: a label and ids, under a key that stays the same as people arrive."""
    found = {"": (app.t("massacre.everyone"), [each.id for each in recruits])}
    in_play = [each.id for each in recruits if each.in_play]
    if 0 < len(in_play) < len(recruits):
        found["in play"] = app.t("massacre.in_play"), in_play
    for each in sorted((each for each in recruits if each.faction), key=lambda each: fold(each.faction)):
        found.setdefault(f"faction {name_key(each.faction)}", (each.faction, []))[1].append(each.id)
    return found


class PlayersPanel:
    """`choose` gets a company's key, or else ids. It closes the panel."""

    def __init__(
        self, app: App, roster: Roster, picked: Sequence[str], choose: Callable[[str | list[str]], object]
    ) -> None:
        self.app, self.kit, self.t = app, app.kit, app.t
        self.recruits, self.choose, self.picked = roster.recruits, choose, set(picked)

    def open(self, *above: ft.Control) -> None:
        kit, t = self.kit, self.t
        buttons: list[ft.Control] = [
            kit.button(f"{label} ({len(ids)})", partial(self.choose, key), size=18)
            for key, (label, ids) in list(companies(self.app, self.recruits).items())[: MAX_FACTIONS + 2]
        ]
        one_by_one = kit.big(t("massacre.one_by_one"), self._one_by_one, icon="checklist")
        self.app.panel(t("massacre.players"), *above, kit.grid(buttons, 2), pinned=[one_by_one])

    def _one_by_one(self) -> None:
        kit, t = self.kit, self.t
        self.found = self.recruits
        self.rows = kit.slot(self._switches())
        self.done = kit.primary(self._label(), lambda: self.choose(sorted(self.picked)))
        search = [kit.field(t("massacre.search"), on_change=self._search, icon="search")]
        tick = kit.button(t("massacre.tick_all"), partial(self._tick_found, True), size=18)
        clear = kit.button(t("massacre.tick_none"), partial(self._tick_found, False), size=18)
        controls = [*search * (len(self.recruits) > PER_PAGE), kit.grid([tick, clear]), self.rows]
        self.app.panel(t("massacre.one_by_one"), *controls, pinned=[self.done])

    def _switches(self) -> ft.Control:
        def switch(each: Recruit) -> ft.Control:
            tick = partial(self._tick, [each.id])
            return self.kit.switch(each.name, each.id in self.picked, tick, detail=each.faction)

        if not self.found:
            return self.kit.caption(self.t("massacre.nobody_found"))
        return paged(self.app, [partial(switch, each) for each in self.found])

    def _search(self, text: str) -> None:
        words = fold(text).split()
        texts = ((each, fold(f"{each.name} {each.faction}")) for each in self.recruits)
        self.found = tuple(each for each, known in texts if all(word in known for word in words))
        self.rows.show(self._switches())

    def _tick_found(self, on: bool) -> None:
        self._tick([each.id for each in self.found], on)
        self.rows.show(self._switches())

    def _tick(self, ids: list[str], on: bool) -> None:
        self.picked = self.picked.union(ids) if on else self.picked.difference(ids)
        self.done.set(label=self._label(), enabled=bool(self.picked))

    def _label(self) -> str:
        return self.t("massacre.against_n", n=len(self.picked))
