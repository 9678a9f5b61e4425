from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

import pytest

from larpref.basis import Basis
from larpref.larp.actions import Blow
from larpref.larp.creation import new_sheet
from larpref.larp.drill.asking import questions
from larpref.larp.drill.rounds import MOST_MISSED, MOST_SEEN, ROUND, Progress, Round, Syllabus
from larpref.larp.drill.situation import Situation
from larpref.larp.drill.topics import Topic
from larpref.larp.engine import apply
from larpref.larp.parser import parse_call
from larpref.locale import Translator
from larpref.rulebook import builtin, load_rulebook
from larpref.wording.drill import choices, explain, facts, points, prompt, shouted

FR, EN = Translator("fr"), Translator("en")
INVENTED = {
    path.stem: path.read_text("utf-8") for path in (Path(__file__).parents[1] / "rulebook").glob("*.toml")
}
INVENTED["pool"] = 'name = "pool"\n[pools.life]\n'
INVENTED["mute"] = 'name = "mute"\npools.life.max = 1\nblows.numbers = false\n'
BUILTIN = ["default", "chronicles", "empire"]
BOOKS = [*BUILTIN, *INVENTED]


@cache
def book(name):
    return load_rulebook(INVENTED[name]) if name in INVENTED else builtin(name)


def situation(rules, call, figures, *, judged=False, on=None, given=(), **target):
    blow = Blow(call=parse_call(call, rules), on=on, circumstances=given)
    return Situation(target=new_sheet(rules, "?", figures, **target), blow=blow, judged=judged)


def answers(asked, rules):
    """To all that it may be asked: a silent reply is not asked for each time."""
    put = max((questions(asked, rules, Random(seed)) for seed in range(8)), key=len)
    return [choices(FR, each, rules)[each.right] for each in put]


@cache
def run(name, rounds=30):
    """Every situation of some rounds, with its questions."""
    rules, chance, progress, found = book(name), Random(7), Progress(), []
    syllabus = Syllabus(rules, referee=True)
    for _ in range(rounds):
        for asked in syllabus.new_round(progress, chance).queue:
            found.append((asked, questions(asked, rules, chance)))
            progress = progress.after(asked, right=True)
    return found


FIGHT = {"combat_ends": 60_000}


@pytest.mark.parametrize(
    ("name", "call", "figures", "more", "right"),
    [
        ("default", "3", {"pv": 4, "pa": 2}, {}, ["2 PA, 1 PV"]),
        ("default", "2 critique", {"pv": 4, "pa": 2}, {}, ["2 PV"]),
        ("default", "2 magique", {"pv": 2, "pa": 2}, {}, ["2 PV, Agonie"]),
        ("default", "temporaire", {"pv": 3, "pa": 1}, {}, ["Rien du tout", "« Résiste »"]),
        ("default", "2", {"pv": 3, "pa": 2}, {}, ["2 PA", "Ne rien dire"]),
        ("default", "4 de feu", {"pv": 3}, {"judged": True}, ["Non"]),
        ("default", "4 critique", {"pv": 3}, {"judged": True}, ["Oui"]),
        ("default", "peur 3 minutes", {"pv": 3}, {"judged": True}, ["Oui"]),
        ("default", "peur 3 minutes", {"pv": 3}, {"judged": True, **FIGHT}, ["Non"]),
        ("chronicles", "3 sleep", {"body": 9, "armor": 4}, {}, ["3 Armor", "Ne rien dire"]),
        ("chronicles", "5 silver", {"body": 9}, {"traits": ("half damage",)}, ["3 Body", "« Reduced »"]),
        ("chronicles", "5 silver", {"body": 9}, {"traits": ("dodge",)}, ["1 usage de Dodge", "« Dodge »"]),
        ("empire", "cleave", {"hits": 3}, {"on": "leg"}, ["1 Hits, Ruined leg"]),
        ("empire", "cleave", {"hits": 3}, {"given": ("medium armour",)}, ["1 Hits"]),
        ("empire", "impale", {"hits": 3}, {"given": ("medium armour",)}, ["3 Hits, Dying"]),
    ],
)
def test_answers_worked_out_by_hand(name, call, figures, more, right):
    assert answers(situation(book(name), call, figures, **more), book(name)) == right


