"""The referee's screens under other rulebooks than the default."""

from xml.etree import ElementTree

import pytest

from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.journal import FolderStore, Journal
from larpref.locale import Translator
from larpref.rulebook import builtin, load_rulebook
from larpref.ui.router import route_to
from larpref.wording.bypass_chart import bypass_chart_html
from tests.default_game import new_sheet

CALL = "Taper une annonce"
BARE = 'name = "bare"\n[pools.luck]\n[states.out]\nat = { luck = 0 }\n'
WORDS = [f"{a}{b}ix" for a in ("ba", "do", "fu", "ki", "lo", "mu") for b in "bcdfgklmnp"]
CROWDED = """
name = "crowded"
dummy = { flesh = 7, armour = 2, ward = 1 }
places = { chest = {}, back = {} }
circumstances = { ambush = {} }
pools = { veil = { temporary = true }, ward = {}, hide = {}, armour = {}, grit = { life = true }, flesh = {} }
resources = { faith = { start = 2 } }
protections.charm = { charges = 2, when = { calls = "pierce" }, stops = "call", answer = "Not today" }
treatments.bandage = { lasts = "20 s", cures = "bleed", mention = "a bandage" }
effects.bleed = { every = { time = "5 s", damage = 1, bypasses = ["ward", "hide", "armour"] } }
effects.hex = { lasts = "30 s", mark = "house", tell = "Hop." }
calls.pierce = { label = "<b>Pierce</b>", bypasses = ["hide", "armour"] }
calls.stab = { cases = [{ when = { on = "back", with = "ambush" }, set = { flesh = 1 } }] }
calls.rend = { only_if = "wound", lands = "bleed" }
calls.smite = { mark = "house", bypasses = "ward" }
""" + "".join(f"calls.{word} = {{}}\n" for word in WORDS)


@pytest.fixture
def play(phone, server):
    def play(book, route="/referee"):
        journal = Journal(FolderStore(server.data))
        rules = load_rulebook(book) if "=" in book else builtin(book)
        for draft in use_rulebook(journal, rules):
            journal.append(draft)
        phone.open(route)
        return rules

    return play


def test_cleave_is_answered_by_place_and_armour_in_one_tap(phone, play):
    play("empire")
    for absent in ("Un dégât de plus", "Lutte", "Hors combat"):
        phone.see_no(absent)
    phone.tap("Cleave")
    phone.see("Cleave (torso) : Hits à 0, Dying")
    phone.see("Medium armour, Heavy armour")
    phone.tap("Leg")
    phone.see("Cleave (leg) : Hits -1, Ruined leg")
    phone.see("Prend fin avec : Physick")
    phone.taps("Situation", "Heavy armour", "Light armour", "Medium armour", "Terminé")
    phone.see("Cleave (leg, medium armour) : Hits -1")
    phone.tap("Entangle")
    assert phone.value(CALL) == "entangle"


def test_a_carrier_needs_body_and_a_defence_has_its_answer(phone, play):
    play("chronicles")
    phone.taps("Silver", "Poison", "Effet", "Sleep")
    phone.see("Sleep : seulement en cas de perte de Body")
    phone.see("Body -1, Sleep pendant 1 min")
    phone.fill(CALL, "magic doom 50")
    phone.see("Armor -5, Body -11, Bleeding out")
    phone.see("Resist Magic ×2")
    phone.fill(CALL, "magic stun")
    phone.taps("Situation", "Resist Magic", "Terminé")
    phone.see("Resist Magic : ")
    phone.see_no("Ne peut pas")


def test_the_scratch_target_counts_down_and_is_treated(phone, play):
    play("chronicles", "/referee/scratch")
    phone.fill(CALL, "30 normal")
    phone.taps("Frapper", "Soigner…", "First Aid")
    phone.see("Bleeding out : 1 min, en pause")
    phone.tap("Attendre 1 min")
    phone.see("Body : de -1 à 0")
    phone.tap("Attendre 1 min")
    phone.see("Body : de 0 à 1")
    phone.taps("Régler", "Dead", "Terminé", "Attendre 5 min")
    phone.see("Body dissipates")


@pytest.mark.parametrize("book", ["default", "empire", "chronicles", BARE, CROWDED], ids=range(5))
def test_every_word_has_a_verdict_and_every_screen_opens(phone, play, book):
    rules = play(book)
    for key in [*rules.calls, *rules.called_effects][:45]:
        phone.do(lambda key=key: phone.app.go(route_to("referee", "call", key)))
        assert phone.shows("Exemple sur") or phone.shows("Qu’est-ce qui a été frappé")
    phone.open("/referee/table")
    phone.see("Coup")
    phone.open("/referee/scratch")
    phone.taps("Frapper", "Régler", "Terminé")
    phone.see(": de ")


def test_an_unseen_game_gets_its_own_answers(phone, play):
    play(CROWDED)
    phone.tap("<b>Pierce</b>")
    phone.see("<b>Pierce</b> ignore Hide, Armour")
    phone.see("répond « Not today »")
    phone.fill(CALL, "stab")
    phone.see("Ambush (Back)")
    phone.fill(CALL, "rend")
    phone.see("Bleed : seulement en cas de perte de Grit / Flesh")
    phone.see("Sans Ward, Hide, Armour")
    phone.fill(CALL, "")
    phone.see("Coup simple : Ward encaisse")
    phone.fill(CALL, "bleed")
    phone.see("Prend fin avec : a bandage.")
    phone.taps("Effacer", "Autres…", WORDS[-1].capitalize())
    assert phone.value(CALL) == WORDS[-1]
    phone.tap("Tableau")
    phone.see("Hide traversé (règle)")


@pytest.mark.parametrize("word", ["smite", "hex"])
def test_what_organisers_added_is_credited_to_them(phone, play, word):
    play(CROWDED, f"/referee/call/{word}")
    phone.see("Règle maison.")
    phone.see_no("Livre de règles")
    phone.open("/referee/scratch")
    phone.fill(CALL, word)
    phone.tap("Frapper")
    phone.see(f"Règle maison : {word.capitalize()}.")


def test_a_character_of_another_game_is_not_offered_as_a_target(phone, play, server):
    journal = Journal(FolderStore(server.data))
    journal.append(Characters(journal).create(new_sheet("Ysolde", pv=7))[1])
    play("empire", "/referee/scratch")
    phone.taps("Régler", "Copier un personnage")
    phone.see("Aucun personnage de ce jeu")


def test_a_game_without_lutte_refuses_its_route(phone, play):
    play("empire")
    phone.goto("/referee/lutte")
    phone.see("/referee/lutte")
    phone.see_no("Aides de A")


def test_an_open_verdict_follows_a_change_of_rulebook(phone, play):
    play("default", "/referee/call/critique")
    journal = phone.app.journal
    phone.do(lambda: phone.app.save(*use_rulebook(journal, builtin("empire"))))
    phone.tap("Cleave")
    phone.see("Hits à 0")


@pytest.mark.parametrize(
    ("rules", "name", "start"),
    [
        (builtin("empire"), "Cleave", "Torso"),
        (builtin("chronicles"), "Bleeding out", "-1 Body. 1 min, then Dead."),
        (load_rulebook(BARE), "Plain blow", "Luck -1"),
        (load_rulebook(CROWDED), "<b>Pierce</b>", "absorbs"),
    ],
)
def test_the_loading_page_has_something_to_say_in_any_game(rules, name, start):
    html = bypass_chart_html(Translator("en"), rules)
    rows = ElementTree.fromstring(f"<div>{html}</div>").findall(".//tbody/tr")
    assert {row[0].text: row[1].text for row in rows}[name].startswith(start)
