import re

import pytest

from larpref.game.characters import SHEETS, Characters
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.sheet import Item
from larpref.larp.status import timers
from larpref.ui.screens.sheets.watcher import quiet_from
from tests.default_game import new_sheet, parse_call


@pytest.fixture
def hero(server):
    journal = Journal(FolderStore(server.data))
    sheet = new_sheet("Aldric", pv=5, pa=2, pe=3, items=[Item(name="Épée", ps=2, ps_max=2)])
    id, draft = Characters(journal).create(sheet)
    journal.append(draft)
    return id


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def test_a_skirmish_with_a_countdown_an_undo_and_a_restart(phone, server, hero):
    phone.open(f"/play/{hero}")
    phone.tap("Coup simple")
    phone.see("PA 1/2")
    phone.see(re.compile(r"14:5\d"))
    taps(phone, "Annonce", "2", "critique")
    phone.see("PV 3/5")
    taps(phone, "Annonce", "brise", "Épée")
    phone.see("Brisé")
    phone.see("1/2 PS")
    phone.tap("Annuler")
    phone.see("2/2 PS")
    taps(phone, "Annonce", "physique", "paralysie", "Sans durée")
    phone.see("Ne peut pas")
    server.advance(seconds=11)
    phone.see_no("Ne peut pas")

    server.restart()
    phone.open(f"/play/{hero}")
    phone.see("PV 3/5")
    phone.see("PA 1/2")
    phone.tap("Historique")
    phone.see("2 critique")
    phone.see("Règle · Effets physiques")


def test_a_ten_minute_effect_outlives_a_kill_and_expires_once(phone, server, hero):
    phone.open(f"/play/{hero}")
    taps(phone, "Actions", "Intangible", "10 min")
    phone.see(re.compile(r"9:5\d"))
    server.kill()
    server.advance(minutes=4)
    server.start()
    phone.open(f"/play/{hero}")
    phone.see(re.compile(r"\b5:[0-5]\d"))
    server.advance(minutes=6)
    phone.see("Aldric · ")
    phone.see("Fin de l’effet intangible.")

    server.restart()
    phone.open(f"/play/{hero}/history")
    phone.see("Temps écoulé")
    phone.settle(2500)
    assert phone.read().count("Temps écoulé") == 1
    assert "Aldric · " not in phone.read()


def test_what_ended_while_the_app_was_closed_is_listed_on_return(phone, server, hero):
    phone.open(f"/play/{hero}")
    taps(phone, "Annonce", "Effets", "rage", "Sans durée")
    phone.see("Ne peut pas")
    server.kill()
    server.advance(minutes=30)
    server.start()
    phone.open(f"/play/{hero}")
    for text in ("Terminé entre-temps", "Fin de l’effet rage.", "Fin de l’effet faiblesse."):
        phone.see(text)


def test_200_rapid_taps_record_200_events(phone, server, hero):
    phone.open(f"/play/{hero}")
    blow = phone.button("Coup simple")
    blow.tap()
    for _ in range(199):
        blow.tap(after=0.02)
    taps(phone, "Soin", "1")
    phone.see("PV 1/5")
    kinds = [event.kind for event in Journal(FolderStore(server.data)).live(SHEETS + hero)]
    assert kinds.count("blow") == 200


def test_an_earlier_blow_has_its_countdown_already_running(phone, hero):
    phone.open(f"/play/{hero}")
    taps(phone, "Actions", "Coup passé", "5 min")
    phone.see("il y a 5 min")
    taps(phone, "Annonce", "Combiner", "critique", "poison")
    phone.see("Empoisonné")
    phone.see(re.compile(r"\b9:[0-5]\d"))
    phone.tap("Coups datés")
    phone.see_no("il y a 5 min")


@pytest.mark.parametrize("call", ["1", "rage 600 minutes", "30 temporaire"])
def test_the_watcher_skips_a_sheet_only_once_its_timers_are_over(call):
    journal = Journal(MemoryStore())
    characters = Characters(journal)
    id, draft = characters.create(new_sheet("Troll", pv=40, uncapped=True))
    journal.append(draft)
    journal.append(characters.act(id, Blow(call=parse_call(call))))
    quiet = quiet_from(journal.live(SHEETS + id), journal)
    assert timers(characters.sheet(id))
    assert not timers(characters.sheet(id, quiet))
    assert quiet < journal.now() + 86_400_000


def test_the_effects_are_in_alphabetical_order_within_their_family(phone, hero):
    phone.open(f"/play/{hero}").taps("Annonce", "Effets")
    phone.see("L’effet, puis sa durée.")
    words = re.findall(r'button "([^"]+)"', phone.read())
    for run in (("oubli", "brûlant", "silence", "surdité"), ("provocation", "aveuglement", "pétrification")):
        assert tuple(word for word in words if word in run) == run
    phone.tap("Retour")
    phone.see("Le nombre s’il y en a un, puis le mot.")
