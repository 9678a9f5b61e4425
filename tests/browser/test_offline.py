"""The offline web app, from a first visit to an update. Starts are slow, so each test tells a long story."""

import io
import json
import re
import shutil
import time
import zipfile
from collections import Counter

from babel.messages.mofile import read_mo, write_mo
from playwright.sync_api import expect

from larpref.exchange.event_file import write_events
from larpref.locale import Translator
from larpref.webapp.build import MANIFEST, seal
from tests import marsh
from tests.browser.driver import START_TIMEOUT
from tests.browser.offline import offline_app

t = Translator()
BUDGET = 25_000_000
TIME = re.compile(r"\b(\d+):([0-5]\d)\b")
BYTECODE_STORED = """async () => {
    const cache = await caches.open(`larpref:${larpref.base}:bytecode`);
    return (await cache.keys()).length === 3;
}"""


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def create(phone, name):
    taps(phone, "Fiches", "Nouvelle fiche", "PV : plus", "PA : plus", "PA : plus")
    phone.fill("Nom", name)
    phone.tap("Créer")
    phone.see("PA 2/2")


def wait_until(phone, script):
    deadline = time.monotonic() + START_TIMEOUT / 1000
    while not phone.page.evaluate(script):
        assert time.monotonic() < deadline, script
        phone.settle()


def seconds_left(phone):
    phone.see(TIME)
    minutes, seconds = TIME.search(phone.read()).groups()
    return 60 * int(minutes) + int(seconds)


def peek_at_loading_page(phone, qualifier, *, covered=False):
    """Load the page, and read a row of its table before Python is up. A sheet's points may cover it."""
    phone.page.goto(phone.server.url)
    header = phone.page.get_by_role("rowheader", name=qualifier, include_hidden=covered)
    row = phone.page.locator("#loading tr", has=header)
    return row.locator("td").all_text_contents()


def publish_update(folder):
    """The same app, but for the name of the offline screen's version heading."""
    archive = folder / "python/app.zip"
    with zipfile.ZipFile(archive) as old:
        members = {name: old.read(name) for name in old.namelist()}
    texts_file = "larpref/locale/mo/fr/offline.mo"
    texts, edited = read_mo(io.BytesIO(members[texts_file])), io.BytesIO()
    texts["offline.version"].string = "Seconde mouture"
    write_mo(edited, texts)
    members[texts_file] = edited.getvalue()
    before = json.loads((folder / MANIFEST).read_text())["files"]["python/app.zip"]["hash"]
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in members.items():
            new.writestr(name, content)
    page = folder / "index.html"
    page.write_text(page.read_text("utf-8").replace(before[:16], "second"), "utf-8")
    return seal(folder).version


