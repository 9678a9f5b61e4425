"""Which streams have changed since a reader last looked."""

from larpref.journal import Journal


class News:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._read, self._basis = 0, (-1, -1)

    def take(self) -> set[str] | None:
        """None when any may have: at first, and after a withdrawn event or a corrected clock."""
        journal = self._journal
        start, self._read = self._read, len(journal.arrivals)
        basis, self._basis = self._basis, (journal.losses, journal.era)
        return {event.stream for event in journal.arrivals[start:]} if basis == self._basis else None

    def any(self, *prefixes: str) -> bool:
        streams = self.take()
        return streams is None or any(stream.startswith(prefixes) for stream in streams)
