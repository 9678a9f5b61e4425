"""What the page is told to ring, and the flash. tests/browser/test_bell.py has the sound itself."""

import sys
import tomllib
from itertools import pairwise
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.ui.theme import PALETTES
from tests.default_game import new_sheet, parse_call
from tests.screens.web_app import Page

OFFER = "Une cloche à la fin"


@pytest.fixture
def page():
    return Page()


@pytest.fixture(autouse=True)
def sheets(server):
    journal = Journal(FolderStore(server.data))
    for name in ("Aldric", "Brune"):
        journal.append(Characters(journal).create(new_sheet(name, pv=9), name)[1])


def prefer(phone, **preferences):
    phone.do(lambda: phone.app.journal.set_preferences(**preferences))


@pytest.fixture
def ringing(phone, page):
    phone.open("/play/Aldric", device=page.device).wait(1)
    prefer(phone, bell=True)
    return phone


def strike(phone, id, call):
    app = phone.app
    phone.do(lambda: app.save(app.service(Characters).act(id, Blow(call=parse_call(call)))))
    return app.now()


def planned(phone, page, since):
    """Seconds from `since` to each bell, and the lock screen's title until then."""
    phone.wait(0.5)
    return [((bell["at"] - since) / 1000, bell["title"]) for bell in page.sent("bells")[-1]]


def lit_times(phone, seconds):
    times, was = [], False
    for tick in range(seconds * 50):
        if (lit := phone.app.shell.flash.visible) and not was:
            times.append(tick / 50)
        was = lit
        phone.wait(0.02)
    assert not was
    return times


@pytest.mark.parametrize("route", ["/play/Aldric", "/sheets"])
def test_the_first_countdown_offers_the_bell_which_stays_off_until_chosen(phone, page, route):
    phone.open(route, device=page.device).wait(1)
    assert not phone.shows(OFFER)
    at = strike(phone, "Aldric", "1")
    phone.see(OFFER)
    phone.see("trahir un joueur caché")
    phone.wait(5)
    assert page.sent("bells") == []
    phone.tap("Sonner")
    phone.see_no(OFFER)
    assert planned(phone, page, at) == [(900, "Fin du combat · Aldric")]


def test_the_offer_swallows_no_blow_and_a_refusal_lasts(phone, page):
    phone.open("/play/Aldric", device=page.device).tap("Coup simple")
    for _ in range(4):
        phone.tap("Coup simple", after=0.1)
    phone.see("PV 4/9")
    phone.tap("Non merci")
    phone.open("/play/Aldric", device=(later := Page()).device).tap("Coup simple")
    phone.wait(3)
    assert not phone.shows(OFFER)
    assert page.sent("bells") == later.sent("bells") == []


def test_the_served_app_offers_no_bell(phone):
    phone.open("/play/Aldric").tap("Coup simple")
    phone.wait(2)
    assert not phone.shows(OFFER)
    phone.goto("/settings")
    phone.see("Seule l’application web hors ligne sonne")


def test_chained_deadlines_of_several_sheets_are_all_planned(ringing, page):
    strike(ringing, "Aldric", "1")
    at = strike(ringing, "Aldric", "rage")
    ringing.wait(1)
    strike(ringing, "Brune", "2 temporaire")
    assert planned(ringing, page, at) == [
        (10, "Rage · Aldric"),
        (301, "Prochain PV rendu (sur 2) · Brune"),
        (601, "Prochain PV rendu (sur 1) · Brune"),
        (610, "Faiblesse · Aldric"),
        (900, "Fin du combat · Aldric"),
        (901, "Fin du combat · Brune"),
    ]
    when = ringing.app.journal.local_time(at + 10_000)
    assert page.sent("bells")[-1][0]["detail"].startswith(f"{when:%H:%M:%S} Rage (Aldric) · ")

    ringing.wait(905)
    assert [(deadline - at) / 1000 for deadline in page.sent("signal")] == [10, 301, 601, 610, 900, 901]
    assert page.sent("bells")[-1] == []


def test_two_endings_at_one_instant_share_a_bell(ringing, page):
    at = strike(ringing, "Aldric", "1")
    strike(ringing, "Brune", "1")
    assert planned(ringing, page, at) == [(900, "Fin du combat · Aldric")]


