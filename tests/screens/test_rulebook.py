"""Choosing and adapting a rulebook, as an organiser does."""

import pytest

from larpref.game.characters import Characters
from larpref.game.rules import change_rules, current_rules, use_rulebook
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.larp.creation import new_sheet
from larpref.larp.parser import parse_call
from larpref.rulebook import builtin, builtin_names, load_rulebook
from larpref.ui.router import route_to
from tests.screens.driver import File

BARE = b'name = "bare"\ntitle = "Bare <b>game</b>"\n[pools.hits]\n'
SAVE = "Enregistrer"


def journal(server):
    return Journal(FolderStore(server.data))


def rules(server):
    return current_rules(journal(server))


def put_in_force(server, book):
    held = journal(server)
    for draft in use_rulebook(held, book):
        held.append(draft)


def fighter(server, *calls):
    held, book = journal(server), rules(server)
    characters = Characters(held)
    id, draft = characters.create(new_sheet(book, "Aldric", {"pv": 2, "pa": 2}))
    held.append(draft)
    for call in calls:
        held.append(characters.act(id, Blow(call=parse_call(call, book))))
    return id


def sheet(server, id):
    return Characters(journal(server)).sheet(id)


def add_call(phone, name):
    phone.goto("/rulebook")
    phone.taps("Annonces", "Nouvelle annonce")
    phone.fill("Nom", name)


def test_a_new_call_is_in_force_at_once_under_the_same_house_rules(phone, server):
    journal(server).append(change_rules(builtin().varied({"cap": 14})))
    phone.open("/more")
    phone.taps("Livre de règles", "Annonces", "Nouvelle annonce")
    phone.fill("Nom", "Estoc")
    phone.fill("Autres noms", "pointe, botte")
    phone.tap("Dégâts : plus", times=3)
    phone.taps("PA", "Effet infligé", "Peur", SAVE)
    phone.see("Estoc")
    played = sheet(server, fighter(server, "botte"))
    assert (played.points("pv"), played.points("pa")) == (0, 2)
    assert (rules(server).calls["estoc"].lands, rules(server).changes()) == (("peur",), {"cap": 14})


def test_a_call_finishes_off_only_those_in_the_chosen_state(phone, server):
    phone.open("/more")
    add_call(phone, "achever")
    phone.taps("Dégâts : plus", "Nouvel état…")
    phone.fill("Nom du nouvel état", "Mort")
    phone.tap("Agonie", nth=1)
    phone.tap(SAVE)
    assert sheet(server, fighter(server, "achever")).state == "ok"
    assert sheet(server, fighter(server, "2 critique", "achever")).state == "mort"
    phone.tap("Achever")
    phone.see_selected("Mort")
    phone.goto("/referee/call/achever")
    phone.see("Règle maison")
    dying = fighter(server, "2 critique")
    phone.goto(f"/play/{dying}")
    phone.taps("Annonce", "achever")
    assert sheet(server, dying).state == "mort"


def test_a_state_gets_its_course_and_the_past_stays(phone, server):
    earlier = fighter(server, "2 critique")
    phone.open("/rulebook")
    phone.taps("États et réglages", "Agonie", "Fixée", SAVE)
    phone.see("Donnez la durée")
    phone.tap("Compris")
    phone.fill("Combien", "10")
    phone.tap(SAVE)
    phone.see("Dites ce qui suit")
    phone.taps("Compris", "Nouvel état…")
    phone.fill("Nom du nouvel état", "mort")
    phone.tap(SAVE)
    phone.see("10 min, puis : Mort")
    later = fighter(server, "2 critique")
    server.advance(minutes=11)
    assert (sheet(server, earlier).state, sheet(server, later).state) == ("agonie", "mort")
    phone.goto("/reference/agonie")
    phone.see("Dure 10 min")
    phone.see_no("règlements généraux")


def test_an_effect_follows_its_family_unless_told_otherwise(phone, server):
    phone.open("/rulebook/new/effects")
    phone.fill("Nom", "gel")
    phone.taps("Physique", "Fixée", "s", "courir", "Effet qui suit", "Faiblesse")
    phone.see_selected("un dégât")
    phone.fill("Combien", "20")
    phone.fill("Empêche aussi de", "sauter")
    phone.tap(SAVE)
    row = rules(server).effects["gel"]
    assert (row.lasts, row.forbids, row.ended_by, row.then.effect) == (
        20,
        ("run", "sauter"),
        None,
        "faiblesse",
    )
    phone.goto("/rulebook/effects/gel")
    phone.taps("un dégât", "Jusqu’à guérison", SAVE)
    row = rules(server).effects["gel"]
    assert (row.lasts, row.until_cured, row.ended_by) == (None, True, ())


