import re
from datetime import datetime

import pytest

from larpref.game.characters import SHEETS, Characters
from larpref.journal import Draft, FolderStore, Journal
from larpref.larp.sheet import Armour, Item
from tests.default_game import new_sheet

TIME = r"\d\d:\d\d"


@pytest.fixture
def hero(server):
    """At about noon, as a time is written otherwise across midnight."""
    server.advance(minutes=60 * (12 - datetime.now().hour))
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Aldric", pv=5))
    journal.append(draft)
    return id


def test_an_undo_and_a_redo_show_with_what_they_changed(phone, hero):
    phone.open(f"/play/{hero}").taps("Annonce", "2", "critique", "Annuler")
    phone.see("PV de 3 à 5")
    phone.open(f"/play/{hero}/history")
    phone.see(re.compile(rf"Annulation \S+ {TIME}:\d\d Porte sur « 2 critique », à {TIME}:\d\d. PV de 3 à 5"))
    phone.see(re.compile(rf"2 critique .* Annulation : {TIME}:\d\d Ne compte plus. PV de 5 à 3"))
    phone.tap("Rétablir")
    phone.see(re.compile(r"Rétablissement .* PV de 5 à 3 Annulation .* PV de 3 à 5"))
    phone.see_no("Ne compte plus")


def test_an_earlier_blow_that_a_correction_swallows_says_so_at_once_and_in_the_history(phone, hero):
    swallowed = re.compile(rf"PV : rien ne change, car la correction de {TIME} a fixé la valeur")
    phone.open(f"/play/{hero}").taps("Corriger", "PV : moins", "Enregistrer")
    phone.taps("Actions", "Coup passé", "5 min", "Coup simple")
    phone.see(swallowed)
    phone.see("PV 4/5")
    phone.see_no("-1 PV")
    phone.tap("Historique")
    phone.see(swallowed)
    phone.see(re.compile(rf"Coup simple \S+ {TIME}:\d\d Saisie tardive : {TIME}:\d\d PV de 5 à 4"))


def test_an_earlier_blow_tells_what_it_changes_now(phone, hero):
    phone.open(f"/play/{hero}").taps("Coup simple", "Actions", "Coup passé", "2 min", "Coup simple")
    phone.see("Coup simple · PV de 4 à 3")
    phone.tap("Historique")
    phone.see(re.compile(r"Saisie tardive .* Porte sur « Coup simple », à \S+ PV de 4 à 3"))


def test_a_correction_shows_each_value_it_changed(phone, hero):
    phone.open(f"/play/{hero}").taps("Corriger", "PV : moins", "Empoisonné", "Enregistrer", "Historique")
    phone.see("PV de 5 à 4 Empoisonné : oui (avant : non)")


def test_older_pages_start_at_the_top_and_reach_the_creation(phone, server, hero):
    Journal(FolderStore(server.data)).append(*[Draft(SHEETS + hero, "heal", {"points": 1})] * 20)
    phone.open(f"/play/{hero}/history")
    phone.see_no("Création")
    phone.scroll(900)
    phone.tap("Plus anciens")
    phone.see("Création")
    assert (phone.scrolled, phone.read().count("Soin de 1"), phone.has("Plus anciens")) == (0, 5, False)


def test_an_effect_that_ends_above_another_keeps_its_place_until_the_next_entry(phone, server, hero):
    phone.open(f"/play/{hero}").taps(
        "Actions", "Intangible", "10 min", "Annonce", "Effets", "silence", "Valider"
    )
    phone.see("Ne peut pas")
    server.advance(seconds=61)
    phone.see("Silence : c’est fini")
    assert phone.read().index("c’est fini") < phone.read().index('button "Intangible')
    phone.taps("Soin", "1")
    phone.see_no("c’est fini")


def test_no_word_agrees_with_the_name_of_an_item(phone, server):
    items = [Item(name="Écu", ps=0), Item(name="Marteau", ps=1, ps_max=2), Item(name="Dague")]
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Ysolde", pv=3, armour=Armour(ps=0), items=items))
    journal.append(draft)
    phone.open(f"/play/{id}")
    for text in ("Armure détruite", "Écu hors d’usage", "Marteau à réparer"):
        phone.see(text)
    phone.taps("Corriger", "Dague", "Retirer", "Enregistrer", "Historique")
    phone.see("Retrait : Dague")
