"""Tabletop encounters and saved combatants in the journal. A move is stored with the dice it used."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.journal import CREATE, Draft, Event, Journal, Projection
from larpref.model import Frozen
from larpref.tabletop.play import EDITION, Faces, Move, NeedsRoll, Result, Step, load_system, remark, run
from larpref.text import encodable

M = TypeVar("M", bound=Move)
UNPLAYABLE = (Refusal, NeedsRoll, ValidationError, KeyError, TypeError)
UNFINISHED = "table_unfinished"
RECENT = 80


class Unfinished(NamedTuple):
    """A move that waits for dice: its whole `rolls` so far, and the `faces` typed for the next."""

    move: Move
    rolls: tuple[Faces, ...] = ()
    faces: Faces = ()


class Heading(NamedTuple):
    id: str
    name: str
    archived: bool
    at: int


def encounter_stream(system: str, id: str) -> str:
    return f"table/{system}/{id}"


class Encounters:
    """Reads encounters, and drafts the events that change them. The caller saves the drafts."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._projection = Projection(journal, Result(None), _play)

    def headings(self, system: str) -> list[Heading]:
        """The last played first. Nothing is replayed, and the system's rules are not loaded."""
        prefix = encounter_stream(system, "")
        found = (
            self.heading(system, stream.removeprefix(prefix)) for stream in self._journal.streams(prefix)
        )
        return sorted(filter(None, found), key=lambda heading: -heading.at)

    def heading(self, system: str, id: str) -> Heading | None:
        events = self._journal.live(encounter_stream(system, id))
        if not events or events[0].kind != CREATE:
            return None
        label = events[0].data
        for event in self._journal.live(f"table-label/{id}"):
            label = label | event.data
        return Heading(id, encodable(label.get("name", "?")), bool(label.get("archived")), events[-1].at)

    def create(self, system: str, name: str) -> tuple[str, Draft]:
        id = os.urandom(8).hex()
        return id, Draft(encounter_stream(system, id), CREATE, {"name": name})

    def label(self, id: str, **changes: object) -> Draft:
        """Changes an encounter's `name`, or whether it is `archived`."""
        return Draft(f"table-label/{id}", "set", changes)

    def result(self, system: str, id: str) -> Result:
        """The encounter now, with the steps of its last move."""
        return self._projection.state(encounter_stream(system, id))

    def move(self, system: str, id: str, move: Move, rolls: Sequence[Sequence[int]] = ()) -> Draft:
        """Raises what `run` raises. Every field is stored, so a later change of default alters nothing."""
        run(self.result(system, id).state, move, rolls)
        data = {"move": move.model_dump(mode="json"), "rolls": rolls, "edition": EDITION}
        return Draft(encounter_stream(system, id), type(move).__name__, data)

    def history(self, system: str, id: str) -> Iterator[tuple[Event, tuple[Step, ...]]]:
        """The moves, newest first, worked out only as far as they are read."""
        stream = encounter_stream(system, id)
        for event in reversed(self._journal.live(stream)[1:]):
            yield event, _play(self._projection.before(stream, event.id), event).steps

    def recent(self, system: str, id: str, kind: type[M]) -> Iterator[tuple[Any, M]]:
        """The latest moves of one kind, newest first, each with the state that it was made in."""
        stream = encounter_stream(system, id)
        for event in reversed(self._journal.live(stream)[1:][-RECENT:]):
            if event.kind == kind.__name__:
                with suppress(ValidationError):
                    move = kind.model_validate(event.data.get("move"))
                    yield self._projection.before(stream, event.id).state, move

    def unfinished(self, system: str, id: str) -> Unfinished | None:
        """The move left between two dice on this device, unless the encounter has changed since."""
        held = self._journal.preferences.get(UNFINISHED, {}).get(encounter_stream(system, id))
        if not held or held["after"] != self._last_event(encounter_stream(system, id)):
            return None
        try:
            move = load_system(system).move(held["kind"], held["move"])
        except UNPLAYABLE:
            return None
        return Unfinished(move, tuple(map(tuple, held["rolls"])), tuple(held["faces"]))

    async def hold(self, system: str, id: str, unfinished: Unfinished | None) -> None:
        """Keeps a move's dice in this device's preferences, for after a restart. None drops them."""
        stream, before = encounter_stream(system, id), self._journal.preferences.get(UNFINISHED, {})
        held = {
            other: each
            for other, each in before.items()
            if other != stream and each["after"] == self._last_event(other)
        }
        if unfinished:
            held[stream] = {
                "after": self._last_event(stream),
                "kind": type(unfinished.move).__name__,
                "move": unfinished.move.model_dump(mode="json"),
                "rolls": [list(faces) for faces in unfinished.rolls],
                "faces": list(unfinished.faces),
            }
        if held != before:
            await self._journal.set_preferences(**{UNFINISHED: held})

    def _last_event(self, stream: str) -> str | None:
        return next((event.id for event in self._journal.events(stream)[-1:]), None)

    def cast(self, system: str) -> dict[str, Any]:
        """The saved combatants, by name."""
        latest = {encodable(event.data.get("name")): event for event in self._journal.live(f"cast/{system}")}
        found = {}
        for name, event in sorted(latest.items()):
            try:
                found[name] = load_system(system).combatant.model_validate(event.data.get("combatant"))
            except ValidationError:
                continue
        return found

    def keep(self, system: str, name: str, combatant: Frozen | None) -> Draft:
        """Saves a combatant in place of one with that name. None forgets it."""
        data = {"name": name, "combatant": combatant and combatant.model_dump(mode="json")}
        return Draft(f"cast/{system}", "set", data)


def _play(before: Result, event: Event) -> Result:
    """A move that no longer applies, after a merge, changes nothing and says so."""
    system = load_system(event.stream.split("/")[1])
    if before.state is None:
        return Result(system.encounter())
    try:
        move = system.move(event.kind, event.data["move"])
        result = run(before.state, move, event.data["rolls"], event.data.get("edition", 1))
    except UNPLAYABLE:
        return Result(before.state, (remark("table.skipped"),))
    ending = system.ending(result.state)
    if ending and ending != system.ending(before.state):
        return Result(result.state, (*result.steps, ending))
    return result
