"""A phone that opens through its projections agrees with the hub without reading its streams."""

import asyncio

from larpref.journal.catalogue import Catalogue
from tests.hub.support import Camp
from tests.journal.projections import batch, kept


def test_a_restarted_phone_sends_what_it_owes_and_unpacks_no_other_stream(monkeypatch):
    camp = Camp()
    camp.journal.merge(event._replace(at=1, clock=1) for event in batch("a", 60))
    referee = camp.phone("referee")
    blow = referee.call("ana", "2")
    asyncio.run(kept(referee.journal))
    read, events = set(), Catalogue.events
    monkeypatch.setattr(Catalogue, "events", lambda self, name: read.add(name) or events(self, name))
    referee.restart()
    assert (referee.client.waiting, referee.sync()[:2], referee.client.waiting) == (1, (1, 0), 0)
    assert camp.journal.recorded(blow.id)
    assert not any(name.startswith("note/") for name in read)
    camp.restart()
    assert (referee.sync()[:2], referee.ids()) == ((0, 0), {event.id for event in camp.journal.stored()})
    assert "note/3" in read
