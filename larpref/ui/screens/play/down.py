"""The sheet of a character who is in a state, for whoever bends over them."""

from functools import partial

import flet as ft

from larpref.larp.actions import Blow, Gain, Heal, Treat
from larpref.larp.remedies import Remedies, remedies
from larpref.larp.sheet import Sheet
from larpref.rulebook.rows import OK
from larpref.text import fold
from larpref.ui.screens.play.looks import InState
from larpref.ui.screens.play.state_card import Timing, state_card, timing
from larpref.ui.screens.play.treatments import open_care, treatment_button
from larpref.ui.widgets.kit import Tone
from larpref.wording.larp import action_title, cannot_line, treatment_name
from larpref.wording.terms import capital, gauge_name, say, state_name, tell

PER_ROW = 3
Remedy = Treat | Blow | Heal | Gain
Note = tuple[str, Tone]


class Down(InState):
    def set(self, sheet: Sheet) -> None:
        times, found = timing(self, sheet), remedies(sheet, self.app.now(), self.rules)
        name, digits = state_name(self.t, self.rules, sheet.state), 96 if self.compact else 150
        self.fill(self.card, times, lambda: [state_card(self, times, name, digits=digits)])
        advice = self._told(sheet, found), self._notes(sheet, times, found)
        self.fill(self.lines, advice, partial(self._advice, *advice))
        care = sheet.care.key if sheet.care else None
        self.fill(self.keys, (found, care), partial(self._keys, found, care))
        self.gauges.set(sheet)
        self.conditions.set(sheet.but(poisoned=False) if found.tainted else sheet)

    def _told(self, sheet: Sheet, found: Remedies) -> Note:
        """What to do: first of all, what stops healing. The state's name is not said twice."""
        t, rules, row = self.t, self.rules, self.rules.states.get(sheet.state)
        if found.tainted and (taint := rules.taint):
            return tell(t, rules, taint.tell) or say(t, taint.label), "danger"
        name, told = state_name(t, rules, sheet.state), tell(t, rules, row.tell if row else None)
        rest = told[len(name) :].lstrip()
        if fold(told[: len(name)]) == fold(name) and rest[:1] in ":.":
            told = capital(rest[1:].lstrip())
        return told or cannot_line(t, rules, sheet.but(effects=())), "accent"

    def _notes(self, sheet: Sheet, times: Timing, found: Remedies) -> list[str]:
        t, notes = self.t, []
        helped = bool(found.named or found.points or found.phase)
        if found.tainted:
            notes.append(t("down.healing_hindered" if found.points else "down.healing_blocked"))
        if not helped:
            notes.append(t("down.only_time" if times.turn and times.turn.state == OK else "down.no_way"))
        if found.phase:
            notes.append(t("down.phase"))
        if times.fall and not times.fall.exact:
            notes.append(t("down.start_unknown"))
        row = self.rules.states.get(sheet.state)
        if helped and not (row and row.lasts):
            notes.append(t("down.no_duration"))
        return notes

    def _advice(self, told: Note, notes: list[str]) -> list[ft.Control]:
        kit, (text, tone), centre = self.kit, told, ft.TextAlign.CENTER
        size = 20 / kit.scale if self.compact else 24
        line = kit.title(text, size=size, color=getattr(kit.palette, tone), text_align=centre)
        rest = kit.caption(" ".join(notes), text_align=centre)
        return [each for each in (line, rest) if each.value]

    def _keys(self, found: Remedies, care: str | None) -> list[ft.Control]:
        """Figures only fill a row up: the dock's own key for healing has them all."""
        kit, t = self.kit, self.t
        named = [each for each in found.named if not (isinstance(each, Treat) and each.key == care)]
        keys: list[ft.Control] = []
        if care:
            label = t("down.care", treatment=treatment_name(t, self.rules, care))
            keys.append(kit.big(label, partial(open_care, self.player, care), size=20))
        offered: list[Remedy] = [*named, *found.points[: max(0, PER_ROW - len(keys) - len(named))]]
        room = PER_ROW * (1 if self.compact else 2) - len(keys)
        shown = offered if len(offered) <= room else offered[: room - 1]
        alone = len(keys) + len(offered) < PER_ROW
        keys += [self._key(each, kind="primary", **({} if alone else {"icon": None})) for each in shown]
        if rest := offered[len(shown) :]:
            keys.append(kit.big(t("down.others", n=len(rest)), partial(self._open_others, rest), size=20))
        return [kit.grid(keys, 2 if len(keys) == 4 else min(PER_ROW, len(keys)))] if keys else []

    def _key(self, remedy: Remedy, **look: object) -> ft.Control:
        t, rules = self.t, self.rules
        if isinstance(remedy, Treat):
            return treatment_button(self.player, rules.treatments[remedy.key], **look)
        if isinstance(remedy, Blow):
            label = action_title(t, rules, remedy)
        else:
            pool = gauge_name(
                t, rules, remedy.pool if isinstance(remedy, Gain) else rules.life.key, short=True
            )
            label = t("down.give", points=remedy.points, pool=pool)
        return self.kit.big(label, partial(self.player.record, remedy), **{"icon": "healing", **look})

    def _open_others(self, rest: list[Remedy]) -> None:
        self.app.panel(self.t("down.remedies"), self.kit.grid([self._key(each, size=18) for each in rest], 2))
