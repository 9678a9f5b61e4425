"""The offline app makes its projections when left alone, starts from them, and does without."""

import asyncio

from benchmarks.installed import PROJECTIONS, STORE
from larpref.game.characters import Characters
from larpref.journal import Journal, MemoryStore
from tests.browser.driver import START_TIMEOUT
from tests.browser.offline import offline_app
from tests.default_game import new_sheet
from tests.journal.projections import batch


def put(phone, pieces):
    phone.page.goto(f"{phone.server.url}licenses/README.txt")
    phone.page.evaluate(STORE, [f"larpref:{phone.server.path}", list(pieces.items())])


def projections(phone, former=()):
    for _ in range(START_TIMEOUT // 500):
        if len(names := set(phone.page.evaluate(PROJECTIONS)) - set(former)) == 2:
            return names
        phone.settle(500)
    raise AssertionError(names)


def test_a_blow_outlasts_damaged_projections_and_a_damaged_piece_is_still_reported(build):
    journal = Journal(store := MemoryStore())
    journal.merge(batch("a", 40))
    ((large, content),) = store.pieces.items()
    characters = Characters(journal)
    journal.append(*(characters.create(new_sheet(f"Orc {n}", pv=5), f"o{n}")[1] for n in range(300)))
    asyncio.run(journal.set_preferences(told_ready=True))
    with offline_app(build, opened=False) as phone:
        put(phone, {name: each.decode() for name, each in store.pieces.items()})
        names = projections(phone.open("/play/o7"))
        phone.open("/play/o7").tap("Coup simple")
        phone.see("PV 4/5")
        phone.settle(1000)

        put(phone, dict.fromkeys(phone.page.evaluate(PROJECTIONS), "larpref 1 1 0\ngarbled"))
        phone.open("/play/o7").see("PV 4/5")
        projections(phone, names)

        put(phone, {large: content.decode().replace('"kind"', '"kynd"', 1)})
        phone.open("/play/o7")
        phone.settle(6000)
        phone.see("damaged-events-")
