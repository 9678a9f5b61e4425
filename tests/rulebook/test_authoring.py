"""What someone who writes a game from the manual runs into."""

from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.larp.examples import run_examples
from larpref.larp.horizon import horizon
from larpref.locale import Translator
from larpref.reference.library import open_book
from larpref.rulebook import builtin, load_rulebook
from larpref.rulebook.adapting import Change, change

BASE = 'name = "x"\n[pools.armour]\n[pools.body]\nfloor = -9\n'
CHAIN = """
[states]
down = { at.body = 0 }
bleeding = { at.body = -1, lasts = "1 min", then = "critical" }
critical = { lasts = "1 min", then = "dead", healing = "%s" }
dead = { at.body = -9, healing = "fails" }
"""


def example(book, steps, expect):
    """Raises a `Refusal` if the result is not that."""
    source = f"{BASE}{book}\n[[examples]]\ncharacter.body = 3\nsteps = {steps}\nexpect = {expect}"
    run_examples(load_rulebook(source))


@pytest.mark.parametrize("healing", ["fails", "works", "ends"])
def test_damage_hastens_a_chain_and_never_starts_it_again(healing):
    example(CHAIN % healing, '["4", { wait = 70 }, "1"]', '{ state = "critical", state_left = 50 }')
    example(CHAIN % healing, '["4", { wait = 70 }, "20"]', '{ state = "dead" }')


def test_a_blow_does_not_lift_what_healing_left():
    steps = '["4", { wait = 70 }, { heal = 2 }, "1"]'
    example(CHAIN % "works", steps, '{ body = 0, state = "critical", state_left = 50 }')


def test_a_case_gives_the_damage_of_its_call():
    example('[calls.mend]\ndamage = 2\ncases = [{ gives = "body" }]', '["3", "mend"]', "{ body = 2 }")


def test_a_case_may_land_an_effect_with_the_state_that_it_names():
    book = '[calls.banish]\nstate = "ghost"\nlands = "pale"\n[effects.pale]\n[states.ghost]\nclears = true'
    example(book, '["banish"]', '{ state = "ghost", effects.pale = "none" }')


@pytest.mark.parametrize(
    ("book", "message"),
    [
        (
            "[states.a]\nwhen.body = 0",
            "“states.a.when.body”: a state’s threshold is written at = { body = 0 }",
        ),
        ("[calls.a]\nwhen.numbered = true", "“calls.a.when” belongs in a case: write [[calls.a.cases]]"),
        ("[places.head]\nadd = 1", "“places.head.add” belongs in a case: write [[blows.cases]]"),
        ("[circumstances.axe]\ndamage = 2", "[[blows.cases]]"),
        ('[effects.a]\nthen = "b"', "“effects.a.then” must be a table: { effect = … }"),
        ('[effects.a]\nevery.time = "1 s"', "effects.a.every.damage"),
        ("[protections.a]\ndamage = 1", "“protections.a.damage” has no effect"),
        ("[effects.a]\nguards = [{ damage = 1 }]", "“effects.a.guards.damage” has no effect"),
        ("[calls.a]\ncases = [{ add = 1 }, { add = 2 }]", "“calls.a.cases[1]” has no condition"),
        ('[treatments.a]\nlands = "b"', "“treatments.a.lands”: “b” is not an effect"),
    ],
)
def test_a_natural_mistake_is_told_what_to_write(book, message):
    with pytest.raises(Refusal) as refusal:
        load_rulebook(BASE + book)
    assert message in refusal.value.message(Translator("en"))


def test_a_treatment_may_start_what_never_goes_quiet():
    book = BASE + '[treatments.graft]\nlands = "growth"\n[effects.growth]\nevery = { time = "1 h", heal = 1 }'
    assert horizon(load_rulebook(book)).seconds is None
    assert horizon(load_rulebook(book + '\nlasts = "2 h"')).seconds == 7200


def test_a_state_that_leads_back_names_the_one_to_change():
    with pytest.raises(Refusal) as refusal:
        change(builtin().source, Change("states", "agonie", {"lasts": "5 min", "then": "inconscient"}))
    assert "First open “inconscient”" in refusal.value.message(Translator("en"))


@pytest.mark.parametrize(
    ("game", "key", "sentence"),
    [
        ("wasteland", "leech", "comes off Cells alone"),
        ("wasteland", "medic", "Stim"),
        ("wasteland", "jet", "gets High"),
        ("wasteland", "blows", "1 less damage.\nThen, if "),
        ("corsairs", "black spot", "If it runs its full time: "),
        ("corsairs", "tipsy", "Nothing follows if it ends early."),
    ],
)
def test_the_reference_tells_it(game, key, sentence):
    source = Path(__file__).with_name(f"{game}.toml").read_text(encoding="utf-8")
    source += '[effects.tipsy]\nthen = { effect = "sober", on_time_only = true }\n[effects.sober]'
    entry = open_book("larp", "en", load_rulebook(source)).about(key)
    assert sentence in "\n".join(point.text for point in (entry.answer, *entry.points))
