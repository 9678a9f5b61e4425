"""A file being previewed, with the choices made so far. Each result is worked out once."""

from typing import Any

from larpref.exchange.lists.header import Unmapped
from larpref.exchange.lists.intake import plan_list, read_as_before
from larpref.exchange.lists.reader import EquipmentList
from larpref.game.importing import ImportPlan
from larpref.game.importing.outcome import Outcome, outcome_of
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.ui.app import App


class Trial:
    def __init__(self, app: App, content: bytes) -> None:
        self._app, self._content = app, content
        self._read: tuple[object, EquipmentList | Unmapped, dict[str, str]] | None = None
        self._plan: tuple[object, ImportPlan] | None = None
        self._outcome: tuple[ImportPlan, Outcome] | None = None
        self.chosen: dict[str, str] = {}
        self.answers: dict[tuple[str, ...], str] = {}

    @property
    def listed(self) -> EquipmentList | Unmapped:
        return self._reading()[1]

    @property
    def mapping(self) -> dict[str, str]:
        """What was chosen now, or for an earlier file."""
        return self._reading()[2]

    def choose(self, header: str, target: str) -> None:
        """Other columns make other people, about whom nothing has been answered."""
        self.chosen, self.answers = self.chosen | {header: target}, {}

    def answer(self, key: tuple[str, ...], answer: str) -> None:
        """An answer for a whole kind replaces those given one by one."""
        self.answers = {k: v for k, v in self.answers.items() if k[:1] != key} | {key: answer}

    def plan(self, listed: EquipmentList) -> ImportPlan:
        stamp = self._reading()[0], self.answers, len(self._app.journal.stored())
        if self._plan is None or self._plan[0] != stamp:
            self._plan = stamp, plan_list(self._app.service(Registry), listed, self.answers)
        return self._plan[1]

    def outcome(self, plan: ImportPlan) -> Outcome:
        if self._outcome is None or self._outcome[0] is not plan:
            self._outcome = plan, outcome_of(self._app.service(Registry), plan)
        return self._outcome[1]

    def _reading(self) -> tuple[Any, EquipmentList | Unmapped, dict[str, str]]:
        journal = self._app.journal
        rules = current_rules(journal)
        if self._read is None or self._read[0] != (rules.digest, self.chosen):
            found = read_as_before(self._content, rules, journal, self.chosen)
            self._read = (rules.digest, self.chosen), *found
        return self._read
