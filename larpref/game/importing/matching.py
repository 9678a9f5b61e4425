"""Which row of a list is which person at the desk, and which item. The order of rows settles only ties."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from itertools import count, product

from larpref.game.importing.facts import PLAYER, TICKET, Facts, Held, Row, agreement
from larpref.game.registry import name_key

MOST_PAIRS = 2500
"""Beyond this, those who share a key are paired in order rather than compared each with each."""

Score = tuple[int, ...] | None


def player_key(facts: Facts) -> str:
    """« EXEMPLE Anne » is « Anne Exemple »."""
    return " ".join(sorted(name_key(str(facts.get(PLAYER, ""))).replace("-", " ").split()))


def ticket_key(facts: Facts) -> str:
    return " / ".join(sorted(name_key(str(facts.get(TICKET, ""))).split(" / ")))


def named(facts: Facts) -> str:
    return name_key(str(facts.get("name", "")))


def has_character(facts: Facts) -> bool:
    return player_key({PLAYER: facts.get("name")}) != player_key(facts)


def match_people(rows: Sequence[Row], people: Sequence[Held], *, exported: bool) -> dict[int, Held]:
    """By the place of each row that is someone known. `people` are in order of arrival."""
    found: dict[int, Held] = {}
    numbers = _numbers(people, exported=exported)
    names = {named(each.now) for each in people if not each.removed}

    def closeness(row: Row, held: Held) -> Score:
        shared = len({named(item) for item in row.items} & {named(item.now) for item in held.items})
        same_number = numbers[held.key] == (row.number or 1)
        by_number = bool(row.number) and same_number
        return by_number, not held.removed, same_number, agreement(row.facts, held) + shared

    def by_name(row: Row, held: Held) -> Score:
        if _differ(player_key, row, held) or _differ(ticket_key, row, held):
            return None
        return closeness(row, held) if row.number in (None, numbers[held.key]) else None

    def by_ticket(row: Row, held: Held) -> Score:
        """A ticket may be sold on, or numbered again the next year."""
        if player_key(row.facts) and (player_key(held.now) or player_key(held.listed)):
            return None if _differ(player_key, row, held) else closeness(row, held)
        return None if named(row.facts) in names else closeness(row, held)

    def by_player(row: Row, held: Held) -> Score:
        """Another character of the same player is only suggested."""
        return None if has_character(row.facts) and has_character(held.now) else closeness(row, held)

    def pair(
        parts: Sequence[Callable[[Facts], str]],
        score: Callable[[Row, Held], Score],
        *,
        alone: bool = False,
        numbered: bool = False,
    ) -> None:
        """What the desk holds is tried first, then what a list gave before the desk changed it."""
        for former in (False, True):
            taken = {each.key for each in found.values()}
            groups: dict[Hashable, tuple[list[int], list[Held]]] = defaultdict(lambda: ([], []))
            for place, row in enumerate(rows):
                if place not in found and all(key := tuple(part(row.facts) for part in parts)):
                    groups[key, numbered and row.number][0].append(place)
            for held in people if groups else ():
                if held.key not in taken:
                    facts = held.now | held.listed if former else held.now
                    key = tuple(part(facts) for part in parts)
                    if group := groups.get((key, numbered and numbers[held.key])):
                        group[1].append(held)
            for places, known in groups.values():
                if not alone or len(places) == len(known) == 1:
                    found.update(_pair_off(places, known, lambda place, held: score(rows[place], held)))

    pair((ticket_key, named, player_key), closeness)
    pair((ticket_key, named), closeness)
    pair((player_key, named), closeness)
    pair((ticket_key,), by_ticket, alone=True)
    pair((named,), by_name, numbered=True)
    pair((named,), by_name)
    pair((player_key,), by_player, alone=True)
    _by_real_name(rows, people, found)
    return found


def match_items(rows: Sequence[Facts], items: Sequence[Held]) -> dict[int, Held]:
    """An item that the desk renamed answers to its new name if the list has it, or else to the old."""
    places, known = defaultdict(list), defaultdict(list)
    for place, row in enumerate(rows):
        places[named(row)].append(place)
    renamed = {item.key for item in items if named(item.listed) not in ("", named(item.now))}
    free = Counter(map(named, rows))
    free.subtract(named(item.now) for item in items if item.key not in renamed and not item.removed)
    for item in items:
        name = named(item.now)
        if item.key in renamed:
            name = name if free[name] > 0 else named(item.listed)
            free[name] -= 1
        known[name].append(item)

    def score(place: int, item: Held) -> Score:
        return not item.removed, agreement(rows[place], item)

    return {
        place: item for name in places for place, item in _pair_off(places[name], known[name], score).items()
    }


def new_ids(rows: Sequence[Row], places: Collection[int], used: Callable[[str], bool]) -> dict[int, str]:
    """Ids come from what a row says, so that one list gives the same ones at every desk."""
    sharing, ids = Counter(named(row.facts) for row in rows), dict[int, str]()
    given: set[str] = set()
    for place in sorted(places, key=lambda place: rows[place].number or 1):
        id = next(
            id
            for seed in _seeds(rows[place], shared=sharing[named(rows[place].facts)] > 1)
            if (id := hashlib.blake2s(seed.encode(errors="replace"), digest_size=8).hexdigest()) not in given
            and not used(id)
        )
        ids[place] = id
        given.add(id)
    return ids


def _seeds(row: Row, *, shared: bool) -> Iterator[str]:
    name, number = named(row.facts), row.number or 1
    who = player_key(row.facts), ticket_key(row.facts)
    if number > 1:
        yield f"{name}\n{number - 1}"
    elif not (shared and any(who)) or row.number:
        yield name
    if any(who):
        yield f"{name}\n\n{who[0] or who[1]}"
        yield f"{name}\n\n{who[0]}\n{who[1]}"
    yield from (f"{name}\n{rank}" for rank in count(number))


def _numbers(people: Sequence[Held], *, exported: bool) -> dict[str, int]:
    """Each one's number among their namesakes: a list's, or else their rank, which is an export's."""
    groups, numbers = defaultdict(list), dict[str, int]()
    for held in sorted(people, key=lambda held: held.removed):
        groups[named(held.now)].append(held)
    for group in groups.values():
        stated = {} if exported else {held.key: held.number for held in group if held.number}
        taken = set(stated.values())
        free = (number for number in count(1) if number not in taken)
        numbers |= {held.key: stated.get(held.key) or next(free) for held in group}
    return numbers


