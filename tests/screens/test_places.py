"""The screens that the offline app comes back to after a reload."""

import json
import re

from larpref.ui.browser.places import describe, reopen
from tests.browser.tour import seed, visit
from tests.screens.driver import File


def in_page(phone, action):
    phone.app.page.run_task(phone.app.handle, action)
    phone.wait(0.1)


def reloaded(phone, change=lambda places: None):
    places = json.loads(json.dumps(describe(phone.app)))
    change(places)
    other = phone.window()
    in_page(other, lambda: reopen(other.app, places))
    return other


def outline(phone):
    return [(route, type(screen)) for route, screen in phone.app.places], re.sub(
        r"\d+:\d\d", "", phone.read()
    )


def test_every_screen_comes_back_as_it_was(phone, server):
    ids = seed(server.data)
    for stop in visit(phone.open(), ids):
        while phone.app.shell.panels:
            phone.do(phone.app.close_panel)
        in_page(phone, lambda: phone.app.restore(phone.app.places))
        phone.wait(10)
        # A seeded countdown may just have ended, and a reload keeps no toast.
        while phone.app.shell.toast._text:
            phone.wait(1)
        other = reloaded(phone)
        assert outline(other) == outline(phone), stop
        other.close()


def test_a_form_keeps_what_was_typed_and_its_way_back(phone):
    phone.open("/sheets").taps("Nouvelle fiche", "PV : plus")
    phone.fill("Nom", "Ysolde")
    other = reloaded(phone)
    assert other.value("Nom") == "Ysolde"
    other.tap("Créer")
    other.see("PV 4/4")
    other.tap("Retour")
    other.button("Nouvelle fiche")


def test_what_this_version_cannot_read_opens_by_its_route_or_not_at_all(phone):
    phone.open("/sheets").tap("Nouvelle fiche")
    assert reloaded(phone, lambda places: places[1].update(made="AAAA")).app.route == "/sheets/new"
    assert reloaded(phone, lambda places: places[1].update(made=None, route="/gone")).app.route == "/sheets"


def test_a_column_chosen_after_a_reload_reaches_the_preview_below(phone):
    phone.open("/lists").pick("Choisir un fichier", File("liste.csv", b"Personnage;Tente\nYsolde;Nord\n"))
    phone.tap("Colonnes lues")
    other = reloaded(phone)
    other.taps("Tente", "Faction", "Revenir à l’aperçu")
    other.see("Colonnes lues : 2 sur 2")
