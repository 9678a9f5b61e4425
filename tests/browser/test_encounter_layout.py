"""On a small phone with large text, a move is played without scrolling."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from larpref.journal import FolderStore, Journal
from tests.encounters import fight

WIDTH, HEIGHT = 360, 640
# A name is tapped, and one with a star must be in view first. A number is the sides of a die in view.
WALKS = {
    "ardri": [
        *("Ajouter PJ", "*Entrer en scène", "Compris", "Fermer"),
        *("Attaquer : Ana", "*Résoudre", 12, "d12 : 1", "d12 : 2", "d12 : 4", 12, "*Lancer", "*Compris"),
    ],
    "ether": [
        *("Ajouter", "*Valider", "Compris", "Fermer"),
        *("Ana", "Confrontation", "*Valider", 10, "Fermer", "Fermer", "*Attaquer", "*Valider", "*Compris"),
        *("*Esquiver", "*Valider", 20, "*Lancer", "*Compris"),
    ],
    "lud": [
        *("Ajouter", "*Valider", "Compris", "Fermer"),
        *(
            "*Combat",
            "*Aux dés",
            6,
            "d6 : 6",
            "d6 : 2",
            6,
            "Fermer",
            "*Reprendre le jet",
            "*Lancer",
            "*Compris",
        ),
    ],
    "grimoire": [
        *("*Défi", "*Aux dés", 10, "Fermer", "Fermer"),
        *("*Ana attaque", "*Aux dés", 10, "d10 : 7", 8, "d8 : 1", 4, "*Lancer", "*Compris"),
        *("*Noter la Blessure", "*Valider"),
    ],
}


def assert_in_view(control):
    box = control.bounding_box()
    assert 0 <= box["y"] <= HEIGHT - box["height"], (control, box)
    assert 0 <= box["x"] <= WIDTH - box["width"], (control, box)
    assert min(box["width"], box["height"]) >= 47, (control, box)


@pytest.mark.parametrize("system", WALKS)
def test_faces_and_submit_buttons_are_in_view(phone, server, system):
    route = fight(server.data, system)
    with ThreadPoolExecutor() as aside:
        large = Journal(FolderStore(server.data)).set_preferences(text_size="large")
        aside.submit(asyncio.run, large).result()
    phone.resize(WIDTH, HEIGHT)
    phone.open(route)
    for step in WALKS[system]:
        phone.settle(500)
        if isinstance(step, int):
            phone.button(f"d{step} : {step}")
            faces = phone.control(re.compile(rf"^d{step}\s: \d+")).all()
            assert len(faces) == step
            for control in (*faces, phone.button("Lancer")):
                assert_in_view(control)
        elif step.startswith("*"):
            assert_in_view(phone.button(step[1:]))
        if isinstance(step, str):
            phone.tap(step.removeprefix("*"))


def test_a_tap_outside_the_dice_keeps_the_roll(phone, server):
    phone.open(fight(server.data, "lud"))
    for name in ("Combat", "Aux dés", "d6 : 6", "d6 : 2"):
        phone.tap(name)
    phone.see("Dé de sauvegarde")
    phone.settle(1500)
    phone.touch(195, 100)
    phone.tap("Reprendre le jet")
    phone.tap("d6 : 1")
    phone.see("Garde perd 5 PV")
