"""A character's skills, spells and potions on the live sheet: one tap uses one."""

from functools import partial

import flet as ft

from larpref.larp.actions import Restock, Use
from larpref.larp.sheet import Sheet
from larpref.larp.skills import Ability, abilities, forbidden_by, lack
from larpref.rulebook import Rulebook
from larpref.ui.router import route_to
from larpref.ui.screens.play.player import Player
from larpref.ui.widgets.base import Slot
from larpref.wording.larp import skill_name
from larpref.wording.skills import price, summary
from larpref.wording.terms import capital, say

ICONS = {"skill": "military_tech", "spell": "auto_fix_high", "potion": "science"}
TILE = 64
LONG_NAME = 18
"""A name of more letters than this gets two of the tile's three lines."""


class SkillTiles:
    """A tile keeps its place and its size, whatever is spent or forbidden."""

    def __init__(self, player: Player, rules: Rulebook, slot: Slot) -> None:
        self.player, self.rules, self.slot = player, rules, slot
        self.kit, self.t, self.palette = player.app.kit, player.app.t, player.app.palette
        self._shown: object = None

    def set(self, sheet: Sheet) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        skills = abilities(sheet, rules)
        faces = [(skill.name, *self._face(skill, sheet)) for skill in skills if not skill.is_passive]
        if (faces, sheet.skills) == self._shown:
            return
        self._shown = (faces, sheet.skills)
        tiles = [self._tile(*face) for face in faces]
        passive = ", ".join(self._noted(skill) for skill in skills if skill.is_passive)
        details = partial(open_skills, self.player)
        controls: list[ft.Control] = []
        if tiles:
            every = kit.big(t("skills.details"), details, size=18, height=TILE * kit.scale)
            controls.append(kit.grid([*tiles, every], 2))
        if passive:
            controls.append(kit.caption(t("skills.also" if tiles else "skills.has", names=passive)))
        self.slot.show(*controls)

    def _noted(self, skill: Ability) -> str:
        name, about = skill_name(self.t, self.rules, skill.name), summary(self.t, self.rules, skill)
        return f"{name} ({about})" if about else name

    def _face(self, skill: Ability, sheet: Sheet) -> tuple[str, str, str]:
        """Its icon, the line under its name, and their colour."""
        t, rules, palette = self.t, self.rules, self.palette
        cost = price(t, rules, skill, sheet)
        if lack(skill, sheet, rules):
            empty = skill.left(sheet) == 0
            return "block", t("skills.empty") if empty else t("skills.short", cost=cost), palette.muted
        if cause := forbidden_by(skill, sheet, rules):
            return "warning", t("skills.forbidden", cause=say(t, cause)), palette.warning
        return (
            ICONS[skill.kind],
            cost or capital(skill.shout) or t(f"skills.kind.{skill.kind}"),
            palette.text,
        )

    def _tile(self, name: str, icon: str, detail: str, color: str) -> ft.Control:
        kit, cut = self.kit, ft.TextOverflow.ELLIPSIS
        label = skill_name(self.t, self.rules, name)
        size, lines = (16, 2) if len(label) > LONG_NAME else (20, 1)
        title = kit.title(label, size=size, max_lines=lines, overflow=cut)
        line = kit.text(detail, size=14, color=color, max_lines=3 - lines, overflow=cut, expand=True)
        line.style = ft.TextStyle(height=1.05)
        face = kit.column(title, kit.row(kit.icon(icon, color=color, size=18), line, spacing=4), spacing=0)
        box = ft.Container(face, height=TILE * kit.scale, alignment=ft.Alignment.CENTER_LEFT)
        box.padding = ft.Padding.symmetric(horizontal=8)
        return kit.card(box, on_tap=partial(self.player.record, Use(name=name)), padding=0)


def open_skills(player: Player) -> None:
    app, t, sheet, rules = player.app, player.app.t, player.sheet, player.rules
    rows = [
        app.kit.list_row(
            skill_name(t, rules, skill.name),
            partial(_open_skill, player, skill),
            detail=summary(t, rules, skill, sheet),
            icon=ICONS[skill.kind],
        )
        for skill in abilities(sheet, rules)
    ]
    app.panel(t("larp.field.skills"), app.kit.column(*rows, spacing=0))


def _open_skill(player: Player, skill: Ability) -> None:
    app, kit, t, rules = player.app, player.app.kit, player.app.t, player.rules
    name, record, big = skill.name, player.record, partial(kit.big, stacked=True, size=18)
    buttons = [big(t("play.correct"), partial(app.go, route_to("sheets", player.id, "edit")), icon="edit")]
    if skill.row:
        entry = partial(app.go, route_to("reference", skill.row.key))
        buttons.append(big(t("play.read_rule"), entry, icon="menu_book"))
    if skill.doses:
        buttons.append(big(t("skills.regain"), partial(record, Restock(name=name)), icon="add"))
    if skill.acts_on_user:
        give = partial(record, Use(name=name, for_other=True))
        buttons.append(big(t("skills.for_other"), give, icon="volunteer_activism"))
    use = [] if skill.is_passive else [kit.primary(t("skills.use"), partial(record, Use(name=name)))]
    about = summary(t, rules, skill, player.sheet) or t("skills.passive")
    app.panel(
        skill_name(t, rules, name),
        kit.text(about, size=18),
        kit.grid(list(buttons), min(2, len(buttons))),
        *use,
    )
