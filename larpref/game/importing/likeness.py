"""Who, and which item, seems to be in a list under another name. These are only ever suggestions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from larpref.game.importing.facts import Facts, Held, Row, is_measure
from larpref.game.importing.matching import named, player_key, ticket_key

ALIKE = 0.75
COMMON = 12
"""A clue that more than this many share tells nothing."""

T = TypeVar("T")


def people_alike(rows: Mapping[int, Row], absent: Sequence[Held]) -> dict[int, Held]:
    """For new rows, by place, the absent person whom each resembles."""

    def clues(facts: Facts, items: Sequence[Facts]) -> set[str]:
        whole = {f"={named(facts)}", f"@{player_key(facts)}", f"#{ticket_key(facts)}", f"+{_kit(items)}"}
        return {clue for clue in whole if clue[1:]} | {*_pieces(named(facts)), *_pieces(player_key(facts))}

    def score(row: Row, held: Held) -> float:
        new, old = row.facts, held.now
        name = max(_likeness(named(new), named(facts)) for facts in (old, held.listed))
        player = _likeness(player_key(new), player_key(old))
        ticket = bool(ticket_key(new)) and ticket_key(new) == ticket_key(old)
        if not ticket and player_key(new) and player_key(old) and not player:
            return 0
        if name == 1 and row.number and not (player or ticket):
            return 0
        kit = bool(_kit(row.items)) and _kit(row.items) == _kit(_carried(held))
        return name + player + ticket + kit * ALIKE

    wanted = {place: clues(row.facts, row.items) for place, row in rows.items()} if absent else {}
    return _best(rows, wanted, absent, lambda held: clues(held.now, _carried(held)), score)


def items_alike(rows: Mapping[int, Facts], absent: Sequence[Held]) -> dict[int, Held]:
    def clues(facts: Facts) -> set[str]:
        return {f"={facts.get('kind')}", *_pieces(named(facts))}

    def score(row: Facts, held: Held) -> float:
        name = max(_likeness(named(row), named(facts)) for facts in (held.now, held.listed))
        same = [
            value in (held.now[field], held.listed.get(field))
            for field, value in row.items()
            if is_measure(field) and held.now.get(field)
        ]
        return name + (row["kind"] == held.now.get("kind") and all(same)) * (0.5 + 0.25 * bool(same))

    wanted = {place: clues(row) for place, row in rows.items()} if absent else {}
    return _best(rows, wanted, absent, lambda held: clues(held.now), score)


def _best(
    rows: Mapping[int, T],
    wanted: Mapping[int, set[str]],
    absent: Sequence[Held],
    clues: Callable[[Held], set[str]],
    score: Callable[[T, Held], float],
) -> dict[int, Held]:
    """Only those who share the most clues are compared, so that two long lists stay quick."""
    index = defaultdict(list)
    for rank, held in enumerate(absent if wanted else ()):
        for clue in clues(held):
            index[clue].append(rank)
    scored = []
    for place, own in wanted.items():
        shared = Counter[int]()
        for clue in own:
            for rank in ranks if len(ranks := index.get(clue, [])) <= COMMON else ():
                shared[rank] += 100 if clue[0] in "=@#+" else 1
        for rank in sorted(shared, key=lambda rank: (-shared[rank], rank))[:4]:
            if points := score(rows[place], absent[rank]):
                scored.append((-points, place, rank))
    found, taken = dict[int, Held](), set[int]()
    for _, place, rank in sorted(scored):
        if place not in found and rank not in taken:
            found[place] = absent[rank]
            taken.add(rank)
    return found


def _likeness(one: str, other: str) -> float:
    """From `ALIKE` to 1, or else 0. « Orc 12 » is not a slip for « Orc 13 »."""
    if not (one and other) or re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return 0
    matcher = SequenceMatcher(None, one, other)
    if matcher.quick_ratio() >= ALIKE and (ratio := matcher.ratio()) >= ALIKE:
        return ratio
    short, long = sorted((set(one.split()), set(other.split())), key=len)
    return ALIKE if short <= long else 0


def _pieces(text: str) -> Iterator[str]:
    padded = f" {text} " if text else ""
    return (padded[start : start + 3] for start in range(len(padded) - 2))


def _carried(held: Held) -> list[Facts]:
    return [item.now | item.listed for item in held.items if not item.removed]


def _kit(items: Sequence[Facts]) -> str:
    """Someone's gear in one text. Empty unless something is measured, since bare names are too common."""
    sizes = [sorted(str(v) for field, v in item.items() if is_measure(field) and v) for item in items]
    return str(sorted(zip(map(named, items), sizes, strict=True))) if any(sizes) else ""
