import json
from pathlib import Path

import pytest

from larpref.rulebook import builtin
from larpref.rulebook.adapting import Change, change


def test_the_list_starts_with_the_default(larpref):
    names = [book["name"] for book in json.loads(larpref("rulebook", "list", "--json").out)]
    assert names == ["default", "chronicles", "empire"]
    assert "empire      Empire (unofficial)" in larpref("rulebook", "list").out


@pytest.mark.parametrize("name", ["default", "chronicles", "empire"])
def test_an_export_passes_its_check(larpref, name):
    assert larpref("rulebook", "export", name, "mine.toml").status == 0
    result = json.loads(larpref("rulebook", "check", "mine.toml", "--json").out)
    assert (result["name"], result["digest"]) == (name, builtin(name).digest)
    assert result["examples"] >= 10


def test_an_edited_export_is_played_and_its_examples_notice(larpref):
    Path("mine.toml").write_text(builtin("empire").source.replace('"3 min"', '"5 min"'), "utf-8")
    Path("fight.json").write_text('{"character": {"hits": 4}, "steps": ["cleave"]}')
    assert larpref("resolve", "fight.json", "--rulebook", "mine.toml").out == "Hits 0\nDying (5 min)\n"
    check = larpref("rulebook", "check", "mine.toml")
    assert (check.status, check.out) == (2, "")
    assert "examples[1] (Plain blows" in check.err
    assert "“expect.state_left” is 120, but the result is 240" in check.err


def test_what_organisers_changed_on_a_phone_fails_no_example(larpref):
    adapted = change(builtin("empire").source, Change("states", "dying", {"lasts": "5 min"}))
    Path("mine.toml").write_text(adapted, "utf-8")
    assert larpref("rulebook", "check", "mine.toml").status == 0


def test_the_schema_is_printed_or_written(larpref):
    larpref("rulebook", "schema", "schema.json")
    assert json.loads(larpref("rulebook", "schema").out) == json.loads(Path("schema.json").read_bytes())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("rulebook", "COMMAND"),
        ("rulebook export empyre out.toml", "There are: default, chronicles, empire"),
        ("rulebook export empire no/out.toml", "Cannot write"),
        ("rulebook check missing.toml", "Cannot read missing.toml"),
        ("rulebook check .", "Cannot read"),
        ("resolve fight.json --rulebook empyre", "No rulebook “empyre”"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(larpref, words, cause):
    result = larpref(*words.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
    assert list(Path().iterdir()) == []
