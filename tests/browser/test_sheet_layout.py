"""Where things lie on a small phone with large text, which only a browser shows."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from tests.default_game import new_sheet, parse_call


@pytest.fixture
def orc(server, phone):
    journal = Journal(FolderStore(server.data))
    with ThreadPoolExecutor() as pool:  # Playwright holds this thread's event loop.
        pool.submit(asyncio.run, journal.set_preferences(text_size="large")).result()
    characters = Characters(journal)
    sheets = (new_sheet(f"Orc {n}", pv=4, pa=1, monster=True, immunities=("normal",)) for n in (1, 2))
    (id, first), (_, second) = map(characters.create, sheets)
    journal.append(first, second)
    journal.append(characters.act(id, Blow(call=parse_call("poison ralentissement 3 min"))))
    phone.resize(360, 640)
    return id


def test_cards_stay_put_through_a_shout_and_the_end_of_an_effect(phone, server, orc):
    phone.open("/sheets")
    phone.see("Ralentissement")
    place = phone.button("Coup simple : Orc 2").bounding_box()
    phone.tap("Coup simple : Orc 1")
    phone.see("Résiste")
    phone.see("Ralentissement")
    assert phone.button("Coup simple : Orc 2").bounding_box() == place
    server.advance(minutes=4)
    phone.tap("Compris")
    phone.see_no("Ralentissement")
    assert phone.button("Coup simple : Orc 2").bounding_box() == place


def test_a_shout_and_the_countdown_are_both_in_view(phone, orc):
    phone.open(f"/play/{orc}")
    phone.tap("Coup simple")
    phone.see("Résiste")
    phone.settle(500)
    row, key = (phone.button(name).bounding_box() for name in ("Ralentissement", "Coup simple"))
    assert row["height"] >= 60, "The shout cuts the countdown's row short."
    assert key["y"] + key["height"] <= 640


def test_a_long_name_leaves_the_last_effects_above_the_keys(phone, server, orc):
    journal = Journal(FolderStore(server.data))
    id, draft = Characters(journal).create(new_sheet("Marie-Églantine de Montmorency-Laval", pv=4))
    journal.append(draft)
    phone.open(f"/play/{id}")
    phone.tap("Annonce")
    phone.tap("Effets")
    phone.settle(500)
    more, key = (phone.button(name).bounding_box() for name in ("surdité", "Valider"))
    assert more["height"] >= 44, "The keys cut the last row short."
    assert more["y"] + more["height"] <= key["y"]
