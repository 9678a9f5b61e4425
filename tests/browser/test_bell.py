"""The bell's track and its element, in the offline build. The tests share one phone."""

import re
import time

import pytest

from larpref.paths import assets_dir
from tests.browser.offline import offline_app

# The instants, in ms, at which a track gets loud, as the browser's own decoder hears it.
DECODE = """async (source) => {
  const blob = Array.isArray(source) ? larpref.track.make(source) : await (await fetch(source)).blob();
  const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(await blob.arrayBuffer());
  const samples = sound.getChannelData(0), bells = [];
  let loud = -Infinity, faintest = 1, power = 0;
  for (let index = 0; index < samples.length; index++) {
    if (Math.abs(samples[index]) > 0.02) {
      if (index - loud > 800) bells.push(index / 8);
      loud = index;
    }
    power += samples[index] ** 2;
    if (index % 800 === 799) [faintest, power] = [Math.min(faintest, power / 800), 0];
  }
  return {bells, faintest: 10 * Math.log10(faintest), seconds: sound.duration, bytes: blob.size};
}"""
SPIES = """
window.spied = {plans: [], beeps: 0, actions: {}, signals: []};
navigator.audioSession = {type: "auto"};
navigator.mediaSession.setActionHandler = (name, action) => { spied.actions[name] = action; };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { spied.beeps++; start.call(this, when); };
new MutationObserver((_, observer) => {
  if (!window.larpref?.handlers?.bells) return;
  observer.disconnect();
  const {handlers, track} = larpref, {bells, signal} = handlers, {make} = track;
  handlers.bells = (plan) => { spied.plans.push(plan); bells(plan); };
  handlers.signal = (at) => spied.signals[spied.signals.push(signal(at)) - 1];
  track.make = (offsets) => { spied.origin = Date.now(); return make(offsets); };
}).observe(document, {childList: true, subtree: true});
window.setVisibility = (state) => {
  Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
PLAYING = "bell.src && !bell.paused && !bell.seeking && bell.readyState > 2"
IN_TIME = f"{PLAYING} && Math.abs(Date.now() - spied.origin - bell.currentTime * 1000) < 100"
CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]


@pytest.fixture(scope="module")
def phone(build):
    with offline_app(build, opened=False, args=CAMERA) as phone:
        phone.context.add_init_script(SPIES)
        yield phone.open().finish_installing()


def until(phone, condition):
    phone.page.wait_for_function(f"() => {condition}", polling=50)


def touch(phone):
    phone.touch(150, 25)


def plan(phone, *seconds):
    now = phone.page.evaluate("Date.now()")
    bells = [{"at": now + round(1000 * wait), "title": "Rage", "detail": ""} for wait in seconds]
    phone.call("bells", bells)
    return bells


@pytest.mark.parametrize("offsets", [[0, 2500], [9_873, 609_873, 900_001], [30_000, 59_990, 3_600_000]])
def test_the_track_holds_each_bell_on_time_and_is_never_silent(phone, offsets):
    heard = phone.page.evaluate(DECODE, offsets)
    assert heard["bells"] == pytest.approx(offsets, abs=5)
    assert -70 < heard["faintest"] < -55
    assert 5 < heard["seconds"] <= offsets[-1] / 1000 + 4


def test_the_track_stops_at_an_hour_and_close_bells_do_not_delay_the_next(phone):
    heard = phone.page.evaluate(DECODE, [1000, 1300, 1700, 8000, 7_200_000])
    assert heard["bells"] == pytest.approx([1000, 8000], abs=5)
    assert heard["seconds"] == pytest.approx(3602, abs=1)
    assert heard["bytes"] < 58e6


def test_a_fight_rings_at_its_deadlines_plays_on_frozen_and_rings_once(phone):
    phone.goto("/settings")
    phone.tap("Sonner à la fin")
    phone.goto("/sheets/new")
    phone.fill("Nom", "Aldric")
    for name in ("Créer", "Coup simple"):
        phone.tap(name)
    phone.see("trahir un joueur caché")
    assert phone.page.evaluate("bell.src") == ""
    touch(phone)
    phone.tap("Sonner")
    until(phone, IN_TIME)
    for name in ("Annonce", "Effets", "rage", "Sans durée"):
        phone.tap(name)
    until(phone, f"spied.plans.at(-1).length === 3 && {IN_TIME}")
    deadlines, origin, source = phone.page.evaluate("[spied.plans.at(-1), spied.origin, bell.src]")
    assert phone.page.evaluate("navigator.mediaSession.metadata.title") == "Rage · Aldric"
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"

    # A breakpoint stops every script of the page, as a locked iPhone does.
    session = phone.context.new_cdp_session(phone.page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    time.sleep(max(0, deadlines[0]["at"] / 1000 + 3 - time.time()))
    frozen = session.send("Runtime.evaluate", {"expression": "spied.signals.length"})
    session.send("Debugger.disable")
    assert frozen["result"]["value"] == 0
    # On a busy machine the track lags, and the thawed page has already skipped ahead.
    played = phone.page.evaluate(
        "Array.from({ length: bell.played.length }, (_, n) => [bell.played.start(n), bell.played.end(n)])"
    )
    assert any(start < (deadlines[0]["at"] - origin) / 1000 < end - 1 for start, end in played), played

    until(phone, "spied.signals.length && navigator.mediaSession.metadata.title === 'Faiblesse · Aldric'")
    assert phone.page.evaluate("[spied.signals, spied.beeps, bell.src]") == [[True], 0, source]
    heard = phone.page.evaluate(DECODE, source)["bells"]
    assert [origin + at for at in heard] == pytest.approx([bell["at"] for bell in deadlines], abs=100)

    phone.open("/sheets")
    touch(phone)
    until(phone, f"spied.plans.at(-1)?.length === 2 && {IN_TIME}")
    phone.tap("Aldric")
    for _ in range(2):
        phone.tap("Annuler")
        phone.settle(700)
    until(phone, "!bell.src && navigator.mediaSession.metadata === null")


def test_a_pause_is_said_and_a_tap_brings_the_bell_back_in_time(phone):
    touch(phone)
    bells = plan(phone, 3, 600)
    until(phone, PLAYING)
    phone.page.evaluate("bell.pause()")
    phone.see("La cloche est arrêtée")
    until(phone, f"Date.now() > {bells[0]['at'] + 500}")
    touch(phone)
    until(phone, IN_TIME)
    assert not phone.page.evaluate(f"larpref.bell.rang({bells[0]['at'] - 1})")

    phone.page.evaluate("bell.pause()")
    phone.settle(1500)
    phone.page.evaluate("bell.play()")
    until(phone, IN_TIME)
    plan(phone)


def test_a_pause_from_the_lock_screen_holds_until_the_user_acts(phone):
    plan(phone, 600)
    until(phone, PLAYING)
    phone.page.evaluate("spied.actions.pause()")
    plan(phone, 500)
    phone.page.evaluate("setVisibility('visible')")
    assert phone.page.evaluate("bell.paused")
    phone.see("La cloche est arrêtée")
    phone.page.evaluate("spied.actions.play()")
    until(phone, IN_TIME)
    plan(phone)


def test_a_bell_that_needs_a_tap_says_so(phone):
    phone.see_no("La cloche est arrêtée")
    phone.page.evaluate("() => { bell.play = () => Promise.reject(new DOMException('', 'NotAllowedError')) }")
    plan(phone, 600)
    phone.see("La cloche est arrêtée")
    phone.page.evaluate("delete bell.play")
    touch(phone)
    until(phone, IN_TIME)
    plan(phone)


def test_only_one_tab_rings(phone):
    plan(phone, 600)
    until(phone, PLAYING)
    phone.page.evaluate("new BroadcastChannel(`larpref:${larpref.base}:bell`).postMessage(null)")
    until(phone, "bell.paused")
    plan(phone)


def test_the_check_tries_the_real_things(phone):
    phone.open("/check").tap("Essayer")
    with phone.page.expect_navigation():
        phone.button("Redémarrer").dispatch_event("click")
    phone.wait_started().see("le réseau répondait encore")
    for name in ("Réessayer", "Essayer"):
        phone.tap(name)
    phone.see("Passez en mode avion")
    phone.server.stop()
    phone.restart(offline=True).context.add_init_script(SPIES)
    phone.open().see("Démarré sans réseau.")
    phone.tap("Essayer")
    phone.see("le navigateur peut les effacer")
    for name in ("Continuer", "Essayer"):
        phone.tap(name)
    phone.see("La caméra donne une image.")
    assert not phone.page.locator("#viewfinder").count()
    with phone.page.expect_download():
        phone.tap("Essayer")
    phone.see("un téléchargement a été lancé")
    for name in ("Continuer", "Essayer", "Oui", "Essayer"):
        phone.tap(name)
    until(phone, PLAYING)
    phone.page.evaluate("setVisibility('hidden')")
    until(phone, "bell.currentTime > 15.5")
    phone.page.evaluate("setVisibility('visible')")
    phone.tap("Oui")
    phone.see(re.compile(r"\[OK\] Cloche.*Chrome/", re.DOTALL))
    phone.server.start()


@pytest.mark.parametrize(
    ("system", "fault"), [("17_6", "awake.old_ios"), ("18_3_1", "awake.old_ios"), ("18_4", None)]
)
def test_an_iphone_that_cannot_stay_awake_is_told_and_not_dimmed(phone, system, fault):
    tab = phone.context.new_page()
    tab.clock.install()
    tab.goto(phone.server.url + "manifest.json")
    tab.evaluate(
        """(system) => {
          const set = (name, value) => Object.defineProperty(navigator, name, {value});
          set("userAgent", `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X)`);
          set("standalone", true);
          set("wakeLock", {request: async () => new EventTarget()});
          window.larpref = {handlers: {}, emit: (_, name) => { window.warning = name; }};
        }""",
        system,
    )
    tab.add_script_tag(path=assets_dir() / "awake.js")
    tab.evaluate("larpref.handlers.awake({awake: true})")
    tab.clock.run_for(16_000)
    assert tab.evaluate("[window.warning, larpref.handlers.awake_fault()]") == [fault, fault]
    assert tab.locator("#veil").count() == (fault is None)
    tab.close()
