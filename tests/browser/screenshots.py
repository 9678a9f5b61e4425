"""Takes the README's pictures: `python -m tests.browser.screenshots`."""

import tempfile
from pathlib import Path

from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow
from larpref.larp.sheet import Armour, Item
from tests.browser.driver import ROOT, running_app
from tests.default_game import new_sheet, parse_call

PICTURES = ROOT / "docs/pictures"


def skirmish(folder):
    journal = Journal(FolderStore(folder))
    characters = Characters(journal)
    gear = {"armour": Armour(material="metal", ps=2, ps_max=2), "items": (Item(name="Épée", ps=2, ps_max=2),)}
    cast = {
        new_sheet("Paladine", pv=6, pa=4, pe=3, pf=1, **gear): [
            "2 critique",
            "",
            "poison ralentissement 30 s",
        ],
        new_sheet("Troll", pv=25, pa=3, monster=True, uncapped=True): ["3 de feu", "2"],
        **{new_sheet(f"Orc {n}", pv=4, pa=1, monster=True): ["2"] * n for n in (1, 2, 3)},
    }
    ids = []
    for sheet, calls in cast.items():
        id, creation = characters.create(sheet)
        ids.append(id)
        journal.append(creation)
        for call in calls:
            journal.append(characters.act(id, Blow(call=parse_call(call))))
    return ids[0]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        hero = skirmish(Path(scratch, "data"))
        with running_app(folder=scratch, scale=1.5) as phone:
            phone.tap("Critique")
            phone.shot(PICTURES / "referee.png")
            for name, route in {"sheet": f"/play/{hero}", "crew": "/sheets"}.items():
                phone.goto(route)
                phone.shot(PICTURES / f"{name}.png")
