"""The offline build, with its browser killed in mid-write and its IndexedDB pieces damaged."""

import os
import re
import signal
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from larpref.journal import Journal, MemoryStore
from tests.breaking.support import FROZEN, size

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = [pytest.mark.browser, pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")]

# The app vibrates once a blow is durable, and the worker says when it starts a write.
# A `held` write keeps its transaction open until the kill; otherwise the kill races the commit.
CONFIRMATIONS = "window.confirmed = 0; navigator.vibrate = () => ++confirmed;"
ANNOUNCE_WRITES = """(held) => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (content, name) {
    const request = put.call(this, content, name);
    if (name.startsWith("events-")) {
      console.log("writing");
      for (const end = Date.now() + 20000; held && Date.now() < end; );
    }
    return request;
  };
}"""
PIECES = """async ([name, changes]) => {
  const ask = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const database = await ask(indexedDB.open(name));
  const table = database.transaction("pieces", "readwrite").objectStore("pieces");
  for (const [key, bytes] of Object.entries(changes)) table.put(new Uint8Array(bytes), key);
  const [keys, values] = await Promise.all([ask(table.getAllKeys()), ask(table.getAll())]);
  await new Promise((done) => { table.transaction.oncomplete = done; });
  database.close();
  return Object.fromEntries(keys.map((key, place) => [key, [...values[place]]]));
}"""
DECODE = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { textIn } = await import(new URL("camera.js", location.href));
  return textIn(canvas.getImageData(0, 0, image.width, image.height));
}"""


@pytest.fixture(scope="module")
def phone():
    from tests.browser.offline import offline_app

    with offline_app(route="/sheets/new") as phone:
        phone.fill("Nom", "Aldric")
        phone.tap("Créer")
        phone.button("Coup simple")
        yield phone


def pieces(phone, changes=None):
    """The stored pieces once `changes` are made, with the app closed."""
    phone.page.goto(phone.server.url + "manifest.json")
    changes = {name: list(content) for name, content in (changes or {}).items()}
    found = phone.page.evaluate(PIECES, [f"larpref:{phone.server.path}", changes])
    return {name: bytes(content) for name, content in found.items()}


def blows(phone):
    store = MemoryStore()
    store.pieces = pieces(phone)
    journal = Journal(store)
    assert journal.notices == []
    return sum(event.kind == "blow" for event in journal.all_events())


def browser_group(phone):
    """The process group of the Chromium that runs on this phone's temporary profile."""
    switch = f"--user-data-dir={phone._options['user_data_dir']}".encode()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if switch in (process / "cmdline").read_bytes() and os.getpgid(int(process.name)) != os.getpgrp():
                return os.getpgid(int(process.name))
    raise AssertionError("Chromium has no process group of its own")


def test_a_browser_killed_in_mid_write_keeps_every_confirmed_blow(phone):
    random, stored = Random(1), 0
    for held in [True, False, True, False][: size(1, 4)]:
        phone.open("/sheets").tap("Aldric")
        phone.button("Retour")  # The list has a « Coup simple » of its own.
        phone.page.evaluate(f"() => {{ {CONFIRMATIONS} }}")
        phone.tap("Coup simple")
        phone.page.wait_for_function("() => confirmed >= 1")
        (worker,) = [worker for worker in phone.page.workers if worker.url.endswith("/worker.js")]
        worker.evaluate(ANNOUNCE_WRITES, held)
        group, button = browser_group(phone), phone.button("Coup simple")

        def kill(message, group=group):
            if message.text == "writing":
                time.sleep(random.uniform(0, 0.003))
                os.killpg(group, signal.SIGKILL)

        phone.page.on("console", kill)
        with phone.context.expect_event("close"), suppress(playwright.Error):
            button.dispatch_event("click")
        phone.context = None
        found = blows(phone.restart())
        print(f"The blow in flight was {'kept' if found - stored == 2 else 'dropped'}.")
        assert found - stored in ((1,) if held else (1, 2))
        stored = found
    phone.open("/sheets").tap("Aldric")
    phone.button("Coup simple")


def test_damaged_pieces_are_reported_and_the_sheet_survives(phone):
    before = pieces(phone)
    damaged = {
        name: content[:-20] if b'"create"' in content else content.replace(b'"meta"', b"\xff\0\xfe")
        for name, content in before.items()
    }
    pieces(phone, damaged | {"events-empty.json": b""})
    phone.open("/sheets")
    phone.see(re.compile("était abîmé"))
    phone.settle(1000)
    after = pieces(phone)
    assert {name: after[f"damaged-{name}"] for name in damaged} == damaged
    phone.open("/sheets").tap("Aldric")
    phone.button("Coup simple")


def test_the_scanners_decoder_reads_the_frozen_picture(phone):
    phone.page.goto(phone.server.url + "manifest.json")
    text = phone.page.evaluate(DECODE, list((FROZEN / "item-code.png").read_bytes()))
    assert text == (FROZEN / "item-code.txt").read_text("ascii").strip()
