import json

import pytest

from larpref.game.log import Log
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.gear import Person
from larpref.locale import Translator
from tests.game.test_log import call
from tests.screens.test_roles import add_sheet


@pytest.fixture
def anne(phone):
    phone.storage["larpref.holder.1"] = json.dumps({"desk_checker": "Anne"})
    return phone


def entries(server):
    return [(e.kind, e.name, e.text, e.by) for e in Log(Journal(FolderStore(server.data))).entries()]


def test_a_verdict_is_noted_in_two_taps_and_the_name_is_asked_once(phone, server):
    phone.open().taps("Critique", "Noter", "Enregistrer")
    phone.fill("Votre nom", "Anne")
    phone.tap("Confirmer")
    phone.see("Noté dans la main courante")
    phone.tap("Noter")
    phone.tap("Enregistrer", times=2)
    noted = ("ruling", "", "«\xa0critique\xa0»\xa0: Critique ignore l’armure", "Anne")
    assert entries(server) == [noted, noted]


def test_an_injury_is_noted_from_a_sheet_without_the_keyboard(anne, server):
    id = add_sheet(server, "Ysolde")
    anne.open(f"/play/{id}").taps("Actions", "Noter", "Coup annulé", "Blessure", "Premiers soins")
    anne.taps("Sortie du jeu", "Enregistrer")
    assert entries(server) == [("injury", "Ysolde", "Premiers soins · Sortie du jeu", "Anne")]
    assert anne.app.route == f"/play/{id}"


def test_one_person_among_many_is_picked_by_taps(anne, server):
    for number in range(30):
        add_sheet(server, f"{'AÉZ'[number % 3]}lric {number}")
    anne.open("/log/new").taps("Qui est concerné", "A", "Autre lettre", "E", "Élric 4", "Retour")
    anne.see("Quitter sans enregistrer")
    anne.back()
    anne.taps("Avertissement", "Enregistrer")
    assert entries(server) == [("warning", "Élric 4", "", "Anne")]


def test_the_log_filters_prints_corrects_and_withdraws(anne, server):
    id, journal = add_sheet(server, "Ysolde"), Journal(FolderStore(server.data))
    log = Log(journal)
    journal.append(log.note("warning", "Trop fort", "Bob", id), log.note("ruling", "Pont fermé", "Zoé"))
    anne.open("/log")
    for filter, value in (("Type", "Avertissement"), ("Personne", "Ysolde"), ("Auteur", "Bob")):
        anne.taps(filter, value)
        anne.see("Trop fort")
        anne.see_no("Pont fermé")
        anne.taps(value, "Tout afficher")
    anne.fill("Chercher", "FERME")
    page = anne.download("Imprimer").text
    assert ("Pont fermé" in page, "Trop fort" in page) == (True, False)
    anne.fill("Chercher", "")
    anne.taps("Décision", "Corriger")
    anne.fill("Ce qui s’est passé", "Pont ouvert")
    anne.tap("Enregistrer")
    anne.see("Corrigé par Anne")
    anne.taps("Avertissement", "Retirer")
    assert entries(server) == [("ruling", "", "Pont ouvert", "Zoé")]
    anne.taps("Type", "Notes retirées", "Avertissement", "Rétablir")
    assert len(entries(server)) == 2


def test_crew_see_no_injury_but_those_they_noted(anne, server):
    journal = Journal(FolderStore(server.data))
    journal.append(
        Log(journal).note("injury", "Entorse", "Bob"), Log(journal).note("injury", "Bosse", "Anne")
    )
    anne.open().tap("PNJ")
    anne.goto("/log")
    anne.see("Bosse")
    anne.see_no("Entorse")


def test_a_person_at_the_desk_is_warned(anne, server):
    journal = Journal(FolderStore(server.data))
    id, draft = Registry(journal).add(Person(name="Gaël"))
    journal.append(draft)
    anne.open(f"/desk/{id}").tap(Translator("fr")("desk.more"))
    anne.taps("Noter", "Avertissement", "Comportement", "Enregistrer")
    assert entries(server) == [("warning", "Gaël", "Comportement", "Anne")]


def test_an_organiser_deals_with_a_special_call(anne, server):
    id = add_sheet(server, "Ysolde")
    anne.open().tap("Organisation")
    call(Journal(FolderStore(server.data)), id, "1 spécial")
    anne.wait(2)
    anne.taps("1 note à traiter", "Pour l’organisation · Ysolde", "C’est traité")
    anne.see("Traité par Anne")
    anne.tap("Retour")
    anne.see_no("à traiter")
