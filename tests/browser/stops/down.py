"""The live sheet's other looks. The sheets are put away, so that no list of another stop shows them."""

from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import Characters
from larpref.larp import creation
from larpref.larp.actions import Blow, Treat
from larpref.larp.calls import Call
from larpref.larp.sheet import Weakness
from larpref.rulebook import builtin
from tests.default_game import new_sheet, parse_call

STOPS = {
    "down": ("/play/{down}",),
    "down-poisoned": ("/play/{down_poisoned}",),
    "down-waking": ("/play/{down_waking}",),
    "down-dying": ("/play/{down_dying}",),
    "down-tended": ("/play/{down_tended}",),
    "down-monster": ("/play/{down_monster}",),
    "playing-briefed": ("/play/{playing_fresh}",),
    "playing": ("/play/{playing}",),
    "playing-notes": ("/play/{playing}", "down.notes"),
    "playing-twelve": ("/play/{playing_twelve}",),
    "playing-out": ("/play/{playing_out}",),
    "playing-no-life": ("/play/{playing_out}", "play.respawn"),
}
TWELVE = (
    "2 de feu",
    "2 de glace",
    "critique",
    "poison",
    "brise",
    "brise armure",
    "peur 30 s",
    "charme 3 min",
    "2 magique",
    "paralysie",
    "sommeil",
    "temporaire",
)


def seed(journal):
    characters, bestiary, rules = Characters(journal), Bestiary(journal), builtin()

    def played(sheet, *actions, ago=0):
        id, draft = characters.create(sheet)
        journal.append(draft, characters.archive(id))
        for action in actions:
            action = Blow(call=parse_call(action)) if isinstance(action, str) else action
            journal.append(characters.act(id, action, at=journal.now() - ago * 1000 if ago else None))
        return id

    def embodied(creature):
        id, draft = bestiary.save(creature)
        journal.append(draft)
        return creature.embodied(id, rules)

    notes = {"2 de glace": "Une fois par combat", "peur 30 s": "En sortant de terre"}
    shouts = {text: Shout(call=parse_call(text), note=notes.get(text, "")) for text in TWELVE}
    wight = Creature(
        sheet=new_sheet(
            "Spectre du tertre", pv=4, pa=2, immunities=("poison",), weaknesses=(Weakness(qualifier="feu"),)
        ),
        calls=tuple(shouts[text] for text in notes),
        briefing="Marchez lentement. Ne quittez jamais le cercle de pierres, et fuyez les torches.",
        loot="2 pièces d’argent et la clé du tertre",
        lives=3,
    )
    lich = wight.but(sheet=new_sheet("Liche du tertre", pv=8, pa=2, pe=6), calls=(*shouts.values(),), lives=1)
    wight, lich = embodied(wight), embodied(lich)
    hero, imperial = new_sheet("Maëlle", pv=4), creation.new_sheet(builtin("empire"), "Bran", {"hits": 1})
    return {
        "down": played(hero, "2", "2", ago=754),
        "down_poisoned": played(hero, "2", "2 poison", ago=300),
        "down_waking": played(hero, "2", "1", "temporaire"),
        "down_dying": played(imperial, Blow(call=Call())),
        "down_tended": played(imperial, Blow(call=Call()), Treat(key="chirurgeon")),
        "down_monster": played(wight, "2", "2", "2"),
        "playing_fresh": played(wight),
        "playing": played(wight, "2", ago=60),
        "playing_twelve": played(lich, "ralentissement 30 min"),
        "playing_out": played(lich, *["2"] * 5, ago=60),
    }
