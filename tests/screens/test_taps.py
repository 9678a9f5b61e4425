"""One gesture, one action. `tests/browser/test_taps.py` does it with real touches and real layout."""

import re

import pytest

from larpref.journal import FolderStore, Journal
from larpref.ui.actions import ActionQueue
from tests.browser.tour import STOPS, seed, visit
from tests.screens.driver import Held
from tests.screens.reader import walk

GAPS = (0.08, 0.35)
COUNTERS = re.compile(r"^Coup simple($| :)|: (plus|moins)$")
TABS = ("Arbitre", "Fiches", "Règles", "Plus")


@pytest.fixture
def ids(server):
    return seed(server.data)


@pytest.fixture
def acted(phone, monkeypatch):
    """The controls whose taps got through."""
    sources, handle = [], ActionQueue.handle

    async def noting(queue, action, *, source=None):
        sources.extend([source] if source else [])
        await handle(queue, action, source=source)

    monkeypatch.setattr(ActionQueue, "handle", noting)
    return sources


def buttons(phone):
    return {node.control["_i"]: node for node in phone.nodes() if node.role in ("button", "checkbox")}


def recorded(server):
    return len(Journal(FolderStore(server.data)).all_events())


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS)
def test_counters_take_quick_taps_and_nothing_that_a_tap_brings_up_takes_the_next(phone, ids, acted, stop):
    list(visit(phone.open(), ids, names=[stop]))
    for id, node in buttons(phone).items():
        if COUNTERS.search(node.name) and id in buttons(phone):
            acted.clear()
            for pause in (0.7, *GAPS):
                Held(phone, node).tap(after=pause)
            assert len(acted) == 3, node

    before = buttons(phone)
    main = [node for node in before.values() if node.enabled and node.name not in TABS][-1]
    acted.clear()
    Held(phone, main).tap()
    phone.wait(GAPS[-1])
    for id, node in buttons(phone).items():
        if id not in before:
            Held(phone, node).tap(after=0)
    assert len(acted) == 1, main


@pytest.mark.parametrize("gap", [0, *GAPS])
@pytest.mark.parametrize(
    ("route", "button"),
    [
        ("/forge/{hero}", "Améliorer +1 PS : Écu"),
        ("/table/ardri/{ardri}", "Passer"),
        ("/play/{hero}", "Annuler"),
    ],
)
def test_a_double_tap_records_once_and_a_later_tap_counts(phone, server, ids, route, button, gap):
    before = recorded(server)
    phone.open(route.format(**ids)).tap(button)
    phone.tap(button, after=gap)
    assert recorded(server) == before + 1
    phone.tap(button)
    assert recorded(server) == before + 2


def test_a_double_tap_on_a_face_enters_one_die(phone, ids):
    list(visit(phone.open(), ids, names=["ardri-dice"]))
    phone.tap("d12 : 6")
    phone.tap("d12 : 6", after=GAPS[-1])
    phone.see("(6)")
    phone.tap("d12 : 6")
    phone.see("(6, 6)")


def test_a_double_tap_on_a_slow_phone_is_still_one(phone, server, ids, monkeypatch):
    """The second tap waits unread while the first is dealt with, however long that takes."""
    flush = FolderStore.flush

    async def slow(store):
        server.loop.now += 2
        await flush(store)

    before = recorded(server)
    phone.open(f"/forge/{ids['hero']}")
    monkeypatch.setattr(FolderStore, "flush", slow)
    phone.tap("Améliorer +1 PS : Écu")
    phone.tap("Améliorer +1 PS : Écu", after=0.1)
    assert recorded(server) == before + 1


@pytest.mark.parametrize(("late", "counts"), [(0.0, True), (0.5, False)])
def test_a_touch_that_the_page_hands_over_late_is_judged_by_when_it_was_made(phone, ids, late, counts):
    phone.open(f"/play/{ids['hero']}").tap("Annonce")
    phone.wait(0.7)
    phone.do(lambda: phone.app.taps.expect(late))
    phone.tap("2", after=0)
    phone.see_selected("2", counts)


def test_a_screen_reader_is_never_kept_waiting(phone, ids):
    phone.open(f"/play/{ids['hero']}").tap("Annonce")
    phone.do(lambda: phone.app.taps.expect(None))
    phone.tap("2", after=0)
    phone.see_selected("2")


def test_what_a_change_of_height_pushes_waits_and_what_lies_above_does_not(phone):
    def lay_out(height):
        body = phone.app.shell.frame.body
        phone.client.event(body._i, "size_change", {"w": 366, "h": height})
        phone.wait(0)

    phone.open("/sheets/new")
    lay_out(900)
    phone.tap("Monstre")
    lay_out(1200)
    phone.tap("Courte", after=0.2)
    phone.tap("PV : plus", after=0)
    phone.see_selected("Courte", False)
    assert phone.app.screen.values["figure:pv"] == 4
    phone.tap("Courte")
    phone.see_selected("Courte")


def test_a_toast_goes_at_a_tap_and_keeps_its_place_for_the_second(phone):
    def catchers():
        toast = phone.client.controls[phone.app.shell.frame.toast._i]
        return [control for control in walk(toast) if control.get("on_tap")]

    phone.open("/more").do(lambda: phone.app.toast("Bonjour"))
    phone.wait(0.7)
    phone.client.event(catchers()[0]["_i"], "tap")
    phone.wait(GAPS[-1])
    assert not phone.shows("Bonjour")
    assert catchers()
    phone.wait(0.2)
    assert not catchers()


def test_an_idle_window_follows_another(phone, ids):
    phone.open(f"/play/{ids['hero']}").see("PV 5/7")
    phone.window(f"/play/{ids['hero']}").taps("Annonce", "2", "critique")
    phone.see("PV 3/7")


@pytest.mark.parametrize(
    ("drawn", "tapped", "counts"), [(0.05, 0.35, False), (0.4, 0.7, True), (0.9, 1.0, False)]
)
def test_a_key_counts_soon_after_its_panel_is_drawn_but_not_at_once(phone, ids, drawn, tapped, counts):
    phone.open(f"/play/{ids['hero']}").tap("Annonce")
    phone.wait(drawn)
    sheet = phone.app.page.get_control(phone.button("2").node.control["_i"])
    while not getattr(sheet, "on_size_change", None):
        sheet = sheet.parent
    phone.client.event(sheet._i, "size_change", {"w": 390, "h": 500})
    phone.wait(0)
    phone.tap("2", after=tapped - drawn)
    phone.see_selected("2", counts)


def test_a_slow_phone_does_not_swallow_the_next_deliberate_tap(phone, server, ids, monkeypatch):
    """The panel takes 0.3 s to build, and « 2 » comes 0.6 s after « Annonce »."""
    pull = FolderStore.pull

    async def slow(store):
        server.loop.now += 0.3
        monkeypatch.setattr(FolderStore, "pull", pull)
        await pull(store)

    phone.open(f"/play/{ids['hero']}").wait(3)
    monkeypatch.setattr(FolderStore, "pull", slow)
    phone.tap("Annonce")
    phone.tap("2", after=0.3)
    phone.see_selected("2")
