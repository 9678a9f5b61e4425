from larpref.game.bestiary import Bestiary
from larpref.game.characters import Characters
from larpref.game.runs import Runs
from larpref.game.waves import Member, Waves
from larpref.larp.actions import Blow, Respawn
from tests.crypt import compose
from tests.default_game import parse_call

STOPS = {
    "waves": ("/waves",),
    "wave-form": ("/waves/marsh/edit",),
    "wave-ready": ("/waves/marsh",),
    "wave": ("/waves/crypt",),
    "wave-choice": ("/waves/crypt", "waves.choose", "waves.everyone"),
    "wave-options": ("/waves/crypt", "waves.options"),
    "wave-crew": ("/waves/crypt/crew",),
    "wave-give": ("/waves/crypt/crew", "waves.give"),
}


def seed(journal):
    compose(journal, "marsh", "Embuscade du marais", skeletons=4)
    wave = compose(journal, pv=5, start=True)
    runs, ids = Runs(journal, Characters(journal), Bestiary(journal)), list(wave.sheets.values())
    for places, call in (
        ((1, 4, 5, 8, 10), "5"),
        ((10,), None),
        ((10,), "2"),
        ((2,), "ralentissement 30 min"),
        ((0,), "1"),
    ):
        action = Blow(call=parse_call(call)) if call else Respawn()
        journal.append(*runs.act(wave, [ids[place] for place in places], action))
    for number, name in enumerate(("Maud", "Jean-Baptiste", "Inès", "Malo"), 1):
        journal.append(Waves(journal).give("crypt", Member("skeleton", number), name))
    return {}
