"""Creatures on paper: a card to cut out for each, with the code that lets a phone play it."""

from collections.abc import Sequence
from typing import NamedTuple

from larpref.exchange import printouts
from larpref.exchange.codes import CREATURE_LENGTH
from larpref.exchange.creatures import code_of
from larpref.exchange.pages import Html, joined, markup, printable_page
from larpref.game.bestiary import Creature
from larpref.game.games import game_of
from larpref.journal import Journal
from larpref.larp.sheet import Sheet
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.bestiary import lives_text, shout_text
from larpref.wording.immunities import immunity_words
from larpref.wording.larp import weakness_text

MAX_COPIES = 30
NARROW_LINES = 30
"""A card that would run longer in half the page's width takes all of it."""
STYLE = """
.creature { min-height: 88mm }
.creature.wide { width: 100%; break-inside: avoid; min-height: 0 }
.creature h2 { font-size: 14pt }
.creature ul { margin: 1.5mm 0; padding: 1mm 0 0; border: solid; border-width: 0.5mm 0; list-style: none }
.creature li { margin-bottom: 1mm; break-inside: avoid }
.creature li b { display: block; font-size: 18pt; line-height: 1.1 }
.creature .code { width: 52mm; break-inside: avoid }
.creature.wide .code { width: 62mm }
.creature.wide ul { display: grid; grid-template-columns: 1fr 1fr; column-gap: 4mm }
.creature.long { font-size: 8pt; line-height: 1.12 }
.creature.long .pool { font-size: 10pt }
.creature.long h2 { font-size: 11pt }
.creature.long li b { font-size: 13pt }
.creature.wide.long .code { width: 76mm }
.creature .gear, .creature .gained { clear: none }
.creature .told { white-space: pre-line }
.creature .foot { clear: both; margin: 1mm 0 0; font-size: 7.5pt }
"""
CARD = """<figure class="creature {size}">{game}<h2>{name}</h2>{calls}{code}{pools}{gear}{defences}
<p class="pool">{lives} {boxes}</p>{texts}<p class="foot">{how}</p></figure>"""


class Card(NamedTuple):
    html: Html
    wide: bool


def creature_card(t: Translator, journal: Journal, id: str, creature: Creature, rules: Rulebook) -> Card:
    sheet, code = creature.embodied(id, rules), code_of(journal, id)
    calls = [(shout_text(t, rules, shout.call), shout.note) for shout in creature.calls]
    texts = {t("roster.column.briefing"): creature.briefing, t("roster.column.loot"): creature.loot}
    length = sum(2 * _lines(call, 22) + _lines(note, 50) for call, note in calls)
    length += sum(_lines(text, 45) for text in texts.values()) + len(sheet.items)
    long = len(code) > CREATURE_LENGTH or length > 2 * NARROW_LINES
    wide = long or length > NARROW_LINES
    shouts = joined(markup("<li><b>{call}</b>{note}</li>", call=call, note=note) for call, note in calls)
    html = markup(
        CARD,
        size="wide long" if long else "wide" if wide else "",
        game=printouts.game_line(game_of(journal).name),
        name=creature.name,
        calls=markup("<ul>{shouts}</ul>", shouts=shouts) if calls else "",
        code=printouts.code_image(t, code),
        pools=joined(printouts.pool_lines(t, sheet, rules, zeros=False)),
        gear=printouts.gear_lines(t, sheet, rules),
        defences=_labelled(t, _defences(t, sheet, rules)),
        lives=lives_text(t, creature.lives),
        boxes=printouts.boxes(creature.lives or 0),
        texts=_labelled(t, texts),
        how=t("roster.card.how"),
    )
    return Card(html, wide)


def cards_page(t: Translator, cards: Sequence[Card]) -> str:
    """Two to a row, then those that need a whole row."""
    narrow = printouts.pairs([card.html for card in cards if not card.wide])
    body = joined([narrow, *(card.html for card in cards if card.wide)])
    return printable_page(
        t("printing.creatures"), body, language=t.language, style=printouts.CUT_STYLE + STYLE
    )


def _lines(text: str, width: int) -> int:
    return sum(len(line) // width + 1 for line in text.splitlines())


def _defences(t: Translator, sheet: Sheet, rules: Rulebook) -> dict[str, str]:
    return {
        t("larp.field.immunities"): ", ".join(immunity_words(t, rules, sheet.immunities)),
        t("larp.field.weaknesses"): ", ".join(map(weakness_text, sheet.weaknesses)),
    }


def _labelled(t: Translator, texts: dict[str, str]) -> Html:
    template = '<p class="told"><b>{label}</b>{text}</p>'
    return joined(
        markup(template, label=t("common.labelled", label=label, value=""), text=text)
        for label, text in texts.items()
        if text
    )
