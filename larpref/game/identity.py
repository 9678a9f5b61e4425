"""One identity: a person at the desk and their sheet in play.

From the desk to the sheet, `in_step` drafts events, so that a sheet's stream needs no other.
From the sheet to the desk nothing is written: `Identity` shows the lasting changes over the record.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from larpref.errors import Refusal
from larpref.game.characters import ARCHIVE, SHEETS, Characters
from larpref.game.outfits import Fitting, given
from larpref.game.records import GEAR, Record
from larpref.game.registry import LINKS, PEOPLE, Registry
from larpref.game.rules import current_rules, rules_unread
from larpref.game.versions import digest, read_slots
from larpref.journal import CREATE, UNDO, Draft, Event, Journal
from larpref.larp.actions import Adopt
from larpref.larp.sheet import Sheet

LASTING = frozenset(("upgrade", "recycle", "edit", "put_item", "restock", "adopt", "glimpse", UNDO))
"""Without an event of these kinds, a sheet has nothing to tell the desk and is not replayed."""


def in_step(journal: Journal, ids: Iterable[str] | None = None) -> list[Draft]:
    """What to save so that sheets agree with the desk. Call it once the desk's own write is saved.

    With no `ids` it looks at everyone, but for those whom only the first release has seen at the desk.
    """
    return Identity(journal).in_step(ids)


def after_merge(journal: Journal, streams: Iterable[str]) -> list[Draft]:
    """`in_step` for the people whom these streams are about."""
    streams = set(streams)
    if LINKS in streams:
        return in_step(journal)
    ids = {name.partition("/")[2] for name in streams if name.startswith((PEOPLE, SHEETS, ARCHIVE))}
    return Identity(journal).in_step(sorted(id for id in ids if journal.stored(PEOPLE + id)), asked=False)


class Identity:
    def __init__(self, journal: Journal, registry: Registry | None = None) -> None:
        self._journal = journal
        self._registry, self._characters = registry or Registry(journal), Characters(journal)
        self._shown: dict[str, tuple[object, Record]] = {}

    def shown(self, record: Record) -> Record:
        """With upgrades, recycling and corrections from the sheet. Its status is that of the plain record."""
        id, journal = self.sheet_id(record.id), self._journal
        if not any(event.kind in LASTING for event in journal.stored(SHEETS + id)):
            return record
        stamp = record, journal.revision(SHEETS + id), current_rules(journal)
        if (cached := self._shown.get(id)) is None or cached[0] != stamp:
            cached = self._shown[id] = stamp, self._overlaid(record, id)
        return cached[1]

    def sheet_id(self, id: str) -> str:
        """The person's own id. Of namesakes who were joined, that of the sheet which was played most."""
        if len(group := self._registry.group(id)) == 1:
            return id
        return max(group, key=self._use)

    def sheet(self, id: str) -> Sheet:
        """The sheet in play or, before there is one, that which the person would get. May refuse."""
        record, id = self._registry.record(id), self.sheet_id(id)
        fitting = self._fitting(record, id)
        base = given(self._journal, id, fitting.rules)
        if base is None or base.rulebook != fitting.rules.name:
            return fitting.wanted()
        return fitting.worn(base, self._characters.sheet(id))

    def strays(self, id: str) -> tuple[list[str], list[str]]:
        """The items that a correction put on the sheet unchecked, and the checked ones that it took off."""
        events = self._journal.live(SHEETS + self.sheet_id(id))
        if any(event.kind in ("put_item", "drop_item", "adopt", "glimpse") for event in events):
            with suppress(Refusal):
                wanted = self._fitting(self._registry.record(id), self.sheet_id(id)).wanted()
                sheet = self.sheet(id)
                return (
                    [item.name for item in sheet.items if not wanted.item(item.name)],
                    [item.name for item in wanted.items if not sheet.item(item.name)],
                )
        return [], []

    def missing(self, id: str) -> Refusal | None:
        """Why this person can have no sheet yet."""
        try:
            self._fitting(self._registry.record(id), self.sheet_id(id)).wanted()
        except Refusal as refusal:
            return refusal
        return None

    def owner(self, id: str) -> Record | None:
        """The person whose sheet this is, if this phone knows them."""
        with suppress(Refusal):
            return self._registry.record(id) if self._journal.stored(PEOPLE + id) else None
        return None

    def in_step(self, ids: Iterable[str] | None = None, *, asked: bool = True) -> list[Draft]:
        """Unless `asked`, what the first release stored is left as it is."""
        if ids is None:
            ids, asked = (name.removeprefix(PEOPLE) for name in self._journal.streams(PEOPLE)), False
        records = {record.id: record for id in ids if (record := self.owner(id))}
        return [draft for record in records.values() for draft in self._steps(record, asked)]

    def _steps(self, record: Record, asked: bool) -> Iterator[Draft]:
        group, id = self._registry.group(record.id), self.sheet_id(record.id)
        events = self._entries(record)
        if not (asked or any(map(self._is_followed, group))):
            return
        seen = max(event.clock for event in events)
        if seen < max(self._seen(stream + id) for stream in (SHEETS, ARCHIVE)):
            return  # The sheet has come from a desk that knew more of this person than we do.
        for other in group:
            if other != id:
                yield from self._shelve(other, digest(["joined", id]), seen)
        if cause := _exclusion(record, events):
            yield from self._shelve(id, cause, seen)
        elif record.checks or self._characters.exists(id):
            with suppress(Refusal):
                yield from self._dress(record, id, seen, asked)
            yield from self._shelve(id, None, seen)

    def _dress(self, record: Record, id: str, seen: int, asked: bool) -> list[Draft]:
        characters, fitting = self._characters, self._fitting(record, id)
        if record.unread or rules_unread(self._journal):
            return []
        if (base := given(self._journal, id, fitting.rules)) is None:
            return [characters.create(fitting.wanted(), id)[1]]
        if base.rulebook != fitting.rules.name:
            return [characters.act(id, Adopt(sheet=fitting.wanted()))] if asked else []
        change = fitting.change(base, lambda: characters.sheet(id), self._restated(record, id))
        return [characters.act(id, change.but(seen=seen))] if change else []

    def _shelve(self, id: str, cause: str | None, seen: int) -> Iterator[Draft]:
        """Puts a sheet away for a `cause`, or brings it back. What someone did by hand stands against all
        but a new cause.
        """
        if not self._characters.exists(id) or self._characters.is_archived(id) == bool(cause):
            return
        events = self._journal.live(ARCHIVE + id)
        by_hand = events and "seen" not in events[-1].data
        if not by_hand or (cause and all(event.data.get("cause") != cause for event in events)):
            draft = self._characters.archive(id, archived=bool(cause))
            yield draft._replace(data={**draft.data, "cause": cause, "seen": seen})

    def _fitting(self, record: Record, id: str) -> Fitting:
        return Fitting(
            record, current_rules(self._journal), self._journal.live(SHEETS + id), self._entries(record)
        )

    def _entries(self, record: Record) -> list[Event]:
        return [e for each in self._registry.group(record.id) for e in self._journal.stored(PEOPLE + each)]

    def _overlaid(self, record: Record, id: str) -> Record:
        fitting = self._fitting(record, id)
        base = given(self._journal, id, fitting.rules)
        with suppress(Refusal):
            if base and base.rulebook == fitting.rules.name:
                return fitting.overlaid(base, self._characters.sheet(id))
        return record

    def _restated(self, record: Record, id: str) -> set[str]:
        """The slots written by hand, at the desk or in an export, since the sheet last differed from them."""
        events = self._journal.stored(SHEETS + id)
        if not any(event.kind in LASTING for event in events):
            return set()
        since = max(event.clock for event in events if event.kind in (*LASTING, CREATE, "outfit"))
        return {
            slot
            for each in self._registry.group(record.id)
            for event in self._journal.live(PEOPLE + each)[1:]
            if event.clock > since and event.kind == "set" and _is_by_hand(event)
            for slot, written in read_slots([event]).items()
            if written.past
            if not slot.startswith(GEAR) or _restates_solidity(event.data["slots"][slot].get("fields"))
        }

    def _is_followed(self, id: str) -> bool:
        """Whether a release that keeps sheets in step has had this person at its desk."""
        events = self._journal.stored(PEOPLE + id)
        return any("format" in event.data and not event.data.get("imported") for event in events) or any(
            self._seen(stream + id) for stream in (SHEETS, ARCHIVE)
        )

    def _seen(self, stream: str) -> int:
        marks = (event.data.get("seen") for event in self._journal.stored(stream))
        return max((mark for mark in marks if type(mark) is int), default=0)

    def _use(self, id: str) -> tuple[bool, int]:
        events = self._journal.live(SHEETS + id)
        return bool(events), sum(event.kind not in (CREATE, "outfit", "phase", "edit") for event in events)


def _is_by_hand(event: Event) -> bool:
    return "export" in event.data or not event.data.get("imported")


def _restates_solidity(fields: object) -> bool:
    """An item saved with no field changed was set back from the forge's solidity to that of its record."""
    return isinstance(fields, list) and (not fields or "ps" in fields)


def _exclusion(record: Record, events: list[Event]) -> str | None:
    """A name, the same on every device, for what keeps this person out of play."""
    withdrawn = not record.checks and any(event.kind == "check" for event in events)
    if not (record.removed or record.refused or withdrawn):
        return None
    return digest(sorted(event.id for event in events if event.kind in ("check", "remove")))
