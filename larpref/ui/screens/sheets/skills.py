"""A sheet's skills in its form, and the panel that adds, changes or removes one."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.larp.sheet import MAX_SHOUT, MAX_SKILL_NOTE, MAX_SKILLS, OwnSkill
from larpref.larp.skill_text import read_skill, split_skills
from larpref.larp.skills import ability
from larpref.rulebook import Rulebook
from larpref.rulebook.skills import KINDS, MAX_DOSES
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.screens.play.skills import ICONS
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.larp import skill_name
from larpref.wording.skills import summary
from larpref.wording.terms import say

OFFERED = 8
USUAL = -1
Skills = tuple[OwnSkill, ...]


class SkillList:
    def __init__(self, app: App, rules: Rulebook, skills: Skills, keep: Callable[[Skills], object]) -> None:
        self.app, self.rules, self.skills, self.keep = app, rules, skills, keep
        kit, t = app.kit, app.t
        self.rows = kit.slot(*self._rows(), spacing=0)
        add = kit.button(t("skills.add"), self._choose, icon="add")
        self.controls = [kit.section(t("larp.field.skills")), self.rows, add]

    def _rows(self) -> list[ft.Control]:
        t, rules = self.app.t, self.rules
        return [
            self.app.kit.list_row(
                skill_name(t, rules, skill.name),
                partial(self._open, skill.own),
                detail=summary(t, rules, skill),
                icon=ICONS[skill.kind],
            )
            for skill in (ability(own, rules) for own in self.skills)
        ]

    def _choose(self) -> None:
        """One of the rulebook's is added by a tap."""
        app, kit, t, rules = self.app, self.app.kit, self.app.t, self.rules
        rows = [
            row for row in rules.skills.values() if all(own.key not in row.spellings for own in self.skills)
        ]
        if not rows:
            self._open(None)
            return

        def offered(query: str) -> ft.Control:
            found = [row for row in rows if fold(query.strip()) in fold(f"{say(t, row.title)} {row.names}")]
            buttons = [
                kit.button(
                    say(t, row.title),
                    partial(self._put, None, OwnSkill(name=row.key, kind=row.kind)),
                    icon=ICONS[row.kind],
                    size=18,
                )
                for row in found[:OFFERED]
            ]
            return kit.grid(buttons, 2) if buttons else kit.caption(t("adapt.nothing"))

        slot = kit.slot(offered(""))
        find = kit.field(t("adapt.find"), on_change=lambda query: slot.show(offered(query)), icon="search")
        other = kit.big(t("skills.other"), partial(self._open, None), icon="edit")
        app.panel(t("skills.add"), *[find] * (len(rows) > OFFERED), slot, other)

    def _open(self, old: OwnSkill | None) -> None:
        app, kit, t, rules = self.app, self.app.kit, self.app.t, self.rules
        own, life = old or OwnSkill(name="?"), rules.life
        name = kit.field(t("larp.field.name"), old.name if old else "")
        kind = kit.segmented({key: t(f"skills.kind.{key}") for key in KINDS}, own.kind, lambda _: None)
        kind.visible = rules.skill_named(own.name) is None

        def usual(low: int) -> Callable[[int], str]:
            return lambda value: "–" if value == low else str(value)

        costs = {
            key: kit.stepper(
                t("skills.cost", name=say(t, row.brief)),
                USUAL if own.cost is None else own.cost.get(key, 0),
                low=USUAL,
                high=max(99, (own.cost or {}).get(key, 0)),
                show=usual(USUAL),
            )
            for key, row in rules.spent_resources.items()
        }
        doses = kit.stepper(t("skills.field.doses"), own.doses or 0, high=MAX_DOSES, show=usual(0))
        healed = own.gain.get(life.key, 0)
        heals = kit.stepper(
            t("skills.gain", name=say(t, life.brief)), healed, high=max(99, healed), show=usual(0)
        )
        shout = kit.field(t("skills.field.shout"), own.shout, max_length=MAX_SHOUT, counter="")
        note = kit.field(t("skills.field.note"), own.note, max_length=MAX_SKILL_NOTE, counter="")
        note.visible = bool(own.note)

        def confirm() -> None:
            given = {key: each.value for key, each in costs.items() if each.value != USUAL}
            new = OwnSkill(
                name=self._checked(name.value),
                kind=kind.value,
                cost={key: points for key, points in given.items() if points} if given else None,
                doses=doses.value or None,
                shout=" ".join(shout.value.split())[:MAX_SHOUT],
                gain={key: points for key, points in (own.gain | {life.key: heals.value}).items() if points},
                note=note.value[:MAX_SKILL_NOTE],
            )
            self._put(old, new)

        remove = [kit.big(t("sheets.remove"), partial(self._put, old, None), kind="danger")] if old else []
        figures = kit.column(*costs.values(), doses, heals, kit.caption(t("skills.usual")), spacing=4)
        buttons = kit.grid([*remove, kit.primary(t("common.confirm"), confirm)])
        app.panel(t("larp.field.skills"), name, kind, shout, note, figures, buttons)

    def _checked(self, typed: str) -> str:
        """A list must be able to give the name back."""
        name = " ".join(checked_name(typed).split())
        if split_skills(name) != [name] or read_skill(name, KINDS[0], self.rules).skill.name != name:
            raise Refusal("skills.name_alone", name=name)
        return name

    def _put(self, old: OwnSkill | None, new: OwnSkill | None) -> None:
        if new:
            row = self.rules.skill_named(new.name)
            names = row.spellings if row else {new.key}
            if any(own.key in names for own in self.skills if own is not old):
                raise Refusal("skills.twice", name=new.name)
        if old is None and len(self.skills) >= MAX_SKILLS:
            raise Refusal("skills.too_many", limit=MAX_SKILLS)
        skills = [new if own is old else own for own in self.skills] if old else [*self.skills, new]
        self.skills = tuple(own for own in skills if own)
        self.app.navigator.close_panels()
        self.rows.show(*self._rows())
        self.keep(self.skills)
