"""A start in a large game reads what its screen shows, and little else."""

import asyncio

import pytest

from larpref.game.characters import Characters
from larpref.journal import Draft, FolderStore, Journal
from larpref.journal.catalogue import Catalogue
from larpref.larp.actions import Blow, Edit
from tests.default_game import new_sheet, parse_call

SHEETS = 300


@pytest.fixture
def read(phone, server, monkeypatch):
    """The sheets that are unpacked, after a first run in which p7 fell into a rage."""
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    journal.append(*(characters.create(new_sheet(f"Perso {n}", pv=5), f"p{n}")[1] for n in range(SHEETS)))
    journal.append(Draft("note/a", "write", {"text": "x" * 70_000}))
    journal.append(characters.act("p7", Blow(call=parse_call("rage"))))
    asyncio.run(journal.set_preferences(role="player", own_sheet="p3"))
    phone.open()
    phone.wait(30)
    server.kill()
    streams, events = set(), Catalogue.events

    def watched(self, name):
        streams.update([name.removeprefix("sheet/")] if name.startswith("sheet/") else [])
        return events(self, name)

    monkeypatch.setattr(Catalogue, "events", watched)
    return streams


def test_what_ended_is_told_within_a_second_and_only_once(read, phone, server):
    server.advance(minutes=30)
    server.start()
    phone.open("/play/p3")
    phone.wait(1)
    assert all(map(phone.shows, ["Terminé entre-temps", "Perso 7", "Fin de l’effet rage."]))
    assert read == {"p3", "p7"}
    phone.wait(30)
    assert len(read) == SHEETS
    server.restart()
    phone.open("/play/p3")
    phone.wait(10)
    assert not phone.shows("Terminé entre-temps")


def test_the_list_reads_its_first_page_and_the_sheets_that_changed(read, phone, server):
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    journal.append(characters.act("p200", Edit(name="Aaron")), characters.archive("p0"))
    server.start()
    read.clear()
    phone.open("/sheets")
    assert phone.shows("Aaron")
    assert not phone.shows("Perso 0")
    assert read == {"p200", *(f"p{n}" for n in range(1, 8))}


def test_upkeep_waits_while_someone_taps(read, phone, server):
    server.start()
    phone.open("/play/p3")
    for _ in range(8):
        phone.tap("Coup simple")
    assert read == {"p3"}
