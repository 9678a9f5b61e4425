from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.larp.sheet import Item, Weakness
from tests.default_game import new_sheet, parse_call

STOPS = {
    "bestiary": ("/bestiary",),
    "creature": ("/bestiary/{lich}",),
    "creature-spawn": ("/bestiary/{lich}", "sheets.spawn"),
    "creature-edit": ("/bestiary/{lich}/edit",),
    "creature-new": ("/bestiary/new",),
    "creature-code": ("/codes/creature/{lich}",),
    "crew": ("/holder/crew",),
}


def seed(journal):
    sheet = new_sheet(
        "Liche des marais engloutis",
        pv=12,
        pa=2,
        pe=6,
        monster=True,
        immunities=("poison", "peur"),
        weaknesses=(Weakness(qualifier="feu"),),
        items=(Item(name="Bâton d’os"),),
    )
    calls = {"2 de glace": "", "mental charme 3 minutes": "Une fois par combat", "9 de glace": ""}
    lich = Creature(
        sheet=sheet,
        calls=tuple(Shout(call=parse_call(text), note=note) for text, note in calls.items()),
        briefing="Avance lentement et parle bas. Fuis le feu, et ne quitte jamais le cercle de pierres.",
        loot="Une clé de bronze",
        lives=2,
    )
    id, draft = Bestiary(journal).save(lich)
    journal.append(draft)
    return {"lich": id}
