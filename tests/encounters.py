"""Encounters set up for tests of their screens."""

from larpref.game.encounters import Encounters
from larpref.journal import FolderStore, Journal
from larpref.tabletop.play import load_system

HERO, FOE = "Ana", "Garde"
FIGHTS = {
    "ardri": [
        ("Add", {"character": {"name": HERO, "force": 6, "esprit": 6, "weapon": "une_main"}}),
        ("Add", {"character": {"name": FOE, "pj": False, "nd_force": -2}}),
    ],
    "ether": [("Join", {"fighter": {"name": HERO}}), ("Join", {"fighter": {"name": FOE, "side": "foes"}})],
    "lud": [
        ("Join", {"combatant": {"name": HERO, "edge": {"weapon": "blade"}}}),
        ("Join", {"combatant": {"name": FOE, "camp": "B"}}),
        ("SetOptions", {"options": {"weapon_save": 4}}),
    ],
    "grimoire": [
        ("Join", {"actor": {"name": HERO}}),
        ("Join", {"actor": {"name": FOE}}),
        ("NewRound", {}, (9, 4)),
    ],
}


def fight(folder, system, *moves):
    """Ana against a Garde, then `moves`: each is a kind, its fields and its rolls. Gives the route."""
    journal = Journal(FolderStore(folder))
    encounters = Encounters(journal)
    id, creation = encounters.create(system, "Rencontre")
    journal.append(creation)
    for kind, fields, *rolls in (*FIGHTS[system], *moves):
        journal.append(encounters.move(system, id, load_system(system).move(kind, fields), rolls))
    return f"/table/{system}/{id}"
