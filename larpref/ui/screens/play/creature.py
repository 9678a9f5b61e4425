"""The sheet of a crew member who plays a creature: its calls fill the body, its points stay in the dock."""

from functools import partial

import flet as ft

from larpref.game.bestiary import Bestiary, Creature
from larpref.larp import status
from larpref.larp.sheet import Sheet
from larpref.ui.screen import Screen
from larpref.ui.screens.play.conditions import Conditions
from larpref.ui.screens.play.gauges import PER_LINE, Gauge
from larpref.ui.screens.play.looks import Look
from larpref.ui.screens.play.shouts import Shouts
from larpref.wording.bestiary import shout_text
from larpref.wording.larp import effect_label, field_name, value_text

KEY_WIDTH = 104
TAKEN = 370
"""The height of the header, the dock and a verdict."""
BELOW = 90
"""What a tall screen keeps under the calls, for protections."""


class Playing(Look):
    def build(self) -> None:
        kit = self.kit
        self.bestiary = self.app.service(Bestiary)
        self.briefing, self.running, self.calls = kit.slot(), kit.slot(), kit.slot(spacing=6)
        self.others, self.defences = kit.slot(), kit.slot(spacing=4)
        self.conditions = Conditions(self.player, self.rules)
        top = kit.column(self.briefing, self.running, self.calls, self.defences, self.others, spacing=6)
        self.controls = [top, *self.conditions.controls]
        self.gauges: dict[str, Gauge] = {}

    def set(self, sheet: Sheet) -> None:
        rules, player, creature = self.rules, self.player, self.bestiary.get(sheet.creature)
        if not player.briefed:
            struck = any(event.kind == "blow" for event in self.app.journal.live(player.stream))
            player.briefed = struck or sheet.respawns > 0
        briefing = creature.briefing if creature and not player.briefed else ""
        self.fill(self.briefing, briefing, partial(self._briefing, briefing))
        self.fill(self.calls, creature, partial(self._calls, creature))
        calls = creature.calls if creature else ()
        running = [(effect_label(self.t, rules, each), each.ends) for each in sheet.effects if calls]
        self.fill(self.running, running, partial(self._running, running))
        self.fill(self.defences, (sheet.immunities, sheet.weaknesses), partial(self._defences, sheet))

        held = [key for key in rules.gauges if key == rules.life.key or sheet.most(key) or sheet.points(key)]
        main = [key for key in rules.main_pools if key in held]
        others = [key for key in held if key not in main]
        left = self.bestiary.lives_left(sheet)
        facts = main, left, creature, bool(briefing)
        self.fill(self.keys, facts, partial(self._strip, *facts))
        self.fill(self.others, others, partial(self._others, others))
        for key in held:
            most = sheet.most(key) if key in rules.bounded else None
            self.gauges[key].set(status.value(sheet, key, rules), most)
        self.conditions.set(sheet)

    def _briefing(self, text: str) -> list[ft.Control]:
        kit = self.kit
        heading = kit.title(self.t("down.briefing"), size=20, color=kit.palette.accent)
        return [kit.card(heading, kit.text(text, size=17), padding=10, spacing=2)] if text else []

    def _calls(self, creature: Creature | None) -> list[ft.Control]:
        kit, t = self.kit, self.t
        if creature is None:
            return [kit.banner(t("down.creature_missing"), "muted")]
        if not creature.calls:
            return [kit.shout(t("down.no_calls"), size=34)]
        calls = [(shout_text(t, self.rules, shout.call), shout.note) for shout in creature.calls]
        room = (self.app.page.height or 0) - (TAKEN if self.compact else TAKEN + BELOW)
        return Shouts(kit, calls, self.width, room).controls

    def _running(self, effects: list[tuple[str, int | None]]) -> list[ft.Control]:
        """Above the calls, which push an effect's own row out of view."""
        kit, ink = self.kit, self.kit.palette.warning
        return [
            kit.row(
                kit.icon("timer", color=ink),
                kit.title(label, size=22, color=ink, expand=True, max_lines=1),
                *([] if ends is None else [kit.countdown(ends, size=22, color=ink)]),
            )
            for label, ends in effects
        ]

    def _defences(self, sheet: Sheet) -> list[ft.Control]:
        t, rules = self.t, self.rules
        return [
            self.kit.banner(
                t("down.defence", name=field_name(t, rules, field), words=value_text(t, rules, field, value)),
                "accent",
                icon=icon,
            )
            for field, value, icon in (
                ("immunities", sheet.immunities, "verified_user"),
                ("weaknesses", sheet.weaknesses, "heart_broken"),
            )
            if value
        ]

    def _gauges(self, keys: list[str]) -> list[ft.Control]:
        self.gauges |= {key: Gauge(self.kit, self.rules, key) for key in keys}
        return [self.gauges[key].control for key in keys]

    def _others(self, keys: list[str]) -> list[ft.Control]:
        return [self.kit.grid(self._gauges(keys), min(PER_LINE, len(keys)), spacing=2)] if keys else []

    def _strip(
        self, pools: list[str], left: int | None, creature: Creature | None, briefing: bool
    ) -> list[ft.Control]:
        kit, t, centre = self.kit, self.t, ft.TextAlign.CENTER
        cells = self._gauges(pools)
        if left is not None:
            lives = kit.numeral(left + 1, size=28, text_align=centre)
            lives.semantics_label = t("down.lives_left", n=left + 1)
            name = kit.title(t("down.lives"), size=13, text_align=centre, semantics_label="")
            cells.append(kit.column(lives, name, spacing=0))
        points = kit.grid(cells, spacing=2)
        points.expand = True
        if briefing:
            return [
                kit.row(points, kit.primary(t("down.briefed"), self._briefed, width=KEY_WIDTH), spacing=6)
            ]
        return [kit.row(points, *notes_key(self, creature), spacing=6)]

    def _briefed(self) -> None:
        self.player.briefed = True
        self.set(self.player.sheet)
        if isinstance(screen := self.app.screen, Screen):
            screen.scroll_to_top()


def notes_key(look: Look, creature: Creature | None) -> list[ft.Control]:
    """The button that opens the briefing and the loot, if there is either."""
    kit, t = look.kit, look.t
    notes = {"briefing": creature.briefing, "loot": creature.loot} if creature else {}
    notes = {name: text for name, text in notes.items() if text}
    if creature is None or not notes:
        return []

    def show() -> None:
        parts = ((kit.section(t(f"down.{name}")), kit.text(text, size=17)) for name, text in notes.items())
        close = kit.primary(t("down.briefed"), look.app.close_panel)
        cut = [kit.banner(t("bestiary.cut"), "accent", icon="content_cut")] if creature.cut else []
        look.app.panel(creature.name, *(each for part in parts for each in part), *cut, close)

    label = t("down.notes" if len(notes) > 1 else f"down.{next(iter(notes))}")
    return [kit.big(label, show, size=18, width=KEY_WIDTH)]
