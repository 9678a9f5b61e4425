"""The creatures of a game, and the monsters' sheets that play them.

A sheet names its creature and copies only its figures, so a corrected call or briefing reaches those in play.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError

from larpref.errors import Refusal
from larpref.game.characters import TEMPLATES, Characters
from larpref.game.fallen import has_fallen
from larpref.journal import Draft, Event, Journal
from larpref.larp.actions import Blow
from larpref.larp.blows import scene_of
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.larp.edits import refreshed
from larpref.larp.limits import check_call
from larpref.larp.parser import parse_call
from larpref.larp.sheet import Sheet
from larpref.larp.steps import FAULTS, Resolution, Step
from larpref.model import Frozen
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.text import fold

MAX_CALLS = 12
MAX_NOTE = 80
MAX_BRIEFING = 2000
MAX_LOOT = 300
MAX_LIVES = 99
COPY_OF = "copy_of"
"""On a scanned creature's event: the clock of the event that its code showed."""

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
    cut: bool = False
    """Its briefing is only the beginning, which is what a code had room for."""

    @property
    def name(self) -> str:
        return self.sheet.name

    def embodied(self, id: str, rules: Rulebook, name: str | None = None) -> Sheet:
        """A fresh sheet that plays the creature stored under `id`."""
        return refreshed(self.sheet, rules).but(name=name or self.name, monster=True, creature=id, phase=0)


def call_faults(call: Call, rules: Rulebook, *, in_combat: bool = False) -> list[Step | Refusal]:
    """The engine's warnings about a call, or why the rules cannot read it. See `wording.bestiary`."""
    target = new_sheet(rules, "?", {rules.life.key: 1}, combat_ends=1 if in_combat else None)
    blow, res = Blow(call=call), Resolution(target, 0, rules)
    try:
        scene = scene_of(blow, target, rules)
        parse_call(call.text(rules), rules)
    except Refusal as refusal:
        return [refusal]
    check_call(res, blow, scene)
    return [step for step in res.steps if step.code in (*FAULTS, "wrong_family")]


class Bestiary:
    """Reads creatures, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._read: dict[str, tuple[int, Creature | None]] = {}
        self._gone: dict[str, tuple[int, Creature | None]] = {}

    def get(self, id: str | None) -> Creature | None:
        if id is None:
            return None
        revision = self._journal.revision(TEMPLATES + id)
        if (cached := self._read.get(id)) is None or cached[0] != revision:
            cached = self._read[id] = (revision, _latest(self._versions(id)))
        return cached[1]

    def edition(self, id: str) -> int:
        """Grows with each change to a creature, and is the same on every phone. 0 if it never was here."""
        return max(map(_edition, self._versions(id)[-1:]), default=0)

    def is_news(self, id: str, creature: Creature, edition: int) -> bool:
        """Whether a scanned creature would change the one here."""
        held, ours = self.get(id), self.edition(id)
        if not self._versions(id) or edition > ours:
            return True
        return edition == ours and held is not None and held.cut and _extent(creature) > _extent(held)

    def copy(self, id: str, creature: Creature, edition: int) -> Draft:
        """The event for a scanned creature. However late it is merged, it undoes no later change."""
        draft = self.save(creature, id)[1]
        return draft._replace(data={**draft.data, COPY_OF: edition})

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

    def keep(self, sheet: Sheet) -> tuple[str, Draft]:
        """A sheet as a creature. One that has its name keeps its calls, briefing, loot and lives."""
        old = self.get(self.id_of(sheet))
        return self.save(old.but(sheet=sheet) if old else Creature(sheet=sheet))

    def remove(self, id: str) -> Draft:
        return Draft(TEMPLATES + id, "set", {})

    def lives_left(self, sheet: Sheet) -> int | None:
        """How many more times a monster may come back. None if there is no limit."""
        creature = self.get(sheet.creature) or self._last_known(sheet.creature)
        return None if not (creature and creature.lives) else max(0, creature.lives - 1 - sheet.respawns)

    def fate(self, sheet: Sheet, rules: Rulebook) -> Fate:
        if sheet.state == OK:
            return "up"
        if not has_fallen(sheet.but(monster=True), rules):
            return "down"
        return "out" if self.lives_left(sheet) == 0 else "respawning"

    def _last_known(self, id: str | None) -> Creature | None:
        """A creature as it was before it was deleted, or before its import was undone."""
        if id is None:
            return None
        revision = self._journal.revision(TEMPLATES + id)
        if (cached := self._gone.get(id)) is None or cached[0] != revision:
            versions = [*self._journal.events(TEMPLATES + id), *self._versions(id)]
            cached = self._gone[id] = (revision, next(filter(None, map(_creature, reversed(versions))), None))
        return cached[1]

    def _versions(self, id: str) -> list[Event]:
        """The one in force comes last: a scanned copy only if it shows a change that is not here."""
        events = self._journal.live(TEMPLATES + id)
        written = [event for event in events if COPY_OF not in event.data]
        copies = sorted((event for event in events if COPY_OF in event.data), key=_rank)
        if not written:
            return copies
        last = written[-1]
        newer = [
            copy
            for copy in copies
            if _edition(copy) > last.clock and not (copy.device == last.device and copy.clock < last.clock)
        ]
        return [*(copy for copy in copies if copy not in newer), *written, *newer]


def _edition(event: Event) -> int:
    edition = event.data.get(COPY_OF, event.clock)
    return edition if isinstance(edition, int) else 0


def _rank(copy: Event) -> tuple[int, tuple[bool, int]]:
    return _edition(copy), _extent(creature) if (creature := _creature(copy)) else (False, 0)


def _extent(creature: Creature) -> tuple[bool, int]:
    return not creature.cut, len(creature.briefing)


def _creature(event: Event) -> Creature | None:
    known = {name: value for name, value in event.data.items() if name in Creature.model_fields}
    with suppress(ValidationError):
        return Creature.model_validate(known)
    return None


def _latest(versions: Sequence[Event]) -> Creature | None:
    """A briefing that was cut gives way to the last whole one."""
    newest_first = map(_creature, reversed(versions))
    creature = next(newest_first, None)
    if creature is None or not creature.cut:
        return creature
    whole = next((older for older in newest_first if older and not older.cut), None)
    if whole is None or len(whole.briefing) < len(creature.briefing):
        return creature
    return creature.but(briefing=whole.briefing, cut=False)
