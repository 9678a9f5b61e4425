"""The referee's answers and the player's call panel, as they are read on screen."""

import pytest

from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import change_rules, current_rules
from larpref.journal import FolderStore, Journal
from tests.default_game import HouseRules, new_sheet

CALL = "Taper une annonce"


def journal(server):
    return Journal(FolderStore(server.data))


def house(server, **rules):
    journal(server).append(change_rules(HouseRules(**rules)))


def ask(phone, text):
    phone.open("/referee")
    phone.fill(CALL, text)


def in_order(phone, *texts):
    screen = phone.read().replace("\u00a0", " ")
    places = [screen.index(text) for text in texts]
    return places == sorted(places)


@pytest.fixture
def blows(phone, server):
    """Opens a sheet of 5 PV, and gives a function that counts its blows."""
    id, draft = Characters(journal(server)).create(new_sheet("Aldric", pv=5))
    journal(server).append(draft)
    phone.open(f"/play/{id}")
    return lambda: len(journal(server).live(SHEETS + id)) - 1


def test_tapped_mental_charme_is_no_damage(phone):
    phone.open("/referee")
    phone.taps("Mental", "Effet", "Charme")
    phone.see("Charme : effet mental")
    phone.see_no("de 4 à 3")
    phone.see_selected("Mental")
    phone.tap("Un dégât de plus")
    phone.see("PV : de 4 à 3")


def test_a_tap_keeps_what_could_not_be_read(phone):
    ask(phone, "3 critik")
    phone.tap("Poison")
    assert phone.value(CALL) == "3 critik poison"
    phone.tap("Remplacer par « critique »")
    phone.see("PV : de 4 à 1")


@pytest.mark.parametrize(
    ("call", "texts"),
    [
        ("2 critique sournois poison", ["Trop de qualificatifs", "ne se cumulent pas", "ignore l’armure"]),
        ("critique sournois", ["Critique et sournois ne se cumulent pas", "Hors limites"]),
        ("critique engourdissement 30 secondes", ["Durée trop longue : 10 s au plus", "Durée : 10 s."]),
        ("mental paralysie", ["Paralysie est un effet physique, pas mental", "Annonce permise"]),
        ("pantin sommeil", ["Pantin « sommeil » : effet mental", "Annonce permise"]),
        ("2 peur 1 minute", ["Durée trop longue : 30 s au plus", "Un coup ouvre le combat"]),
        ("2 de glace", ["Glace : l’armure encaisse"]),
        ("temporaire", ["Résiste", "Temporaire : l’armure bloque"]),
        ("Mental, peur, 20 secondes", ["Hors combat : permise, hors palier", "En combat : permise"]),
    ],
)
def test_what_a_verdict_leads_with(phone, call, texts):
    ask(phone, call)
    assert in_order(phone, *texts)


def test_combat_is_a_visible_switch_and_both_answers_show(phone):
    ask(phone, "paralysie 1 minute")
    phone.see_selected("Hors combat")
    assert in_order(
        phone, "Hors combat : permise", "En combat : trop longue, 30 s au plus", "Annonce permise"
    )
    phone.tap("En combat")
    assert in_order(phone, "Durée trop longue", "En combat : trop", "Hors combat : permise", "Hors limites")
    phone.tap("Effacer")
    phone.see_selected("Hors combat")


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("2 élémentaire", "Dégâts élémentaires"),
        ("brise bouclier", "Brise"),
        ("flèche", "Projectiles"),
        ("2 fire", "Feu"),
        ("métal", "Rouille"),
    ],
)
def test_a_word_that_is_no_call_finds_its_rule(phone, text, entry):
    ask(phone, text)
    phone.see_no("Vouliez-vous")
    phone.tap(entry)
    phone.see("Voir aussi")


def test_a_house_rule_is_credited_on_every_screen(phone, server):
    house(server, elements_ignore_armour=True, opponents_to_neutralise=2)
    ask(phone, "2 de feu")
    phone.see("Règle maison, à la place de")
    phone.see_no("Livre de règles")
    phone.fill(CALL, "critique")
    phone.see_no("Règle maison")
    phone.open("/referee/table")
    phone.see("PA traversé (règle maison)")
    phone.open("/reference/feu")
    phone.see_no("Livre de règles")
    phone.open("/referee/scratch")
    phone.fill(CALL, "feu")
    phone.tap("Frapper")
    phone.see("Règle maison : ")
    phone.open("/referee/lutte")
    phone.tap("Aides de B : plus")
    phone.see("Règle maison")


def test_three_neutralise_one_by_the_rulebook(phone):
    phone.open("/referee/lutte")
    phone.taps("Aides de B : plus", "Aides de B : plus")
    phone.see("A est neutralisé")
    phone.see_no("Interprétation")