def _by_real_name(rows: Sequence[Row], people: Sequence[Held], found: dict[int, Held]) -> None:
    """Someone entered under their real name alone, whom the list now gives a character."""
    taken = {each.key for each in found.values()}
    free = (each for each in people if each.key not in taken and not player_key(each.now))
    known = {player_key({PLAYER: each.now["name"]}): each for each in free}
    for place, row in enumerate(rows):
        if place not in found and (key := player_key(row.facts)) and key in known:
            found[place] = known.pop(key)


def _differ(part: Callable[[Facts], str], row: Row, held: Held) -> bool:
    known = {part(held.now), part(held.listed)} - {""}
    return bool(known) and part(row.facts) not in ("", *known)


def _pair_off(
    places: Sequence[int], known: Sequence[Held], score: Callable[[int, Held], Score]
) -> Mapping[int, Held]:
    """The best pairs first. A score of None forbids a pair."""
    few = len(places) * len(known) <= MOST_PAIRS
    pairs = product(places, known) if few else zip(places, known, strict=False)
    scored = [(points, place, held) for place, held in pairs if (points := score(place, held)) is not None]
    found, taken = dict[int, Held](), set[str]()
    for _, place, held in sorted(scored, key=lambda each: each[0], reverse=True):
        if place not in found and held.key not in taken:
            found[place] = held
            taken.add(held.key)
    return found
