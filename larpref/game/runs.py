"""A wave in play: who stands, the actions on several of its sheets, and taking one back whole.

Such an action is one ordinary event on each sheet, then one on the wave that names their streams.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.bestiary import Bestiary, Fate
from larpref.game.characters import SHEETS, Characters
from larpref.game.glimpses import GLIMPSE
from larpref.game.rules import current_rules
from larpref.game.waves import UNSTARTED, WAVES, Member, Wave, members_of, sheet_id
from larpref.journal import CREATE, UNDO, Draft, Event, Journal
from larpref.journal.events import recording_order
from larpref.larp.actions import Action
from larpref.larp.sheet import Sheet
from larpref.larp.status import timers
from larpref.names import numbered
from larpref.rulebook import Rulebook
from larpref.text import fold

_NOBODYS = (CREATE, GLIMPSE, "phase", "outfit")
_DEEDS = ("start", "move", "end")
_Order = tuple[int, str]
_NEVER: _Order = (0, "")


class Fighter(NamedTuple):
    id: str
    sheet: Sheet
    rules: Rulebook
    fate: Fate
    lives: int | None
    """How many more times it may come back."""
    due: int | None
    """When it next changes by itself."""


class _Own(NamedTuple):
    """What this device has done in a stream, whatever others did since."""

    done: Event | None = None
    undone: Event | None = None
    undone_at: _Order = _NEVER
    acted_at: _Order = _NEVER


class Runs:
    """Drafts events, which the caller saves together. A sheet is read again only once it has changed."""

    def __init__(self, journal: Journal, characters: Characters, bestiary: Bestiary) -> None:
        self._journal, self._characters, self._bestiary = journal, characters, bestiary
        self._sheets: dict[str, tuple[int, Sheet, Rulebook, int | None]] = {}
        self._owns: dict[str, tuple[int, _Own]] = {}

    def fighters(self, wave: Wave) -> dict[Member, Fighter]:
        """Without those that were put away, or have yet to reach this device."""
        now, characters = self._journal.now(), self._characters
        found = (
            (member, self._fighter(id, now))
            for member, id in (wave.sheets.items() if wave.running else ())
            if not characters.is_archived(id)
        )
        return {member: fighter for member, fighter in found if fighter}

    def names(self, wave: Wave) -> dict[Member, str]:
        """Those of the sheets in play, or else those that starting would give."""
        if wave.running:
            return {member: fighter.sheet.name for member, fighter in self.fighters(wave).items()}
        coming = {sheet_id(wave.id, wave.run + 1, member) for member in wave.members}
        taken = [row.name for row in self._characters.listings() if row.id not in coming]
        names: dict[Member, str] = {}
        for id, count in Counter(member.creature for member in wave.members).items():
            if creature := self._bestiary.get(id):
                alone = count == 1 and fold(creature.name) not in map(fold, taken)
                series = [creature.name] if alone else numbered(creature.name, taken, count)
                names |= {Member(id, number): name for number, name in enumerate(series, 1)}
                taken += series
        return names

    def start(self, wave: Wave) -> list[Draft]:
        if wave.running:
            return []
        characters, rules, run = self._characters, current_rules(self._journal), wave.run + 1
        names, drafts = self.names(wave), []
        for member in members_of(wave.rows):
            if (creature := self._bestiary.get(member.creature)) is None:
                raise Refusal("waves.lacks_creature")
            if creature.sheet.rulebook != rules.name:
                raise Refusal("waves.other_rulebook", name=creature.name, rulebook=creature.sheet.rulebook)
            id = sheet_id(wave.id, run, member)
            drafts.append(characters.create(creature.embodied(member.creature, rules, names[member]), id)[1])
            drafts += [characters.archive(id, archived=False)] * characters.is_archived(id)
        return [*drafts, Draft(WAVES + wave.id, "start", {"run": run, "name": wave.name, "rows": wave.rows})]

    def act(self, wave: Wave, ids: Sequence[str], action: Action) -> list[Draft]:
        """On all of these sheets, or on none if one refuses."""
        drafts = []
        for id in ids:
            try:
                drafts.append(self._characters.act(id, action))
            except Refusal as refusal:
                name = self._characters.sheet(id).name
                raise Refusal("waves.refused_by", name=name, cause=refusal) from refusal
        return _grouped(wave, "move", drafts) if drafts[1:] else drafts

    def end(self, wave: Wave) -> list[Draft]:
        if not wave.running:
            return []
        characters = self._characters
        ids = (id for id in wave.sheets.values() if not characters.is_archived(id))
        return _grouped(wave, "end", [characters.archive(id) for id in ids])

    def unstart(self, wave: Wave) -> list[Draft]:
        """Takes the start back: an end after which the run does not count. Undoing that redoes the start."""
        drafts = self.end(wave)
        return [*drafts[:-1], *(end._replace(data={**end.data, UNSTARTED: True}) for end in drafts[-1:])]

    def is_under_way(self, wave: Wave) -> bool:
        """Whether anyone has played on one of the run's sheets."""
        events = (event for id in wave.sheets.values() for event in self._journal.live(SHEETS + id))
        return any(event.kind == GLIMPSE or event.kind not in _NOBODYS for event in events)

    def undoable(self, wave: Wave) -> Event | None:
        """This device's last action in the run, back to its start, which is for `unstart`.

        Once the run is over, only its end.
        """
        last = max((own.done for own in self._all_own(wave) if own.done), key=recording_order, default=None)
        return last if wave.running or (last and last.kind == "end") else None

    def redoable(self, wave: Wave) -> Event | None:
        """What this device undid last, unless it has acted since."""
        owns = list(self._all_own(wave))
        last = max(owns, key=lambda own: own.undone_at)
        return last.undone if wave.running and all(own.acted_at < last.undone_at for own in owns) else None

    def parts(self, event: Event) -> list[Event]:
        """The events of sheets that an action is made of."""
        if not event.stream.startswith(WAVES):
            return [event]
        streams, window = event.data.get("streams"), event.id.rpartition("-")[0]
        parts: list[Event] = []
        for stream in streams if isinstance(streams, list) else ():
            same = (each for each in self._journal.events(str(stream)) if each.id.startswith(window))
            parts += sorted((each for each in same if each.clock < event.clock), key=recording_order)[-1:]
        return parts

    def take_back(self, event: Event, *, again: bool = False) -> list[Draft]:
        """Undoes a whole action, or redoes it but for the parts that someone else undid."""
        journal = self._journal

        def is_ours(part: Event) -> bool:
            moves = (move for move in reversed(journal.trail(part.stream)) if move.touched.id == part.id)
            last: Event = next(moves).event
            return last.kind == UNDO and last.device == journal.device if again else last.kind != UNDO

        parts = [part for part in self.parts(event) if part.id != event.id and is_ours(part)]
        return self._characters.take_back([*parts, event], again=again)

    def _fighter(self, id: str, now: int) -> Fighter | None:
        revision, known = self._journal.revision(SHEETS + id), self._sheets.get(id)
        if known is None or known[0] != revision or (known[3] is not None and known[3] <= now):
            if not self._characters.exists(id):
                return None
            sheet, played = self._characters.sheet(id, now), self._characters.played(id)
            due = next((timer.ends for timer in timers(sheet)), None)
            known = self._sheets[id] = (-1 if played.unread else revision, sheet, played.rules, due)
        _, sheet, rules, due = known
        return Fighter(
            id, sheet, rules, self._bestiary.fate(sheet, rules), self._bestiary.lives_left(sheet), due
        )

    def _all_own(self, wave: Wave) -> Iterable[_Own]:
        for stream in (WAVES + wave.id, *(SHEETS + id for id in wave.sheets.values())):
            revision, known = self._journal.revision(stream), self._owns.get(stream)
            if known is None or known[0] != revision:
                known = self._owns[stream] = (revision, self._own(stream, wave.run))
            yield known[1]

    def _own(self, stream: str, run: int) -> _Own:
        own, device, last_moves = _Own(), self._journal.device, dict[str, Event]()
        for event, touched in reversed(self._journal.trail(stream)):
            if stream.startswith(WAVES):
                counts = touched.kind in _DEEDS and touched.data.get("run") == run
            else:
                counts = touched.kind not in _NOBODYS
            if not counts or touched.device != device:
                continue
            last = last_moves.setdefault(touched.id, event)
            if last.kind == UNDO and touched.data.get(UNSTARTED):
                continue  # The start was undone and redone, which leaves nothing to redo.
            if last is event and event.kind == UNDO and event.device == device and own.undone is None:
                own = own._replace(undone=touched, undone_at=recording_order(event))
            if event.id == touched.id:
                own = own._replace(acted_at=max(own.acted_at, recording_order(event)))
                if last.kind != UNDO:
                    return own._replace(done=touched)
        return own


def returning(fighters: Iterable[Fighter]) -> list[str]:
    """The ids of the fallen that have a life left."""
    return [each.id for each in fighters if each.fate != "up" and each.lives != 0]


def _grouped(wave: Wave, kind: str, drafts: list[Draft]) -> list[Draft]:
    streams = [draft.stream for draft in drafts]
    return [*drafts, Draft(WAVES + wave.id, kind, {"run": wave.run, "streams": streams})]