def test_an_effect_asks_what_to_do_and_for_how_long():
    rules = builtin()
    calm, fighting = (situation(rules, "aveuglement", {"pv": 3}, **more) for more in ({}, FIGHT))
    assert shouted(FR, calm, rules) == "« Physique, aveuglement »"
    assert facts(FR, fighting, rules) == ["Un combat est en cours."]
    assert "yeux" in answers(calm, rules)[0]
    assert (answers(calm, rules)[1], answers(fighting, rules)[1]) == ("1 min", "10 s")


def test_the_usual_misreading_is_always_offered():
    rules = builtin()
    asked = situation(rules, "2 critique", {"pv": 4, "pa": 2})
    assert all("2 PA" in choices(FR, questions(asked, rules, Random(n))[0], rules) for n in range(20))


def test_no_other_line_could_be_true_of_the_effect():
    for rules, effect, alike in (
        (builtin(), "paralysie", {"pétrification", "silence", "enchevêtrement"}),
        (builtin(), "maladresse", {"jambette", "désarmement"}),
        (book("chronicles"), "stun", {"entangle arms", "slow", "confine"}),
    ):
        asked = situation(rules, effect, {rules.life.key: 3})
        offered = {key for n in range(60) for key in questions(asked, rules, Random(n))[0].choices}
        assert len(offered) > 3
        assert not offered & alike


def test_an_explanation_has_its_section_and_mark():
    rules = builtin()
    firm = explain(FR, situation(rules, "2 critique", {"pv": 4, "pa": 2}), rules)
    assert (firm.basis, firm.reasons[0].text) == (Basis.RULE, "PA : « critique » passe au travers.")
    assert firm.reasons[0].section
    assert explain(FR, situation(rules, "2 de feu", {"pv": 4, "pa": 2}), rules).basis is Basis.INTERPRETATION
    venom = explain(FR, situation(book("empire"), "venom", {"hits": 3}), book("empire"))
    assert (venom.basis, venom.covered) == (Basis.UNCOVERED, False)


def test_a_house_rule_changes_the_answer_and_the_book_s_own_is_a_wrong_choice():
    rules = builtin().varied({"temporaire_costs_armour": True})
    asked = situation(rules, "temporaire", {"pv": 3, "pa": 2})
    assert answers(asked, rules) == ["1 PA", "« Résiste »"]
    assert "Rien du tout" in choices(FR, questions(asked, rules, Random(1))[0], rules)
    assert explain(FR, asked, rules).basis is Basis.HOUSE


def test_the_organisers_own_call_is_in_the_first_round():
    rules = load_rulebook(builtin().source + '\n[calls.givre]\nmark = "house"\nadd = 1\n')
    drawn = Syllabus(rules).new_round(Progress(), Random(1)).queue
    theirs = next(each for each in drawn if each.topic == "call:givre")
    assert explain(FR, theirs, rules).basis is Basis.HOUSE


@pytest.mark.parametrize("name", BOOKS)
def test_one_choice_is_right_and_it_is_the_engine_s(name):
    rules = book(name)
    assert len(run(name)) >= 90
    for asked, put in run(name):
        after = asked.target
        for _ in range(asked.times):
            after = (outcome := apply(after, asked.blow, 0, rules)).sheet
        assert put
        for question in put:
            for t in (FR, EN):
                labels = choices(t, question, rules)
                assert 2 <= len(labels) == len(set(labels)) <= 4
                assert all(labels)
                assert prompt(t, question)
            right = question.answer
            if question.asks == "toll":
                lost = {key: asked.target.points(key) - after.points(key) for key in rules.gauges}
                assert dict(right.points) == {key: n for key, n in lost.items() if n}
                assert (right.state or asked.target.state) == after.state
            elif question.asks == "duration":
                assert (right and right * 1000) in [e.ends for e in after.effects if e.key == question.effect]
            elif question.asks == "conduct":
                assert right in asked.blow.call.effects
            else:
                assert right == (outcome.say if question.asks == "reply" else not outcome.warnings)
        words = [shouted(EN, asked, rules), *points(EN, asked, rules).values(), *facts(EN, asked, rules)]
        words += [reason.text for reason in explain(EN, asked, rules).reasons]
        assert all(word and "{" not in word for word in words)
        assert Situation.model_validate(asked.model_dump(mode="json", exclude_defaults=True)) == asked


