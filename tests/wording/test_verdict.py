import pytest

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.locale import LANGUAGES, Translator
from larpref.wording.trials import example_target
from larpref.wording.verdict import judge, passage_lines
from tests.default_game import ARMOUR, DEFAULT_RULES, EFFECTS, HEAD, QUALIFIERS, HouseRules, parse_call

FRENCH = Translator("fr")


def verdict(text, *, on=None, rules=DEFAULT_RULES, t=FRENCH, **target):
    figures = {name: target.pop(name) for name in rules.figures if name in target}
    sheet = example_target(t, DEFAULT_RULES).but(**target).with_figures(figures)
    return judge(t, Blow(call=parse_call(text), on=on), sheet, rules)


@pytest.mark.parametrize(
    ("call", "headline", "basis"),
    [
        ("critique", "Critique ignore l’armure", Basis.RULE),
        ("poison critique", "Critique ignore l’armure", Basis.RULE),
        ("", "Coup simple : l’armure encaisse", Basis.RULE),
        ("2 de feu", "Feu : l’armure encaisse", Basis.INTERPRETATION),
        ("temporaire", "Temporaire : l’armure bloque", Basis.RULE),
        ("casse membre", "Casse membre : l’armure encaisse", Basis.RULE),
        ("charme", "Charme : effet mental", Basis.RULE),
    ],
)
def test_the_badge_is_that_of_the_headline(call, headline, basis):
    assert verdict(call)[:2] == (headline, basis)


def test_house_rules_change_the_headline():
    found = verdict("feu", rules=HouseRules(elements_ignore_armour=True))
    assert found[:2] == ("Feu ignore l’armure", Basis.HOUSE)


@pytest.mark.parametrize(
    ("call", "last_lines"),
    [
        ("magique", ["Retire, dans l’ordre : protection magique, PV temporaires, PV."]),
        ("critique", ["Retire, dans l’ordre : PV temporaires, PV."]),
        (
            "temporaire",
            ["Bloqué sans perte par : PA temporaires, PA.", "Sinon, retire : PV temporaires, PV."],
        ),
    ],
)
def test_pools_that_pay_are_told_from_those_that_block(call, last_lines):
    through, *rest = passage_lines(FRENCH, DEFAULT_RULES, verdict(call).passages)
    assert through.startswith("Traverse")
    assert rest == last_lines


@pytest.mark.parametrize(
    ("call", "start", "basis"),
    [
        ("silence", "Ne peut pas : parler, incanter.", Basis.RULE),
        ("rage", "Ne peut pas : dépenser des PE.", Basis.RULE),
        ("rage", "Ne peut pas : incanter.", Basis.INTERPRETATION),
        ("peur", "Ne peut pas : attaquer.", Basis.INTERPRETATION),
        ("peur", "Durée", Basis.RULE),
        ("peur", "Prend fin", Basis.RULE),
        ("intangible", "Durée", Basis.INTERPRETATION),
        ("intangible", "Prend fin", Basis.INTERPRETATION),
        ("souffrance", "Prend fin", Basis.INTERPRETATION),
    ],
)
def test_what_an_effect_forbids_lasts_and_ends_with_is_marked(call, start, basis):
    assert [line.basis for line in verdict(call).lines if line.text.startswith(start)] == [basis]


def test_a_duration_set_by_the_house_is_not_the_rulebook_s():
    lines = verdict("peur", rules=HouseRules(combat_effect_s=15)).lines
    assert [line.basis for line in lines if line.text.startswith("Durée")] == [Basis.HOUSE]


def test_a_blow_that_meets_no_pool_says_what_stopped_it():
    found = verdict("temporaire", on=HEAD, helmet="metal")
    assert (found.headline, found.passages) == ("Le casque de métal arrête le coup", ())


def test_a_call_over_the_limits_says_why():
    assert verdict("4 magique").headline == "Trop de dégâts : 3 au plus en magique"
    assert verdict("3 magique").headline == "Magique ignore l’armure"


@pytest.mark.parametrize(
    ("call", "causes"),
    [
        ("charme", "un dégât du lanceur, le début d’un combat, un apaisement, un autre effet mental"),
        ("pantin", "un dégât du lanceur hors combat, le début d’un combat, un autre effet mental"),
        (
            "1 critique rage",
            "un apaisement, un autre effet mental, "
            "l’inconscience, une lutte perdue, plus personne de conscient à 10 m",
        ),
        ("paralysie", "un dégât, le début d’un combat, un autre effet physique"),
        ("poison paralysie", "un antidote"),
        ("pétrification", "le début d’un combat, un autre effet physique"),
        ("intangible", "un geste offensif du porteur, un autre effet bénéfique de sa catégorie"),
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


@pytest.mark.parametrize(("pa", "forbids"), [(3, False), (0, True)])
def test_an_effect_that_armour_resisted_forbids_nothing(pa, forbids):
    assert any("Ne peut pas" in line.text for line in verdict("casse membre", pa=pa).lines) == forbids
