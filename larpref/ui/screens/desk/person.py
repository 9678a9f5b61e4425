"""One person at the desk: their points, their equipment, every finding, and the decision."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.game.records import GEAR, Check, Decision, Record
from larpref.game.registry import PEOPLE
from larpref.journal import Event
from larpref.larp.audit import GearAudit, audit_person, figures_of
from larpref.rulebook.checkin import LIMIT, Kind
from larpref.ui.app import App
from larpref.ui.router import route_to
from larpref.ui.screens.desk.armour import ArmourScreen
from larpref.ui.screens.desk.decision import change_checker, checker, decide
from larpref.ui.screens.desk.item import ItemScreen
from larpref.ui.screens.desk.parts import DeskScreen, buttons_of, finding_row, headline
from larpref.ui.screens.desk.profile import pick_points
from larpref.ui.screens.sheets.names import checked_name
from larpref.wording.audit import (
    finding_lines,
    finding_text,
    kind_name,
    material_name,
    measure_texts,
    note_text,
    reason_text,
)
from larpref.wording.terms import capital, gauge_name

ICONS = {
    "weapon": "colorize",
    "shield": "shield_outlined",
    "armour": "accessibility_new",
    "object": "diamond",
}
DECISIONS = {
    "accepted": ("check_circle", "good"),
    "overridden": ("gavel", "warning"),
    "refused": ("block", "danger"),
}


class PersonScreen(DeskScreen):
    def __init__(self, app: App, id: str) -> None:
        super().__init__(app)
        self.record: Record = self.registry.record(id)

    @property
    def id(self) -> str:
        return self.record.id

    def title(self) -> str:
        return self.record.person.name

    def actions(self) -> list[ft.Control]:
        kit, t = self.kit, self.t
        return [
            kit.icon_button("undo", t("desk.undo"), self.undo),
            kit.icon_button("more_vert", t("desk.more"), self.more),
        ]

    def body(self) -> list[ft.Control]:
        kit, t, rules = self.kit, self.t, self.rules
        self.record = record = self.registry.record(self.id)
        audit = audit_person(record.person, rules)
        self.findings = finding_lines(t, audit, rules)
        worn = [
            kit.badge(
                t("desk.worn", n=points, pool=gauge_name(t, rules, key, short=True)),
                color=self.palette.pool(rules.gauges[key]),
                icon="shield",
            )
            for key, points in audit.grants.items()
        ]
        tiles = [*map(self.tile, rules.asked_figures)]
        controls: list[ft.Control] = [
            kit.wrap([self.status_badge(record), *worn]),
            kit.grid(tiles, min(len(tiles), 3 if len(tiles) in (5, 6, 9) else 4)),
        ]
        if record.conflicts:
            label = t("desk.conflicts_count", n=len(record.conflicts))
            controls.append(kit.danger(label, partial(self.app.go, "/desk/conflicts"), icon="call_split"))
        if self.findings:
            heading = kit.title(t("desk.findings", n=len(self.findings)), size=20, color=self.palette.danger)
            rows = (finding_row(kit, line) for line in self.findings)
            controls.append(kit.card(heading, *rows, edge=self.palette.danger, spacing=6))
        controls.append(kit.section(t("desk.gear")))
        items = [self.item(key, item) for key, item in zip(record.keys, audit.items, strict=True)]
        controls += items or [kit.caption(t("desk.no_gear"))]
        if record.checks:
            controls += [kit.section(t("desk.checks")), *map(self.check, reversed(record.checks))]
        return controls

    def dock(self) -> list[ft.Control]:
        kit = self.kit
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
        self.outcome = kit.slot(self.buttons())
        return [kit.grid(adders), self.outcome]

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
            await decide(self.app, self.id, decision)

        kit, t = self.kit, self.t
        decision: Decision = "overridden" if self.findings else "accepted"
        refuse = kit.big(t("desk.do.refused"), partial(take, "refused"), kind="danger", expand=2)
        icon = DECISIONS[decision][0]
        accept = kit.primary(t(f"desk.do.{decision}"), partial(take, decision), icon=icon, expand=3)
        return kit.row(refuse, accept)

    def stage(self) -> str:
        """Anything entered since the last check calls for a new decision."""
        record, events = self.record, self.app.journal.live(PEOPLE + self.id)
        if record.checks and events and events[-1].kind == "check":
            if record.checks[-1].decision == "refused":
                return "refused"
            if record.conflicts or self.registry.status(record) == "done":
                return "passed"
        return "findings" if self.findings else "clean"

    def hand_over(self) -> None:
        """Missing life is asked for on the way. If it raises a finding, the desk decides again first."""

        def go() -> None:
            self.app.go(route_to("codes", "person", self.id))

        def go_if_passed() -> None:
            if self.registry.status(self.registry.record(self.id)) == "done":
                go()

        life = self.rules.life.key
        if figures_of(self.record.person, self.rules).get(life):
            go()
        else:
            pick_points(self.app, self.id, life, self.record.person.figures.get(life), go_if_passed)

    def refresh(self) -> None:
        super().refresh()
        if self.stage() != self.stage_shown:
            self.outcome.show(self.buttons())
        self.retitle()

    def tile(self, field: str) -> ft.Control:
        kit, rules, person = self.kit, self.rules, self.record.person
        value = figures_of(person, rules).get(field)
        gauge = rules.gauges.get(field) or rules.gauges[field.removesuffix(LIMIT)]
        centre = ft.MainAxisAlignment.CENTER
        number = kit.numeral("–" if value is None else value, size=28)
        return kit.card(
            kit.title(self.field_name(field), size=15, text_align=ft.TextAlign.CENTER, max_lines=1),
            kit.row(kit.pool_icon(gauge, size=18), number, alignment=centre, spacing=4),
            on_tap=partial(pick_points, self.app, self.id, field, person.figures.get(field)),
            padding=6,
            spacing=0,
        )

    def item(self, key: str, audit: GearAudit) -> ft.Control:
        kit, t, gear = self.kit, self.t, audit.gear
        marks = [kit.basis(audit.reason.basis)] if audit.reason.basis else []
        if gear.enchantment:
            marks.append(kit.badge(t(f"desk.{gear.enchantment}"), icon="auto_awesome"))
        if gear.foam_safe is not None:
            safe, palette = gear.foam_safe, self.palette
            label, color = ("foam_safe", palette.good) if safe else ("foam_unsafe", palette.danger)
            marks.append(kit.badge(t(f"desk.{label}"), color=color, icon="check" if safe else "dangerous"))
        if gear.material:
            marks.append(kit.badge(capital(material_name(t, self.rules, gear.material))))
        summary, measures = headline(t, audit), measure_texts(t, gear, self.rules)
        size, note = kit.text(measures[0] if len(measures) == 1 else ""), note_text(t, audit)
        if len(measures) > 1:
            marks += map(kit.badge, measures)
        editor = ArmourScreen if audit.kind and audit.kind.coverage else ItemScreen
        return kit.card(
            *([] if summary.startswith(gear.name) else [kit.text(gear.name, bold=True)]),
            kit.row(kit.title(summary, size=22, color=self.palette.accent, expand=True), size),
            *([kit.text(note, size=15)] if note else []),
            kit.caption(reason_text(t, audit)),
            kit.wrap(marks),
            on_tap=lambda: self.app.open(editor(self.app, self.id, key)),
            edge=self.palette.danger if audit.findings else None,
            padding=10,
            spacing=3,
        )

    def check(self, check: Check) -> ft.Control:
        kit, t = self.kit, self.t
        icon, tone = DECISIONS[check.decision]
        heading = kit.text(t(f"desk.did.{check.decision}", by=check.by), bold=True, expand=True)
        lines = [kit.row(kit.icon(icon, color=getattr(self.palette, tone)), heading)]
        said = [kit.text(t("desk.because", reason=check.reason), size=15)] if check.reason else []
        found = [kit.caption(finding_text(t, each, self.rules)) for each in dict.fromkeys(check.findings)]
        return kit.card(*lines, *said, *found, kit.caption(self.stamp(check.at, check.device)), spacing=3)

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
        carried = zip(self.record.keys, self.record.person.gear, strict=True)
        key = next((key for key, gear in carried if gear.kind == kind.key), None)
        self.app.open(ArmourScreen(self.app, self.id, key, kind.key))

    async def undo(self) -> None:
        """Never the person's arrival on the list, nor what another desk entered."""
        app, journal, stream = self.app, self.app.journal, PEOPLE + self.id
        last, draft = journal.undoable(stream), journal.undo(stream)
        if not (last and draft) or last.device != journal.device or len(journal.live(stream)) < 2:
            app.toast(self.t("desk.nothing_to_undo"))
            return
        what = self.subject(last)
        if await app.save(draft):
            app.toast(self.t("desk.undone", what=what))

    async def redo(self) -> None:
        if (draft := self.app.journal.redo(PEOPLE + self.id)) and await self.app.save(draft):
            self.app.close_panel()

    def subject(self, event: Event) -> str:
        """What an event is about, in a word."""
        t, names = self.t, dict(zip(self.record.keys, self.record.person.gear, strict=True))
        words = (
            self.field_name(slot)
            if not slot.startswith(GEAR)
            else names[slot].name
            if slot in names
            else t("desk.drop")
            for slot in event.data.get("slots", ())
        )
        return ", ".join(words) or t("desk.decision" if event.kind == "check" else "desk.remove")

    def more(self) -> None:
        kit, t, app = self.kit, self.t, self.app
        undone = app.journal.redoable(PEOPLE + self.id)
        app.panel(
            self.title(),
            *([kit.list_row(t("desk.redo"), self.redo, icon="redo")] if undone else []),
            kit.list_row(t("desk.check_again"), self.check_again, icon="fact_check"),
            kit.list_row(t("desk.rename"), self.rename, icon="edit"),
            kit.list_row(
                t("desk.change_checker"), partial(change_checker, app), icon="badge", detail=checker(app)
            ),
            kit.list_row(t("desk.remove"), self.ask_removal, icon="person_remove"),
        )

    def check_again(self) -> None:
        app = self.app
        app.close_panel()
        note = self.kit.text(self.t("desk.check_again_detail"))
        app.panel(self.t("desk.check_again"), note, self.decisions(app.close_panel))

    def rename(self) -> None:
        async def submit(_: str = "") -> None:
            name = checked_name(entry.value)
            if name == self.title() or await app.save(self.registry.update(self.id, name=name)):
                app.close_panel()

        app, t = self.app, self.t
        entry = self.kit.field(t("desk.name"), self.title(), on_submit=submit)
        app.close_panel()
        app.panel(t("desk.rename"), entry, self.kit.primary(t("common.confirm"), submit))

    def ask_removal(self) -> None:
        async def remove() -> None:
            if await app.save(self.registry.remove(self.id)):
                self.to_dashboard()

        app, t = self.app, self.t
        app.close_panel()
        detail = t("desk.remove_detail", name=self.title())
        app.confirm(t("desk.remove"), detail, remove, yes=t("desk.remove_yes"), danger=True)
