"""Whether events from elsewhere belong to this game, and what the game is called once they are merged."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from larpref.errors import Refusal
from larpref.game.games import Game, change, game_in, game_of
from larpref.journal import Draft, Event, Journal
from larpref.text import fold


class Origin(NamedTuple):
    """`unsure`: only one of the two has a name, and they have no event in common."""

    ours: Game
    theirs: Game
    kinship: Literal["same", "unsure", "other"]

    def warning(self) -> Refusal:
        if self.kinship == "unsure":
            return Refusal("games.from_named" if self.theirs.name else "games.from_unnamed", **self._names)
        namesake = self.ours.name and fold(self.ours.name) == fold(self.theirs.name)
        return Refusal("games.from_namesake" if namesake else "games.from_other", **self._names)

    def outcome(self, merged: Game) -> Game:
        """A game that takes another in keeps its own name, dates and closed mark."""
        ours, theirs = self.ours, self.theirs
        if theirs.id in ours.ids or ours.id in theirs.ids:
            return merged
        return theirs if theirs.name and not ours.name else ours._replace(id=ours.id or theirs.id)

    def settled(self, merged: Game) -> list[Draft]:
        draft = change(merged, self.outcome(merged))
        return [draft] if draft.data else []

    @property
    def _names(self) -> dict[str, Game]:
        return {"ours": self.ours, "theirs": self.theirs}


def origin_of(journal: Journal, events: Sequence[Event]) -> Origin:
    """The id that a hub gave a game does not name it."""
    ours, theirs = game_of(journal), game_in(events)
    if ours.name and theirs.name:
        return Origin(ours, theirs, "same" if theirs.id in ours.ids else "other")
    free = not (ours.name or theirs.name) or ours.ids & theirs.ids or not (events and journal.stored())
    return Origin(ours, theirs, "same" if free or any(journal.event(e.id) for e in events) else "unsure")
