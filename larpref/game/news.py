"""What a journal has gained since a reader last looked."""

from collections.abc import Sequence

from larpref.journal import Event, Journal


class News:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._read, self._basis = 0, (-1, -1)

    def events(self) -> Sequence[Event] | None:
        """None when anything may have changed: at first, and after a lost event or a corrected clock."""
        journal = self._journal
        start, self._read = self._read, len(journal.arrivals)
        basis, self._basis = self._basis, (journal.losses, journal.era)
        return journal.arrivals[start:] if basis == self._basis else None

    def streams(self) -> set[str] | None:
        return None if (events := self.events()) is None else {event.stream for event in events}
