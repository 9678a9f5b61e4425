"""Since when a character has been in their present state, from the replay of their sheet."""

from typing import NamedTuple

from larpref.game.characters import Characters
from larpref.journal import CREATE
from larpref.larp.deadlines import advance
from larpref.larp.remedies import is_about_state

EVENTS_READ = 200


class Fall(NamedTuple):
    at: int
    exact: bool
    """Otherwise it was then or earlier: the sheet came here in that state, without its history."""


def fall_of(characters: Characters, id: str, state: str) -> Fall:
    at, read = 0, 0
    for entry in characters.history(id):
        at, outcome = entry.at, entry.outcome
        if entry.event is None:
            rules = outcome.cause.rules if outcome.cause else characters.rules_of(id)
            turned = any(map(is_about_state, entry.steps))
            if turned and advance(outcome.before, at - 1, rules).sheet.state != state:
                return Fall(at, True)
            continue
        codes, read = [step.code for step in entry.steps], read + 1
        superseded = "glimpse_outdated" in codes
        if (entry.event.kind == CREATE and not superseded) or "adopted" in codes or read > EVENTS_READ:
            break
        if outcome.before.state != state:
            return Fall(at, not superseded)
    return Fall(at, False)
