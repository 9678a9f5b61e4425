"""The creatures of a game, and the monsters' sheets that play them.

A sheet names its creature and copies only its figures, so a corrected call or briefing reaches those in play.
"""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError

from larpref.game.characters import TEMPLATES, Characters
from larpref.journal import Draft, Journal
from larpref.larp.calls import Call
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.model import Frozen
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.text import fold

MAX_CALLS = 12
MAX_NOTE = 80
MAX_BRIEFING = 2000
MAX_LOOT = 300
MAX_LIVES = 99

Fate = Literal["up", "down", "respawning", "out"]
"""A monster that is `down` gets up by itself."""


class Shout(Frozen):
    call: Call
    note: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE)] = ""
    """When or how often, in the organisers' words."""


class Creature(Frozen):
    sheet: Sheet
    """Its name, points and protections, whole and rested."""
    calls: Annotated[tuple[Shout, ...], Field(max_length=MAX_CALLS)] = ()
    briefing: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_BRIEFING)] = ""
    loot: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LOOT)] = ""
    lives: Annotated[int, Field(ge=1, le=MAX_LIVES)] | None = None
    """The first included. Without a figure, it always comes back."""

    @property
    def name(self) -> str:
        return self.sheet.name

    def embodied(self, id: str, rules: Rulebook, name: str | None = None) -> Sheet:
        """A fresh sheet that plays the creature stored under `id`."""
        return refreshed(self.sheet, rules).but(name=name or self.name, monster=True, creature=id, phase=0)


class Bestiary:
    """Reads creatures, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._read: dict[str, tuple[int, Creature | None]] = {}

    def get(self, id: str | None) -> Creature | None:
        if id is None:
            return None
        revision = self._journal.revision(TEMPLATES + id)
        if (cached := self._read.get(id)) is None or cached[0] != revision:
            creature = None
            for event in self._journal.live(TEMPLATES + id)[-1:]:
                known = {name: value for name, value in event.data.items() if name in Creature.model_fields}
                with suppress(ValidationError):
                    creature = Creature.model_validate(known)
            cached = self._read[id] = (revision, creature)
        return cached[1]

    def creatures(self, rules: Rulebook | None = None) -> dict[str, Creature]:
        """By id, in the order of their names: those of one rulebook, or all."""
        ids = (stream.removeprefix(TEMPLATES) for stream in self._journal.streams(TEMPLATES))
        found = [(id, each) for id in ids if (each := self.get(id))]
        kept = [(id, each) for id, each in found if rules is None or each.sheet.rulebook == rules.name]
        return dict(sorted(kept, key=lambda pair: (fold(pair[1].name), pair[0])))

    def id_of(self, sheet: Sheet) -> str | None:
        """That of the creature with this name, in the same rulebook."""
        named = (sheet.rulebook, fold(sheet.name))
        return next(
            (id for id, old in self.creatures().items() if (old.sheet.rulebook, fold(old.name)) == named),
            None,
        )

    def save(self, creature: Creature, id: str | None = None) -> tuple[str, Draft]:
        """Without an id, it takes the place of the creature that has its name."""
        id = id or self.id_of(creature.sheet) or Characters(self._journal).new_id()
        plain = creature.but(sheet=creature.sheet.but(creature=None, respawns=0))
        return id, Draft(TEMPLATES + id, "set", plain.model_dump(mode="json", exclude_defaults=True))

    def remove(self, id: str) -> Draft:
        return Draft(TEMPLATES + id, "set", {})

    def lives_left(self, sheet: Sheet) -> int | None:
        """How many more times a monster may come back. None if there is no limit."""
        creature = self.get(sheet.creature)
        return None if not (creature and creature.lives) else max(0, creature.lives - 1 - sheet.respawns)

    def fate(self, sheet: Sheet, rules: Rulebook) -> Fate:
        if sheet.state == OK:
            return "up"
        if (state := rules.states.get(sheet.state)) and state.lasts and not state.then:
            return "down"
        return "out" if self.lives_left(sheet) == 0 else "respawning"
