"""A creature's code, made from a journal."""

from larpref.errors import Refusal
from larpref.exchange.codes import CREATURE_LENGTH, SharedCreature, creature_code, read_code
from larpref.game.bestiary import Bestiary
from larpref.game.games import game_of
from larpref.game.rules import rules_named
from larpref.journal import Journal


def code_of(
    journal: Journal,
    id: str,
    *,
    sheet_id: str | None = None,
    name: str | None = None,
    length: int = CREATURE_LENGTH,
) -> str:
    """With a `sheet_id` and a `name`, whoever scans it plays that very sheet."""
    bestiary = Bestiary(journal)
    if (creature := bestiary.get(id)) is None:
        raise Refusal("bestiary.gone")
    if (rules := rules_named(journal, creature.sheet.rulebook)) is None:
        raise Refusal("codes.rulebook.needed", name=creature.sheet.rulebook)
    edition, game = bestiary.edition(id), game_of(journal).id
    return creature_code(
        id, creature, rules, edition=edition, game=game, sheet_id=sheet_id, name=name, length=length
    )


def is_cut(code: str) -> bool:
    """Whether a creature's code carries only the beginning of its briefing."""
    content = read_code(code, 0)
    return isinstance(content, SharedCreature) and content.creature.cut
