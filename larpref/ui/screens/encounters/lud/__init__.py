"""A LUD encounter: the sides, their PV, and the last result ready for the forum."""

from functools import partial

import flet as ft

from larpref.tabletop.lud import model
from larpref.tabletop.lud.forum import forum_post
from larpref.ui.files import confirm_copy
from larpref.ui.screens.encounters.encounter import EncounterScreen
from larpref.ui.screens.encounters.lud import cards, rolls, sheets


class Encounter(EncounterScreen[model.Encounter]):
    def board(self) -> list[ft.Control]:
        kit, t, state = self.kit, self.t, self.state
        controls: list[ft.Control] = []
        if state.winner:
            controls.append(
                kit.banner(t("lud_screen.victory", camp=state.winner), "good", icon="emoji_events")
            )
        for camp in sorted({c.camp for c in state.combatants}):
            controls.append(kit.section(t("lud_screen.camp", camp=camp)))
            controls += [cards.card(self, c) for c in state.combatants if c.camp == camp]
        if not state.combatants:
            controls.append(kit.empty("forum", t("lud_screen.empty"), t("lud_screen.empty_detail")))
        return [
            *controls,
            *self._post(),
            kit.list_row(t("lud_screen.when"), self._when, icon="help_outline"),
            kit.list_row(t("lud_screen.options"), partial(sheets.options, self), icon="balance"),
        ]

    def commands(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        ready = sum(c.fighting for c in self.state.combatants) > 1
        add = kit.button(t("lud_screen.add"), partial(sheets.add, self), icon="person_add")
        die = kit.button(t("lud_screen.action"), partial(rolls.action_die, self), icon="casino")
        fight = kit.primary(
            t("lud_screen.fight"), partial(rolls.attack, self), icon="sports_mma", enabled=ready
        )
        return [kit.grid([add, die]), fight]

    def _post(self) -> list[ft.Control]:
        kit, t, lines = self.kit, self.t, self.state.post
        if not lines:
            return []
        buttons = []
        for key, bbcode in (("lud_screen.copy_bbcode", True), ("lud_screen.copy_text", False)):
            button = kit.button(t(key), lambda: confirm_copy(self.app, t("lud_screen.copied")), size=18)
            button.box.action = ft.CopyToClipboard(forum_post(lines, t, bbcode=bbcode))
            buttons.append(button)
        text = kit.text(forum_post(lines, t, bbcode=False), size=15)
        return [kit.section(t("lud_screen.post")), kit.card(text, kit.grid(buttons))]

    def _when(self) -> None:
        kit, t = self.kit, self.t
        answers = [
            kit.card(kit.title(t(f"ref_lud.{need}.title")), kit.text(t(f"ref_lud.{need}.rule.when")))
            for need in ("required", "advised", "needless")
        ]
        self.app.panel(t("lud_screen.when"), *answers, kit.wrap([kit.basis("rule")]))
