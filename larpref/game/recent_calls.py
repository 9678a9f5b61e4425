"""The calls that this device has lately recorded, on any sheet."""

from collections.abc import Iterator
from functools import lru_cache

from larpref.game.characters import SHEETS
from larpref.game.replay import read_action
from larpref.journal import Event, Journal
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.rulebook import Rulebook


class RecentCalls:
    """A blow that was undone does not count: it was most likely a slip.

    Each different call is read once, and known from then on by its rank in `_ranks`.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._streams: dict[str, tuple[int, list[tuple[int, int]]]] = {}
        self._ranks: dict[Call, int] = {}
        self._read: dict[str, int] = {}

    def places(self, rules: Rulebook, count: int) -> list[Call]:
        """The last `count` different calls that these rules can read.

        A call keeps its place for as long as it is among them: a new one takes that of the stalest.
        """
        history, calls = self._history(), list(self._ranks)
        known = {rank for rank in set(history) if _is_known(calls[rank], rules)}
        places: list[int] = []
        last: dict[int, int] = {}
        for turn, rank in enumerate(history):
            last[rank] = turn
            if rank in places or rank not in known:
                continue
            if len(places) < count:
                places.append(rank)
            else:
                places[places.index(min(places, key=last.__getitem__))] = rank
        return [calls[rank] for rank in places]

    def commands(self, effect: str) -> list[str]:
        """Those that have followed this effect, the latest first."""
        history, calls = self._history(), list(self._ranks)
        latest = (calls[rank] for rank in dict.fromkeys(reversed(history)))
        return list(dict.fromkeys(call.command for call in latest if call.command and effect in call.effects))

    def _history(self) -> list[int]:
        """In the order in which they were entered."""
        journal, found = self._journal, []
        for stream in journal.streams(SHEETS):
            revision = journal.revision(stream)
            if stream not in self._streams or self._streams[stream][0] != revision:
                self._streams[stream] = revision, list(self._own(stream))
            found += self._streams[stream][1]
        return [rank for _, rank in sorted(found)]

    def _own(self, stream: str) -> Iterator[tuple[int, int]]:
        device = self._journal.device

        def counts(event: Event) -> bool:
            return event.device == device and event.kind == "blow" and bool(event.data.get("call"))

        if any(map(counts, self._journal.stored(stream))):
            for event in filter(counts, self._journal.live(stream)):
                if (key := repr(event.data["call"])) not in self._read:
                    call = blow.call if isinstance(blow := read_action(event), Blow) else Call()
                    self._read[key] = self._ranks.setdefault(call, len(self._ranks))
                yield event.clock, self._read[key]


@lru_cache(maxsize=1024)
def _is_known(call: Call, rules: Rulebook) -> bool:
    """Whether it is more than a silent blow, and the parser still gives it back from its own text."""
    if call == Call() or (call.number and not rules.blows.numbers and not call.qualifiers):
        return False
    words = set(call.qualifiers) <= rules.calls.keys() and set(call.effects) <= rules.called_effects.keys()
    return words and Phrase(rules, call.text(rules)).reading == call
