"""An item that is not tapped on a body: its measures, and at once its class and what that grants."""

import flet as ft

from larpref.errors import Refusal
from larpref.larp.audit import audit_gear
from larpref.larp.classing import measures_of
from larpref.larp.gear import Gear
from larpref.names import stem
from larpref.rulebook.checkin import Dimension, Kind
from larpref.ui.app import App
from larpref.ui.screens.desk.editor import Editor
from larpref.ui.screens.desk.keypad import Keypad
from larpref.ui.screens.desk.parts import Verdict, buttons_of
from larpref.wording.audit import kind_name
from larpref.wording.terms import say


class ItemScreen(Editor):
    def __init__(self, app: App, id: str, key: str | None = None, kind: str = "") -> None:
        super().__init__(app, id, key, kind=kind, answers={})
        self.stored = measures_of(self.carried[key], self.rules) if key else {}
        self.keypad = Keypad(self.stored, self.review)
        self._offered = self.keypad.texts()
        self.kinds = self.alternatives()
        self.opened = self.entered()

    def entered(self) -> object:
        return super().entered(), self.keypad.texts()

    def alternatives(self) -> list[str]:
        """The kinds that share its button, or all of them for a kind that the rulebook lacks."""
        groups = [
            [kind.key for kind in kinds if not kind.coverage] for kinds in buttons_of(self.rules).values()
        ]
        own = (keys for keys in groups if self.values["kind"] in keys)
        known = self.values["kind"] in self.rules.checkin.kinds
        return next(own, [] if known else [key for keys in groups for key in keys])

    def dimensions(self) -> list[Dimension]:
        rows = [self.rules.checkin.measures[key] for key in self.kind.measured]
        return [row for n, row in enumerate(rows) if row.slot not in (other.slot for other in rows[:n])]

    def body(self) -> list[ft.Control]:
        kit, t, kind = self.kit, self.t, self.kind
        self.verdict = Verdict(kit)
        self.review()
        names = {key: kind_name(t, self.rules, key) for key in self.kinds}
        columns = len(names) if len(names) <= 4 else 3
        controls = [kit.segmented(names, kind.key, self.declare, columns=columns)] if len(names) > 1 else []
        material = []
        if offered := self.materials(kind.offered):
            material = [self.captioned(t("desk.material"), self.choice("material", offered))]
        decides = any(row.materials for row in kind.classes.values())
        return [
            *controls,
            self.verdict.control,
            *map(self.question, kind.asked),
            *(material if decides else []),
            self.foam(),
            *self.claims(),
            *([] if decides else material),
        ]

    def dock(self) -> list[ft.Control]:
        save = self.kit.primary(self.t("common.save" if self.key else "desk.add"), self.save, icon="check")
        dimensions = self.dimensions()
        return [*(self.keypad.build(self.kit, dimensions) if dimensions else []), save]

    def question(self, key: str) -> ft.Control:
        """Tapping the lit answer clears it."""

        def pick(answer: bool | None) -> None:
            others = {each: given for each, given in self.values["answers"].items() if each != key}
            answer = None if answer == self.values["answers"].get(key) else answer
            buttons.set(answer)
            self.put("answers", others if answer is None else others | {key: answer})

        t, label = self.t, say(self.t, self.rules.checkin.questions[key].title)
        options: dict[bool | None, str] = {True: t("common.yes"), False: t("common.no")}
        buttons = self.kit.segmented(options, self.values["answers"].get(key), pick)
        return self.captioned(label, buttons)

    def declare(self, key: str) -> None:
        """A default name follows the kind, and so do the measures and questions."""
        before = self.kind
        if stem(self.values["name"]) == kind_name(self.t, self.rules, before.key):
            self.values["name"] = ""
        self.values["kind"] = key
        if self.key:
            self.keypad.offer(measures_of(self.carried[self.key].but(kind=key), self.rules))
        self.review()
        if _form(before) != _form(self.kind):
            self.rebuild()
        self.retitle()

    def gear(self) -> Gear:
        """What was entered for another kind is left out, unless the item came with it."""
        gear, old = super().gear(), self.carried[self.key] if self.key else None
        same = old is not None and old.kind == gear.kind
        if old and same and self.keypad.texts() == self._offered:
            return gear
        taken = (self.stored if same else {}) | {row.slot: self.keypad.read(row) for row in self.dimensions()}
        answers = {key: answer for key, answer in gear.answers.items() if same or key in self.kind.asked}
        return gear.with_taken(taken).but(answers=answers)

    def unmeasured(self) -> bool:
        slots = [row.slot for row in self.dimensions() if not row.optional]
        return bool(self.kind.classes and slots and not self.keypad.texts().keys() & slots)

    def review(self) -> None:
        if self.unmeasured():
            self.verdict.say(self.t("desk.measure"), self.solid("desk.measure_detail"))
            return
        try:
            self.verdict.show(audit_gear(self.gear(), self.rules))
        except Refusal as refusal:
            self.verdict.say(self.t("desk.measure"), refusal.message(self.t))

    async def save(self) -> None:
        await self.store((self.key, self.gear()))


def _form(kind: Kind) -> object:
    return kind.measured, kind.asked, kind.offered