def test_installed_at_home_it_plays_with_no_signal(build):
    with offline_app(build, opened=False) as phone:
        site = phone.server
        assert peek_at_loading_page(phone, "Feu")[2] == "encaisse*"
        phone.wait_started()
        assert phone.call("status")["ready"]
        devtools = phone.context.new_cdp_session(phone.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

        create(phone, "Aldric 🐺 狼")
        phone.goto("/house_rules")
        phone.tap("Les éléments ignorent l’armure")
        wait_until(phone, "/Feu<.th>.{0,60}bypassed.{0,30}bypassed/.test(Object.values(localStorage))")
        phone.goto("/sheets")
        taps(phone, re.compile("^Aldric"), "Annonce", "2", "critique")
        phone.see("PV 2/4")
        before_blow = time.time()
        phone.tap("Coup simple")
        phone.see("PA 1/2")
        after_blow = time.time()
        wait_until(phone, BYTECODE_STORED)
        assert site.missing == []
        assert site.gzip_bytes <= BUDGET
        assert Counter(url for url in phone.requests if "NotoEmoji" in url).total() <= 6

        site.stop()
        phone.restart(offline=True)
        assert peek_at_loading_page(phone, "Feu", covered=True)[2].startswith("traversé")
        phone.wait_started()
        status = phone.call("status")
        assert (status["ready"], status["failed"]) == (True, None)
        taps(phone, "Fiches", re.compile("^Aldric"))
        phone.see("PV 2/4")
        phone.see("PA 1/2")
        phone.see("Historique")
        earliest, left, latest = time.time(), seconds_left(phone), time.time()
        assert earliest - after_blow - 5 <= 15 * 60 - left <= latest - before_blow + 1

        phone.tap("Historique")
        phone.see("2 critique")
        phone.back()
        phone.see("Annonce")
        phone.back()
        phone.see("Nouvelle fiche")


def test_two_tabs_share_their_data_and_an_update_waits_for_consent(build, tmp_path):
    folder = shutil.copytree(build, tmp_path / "site")
    with offline_app(folder) as phone:
        site = phone.server
        first = phone.call("status")["version"]
        create(phone, "Aldric")

        second = publish_update(folder)
        site.cut = {"python/app.zip"}
        status = phone.call("check_update")
        assert "python/app.zip" in status["failed"]
        assert (status["ready"], status["update"]) == (True, False)

        site.cut = set()
        whole = (folder / "python/app.zip").read_bytes()
        (folder / "python/app.zip").write_bytes(whole[::-1])
        assert phone.call("check_update")["failed"] == "python/app.zip: SHA-256"
        assert (status["cause"], phone.call("status")["cause"]) == ("network", "damaged")

        tab = phone.new_tab().open("/sheets")
        assert (tab.call("status")["version"], tab.call("status")["update"]) == (first, False)
        taps(tab, re.compile("^Aldric"), re.compile(r"^\s*Coup simple\s*$"))
        tab.see("PA 1/2")
        phone.page.bring_to_front()
        phone.goto("/sheets")
        taps(phone, re.compile("^Aldric"), re.compile(r"^\s*Coup simple\s*$"))
        phone.see("PA 0/2")

        (folder / "python/app.zip").write_bytes(whole)
        site.served.clear()
        assert phone.call("check_update")["update"]
        assert {file.name for file in site.served} - {"sw.js"} == {MANIFEST, "app.zip"}

        site.stop()
        phone.restart(offline=True).open("/offline")
        phone.see(first)
        phone.see_no("Seconde mouture")
        tab = phone.new_tab().open("/sheets")
        phone.page.bring_to_front()
        with phone.page.expect_event("load"):
            phone.button(t("offline.update.now")).dispatch_event("click")
        phone.wait_started().goto("/offline")
        phone.see("Seconde mouture")
        phone.see(second)

        tab.page.bring_to_front()
        taps(tab, re.compile("^Aldric"), re.compile(r"^\s*Coup simple\s*$"))
        tab.see("PV 3/4")
        assert tab.call("status")["update"]
        phone.page.bring_to_front()
        phone.goto("/sheets")
        phone.see("PV 3/4")
        phone.see("PA 0/2")


def test_a_broken_first_visit_resumes_and_a_second_app_leaves_the_first_whole(build, tmp_path):
    with offline_app(build, opened=False) as phone:
        phone.server.cut = {"pyodide/python_stdlib.zip"}
        phone.page.goto(phone.server.url)
        expect(phone.page.get_by_text(t("webapp.start_failed"))).to_be_visible(timeout=START_TIMEOUT)
        expect(phone.page.get_by_role("rowheader", name="Critique")).to_be_visible()
        assert not phone.call("status")["ready"]

        phone.server.cut = set()
        with phone.page.expect_event("load"):
            phone.page.get_by_role("button", name=t("webapp.retry")).click()
        wait_until(phone, "larpref.handlers.status().ready")
        first_url, first = phone.server.url, phone.call("status")["version"]

        phone.server.folder = shutil.copytree(build, tmp_path / "other")
        phone.server.path += "other/"
        other = publish_update(phone.server.folder)
        phone.page.goto(phone.server.url)
        wait_until(phone, "larpref.handlers.status().ready")
        assert phone.call("status")["version"] == other

        phone.server.stop()
        phone.page.goto(first_url)
        wait_until(phone, "larpref.handlers.status().ready")
        assert (phone.call("status")["version"], phone.call("status")["update"]) == (first, False)


def test_an_organiser_s_rulebook_is_checked_once_and_starts_offline(build):
    kept = """async () => {
        const cache = await caches.open(`larpref:${larpref.base}:bytecode`);
        const archives = await Promise.all((await cache.matchAll()).map((each) => each.text()));
        return archives.some((text) => /rulebook\\/built\\/[0-9a-f]{8}/.test(text));
    }"""
    with offline_app(build, "/backup") as phone:
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Restaurer")
        content = write_events(marsh.journal().all_events())
        chooser.value.set_files({"name": "marsh.json", "mimeType": "application/json", "buffer": content})
        phone.see("The Marsh")
        wait_until(phone, kept)
        phone.server.stop()
        phone.restart(offline=True).open("/play/wren")
        phone.tap("Compris")
        phone.see("Hide 0/1")
