"""Who each row of a list is about."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from larpref.game.registry import name_key
from larpref.larp.gear import Gear, Person


class Who(NamedTuple):
    """What a row says of whose it is. Any part may be empty."""

    character: str
    namesake: str
    player: str
    ticket: str


@dataclass
class Owner:
    place: int
    name: str
    who: Who
    figures: dict[str, int] = field(default_factory=dict)
    said_on: dict[str, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    skills: dict[str, str] = field(default_factory=dict)
    texts: dict[tuple[str, str], dict[str, None]] = field(default_factory=dict)
    """All that their rows say, by field of `Person` and by header."""

    def tell(self, field: str, text: str, header: str = "") -> None:
        if text:
            self.texts.setdefault((field, header), {})[text] = None

    def may_be(self, who: Who) -> bool:
        """Another player is someone else. So is another ticket, unless character and player both agree."""
        mine = self.who
        both = bool(who.player and mine.player)
        if both and name_key(who.player) != name_key(mine.player):
            return False
        other_ticket = who.ticket and mine.ticket and who.ticket not in self.texts.get(("ticket", ""), ())
        return not other_ticket or (both and bool(who.character and mine.character))

    def person(self) -> Person:
        """With only what was said in `model_fields_set`."""
        said: dict[str, Any] = {"figures": self.figures, "gear": tuple(self.gear), "player": self.who.player}
        said["skills"] = self.skills
        for (key, header), texts in self.texts.items():
            text = " / ".join(texts)
            said[key] = said.get(key, {}) | {header: text} if header else text
        return _nobody().but(name=self.name, **{key: value for key, value in said.items() if value})


class Owners:
    """The people met so far, in file order."""

    def __init__(self) -> None:
        self.all: list[Owner] = []
        self._known: dict[tuple[str, ...], Owner] = {}

    def find(self, who: Who) -> Owner | None:
        """The last one named who may be `who`."""
        found = (self._known.get(key) for key in _keys(who))
        return next((owner for owner in found if owner and owner.may_be(who)), None)

    def add(self, name: str, who: Who) -> Owner:
        self.all.append(Owner(len(self.all), name, who))
        return self.all[-1]

    def meet(self, owner: Owner, who: Who) -> None:
        known = owner.who = Who(*(old or new for old, new in zip(owner.who, who, strict=True)))
        owner.tell("ticket", who.ticket)
        unnamed = _keys(known._replace(character="")) if known.player else []
        self._known |= dict.fromkeys([*unnamed, *_keys(known._replace(character=owner.name))], owner)

    def namesakes(self) -> tuple[int | None, ...]:
        """The number given to each. The only one of a name to have none, beside some who do, is the first."""
        numbers = [int(n) if (n := o.who.namesake).isdecimal() and len(n) < 6 else None for o in self.all]
        groups = defaultdict(list)
        for owner in self.all:
            groups[name_key(owner.name)].append(owner.place)
        for places in groups.values():
            given = [numbers[place] for place in places]
            if len(places) > 1 and given.count(None) == 1 and 1 not in given:
                numbers[places[given.index(None)]] = 1
        return tuple(number or None for number in numbers)


@cache
def _nobody() -> Person:
    return Person.model_construct(name="")


def _keys(who: Who) -> list[tuple[str, ...]]:
    """The most telling first."""
    player = name_key(who.player)
    name = (name_key(who.character) if who.character else "", who.namesake or "1")
    keys: list[tuple[str, ...]] = [(*name, "ticket", who.ticket, player)] if who.ticket else []
    return (
        [*keys, (*name, "player", player), name]
        if who.character and player
        else [*keys, (*name, player) if player else name]
    )
