import random
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.game.characters import Characters
from larpref.game.rules import use_rulebook
from larpref.journal import Journal, MemoryStore
from larpref.larp import massacre, sides
from larpref.larp.actions import Blow, Combat
from larpref.larp.calls import Call, alone
from larpref.larp.creation import new_sheet
from larpref.larp.parser import parse_call
from larpref.larp.sheet import Weakness
from larpref.larp.sides import Contender, Reckoner
from larpref.locale import Translator
from larpref.rulebook import builtin, load_rulebook
from larpref.wording import massacre as words

NOW = 1_800_000_000_000
SLOW = """
name = "slow"
[pools.armour]
[pools.body]
[resources.mana]
[resources.coin]
[calls.leech]
cases = [{ when = { at_most = { mana = 0 } }, set = { body = 0 } }, { drains = "mana" }]
[effects.bleed]
damage = 1
only_if = "wound"
every = { time = "10 s", damage = 1, bypasses = "armour" }
[effects.burn]
lasts = "25 s"
every = { time = "10 s", damage = 1 }
[effects.venom]
lasts = "10 min"
runs_out = { set = { body = 0 } }
[effects.mark]
repeat = "add"
"""
INVENTED = [path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].glob("rulebook/*.toml"))]
BOOKS = {name: builtin(name) for name in ("default", "chronicles", "empire")}
BOOKS |= {rules.name: rules for rules in map(load_rulebook, [SLOW, *INVENTED])}
FIRE = (Weakness(qualifier="feu"),)


def fighter(book, figures, name="Ada", calls=(), number=1, **others):
    rules = BOOKS[book]
    shouts = tuple(parse_call(text, rules) for text in calls)
    return Contender(name, new_sheet(rules, name, figures, **others), shouts, number)


def volley(book, figures, call, on=None, circumstances=(), **others):
    blow = Blow(call=parse_call(call, BOOKS[book]), on=on, circumstances=circumstances)
    return Reckoner(BOOKS[book], NOW).volley([fighter(book, figures, **others)], blow)


KNIGHT, GUARD, HERO = {"pv": 4, "pa": 3}, {"body": 10, "armor": 5}, {"hits": 3}


@pytest.mark.parametrize(
    ("book", "figures", "call", "more", "blows", "state"),
    [
        ("default", KNIGHT, "", {}, 7, "agonie"),
        ("default", KNIGHT, "critique", {}, 4, "agonie"),
        ("default", KNIGHT, "3 magique", {}, 2, "agonie"),
        ("default", KNIGHT, "2 de feu", {}, 4, "agonie"),
        ("default", KNIGHT, "2 de feu", {"weaknesses": FIRE}, 2, "agonie"),
        ("default", KNIGHT, "temporaire", {"on": "tête"}, 4, "inconscient"),
        ("default", KNIGHT | {"magic_shield": 2}, "magique", {}, 6, "agonie"),
        ("default", KNIGHT | {"magic_shield": 2, "pa_temp": 1, "pv_temp": 1}, "", {}, 9, "agonie"),
        ("chronicles", GUARD, "5 normal", {}, 3, "unconscious"),
        ("chronicles", GUARD, "4 normal", {}, 4, "bleeding out"),
        ("chronicles", GUARD, "5 normal", {"traits": ("dodge",) * 2}, 5, "unconscious"),
        ("chronicles", GUARD, "50 doom", {"traits": ("dodge",) * 3}, 2, "bleeding out"),
        ("chronicles", GUARD, "5 normal", {"traits": ("half damage",)}, 5, "unconscious"),
        ("empire", HERO, "", {}, 3, "dying"),
        ("empire", HERO, "cleave", {}, 1, "dying"),
        ("empire", HERO, "cleave", {"on": "arm"}, 3, "dying"),
        ("empire", HERO, "cleave", {"circumstances": ("medium armour",)}, 3, "dying"),
        ("empire", HERO, "impale", {"circumstances": ("medium armour",)}, 1, "dying"),
        ("empire", HERO, "impale", {"traits": ("monstrous",)}, 3, "dying"),
        ("slow", {"body": 5, "armour": 2}, "", {}, 7, "ok"),
        ("slow", {"body": 5, "mana": 2}, "leech", {}, 3, "ok"),
    ],
)
def test_blows_to_fall(book, figures, call, more, blows, state):
    ((_, toll),) = volley(book, figures, call, **more).tolls
    assert toll[:3] == ("falls", blows, state)


@pytest.mark.parametrize(
    ("book", "figures", "call", "more", "told"),
    [
        ("default", KNIGHT, "temporaire", {}, ["Useless", "PA: the blow stops here."]),
        ("default", KNIGHT, "2 de feu", {"immunities": ("feu",)}, ["Useless", "Immunity: feu."]),
        ("default", KNIGHT, "paralysie", {}, ["Takes effect", "Paralysie for 10 s."]),
        ("default", KNIGHT, "brise", {}, ["Aims at an item"]),
        ("default", {"pv": 600}, "", {}, ["Over 500 blows"]),
        (
            "chronicles",
            GUARD,
            "magic stun",
            {"traits": ("resist magic",) * 2},
            [
                "Takes effect",
                "Resist magic: the call has no effect. For 2 blows.",
                "Stun for 1 min. From blow 3.",
            ],
        ),
        (
            "chronicles",
            GUARD,
            "killing blow",
            {},
            ["Useless", "Alone, it changes nothing on this target while it stands."],
        ),
        ("chronicles", GUARD, "heal light wounds", {}, ["Helps its target"]),
    ],
)
def test_a_call_that_fells_nobody_says_what_it_does_or_what_stops_it(book, figures, call, more, told):
    (group,) = words.groups(Translator("en"), BOOKS[book], volley(book, figures, call, **more))
    assert [text.lower() for text in (group.result, *(note.text for note in group.notes))] == [
        text.lower() for text in told
    ]


