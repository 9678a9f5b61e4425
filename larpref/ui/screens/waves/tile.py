"""One creature of a running wave. It is built once, and sends only what differs.

It is square: every frame draws all twelve again, and a chamfered fill is much slower to draw.
"""

from collections.abc import Callable, Iterator
from functools import partial

import flet as ft

from larpref.game.runs import Fighter
from larpref.larp.status import is_beneficial
from larpref.names import stem
from larpref.ui.taps import unsettle
from larpref.ui.widgets.base import assign, redraw
from larpref.ui.widgets.buttons import Tappable
from larpref.ui.widgets.fit import Fitted, fitted_size, text_width
from larpref.ui.widgets.kit import Kit
from larpref.ui.widgets.text import icon_data
from larpref.wording.larp import effect_label
from larpref.wording.terms import say, state_name
from larpref.wording.waves import fallen_name

PADDING = 6
FATE_ICONS = {"down": "bedtime", "respawning": "autorenew", "out": "block"}
CUT = ft.TextOverflow.ELLIPSIS


def _edge(width: int, colour: str) -> dict[str, object]:
    """A border takes its room from the padding, so that the texts stay where they are."""
    padding = ft.Padding.symmetric(horizontal=PADDING - width, vertical=4 - width)
    return {"border": ft.Border.all(width, colour), "padding": padding}


class Tile(Tappable, Fitted):
    def __init__(
        self, kit: Kit, fighter: Fighter, on_tap: Callable[[], object], size: tuple[float, float]
    ) -> None:
        sheet, rules = fighter.sheet, fighter.rules
        self._kit, self._room = kit, size[0] - 2 * PADDING
        self._key: object = None
        self._standing = True
        pools = rules.main_pools if rules.name == sheet.rulebook else ()
        self._digits = {key: kit.numeral(size=26, no_wrap=True) for key in pools}
        self._pools = {
            key: kit.row(kit.pool_icon(rules.pools[key], size=15), digits, spacing=2, tight=True)
            for key, digits in self._digits.items()
        }
        self._points = kit.row(*self._pools.values(), spacing=6)
        self._mark = kit.icon("block", size=16)
        self._fate = kit.title(size=18, max_lines=1, overflow=CUT, expand=True)
        self._fallen = kit.row(self._mark, self._fate, spacing=3, visible=False)
        self._note = kit.title(size=14, max_lines=1, overflow=CUT, expand=True)
        self._tick = kit.icon("check_circle", color=kit.palette.accent, size=18)
        self._tick.visible = False
        lines = [
            self._name(sheet.name),
            self._points,
            self._fallen,
            kit.row(self._note, self._tick, spacing=0),
        ]
        face = ft.Column(lines, spacing=0, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
        self._edges = _edge(1, kit.palette.outline), _edge(3, kit.palette.accent)
        super().__init__(kit, ft.Container(face, height=size[1]), on_tap)

    def is_isolated(self) -> bool:
        return True

    def fit(self, width: float) -> None:
        """It was told its width."""

    def set(self, fighter: Fighter, crew: str, chosen: bool | None) -> None:
        """`chosen` is None unless several are being chosen."""
        if (key := (fighter, crew, chosen)) == self._key:
            return
        self._key = key
        kit, palette, sheet = self._kit, self._kit.palette, fighter.sheet
        fallen = fallen_name(kit.t, fighter.fate)
        if self._standing and fallen:
            # The rest of a flurry of blows must not open its options.
            unsettle(self)
        self._standing, self.repeats = not fallen, not fallen and chosen is None
        action = (
            "waves.choose_one" if chosen is not None else "sheets.card.more" if fallen else "sheets.card.blow"
        )
        note, color = self._noted(fighter, crew)
        whole = (
            assign(self.box, bgcolor=palette.ground if fallen else palette.raised)
            | assign(self, label=kit.t(action, name=sheet.name), selected=chosen)
            | assign(self.box, **self._edges[bool(chosen)])
            | assign(self._tick, visible=bool(chosen))
            | assign(self._points, visible=fighter.fate == "up")
            | assign(self._fallen, visible=fighter.fate != "up")
        )
        noted = assign(
            self._note, value=note, color=color, size=fitted_size(note, 14 * kit.scale, self._room, lines=1)
        )
        changed: list[tuple[ft.Control, bool]] = [(self._note, noted)]
        if fighter.fate == "up":
            changed += self._count(fighter)
        else:
            word = fallen or state_name(kit.t, fighter.rules, sheet.state)
            color = palette.muted if fighter.fate == "out" else palette.warning
            size = fitted_size(word, 18 * kit.scale, self._room - 19, lines=1)
            whole |= assign(self._fate, value=word, color=color, size=size) | assign(
                self._mark, icon=icon_data(FATE_ICONS[fighter.fate]), color=color
            )
        for control in [self] if whole else [each for each, differs in changed if differs]:
            redraw(control, same_size=True)

    def _count(self, fighter: Fighter) -> Iterator[tuple[ft.Control, bool]]:
        """A pool that the creature lacks is left out."""
        kit, sheet, rules = self._kit, fighter.sheet, fighter.rules
        held = [key for key in self._digits if sheet.most(key) or sheet.points(key)]
        widest = "".join("4" * max(len(str(sheet.most(key))), len(str(sheet.points(key)))) for key in held)
        size = fitted_size(widest, 26 * kit.scale, self._room - 23 * len(held) + 6, lines=1)
        for key, digits in self._digits.items():
            pool, points = rules.pools[key], sheet.points(key)
            spoken = f"{say(kit.t, pool.title)} {points}/{sheet.most(key)}"
            color = kit.palette.pool(pool)
            yield self._pools[key], assign(self._pools[key], visible=key in held)
            yield digits, assign(digits, value=str(points), semantics_label=spoken, color=color, size=size)

    def _noted(self, fighter: Fighter, crew: str) -> tuple[str, str]:
        """What is running on it or, failing that, who plays it."""
        t, palette, sheet, rules = self._kit.t, self._kit.palette, fighter.sheet, fighter.rules
        if fighter.fate == "respawning" and fighter.lives:
            return " · ".join(filter(None, (t("waves.lives", n=fighter.lives), crew))), palette.muted
        if fighter.fate in ("up", "down"):
            marks = [
                (
                    effect_label(t, rules, effect.but(item=None, tainted=False)),
                    palette.good if is_beneficial(effect, rules) else palette.warning,
                )
                for effect in sheet.effects
            ]
            marks += [(say(t, rules.taint.label), palette.danger)] if sheet.poisoned and rules.taint else []
            marks += [
                (f"{say(t, pool.brief)} {sheet.points(key)}", palette.pool(pool))
                for key, pool in rules.pools.items()
                if key not in self._digits and sheet.points(key)
            ]
            if marks:
                return marks[0][0] + (f" +{len(marks) - 1}" if marks[1:] else ""), marks[0][1]
        return crew, palette.muted

    def _name(self, name: str) -> ft.Control:
        """A long name is cut before its number, which tells it from its neighbours."""
        kit, base = self._kit, stem(name)
        size = fitted_size(name, 18 * kit.scale, self._room, lines=1, smallest=14)
        title = partial(kit.title, size=size / kit.scale, max_lines=1, overflow=CUT, semantics_label="")
        if base == name or text_width(name, size) <= self._room:
            return title(name)
        start = title(base)
        start.expand = True
        return kit.row(start, title(name.removeprefix(base).strip()), spacing=2)
