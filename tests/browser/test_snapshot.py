"""Starts from Python's memory snapshot, on one phone that is installed once."""

import json
import shutil
import time

import pytest

from tests.browser.offline import offline_app
from tests.browser.test_list_formats import LISTS
from tests.browser.test_lists import pick
from tests.browser.test_offline import create, publish_update, wait_until

NAME = "`larpref:${larpref.base}:snapshot`"
CACHE = f"const cache = await caches.open({NAME});"
HANGING = "#/sheets?hang"
HANG = f"""if (location.hash === "{HANGING}") {{
    const {{ postMessage }} = Worker.prototype;
    Worker.prototype.postMessage = function (data, ...rest) {{
        if (!data.start?.snapshot) postMessage.call(this, data, ...rest);
    }};
}}"""
READY = "larpref.handlers.snapshot().ready"
FACTS = """
import datetime, json, random, time, uuid, icepool, flet
from larpref.journal import Journal, MemoryStore
from larpref.game.characters import Characters
from larpref.ui.screens.encounters.dice import SystemRandom
journal = Journal(MemoryStore())
answer = json.dumps({
    "drawn": {
        "random": random.random(),
        "uuid": str(uuid.uuid4()),
        "icepool": [icepool.d20.sample() for _ in range(20)],
        "dice": [SystemRandom().randint(1, 20) for _ in range(20)],
        "flet": flet.utils.random_string(16),
        "journal": journal._session,
    },
    "time": time.time(),
    "monotonic": time.monotonic(),
    "hour": datetime.datetime.fromtimestamp(0).hour,
})
"""
DAMAGE = {
    "truncated": "bytes = bytes.subarray(0, 1 << 24);",
    "garbled": "bytes[bytes.length >> 1] ^= 1;",
    "crashing": """bytes.fill(255, 1 << 20);
        facts.checksum = (await import("./snapshot.js")).checksum(bytes);""",
}


@pytest.fixture(scope="module")
def phone(build, tmp_path_factory):
    """Left alone after its first start, it makes its snapshot."""
    folder = shutil.copytree(build, tmp_path_factory.mktemp("snapshot") / "site")
    with offline_app(folder, timezone_id="UTC") as phone:
        create(phone, "Aldric")
        wait_until(phone, READY)
        yield phone


def stored(phone):
    return phone.page.evaluate(
        f"async () => {{ {CACHE} return (await cache.keys()).map((each) => each.url); }}"
    )


def note(phone, **changes):
    phone.page.evaluate(
        """(changes) => {
            const name = `larpref:${larpref.base}:snapshot`;
            localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), ...changes });
        }""",
        changes,
    )


def with_snapshot(phone):
    note(phone, tries=0)
    assert phone.call("make_snapshot")


def starts(phone, *, restored):
    phone.open("/sheets").see("Aldric")
    assert phone.call("snapshot")["restored"] == restored


def hangs(phone, wait=lambda: None):
    """A start whose worker never gets past the snapshot."""
    phone.page.add_init_script(HANG)
    phone.page.goto("about:blank")
    phone.page.goto(phone.server.url + HANGING)
    wait()
    wait_until(phone, "larpref.handlers.snapshot().restored")
    assert phone.call("snapshot") == {"restored": True, "ready": False}


def facts(phone):
    """Python is reached through the one function that it gives to its worker."""
    script = f"""const scope = larprefEvent.__func__.__globals__.copy();
        scope.get("__builtins__").get("exec")({json.dumps(FACTS)}, scope);
        return [scope.get("answer"), performance.now() / 1000];"""
    answer, uptime = phone.in_worker(script)
    return json.loads(answer) | {"uptime": uptime}


def test_two_starts_share_no_id_no_dice_and_no_clock(phone):
    starts(phone, restored=True)
    first = facts(phone)
    phone._options["timezone_id"] = "Asia/Tokyo"
    starts(phone.restart(offline=True), restored=True)
    before, second, after = time.time(), facts(phone), time.time()
    assert [name for name, drawn in first["drawn"].items() if drawn == second["drawn"][name]] == []
    assert (first["hour"], second["hour"]) == (0, 9)
    assert before - 1 <= second["time"] <= after + 1
    assert -0.001 <= second["uptime"] - second["monotonic"] <= after - before + 1

    phone.goto("/lists")
    pick(phone, LISTS / "equipment.xls")
    phone.see("Éloïse la Rousse")
    starts(phone.restart(), restored=True)
    phone.goto("/lists")
    pick(phone, LISTS / "format-inch-mark.xlsx")
    phone.see("Ysolde")


