"""The moving code through the simulated camera, with the network cut. The other phone is a journal."""

from base64 import b32decode, b32encode, b64decode
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from larpref.game.games import Game, describe
from larpref.journal.clock import system_time
from larpref.sync.access import Rights
from larpref.sync.moving import Meeting
from tests.browser.filming import WATCH, camera, film, pictures_of, run, shown_by
from tests.browser.offline import offline_app
from tests.browser.test_check_in import CAMERA_OFF, WATCH_CAMERA
from tests.devices import World

FROZEN = Path(__file__).parents[1] / "fixtures" / "nearby-1"
REFEREE = Rights("referee")
PREFIX = "LARPNEAR1-"
COLLECT = """async (texts) => {
  const { collector } = await import(new URL("moving.js", location.href));
  return texts.map(await collector());
}"""
FILM_SCREEN = """async () => {
  const { collector } = await import(new URL("moving.js", location.href));
  const { textIn, pause } = await import(new URL("camera.js", location.href));
  const take = await collector();
  const pad = new OffscreenCanvas(500, 500).getContext("2d");
  pad.imageSmoothingEnabled = false;
  for (let look = 0; look < 100; look++) {
    pad.drawImage(document.getElementById("moving-code"), 0, 0, 500, 500);
    const { message } = take(await textIn(pad.getImageData(0, 0, 500, 500)));
    if (message) return message;
    await pause(170);
  }
}"""
WATCH_LOCK = """window.locks = 0;
  navigator.wakeLock.request = async () =>
    (locks++, Object.assign(new EventTarget(), { release: () => locks-- }));"""


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return tmp_path_factory.mktemp("camera") / "camera.y4m"


@pytest.fixture(scope="module")
def phone(build, video):
    with offline_app(build, opened=False, args=camera(video)) as phone:
        phone.context.add_init_script(WATCH_CAMERA + WATCH_LOCK)
        phone.open("/holder").tap("Arbitre")
        phone.page.wait_for_function("navigator.serviceWorker.controller")
        assert not [url for url in phone.requests if url.endswith(("/camera.js", "/moving.js"))]
        phone.server.stop()
        yield phone


def test_a_blank_phone_scans_its_way_into_a_game(phone, video):
    world = World()
    world.now = system_time() - 10_000
    other = world.device()
    other.save(describe(Game(), "Brumes"))
    other.create("ana", pv=6)
    other.call("2", "ana")
    theirs = Meeting(other.journal, REFEREE, "Maud")
    phone.page.evaluate(WATCH)
    film(pictures_of(phone, run(theirs.begin(REFEREE)).sealed, 5), video)
    phone.goto("/codes")
    phone.see("Arbitre · Maud")
    phone.page.wait_for_function(CAMERA_OFF)
    phone.tap("Je confirme : échanger")
    sealed = shown_by(phone)
    assert b64decode(phone.page.evaluate(FILM_SCREEN)) == sealed
    assert phone.page.evaluate("locks") == 1

    world.now = system_time()
    reply = run(theirs.answer(theirs.hear(sealed))).reply
    pictures = pictures_of(phone, reply.sealed, 130)
    film(pictures[:20], video)
    phone.tap("Lire sa réponse")
    phone.page.wait_for_function("document.getElementById('moving-progress')?.ariaValueNow > 10")
    phone.tap("Remontrer mon code")
    expect(phone.page.locator("#viewfinder, #moving-progress")).to_have_count(0)

    film(pictures, video, lost=0.3)
    phone.tap("Lire sa réponse")
    phone.page.locator("#moving-progress").wait_for()
    phone.page.locator("#moving-progress").wait_for(state="detached", timeout=90_000)
    phone.see("4 enregistrements reçus")
    phone.tap("Terminer")
    phone.page.wait_for_function(f"() => ({CAMERA_OFF})() && locks === 0")
    phone.goto("/play/ana")
    phone.see("PV 4/6")


def test_the_frozen_frames_give_the_frozen_message_and_odd_ones_a_refusal(phone):
    frames = (FROZEN / "frames.txt").read_text("ascii").split()
    answers = phone.page.evaluate(COLLECT, ["WIFI:S:x;;", "LARPNEAR2-A", PREFIX, *frames])
    assert [answer.get("refused") for answer in answers[:3]] == ["foreign", "newer", "damaged"]
    whole = next(answer["message"] for answer in answers if "message" in answer)
    assert b64decode(whole) == (FROZEN / "message.bin").read_bytes()

    def garbled(text):
        content = bytearray(b32decode((body := text.removeprefix(PREFIX)) + "=" * (-len(body) % 8)))
        content[random.randrange(16)] = random.choice([0, 1, 9, 255])
        return PREFIX + b32encode(content).decode().rstrip("=")[: random.choice([None] * 5 + [30])]

    random = Random(0)
    odd = phone.page.evaluate(COLLECT, [garbled(random.choice(frames)) for _ in range(1000)])
    assert {answer.get("refused") for answer in odd} == {None, "damaged", "too_large"}
    assert phone.page.evaluate(COLLECT, frames) == answers[3:]
