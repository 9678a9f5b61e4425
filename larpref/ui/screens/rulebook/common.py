"""What the rulebook's screens share."""

from larpref.game.rules import current_rules, use_rulebook
from larpref.locale import Translator
from larpref.rulebook import Rulebook, load_rulebook
from larpref.rulebook.adapting import keeping_variants
from larpref.ui.app import App
from larpref.wording.terms import capital, say

ICONS = {
    "calls": "campaign",
    "effects": "auto_awesome",
    "skills": "auto_fix_high",
    "entries": "menu_book",
    "states": "hourglass_bottom",
    "resources": "bolt",
    "forge": "hardware",
}


async def play_by(app: App, source: str) -> bool:
    """Puts an edit of the rulebook in force, under the same house rules."""
    former = current_rules(app.journal)
    rules = keeping_variants(load_rulebook(source), former)
    return rules == former or await app.save(*use_rulebook(app.journal, rules))


def row_name(t: Translator, rules: Rulebook, table: str, key: str) -> str:
    """A row that was removed goes by its key."""
    if table == "forge":
        return t("adapt.prices")
    row = getattr(rules, table).get(key)
    return say(t, row.title) if row else capital(key)
