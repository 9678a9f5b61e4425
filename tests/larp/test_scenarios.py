import json
from pathlib import Path

import pytest

from larpref.api import resolve

CASES = json.loads((Path(__file__).parents[1] / "fixtures/scenarios.json").read_text(encoding="utf-8"))
COMBAT, PHASE, ANTIDOTE, UNDO = ({"do": what} for what in ("combat", "phase", "antidote", "undo"))
METAL = {"material": "metal", "ps": 2}
SWORD = {"épée": {"ps": 2, "metal": True}, "bâton": {"ps": 2}, "sacoche": {"ps": 1, "fragile": True}}


def wait(seconds):
    return {"wait": seconds}


def on(target, call):
    return {"call": call, "on": target}


def caster(call=""):
    return {"call": call, "from_caster": True}


def check(character, steps, expect, rules=None):
    result = resolve({"character": {"pv": 4} | character, "steps": steps, "rules": rules or {}})
    assert {key: result[key] for key in expect} == expect


@pytest.mark.parametrize("case", CASES)
def test_reference_cases(case):
    result = resolve(case)
    assert {key: result[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    ("character", "steps", "expect"),
    [
        ({"pa": 2}, ["2 de feu critique"], {"pv": 2, "pa": 2}),
        ({"pa": 2, "magic_shield": 2}, ["béni", "sournois"], {"pa": 0, "magic_shield": 2}),
        ({"pa": 1}, ["2 poison", {"heal": 1}], {"pv": 3, "poisoned": True}),
        ({"magic_shield": 1}, ["magique poison"], {"poisoned": False}),
        ({}, ["poison", ANTIDOTE, {"heal": 5}], {"pv": 4, "poisoned": False}),
        ({"pa": 2}, ["1 poison paralysie"], {"pa": 1, "effects": {}}),
        ({"pa": 2}, ["poison paralysie"], {"pa": 2, "effects": {"paralysie": 60}, "in_combat": False}),
        ({}, ["1 poison paralysie"], {"pv": 3, "effects": {"paralysie": 10}, "poisoned": False}),
        ({}, ["poison silence 3 min", "poison silence", "danse", COMBAT], {"effects": {"silence": 180}}),
        ({}, ["poison rage", "apaisement"], {"effects": {"rage": 60, "apaisement": 60}}),
        ({}, ["poison rage", wait(5), ANTIDOTE], {"effects": {"faiblesse": 600}}),
        ({"pa": 3}, [on("tête", "temporaire")], {"pv": 3, "pa": 3}),
        ({"helmet": "leather"}, [on("tête", "temporaire")], {"pv": 3}),
        ({"helmet": "metal"}, [on("Tete", "temporaire")], {"pv": 4, "say": "résiste"}),
        ({"pa_temp": 1}, ["critique temporaire", wait(299)], {"pv": 3, "pa_temp": 1}),
        ({"pv_temp": 1}, ["temporaire", wait(300)], {"pv": 4, "pv_temp": 0}),
        ({"pv": 1}, ["temporaire", wait(600)], {"pv": 1, "state": "ok"}),
        ({"pv": 1}, ["temporaire", ""], {"pv": 0, "state": "agonie"}),
        ({"pv": 1}, ["temporaire", {"heal": 1}], {"pv": 1, "state": "inconscient"}),
        ({"pv": 1}, ["", "temporaire"], {"state": "agonie"}),
        ({}, ["temporaire", {"heal": 1}, "", wait(300)], {"pv": 3}),
        ({}, ["temporaire", "poison", wait(900), ANTIDOTE, wait(300)], {"pv": 3}),
        ({"pv": 0, "pv_max": 4}, [PHASE], {"pv": 0, "state": "agonie"}),
        ({"pv": 0, "pv_max": 9}, [{"heal": 1}, PHASE, PHASE], {"pv": 5, "state": "ok"}),
        ({"pv_max": 8, "pa": 7}, [{"heal": 4}], {"pv": 5}),
        ({"pv": 9, "pa": 6}, [{"gain": {"pa_temp": 1}}], {"pv": 9, "pa": 6, "pa_temp": 0}),
        ({"items": SWORD}, [on("épée", "3 rouille")], {"ps": {"épée": 0, "bâton": 2, "sacoche": 1}}),
        ({"items": SWORD}, [on("bâton", "rouille")], {"say": None, "pv": 4, "in_combat": True}),
        ({"items": SWORD}, [on("sacoche", "2")], {"say": "détruit", "pv": 2}),
        ({"items": SWORD}, [on("épée", "2 peur")], {"pv": 4, "effects": {"peur": 10}}),
        ({"items": SWORD}, [on("épée", "2 brise"), on("épée", "")], {"pv": 3}),
        ({"pa": 2, "armour": METAL}, [on("armure", "2 rouille")], {"pa": 0, "say": "détruit"}),
        ({}, ["brise armure"], {"pv": 4, "ps": {}, "say": None}),
        ({}, ["charme", caster()], {"effects": {}}),
        ({}, [COMBAT, "charme", ""], {"effects": {"charme": 10}}),
        ({}, [COMBAT, "charme", caster()], {"effects": {}}),
        ({}, ["rage", wait(10), caster()], {"effects": {"faiblesse": 600}}),
        ({}, ["rage", COMBAT, wait(1)], {"effects": {"faiblesse": 599}}),
        ({"pf": 2}, [COMBAT, "rage", wait(10), ""], {"effects": {}, "pf": 2}),
        ({}, [COMBAT, "rage", "apaisement"], {"effects": {"apaisement": 10, "faiblesse": 600}}),
        ({}, [COMBAT, "rage", "sommeil"], {"effects": {"sommeil": 10, "faiblesse": 600}, "in_combat": False}),
        ({"pv": 1}, [COMBAT, "rage", "temporaire"], {"effects": {"faiblesse": 600}}),
        ({}, ["silence", "jambette", "repoussement 3 m"], {"effects": {"silence": 60}}),
        (
            {},
            ["casse membre", "casse membre", "danse"],
            {"pv": 2, "effects": {"casse membre": None, "danse": 10}},
        ),
        ({}, ["casse membre", {"heal": 1}], {"effects": {"casse membre": None}}),
        ({}, ["casse membre", {"heal": 1, "magic": True}], {"effects": {}}),
        ({"pa": 2}, ["critique engourdissement"], {"pv": 3, "effects": {"engourdissement": 10}}),
        ({}, ["pétrification", "2"], {"pv": 4, "effects": {}}),
        ({}, ["intangible", "2 paralysie"], {"effects": {"intangible": 600}, "in_combat": True}),
        ({}, ["intangible", "vampirique", "danse"], {"pv": 3, "effects": {"intangible": 600, "danse": 10}}),
        ({}, [COMBAT, wait(800), "peur", wait(899)], {"in_combat": True}),
        ({}, [COMBAT, wait(800), "intangible", wait(100)], {"in_combat": False}),
        ({}, ["1 peur 1 minute"], {"effects": {"peur": 60}, "warnings": ["duration-above-max"]}),
        ({}, ["critique feu poison peur danse"], {"warnings": ["too-many-qualifiers", "too-many-effects"]}),
        ({}, ["2 temporaire"], {"pv": 2, "warnings": ["damage-above-max"]}),
        ({"pv": 9}, ["5 critique"], {"warnings": []}),
        ({"pa": 2}, ["brise armure", UNDO], {"pa": 2, "ps": {"armure": 1}, "say": None}),
        ({}, ["silence", wait(10), "", wait(10), UNDO], {"effects": {"silence": 40}, "pv": 4}),
        ({}, ["", "", UNDO, UNDO, UNDO], {"pv": 4}),
    ],
)
def test_default_rules(character, steps, expect):
    check(character, steps, expect)


@pytest.mark.parametrize(
    ("switch", "character", "steps", "key", "default", "switched"),
    [
        ("clamp_calls", {}, ["4 magique"], "pv", 0, 1),
        ("clamp_calls", {}, ["peur 5 min"], "effects", {"peur": 300}, {"peur": 180}),
        ("cap_temporary_only", {"pv_max": 8, "pa": 7}, [{"heal": 4}], "pv", 5, 8),
        ("wide_magic_shield", {"magic_shield": 2}, ["vampirique"], "pv", 3, 4),
        ("elements_ignore_armour", {"pa": 2}, ["2 de glace"], "pv", 4, 2),
        ("bypass_worn_armour_only", {"pa_temp": 1}, ["critique"], "pv", 3, 4),
        ("poison_blocks_own_points_only", {}, ["2", "poison", {"heal": 3}], "pv", 1, 3),
        ("temporaire_costs_armour", {"pa": 2}, ["temporaire"], "pa", 2, 1),
        ("temporaire_returns_together", {}, ["temporaire", "temporaire", wait(300)], "pv", 3, 4),
        ("armour_says_brise", {"armour": METAL}, ["brise armure"], "say", "résiste", "brisé"),
        ("one_harmful_effect", {}, ["peur", "danse"], "effects", {"peur": 60, "danse": 60}, {"danse": 60}),
        ("only_wounds_end_effects", {"pa": 1}, [COMBAT, "danse", ""], "effects", {}, {"danse": 10}),
        ("souffrance_outlasts_damage", {}, [COMBAT, "souffrance", ""], "effects", {}, {"souffrance": 10}),
    ],
)
def test_each_switch_changes_the_result(switch, character, steps, key, default, switched):
    check(character, steps, {key: default})
    check(character, steps, {key: switched}, {switch: True})


def test_numbers_are_settings():
    rules = {"cap": 6, "calm_effect_s": 45, "phase_regeneration": 1}
    steps = [PHASE, {"gain": {"pv_temp": 4}}, "peur"]
    check({"pv_max": 6}, steps, {"pv": 5, "pv_temp": 1, "effects": {"peur": 45}}, rules)
