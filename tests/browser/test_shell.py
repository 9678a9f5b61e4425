import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from larpref.journal import Draft, FolderStore, Journal
from tests.browser.gallery import PRELUDE


@pytest.fixture
def prelude():
    return PRELUDE


def test_rapid_taps_all_count_and_outlive_a_crash(phone, server):
    phone.open("/gallery")
    box = phone.button("Coup").bounding_box()
    for _ in range(200):
        phone.page.mouse.click(box["x"] + 30, box["y"] + 30)
    phone.see("Total 200")
    server.restart()
    phone.open("/gallery")
    phone.see("Total 200")
    Journal(FolderStore(server.data)).append(Draft("gallery", "hit", {}))
    phone.tap("Minuteur")
    phone.see("Total 201")


def test_back_closes_the_panel_then_goes_back_one_screen(phone):
    phone.open("/gallery")
    phone.tap("Deuxième écran")
    phone.see("Suite")
    phone.back()
    phone.tap("Question")
    phone.see("Un coup de plus.")
    phone.back()
    phone.see("Total 0")
    phone.tap("Question")
    phone.button("Confirmer").evaluate("button => { button.click(); button.click() }")
    phone.see("Total 1")
    phone.tap("Refus")
    phone.see("Le port -1")
    phone.tap("Compris")
    phone.see("Total 1")


def test_odd_glyphs_start_no_loop(phone, server):
    phone.open("/gallery")
    phone.fill("Nom", "Zoé 🐺 狼 ♥")
    phone.see("Salut Zoé")
    phone.settle(2000)
    fonts = [url for url in phone.requests if "/fonts/noto" in url]
    assert fonts
    assert all(url.startswith((server.url, "blob:")) for url in phone.requests)
    assert len(fonts) == len(set(fonts))


def test_another_site_cannot_open_the_websocket(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/ws", origin="https://site.example", proxy=None)


def test_a_panel_sits_low_and_closes_from_outside_only(phone):
    phone.open("/gallery")
    phone.tap("Question")
    box = phone.button("Confirmer").bounding_box()
    assert box["y"] > 700
    phone.page.mouse.click(200, box["y"] - 20)
    phone.settle(500)
    phone.see("Un coup de plus.")
    phone.page.mouse.click(200, 300)
    phone.see("Total 0")