@pytest.mark.parametrize("name", BOOKS)
def test_every_call_and_effect_comes_up(name):
    heard = {key for asked, _ in run(name) for key in (*asked.blow.call.qualifiers, *asked.blow.call.effects)}
    assert heard == {*book(name).calls, *book(name).called_effects}
    assert {asked.topic for asked, _ in run(name)} == Syllabus(book(name), referee=True).ids()


@pytest.mark.parametrize("name", BUILTIN)
def test_neither_place_nor_length_gives_the_answer_away(name):
    rules, won, luck = book(name), defaultdict(Counter), Counter()
    for question in (question for _, put in run(name, 60) for question in put):
        sizes = [len(label) for label in choices(FR, question, rules)]
        luck[question.asks] += 1 / len(sizes)
        for way, size in (("longest", max(sizes)), ("shortest", min(sizes))):
            won[question.asks][way] += (sizes[question.right] == size) / sizes.count(size)
        won[question.asks][question.right] += 1
    gains = {(asks, way): round(n / luck[asks], 2) for asks, ways in won.items() for way, n in ways.items()}
    assert {key: gain for key, gain in gains.items() if gain > 1.6} == {}


def test_a_first_round_has_the_commonest_calls_and_varied_answers():
    rules, runs = builtin(), set()
    for seed in range(10):
        drawn = Syllabus(rules).new_round(Progress(), Random(seed)).queue
        assert {"plain:", "call:critique", "call:magique"} <= {each.topic for each in drawn}
        assert len(drawn) == ROUND
        assert len({answers(each, rules)[0] for each in drawn}) >= 6
        assert not any(each.judged for each in drawn)
        runs.add(drawn)
    assert len(runs) == 10


def test_a_missed_situation_comes_back_once_in_the_round_and_is_scored_once():
    drawn = Syllabus(builtin()).new_round(Progress(), Random(1)).queue
    playing, order = Round(queue=drawn), []
    while playing.queue:
        order.append(index := drawn.index(playing.queue[0]))
        playing = playing.after(right=index not in (0, 7), counts=index != 2)
    assert order == [0, 1, 2, 3, 0, 4, 5, 6, 7, 7]
    assert (playing.score, playing.marked) == (5, 7)


def test_what_was_missed_waits_for_rules_and_a_reader_that_allow_it():
    rules = builtin()
    plain, judged = (situation(rules, "2 de feu", {"pv": 3}, judged=each) for each in (False, True))
    secret = plain.but(creature="Liche")
    progress = Progress(missed=(plain, judged, secret))
    assert Syllabus(rules).due(progress) == [plain]
    everything = Syllabus(rules, [Topic("creature", "Liche", plain.blow.call)], referee=True)
    assert everything.due(progress) == [plain, judged, secret]
    assert plain in everything.new_round(progress, Random(1)).queue
    assert Syllabus(load_rulebook('name = "default"\n[pools.pv]\n')).due(progress) == []
    assert progress.after(plain, right=True).missed == (judged, secret)


def test_progress_is_bounded():
    asked, progress = situation(builtin(), "2", {"pv": 3}), Progress()
    for number in range(MOST_SEEN + 5):
        progress = progress.after(asked.but(topic=str(number)), right=False)
    assert (len(progress.seen), len(progress.missed)) == (MOST_SEEN, MOST_MISSED)
