import json
import subprocess
import sys
from pathlib import Path

import pytest

SCENARIO = {"character": {"pv": 4, "pv_max": 6, "pa": 2}, "steps": ["2 béni", "peur 30 s", {"wait": 10}]}


def steps(*steps, **character):
    return json.dumps({"character": {"pv": 4} | character, "steps": steps})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_result_in_any_encoding(larpref, encoding):
    Path("s.json").write_text(json.dumps([SCENARIO], ensure_ascii=False), encoding=encoding)
    [result] = json.loads(larpref("resolve", "s.json", "--json").out)
    assert (result["pa"], result["effects"]) == (0, {"peur": 20})
    assert not Path("data").exists()


def test_standard_input_and_the_report_for_a_person():
    command = [sys.executable, "-m", "larpref", "resolve", "-", "--lang=fr"]
    out = subprocess.run(
        command, input=json.dumps(SCENARIO), capture_output=True, text=True, check=True
    ).stdout
    assert "PV 4" in out
    assert "Effets : peur (20 s)" in out


REFUSED = {
    "over 20 MB": " " * 20_000_001,
    "200000 steps": steps(*[""] * 200_001),
    "nested more": "[" * 100_000,
    "32 levels": '{"expect": ' + "[" * 50 + "]" * 50 + "}",
    "Absurd number: 999": "9" * 9000,
    "Absurd number: 1e999": "1e999",
    "Absurd number: NaN": steps({"wait": float("nan")}),
    "character.pv” is 1000000": steps(pv=10**6),
    "whole number, not true": steps(pv=True),
    "Step 1: “wait” is -1": steps({"wait": -1}),
    "10 years": steps(*[{"wait": 3e8}] * 2),
    "Scenario 2: Step 2: Unknown word: “critik”": f"[{steps()}, {steps('', 'critik')}]",
    "Unknown key: “character.pvs”": steps(pvs=1),
    "Unknown key: “heal”": steps({"wait": 1, "heal": 1}),
    "neither a call": steps(3),
    "which item": steps("brise"),
    "No item “hache”": steps({"call": "brise", "on": "hache"}),
    "above “pv_max”": steps(pv_max=2),
    "“character” is missing": "{}",
    "must be an object": "null",
    "line 1": "{",
    "empty": "",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_input_gets_one_message_and_status_2(larpref, cause):
    Path("s.json").write_text(REFUSED[cause])
    result = larpref("resolve", "s.json", "--json")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize(("words", "cause"), [(["resolve", "absent.json"], "absent.json"), (["fly"], "fly")])
def test_bad_arguments(larpref, words, cause):
    result = larpref(*words)
    assert result.status == 2
    assert cause in result.err
