import re
from html import escape

import pytest
from playwright.sync_api import sync_playwright

from larpref.exchange import printouts
from larpref.exchange.codes import fingerprint, item_code, rules_code, sheet_code
from larpref.exchange.qr_image import qr_svg
from larpref.exchange.rules_card import rules_card
from larpref.game.registry import Registry
from larpref.journal import Journal, MemoryStore
from larpref.larp.audit import sheet_for
from larpref.larp.gear import Gear, Person
from larpref.locale import LANGUAGES, Translator
from tests.browser.driver import launch_chromium
from tests.default_game import DEFAULT_RULES, DURATIONS, EFFECTS, NUMBERS, QUALIFIERS, SWITCHES, HouseRules

T = Translator()
MARKUP = '<script>alert("{x}")</script>&'
SWORD = Gear(name="Épée", kind="arme", size="90 cm", ps=6, foam_safe=True)
ALL_CHANGED = HouseRules(
    **dict.fromkeys(SWITCHES, True), **dict.fromkeys(NUMBERS, 99), **dict.fromkeys(DURATIONS, 86_399)
)


def desk_with(person):
    journal = Journal(MemoryStore())
    registry = Registry(journal)
    id, draft = registry.add(person)
    journal.append(draft)
    return journal, registry, id


def test_the_report_keeps_every_decision_with_who_and_when():
    journal, registry, id = desk_with(Person(name="Ysolde", gear=(SWORD,)))
    journal.append(registry.check(id, "refused", "Léa"))
    journal.append(registry.check(id, "overridden", "Max", "Relique"))
    page = printouts.report(T, journal, registry.records())
    assert re.search(r"Refusé</b><br>Léa · \d\d/\d\d/\d{4} \d\d:\d\d.*Dérogation</b><br>Max.*Relique", page)
    assert re.search(r"<td><p>Épée\s:[^<]*5 PS", page)


def test_what_people_typed_stays_text():
    gear = SWORD.but(name=f"a{MARKUP}")
    journal, registry, id = desk_with(Person(name=f"b{MARKUP}", pv=3, gear=(gear,)))
    journal.append(registry.check(id, "overridden", f"c{MARKUP}", f"d{MARKUP}"))
    record = registry.record(id)
    no_pv = record._replace(person=record.person.but(figures={}))
    pages = [
        ("abcd", printouts.report(T, journal, [record])),
        ("ab", printouts.cut_outs(T, "", [printouts.tag(T, record.person.name, gear, DEFAULT_RULES)])),
        ("ab", printouts.cut_outs(T, "", [printouts.person_card(T, record, DEFAULT_RULES)])),
        ("b", printouts.cut_outs(T, "", [printouts.person_card(T, no_pv, DEFAULT_RULES)])),
    ]
    for letters, page in pages:
        assert "<script" not in page
        assert all(letter + escape(MARKUP) in page for letter in letters)


def test_tags_and_cards_carry_their_own_codes():
    person = Person(name="Ysolde", pv=3, gear=(SWORD,))
    _, registry, id = desk_with(person)
    tag, card = item_code("Ysolde", SWORD), sheet_code(id, sheet_for(person, DEFAULT_RULES), 0)
    assert qr_svg(tag, quick=True).decode() in printouts.tag(T, "Ysolde", SWORD, DEFAULT_RULES)
    assert qr_svg(card, quick=True).decode() in printouts.person_card(T, registry.record(id), DEFAULT_RULES)


def test_the_rules_card_follows_the_house_rules():
    rules = HouseRules(elements_ignore_armour=True, combat_effect_s=15)
    page = rules_card(T, rules)
    assert all(key in page.lower() for key in (*QUALIFIERS, *EFFECTS))
    for text in (fingerprint(rules), qr_svg(rules_code(rules)).decode(), "15 s †", "Les éléments ignorent"):
        assert text in page
    fire = r"feu[^<]*</th><td[^>]*>[^<]*</td><td class=\"(\w+)\""
    assert re.search(fire, page, re.I)[1] == "bypassed"
    assert re.search(fire, rules_card(T, DEFAULT_RULES), re.I)[1] == "absorbs"


@pytest.mark.browser
def test_pages_hold_what_they_should_on_a4():
    _, registry, id = desk_with(Person(name="Ysolde", pv=3, gear=(SWORD,)))
    tag = printouts.tag(T, "Ysolde", SWORD, DEFAULT_RULES)
    card = printouts.person_card(T, registry.record(id), DEFAULT_RULES)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page()

        def sheets(html):
            page.set_content(html)
            return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))

        for language in LANGUAGES:
            for rules in (DEFAULT_RULES, ALL_CHANGED):
                assert sheets(rules_card(Translator(language), rules)) == 1
        assert [sheets(printouts.cut_outs(T, "", [tag] * n)) for n in (10, 11)] == [1, 2]
        assert [sheets(printouts.cut_outs(T, "", [card] * n)) for n in (6, 7)] == [1, 2]
        browser.close()
