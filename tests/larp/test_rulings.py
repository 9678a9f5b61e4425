"""Rulings on calls, through the API, and their effect on what is already recorded."""

import pytest

from larpref.api import resolve
from larpref.basis import Basis
from larpref.game.characters import SHEETS, Characters
from larpref.game.rules import change_rules, current_rules
from larpref.journal import Draft, Journal, MemoryStore
from larpref.larp.actions import Blow
from larpref.larp.lutte import Wrestler, resolve_lutte
from tests.default_game import DEFAULT_RULES, EFFECTS, QUALIFIERS, HouseRules, new_sheet, parse_call


def after(*steps, pv=6, **rules):
    return resolve({"character": {"pv": pv}, "steps": list(steps), "rules": rules})


@pytest.mark.parametrize("clamp", [False, True])
def test_two_qualifiers_of_one_category_are_flagged_and_never_trimmed(clamp):
    state = after("2 critique sournois", clamp_calls=clamp)
    assert (state["pv"], state["warnings"]) == (4, ["same-category"])


def test_no_other_pair_shares_a_category():
    keys = [key for key, row in QUALIFIERS.items() if not row.wears]
    flagged = {(a, b) for a in keys for b in keys if after(f"{a} {b}")["warnings"]}
    assert flagged == {("critique", "sournois"), ("sournois", "critique")}


@pytest.mark.parametrize("word", ["attaque", "assieds-toi", "deux", "minute", "force", *EFFECTS, *QUALIFIERS])
def test_the_word_after_pantin_is_its_command(word):
    state = after(f"Mental, pantin {word}, 2 minutes")
    assert (state["pv"], state["effects"], state["warnings"]) == (6, {"pantin": 120}, [])
    assert parse_call(f"pantin {word}").command == word


@pytest.mark.parametrize("rest", ["2 minutes", "pendant deux minutes", ", cent vingt secondes"])
def test_a_duration_is_no_command(rest):
    assert parse_call(f"pantin {rest}") == parse_call("2 min pantin")


@pytest.mark.parametrize(
    ("seconds", "rules", "lasts", "flagged"),
    [
        (10, {}, 10, False),
        (30, {}, 30, True),
        (30, {"clamp_calls": True}, 10, True),
        (20, {"engourdissement_s": 20}, 20, False),
    ],
)
def test_engourdissement_s_length_is_its_maximum(seconds, rules, lasts, flagged):
    state = after(f"critique engourdissement {seconds} secondes", **rules)
    assert state["effects"] == {"engourdissement": lasts}
    assert state["warnings"] == ["duration-above-max"] * flagged


def test_petrification_outlasts_damage_but_not_the_start_of_combat():
    assert after("1", "pétrification", "2")["effects"] == {"pétrification": 10}
    state = after("pétrification", "2")
    assert (state["pv"], state["effects"]) == (6, {})


def test_rage_runs_on_in_agonie():
    state = after("1", "rage", "1", pv=2)
    assert (state["state"], state["effects"]) == ("agonie", {"rage": 10})
    assert after("1", "rage", "1", {"wait": 10}, pv=2)["effects"] == {"faiblesse": 600}


def recorded(rules, call=None):
    """A sheet under `rules`, after a blow written as the first release wrote them."""
    journal = Journal(MemoryStore())
    characters = Characters(journal)
    id, draft = characters.create(new_sheet("Orc", pv=6))
    journal.append(change_rules(HouseRules(**rules)), draft)
    if call:
        journal.append(Draft(SHEETS + id, "blow", {"call": call, "rules": rules}))
    return journal, characters, id


def lengths(journal, characters, id):
    at = journal.live(SHEETS + id)[-1].at
    return {effect.key: (effect.ends - at) // 1000 for effect in characters.sheet(id, at).effects}


@pytest.mark.parametrize(
    ("rules", "call", "pv", "effects"),
    [
        (
            {"clamp_calls": True},
            {"effects": ["engourdissement"], "durations": [20]},
            5,
            {"engourdissement": 20},
        ),
        (
            {"clamp_calls": True},
            {"effects": ["engourdissement"], "durations": [60]},
            5,
            {"engourdissement": 30},
        ),
        ({}, {"qualifiers": ["mental"], "effects": ["charme"]}, 5, {"charme": 10}),
        ({}, {"effects": ["pantin", "sommeil"]}, 6, {"pantin": 60, "sommeil": 60}),
        (
            {"combat_effect_s": 45, "opponents_to_neutralise": 1},
            {"number": 1, "effects": ["peur"]},
            5,
            {"peur": 45},
        ),
    ],
)
def test_a_blow_of_the_first_release_replays_as_it_did(rules, call, pv, effects):
    journal, characters, id = recorded(rules, call)
    assert (characters.sheet(id).pv, lengths(journal, characters, id)) == (pv, effects)
    assert current_rules(journal).changes() == rules


def test_a_new_blow_is_clamped_on_replay_too():
    journal, characters, id = recorded({"clamp_calls": True})
    journal.append(characters.act(id, Blow(call=parse_call("engourdissement 30 s"))))
    assert lengths(journal, Characters(journal), id) == {"engourdissement": 10}


def test_a_usual_blow_is_stored_with_its_rulebook_and_no_idle_field():
    _, characters, id = recorded({})
    data = characters.act(id, Blow(call=parse_call("mental, charme, 3 minutes"))).data
    assert {*data, *data["call"]} == {
        "rulebook",
        "call",
        "number",
        "qualifiers",
        "effects",
        "durations",
        "metres",
    }


@pytest.mark.parametrize(
    "change",
    [
        {"combat_effect_s": 35},
        {"calm_effect_max_s": 55},
        {"defensive_effect_s": 2100},
        {"max_pf": 2},
        {"opponents_to_neutralise": 1},
    ],
)
def test_house_rules_that_contradict_themselves(change):
    assert not DEFAULT_RULES.contradictions()
    assert DEFAULT_RULES.worsened(HouseRules(**change))
    assert not HouseRules(**change).worsened(HouseRules(**change, cap=14))


def test_the_basis_of_a_lutte():
    def lutte(helpers, **rules):
        found = resolve_lutte(Wrestler(score=6), Wrestler(helpers=helpers), HouseRules(**rules))
        return found.winner, found.basis

    assert lutte(2) == ("second", Basis.RULE)
    assert lutte(1, opponents_to_neutralise=2) == ("second", Basis.HOUSE)
    assert lutte(2, opponents_to_neutralise=4) == ("first", Basis.HOUSE)
    assert lutte(1, opponents_to_neutralise=4) == ("first", Basis.RULE)
