"""The end of a weekend, read from a moving code by a phone that holds the rest."""

# mypy: allow-untyped-calls

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.installed import STORE
from benchmarks.report import Row
from benchmarks.weekend import quiet_weekend
from larpref.journal import Journal, MemoryStore
from larpref.sync.access import Rights
from larpref.sync.moving import Meeting
from larpref.ui.screens.sheets.watcher import SIGNALLED
from tests.browser.filming import RATE, WATCH, camera, film, pictures_of, run, shown_by
from tests.browser.offline import offline_app

EVENTS, LOST, TARGET_S = 500, 0.3, 15


def rows() -> Iterator[Row]:
    """From the tap that opens the camera until the events are stored, less the wait for the user's word."""
    events, store = quiet_weekend(), MemoryStore()
    behind, ahead = Journal(store), Journal(MemoryStore())
    ahead.merge(events)
    older = events[:-EVENTS]
    for start in range(0, len(older), 1000):
        behind.merge(older[start : start + 1000])
    asyncio.run(behind.set_preferences(role="referee", told_ready=True, **{SIGNALLED: behind.now()}))
    pieces = [(name, (store.read(name) or b"").decode()) for name in store.names()]
    with tempfile.TemporaryDirectory() as scratch:
        video = Path(scratch, "camera.y4m")
        with offline_app(opened=False, args=camera(video)) as phone:
            phone.page.goto(f"{phone.server.url}licenses/README.txt")
            phone.page.evaluate(STORE, [f"larpref:{phone.server.path}", pieces])
            phone.open("/nearby").page.evaluate(WATCH)
            phone.tap("Montrer à un arbitre ou un orga")
            meeting = Meeting(ahead, Rights("referee"))
            reply = run(meeting.answer(meeting.hear(shown_by(phone)))).reply
            assert reply is not None
            film(pictures_of(phone, reply.sealed, TARGET_S * RATE), video, LOST)
            seconds = 0.0
            for tap, then in (
                ("Lire sa réponse", "dit être"),
                ("Je confirme", f"{EVENTS} enregistrements reçus"),
            ):
                button = phone.button(tap)
                phone.settle(1000)
                started = perf_counter()
                button.click()
                phone.text(then).first.wait_for(timeout=120_000)
                seconds += perf_counter() - started
    what = f"{EVENTS} events by moving code ({len(reply.sealed):,} bytes), {LOST:.0%} of frames lost"
    yield Row(what, seconds, TARGET_S, "s", 1)
