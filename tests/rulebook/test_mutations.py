"""Whatever is done to a rulebook, it is refused in words, or it plays."""

import copy
import random
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w

from larpref.errors import Refusal
from larpref.larp import actions
from larpref.larp.creation import new_sheet
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.parser import parse_call
from larpref.larp.scenario import report
from larpref.larp.sheet import Item, Sheet
from larpref.locale import Translator
from larpref.rulebook import builtin, builtin_names, load_rulebook
from larpref.wording.larp import cannot_line, step_text

SOURCES = {name: builtin(name).source for name in builtin_names()}
SOURCES["saltmarsh"] = Path(__file__).with_name("saltmarsh.toml").read_text("utf-8")
ODD = [0, 1, -1, 9999, 0.5, True, False, "", "ok", "1 s", "31 days", [], {}, [{}]]
UNPLAYED = ("entries", "entry_groups", "examples", "explain")
T = Translator("en")


def slots(node, path=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key, path
        if isinstance(value, dict | list):
            yield from slots(value, (*path, key))


def mutated(file, rng):
    file = copy.deepcopy(file)
    for _ in range(rng.randint(1, 4)):
        every = list(slots(file))
        node, key, path = rng.choice(every)
        alike = [each for each in every if (each[2][:1], len(each[2])) == (path[:1], len(path))]
        donor, other, _ = rng.choice(alike)
        how = rng.random()
        if how < 0.15:
            del node[key]
        elif how < 0.3:
            node[key] = copy.deepcopy(rng.choice(ODD))
        elif isinstance(node, dict) and isinstance(donor, dict):
            node[other] = copy.deepcopy(donor[other])
    return tomli_w.dumps(file)


def any_action(rules, rng):
    def some(keys, most):
        return rng.sample(list(keys), min(len(keys), rng.randint(0, most)))

    if rng.random() < 0.65:
        words = [rng.choice(["", "", "1", "3", "50"]), *some(rules.calls, 2), *some(rules.called_effects, 1)]
        on = rng.choice([None, "shield", rules.armour, *rules.places])
        call = parse_call(", ".join(words), rules)
        return actions.Blow(call=call, on=on, circumstances=some(rules.circumstances, 2))
    return rng.choice(
        [
            *(actions.Treat(key=key) for key in some(rules.treatments, 5)),
            actions.Gain(pool=rng.choice(list(rules.gauges)), points=3, seconds=rng.choice([None, 20])),
            actions.Heal(points=rng.choice([1, 99])),
            *(actions.Interrupt(), actions.Combat(attacking=True), actions.Hold(), actions.Respawn()),
        ]
    )


def play(rules, rng):
    rules = rules.varied({key: rng.random() < 0.3 for key, row in rules.variants.items() if not row.figure})
    figures = {key: rng.randint(0, 12) for key in rules.gauges}
    traits = [key for key in rules.protections if rng.random() < 0.4]
    sheet, now = new_sheet(rules, "A", figures, traits=traits, items=[Item(name="shield", ps=2)]), 0
    for _ in range(60):
        now += rng.choice([0, 0, 1, 10, 45, 200, 10**7]) * 1000
        outcomes = [advance(sheet, now, rules)]
        with suppress(Refusal):
            outcomes.append(apply(outcomes[0].sheet, any_action(rules, rng), now, rules))
        sheet = outcomes[-1].sheet
        assert all(step_text(T, step) for outcome in outcomes for step in outcome.steps[:30])
        assert all(sheet.points(key) >= rules.floor(key) for key in rules.gauges)
        assert all(sheet.points(key) <= sheet.most(key) for key in rules.bounded)
        assert report(sheet, now, rules)["state"] in ("ok", *rules.states)
        assert Sheet.model_validate(sheet.model_dump()) == sheet
        cannot_line(T, rules, sheet)


@pytest.mark.parametrize("name", SOURCES)
def test_a_changed_rulebook_is_refused_or_plays(name):
    file = {key: value for key, value in tomllib.loads(SOURCES[name]).items() if key not in UNPLAYED}
    played = 0
    for seed in range(25):
        rng = random.Random(seed)
        try:
            rules = load_rulebook(mutated(file, rng))
        except Refusal as refusal:
            refusal.message(T)
        else:
            play(rules, rng)
            played += 1
    assert played > 5
