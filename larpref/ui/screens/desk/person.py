"""One person at the desk: their points, their equipment, every finding, and the decision."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.characters import Characters
from larpref.game.records import Decision
from larpref.larp.audit import GearAudit, audit_gear, audit_person, figures_of
from larpref.larp.gear import Gear
from larpref.larp.skill_text import listed_skills
from larpref.rulebook.checkin import LIMIT, Kind
from larpref.ui.router import route_to
from larpref.ui.screens.desk.armour import ArmourScreen
from larpref.ui.screens.desk.decision import decide, let_in, passed, set_aside, unchecked
from larpref.ui.screens.desk.item import ItemScreen
from larpref.ui.screens.desk.menu import PersonMenu
from larpref.ui.screens.desk.parts import PRESENCE_ICONS, buttons_of, finding_row
from larpref.ui.screens.desk.profile import pick_points
from larpref.ui.screens.desk.rows import DECISIONS, check_row, item_row
from larpref.ui.screens.desk.saving import save
from larpref.wording.audit import finding_lines, kind_name
from larpref.wording.terms import gauge_name

DETAIL_SHOWN = 60
ICONS = {
    "weapon": "colorize",
    "shield": "shield_outlined",
    "armour": "accessibility_new",
    "object": "diamond",
}


class PersonScreen(PersonMenu):
    """Figures and items are shown as the forge left them. Findings and decisions are about the record."""

    def body(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, self.rules
        self.read(self.id)
        record = self.record
        audit = audit_person(record.person, rules)
        self.findings = finding_lines(t, audit, rules)
        worn = [
            kit.badge(
                t("desk.worn", n=points, pool=gauge_name(t, rules, key, short=True)),
                color=self.palette.pool(rules.gauges[key]),
                icon="shield",
            )
            for key, points in audit.grants.items()
            if points or key != rules.life.key
        ]
        tiles = [*map(self.tile, rules.asked_figures)]
        controls: list[ft.Control] = [
            kit.wrap([self.status_badge(record), self.presence(), *worn]),
            self.about(),
            *self.warnings(),
            kit.grid(tiles, min(len(tiles), 3 if len(tiles) in (5, 6, 9) else 4)),
        ]
        if self.decides and (choices := record.choices(private=self.staff)):
            label = t("desk.conflicts_count", n=len(choices))
            controls.append(kit.danger(label, partial(self.app.go, "/desk/conflicts"), icon="call_split"))
        # What a row's own button finds goes below the rows, so that none moves under the finger.
        sound = record.person.but(gear=tuple(gear.but(foam_safe=None) for gear in record.person.gear))
        above = finding_lines(t, audit_person(sound, rules), rules)
        controls += [*self.findings_card(above), kit.section(t("desk.gear"))]
        items = [self.item(key, item) for key, item in zip(record.keys, audit.items, strict=True)]
        controls += items or [kit.caption(t("desk.no_gear"))]
        controls += self.findings_card([line for line in self.findings if line not in above])
        for key, names in zip(("added", "dropped"), self.identity.strays(self.id), strict=True):
            controls += [kit.banner(t(f"desk.strays.{key}", names=", ".join(names)))] if names else []
        if self.app.service(Characters).exists(sheet := self.identity.sheet_id(self.id)):
            go = partial(self.app.go, route_to("play", sheet))
            controls.append(kit.list_row(t("desk.sheet"), go, icon="description"))
        if record.checks:
            controls += [
                kit.section(t("desk.checks")),
                *(check_row(self, each) for each in reversed(record.checks)),
            ]
        return controls

    def findings_card(self, lines: list[str]) -> list[ft.Control]:
        kit, danger = self.kit, self.palette.danger
        heading = kit.title(self.t("desk.findings", n=len(lines)), size=20, color=danger)
        rows = [finding_row(kit, line) for line in lines]
        return [kit.card(heading, *rows, edge=danger, spacing=6)] if rows else []

    def presence(self) -> ft.Control:
        presence = self.record.presence
        return self.kit.badge(self.t(f"desk.presence.{presence}"), icon=PRESENCE_ICONS[presence])

    def about(self) -> ft.Control:
        """A private note is only marked here, since the person at the desk may see the screen."""
        kit, t, person = self.kit, self.t, self.record.person
        ticket = person.ticket and t("desk.ticket", ticket=person.ticket)
        known = " · ".join(filter(None, (person.player, ticket, person.faction)))
        details = " · ".join(t("desk.of", name=k, what=v[:DETAIL_SHOWN]) for k, v in person.details.items())
        skills = ", ".join(own.name for own in listed_skills(person.skills, self.rules).values())
        details = "\n".join(filter(None, (skills, details)))
        mark = self.medical_mark(person)
        edit = self.edit_about if self.decides else None
        return kit.list_row(known or t("desk.about"), edit, detail=details, trailing=mark)

    def warnings(self) -> list[ft.Control]:
        """Whoever decides next has seen a refusal that stands, and knows why a decision no longer does."""
        kit, t, record, check = self.kit, self.t, self.record, self.record.decision
        if record.unread:
            return [kit.banner(t("update.people", names=record.person.name), "danger")]
        if check is None:
            return []
        if record.refused:
            reason = check.reason and t("desk.because", reason=check.reason)
            return [
                kit.banner(". ".join(filter(None, (t("desk.did.refused", by=check.by), reason))), "danger")
            ]
        if not record.covered:
            return [kit.banner(t("desk.outdated", by=check.by))]
        names = ", ".join(gear.name for gear in unchecked(record.carried, self.rules))
        notes = [t("desk.foam_warning", names=names)] if names else []
        if missing := self.identity.missing(self.id):
            notes.append(missing.message(t))
        return [*map(kit.banner, notes)]

    def dock(self) -> list[ft.Control]:
        kit = self.kit
        self._decided = self.decides
        if not self._decided:
            return [kit.banner(self.t("desk.read_only"), "muted", icon="lock")]
        adders = [
            kit.big(
                self.t(f"audit.role.{role}"),
                partial(self.add, kinds),
                icon=ICONS[role],
                stacked=True,
                size=17,
            )
            for role, kinds in buttons_of(self.rules).items()
        ]
        self.shortcuts, self.outcome = kit.slot(*self.quick()), kit.slot(self.buttons())
        return [kit.column(self.shortcuts, kit.grid(adders), spacing=0), self.outcome]

    def offers(self) -> tuple[str, str]:
        """The labels of the two shortcuts, each empty unless it has a use."""
        carried, rules, t = self.record.carried, self.rules, self.t
        if self.stage() == "passed":
            return "", ""
        failed = any(gear.foam_safe is False for gear in carried.values())
        safe = t("desk.rest_safe" if failed else "desk.all_safe") if passed(carried) else ""
        roles = [audit_gear(gear, rules).role for gear in set_aside(self.record, rules).values()]
        what = "items" if len(roles) > 1 else "weapon" if roles == ["weapon"] else "item"
        return safe, t(f"desk.without.{what}") if roles else ""

    def quick(self) -> list[ft.Control]:
        self._offers = safe, _ = self.offers()
        buttons: list[ft.Control] = (
            [self.kit.big(safe, self.all_safe, icon="done_all", size=20)] if safe else []
        )
        buttons += self.without(lambda: None)
        return [ft.Container(self.kit.grid(buttons), margin=ft.Margin.only(bottom=8))] if buttons else []

    def without(self, before: Callable[[], object]) -> list[ft.Control]:
        async def take() -> None:
            before()
            await let_in(self.app, self.record, set_aside(self.record, self.rules))

        label = self.offers()[1]
        return [self.kit.primary(label, take, size=20)] if label else []

    async def all_safe(self) -> None:
        await self.change(passed(self.record.carried))

    async def change(self, items: dict[str, Gear]) -> None:
        if items and await save(self.app, self.registry.change_gear(self.id, items.items(), self.record)):
            self.app.device.vibrate()

    def buttons(self) -> ft.Control:
        kit, t = self.kit, self.t
        self.stage_shown = stage = self.stage()
        next_one = kit.primary(t("desk.next"), self.to_dashboard, icon="skip_next", expand=2)
        if stage == "passed":
            return kit.row(kit.big(t("desk.hand_over"), self.hand_over, icon="qr_code", expand=3), next_one)
        if stage == "refused":
            return kit.row(kit.big(t("desk.check_again"), self.check_again, expand=3), next_one)
        return self.decisions(lambda: None)

    def decisions(self, before: Callable[[], object]) -> ft.Control:
        async def take(decision: Decision) -> None:
            before()
            await decide(self.app, self.record, decision)

        kit, t = self.kit, self.t
        decision: Decision = "overridden" if self.findings else "accepted"
        refuse = kit.big(t("desk.do.refused"), partial(take, "refused"), kind="danger", expand=2)
        icon = DECISIONS[decision][0]
        make = kit.big if self.offers()[1] else kit.primary
        accept = make(t(f"desk.do.{decision}"), partial(take, decision), icon=icon, expand=3)
        return kit.row(refuse, accept)

    def stage(self) -> str:
        """A change of figures or gear calls for a new decision."""
        record = self.record
        if record.covered and record.refused:
            return "refused"
        if record.covered and (record.conflicts or self.registry.status(record) == "done"):
            return "passed"
        return "findings" if self.findings else "clean"

    async def hand_over(self) -> None:
        """Missing life is asked for on the way, and signed for anew. A finding stops there."""

        def go() -> None:
            if self.registry.record(self.id).covered and not self.registry.record(self.id).refused:
                self.app.go(route_to("codes", "person", self.id))

        async def sign() -> None:
            now = self.registry.record(self.id)
            if now.checks == seen.checks and not audit_person(now.person, self.rules).all_findings:
                await decide(self.app, now, "accepted", then=go)

        if steps := self.identity.in_step([self.id]):
            await self.app.save(*steps)
        life, seen = self.rules.life.key, self.record
        if figures_of(seen.person, self.rules).get(life):
            go()
        else:
            pick_points(self.app, self.id, life, seen.person.figures.get(life), sign)

    def refresh(self) -> None:
        if not (self._decided and self.decides):
            self.rebuild()
            return
        super().refresh()
        if (self.stage(), self.offers()[1]) != (self.stage_shown, self._offers[1]):
            self.outcome.show(self.buttons())
        if self.offers() != self._offers:
            self.shortcuts.show(*self.quick())
        self.retitle()

    def tile(self, field: str) -> ft.Control:
        kit, rules, person = self.kit, self.rules, self.shown.person
        value = figures_of(person, rules).get(field)
        gauge = rules.gauges.get(field) or rules.gauges[field.removesuffix(LIMIT)]
        pick = partial(pick_points, self.app, self.id, field, person.figures.get(field))
        centre = ft.MainAxisAlignment.CENTER
        number = kit.numeral("–" if value is None else value, size=28)
        return kit.card(
            kit.title(self.field_name(field), size=15, text_align=ft.TextAlign.CENTER, max_lines=1),
            kit.row(kit.pool_icon(gauge, size=18), number, alignment=centre, spacing=4),
            on_tap=pick if self.decides else None,
            padding=6,
            spacing=0,
        )

    def item(self, key: str, audit: GearAudit) -> ft.Control:
        async def change(**fields: bool) -> None:
            gear = audit.gear.but(**fields)
            await self.change({key: gear} if gear != audit.gear else {})

        def edit() -> None:
            editor = ArmourScreen if audit.kind and audit.kind.coverage else ItemScreen
            self.app.open(editor(self.app, self.id, key))

        opens = edit if self.decides else None
        if (forged := self.shown.carried.get(key)) is None:
            return self.kit.list_row(audit.gear.name, opens, detail=self.t("desk.recycled"), icon="recycling")
        return item_row(self.kit, audit._replace(gear=forged), opens, change)

    def add(self, kinds: list[Kind]) -> None:
        """Kinds that are not entered on one screen are chosen from first."""

        def start(kind: Kind) -> None:
            self.app.close_panel()
            self.start(kind)

        kit, t = self.kit, self.t
        if len(kinds) > 1 and any(kind.coverage for kind in kinds):
            choices = [kit.big(kind_name(t, self.rules, kind.key), partial(start, kind)) for kind in kinds]
            self.app.panel(t("audit.role.armour"), kit.grid(choices, 2))
        else:
            self.start(kinds[0])

    def start(self, kind: Kind) -> None:
        """A body wears one armour, so a second tap on the button opens the first."""
        if kind.coverage is None:
            self.app.open(ItemScreen(self.app, self.id, kind=kind.key))
            return
        carried = self.shown.carried.items()
        key = next((key for key, gear in carried if gear.kind == kind.key and not gear.aside), None)
        self.app.open(ArmourScreen(self.app, self.id, key, kind.key))

    def check_again(self) -> None:
        app = self.app
        app.close_panel()
        note = self.kit.text(self.t("desk.check_again_detail"))
        choices = [*self.without(app.close_panel), self.decisions(app.close_panel)]
        app.panel(self.t("desk.check_again"), note, *choices)
