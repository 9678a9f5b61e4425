from pathlib import Path

import pytest

from larpref.api import Refusal, resolve
from larpref.larp.examples import run_examples
from larpref.rulebook import builtin, builtin_names, load_rulebook, read_rulebook

INVENTED = Path(__file__).with_name("saltmarsh.toml")
BOOKS = [
    *map(builtin, builtin_names()),
    *(read_rulebook(path.read_bytes()) for path in sorted(INVENTED.parent.glob("*.toml"))),
]


@pytest.mark.parametrize(
    ("rules", "example"),
    [
        pytest.param(rules, each, id=f"{rules.name}: {each.name}")
        for rules in BOOKS
        for each in rules.examples
    ],
)
def test_a_books_example_holds(rules, example):
    run_examples(rules.but(examples=(example,)))


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ('steps = ["1"]\nexpect = { hp = 3 }', "examples[1] (x): “expect.hp” is 3, but the result is 2."),
        ('steps = [{ expect = { state = "dead" } }]\nexpect = { hp = 3 }', "“steps[1].expect.state” is"),
        ("expect = { hq = 3 }", "Unknown key: “expect.hq”. Here there are: hp, state"),
        ("expect = { poisoned = 0 }", "is 0, but the result is false"),
        ("expect = { effects = { stun = 5 } }", "is {stun = 5}, but the result is {}"),
        ('steps = [{ expect = { hp = 3 } }, "zap"]\nexpect = { hp = 3 }', "Step 2: Unknown word: “zap”"),
        ("steps = [{ expect = 3 }]\nexpect = { hp = 3 }", "“steps[1].expect” must be a table"),
        ("expect = {}", "“examples[1].expect” is missing"),
    ],
)
def test_a_failing_example_is_named_with_its_key(example, message):
    source = f'name = "a"\n[pools.hp]\n[[examples]]\nname = "x"\ncharacter = {{ hp = 3 }}\n{example}'
    with pytest.raises(Refusal) as refusal:
        run_examples(load_rulebook(source))
    assert message in str(refusal.value)


def test_the_api_takes_a_name_or_a_path():
    assert resolve({"character": {"hits": 2}, "steps": [""]}, rulebook="empire")["hits"] == 1
    for path in (INVENTED, str(INVENTED)):
        assert resolve({"character": {"vigour": 5}, "steps": ["2"]}, rulebook=path)["vigour"] == 3


def test_idle_effects_still_tick_after_a_long_wait():
    rules = load_rulebook(
        'name = "a"\n[pools.hp]\n[effects]\n'
        'mend = { every = { time = "2 s", heal = 1 } }\nknit = { every = { time = "3 s", heal = 1 } }'
    )
    steps = ["mend", "knit", {"wait": 600_000}, "9", {"wait": 6}]
    assert resolve({"character": {"hp": 10}, "steps": steps}, rulebook=rules)["hp"] == 6


def test_a_loop_that_two_variants_make_together_comes_to_an_end():
    rules = load_rulebook(
        'name = "a"\n[pools.hp]\n[effects]\nhot = { lasts = "1 s" }\ncold = { lasts = "1 s" }\n[variants]\n'
        'a.set."effects.hot.then" = { effect = "cold" }\nb.set."effects.cold.then" = { effect = "hot" }'
    )
    scenario = {"character": {"hp": 1}, "rules": {"a": True, "b": True}, "steps": ["hot", {"wait": 10**8}]}
    assert resolve(scenario, rulebook=rules)["effects"] == {}


def test_an_empty_label_gives_way_to_the_key():
    assert load_rulebook('name = "a"\n[pools.hp]\nlabel = ""').life.title("en") == "Hp"
