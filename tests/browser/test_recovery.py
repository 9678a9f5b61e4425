"""What phones do to a page in a pocket: its WebGL context is lost, and its IndexedDB hangs or closes."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from larpref.exchange.event_file import read_events
from tests.browser.driver import START_TIMEOUT, Phone, launch_chromium
from tests.browser.offline import offline_app

SPIES = """
window.contexts = [];
for (const {prototype} of [HTMLCanvasElement, OffscreenCanvas]) {
  const {getContext} = prototype;
  prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (context && options && kind.startsWith("webgl")) contexts.push(context);
    return context;
  };
}
window.loseDisplay = () => contexts.forEach((each) => each.getExtension("WEBGL_lose_context")?.loseContext());
window.setVisibility = (state) => {
  Object.defineProperty(document, "visibilityState", {value: state, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
};
if (location.host && sessionStorage.canvaskit) delete window.ImageDecoder;
"""
NEVER_OPENS = "indexedDB.open = () => ({});"
NEVER_ANSWERS = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...options) {
  const real = transaction.apply(this, options);
  if (!%s) queueMicrotask(() => real.abort());
  return { objectStore: (name) => real.objectStore(name), abort() {} };
};
"""
FAULTS = {
    "hangs, then commits": NEVER_ANSWERS % "true",
    "hangs for good": NEVER_ANSWERS % "false",
    "stays closed": NEVER_OPENS
    + "IDBDatabase.prototype.transaction = () => { throw new DOMException('closing', 'InvalidStateError') };",
}
COUNT_WRITES = """
const { transaction } = IDBDatabase.prototype;
self.writes = 0;
IDBDatabase.prototype.transaction = function (table, mode, options) {
  writes += mode === "readwrite";
  return transaction.call(this, table, mode, options);
};
"""
SPARE = "Object.keys(larpref.handlers.read_spare()).length"


@pytest.fixture(scope="module")
def phone(build):
    with offline_app(build, opened=False) as phone:
        phone.context.add_init_script(SPIES)
        yield phone.open()


@contextmanager
def restarting(phone):
    with phone.page.expect_event("load", timeout=START_TIMEOUT):
        yield
    phone.wait_started()


def create(phone, name):
    phone.goto("/sheets")
    phone.tap("Nouvelle fiche")
    phone.fill("Nom", name)
    phone.tap("Créer")
    phone.see("PV 3/3")


def stored_blows(phone):
    """Those of the newest sheet, after a plain start."""
    phone.open("/backup")
    phone.page.wait_for_function(f"() => {SPARE} === 0")
    with phone.page.expect_download() as download:
        phone.tap("Sauvegarder")
    events = read_events(download.value.path().read_bytes())
    newest = [event.stream for event in events if event.kind == "create" and "sheet" in event.data][-1]
    return sum((event.stream, event.kind) == (newest, "blow") for event in events)


@pytest.mark.parametrize("renderer", ["skwasm", "canvaskit"])
def test_a_lost_display_comes_back_on_the_same_screen_and_never_loops(phone, renderer):
    phone.page.evaluate("value => { sessionStorage.canvaskit = value }", "1" * (renderer == "canvaskit"))
    phone.requests.clear()
    phone.open("/sheets")
    assert any(url.endswith(f"{renderer}.wasm") for url in phone.requests)
    phone.tap("Nouvelle fiche")
    phone.fill("Nom", f"Brune {renderer}")
    phone.tap("PV : plus")
    phone.page.evaluate("setVisibility('hidden'); loseDisplay()")
    expect(phone.page.locator("#stopped")).to_be_attached()
    with phone.page.expect_event("load"):
        phone.page.evaluate("setVisibility('visible')")

    phone.page.locator("#loading").wait_for(state="detached", timeout=START_TIMEOUT)
    phone.page.evaluate("window.same = true; loseDisplay()")
    phone.page.wait_for_timeout(2000)
    assert phone.page.evaluate("window.same")
    with restarting(phone):
        phone.page.locator("#stopped").click()
    phone.tap("Créer")
    phone.see(f"Brune {renderer}")
    phone.see("PV 4/4")
    phone.back()
    phone.button("Nouvelle fiche")
    phone.page.evaluate("sessionStorage.canvaskit = ''")


@pytest.mark.parametrize("fault", FAULTS)
def test_the_blow_whose_write_stalled_is_there_once(phone, fault):
    create(phone, fault)
    phone.in_worker(FAULTS[fault])
    with restarting(phone):
        phone.tap("Coup simple")
        phone.see("PV 2/3")
    phone.see("PV 2/3")
    phone.back()
    phone.button("Nouvelle fiche")
    assert stored_blows(phone) == 1


def test_a_store_that_a_restart_did_not_cure_is_said_once_and_loses_nothing(phone):
    create(phone, "Cendre")
    phone.in_worker(FAULTS["stays closed"])
    with restarting(phone):
        phone.tap("Coup simple")
    phone.page.wait_for_function(f"() => {SPARE} === 0")
    phone.page.evaluate("window.same = true")
    phone.in_worker(FAULTS["stays closed"])
    phone.tap("Coup simple")
    phone.see("ne répond toujours pas")
    phone.tap("Compris")
    phone.page.evaluate("setVisibility('hidden'); setVisibility('visible')")
    phone.page.wait_for_timeout(5000)
    phone.tap("Coup simple")
    phone.see("PV 0/3")
    phone.see_no("ne répond")
    assert phone.page.evaluate("window.same")
    assert stored_blows(phone) == 3


def test_a_store_that_never_opens_restarts_once_then_waits_for_the_user(phone):
    tab, loads = phone.new_tab(), []
    tab.page.on("worker", lambda worker: worker.evaluate(f"() => {{ {NEVER_OPENS} }}"))
    tab.page.on("load", loads.append)
    tab.page.goto(phone.server.url)
    tab.page.wait_for_event("load", timeout=START_TIMEOUT)
    tab.wait_started()
    tab.see("TimeoutError")
    tab.page.wait_for_timeout(8000)
    assert len(loads) == 2
    with restarting(tab):
        tab.tap("Réessayer")
    tab.page.close()


def test_no_write_starts_as_the_page_hides(phone):
    create(phone, "Dagobert")
    phone.in_worker(COUNT_WRITES)
    phone.page.evaluate("setVisibility('hidden')")
    phone.page.wait_for_function(f"() => {SPARE} === 1")
    assert phone.in_worker("return writes") == 0
    phone.page.evaluate("setVisibility('visible')")
    phone.page.wait_for_function(f"() => {SPARE} === 0")
    assert phone.in_worker("return writes") > 0


def test_no_history_entry_is_pushed_without_a_tap(phone):
    entries = "navigation.entries().length"
    phone.page.goto("about:blank")
    phone.page.goto(f"{phone.server.url}#/sheets/new")
    phone.page.locator("#loading").wait_for(state="detached", timeout=START_TIMEOUT)
    phone.settle(500)
    assert phone.page.evaluate("history.state?.larprefLevel") is None
    before = phone.page.evaluate(entries)
    phone.touch(200, 25)
    assert phone.page.evaluate(entries) == before + 1

    phone.wait_started().tap(re.compile("^Saisir"))
    phone.page.wait_for_function("() => history.state.larprefLevel === 2")
    phone.back()
    phone.button("Créer")
    # Two panels open by themselves: the entry that Back left serves again, and the other waits.
    phone.call("depth", {"depth": 3, "backs": 1})
    phone.page.wait_for_function("() => history.state.larprefLevel === 2")
    phone.settle(500)
    assert phone.page.evaluate(entries) == before + 2
    phone.page.mouse.click(200, 25)
    assert phone.page.evaluate(entries) == before + 3
    phone.open()


def test_the_served_app_comes_back_too(phone, server):
    browser = launch_chromium(phone.playwright)
    served = Phone(browser, server)
    served.context.add_init_script(SPIES)
    served.open().tap("Fiches")
    served.tap("Nouvelle fiche")
    served.fill("Nom", "Brune")
    with served.page.expect_event("load"):
        served.page.evaluate("loseDisplay()")
    served.wait_started().tap("Créer")
    served.see("Brune")
    served.back()
    served.button("Nouvelle fiche")
    served.close()
    browser.close()
