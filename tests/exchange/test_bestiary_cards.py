from random import Random

import pytest
from playwright.sync_api import sync_playwright

from larpref.exchange.bestiary_cards import cards_page, creature_card
from larpref.exchange.creatures import code_of
from larpref.exchange.qr_image import qr_svg
from larpref.game import bestiary
from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.journal import Journal, MemoryStore
from larpref.larp.creation import new_sheet
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin
from tests.browser.driver import launch_chromium
from tests.exchange.test_bestiary_lists import CLEAN, FR, RULES, imported, table


def page_of(journal, rules=RULES):
    creatures = Bestiary(journal).creatures().items()
    return cards_page(FR, [creature_card(FR, journal, id, each, rules) for id, each in creatures])


def longest():
    random = Random(1)

    def text(length):
        return "".join(random.choices("esaitnrulodWM  ", k=length))

    call = parse_call("9999 critique vampirique, enchevêtrement, 90 secondes", RULES)
    return Creature(
        sheet=new_sheet(RULES, "W" * 80, {"pv": 60, "pa": 60, "pe": 9999}, immunities=tuple(RULES.calls)),
        calls=tuple(Shout(call=call, note=text(bestiary.MAX_NOTE)) for _ in range(bestiary.MAX_CALLS)),
        briefing=text(bestiary.MAX_BRIEFING),
        loot="W" * bestiary.MAX_LOOT,
        lives=bestiary.MAX_LIVES,
    )


def test_a_card_has_its_boxes_its_code_and_plain_text():
    journal, rules = Journal(MemoryStore()), builtin("chronicles")
    header = ["Name", "Body", "Armor", "Protections", "Calls", "Briefing", "Loot", "Lives"]
    imported(table(header, ["<u>", 7, 2, "Dodge x2", "3 silver (<u>)", "<u>", "<u>", 3]), journal, rules)
    page, [id] = page_of(journal, rules), Bestiary(journal).creatures()
    assert (page.count("&lt;u&gt;"), "<u>" in page) == (4, False)
    assert page.count("<i></i>") == 7 + 2 + 2 + 3 + 3  # The last three are for temporary points.
    assert "<b>3 silver</b>" in page
    assert qr_svg(code_of(journal, id), quick=True).decode() in page


@pytest.mark.browser
def test_nothing_is_cut_and_the_calls_are_the_largest_text():
    journal = Journal(MemoryStore())
    imported(CLEAN, journal)
    journal.append(Bestiary(journal).save(longest())[1])
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.set_content(page_of(journal))
        page.emulate_media(media="print")
        cards = page.evaluate("""() => [...document.querySelectorAll('figure')].map(card => {
            const size = e => parseFloat(getComputedStyle(e).fontSize)
            return {
                fits: card.scrollWidth <= card.clientWidth && card.scrollHeight <= card.clientHeight + 1,
                mm: card.offsetHeight * 25.4 / 96,
                codes: card.querySelectorAll('svg').length,
                lead: size(card.querySelector('li b'))
                    - Math.max(...[...card.querySelectorAll(':not(li b)')].map(size)),
            }})""")
    assert [(each["fits"], each["codes"], each["lead"] > 0) for each in cards] == [(True, 1, True)] * 5
    assert max(each["mm"] for each in cards) < 273
