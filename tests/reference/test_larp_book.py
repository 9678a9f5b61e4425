import pytest

from larpref.api import resolve
from larpref.basis import Basis
from larpref.locale import LANGUAGES
from larpref.reference.library import open_book
from tests.default_game import DEFAULT_RULES, EFFECTS, QUALIFIERS, SWITCHES, HouseRules


def points(rules=DEFAULT_RULES):
    return {p for e in open_book("larp", "fr", rules).entries.values() for p in (e.answer, *e.points)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_keyword_and_every_written_entry_is_in_the_book(language):
    entries = open_book("larp", language).entries
    written = set(DEFAULT_RULES.entries)
    assert set(entries) - set(DEFAULT_RULES.skills) == written >= {*QUALIFIERS, *EFFECTS}
    assert all(entry.related and set(entry.related) <= written for entry in entries.values())


def test_a_shared_point_is_in_each_of_its_entries():
    entries = open_book("larp", "en").entries
    holders = {
        key for key, e in entries.items() if any("both physical abilities" in p.text for p in e.points)
    }
    assert holders == {"annonces", "critique", "sournois"}


@pytest.mark.parametrize("field", DEFAULT_RULES.variants)
def test_each_house_rule_is_named_and_shows_in_the_book(field):
    assert DEFAULT_RULES.variants[field].label
    assert DEFAULT_RULES.variants[field].help
    changed = HouseRules(**{field: True if field in SWITCHES else DEFAULT_RULES.setting(field) + 1})
    new = points(changed) - points()
    assert new
    assert all(point.house_rule for point in new)
    assert points() - points(changed)


def test_nothing_is_a_house_rule_by_default():
    assert not any(point.house_rule for point in points())


def test_the_answer_says_what_armour_does():
    entries = open_book("larp", "en").entries
    bypass = {key for key, entry in entries.items() if entry.answer.text.startswith("Bypasses armour")}
    assert bypass == {"critique", "magique", "mental", "vampirique"}
    assert entries["critique"].answer.basis is Basis.RULE
    assert entries["feu"].answer.basis is Basis.INTERPRETATION
    fire = open_book("larp", "en", HouseRules(elements_ignore_armour=True)).entries["feu"].answer
    assert fire.text.startswith("Bypasses armour")
    assert fire.house_rule


@pytest.mark.parametrize("key", [key for key, row in EFFECTS.items() if not (row.instant or row.until_cured)])
def test_an_entry_says_that_combat_ends_an_effect_exactly_when_it_does(key):
    (ends,) = (p.text for p in open_book("larp", "en").entries[key].points if p.text.startswith("Ended by"))
    steps = [{"do": "combat"}] * bool(EFFECTS[key].damage) + [key, {"do": "combat"}]
    outlasts = key in resolve({"character": {"pv": 5}, "steps": steps})["effects"]
    assert ("the start of combat" in ends) != outlasts
