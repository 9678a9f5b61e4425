"""Which events of a hub's two journals its database holds, by their digests."""

from collections.abc import Iterable, Mapping

from larpref.hub.couch_documents import ACCESS, Entry, of_game
from larpref.journal import Journal


class Ledger:
    def __init__(self, game: Journal, access: Journal) -> None:
        self._game, self._access = game, access
        self._held: set[str] = set()
        self.era = 0
        """Grows when the database turns out to be another: a write that was under way proves nothing."""
        self._start()

    def _start(self) -> None:
        self._losses = self._game.losses, self._access.losses
        self._read, self._sum = (0, 0), 0
        self._entries: dict[str, Entry] = {}
        self._unsent: dict[str, Entry] = {}

    def unsent(self) -> Mapping[str, Entry]:
        if self._losses != (self._game.losses, self._access.losses):
            self._start()
        game, access = self._game.arrivals, self._access.arrivals
        news = [*map(of_game, game[self._read[0] :]), *(Entry(ACCESS, e) for e in access[self._read[1] :])]
        self._read = len(game), len(access)
        for entry in news:
            self._entries[digest := entry.digest] = entry
            self._sum ^= int(digest, 16)
            if digest not in self._held:
                self._unsent[digest] = entry
        return self._unsent

    def fingerprint(self) -> str:
        """Of all that the journals hold, in whatever order they met it."""
        self.unsent()
        return f"{self._sum:032x}"

    def is_held(self, digest: str) -> bool:
        return digest in self._held

    def hold(self, digests: Iterable[str]) -> None:
        for digest in digests:
            self._held.add(digest)
            self._unsent.pop(digest, None)

    def release(self, digest: str) -> None:
        """Its document was deleted, and is to be written again."""
        self._held.discard(digest)
        if entry := self._entries.get(digest):
            self._unsent[digest] = entry

    def forget(self) -> None:
        self._held, self._unsent = set(), dict(self._entries)
        self.era += 1
