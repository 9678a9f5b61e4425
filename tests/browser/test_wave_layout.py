"""Twelve creatures on the smallest phone, which only a browser shows."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from larpref.journal import FolderStore, Journal
from tests.crypt import compose

NAMES = [*(f"Squelette {n}" for n in range(1, 11)), "Goule des marais", "Spectre"]


@pytest.mark.parametrize("size", ["normal", "large"])
def test_twelve_fit_above_the_buttons_and_stay_put(phone, server, size):
    journal = Journal(FolderStore(server.data))
    with ThreadPoolExecutor() as pool:  # Playwright holds this thread's event loop.
        pool.submit(asyncio.run, journal.set_preferences(text_size=size)).result()
    compose(journal, start=True)
    phone.resize(360, 640)
    phone.open("/waves/crypt")
    phone.see("12/12 debout")
    tiles = [phone.button(f"Coup simple : {name}").bounding_box() for name in NAMES]
    undo, last = (phone.button(name).bounding_box() for name in ("Annuler", "Tous reviennent"))
    assert len({(tile["x"], tile["y"]) for tile in tiles}) == 12
    assert len({round(tile["height"]) for tile in tiles}) == 1, "The dock cuts a row short."
    assert all(tile["height"] >= 64 and tile["y"] + tile["height"] <= undo["y"] for tile in tiles)
    assert last["y"] + last["height"] <= 640
    for name in ("Squelette 1", "Squelette 1", "Spectre"):
        phone.tap(f"Coup simple : {name}")
    phone.see("11/12 debout")
    phone.see("Résiste")
    assert phone.button("Coup simple : Spectre").bounding_box() == tiles[-1]