@pytest.mark.parametrize(
    ("call", "upshot", "lingering"),
    [
        ("bleed", "falls", (3, 40, 4, True)),
        ("burn", "affected", (1, 25, 2, False)),
        ("venom", "affected", (1, 600, 5, True)),
        ("mark", "affected", None),
    ],
)
def test_what_time_does_is_told_apart(call, upshot, lingering):
    ((_, toll),) = volley("slow", {"body": 5, "armour": 2}, call).tolls
    assert (toll.upshot, toll.lingering) == (upshot, lingering)


def test_a_word_that_the_rulebook_has_lost_is_no_fault():
    blow = Blow(call=Call(qualifiers=("laser",)))
    assert massacre.toll(fighter("empire", HERO).sheet, blow, NOW, BOOKS["empire"]).upshot == "unread"


def test_a_side_at_a_glance():
    players = [
        fighter("default", KNIGHT, "Ysolde"),
        fighter("default", {"pv": 3, "pa": 1}, "Bran"),
        fighter("default", {"pv": 3}, "Mila"),
        fighter("default", {"pv": 0, "pv_max": 3}, "Otto"),
    ]
    lich = fighter("default", {"pv": 8}, "Liche", ["paralysie", "3 magique"])
    side = Reckoner(BOOKS["default"], NOW).side(players, [lich])
    assert [each.span for each in side.volleys] == [(3, 7), (1, 2), None]
    assert [line.text for line in words.glance(Translator("en"), BOOKS["default"], side)] == [
        "2 of 3 fall in one blow: Mila, Bran.",
        "Weakest: Mila, in 1 blow (3 magique).",
        "Deadliest call: 3 magique, 1 to 2 blows.",
        "All down in 14 plain blows.",
        "Already down, and left out: Otto.",
    ]


def test_only_the_places_and_circumstances_that_change_the_count_are_given():
    others = Reckoner(BOOKS["empire"], NOW).elsewhere(volley("empire", HERO, "impale"))
    assert {other.blow.on or other.blow.circumstances[0]: other.span for other in others} == dict.fromkeys(
        ("arm", "leg", "head", "heavy armour"), (3, 3)
    )


def test_two_hundred_players_of_six_builds_are_worked_out_six_times(monkeypatch):
    counted = []
    monkeypatch.setattr(sides, "toll", lambda *given: counted.append(given) or massacre.toll(*given))
    players = [fighter("default", {"pv": 3 + n % 2, "pa": n % 3, "pe": n % 7}, f"P{n}") for n in range(200)]
    side = Reckoner(BOOKS["default"], NOW).side(players, [fighter("default", KNIGHT, calls=["critique"])])
    assert (len(counted), side.volleys[0].total) == (12, 700 + 199)


def random_fighter(chance, rules):
    figures = {key: chance.randint(key == rules.life.key, 4) for key in rules.gauges}
    keywords = ["normal", *rules.calls]
    return Contender(
        "Ada",
        new_sheet(
            rules,
            "Ada",
            figures,
            traits=[key for key in rules.protections for _ in range(chance.choice([0, 0, 0, 1, 2]))],
            immunities=chance.sample(keywords, chance.random() < 0.3),
            weaknesses=[Weakness(qualifier=key) for key in chance.sample(keywords, chance.random() < 0.3)],
        ),
    )


def random_blow(chance, rules):
    call = alone(chance.choice([*rules.calls, *rules.calls, *rules.called_effects]), rules)
    call = chance.choice([call, call, call.but(number=chance.randint(1, 3)), Call()])
    circumstances = chance.sample(
        list(rules.circumstances), bool(rules.circumstances) and chance.random() < 0.3
    )
    return Blow(call=call, on=chance.choice([None, *rules.places]), circumstances=circumstances)


@pytest.mark.parametrize("book", BOOKS)
def test_the_count_is_that_of_blows_really_recorded(book):
    rules, chance, falls = BOOKS[book], random.Random(book), 0
    journal = Journal(MemoryStore(), wall=lambda: NOW)
    journal.append(*use_rulebook(journal, rules))
    characters, reckoner = Characters(journal), Reckoner(rules, NOW)
    for _ in range(40):
        target, blow = random_fighter(chance, rules), random_blow(chance, rules)
        ((_, toll),) = reckoner.volley([target], blow).tolls
        id, draft = characters.create(target.sheet)
        journal.append(draft)
        journal.append(*[characters.act(id, Combat())] if rules.combat else [])
        recorded = 0
        try:
            while recorded < toll.blows + 10 and not massacre.is_felled(characters.sheet(id), rules):
                journal.append(characters.act(id, blow))
                recorded += 1
        except Refusal:
            assert toll.upshot in ("item", "helps"), (target, blow)
        sheet = characters.sheet(id)
        if massacre.is_felled(sheet, rules):
            falls += 1
            assert toll[:3] == ("falls", recorded, sheet.state), (target, blow)
        else:
            assert toll.upshot != "falls", (target, blow)
    assert falls >= 15
