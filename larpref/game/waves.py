"""Waves: creatures of the bestiary that come into play together. `runs.py` plays one."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import Field, ValidationError

from larpref.errors import Refusal
from larpref.game.notices import plain
from larpref.journal import Draft, Event, Journal
from larpref.model import Frozen, Name
from larpref.names import MAX_NAME, unused_name
from larpref.text import fold

WAVES = "wave/"
UNSTARTED = "unstarted"
"""On the end of a run: it takes the start back, since a sheet's creation cannot be undone."""
MAX_MEMBERS = 60
MAX_RUNS = 1_000_000
_Count = Annotated[int, Field(ge=1, le=MAX_MEMBERS)]


class Member(NamedTuple):
    """A place in a wave, from one run to the next: the `number`th of its creature."""

    creature: str
    number: int


class _Composition(Frozen):
    name: Name
    rows: Annotated[tuple[tuple[str, _Count], ...], Field(max_length=MAX_MEMBERS)]


class Wave(NamedTuple):
    id: str
    name: str
    rows: tuple[tuple[str, int], ...]
    """Each creature's id, and how many of it."""
    run: int = 0
    """How many times it has been started."""
    sheets: Mapping[Member, str] = {}
    """The ids of the last run's sheets. A correction changes only the next run."""
    running: bool = False
    crew: Mapping[Member, str] = {}
    """Who plays each member, by name."""
    played: int = 0
    """Its runs, less those whose start was undone."""

    @property
    def members(self) -> list[Member]:
        """Those in play, or else those that the next run will have."""
        return list(self.sheets) if self.running else members_of(self.rows)


def members_of(rows: tuple[tuple[str, int], ...]) -> list[Member]:
    return [Member(creature, n + 1) for creature, count in rows for n in range(count)][:MAX_MEMBERS]


def sheet_id(wave: str, run: int, member: Member) -> str:
    """The same on every phone, so that two that start a wave make one set of sheets."""
    text = f"{wave}\n{run}\n{member.creature}\n{member.number}"
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()


class Waves:
    """Reads waves, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._read: dict[str, tuple[int, Wave | None]] = {}

    def get(self, id: str) -> Wave | None:
        revision = self._journal.revision(WAVES + id)
        if (cached := self._read.get(id)) is None or cached[0] != revision:
            cached = self._read[id] = (revision, _replayed(id, self._journal.live(WAVES + id)))
        return cached[1]

    def waves(self) -> list[Wave]:
        """In the order of their names."""
        found = (self.get(stream.removeprefix(WAVES)) for stream in self._journal.streams(WAVES))
        return sorted(filter(None, found), key=lambda wave: (fold(wave.name), wave.id))

    def save(self, name: str, counts: Mapping[str, int], id: str | None = None) -> tuple[str, Draft]:
        """`counts` is by creature's id. Without an `id`, it is a new wave."""
        name, rows = plain(name), [(creature, count) for creature, count in counts.items() if count > 0]
        if not name:
            raise Refusal("sheets.name_missing")
        if len(name) > MAX_NAME:
            raise Refusal("sheets.name_too_long", length=len(name), limit=MAX_NAME)
        if not rows:
            raise Refusal("waves.needs_creature")
        if (size := sum(count for _, count in rows)) > MAX_MEMBERS:
            raise Refusal("waves.too_many", size=size, limit=MAX_MEMBERS)
        id = id or os.urandom(8).hex()
        return id, Draft(WAVES + id, "set", {"name": name, "rows": rows})

    def duplicate(self, wave: Wave) -> tuple[str, Draft]:
        return self.save(unused_name(wave.name, (each.name for each in self.waves())), dict(wave.rows))

    def remove(self, id: str) -> Draft:
        return Draft(WAVES + id, "set", {})

    def give(self, id: str, member: Member, to: str, *, if_free: bool = False) -> Draft:
        """To nobody, it frees the member. Of two people who take it `if_free`, the first keeps it."""
        return Draft(WAVES + id, "take" if if_free else "give", {**member._asdict(), "to": to})


def carried(old: Journal) -> Iterator[Draft]:
    """For a new edition of the game: every wave, unplayed and given to nobody."""
    for wave in Waves(old).waves():
        yield Draft(WAVES + wave.id, "set", {"name": wave.name, "rows": wave.rows}, at=0)


def _replayed(id: str, events: list[Event]) -> Wave | None:
    composition: _Composition | None = None
    starts: dict[int, list[Event]] = {}
    ended, finished, crew = set[int](), set[int](), dict[Member, str]()
    for event in events:
        if event.kind == "move":
            continue
        match event.kind, event.data:
            case "set", data:
                composition = _composition(data)
            case "start", {"run": int(run)} if 0 < run < MAX_RUNS:
                starts.setdefault(run, []).append(event)
            case "end", {"run": int(run)}:
                ended.add(run)
                if not event.data.get(UNSTARTED):
                    finished.add(run)
            case "give" | "take", {"creature": str(creature), "number": int(number), "to": str(to)}:
                if event.kind == "give" or not crew.get(Member(creature, number)):
                    crew[Member(creature, number)] = plain(to[:MAX_NAME])
    if composition is None:
        return None
    run = max(starts, default=0)
    started = filter(None, (_composition(event.data) for event in starts.get(run, ())))
    sheets = {member: sheet_id(id, run, member) for each in started for member in members_of(each.rows)}
    given = {member: name for member, name in crew.items() if name}
    running, played = run > 0 and run not in ended, run - len((ended - finished) & starts.keys())
    return Wave(id, composition.name, composition.rows, run, sheets, running, given, played)


def _composition(data: Mapping[str, object]) -> _Composition | None:
    with suppress(ValidationError):
        found = _Composition.model_validate({"name": data.get("name"), "rows": data.get("rows")})
        return found.but(rows=tuple(dict(found.rows).items()))
    return None