def test_it_can_start_on_a_screen_that_it_does_not_hold(phone):
    with_snapshot(phone)
    phone.open("/lists").see("Importer")
    assert phone.call("snapshot")["restored"]


def test_a_damaged_one_is_dropped_and_the_plain_start_finds_everything(phone):
    with_snapshot(phone)
    keep = (
        f"async () => {{ {CACHE} await (await caches.open('sound')).put('x', (await cache.matchAll())[0]); }}"
    )
    phone.page.evaluate(keep)
    (url,) = stored(phone)
    for name, damage in DAMAGE.items():
        # Trusted first, and under the maker's lock: an idle page drops a snapshot that is not.
        note(phone, trusted=True, tries=3)
        phone.page.evaluate(f"""() => navigator.locks.request({NAME}, async () => {{ {CACHE}
            const sound = await caches.match("x"), facts = JSON.parse(sound.headers.get("Facts"));
            let bytes = new Uint8Array(await sound.arrayBuffer());
            {damage}
            await cache.put("{url}", new Response(bytes, {{ headers: {{ Facts: JSON.stringify(facts) }} }}));
        }})""")
        phone.server.log = ""
        starts(phone, restored=False)
        assert ("The snapshot is damaged" in phone.server.log) == (name != "crashing")
        assert stored(phone) == []
    phone.server.log = ""
    phone.page.evaluate("caches.delete('sound')")


def test_a_start_that_never_ends_is_not_tried_again_and_nor_is_making_for_ever(phone):
    with_snapshot(phone)
    hangs(phone)
    note(phone, tries=3)
    starts(phone, restored=False)
    assert not phone.call("make_snapshot")
    assert stored(phone) == []


def test_a_full_disk_means_no_snapshot_and_an_update_removes_the_old_one(phone):
    starts(phone, restored=phone.call("snapshot")["ready"])
    note(phone, trusted=False, tries=3)
    assert not phone.call("make_snapshot")
    devtools = phone.context.new_cdp_session(phone.page)
    origin = {"origin": phone.page.evaluate("origin")}
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 15_000_000})
    note(phone, tries=2)
    assert not phone.call("make_snapshot")
    assert "No snapshot: QuotaExceededError" in phone.server.log
    create(phone, "Brune")
    devtools.send("Storage.overrideQuotaForOrigin", origin)

    with_snapshot(phone)
    old = stored(phone)
    publish_update(phone.server.folder)
    assert phone.call("check_update")["update"]
    with phone.page.expect_event("load"):
        phone.page.evaluate("void larpref.handlers.apply_update()")
    phone.wait_started().goto("/sheets")
    phone.see("Brune")
    assert not phone.call("snapshot")["restored"]
    assert len(old) == 1
    assert old[0] not in stored(phone)


def test_a_start_that_hangs_for_30_s_in_view_begins_again_without_the_snapshot(phone):
    """The last of these tests, since the phone keeps its false clock."""
    with_snapshot(phone)
    page, clock = phone.page, phone.context.clock
    clock.install()
    starts(phone, restored=True)
    clock.run_for(31_000)
    assert phone.call("snapshot") == {"restored": True, "ready": True}

    clock.pause_at(time.time() + 3600)
    hangs(phone, lambda: clock.run_for(200))
    hide = "(value) => { Object.defineProperty(document, 'hidden', { value, configurable: true }); }"
    page.evaluate("window.first = true")
    page.evaluate(hide, True)
    clock.run_for(120_000)
    page.evaluate(hide, False)
    clock.run_for(29_000)
    page.wait_for_timeout(500)
    assert page.evaluate("window.first")
    with page.expect_event("load"):
        clock.run_for(1000)
    clock.resume()
    phone.wait_started().see("Aldric")
    assert not phone.call("snapshot")["restored"]
