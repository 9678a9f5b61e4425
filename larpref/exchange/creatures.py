"""A creature's code, made from a journal, and the sheet that plays it once it is scanned."""

import hashlib
from collections.abc import Iterator
from itertools import count, takewhile

from larpref.errors import Refusal
from larpref.exchange.codes import SharedCreature, creature_code, read_code
from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.games import game_of
from larpref.game.rules import rules_named
from larpref.journal import Draft, Journal
from larpref.names import MAX_NAME, unused_name
from larpref.rulebook import Rulebook


def code_of(journal: Journal, id: str, *, sheet_id: str | None = None, name: str | None = None) -> str:
    """With a `sheet_id` and a `name`, whoever scans it plays that very sheet."""
    bestiary = Bestiary(journal)
    if (creature := bestiary.get(id)) is None:
        raise Refusal("bestiary.gone")
    if (rules := rules_named(journal, creature.sheet.rulebook)) is None:
        raise Refusal("codes.rulebook.needed", name=creature.sheet.rulebook)
    edition, game = bestiary.edition(id), game_of(journal).id
    return creature_code(id, creature, rules, edition=edition, game=game, sheet_id=sheet_id, name=name)


def is_cut(code: str) -> bool:
    """Whether a creature's code carries only the beginning of its briefing."""
    content = read_code(code, 0)
    return isinstance(content, SharedCreature) and content.creature.cut


def own_sheet(characters: Characters, journal: Journal, id: str, who: str) -> str | None:
    """The last sheet that `who` took on this device to play a creature, unless it is put away."""
    taken = list(takewhile(characters.exists, _own_ids(journal, id, who)))
    return taken[-1] if taken and not characters.is_archived(taken[-1]) else None


def embodiment(
    characters: Characters,
    journal: Journal,
    shared: SharedCreature,
    rules: Rulebook,
    who: str,
    *,
    another: bool = False,
) -> tuple[str, list[Draft]]:
    """The id of the sheet to play, and the events that it lacks. A second scan finds the first one's."""
    if id := shared.sheet_id:
        if characters.exists(id):
            return id, [characters.archive(id, archived=False)] * characters.is_archived(id)
        # As a glimpse, it gives way to the wave's own sheet when that arrives.
        return id, [characters.glimpse(id, shared.creature.embodied(shared.id, rules, shared.name), {})]
    if not another and (id := own_sheet(characters, journal, shared.id, who)):
        return id, []
    id = next(id for id in _own_ids(journal, shared.id, who) if not characters.exists(id))
    name = f"{shared.creature.name} ({who})" if who else shared.creature.name
    name = unused_name(name[:MAX_NAME].rstrip(), (row.name for row in characters.listings()))
    return id, [characters.create(shared.creature.embodied(shared.id, rules, name), id)[1]]


def _own_ids(journal: Journal, id: str, who: str) -> Iterator[str]:
    texts = (f"{journal.device}\n{who}\n{id}\n{number}" for number in count())
    return (hashlib.blake2s(text.encode(errors="replace"), digest_size=11).hexdigest() for text in texts)
