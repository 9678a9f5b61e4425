"""The call panel, page by page, on a phone that has recent calls."""

from larpref.game.characters import Characters
from larpref.larp.actions import Blow
from tests.default_game import new_sheet, parse_call


def _words(*words):
    return ("/play/{called}", "play.called", *(lambda _, word=word: word for word in words))


STOPS = {
    "call-first": _words(),
    "call-number": _words("2"),
    "call-type": _words("physique"),
    "call-delivery": _words("poison"),
    "call-duration": _words("mental", "charme"),
    "call-command": _words("mental", "pantin"),
    "call-distance": _words("physique", "repoussement"),
    "call-chain": (*_words(), "play.blow.chain"),
    "call-chained": (*_words(), "play.blow.chain", lambda _: "feu"),
    "call-larger": (*_words(), "play.blow.larger"),
    "call-details": (*_words(), "play.blow.details"),
    "referee-durations": ("/referee/call/charme",),
}


def seed(journal):
    characters = Characters(journal)
    id, draft = characters.create(new_sheet("Yseult", pv=9, pa=3))
    journal.append(draft)
    for call in ("pantin attaque", "pantin marche", "2 de feu", "poison ralentissement 30 s", "désarmement"):
        journal.append(characters.act(id, Blow(call=parse_call(call)), at=journal.now() - 7_200_000))
    return {"called": id}
