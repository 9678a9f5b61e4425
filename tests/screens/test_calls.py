"""The call panel: how many taps a call takes from the live sheet, and what they record."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from larpref.game.bestiary import call_faults
from larpref.game.characters import SHEETS, Characters
from larpref.game.recent_calls import RecentCalls
from larpref.game.replay import read_action
from larpref.journal import FolderStore, Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.effect_figures import METRES, every_duration
from larpref.larp.parser import parse_call
from larpref.larp.sheet import Item
from larpref.rulebook import builtin
from larpref.ui.screens.play.blow import ask_blow
from larpref.ui.screens.play.blow_pages import NUMBERS
from larpref.wording.terms import duration
from tests.screens.reader import walk
from tests.screens.test_any_rulebook_play import play, start

MOST_TAPS = 4
AMPLE = {"default": {"pv": 9, "pa": 2}, "chronicles": {"body": 90}, "empire": {"hits": 9}}


@pytest.fixture
def hero(phone, server):
    return play(phone, server, "default", {"pv": 5, "pa": 2}, items=[Item(name="Épée", ps=3, ps_max=3)])


def blows(phone, id):
    return [read_action(event) for event in phone.app.journal.live(SHEETS + id) if event.kind == "blow"]


def sheet_of(phone, id):
    return phone.app.service(Characters).sheet(id)


def ticked(phone, name):
    icons = (each for each in walk(phone.button(name).node.control) if each["_c"] == "Icon")
    return any(icon.get("top") is not None for icon in icons)


def again(phone):
    return [node.name.removeprefix("Encore : ") for node in phone.nodes() if node.name.startswith("Encore :")]


# Which ten are the commonest is our choice: nobody has counted them at a game.
# From 5 PV and 2 PA: the shout, its taps, their count, then PV, PA and each effect's seconds.
COMMONEST = [
    ("2", "2|Valider", 3, 5, 0, {}),
    ("2 critique", "2|critique", 3, 3, 2, {}),
    ("3 de feu", "3|feu", 3, 4, 0, {}),
    ("magique", "magique", 2, 4, 2, {}),
    ("2 critique poison", "2|+ poison|critique", 4, 3, 2, {}),
    ("Mental, charme, 3 minutes", "mental|charme|3 min", 4, 5, 2, {"charme": 180}),
    (
        "Physique, enchevêtrement, 10 secondes",
        "physique|enchevêtrement|10 s",
        4,
        5,
        2,
        {"enchevêtrement": 10},
    ),
    ("poison, paralysie, 30 secondes", "poison|paralysie|30 s", 4, 5, 2, {"paralysie": 30}),
    ("Physique, désarmement", "physique|désarmement", 3, 5, 2, {}),
    ("repoussement 3 mètres", "physique|repoussement|3 m", 4, 5, 2, {}),
]


@pytest.mark.parametrize(("shout", "keys", "count", "pv", "pa", "effects"), COMMONEST)
def test_the_ten_commonest_calls_and_each_again_in_two_taps(phone, hero, shout, keys, count, pv, pa, effects):
    *before, last = taps = ["Annonce", *keys.split("|")]
    assert len(taps) == count <= MOST_TAPS
    phone.tap("Annonce")
    for key in before[1:]:
        assert not ticked(phone, key)
        phone.tap(key)
    assert not blows(phone, hero)
    assert last == "Valider" or ticked(phone, last)
    phone.tap(last)

    (blow,), sheet, rules = blows(phone, hero), sheet_of(phone, hero), builtin()
    heard = parse_call(shout, rules)
    assert blow.call.but(qualifiers=tuple(sorted(blow.call.qualifiers))) == heard
    assert (sheet.points("pv"), sheet.points("pa")) == (pv, pa)
    struck = phone.app.journal.live(SHEETS + hero)[-1].at
    assert {effect.key: (effect.ends - struck) // 1000 for effect in sheet.effects} == effects
    phone.taps("Annonce", "Encore")
    assert blows(phone, hero) == [blow, blow]


def every_call(name):
    """Each word of a rulebook alone and with a number, and each effect in each way, with its keys."""
    rules = builtin(name)
    for key, row in rules.calls.items():
        if rules.blows.numbers:
            yield f"3 {key}", ["3", key]
        if not row.needs_number:
            yield key, [key]
    deliveries = [key for key, row in rules.calls.items() if row.delivers]
    for key, row in rules.called_effects.items():
        way = [row.family] if row.family else ["Effets"] * (name == "chronicles")
        yield key, [*way, key]
        yield from ((f"{by} {key}", [by, key]) for by in deliveries[:1])
        if rules.durations and not (row.instant or row.until_cured or row.lasts):
            for time in ("30 min",) if row.beneficial else ("20 s", "2 min"):
                yield f"{key} {time}", [*way, key, time]


@pytest.mark.slow
@pytest.mark.parametrize("name", list(AMPLE))
def test_every_call_and_effect_takes_four_taps_at_most(phone, server, name):
    """Where a question follows, its first answer is taken, and counted."""
    rules = builtin(name)
    items = {"items": [Item(name="Épée", ps=3, ps_max=3)]} if rules.equipment else {}
    id = play(phone, server, name, AMPLE[name], **items)
    for shout, keys in every_call(name):
        taps = ["Annonce", *keys]
        phone.taps(*taps)
        while phone.app.shell.panels and len(taps) <= MOST_TAPS:
            endings = ("Valider", "Épée", "Torso", "Sans", "Rien de particulier")
            taps.append(next(filter(phone.has, endings)))
            phone.tap(taps[-1])
        assert len(taps) <= MOST_TAPS, taps
        assert [blow.call for blow in blows(phone, id)] == [parse_call(shout, rules)], taps
        phone.tap("Annuler")


def legal_calls(rules):
    """Each that draws no warning, with no number above 5, as its number, qualifiers, effect and ending."""
    blows = [
        (number, words)
        for number in (None, *NUMBERS)
        for count in range(rules.limits.calls + 1)
        for words in combinations(rules.calls, count)
        if not call_faults(Call(number=number, qualifiers=words), rules)
    ]
    yield from ((number, words, None, "") for number, words in blows if number or words)
    for key in rules.called_effects:
        for number, words in blows:
            if number or not rules.families.keys() & words:  # With no number, that word is a type.
                damage = bool(number) or words not in ((), (rules.taint.call,))
                yield from ((number, words, key, ending) for ending in endings(key, damage, rules))


@cache
def endings(key, damage, rules):
    """The keys that may follow an effect. A blow puts its target in combat, where durations are shorter."""
    row = rules.effects[key]
    if row.takes == "distance":
        return ["Sans distance", *(f"{metres} m" for metres in METRES)]
    call = Call(number=1 if damage else None, effects=(key,))
    times = [
        duration(seconds)
        for seconds in every_duration(row, rules)
        if not call_faults(call.but(durations=(seconds,)), rules)
    ]
    if row.commands:
        return [*row.commands, *(f"{command}, {time}" for command in row.commands for time in times)]
    return ["Sans durée", *times] if times else [""]


def shortest(number, words, effect, ending):
    """The keys of a call under the default rules."""
    keys = [str(number)] if number else []
    *held, last = sorted(words, key=lambda word: word != "poison") or [None]
    for word in held:
        keys += ["+ poison"] if word == "poison" else ["Combiner", word]
    if not effect:
        waits = not last or (last in ("mental", "poison") and not keys)
        return [*keys, *filter(None, [last]), *["Valider"] * waits]
    if not last:
        keys.append("Effets")
    else:
        keys += [last] if last == "poison" and not keys else ["mot + effet", last]
    return [*keys, effect, *filter(None, [ending])]


def shape(number, words, effect, ending):
    return bool(number), len(words), "poison" in words, "mental" in words, bool(effect), bool(ending)


@pytest.mark.slow
def test_the_taps_of_every_legal_call(phone, hero):
    """All are counted, and one of each shape is tapped. `docs/sheet.md` has these figures."""
    rules = builtin()
    calls = list(legal_calls(rules))
    counts = Counter(1 + len(shortest(*call)) for call in calls)
    assert counts == {2: 16, 3: 104, 4: 639, 5: 2978, 6: 9606, 7: 20719, 8: 43127}
    for call in {shape(*call): call for call in reversed(calls)}.values():
        number, words, effect, ending = call
        phone.taps("Annonce", *shortest(*call))
        (blow,) = blows(phone, hero)
        said = "" if ending.startswith("Sans") else ending
        heard = parse_call(" ".join(filter(None, (number and str(number), *words, effect, said))), rules)
        assert set(blow.call.qualifiers) == set(words)
        assert blow.call.but(qualifiers=words) == heard
        phone.tap("Annuler")


@pytest.mark.parametrize(
    ("shout", "keys"),
    [
        ("critique magique", "Combiner|critique|magique"),
        ("8 critique", "Nombre plus grand|8|critique"),
        ("2 jambette", "2|physique|jambette"),
        ("2 critique magique", "2|Combiner|critique|magique"),
        ("2 paralysie 20 s", "2|physique|paralysie|20 s"),
        ("2 mental, peur, 20 s", "2|Combiner|mental|Effets|peur|20 s"),
        ("2 de feu poison, brûlant, 10 s", "2|Combiner|feu|+ poison|physique|brûlant|10 s"),
        ("critique, jambette", "mot + effet|critique|jambette"),
        ("2 mental, paralysie, 20 s", "2|mot + effet|mental|paralysie|20 s"),
        ("2 critique, jambette", "mot + effet|2|critique|jambette"),
        ("8 critique, jambette", "mot + effet|Nombre plus grand|8|critique|jambette"),
        ("feu", "mot + effet|feu|Valider"),
        ("jambette", "mot + effet|physique|jambette"),
        ("critique", "mot + effet|feu|Retour|critique"),
        ("critique", "mot + effet|mot + effet|critique"),
        ("peur 5 min", "Détails|5 min|Retour|mental|peur"),
        ("peur 5 min", "mental|peur|Détails|5 min|Valider"),
        ("peur silence", "Effets|Combiner|peur|silence|Sans durée"),
        ("critique", "mental|charme|Retour|Retour|critique"),
        ("critique", "+ poison|+ poison|critique"),
    ],
)
def test_longer_calls_and_changes_of_mind(phone, hero, shout, keys):
    phone.taps("Annonce", *keys.split("|"))
    assert [blow.call for blow in blows(phone, hero)] == [parse_call(shout, builtin())]


def test_a_command_is_typed_once_and_is_a_key_from_then_on(phone, hero):
    phone.taps("Annonce", "mental", "pantin")
    phone.fill("Le mot qui suit", "danse vite")
    phone.tap("20 s")
    phone.see("« vite »")
    assert not blows(phone, hero)
    phone.back()
    phone.fill("Le mot qui suit", "Danse")
    phone.taps("20 s", "Annonce", "mental", "pantin", "danse, 1 min", "Annonce", "mental", "pantin", "danse")
    assert [blow.call for blow in blows(phone, hero)] == [
        Call(effects=("pantin",), command="danse", durations=durations) for durations in ((20,), (60,), ())
    ]


def test_the_ticks_follow_what_has_been_tapped(phone, hero):
    phone.tap("Annonce")
    assert [ticked(phone, key) for key in ("critique", "mental", "physique")] == [True, False, False]
    phone.tap("2")
    assert [ticked(phone, key) for key in ("critique", "mental", "physique")] == [True, True, False]
    phone.tap("mot + effet")
    assert [ticked(phone, key) for key in ("critique", "mental", "physique")] == [False, False, False]
    phone.tap("mot + effet")
    assert ticked(phone, "critique")
    phone.tap("Combiner")
    assert [ticked(phone, key) for key in ("critique", "mental", "physique")] == [False, False, False]


def test_recent_calls_keep_their_places_over_sheets_and_a_restart(phone, server, hero):
    other = start(Journal(FolderStore(server.data)), "default", {"pv": 12})
    phone.resize(360, 640)
    phone.taps("Annonce", "feu", "Coup simple", "Annonce", "béni", "Annonce", "sournois")
    phone.taps("Annonce", "Encore : feu", "Annonce", "radiant", "Annonce", "noirceur", "Annuler")
    server.restart()
    phone.open(f"/play/{other}").resize(360, 640)
    phone.tap("Annonce")
    assert again(phone) == ["feu", "radiant", "sournois"]
    phone.window(f"/play/{hero}").taps("Annonce", "spécial")
    phone.taps("Effets", "Retour")
    assert again(phone) == ["feu", "radiant", "sournois"]


def test_a_recent_number_does_not_look_like_its_key(phone, hero):
    phone.taps("Annonce", "2", "Valider", "Annonce")
    assert again(phone) == ["Coup de 2"]


def test_recent_calls_are_this_device_s_and_of_the_rules_in_force():
    mine, theirs = Journal(MemoryStore()), Journal(MemoryStore())
    for journal, calls in ((mine, ("2 critique", "silence", "2 poison")), (theirs, ("feu",))):
        id = start(journal, "default", {"pv": 9})
        for call in calls:
            journal.append(Characters(journal).act(id, Blow(call=parse_call(call, builtin()))))
    mine.merge(theirs.all_events())
    recent = RecentCalls(mine)
    found = {name: [call.text(builtin(name)) for call in recent.places(builtin(name), 6)] for name in AMPLE}
    assert found == {
        "default": ["2 critique", "silence", "2 poison"],
        "chronicles": ["silence", "2 poison"],
        "empire": [],
    }


def test_a_blow_can_be_asked_for_without_being_recorded(phone, hero):
    given = []
    phone.do(lambda: ask_blow(phone.app, hero, "Tous", given.append))
    phone.taps("2", "brise", "Épée")
    assert given == [Blow(call=Call(number=2, qualifiers=("brise",)), on="Épée")]
    assert not blows(phone, hero)
    assert not phone.app.shell.panels


def test_the_referee_has_the_same_groups_and_durations(phone):
    phone.open("/referee").tap("Effet")
    seen = phone.read()
    order = [seen.index(word) for word in ("Effets mentaux", "Rage", "Effets physiques", "Aveuglement")]
    assert order == sorted(order)
    phone.tap("Charme")
    phone.see_selected("1 min")
    phone.tap("3 min")
    assert phone.value("") == "charme, 3 minutes"
