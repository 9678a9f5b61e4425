"""What the desk's screens share."""

import re
from collections.abc import Mapping, Sequence

import flet as ft

from larpref.game.identity import Identity
from larpref.game.records import NAME, OWN, SKILL, TEXTS, Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.larp.audit import GearAudit
from larpref.larp.gear import ABOUT, Person
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.rulebook.checkin import Kind, Role
from larpref.text import fold
from larpref.ui.app import App
from larpref.ui.holder import sees_private
from larpref.ui.screen import Screen
from larpref.ui.widgets.kit import Kit
from larpref.wording.audit import figure_name, finding_text, gear_facts, note_text, reason_text
from larpref.wording.clocks import when
from larpref.wording.skills import kind_of_slot

STATUSES = {
    "waiting": ("hourglass_empty", "muted"),
    "done": ("check_circle", "good"),
    "flagged": ("flag", "danger"),
}
PRESENCE_ICONS = {"expected": "schedule", "present": "where_to_vote", "gone": "logout"}
_MEDICAL = re.compile(
    r"medic|medec|sante|sanitaire|allerg|traitement|patholog|maladie|handicap|health|illness|disabilit"
)
_NOTHING = re.compile(r"\W*(non?|none|nothing|false|faux|aucune?s?|rien|neant|r\W?a\W?s|n/?a|0)?\W*")


def has_medical_note(private: Mapping[str, str]) -> bool:
    """Told from the columns' headers. « Aucune » is no note."""
    return any(
        _MEDICAL.search(fold(header)) and not _NOTHING.fullmatch(fold(text[:40]))
        for header, text in private.items()
    )


class DeskScreen(Screen):
    tabs = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.registry = app.service(Registry)
        self.identity = Identity(app.journal, self.registry)

    @property
    def staff(self) -> bool:
        """Whether private notes may be shown."""
        return sees_private(self.app)

    @property
    def rules(self) -> Rulebook:
        return current_rules(self.app.journal)

    def field_name(self, slot: str) -> str:
        if slot.startswith(SKILL):
            return f"{kind_of_slot(self.t, slot.removeprefix(SKILL))} · {slot.rpartition(':')[2]}"
        if slot.startswith(TEXTS):
            name = slot.partition(":")[2]
            return self.t(f"desk.field.{name}") if slot.startswith(OWN) and name in ABOUT else name
        return self.t("desk.field.name") if slot == NAME else figure_name(self.t, self.rules, slot)

    def medical_mark(self, person: Person) -> ft.Control | None:
        if not (self.staff and has_medical_note(person.private)):
            return None
        mark = self.kit.icon("medical_services", color=self.palette.warning, size=22)
        mark.semantics_label = self.t("desk.medical")
        return mark

    def to_dashboard(self) -> None:
        self.app.back()
        if self.app.route != "/desk" and not self.app.screen.wide:
            self.app.go("/desk")

    def status_badge(self, record: Record) -> ft.Control:
        status = self.registry.status(record)
        icon, tone = STATUSES[status]
        return self.kit.badge(self.t(f"desk.is.{status}"), color=getattr(self.palette, tone), icon=icon)

    def stamp(self, at: int, device: str, between: str = " · ") -> str:
        """When, and on which phone."""
        journal = self.app.journal
        desk = self.t("desk.this_desk" if device == journal.device else "desk.other_desk", id=device[:4])
        return when(self.t, journal, at) + between + desk


class Verdict:
    """An item's class and points, the reason, and its own findings. Its height hardly moves as one types."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.summary = kit.title(size=22, expand=True)
        self.reason = kit.caption()
        self.mark, self.findings = kit.slot(), kit.slot(spacing=4)
        self.mark.horizontal_alignment = ft.CrossAxisAlignment.END
        self.shown: tuple[object, Sequence[str]] = (None, ())
        head = kit.row(self.summary, self.mark)
        self.control = kit.card(head, self.reason, self.findings, spacing=4, padding=10)

    def show(self, audit: GearAudit) -> None:
        t = self.kit.t
        findings = [finding_text(t, finding, audit.rules) for finding in audit.findings]
        reason = "\n".join(filter(None, [reason_text(t, audit), note_text(t, audit)]))
        self.say(headline(t, audit), reason, audit.reason.basis, findings)

    def say(self, summary: str, reason: str, basis: str | None = None, findings: Sequence[str] = ()) -> None:
        kit = self.kit
        kit.set(self.summary, value=summary)
        kit.set(self.reason, value=reason)
        if (basis, findings) != self.shown:
            self.shown = (basis, findings)
            self.mark.show(*([kit.basis(basis)] if basis else []))
            self.findings.show(*(finding_row(kit, text) for text in findings))


def headline(t: Translator, audit: GearAudit) -> str:
    """The class and the points alone, which fit on one line."""
    return ", ".join(gear_facts(t, audit, brief=True))


def buttons_of(rules: Rulebook) -> dict[Role, list[Kind]]:
    """The kinds behind each button that adds an item. A helmet is behind that of armour."""
    desk = rules.checkin
    roles: tuple[Role, ...] = ("weapon", "shield", "armour", "object")
    kinds = {role: desk.acting_as(role) for role in roles}
    if not any(kind.coverage for kind in kinds["armour"]):
        kinds["armour"] += desk.acting_as("helmet")
    return {role: found for role, found in kinds.items() if found}


def finding_row(kit: Kit, text: str) -> ft.Control:
    mark = kit.icon("flag", color=kit.palette.danger, size=18)
    return kit.row(mark, kit.text(text, size=15, expand=True), vertical_alignment=ft.CrossAxisAlignment.START)
