"""What the live sheet's looks have in common, and the ordinary one. The others are imported when needed."""

from collections.abc import Callable, Sequence

import flet as ft

from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.ui.screens.play.conditions import Conditions
from larpref.ui.screens.play.gauges import Gauges
from larpref.ui.screens.play.player import Player
from larpref.ui.shell import GUTTER, screen_width
from larpref.ui.widgets.base import Slot


class Look:
    """Fills the body with `controls`, and may put its own `keys` in the dock, above those that never move."""

    controls: list[ft.Control]

    def __init__(self, player: Player, rules: Rulebook, keys: Slot, *, compact: bool) -> None:
        self.player, self.rules, self.keys, self.compact = player, rules, keys, compact
        self.app, self.kit, self.t = player.app, player.app.kit, player.app.t
        self.width = screen_width(self.app.page) - 2 * GUTTER
        self._shown: dict[int, object] = {}
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def set(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def fill(self, slot: Slot, facts: object, build: Callable[[], Sequence[ft.Control]]) -> None:
        """Builds a slot again only if the `facts` that it shows have changed. An empty one takes no room."""
        if self._shown.get(id(slot), self) != facts:
            self._shown[id(slot)] = facts
            slot.show(*build())
            self.kit.set(slot, visible=bool(slot.controls))


class Standing(Look):
    def build(self) -> None:
        self.gauges = Gauges(self.kit, self.rules, compact=self.compact)
        self.conditions = Conditions(self.player, self.rules)
        self.controls = [*self.gauges.controls, *self.conditions.controls]
        self.fill(self.keys, None, list)

    def set(self, sheet: Sheet) -> None:
        self.gauges.set(sheet)
        self.conditions.set(sheet)


class InState(Look):
    """A state's card and some lines about it, above the points."""

    spacing = 4

    def build(self) -> None:
        kit = self.kit
        self.card, self.lines = kit.slot(), kit.slot(spacing=self.spacing)
        self.gauges = Gauges(kit, self.rules, compact=True)
        self.conditions = Conditions(self.player, self.rules, state=False)
        top = kit.column(self.card, self.lines, spacing=4)
        self.controls = [top, *self.gauges.controls, *self.conditions.controls]


def look_of(sheet: Sheet) -> type[Look]:
    if sheet.state == OK and sheet.creature is None:
        return Standing
    if sheet.state == OK:
        from larpref.ui.screens.play.creature import Playing

        return Playing
    if sheet.monster:
        from larpref.ui.screens.play.fallen import Fallen

        return Fallen
    from larpref.ui.screens.play.down import Down

    return Down
