"""The games that one device holds. Each has a card in the preferences, so that listing them reads none."""

import hashlib
from collections.abc import Awaitable, Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from larpref.errors import Refusal
from larpref.game.games import Game, checked_name, describe, game_of, placeholder, read_game
from larpref.journal import Draft, FolderStore, Journal
from larpref.journal.compartments import CARD, CURRENT, GameJournal, known_keys, new_key
from larpref.journal.stores import refusing
from larpref.text import fold


def access_place(data: Path, game: str) -> Path:
    """Where a hub keeps who may join the game that has this id: a folder, or a file that names one."""
    return data / "hub" / hashlib.sha256(game.encode(errors="replace")).hexdigest()[:16]


def served_id(data: Path, game: Game) -> str:
    """A merge may have changed a game's id since its hub began to invite."""
    ids = (game.id or "", *sorted(game.ids))
    return next((id for id in ids if access_place(data, id).exists()), ids[0])


class Held(NamedTuple):
    """`key` names the game on this device only. It is not `known` while its card is lost."""

    key: str
    game: Game
    current: bool = False
    known: bool = True


class Games:
    """Seen from the current game's journal. A change of game gives the journal to use from then on."""

    def __init__(self, journal: Journal) -> None:
        assert isinstance(journal, GameJournal)
        self.journal = journal

    def held(self) -> list[Held]:
        """Oldest first."""
        return [self._held(key) for key in self._keys() if not self.is_deleted(key)]

    def is_deleted(self, key: str) -> bool:
        """Even if a kill left some of its pieces."""
        return key != self.journal.key and self.journal.preferences.get(CARD + key, True) is None

    async def recover(self) -> None:
        """Reads the games whose cards were lost, and ends a deletion that was cut short."""
        for key in filter(self.is_deleted, self._keys()):
            await self.journal.erase(key)
        for each in self.held():
            if not each.known:
                await self.journal.set_preferences(**_card(await self.journal.sibling(each.key)))

    async def update_card(self) -> None:
        """For a window that went on in this game after another had left it."""
        if not (card := self._own_card()).items() <= self.journal.preferences.items():
            await self.journal.set_preferences(**card)

    async def look_at(self, key: str) -> GameJournal:
        if key == self.journal.key:
            return self.journal
        if key not in {each.key for each in self.held()}:
            raise Refusal("games.was_deleted")
        return await self.journal.sibling(key)

    async def use(self, key: str) -> GameJournal:
        return await self.enter(await self.look_at(key))

    def find(self, id: str | None) -> Held | None:
        """The game that has this id, or else one that took it in."""
        found = [each for each in self.held() if id in each.game.ids]
        return min(found, key=lambda each: (each.game.id != id, not each.current), default=None)

    async def join(self, id: str) -> GameJournal:
        """Makes the game that has this id current. If there is none it starts empty, and awaits its name."""
        await self.recover()
        if found := self.find(id):
            return await self.use(found.key)
        return await self.start(lambda journal: journal.save_merged([placeholder(id)]))

    def check_name(self, name: str, *, but: str | None = None) -> None:
        if any(fold(each.game.name) == fold(name) and each.key != but for each in self.held()):
            raise Refusal("games.name_taken", name=name)

    def describe(self, name: str, starts: date | None, ends: date | None) -> Draft:
        """Names and dates the current game."""
        if (name := checked_name(name)) != (game := game_of(self.journal)).name:
            self.check_name(name, but=self.journal.key)
        return describe(game, name, starts, ends)

    async def start(self, fill: Callable[[Journal], Awaitable[object]]) -> GameJournal:
        """A new game, current once it is filled. It takes the place of one where nothing was recorded."""
        journal = await self._blank() if self.journal.stored() else self.journal
        await fill(journal)
        return await self.enter(journal)

    async def delete(self, key: str) -> GameJournal:
        """For good. If it was current, the latest open game takes over, or else a closed or an empty one."""
        await self.recover()
        journal, held = self.journal, self.held()
        own = {id for each in held if each.key == key for id in each.game.ids}
        own -= {id for each in held if each.key != key for id in each.game.ids}
        if key == journal.key:
            others = sorted((each for each in held if not each.current), key=lambda e: not e.game.closed)
            journal = await self.enter(await (journal.sibling(others[-1].key) if others else self._blank()))
        await journal.erase(key)
        if isinstance(store := journal.store, FolderStore):
            for id in own:
                _remove(access_place(store.path, id))
        return journal

    async def _blank(self) -> GameJournal:
        return await self.journal.sibling(new_key(self.journal.now()))

    async def enter(self, journal: GameJournal) -> GameJournal:
        self.journal.refresh()
        await journal.set_preferences(**{**self._own_card(), **_card(journal), CURRENT: journal.key})
        return journal

    def _keys(self) -> list[str]:
        journal = self.journal
        with refusing():
            return known_keys(journal.store.names(), {**journal.preferences, CARD + journal.key: True})

    def _own_card(self) -> dict[str, object]:
        return _card(self.journal) if self.journal.stored() and not self.journal.deleted else {}

    def _held(self, key: str) -> Held:
        if key == self.journal.key:
            return Held(key, game_of(self.journal), current=True)
        card = self.journal.preferences.get(CARD + key)
        if isinstance(card, dict) and isinstance(ids := card.get("ids"), list):
            return Held(key, read_game(card, ids))
        return Held(key, Game(), known=False)


def _remove(place: Path) -> None:
    import shutil

    with refusing(place):
        if place.is_dir():
            shutil.rmtree(place)
        elif place.exists():
            place.unlink()


def _card(journal: GameJournal) -> dict[str, object]:
    game = game_of(journal)
    return {CARD + journal.key: {**game.stored(), "ids": sorted(game.ids)}}
