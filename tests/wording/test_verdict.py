import pytest

from larpref.larp.actions import Blow
from larpref.larp.basis import Basis
from larpref.larp.house_rules import DEFAULT_RULES, HouseRules
from larpref.larp.keywords import EFFECTS, QUALIFIERS
from larpref.larp.parser import parse_call
from larpref.larp.sheet import ARMOUR, HEAD
from larpref.locale import LANGUAGES, Translator
from larpref.wording.verdict import example_target, faults, judge, passage_lines

FRENCH = Translator("fr")


def verdict(text, *, on=None, rules=DEFAULT_RULES, t=FRENCH, **target):
    return judge(t, Blow(call=parse_call(text), on=on), example_target(t).but(**target), rules)


@pytest.mark.parametrize(
    ("call", "headline", "basis"),
    [
        ("critique", "Critique ignore l’armure", Basis.RULE),
        ("poison critique", "Critique ignore l’armure", Basis.RULE),
        ("", "Coup simple : l’armure encaisse", Basis.RULE),
        ("2 de feu", "Feu : l’armure encaisse", Basis.INTERPRETATION),
        ("temporaire", "Temporaire : l’armure bloque", Basis.RULE),
        ("charme", "Charme : effet mental", Basis.RULE),
    ],
)
def test_the_badge_is_that_of_the_headline(call, headline, basis):
    assert verdict(call)[:2] == (headline, basis)


def test_house_rules_change_the_headline():
    found = verdict("feu", rules=HouseRules(elements_ignore_armour=True))
    assert found[:2] == ("Feu ignore l’armure", Basis.INTERPRETATION)


def test_magique_is_stopped_by_magic_protection():
    assert passage_lines(FRENCH, verdict("magique").passages) == [
        "Traverse : PA temporaires, PA.",
        "Arrêté par : protection magique, PV temporaires.",
    ]


def test_a_blow_that_meets_no_pool_says_what_stopped_it():
    found = verdict("temporaire", on=HEAD, helmet="metal")
    assert (found.headline, found.passages) == ("Le casque de métal arrête le coup", ())


def test_a_call_over_the_limits_says_why():
    assert faults(FRENCH, verdict("4 magique").outcome) == ["Trop de dégâts : 3 au plus en magique."]
    assert faults(FRENCH, verdict("3 magique").outcome) == []


@pytest.mark.parametrize(
    ("call", "causes"),
    [
        ("charme", "un dégât du lanceur, le début d’un combat, un apaisement"),
        ("paralysie", "un dégât, le début d’un combat"),
        ("poison paralysie", "un antidote"),
        ("pétrification", "le début d’un combat"),
        ("intangible", "un geste offensif du porteur"),
    ],
)
def test_what_ends_an_effect(call, causes):
    assert f"Prend fin avec : sa durée, {causes}." in [line.text for line in verdict(call).lines]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_keyword_has_a_verdict(language):
    for key in (*QUALIFIERS, *EFFECTS):
        found = verdict(key, on=ARMOUR, t=Translator(language))
        assert found.headline
        assert found.passages or found.lines
