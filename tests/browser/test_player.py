import re

import pytest

from larpref.journal import FolderStore, Journal
from larpref.journal.characters import SHEETS, Characters
from larpref.larp.sheet import Item, new_sheet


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
    taps(phone, "Annonce", "Effets", "paralysie")
    phone.see("Ne peut pas")
    server.advance(seconds=11)
    phone.see_no("Ne peut pas")

    server.restart()
    phone.open(f"/play/{hero}")
    phone.see("PV 3/5")
    phone.see("PA 1/2")
    phone.tap("Historique")
    phone.see("2 critique")
    phone.see("Dommages à qualificatifs")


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
    phone.see_no("Aldric · ")

    server.restart()
    phone.open(f"/play/{hero}/history")
    phone.see("Temps écoulé")
    phone.settle(2500)
    assert phone.read().count("Temps écoulé") == 1
    assert "Aldric · " not in phone.read()


def test_200_rapid_taps_record_200_events(phone, server, hero):
    phone.open(f"/play/{hero}")
    box = phone.button("Coup simple").bounding_box()
    for _ in range(200):
        phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    taps(phone, "Soin", "1")
    phone.see("PV 1/5")
    kinds = [event.kind for event in Journal(FolderStore(server.data)).live(SHEETS + hero)]
    assert kinds.count("blow") == 200
