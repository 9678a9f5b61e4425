from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.waves import Waves
from tests.default_game import new_sheet, parse_call

WAVE = "/massacre/wave/{massacre}"
STOPS = {
    "massacre-choice": ("/massacre",),
    "massacre": (WAVE,),
    "massacre-players": (WAVE, "massacre.players"),
    "massacre-one-by-one": (WAVE, "massacre.players", "massacre.one_by_one"),
    "massacre-creatures": (WAVE, "massacre.creatures"),
}


def seed(journal):
    counts = {}
    for sheet, calls, number in (
        (new_sheet("Nécromant", pv=8, pa=2, immunities=("feu",)), ("3 magique", "paralysie"), 1),
        (new_sheet("Zombie", pv=2), ("temporaire",), 11),
    ):
        shouts = [Shout(call=parse_call(text)) for text in calls]
        id, draft = Bestiary(journal).save(Creature(sheet=sheet.but(monster=True), calls=shouts))
        journal.append(draft)
        counts[id] = number
    id, draft = Waves(journal).save("Le charnier", counts)
    journal.append(draft)
    return {"massacre": id}
