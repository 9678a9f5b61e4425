import json
from fractions import Fraction

import pytest

LUD = Fraction(6920629905978478331, 9917964518400000000)
ACTION = {"critical_success": 7, "success": 1071, "failure": 645, "critical_failure": 5}


@pytest.mark.parametrize(
    ("words", "odds"),
    [
        ("ardri damage --vd 6", {"0": "1/8", "1": "3/8", "2": "3/8", "3": "1/8"}),
        ("ardri damage --vd 12", {"0": 0, "1": 0, "2": 0, "3": 1}),
        ("ardri action --seuil 7", {key: Fraction(count, 1728) for key, count in ACTION.items()}),
        ("ether parade --att 12 --parade 10", {"hit": "16/25", "parried": "9/25"}),
        ("ether parade --att 1 --parade 15", {"hit": 0, "parried": 1}),
        ("lud fight --pv 12 8", {"first": LUD, "second": 1 - LUD}),
        ("lud fight --pv 1 1 --die-bonus -1 0 --damage-bonus 0 2", {"first": "10/31", "second": "21/31"}),
        ("grimoire defi --dice d10+d6+2 --opposition 10", {"success": "13/20", "failure": "7/20"}),
    ],
)
def test_exact_odds(larpref, words, odds):
    assert json.loads(larpref("odds", *words.split(), "--json").out) == {k: str(v) for k, v in odds.items()}
    assert all(f"({chance})" in larpref("odds", *words.split()).out for chance in odds.values())


@pytest.mark.parametrize(
    "words",
    [
        "",
        "chess",
        "ardri damage",
        "ardri damage --vd six",
        "ardri action --seuil 99999999",
        "lud fight --pv 0 8",
        "lud fight --pv 100000 100000",
        "grimoire defi --dice d0 --opposition 6",
        "grimoire defi --dice 99999d6 --opposition 6",
    ],
)
def test_impossible_questions_are_refused(larpref, words):
    result = larpref("odds", *words.split(), "--json")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
