from pathlib import Path

import pytest

from larpref.larp.actions import Blow, Gain, Heal, Treat
from larpref.larp.calls import Call
from larpref.larp.creation import new_sheet
from larpref.larp.engine import apply
from larpref.larp.remedies import next_turn, remedies
from larpref.rulebook import builtin
from larpref.rulebook.loading import load_rulebook
from tests.default_game import parse_call

INVENTED = Path(__file__).parents[1] / "rulebook"
MAD = """
name = "mad"
pools.wits = {}
pools.life = {}
states.raving.at = { wits = 0 }
calls.soothe = { gives = "wits", damage = 1 }
"""


def book(name):
    path = INVENTED / f"{name}.toml"
    return load_rulebook(path.read_text("utf-8")) if path.exists() else builtin(name)


@pytest.mark.parametrize(
    ("name", "state", "life", "named", "points"),
    [
        ("default", "agonie", 0, [], [1, 2, 3]),
        ("default", "inconscient", 0, [], []),
        (
            "chronicles",
            "bleeding out",
            -1,
            ["heal light wounds", "heal mortal wounds", "first aid"],
            [2, 3, 4],
        ),
        ("chronicles", "dead", -1, ["life", "revivify"], []),
        ("chronicles", "dissipated", -1, [], []),
        ("empire", "terminal", 0, [], []),
        ("saltmarsh", "dying", -2, ["miracle", "bandage"], [3, 4, 5]),
        ("corsairs", "last words", 0, [], []),
        ("wasteland", "bleeding out", -1, ["surgery", "pressure"], []),
    ],
)
def test_only_what_helps_is_offered_and_the_best_first(name, state, life, named, points):
    rules = book(name)
    figures = {rules.life.key: life, f"{rules.life.key}_max": 10}
    ends = 30_000 if rules.states[state].lasts else None
    found = remedies(new_sheet(rules, "Ada", figures, state=state, state_ends=ends), 0, rules)
    assert found.named == tuple(Treat(key=key) for key in named)
    assert found.points == tuple(Heal(points=n) for n in points)
    assert not found.phase


def test_a_state_of_another_gauge_is_ended_by_its_points_or_by_a_call():
    rules = load_rulebook(MAD)
    found = remedies(new_sheet(rules, "Ada", {"life": 3, "wits": 0, "wits_max": 2}), 0, rules)
    assert found.named == (Blow(call=Call(qualifiers=("soothe",))),)
    assert found.points == (Gain(pool="wits", points=1), Gain(pool="wits", points=2))


@pytest.mark.parametrize(
    ("calls", "turn"),
    [
        (["2"], None),
        (["temporaire", "1"], (300_000, "ok")),
        (["2 temporaire"], (600_000, "ok")),
        (["poison", "temporaire"], (600_000, "agonie")),
    ],
)
def test_what_time_alone_leads_to(calls, turn):
    rules = builtin()
    sheet = new_sheet(rules, "Ada", {"pv": 2})
    for call in calls:
        sheet = apply(sheet, Blow(call=parse_call(call)), 0, rules).sheet
    assert next_turn(sheet, 0, rules) == turn
