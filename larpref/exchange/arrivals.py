"""Which of this phone's rulebooks a code is read under. A code only names its own."""

from contextlib import suppress

from larpref.errors import Refusal
from larpref.exchange.codes import SharedCreature, SharedRules, SharedSheet, check_arrival, with_variants
from larpref.game.editions import edition, shipped
from larpref.game.rules import rules_named
from larpref.journal import Journal
from larpref.reading import excerpt
from larpref.rulebook import Rulebook, builtin


def rules_for_sheet(journal: Journal, shared: SharedSheet | SharedCreature) -> Rulebook:
    """The edition that this phone would play it under, if that knows all it holds, or else the sender's."""
    sheet = shared.sheet
    if ours := rules_named(journal, sheet.rulebook):
        with suppress(Refusal):
            check_arrival(sheet, ours)
            return ours
    theirs = _held(journal, sheet.rulebook, shared.digest or builtin().digest)
    check_arrival(sheet, theirs)
    return theirs


def offered_rules(journal: Journal, shared: SharedRules) -> Rulebook:
    return with_variants(_held(journal, shared.name, shared.digest), shared.rules)


def _held(journal: Journal, name: str, digest: str) -> Rulebook:
    rules = shipped(name, digest) or edition(journal, digest)
    if rules is None or rules.name != name:
        raise Refusal("codes.rulebook.needed", name=excerpt(name))
    return rules
