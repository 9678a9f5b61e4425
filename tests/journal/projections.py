"""Journals that are large enough to have projections, and all that one can be asked."""

import asyncio
from random import Random

from larpref.journal import Event, Journal, MemoryStore
from larpref.journal.derived import is_projection
from larpref.journal.shelf import SMALL_BYTES
from tests.journal.support import MINUTE, START, Wall


def batch(device, count):
    """Forty of them make a large piece."""
    at, data = START - 60 * MINUTE, {"text": "x" * 1600}
    return [
        Event(f"{device}-{n}", device, at + n, at + n, f"note/{n % 10}", "write", data) for n in range(count)
    ]


async def kept(journal):
    await journal.upkeep.store_catalogue()
    await journal.upkeep.store_memos()


def projected(store=None, events=()):
    """A store of three large pieces, which a catalogue took in one by one."""
    journal = Journal(store := store or MemoryStore(), wall=Wall())
    for device in "abc":
        journal.merge([*batch(device, 40), *events])
        asyncio.run(kept(journal))
    return store


def large_pieces(store):
    return [
        name for name in store.names() if name.startswith("events") and len(store.read(name)) >= SMALL_BYTES
    ]


def plainly(store, keep="nothing", wall=None):
    copy = MemoryStore()
    copy.pieces = {
        name: store.read(name) for name in store.names() if keep in name or not is_projection(name)
    }
    return Journal(copy, wall=wall or Wall())


def told(journal, model, random=None):
    """The answers, asked for in any order, to the questions that `model` suggests."""
    random, ids = random or Random(0), [event.id for event in model.all_events()]
    questions = {
        "streams": journal.streams,
        "count": lambda: (len(journal.stored()), len(journal.arrivals)),
        "all": journal.all_events,
        "arrivals": lambda: sorted(event.id for event in journal.arrivals),
        "notices": lambda: sorted(notice.key for notice in journal.notices),
        "time": lambda: (journal.now(), journal.leads.known, journal.preferences),
        "device": lambda: bool(ids) and journal.device,
        "clock": lambda: all(event.clock <= journal.clock for event in model.stored()),
        "late": lambda: sorted(event.id for event in journal.beyond(START)),
        "of a": lambda: sorted(event.id for event in journal.beyond(START - 60 * MINUTE + 35, "a")),
    }
    for ask in (journal.size, journal.id_sum, journal.fingerprint, journal.trail, journal.live):
        questions |= {(ask.__name__, each): lambda ask=ask, each=each: ask(each) for each in model.streams()}
    questions |= {id: lambda id=id: journal.event(id) for id in [*ids[::17], "unknown"]}
    return {key: questions[key]() for key in random.sample(list(questions), len(questions))}
