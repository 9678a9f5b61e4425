"""Takes the README's pictures: `python -m tests.browser.screenshots`."""

import tempfile
from pathlib import Path

from larpref.game.characters import Characters
from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.larp.gear import Gear, Person
from larpref.larp.sheet import Armour, Item
from larpref.larp.skill_text import read_skill
from larpref.rulebook import builtin
from tests.browser.driver import ROOT, running_app
from tests.browser.stops import waves
from tests.default_game import new_sheet, parse_call

PICTURES = ROOT / "docs/pictures"


def paladin(journal):
    characters = Characters(journal)
    gear = {"armour": Armour(material="metal", ps=2, ps_max=2), "items": (Item(name="Épée", ps=2, ps_max=2),)}
    listed = {"spell": "Lame de feu (1 PE) : 2 de feu", "potion": "Potion de soin x2 : +2 PV"}
    skills = [read_skill(text, kind, builtin()).skill for kind, text in listed.items()]
    id, creation = characters.create(new_sheet("Paladine", pv=6, pa=4, pe=3, pf=1, skills=skills, **gear))
    journal.append(creation)
    for call in ("2 critique", "", "ralentissement 30 s"):
        journal.append(characters.act(id, Blow(call=parse_call(call))))
    return id


def arrival(journal):
    gear = (
        Gear(name="Épée bâtarde", kind="arme", size="110 cm", material="metal", foam_safe=True),
        Gear(name="Écu", kind="bouclier", size="60 cm", material="metal"),
        Gear(name="Cotte de mailles", kind="armure", material="metal", limbs=2),
    )
    id, draft = Registry(journal).add(Person(name="Ysolde", pv=6, gear=gear, faction="Corbeaux"))
    journal.append(draft)
    return id


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        journal = Journal(FolderStore(Path(scratch, "data")))
        waves.seed(journal)
        person = arrival(journal)
        with running_app(folder=scratch, scale=1.5) as phone:
            phone.tap("Passer")
            phone.settle(3000)
            phone.tap("Critique")
            phone.shot(PICTURES / "referee.png")
            routes = {"sheet": f"/play/{paladin(journal)}", "crew": "/waves/crypt", "desk": f"/desk/{person}"}
            for name, route in routes.items():
                phone.goto(route)
                phone.settle(1000)
                phone.shot(PICTURES / f"{name}.png")
