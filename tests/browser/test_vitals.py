"""The phone's own sheet on the loading page, with Python kept from starting."""

import json
import os
import signal
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.breaking.test_browser import browser_group
from tests.browser.offline import offline_app
from tests.browser.test_offline import create, wait_until

NAME = "<b>Ada</b> & co"
KEY = "`larpref:${larpref.base}:vitals`"
NO_PYTHON = "window.Worker = class { postMessage() {} addEventListener() {} }"
FIRST_ARMOUR = """addEventListener("DOMContentLoaded", () => {
  window.firstArmour = document.getElementById("vitals").textContent.match(/PA \\d\\/\\d/)?.[0] ?? null;
})"""


def loading_page(phone, *, minutes=0):
    """In a new tab, whose clock is that far ahead."""
    page = phone.context.new_page()
    page.add_init_script(f"{NO_PYTHON}; const now = Date.now; Date.now = () => now() + {minutes * 60_000}")
    page.add_init_script(FIRST_ARMOUR)
    page.goto(phone.server.url)
    return page


def kept(phone, armour):
    gauges = f"JSON.parse(localStorage[{KEY}] ?? null)?.record?.frames[0].gauges"
    wait_until(phone, f"{gauges}.some(({{ label, value }}) => label === 'PA' && value === {armour})")
    return phone.page.evaluate(f"localStorage[{KEY}]")


def test_the_sheet_is_read_and_ticks_before_python_and_is_never_wrong(build):
    with offline_app(build) as phone:
        create(phone, NAME)
        unhurt = kept(phone, 2)
        phone.tap("Coup simple")
        kept(phone, 1)

        page = loading_page(phone)
        vitals, clock = page.locator("#vitals"), page.locator("#vitals .row b")
        expect(vitals).to_contain_text("PA 1/2")
        expect(vitals).to_contain_text("lecture seule")
        expect(vitals.locator("h1")).to_have_text(NAME)
        expect(page.locator("#loading table")).to_be_hidden()
        expect(clock).not_to_have_text(clock.inner_text())
        phone.page.bring_to_front()
        phone.tap("Coup simple")
        expect(vitals).to_contain_text("PA 0/2")
        latest = json.loads(kept(phone, 0))
        phone.page.close()

        def reloaded(text):
            page.evaluate(f"(text) => localStorage.setItem({KEY}, text)", text)
            page.reload()

        later = loading_page(phone, minutes=60)
        expect(later.locator("#vitals")).to_contain_text("PA 0/2")
        expect(later.locator("#vitals .row")).to_have_count(0)
        later.close()
        earlier = loading_page(phone, minutes=-60)
        flowing = earlier.locator("#vitals .row b")
        expect(flowing).not_to_have_text(flowing.inner_text())
        assert flowing.inner_text().count(":") == 1
        earlier.close()

        page.reload()
        assert page.evaluate("firstArmour") == "PA 0/2"
        # A killed browser lost its last writes to localStorage.
        reloaded(unhurt)
        expect(vitals).to_contain_text("PA 0/2")
        assert page.evaluate("firstArmour") in (None, "PA 0/2")
        faults = {"format": 2}, {"frames": [{"at": 0}]}, {"until": int(time.time() * 1000)}, {"name": None}
        copies = [{"serial": latest["serial"] + 10**6, "record": latest["record"] | each} for each in faults]
        for text in ('{"serial": 1', "7", *map(json.dumps, copies)):
            reloaded(text)
            expect(page.locator("#loading table")).to_be_visible()
            expect(vitals).to_be_hidden()

        # The cache learns of a withdrawal a moment later, unless new figures have come since.
        for records in ([None], [None, latest["record"]]):
            page.evaluate("(records) => records.forEach(keptVitals.keep)", records)
            page.wait_for_timeout(1000)
            page.evaluate(f"localStorage.removeItem({KEY})")
            assert page.evaluate("keptVitals.read()") == records[-1]


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")
def test_a_browser_killed_after_a_blow_shows_its_figures(build):
    with offline_app(build) as phone:
        create(phone, "Ada")
        kept(phone, 2)
        phone.restart().open("/sheets").tap("Ada")
        phone.button("Retour")  # The list has a « Coup simple » of its own.
        phone.tap("Coup simple")
        kept(phone, 1)
        phone.page.wait_for_timeout(1000)
        with phone.context.expect_event("close"):
            os.killpg(browser_group(phone), signal.SIGKILL)
        phone.context = None
        expect(loading_page(phone.restart()).locator("#vitals")).to_contain_text("PA 1/2")
