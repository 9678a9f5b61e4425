"""Who the other phone says it is, and what the exchange has done so far."""

from collections import Counter
from dataclasses import dataclass, field

import flet as ft

from larpref.game.characters import Characters
from larpref.sync.moving import Turn
from larpref.sync.moving_format import Party
from larpref.sync.moving_limits import REASONS
from larpref.ui.app import App


@dataclass
class Outcome:
    received: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    oversize: int = 0

    def add(self, turn: Turn) -> None:
        self.received += turn.received
        self.left_out += turn.left_out
        self.oversize = turn.oversize

    def banners(self, app: App) -> list[ft.Control]:
        kit, t = app.kit, app.t
        good = [kit.banner(t("nearby.received", n=self.received), "good")] if self.received else []
        warnings = [
            t(f"nearby.left_out.{why}", n=self.left_out[why]) for why in REASONS if self.left_out[why]
        ]
        warnings += [t("nearby.oversize", n=self.oversize)] if self.oversize else []
        return [*good, *map(kit.banner, warnings)]


def claim(app: App, party: Party) -> str:
    """A role, with a player's sheet as this phone names it, or else the name that the other signs with."""
    characters, (role, sheet) = app.service(Characters), party.rights
    name = characters.sheet(sheet).name if sheet and characters.exists(sheet) else party.name
    return " · ".join(filter(None, (app.t(f"holder.role.{role}"), name)))
