from asyncio import run

import pytest

from larpref.exchange.event_file import write_journal
from larpref.game.carrying import start_game
from larpref.game.characters import Characters
from larpref.game.collection import Games
from larpref.game.games import close, game_of
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.journal.compartments import GameJournal
from tests.default_game import new_sheet
from tests.screens.driver import File


def file_of(name):
    journal = GameJournal(MemoryStore())
    if name:
        run(start_game(Games(journal), name))
    journal.append(Characters(journal).create(new_sheet("Gaël", pv=4))[1])
    return File("other.json", write_journal(journal))


def sheets(phone):
    return sorted(row.name for row in Characters(phone.app.journal).listings())


def start(phone, name, kind="Nouveau jeu"):
    phone.tap(kind)
    phone.fill("Nom du jeu", name)
    phone.tap("Commencer ce jeu")
    phone.see(f"Jeu en cours : « {name} »")


@pytest.fixture
def hero(server):
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Ysolde", pv=5))
    journal.append(draft)
    return id


def test_a_game_is_named_closed_and_followed_by_its_next_edition(phone, server, hero):
    phone.open("/more")
    phone.taps("Jeux", "Nom et dates")
    phone.fill("Nom du jeu", "Hiver 2026")
    phone.fill("Premier jour", "32/1/26")
    phone.tap("Enregistrer")
    phone.see("n’est pas une date")
    phone.back()
    phone.fill("Premier jour", "3/1/26")
    phone.tap("Enregistrer")
    phone.see("03/01/2026")
    phone.taps("Clore ce jeu", "Clore")
    summary = phone.download("Enregistrer le bilan")
    assert summary.name.startswith("bilan-hiver-2026")
    assert b"Ysolde" in summary.content

    phone.goto(f"/play/{hero}")
    phone.tap("Coup simple")
    phone.see("est clos")
    assert Characters(phone.app.journal).sheet(hero).points("pv") == 5

    phone.goto("/games")
    phone.tap("Nouvelle édition")
    assert phone.value("Nom du jeu") == "Hiver 2027"
    phone.tap("Commencer ce jeu", times=2)
    server.restart()
    phone.open("/games")
    assert [each.game.name for each in Games(phone.app.journal).held()] == ["Hiver 2026", "Hiver 2027"]
    assert sheets(phone) == []
    phone.taps("Hiver 2026", "Passer à ce jeu", "Rouvrir ce jeu")
    assert (sheets(phone), game_of(phone.app.journal).closed) == (["Ysolde"], False)
    phone.tap("Retour")
    phone.see("Réglages")


def test_another_window_follows_a_switch_but_first_finishes_its_form(phone, hero):
    idle, busy = phone.window(f"/play/{hero}"), phone.window("/games/edit")
    busy.fill("Nom du jeu", "Ancien")
    start(phone.open("/games"), "Hiver")
    idle.wait(1.5)
    assert game_of(idle.app.journal).name == "Hiver"
    assert not idle.has("Coup simple")
    busy.tap("Enregistrer")
    assert game_of(busy.app.journal).name == "Hiver"
    busy.goto("/games")
    busy.see("Ancien")


def test_deleting_offers_a_backup_and_other_windows_let_go(phone, server, hero):
    other = phone.window(f"/play/{hero}")
    phone.open("/games")
    phone.tap("Supprimer ce jeu")
    backup = phone.download("Le sauvegarder d’abord")
    phone.tap("Supprimer définitivement")
    blow = other.button("Coup simple")
    phone.tap("Effacer")
    blow.tap(after=0)
    other.see("a été supprimé")
    assert not any(b"Ysolde" in path.read_bytes() for path in server.data.iterdir())
    assert not other.app.journal.stored()
    phone.goto("/backup")
    phone.pick("Restaurer", backup)
    assert sheets(phone) == ["Ysolde"]


@pytest.mark.parametrize(("route", "button"), [("/backup", "Restaurer"), ("/merge", "Recevoir")])
def test_another_games_file_opens_apart_or_merges_on_purpose(phone, route, button):
    start(phone.open("/games"), "Hiver")
    phone.goto(route)
    phone.pick(button, file_of("Été"))
    phone.see("vient de « Été », et le jeu en cours est « Hiver »")
    phone.tap("Ouvrir comme un jeu à part")
    assert (game_of(phone.app.journal).name, sheets(phone)) == ("Été", ["Gaël"])
    phone.taps("Hiver", "Passer à ce jeu")
    phone.goto(route)
    phone.pick(button, file_of("Automne"))
    phone.tap("Fusionner quand même")
    assert sheets(phone) == []
    phone.taps(*["Fusionner"] * (1 + (route == "/merge")))
    assert (game_of(phone.app.journal).name, sheets(phone)) == ("Hiver", ["Gaël"])


def test_an_unnamed_game_with_records_asks_before_it_joins_a_named_one(phone, hero):
    phone.open("/backup")
    phone.pick("Restaurer", file_of("Été"))
    phone.tap("Fusionner dans ce jeu")
    assert (game_of(phone.app.journal).name, sheets(phone)) == ("Été", ["Gaël", "Ysolde"])


def test_the_list_reads_the_games_whose_cards_are_lost(phone, server, hero):
    start(phone.open("/games"), "Hiver")
    server.restart()
    for path in server.data.glob("local-*"):
        path.unlink()
    phone.open("/games")
    phone.see("Hiver")


def test_a_file_that_closes_the_game_says_so_and_so_does_the_next_start(phone):
    start(phone.open("/games"), "Hiver")
    other = Journal(MemoryStore())
    other.merge(phone.app.journal.all_events())
    other.append(close())
    phone.goto("/merge")
    phone.pick("Recevoir", File("other.json", write_journal(other)))
    phone.see("Ce fichier clôt le jeu")
    phone.tap("Fusionner")
    phone.open("/sheets")
    phone.see("« Hiver » est clos.")
