"""A wave that tests share: ten skeletons of 2 PV, a ghoul with two lives, and a spectre."""

from larpref.game.bestiary import Bestiary, Creature
from larpref.game.characters import Characters
from larpref.game.runs import Runs
from larpref.game.waves import Waves
from tests.default_game import new_sheet

OTHERS = {
    "ghoul": Creature(sheet=new_sheet("Goule des marais", pv=1, pa=1, monster=True), lives=2),
    "spectre": Creature(sheet=new_sheet("Spectre", pv=3, monster=True, immunities=("normal",))),
}


def compose(journal, id="crypt", name="Crypte", *, skeletons=10, pv=2, start=False):
    bestiary, waves = Bestiary(journal), Waves(journal)
    creatures = {"skeleton": Creature(sheet=new_sheet("Squelette", pv=pv, monster=True)), **OTHERS}
    journal.append(*(bestiary.save(creature, key)[1] for key, creature in creatures.items()))
    journal.append(waves.save(name, {"skeleton": skeletons, "ghoul": 1, "spectre": 1}, id)[1])
    if start:
        journal.append(*Runs(journal, Characters(journal), bestiary).start(waves.get(id)))
    return waves.get(id)
