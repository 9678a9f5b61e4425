"""The panel of one roll: its odds, then the app's dice or real ones."""

from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom

import flet as ft

from larpref.tabletop.play import Faces, NeedsRoll
from larpref.ui.app import App
from larpref.ui.screens.encounters.parts import chart
from larpref.wording.tabletop import worded

KEY_HEIGHT = 48


class DicePanel:
    """Only the faces of the die asked for are offered, so none can be impossible.

    `on_faces` gets the whole roll, and `on_typed` its first faces each time they change.
    """

    def __init__(
        self,
        app: App,
        need: NeedsRoll,
        typed: Faces,
        on_faces: Callable[[Faces], object],
        on_typed: Callable[[Faces], object],
    ) -> None:
        self.app, self.need, self.on_faces, self.on_typed = app, need, on_faces, on_typed
        self.faces = typed[: len(need.sides) - 1]
        self._sides = 0

    def open(self, title: str, so_far: Sequence[ft.Control]) -> None:
        """The faces and the button stay in view. What is rolled comes first in what scrolls."""
        kit, t, need = self.app.kit, self.app.t, self.need
        self.prompt = kit.title(size=17, expand=True, max_lines=2)
        self.erase = kit.icon_button("backspace", t("table.erase"), self._erase)
        self.pad = kit.slot()
        self._show()
        odds = [chart(kit, need.odds(), need.key)] if need.odds else []
        self.app.panel(
            title,
            kit.card(
                kit.text(worded(t, need.key, need.values), bold=True, size=18), *odds, edge=kit.palette.accent
            ),
            *([kit.section(t("table.so_far")), *so_far] if so_far else []),
            pinned=[
                ft.Semantics(content=kit.row(self.prompt, self.erase, height=KEY_HEIGHT), container=True),
                self.pad,
                kit.primary(t("table.roll"), self._roll, icon="casino"),
            ],
        )

    def _show(self) -> None:
        kit, t, all_sides = self.app.kit, self.app.t, self.need.sides
        sides = all_sides[len(self.faces)]
        prompt = t("table.die", number=len(self.faces) + 1, count=len(all_sides), sides=sides)
        typed = f"{prompt}  ({', '.join(map(str, self.faces))})"
        kit.set(self.prompt, value=typed if self.faces else f"{t('table.real_dice')} · {prompt}")
        self.erase.set(enabled=bool(self.faces))
        if sides != self._sides:
            self._sides = sides
            keys = [
                kit.button(
                    str(face),
                    partial(self._type, face),
                    name=t("table.face", sides=sides, face=face),
                    size=24,
                    height=KEY_HEIGHT,
                )
                for face in range(1, sides + 1)
            ]
            self.pad.show(kit.grid(keys, next((n for n in (6, 5, 4) if sides % n == 0), 6)))

    def _type(self, face: int) -> object:
        """A tap that waited its turn may come from the keys of the die before."""
        if face > self._sides:
            return None
        if len(self.faces) + 1 == len(self.need.sides):
            return self.on_faces((*self.faces, face))
        return self._retype((*self.faces, face))

    def _erase(self) -> object:
        return self._retype(self.faces[:-1])

    def _retype(self, faces: Faces) -> object:
        self.faces = faces
        self._show()
        return self.on_typed(faces)

    def _roll(self) -> object:
        """Rolls the dice that were not typed."""
        rolled = (SystemRandom().randint(1, sides) for sides in self.need.sides[len(self.faces) :])
        return self.on_faces((*self.faces, *rolled))
