import asyncio

import pytest

from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.ui.holder import role_of, signer
from tests.default_game import new_sheet
from tests.screens.web_app import Page

QUESTION = "Qui tient ce téléphone"


def add_sheet(server, name, **fields):
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet(name, pv=6, **fields))
    journal.append(draft)
    return id


def test_the_question_gives_way_to_a_ruling_and_to_a_link(phone):
    phone.open().see(QUESTION)
    phone.tap("Critique")
    phone.see("Critique ignore l’armure")
    phone.tap("Critique")
    phone.see_no(QUESTION)
    phone.window("/referee").see_no(QUESTION)


def test_a_skipped_question_is_not_asked_again(phone):
    phone.open().tap("Passer")
    phone.see_no(QUESTION)
    phone.open().see_no(QUESTION)
    assert role_of(phone.app) is None


@pytest.mark.parametrize(
    ("role", "route"),
    [
        ("PNJ", "/holder/crew"),
        ("Arbitre", "/referee"),
        ("Accueil", "/desk"),
        ("Organisation", "/holder/organiser"),
    ],
)
def test_staff_give_a_name_and_start_on_their_job(phone, server, role, route):
    phone.open().tap(role)
    phone.fill("Votre nom", " Anne  B ")
    phone.tap("Confirmer")
    assert phone.app.route == route
    phone.tap("Règles")
    server.restart()
    phone.open()
    assert (phone.app.route, signer(phone.app)) == (route, "Anne B")
    phone.see_no(QUESTION)
    assert phone.open("/reference").app.route == "/reference"


def test_a_player_scans_then_starts_on_their_own_sheet(phone, server):
    phone.open().taps("Joueur", "Scanner ma fiche")
    assert phone.app.route == "/codes"
    add_sheet(server, "Orc", monster=True)
    own = add_sheet(server, "Ysolde")
    assert phone.open().app.route == f"/play/{own}"
    other = add_sheet(server, "Gaël")
    assert phone.open().app.route == f"/play/{own}"
    phone.tap("Actions")
    assert not phone.has("Noter")
    phone.open("/settings").taps(QUESTION, "Ma fiche", "Gaël")
    assert phone.open().app.route == f"/play/{other}"


def test_a_second_browser_is_asked_and_signs_for_itself(phone):
    phone.open().tap("Accueil")
    phone.fill("Votre nom", "Anne")
    phone.taps("Confirmer", "Fiches")
    second = phone.window()
    second.see(QUESTION)
    assert (signer(second.app), role_of(second.app)) == ("", None)
    second.tap("Arbitre")
    assert second.value("Votre nom") == ""
    second.fill("Votre nom", "Bob")
    second.submit("Votre nom")
    assert (signer(phone.open().app), signer(second.open().app)) == ("Anne", "Bob")


def test_the_first_release_s_checker_still_holds_a_phone(phone, server):
    asyncio.run(Journal(FolderStore(server.data)).set_preferences(desk_checker="Anne"))
    phone.open(device=Page().device).tap("Accueil")
    assert (phone.app.route, signer(phone.app)) == ("/desk", "Anne")
    assert Journal(FolderStore(server.data)).preferences["role"] == "desk"


def test_the_role_and_the_name_change_in_the_settings(phone):
    phone.open("/settings").taps(QUESTION, "PNJ", "Votre nom", "Confirmer")
    phone.see("Indiquez votre nom")
    phone.tap("Compris")
    phone.fill("Votre nom", "Anne")
    phone.taps("Confirmer", "Retour")
    phone.see("PNJ · Anne")
    assert phone.open().app.route == "/holder/crew"


@pytest.mark.parametrize("kept", ["{", "[1]", '{"role": [], "desk_checker": 3}'])
def test_a_browser_that_kept_nonsense_is_asked_again(phone, kept):
    phone.storage["larpref.holder.1"] = kept
    phone.open().see(QUESTION)
    assert signer(phone.app) == ""
