"""Writing a creature: a sheet's figures, then what it shouts, knows and drops."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.bestiary import MAX_BRIEFING, MAX_CALLS, MAX_LIVES, MAX_LOOT, Bestiary, Creature, Shout
from larpref.larp.edits import refreshed
from larpref.larp.phrase import Phrase
from larpref.larp.sheet import PLAIN, Item, OwnSkill, Sheet
from larpref.model import Frozen
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.bestiary.composer import Composer, within
from larpref.ui.screens.bestiary.deeds import stored
from larpref.ui.screens.bestiary.parts import shout_lines
from larpref.ui.screens.sheets.create import SheetForm
from larpref.ui.screens.sheets.form import FIGURE
from larpref.ui.screens.sheets.names import checked_name
from larpref.ui.widgets.base import give_focus
from larpref.wording.bestiary import call_text, sheet_faults

_COPIED = ("name", "helmet", "uncapped", "immunities", "weaknesses", "traits", "items", "skills")
_FORMED = (*_COPIED, "figures", "armour", "monster")


class Editor(SheetForm):
    """Without an id, a new creature."""

    def __init__(self, app: App, id: str | None = None, name: str = "") -> None:
        creature, rules = stored(app, id) if id else (None, None)
        super().__init__(app, rules)
        self.id, self.original = id, creature
        self.values |= {"monster": True, "name": name, "items": (), "skills": (), "typed": ""}
        self.values |= {"calls": (), "briefing": "", "loot": "", "lives": 0}
        if creature:
            sheet = creature.sheet
            self.values |= {field: getattr(sheet, field) for field in _COPIED}
            self.values |= {FIGURE + key: sheet.points(key) for key in self.rules.gauges}
            self.values |= {"material": sheet.armour and sheet.armour.material, "lives": creature.lives or 0}
            self.values |= {"calls": creature.calls, "briefing": creature.briefing, "loot": creature.loot}
        self.opened = dict(self.values)

    def title(self) -> str:
        return self.original.name if self.original else self.t("bestiary.new")

    def body(self) -> list[ft.Control]:
        name, figures, words, gear = self.parts()
        return [name, *figures, *words, *gear]

    def parts(self) -> tuple[ft.Control, list[ft.Control], list[ft.Control], list[ft.Control]]:
        """The name, the figures, what is said and told, then skills and equipment."""
        kit, t = self.kit, self.t
        self.start_warnings()
        self._calls, self._items = kit.slot(spacing=6), kit.slot()
        self._show_calls()
        self._show_items()
        lives = kit.stepper(
            t("bestiary.lives"),
            self.values["lives"],
            partial(self.put, "lives"),
            high=MAX_LIVES,
            detail=t("bestiary.lives.detail"),
            show=lambda n: str(n) if n else t("bestiary.lives.no_limit"),
        )
        lives.digits.width = 56 * kit.scale
        stale = sheet_faults(t, self.rules, self.original.sheet) if self.original else []
        figures = [
            *(kit.banner(t("bestiary.stale", fault=line)) for line in stale),
            kit.card(*self.figures(), lives, spacing=6),
            self.warnings,
            kit.column(*self.protections(), self.traits(), spacing=0),
        ]
        self._entry = kit.field(
            t("play.blow.typed"),
            self.values["typed"],
            on_change=partial(self.values.__setitem__, "typed"),
            on_submit=self._enter,
            autocorrect=False,
            expand=True,
        )
        pick = kit.button(
            t("bestiary.pick_call"), partial(self._compose, None), icon="add", hug=True, size=18
        )
        words: list[ft.Control] = [kit.section(t("bestiary.calls")), self._calls, kit.row(self._entry, pick)]
        words += [self._text("briefing", MAX_BRIEFING, 4), self._text("loot", MAX_LOOT, 1)]
        if self.original and self.original.cut:
            words.insert(-1, kit.banner(t("bestiary.cut"), "accent", icon="content_cut"))
        return self.name_field(), figures, words, [*self.skills(), *self.helmet(), self._items]

    def dock(self) -> list[ft.Control]:
        return [self.kit.primary(self.t("common.save"), self._save_and_leave, icon="check")]

    def sheet(self, name: str) -> Sheet:
        """Less what the rulebook no longer has. Whatever the form does not show is kept."""
        formed, rules = super().sheet(name), self.rules
        old = self.original.sheet if self.original else formed
        sheet = old.but(**{field: getattr(formed, field) for field in _FORMED})
        same = old.armour and formed.armour and old.armour.material == formed.armour.material
        keywords = (PLAIN, *rules.calls, *rules.effects)
        kept = {item.name: item for item in (*formed.items, *self.values["items"])}
        sheet = sheet.but(
            armour=old.armour if same else formed.armour,
            items=tuple(kept.values()),
            skills=tuple(_playable(own, rules) for own in self.values["skills"]),
            traits=tuple(key for key in sheet.traits if key in rules.protections),
            immunities=tuple(key for key in sheet.immunities if key in keywords),
            weaknesses=tuple(each for each in sheet.weaknesses if each.qualifier in keywords),
        )
        return refreshed(sheet, rules)

    async def store(self) -> str | None:
        """Gives the creature's id, unless it could not be saved."""
        bestiary = self.app.service(Bestiary)
        self._add_typed(self._entry.value)
        creature = self._over(bestiary.get(self.id), self._written())
        namesake = bestiary.id_of(creature.sheet)
        if namesake not in (None, self.id) and not (self.original and self.original.name == creature.name):
            raise Refusal("bestiary.name_taken", name=creature.name)
        id, draft = bestiary.save(creature, self.id)
        if creature != bestiary.get(id) and not await self.app.save(draft):
            return None
        self.settled = True
        return id

    def _written(self) -> Creature:
        values, old = self.values, self.original
        briefing = within(self.app, "briefing", values["briefing"], MAX_BRIEFING)
        return Creature(
            sheet=self.sheet(checked_name(values["name"])),
            calls=values["calls"],
            briefing=briefing,
            loot=within(self.app, "loot", values["loot"], MAX_LOOT),
            lives=values["lives"] or None,
            cut=bool(old and old.cut and old.briefing == briefing),
        )

    def _over(self, present: Creature | None, written: Creature) -> Creature:
        """What was not touched here stays as someone else may have left it meanwhile."""
        if present is None or self.original is None:
            return written
        old, sheet = self.original, written.sheet
        figures = {key: sheet.points(key) for key in {*sheet.figures, *old.sheet.figures}}
        figures = {key: points for key, points in figures.items() if points != old.sheet.points(key)}
        merged = present.sheet.but(**_changes(old.sheet, sheet) | {"figures": present.sheet.figures})
        changes = _changes(old, written) | {"sheet": merged.with_figures(figures)}
        if "briefing" in changes:
            changes["cut"] = written.cut
        return present.but(**changes)

    async def _save_and_leave(self) -> None:
        if (id := await self.store()) is None:
            return
        if self.id:
            self.app.back()
        else:
            self.app.go(route_to("bestiary", id), replace=True)

    def _text(self, field: str, limit: int, lines: int) -> ft.Control:
        return self.kit.field(
            self.t(f"bestiary.{field}"),
            self.values[field],
            on_change=partial(self.values.__setitem__, field),
            hint=self.t(f"bestiary.{field}.hint", limit=limit),
            multiline=True,
            min_lines=lines,
            max_lines=10,
        )

    def _show_calls(self) -> None:
        kit, t, rules = self.kit, self.t, self.rules
        cards = (
            kit.card(
                *shout_lines(self.app, rules, shout),
                on_tap=partial(self._compose, shout),
                name=t("bestiary.change_call", call=call_text(t, rules, shout.call)),
                padding=8,
                spacing=2,
            )
            for shout in self.values["calls"]
        )
        self._calls.show(*(list(cards) or [kit.caption(t("bestiary.no_calls"))]))

    def _enter(self, text: str) -> None:
        self._add_typed(text)
        if text.strip():
            give_focus(self.app.page, self._entry)

    def _add_typed(self, text: str) -> None:
        if text.strip():
            self._put_call(None, Shout(call=Phrase(self.rules, text).call()))

    def _compose(self, old: Shout | None) -> None:
        text, note = (old.call.text(self.rules), old.note) if old else (self._entry.value, "")
        keep: Callable[[Shout | None], None] = partial(self._put_call, old)
        Composer(self.app, self.rules, text, note, keep).open(removable=old is not None)

    def _put_call(self, old: Shout | None, new: Shout | None) -> None:
        """Adds, replaces or removes."""
        calls: list[Shout] = list(self.values["calls"])
        if new and new != old and new in calls:
            raise Refusal("bestiary.call_twice", call=call_text(self.t, self.rules, new.call))
        at = calls.index(old) if old in calls else len(calls)
        calls[at : at + 1] = [new] if new else []
        if len(calls) > MAX_CALLS:
            raise Refusal("bestiary.too_many_calls", limit=MAX_CALLS)
        self.values["calls"] = tuple(calls)
        self._show_calls()
        if old is None:
            self.values["typed"] = ""
            self.kit.set(self._entry, value="")

    def _show_items(self) -> None:
        """Those that it has, and a choice for each kind that it lacks."""
        kit, t, items = self.kit, self.t, self.values["items"]
        controls: list[ft.Control] = [kit.section(t("play.equipment"))] if items else []
        for item in items:
            drop = partial(self._drop, item)
            button = kit.button(t("sheets.remove"), drop, hug=True, height=44, size=17)
            controls.append(kit.list_row(item.name, trailing=button))
        lacking = (kind for kind in self.classes if all(item.kind != kind for item in items))
        self._items.show(*controls, *(part for kind in lacking for part in self.sizes(kind)))

    def _drop(self, item: Item) -> None:
        self.put("items", tuple(each for each in self.values["items"] if each != item))
        self._show_items()


def _playable(own: OwnSkill, rules: Rulebook) -> OwnSkill:
    cost = own.cost and {key: points for key, points in own.cost.items() if key in rules.resources}
    return own.but(cost=cost, gain={key: points for key, points in own.gain.items() if key in rules.gauges})


def _changes(old: Frozen, new: Frozen) -> dict[str, object]:
    return {name: value for name, value in new if value != getattr(old, name)}