def test_contradictory_house_rules_are_refused(phone, server):
    house(server, combat_effect_s=30, opponents_to_neutralise=2)
    phone.open("/house_rules")
    phone.taps("Durées", "Effet en combat : plus")
    phone.see("ne peut pas dépasser")
    phone.tap("Compris")
    phone.see_no("35 s")
    phone.taps("Valeurs", "Adversaires pour neutraliser : moins")
    phone.see("au moins 2")
    assert current_rules(journal(server)).changes() == {"combat_effect_s": 30, "opponents_to_neutralise": 2}


def test_stored_contradictions_show_and_can_be_walked_back(phone, server):
    house(server, combat_effect_s=45)
    ask(phone, "peur")
    phone.see("Durée : 45 s en combat")
    phone.open("/house_rules")
    phone.tap("Durées")
    phone.see("ne peut pas dépasser")
    phone.tap("Effet en combat : moins")
    assert current_rules(journal(server)).setting("combat_effect_s") == 40


def test_a_reset_gives_a_healthy_target_with_its_settings(phone):
    phone.open("/referee/scratch")
    phone.taps("Frapper", "Régler", "PV temporaires : plus", "Terminé")
    phone.see("PA : 2")
    phone.tap("Remettre la cible à neuf")
    phone.see("PA : 3")
    phone.see("PV temporaires : 1")
    phone.see_selected("Hors combat")


def test_the_scratch_target_takes_and_loses_items(phone):
    phone.open("/referee/scratch")
    phone.taps("Régler", "Ajouter un objet")
    phone.fill("Nom de l’objet", "Hache")
    phone.taps("Confirmer", "Bouclier de bois", "Retirer", "Terminé")
    phone.see_no("Bouclier de bois")
    phone.fill(CALL, "brise")
    phone.taps("Hache", "Frapper")
    phone.see("Détruit")
    phone.tap("Remettre la cible à neuf")
    phone.see("Hache 1 PS")


def test_the_scratch_target_follows_the_language(phone):
    phone.open("/referee/scratch")
    phone.do(lambda: phone.app.restyle(language="en"))
    for text in ("Scratch target", "Dummy", "Metal sword"):
        phone.see(text)
    phone.tap("Reset the target")
    phone.see_no("Mannequin")


@pytest.mark.parametrize(
    ("route", "act"),
    [
        ("/referee", lambda phone: phone.tap("Critique")),
        ("/referee/scratch", lambda phone: phone.tap("Frapper")),
        ("/reference", lambda phone: phone.tap("Effets physiques")),
        ("/reference", lambda phone: phone.fill("Chercher une règle", "armure")),
        ("/house_rules", lambda phone: phone.tap("Durées")),
    ],
)
def test_something_new_starts_at_the_top(phone, route, act):
    phone.open(route)
    phone.scroll(200)
    act(phone)
    phone.settle()
    assert phone.scrolled == 0


def test_a_player_s_taps_and_typing_make_one_call(phone, blows):
    phone.taps("Annonce", "3", "Détails")
    phone.fill("Écrire l’annonce", "critique")
    phone.taps("Détails", "Valider")
    phone.see("PV 2/5")
    phone.taps("Annonce", "Combiner", "mental", "Effets", "charme", "Valider")
    phone.see("PV 2/5")
    assert blows() == 2


@pytest.mark.parametrize(
    ("taps", "message"),
    [
        (("Effets", "Valider"), "Touchez d’abord un effet"),
        (("physique", "Valider"), "Touchez d’abord un effet"),
        (("Détails", "10 s", "Retour", "Valider"), "une durée sans effet"),
        (("Détails", "10 s", "Retour", "critique"), "une durée sans effet"),
    ],
)
def test_half_an_effect_records_nothing(phone, blows, taps, message):
    phone.taps("Annonce", *taps)
    phone.see(message)
    assert blows() == 0


def test_the_sheet_and_its_history_credit_a_house_rule(phone, server, blows):
    house(server, calm_effect_s=30, faiblesse_after_rage_s=60)
    phone.wait(2)
    phone.taps("Annonce", "Effets", "rage", "Sans durée")
    phone.see("Règle maison : Effet hors combat, 30 s.")
    server.advance(seconds=40)
    phone.tap("Historique")
    assert in_order(phone, "Contrecoup", "Règle maison · Effets mentaux", "Rage pendant 30 s")


def test_a_player_s_slip_is_mended_and_nothing_is_lost(phone, blows):
    phone.taps("Annonce", "3", "Détails")
    phone.fill("Écrire l’annonce", "critik")
    phone.submit("Écrire l’annonce")
    assert blows() == 0
    phone.taps("Remplacer par « critique »", "Valider")
    phone.see("PV 2/5")
