"""What merged desks disagree on, one question at a time."""

from functools import partial
from itertools import zip_longest

import flet as ft

from larpref.game.records import GEAR, Conflict, Record
from larpref.game.versions import Version
from larpref.journal import Draft
from larpref.larp.audit import audit_gear
from larpref.larp.gear import Gear
from larpref.names import numbered
from larpref.ui.app import App
from larpref.ui.screens.desk.parts import DeskScreen
from larpref.ui.screens.desk.saving import save
from larpref.wording.audit import gear_facts, gear_summary, material_name
from larpref.wording.terms import capital, say, terms


class ConflictsScreen(DeskScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.choices: list[list[str]] = []
        """For each choice made here, the stream of each of its events."""

    def title(self) -> str:
        return self.t("desk.conflicts")

    def actions(self) -> list[ft.Control]:
        return [self.kit.icon_button("undo", self.t("desk.undo_choice"), self.undo)]

    def body(self) -> list[ft.Control]:
        kit, t, records = self.kit, self.t, self.registry.records()
        questions = [partial(self.namesakes, a, b) for a, b in self.registry.namesakes()]
        questions += [
            partial(self.versions, each, conflict)
            for each in records
            for conflict in each.choices(private=self.staff)
        ]
        if not questions:
            back = kit.primary(t("desk.back_to_desk"), self.to_dashboard)
            return [kit.empty("done_all", t("desk.no_conflict"), t("desk.no_conflict_detail")), back]
        self.page = min(self.page, len(questions) - 1)
        return [*kit.pager(self.page, len(questions), self.turn), *questions[self.page]()]

    def turn(self, page: int) -> None:
        self.page = page
        self.refresh()

    def versions(self, record: Record, conflict: Conflict) -> list[ft.Control]:
        kit, t = self.kit, self.t
        items = [version.value for version in conflict.versions if isinstance(version.value, Gear)]
        what = (
            items[0].name
            if items
            else t("desk.gear")
            if conflict.slot.startswith(GEAR)
            else self.field_name(conflict.slot)
        )
        facts = [self.facts(conflict.slot, version.value) for version in conflict.versions]
        shared = set(facts[0]).intersection(*facts)
        cards = [
            self.version(version, lines, shared)
            for version, lines in zip(conflict.versions, facts, strict=True)
        ]
        keeps = [
            kit.primary(
                t("desk.keep_this"),
                partial(self.choose, record, conflict, version),
                name=t("desk.keep_named", what=", ".join(x for x in lines if x not in shared) or what),
            )
            for version, lines in zip(conflict.versions, facts, strict=True)
        ]
        controls: list[ft.Control] = [
            kit.title(t("desk.of", name=record.person.name, what=what)),
            kit.caption(t("desk.which")),
        ]
        for first in range(0, len(cards), 2):
            controls += [self.pair(cards[first : first + 2]), kit.grid(keeps[first : first + 2], 2)]
        if len(items) > 1:
            label = t("desk.keep_both" if len(items) == 2 else "desk.keep_all")
            controls.append(kit.big(label, partial(self.keep_all, record, conflict.slot, items)))
        return controls

    def pair(self, cards: list[ft.Control]) -> ft.Control:
        """Two cards of one width and one height."""
        cells = [ft.Container(card, expand=True) for card, _ in zip_longest(cards, range(2))]
        stretch = ft.CrossAxisAlignment.STRETCH
        return self.kit.row(*cells, spacing=6, intrinsic_height=True, vertical_alignment=stretch)

    def version(self, version: Version, lines: list[str], shared: set[str]) -> ft.Control:
        """What differs from the other versions is in large type."""
        kit = self.kit
        texts = [
            kit.text(line, size=15) if line in shared else kit.title(line, color=self.palette.accent)
            for line in lines
        ]
        return kit.card(kit.caption(self.origin(version.at, version.device)), *texts, spacing=4, padding=10)

    def origin(self, at: int, device: str) -> str:
        """A phone's id means little to people, so whoever signed its nearest check-in is named too."""
        checks = (check for record in self.registry.records() for check in record.checks)
        signed = [(abs(check.at - at), check.by) for check in checks if check.device == device]
        return "\n".join([self.stamp(at, device, "\n"), *([min(signed)[1]] if signed else [])])

    def facts(self, slot: str, value: object) -> list[str]:
        t, rules = self.t, self.rules
        if value is None:
            return [t("desk.dropped" if slot.startswith(GEAR) else "desk.unknown")]
        if not isinstance(value, Gear):
            return [str(value)]
        audit = audit_gear(value, rules)
        lines = gear_facts(t, audit)
        if value.name not in lines:
            lines.insert(0, value.name)
        if value.material:
            lines.append(capital(material_name(t, rules, value.material)))
        for key, answer in value.answers.items():
            question = say(t, row.title) if (row := rules.checkin.questions.get(key)) else key
            lines.append(t("desk.answer", question=question, answer=t(f"lists.value.{str(answer).lower()}")))
        if audit.kind and audit.kind.coverage:
            lines += [t("desk.torso" if value.torso else "desk.no_torso"), t("desk.limbs", n=value.limbs)]
            lines += [t("desk.full_limbs", n=value.full_limbs)] if value.full_limbs else []
        if value.ps is not None:
            lines.append(t("desk.claims", n=value.ps, **terms(t, rules)))
        if value.foam_safe is not None:
            lines.append(t("desk.foam_safe" if value.foam_safe else "desk.foam_unsafe"))
        return [*lines, t("desk.aside")] if value.aside else lines

    def namesakes(self, a: Record, b: Record) -> list[ft.Control]:
        kit, t, registry = self.kit, self.t, self.registry
        same = kit.primary(t("desk.same_person"), lambda: self.settle(registry.join(a.id, b.id)))
        apart = kit.big(t("desk.two_people"), lambda: self.settle(registry.keep_apart(a.id, b.id)))
        return [
            kit.title(t("desk.namesakes", name=a.person.name)),
            kit.caption(t("desk.namesakes_detail")),
            self.pair([self.person(a), self.person(b)]),
            kit.grid([apart, same]),
        ]

    def person(self, record: Record) -> ft.Control:
        kit, t, person = self.kit, self.t, record.person
        known = filter(person.figures.__contains__, self.rules.asked_figures)
        points = ", ".join(f"{self.field_name(field)} {person.figures[field]}" for field in known)
        gear = [gear_summary(t, audit_gear(each, self.rules)) for each in person.gear]
        origin = record.slots["name"].candidates[0]
        return kit.card(
            kit.caption(self.origin(origin.at, origin.device)),
            kit.title(person.name, size=22),
            *(kit.text(each, size=15) for each in (person.player, person.ticket, person.faction) if each),
            kit.wrap([self.status_badge(record)]),
            *([kit.text(points, bold=True, size=15)] if points else []),
            *(kit.text(line, size=15) for line in gear or [t("desk.nothing_carried")]),
            spacing=4,
            padding=10,
        )

    async def choose(self, record: Record, conflict: Conflict, version: Version) -> None:
        await self.settle(self.registry.choose(record.id, conflict.slot, version.value, record))

    async def keep_all(self, record: Record, slot: str, items: list[Gear]) -> None:
        """The first keeps its name, and the others are numbered."""
        first, *others = items
        names = numbered(first.name, [first.name, *(gear.name for gear in record.person.gear)], len(others))
        copies = (gear.but(name=name) for gear, name in zip(others, names, strict=True))
        added = [self.registry.put_gear(record.id, gear) for gear in copies]
        await self.settle(self.registry.choose(record.id, slot, first, record), *added)

    async def settle(self, *drafts: Draft) -> None:
        """Shown anew, so that a double tap does not answer the next question."""
        if await save(self.app, *drafts):
            self.choices.append([draft.stream for draft in drafts])
            self.app.open(self, replace=True)

    async def undo(self) -> None:
        if not self.choices:
            self.app.toast(self.t("desk.nothing_to_undo"))
            return
        streams = self.choices[-1]
        while streams:
            if (draft := self.app.journal.undo(streams[-1])) and not await save(self.app, draft):
                return
            streams.pop()
        self.choices.pop()
