"""The panel of one roll: its odds, then the app's dice or real ones."""

from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom

import flet as ft

from larpref.tabletop.play import Faces, NeedsRoll
from larpref.ui.app import App
from larpref.ui.screens.table.parts import chart
from larpref.wording.table_steps import worded


class DicePanel:
    """Only the faces of the die asked for are offered, so none can be impossible."""

    def __init__(self, app: App, need: NeedsRoll, on_faces: Callable[[Faces], object]) -> None:
        self.app, self.need, self.on_faces = app, need, on_faces
        self.faces: list[int] = []
        self._sides = 0

    def open(self, title: str, so_far: Sequence[ft.Control]) -> None:
        kit, t, need = self.app.kit, self.app.t, self.need
        self.prompt = kit.title(size=19, expand=True)
        self.erase = kit.icon_button("backspace", t("table.erase"), self._erase)
        self.pad = kit.slot()
        self._show()
        odds = [chart(kit, need.odds(), need.key)] if need.odds else []
        self.app.panel(
            title,
            *so_far,
            kit.card(
                kit.text(worded(t, need.key, need.values), bold=True, size=18), *odds, edge=kit.palette.accent
            ),
            kit.primary(t("table.roll"), self._roll, icon="casino"),
            kit.section(t("table.real_dice")),
            kit.row(self.prompt, self.erase),
            self.pad,
        )

    def _show(self) -> None:
        kit, t, all_sides = self.app.kit, self.app.t, self.need.sides
        sides = all_sides[len(self.faces)]
        prompt = t("table.die", number=len(self.faces) + 1, count=len(all_sides), sides=sides)
        kit.set(self.prompt, value=prompt + (f"  ({', '.join(map(str, self.faces))})" if self.faces else ""))
        self.erase.set(enabled=bool(self.faces))
        if sides != self._sides:
            self._sides = sides
            keys = [
                kit.button(
                    str(face),
                    partial(self._type, face),
                    name=t("table.face", sides=sides, face=face),
                    size=24,
                )
                for face in range(1, sides + 1)
            ]
            self.pad.show(kit.grid(keys, next((n for n in (6, 5, 4) if sides % n == 0), 6)))

    def _type(self, face: int) -> object:
        if len(self.faces) + 1 == len(self.need.sides):
            return self.on_faces((*self.faces, face))
        self.faces.append(face)
        self._show()
        return None

    def _erase(self) -> None:
        del self.faces[-1:]
        self._show()

    def _roll(self) -> object:
        """Rolls the dice that were not typed."""
        rolled = (SystemRandom().randint(1, sides) for sides in self.need.sides[len(self.faces) :])
        return self.on_faces((*self.faces, *rolled))
