"""The players that a game could field: people at the desk, accepted or merely listed, and sheets in play."""

from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.characters import SHEETS, Characters
from larpref.game.identity import Identity
from larpref.game.records import Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal
from larpref.larp.edits import refreshed
from larpref.larp.sides import Contender, armed
from larpref.rulebook import Rulebook
from larpref.text import fold


class Recruit(NamedTuple):
    """`current` is as they were last read: its countdowns may have run on since."""

    id: str
    name: str
    faction: str
    in_play: bool
    rested: Contender
    current: Contender


class Roster(NamedTuple):
    recruits: tuple[Recruit, ...]
    unknown: tuple[str, ...]
    """The names of those whose figures make no sheet."""


class Muster:
    """Leaves out monsters, those who were refused or have left, and sheets that were put away."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._registry, self._characters = Registry(journal), Characters(journal)
        self._identity = Identity(journal, self._registry)
        self._read: dict[str, tuple[object, Recruit | None]] = {}

    def roster(self) -> Roster:
        """In the order of their names."""
        rules, characters = current_rules(self._journal), self._characters
        people: dict[str, Record | None] = {
            row.id: None for row in characters.listings() if row.rulebook == rules.name and not row.monster
        }
        for record in self._registry.records():
            id = self._identity.sheet_id(record.id)
            if record.refused or record.presence == "gone" or characters.is_archived(id):
                people.pop(id, None)
            else:
                people[id] = record
        found = {id: self._recruit(id, record, rules) for id, record in people.items()}
        players = (each for each in found.values() if each and not each.current.sheet.monster)
        return Roster(
            tuple(sorted(players, key=lambda each: (fold(each.name), each.id))),
            tuple(record.person.name for id, record in people.items() if record and not found[id]),
        )

    def _recruit(self, id: str, record: Record | None, rules: Rulebook) -> Recruit | None:
        stamp = record, self._journal.revision(SHEETS + id), rules
        if (cached := self._read.get(id)) is None or cached[0] != stamp:
            try:
                sheet = self._identity.sheet(record.id) if record else self._characters.sheet(id)
            except Refusal:
                recruit = None
            else:
                faction, in_play = record.person.faction if record else "", self._characters.exists(id)
                rested, current = (armed(each, rules) for each in (refreshed(sheet, rules), sheet))
                recruit = Recruit(id, sheet.name, faction, in_play, rested, current)
            cached = self._read[id] = stamp, recruit
        return cached[1]
