"""`frames.js`. The browser's beat is stopped, so that only a frame that does not wait for it is drawn."""

import pytest
from playwright.sync_api import sync_playwright

from larpref.webapp.page import STATIC
from tests.browser.driver import launch_chromium
from tests.browser.offline import offline_app

BEAT = """{
    const plain = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => window.missed ? missed.push(draw) : plain(draw);
}"""
TOOLS = """
    const noted = [], note = (what) => () => noted.push(what);
    const packet = (draw) => { pacing.notePacket(); if (draw) requestAnimationFrame(draw); };
    const rest = () => pacing.afterAnswer(() => new Promise((done) => setTimeout(done, 100)));
    window.missed = [];
"""
TAP = "dispatchEvent(new Event('pointerup'));"
HIDE = "Object.defineProperty(document, 'hidden', { value: true });"


def run(script):
    """Runs a script on a page whose app is up, and gives what was noted and how many frames still wait."""
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.evaluate(f"() => {BEAT}")
        page.add_script_tag(path=STATIC / "frames.js")
        page.evaluate("pacing.hold(Promise.resolve(), Promise.resolve())")
        return page.evaluate(
            f"async () => {{ {TOOLS} {script} await rest(); return [noted, missed.length]; }}"
        )


@pytest.mark.parametrize(
    ("script", "drawn", "waiting"),
    [
        (TAP + "packet(note('answer'));", ["answer"], 0),
        ("packet(note('tick'));", [], 1),
        (TAP + "requestAnimationFrame(note('scroll'));", [], 1),
        (TAP + HIDE + "packet(note('answer'));", [], 1),
        (TAP + "packet(note('answer')); await rest(); packet(note('tick'));", ["answer"], 1),
        (
            TAP + "packet(() => { noted.push('answer'); requestAnimationFrame(note('next')); });",
            ["answer"],
            1,
        ),
        (TAP + "packet(); await rest(); requestAnimationFrame(note('later'));", [], 1),
    ],
)
def test_only_the_frame_that_answers_a_tap_in_view_skips_the_beat(script, drawn, waiting):
    assert run(script) == [drawn, waiting]


@pytest.mark.parametrize("fault", ["", "throw new Error('lost');"])
def test_calls_follow_the_answer_in_order_even_if_it_fails(fault):
    calls = "pacing.afterAnswer(note(1)); pacing.afterAnswer(note(2));"
    assert run(f"{TAP} packet(() => {{ noted.push('answer'); {fault} }}); {calls}") == [["answer", 1, 2], 0]


def test_a_blow_is_drawn_with_no_beat(build):
    with offline_app(build, "/sheets/new") as phone:
        phone.context.add_init_script(BEAT)
        phone.page.reload()
        phone.wait_started().fill("Nom", "Ida")
        phone.tap("Créer")
        phone.see("PV 3/3")
        box = phone.button("Coup simple").bounding_box()
        phone.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.settle(3000)
        phone.page.add_style_tag(content="flt-semantics { pointer-events: none !important }")
        phone.page.mouse.down()
        phone.settle(300)
        phone.page.evaluate("window.missed = []")
        phone.page.mouse.up()
        phone.see("PV 2/3")