def test_the_bell_follows_undo_redo_archiving_and_the_setting(ringing, page):
    at = strike(ringing, "Aldric", "1")
    bell = [(900, "Fin du combat · Aldric")]
    ringing.tap("Annuler")
    assert planned(ringing, page, at) == []
    ringing.tap("Rétablir")
    assert planned(ringing, page, at) == bell
    ringing.goto("/settings")
    for expected in ([], bell):
        ringing.tap("Cloche, même verrouillé")
        assert planned(ringing, page, at) == expected
    ringing.do(lambda: ringing.app.save(ringing.app.service(Characters).archive("Aldric")))
    assert planned(ringing, page, at) == []


def test_quick_blows_make_the_track_again_once_they_stop(ringing, page):
    ringing.tap("Coup simple")
    for _ in range(6):
        ringing.tap("Coup simple", after=0.2)
    assert len(page.sent("bells")) == 1
    assert planned(ringing, page, ringing.app.now()) == [(900, "Fin du combat · Aldric")]
    assert len(page.sent("bells")) == 2


def test_the_bell_is_planned_again_after_a_restart_and_a_clock_set_back(ringing, server):
    at = strike(ringing, "Aldric", "1")
    server.restart()
    ringing.open("/more", device=(page := Page()).device).wait(1)
    assert planned(ringing, page, at) == [(900, "Fin du combat · Aldric")]
    ringing.app.now()
    server.advance(minutes=-60)
    ringing.do(lambda: None)
    assert planned(ringing, page, at) == [(900 - 3600, "Fin du combat · Aldric")]


def test_what_rang_in_a_pocket_is_listed_on_return_without_a_second_signal(ringing, page):
    strike(ringing, "Aldric", "rage")
    ringing.client.run(ringing.app.step_away())
    ringing.wait(700)
    assert len(page.sent("signal")) == 2
    ringing.client.run(ringing.app.come_back())
    for text in ("Terminé entre-temps", "Fin de l’effet rage.", "Fin de l’effet faiblesse."):
        ringing.see(text)
    assert len(page.sent("signal")) == 2


@pytest.mark.parametrize(("sounded", "flashes"), [(True, 0), (False, 3), (None, 3)])
def test_the_web_app_flashes_unless_it_made_a_sound(ringing, page, sounded, flashes):
    page.answers["signal"] = sounded
    strike(ringing, "Aldric", "1")
    strike(ringing, "Aldric", "paralysie")
    assert len(lit_times(ringing, 13)) == flashes


@pytest.mark.parametrize("theme", PALETTES)
def test_the_served_app_flashes_in_its_theme_and_never_fast(phone, theme):
    phone.open("/settings")
    phone.do(lambda: phone.app.restyle(theme=theme))
    for delay in range(20):
        phone.client.loop.call_later(delay / 10, phone.device.signal)
    times = lit_times(phone, 5)
    assert len(times) >= 3
    assert min(later - earlier for earlier, later in pairwise(times)) > 1 / 3
    assert phone.app.shell.flash.content.bgcolor == PALETTES[theme].accent


def test_a_hiding_player_can_turn_the_flash_off(phone):
    phone.open("/settings").see_selected("Faire clignoter l’écran")
    phone.taps("Faire clignoter l’écran", "Essayer le signal")
    assert lit_times(phone, 2) == []


def test_the_settings_explain_a_screen_that_cannot_stay_on(phone):
    phone.open("/settings", device=Page(awake_fault="awake.old_ios").device).see("Avant iOS 18.4")


@pytest.mark.parametrize("broken", [False, True])
def test_android_vibrates_as_an_alarm_or_else_by_haptics(phone, monkeypatch, broken):
    java = MagicMock(side_effect=OSError if broken else None)
    monkeypatch.setitem(sys.modules, "jnius", MagicMock(autoclass=java))
    monkeypatch.setenv("MAIN_ACTIVITY_HOST_CLASS_NAME", "Host")
    phone.open("/settings").tap("Essayer le signal")
    assert any(method == "vibrate" for method, _ in phone.calls) == broken
    if not broken:
        builder = java.return_value.return_value
        builder.setUsage.assert_called_once_with(java.return_value.USAGE_ALARM)
        vibrate = java.return_value.mActivity.getSystemService.return_value.vibrate
        vibrate.assert_called_once_with([0, 400, 150, 400, 150, 400], -1, builder.setUsage().build())


def test_the_native_build_asks_for_the_vibrator_and_no_camera():
    flet = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["tool"]["flet"]
    assert "camera" not in str(flet).lower()
    assert flet["android"]["permission"]["android.permission.VIBRATE"]
    assert "pyjnius" in flet["android"]["dependencies"]