def test_recovery_prices_and_entries_are_listed_saved_and_taken_back(phone, server):
    phone.open("/rulebook")
    phone.taps("États et réglages", "PE", "Rendus par phase : plus", SAVE, "Prix de la forge")
    phone.fill("Réparation", "2 lingots")
    phone.tap(SAVE)
    phone.back()
    phone.taps("Articles", "Nouvel article")
    phone.fill("Titre", "La fouille !")
    phone.fill("Texte", 'Mimer 30 s.\n"""[pools.x]')
    phone.tap(SAVE)
    phone.back()
    saved = load_rulebook(phone.download("Exporter").text)
    assert saved == rules(server)
    assert (saved.resources["pe"].per_phase, saved.forge.prices.repair("en")) == (1, "2 lingots")
    assert saved.entries["la fouille"].mark == "house"
    phone.goto("/reference")
    phone.fill("Chercher une règle", "fouille")
    phone.see("Mimer 30 s")
    phone.goto("/reference/phase")
    phone.see("Chaque phase rend 1 PE")
    phone.see_no("ni PA ni PE")
    phone.goto("/rulebook")
    phone.taps("Retirer : PE", "Retirer")
    assert rules(server).resources["pe"].per_phase == 0
    phone.taps("Tout retirer", "Retirer")
    assert rules(server) == builtin()


@pytest.mark.parametrize(("name", "words"), [("glace", "désigne déjà « Eau »"), ("deux", "un autre sens")])
def test_a_refused_form_keeps_what_was_typed_and_asks_before_leaving(phone, server, name, words):
    phone.open("/more")
    add_call(phone, name)
    phone.tap(SAVE)
    phone.see(words)
    phone.tap("Compris")
    phone.back()
    assert phone.app.shell.panels
    phone.back()
    assert (phone.value("Nom"), rules(server)) == (name, builtin())


def test_a_removed_call_comes_back(phone, server):
    phone.open("/rulebook")
    phone.taps("Annonces", "Sournois", "Supprimer", "Supprimer")
    assert "sournois" not in rules(server).calls
    phone.back()
    phone.taps("Retirer : Sournois", "Retirer")
    assert rules(server) == builtin()


def test_what_a_house_rule_sets_is_changed_there(phone):
    phone.open("/rulebook/calls/feu")
    assert not phone.has("Dégâts au plus : plus")
    phone.tap("Dégâts de sort au plus")
    phone.see("Tout rétablir")


def test_switching_back_finds_the_adaptations_and_house_rules(phone, server):
    journal(server).append(change_rules(builtin().varied({"cap": 14})))
    phone.open("/more")
    add_call(phone, "estoc")
    phone.tap(SAVE)
    adapted = rules(server)
    phone.goto("/rulebook")
    phone.taps("En changer", builtin("empire").heading("fr"))
    phone.see("Rien n’est effacé")
    phone.tap("Jouer")
    assert rules(server).name == "empire"
    phone.taps("En changer", "Règlements de combat 1 adaptation", "Jouer")
    assert rules(server) == adapted


def test_a_file_is_loaded_and_a_bad_one_changes_nothing(phone, server):
    phone.open("/rulebook/choose")
    phone.pick("Charger un fichier", File("bad.toml", BARE + b"flor = 1"))
    phone.see("pools.hits.flor")
    assert rules(server) == builtin()
    phone.tap("Compris")
    phone.pick("Charger un fichier", File("bare.toml", BARE))
    phone.tap("Jouer")
    phone.goto("/rulebook")
    phone.see("Bare <b>game</b>")
    phone.goto("/house_rules")
    phone.see("Aucune variante")


@pytest.mark.parametrize("name", [*builtin_names(), "bare"])
def test_every_form_opens_and_saving_it_untouched_changes_nothing(phone, server, name):
    book = load_rulebook(BARE.decode()) if name == "bare" else builtin(name)
    put_in_force(server, book)
    phone.open("/rulebook/gaps")
    assert phone.has("Prix de la forge") == bool(book.forge)
    for table in ("calls", "effects", "states", "entries"):
        phone.goto(f"/rulebook/new/{table}")
        phone.tap(SAVE)
        phone.see("Donnez-lui un")
        for key in list(getattr(book, table))[::4]:
            phone.goto(route_to("rulebook", table, key))
            phone.tap(SAVE)
            assert not phone.app.shell.panels, phone.read()
    assert rules(server) == book


def test_a_form_left_open_does_not_edit_another_rulebook(phone, server):
    phone.open("/more")
    add_call(phone, "estoc")
    put_in_force(server, builtin("empire"))
    phone.tap(SAVE)
    phone.see("Un autre livre")
    assert rules(server) == builtin("empire")
