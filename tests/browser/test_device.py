"""The offline build and the browser's store, signals, clock and back button. The tests share one phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.offline import offline_app

SPIES = """
window.spied = {vibrations: [], locks: [], beeps: 0};
navigator.vibrate = (pattern) => spied.vibrations.push(pattern);
(navigator.wakeLock ?? {}).request = async () => {
  const lock = Object.assign(new EventTarget(), {held: true});
  lock.release = async () => { lock.held = false; lock.dispatchEvent(new Event("release")); };
  spied.locks.push(lock);
  return lock;
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { spied.beeps++; start.call(this, when); };
window.setVisibility = (state) => {
  Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
CLOSE_ONCE = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...options) {
  IDBDatabase.prototype.transaction = transaction;
  this.close();
  return this.transaction(...options);
};
"""
EARLY_OFFER = """
addEventListener("beforeinstallprompt", (event) => event.isTrusted && event.stopImmediatePropagation());
const prompt = async () => { window.prompted = true; };
const offer = Object.assign(new Event("beforeinstallprompt"), {prompt});
addEventListener("DOMContentLoaded", () => dispatchEvent(offer));
"""
HELD = "spied.locks.filter((lock) => lock.held).length"


@pytest.fixture(scope="module")
def phone(build):
    with offline_app(build, opened=False) as phone:
        phone.context.add_init_script(SPIES)
        yield phone.open()


def until(phone, condition):
    phone.page.wait_for_function(f"() => {condition}")


def create(phone, name):
    phone.goto("/sheets/new")
    phone.fill("Nom", name)
    phone.tap("Créer")
    phone.button("Coup simple")


def reopen(phone, name):
    phone.open("/sheets").tap(name)
    phone.button("Retour")  # The list has a « Coup simple » of its own.


def life(phone):
    return re.search(r"PV (\d+)/", phone.read())[1]


def test_back_goes_one_step_at_a_time_and_leaves_no_dead_press(phone):
    phone.tap("Plus")
    root = phone.page.evaluate("navigation.currentEntry.index")

    def steps_from_root(n):
        until(phone, f"navigation.currentEntry.index === {root + n}")

    phone.tap("Réglages")
    steps_from_root(1)
    phone.tap("Retour")
    steps_from_root(0)
    phone.tap("Hors ligne")
    phone.see("Prêt pour le hors-ligne")
    phone.back()
    phone.see("Cet appareil")
    steps_from_root(0)
    phone.page.evaluate("history.forward()")
    phone.settle(500)
    steps_from_root(0)

    phone.tap("Fiches")
    phone.tap("Nouvelle fiche")
    phone.fill("Nom", "Brune")
    phone.tap(re.compile("^Saisir"))
    phone.fill("Autre nombre", "12")
    steps_from_root(2)
    phone.back()
    phone.tap("Créer")
    phone.see("Brune")
    phone.tap("Actions")
    steps_from_root(2)
    phone.page.evaluate("history.go(-2)")
    phone.see_selected("Fiches")
    steps_from_root(0)


def test_a_full_store_refuses_the_blow_and_a_closed_one_reopens(phone):
    create(phone, "Aldric")
    before = int(life(phone))
    session = phone.context.new_cdp_session(phone.page)
    origin = phone.page.evaluate("location.origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.settle(31_000)  # Chromium trusts its last reading of the free space for 30 s.
    reopen(phone, "Aldric")
    phone.tap("Coup simple")
    phone.see("Le stockage est plein")
    phone.tap("Compris")
    phone.see(f"PV {before}/")
    assert phone.page.evaluate("spied.vibrations") == []

    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.in_worker(CLOSE_ONCE)
    phone.tap("Coup simple")
    phone.see(f"PV {before - 1}/")
    until(phone, "spied.vibrations.length === 1")

    reopen(phone, "Aldric")
    phone.see(f"PV {before - 1}/")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    phone.tap("Coup simple")
    phone.see("vient d’effacer")
    phone.open()


def test_a_timer_keeps_the_screen_on_then_signals_and_a_clock_set_back_revives_nothing(phone):
    phone.goto("/settings")
    phone.tap("Garder l’écran allumé")
    phone.tap("Sonner à la fin")
    create(phone, "Cendre")
    assert phone.page.evaluate(HELD) == 0
    for name in ("Actions", "Intangible", "10 min"):
        phone.tap(name)
    phone.see(re.compile(r"9:5\d"))
    until(phone, f"{HELD} === 1")
    phone.page.evaluate("setVisibility('hidden')")
    until(phone, f"{HELD} === 0")
    phone.in_worker("self.now = Date.now; Date.now = () => now() + 4 * 60000;")
    phone.page.evaluate("setVisibility('visible')")
    until(phone, f"{HELD} === 1")
    phone.see(re.compile(r"\b5:[0-5]\d"))

    phone.tap("Montrer mon code")
    phone.see("Copier le code")
    phone.settle(16_000)
    assert not phone.page.locator("#veil").count()
    phone.tap("Retour")
    expect(phone.page.locator("#veil")).to_be_attached(timeout=60_000)
    phone.page.mouse.click(200, 25)
    expect(phone.page.locator("#veil")).to_have_count(0)

    phone.in_worker("Date.now = () => now() + 11 * 60000;")
    phone.see("Fin de l’effet intangible.")
    until(phone, f"{HELD} === 0 && spied.beeps === 3 && spied.vibrations.some(Array.isArray)")
    phone.tap("Compris")

    reopen(phone, "Cendre")
    phone.button("Coup simple")
    assert "intangible" not in phone.read().lower().replace("fin de l’effet intangible", "")
    assert phone.page.evaluate("spied.locks.length") == 0


def test_a_refused_store_is_said_and_can_be_tried_again(phone):
    phone.page.goto(phone.server.url + "manifest.json")
    name = f"larpref:{phone.server.path}"
    ask = "(request) => new Promise((done) => { request.onsuccess = () => done(request.result?.close()); })"
    phone.page.evaluate(f"(name) => ({ask})(indexedDB.open(name, 99))", name)
    phone.open()
    phone.see("Les données ne s’ouvrent pas")
    phone.see("VersionError")
    phone.page.evaluate(f"(name) => ({ask})(indexedDB.deleteDatabase(name))", name)
    phone.settle(1000)
    phone.tap("Réessayer")
    phone.tap("Plus")
    phone.see("Cet appareil")


def test_an_offer_to_install_that_comes_with_the_page_is_kept(phone):
    tab = phone.new_tab()
    tab.page.add_init_script(EARLY_OFFER)
    tab.open("/offline").tap("Installer")
    tab.page.wait_for_function("window.prompted")
    tab.page.close()
