"""Several journals in one store, one for each game, which share the device's `local` pieces.

The first game's pieces have bare names, as they had before there could be another.
"""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from larpref.errors import Refusal
from larpref.journal.catalogue import find_catalogue
from larpref.journal.clock import system_time
from larpref.journal.derived import PROJECTION, is_projection
from larpref.journal.journal import Journal
from larpref.journal.piece import Stamp
from larpref.journal.preferences import Preferences
from larpref.journal.shelf import EVENTS, LOCAL, Shelf
from larpref.journal.stores import LazyStore, Store, refusing

FIRST = "first"
CURRENT = "game"
"""The preference that holds the key of the current game."""
CARD = "game:"
"""With a key, the preference that describes that game. It is None once the game is deleted."""
PER_GAME = ("signalled", "table_unfinished", "own_sheet", "hub", "hub_invitation")
"""The preferences that each game has for itself."""

_KEY = re.compile(rf"{FIRST}|[0-9a-f]{{16}}")
_PIECE = re.compile(rf"(?:game-([0-9a-f]{{16}})-)?(?:(?:damaged-)?{EVENTS}-.*\.json|{PROJECTION}-.*\.bin)")


class Compartment:
    """A `Store`: one game's pieces under their bare names, and the device's. With no key, only those."""

    def __init__(self, store: Store, key: str | None, deleted: Callable[[], bool] = lambda: False) -> None:
        self._store, self._key, self._deleted = store, key, deleted
        self._prefix = _prefix(key or FIRST)

    async def flush(self) -> None:
        await self._store.flush()

    async def pull(self) -> None:
        await self._store.pull()

    def names(self) -> list[str]:
        names = self._store.names()
        start = self._prefix + EVENTS, self._prefix + PROJECTION
        own = [name.removeprefix(self._prefix) for name in names if self._key and name.startswith(start)]
        return own + [name for name in names if name.startswith(LOCAL)]

    def read(self, name: str) -> bytes | None:
        return self._store.read(self._full(name))

    def write(self, name: str, content: bytes) -> None:
        if name.startswith((EVENTS, PROJECTION)) and self._deleted():
            raise Refusal("games.was_deleted")
        self._store.write(self._full(name), content)

    def delete(self, name: str) -> None:
        self._store.delete(self._full(name))

    def _full(self, name: str) -> str:
        return name if name.removeprefix("damaged-").startswith(LOCAL) else self._prefix + name


class LazyCompartment(Compartment):
    """Of a `LazyStore`."""

    def __init__(self, store: Any, key: str, deleted: Callable[[], bool] = lambda: False) -> None:
        super().__init__(store, key, deleted)
        self._lazy: LazyStore = store

    async def fetch(self, prefix: str, but: Collection[str] = ()) -> None:
        await self._lazy.fetch(self._full(prefix), set(map(self._full, but)))

    async def fetch_only(self, names: Collection[str]) -> None:
        await self._lazy.fetch_only(set(map(self._full, names)))

    async def apply_apart(self, changes: Mapping[str, bytes | None]) -> None:
        if any(changes.values()) and self._deleted():
            raise Refusal("games.was_deleted")
        await self._lazy.apply_apart({self._full(name): content for name, content in changes.items()})


class GameJournal(Journal):
    """The journal of one game, by default the current one. `store` is the whole device's."""

    def __init__(
        self, store: Store, key: str | None = None, *, wall: Callable[[], int] = system_time
    ) -> None:
        self.store, self.key = store, key or current_key(store)
        self._wall = wall
        self._view: tuple[object, Mapping[str, Any]] = (None, {})
        kind = LazyCompartment if isinstance(store, LazyStore) else Compartment
        super().__init__(kind(store, self.key, lambda: self.deleted), wall=wall)

    @property
    def preferences(self) -> Mapping[str, Any]:
        values = super().preferences
        if self._view[0] is not values:
            own = {name: values.get(own_name(name, self.key)) for name in PER_GAME}
            kept = {k: v for k, v in {**values, **own}.items() if v is not None or k not in own}
            self._view = values, kept
        return self._view[1]

    async def set_preferences(self, /, **changes: object) -> None:
        named = {own_name(k, self.key) if k in PER_GAME else k: v for k, v in changes.items()}
        await super().set_preferences(**named)

    @property
    def deleted(self) -> bool:
        return self.preferences.get(CARD + self.key, True) is None

    @property
    def left(self) -> bool:
        """Whether another game has become the current one, as far as this journal has read."""
        return self.deleted or _chosen(self.preferences) not in (None, self.key)

    async def sibling(self, key: str | None = None) -> "GameJournal":
        """Another game of this device, by default the current one."""
        return await open_game(self.store, key, wall=self._wall)

    async def erase(self, key: str) -> None:
        """Removes the pieces of another game, and what the device remembered of it."""
        names = (own_name(name, key) for name in PER_GAME)
        await super().set_preferences(**dict.fromkeys([CARD + key, *names]))
        with refusing():
            for name in self.store.names():
                if key_of(name) == key:
                    self.store.delete(name)
            await self.store.flush()


async def open_game(
    store: Store, key: str | None = None, *, wall: Callable[[], int] = system_time
) -> GameJournal:
    """`GameJournal`, for any store."""
    return GameJournal(store, await fetch_game(store, key), wall=wall)


async def fetch_game(store: Store, key: str | None = None) -> str:
    key = key or current_key(store)
    if isinstance(store, LazyStore):
        game = LazyCompartment(store, key)
        await game.fetch_only(list(filter(is_projection, game.names())))
        catalogue = find_catalogue(game)
        await game.fetch(EVENTS, but=catalogue.pieces if catalogue else ())
        # Another tab may have replaced it meanwhile.
        if catalogue and not (catalogue.name in (names := game.names()) and catalogue.fits(names)):
            await game.fetch(EVENTS)
    return key


def current_key(store: Store) -> str:
    """Reads only the preferences, and writes nothing. Without them, the names of the pieces decide."""
    preferences = Preferences()
    for _, piece in Shelf(Compartment(store, None), lambda: Stamp("", 0, 0)).scan():
        preferences.remember(piece.events)
    if key := _chosen(preferences.values):
        return key
    with refusing():
        keys = known_keys(store.names(), preferences.values)
    live = [key for key in keys or [FIRST] if preferences.values.get(CARD + key, True) is not None]
    return FIRST if FIRST in live else live[-1] if live else new_key(system_time())


def known_keys(names: Iterable[str], preferences: Mapping[str, Any]) -> list[str]:
    """The games that have a piece or a card, oldest first."""
    pieces = {key_of(name) for name in names if "damaged-" not in name and not is_projection(name)}
    cards = {name.removeprefix(CARD) for name, card in preferences.items() if name.startswith(CARD) and card}
    keys = (key for key in pieces | cards if key and _KEY.fullmatch(key))
    return sorted(keys, key=lambda key: (key != FIRST, key))


def key_of(name: str) -> str | None:
    """The game that a piece or a projection belongs to."""
    found = _PIECE.fullmatch(name)
    return (found[1] or FIRST) if found else None


def new_key(now: int) -> str:
    return f"{now % 16**11:011x}{os.urandom(3).hex()[:5]}"


def own_name(preference: str, key: str) -> str:
    return preference if key == FIRST else f"{preference}:{key}"


def _prefix(key: str) -> str:
    return "" if key == FIRST else f"game-{key}-"


def _chosen(preferences: Mapping[str, Any]) -> str | None:
    key = preferences.get(CURRENT)
    usable = isinstance(key, str) and _KEY.fullmatch(key) and preferences.get(CARD + key, True) is not None
    return key if usable else None
