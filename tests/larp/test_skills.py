import pytest

from larpref.errors import Refusal
from larpref.larp import actions as do
from larpref.larp.engine import apply
from larpref.larp.examples import run_examples
from larpref.larp.scenario import resolve
from larpref.larp.sheet import OwnSkill
from larpref.larp.skill_text import read_skill, split_skills, written
from larpref.rulebook import builtin, load_rulebook
from tests.default_game import new_sheet

FIREBALL = "Boule de feu (2 PE) : 3 de feu"
BOOK = load_rulebook(
    builtin().source
    + """
[skills."peau de pierre"]
kind = "spell"
gain = { pa_temp = 2 }
lasts = "5 min"
[skills.brume]
kind = "spell"
cost = {}
lands = "intangible"
lasts = "1 min"
[skills.contrepoison]
kind = "potion"
treats = "antidote"
[skills.courage]
boon = true
doses = 2
"""
)


def played(skills, *steps, **character):
    scenario = {"character": {"pv": 5, "pe": 3, "skills": skills} | character, "steps": list(steps)}
    return resolve(scenario, rulebook=BOOK)


@pytest.mark.parametrize(
    ("kind", "text", "fields", "doubts"),
    [
        ("spell", FIREBALL, {"name": "Boule de feu", "cost": {"pe": 2}, "shout": "3 de feu"}, 0),
        ("spell", "Éclair 2PE - 2 magique", {"name": "Éclair", "cost": {"pe": 2}, "shout": "2 magique"}, 0),
        (
            "spell",
            "Lueur [gratuit] : « Fiat lux ! »",
            {"name": "Lueur", "cost": {}, "shout": "Fiat lux !"},
            0,
        ),
        ("spell", "Soin : +2 PV", {"name": "Soin", "note": "+2 PV"}, 1),
        ("spell", "Vigueur : +2 PV sur soi", {"name": "Vigueur", "gain": {"pv": 2}}, 0),
        ("spell", "Gel (2 mana)", {"name": "Gel (2 mana)", "cost": {}}, 1),
        ("spell", "Gel : 3 de froidure", {"name": "Gel", "note": "3 de froidure"}, 1),
        ("potion", "Potion de soin x2 : +2 PV", {"name": "Potion de soin", "doses": 2, "gain": {"pv": 2}}, 0),
        ("potion", "3 potions de soin", {"name": "potions de soin", "doses": 3}, 0),
        ("potion", "2× Élixir", {"name": "Élixir", "doses": 2}, 0),
        ("potion", "Élixir (4)", {"name": "Élixir", "doses": 4}, 0),
        ("potion", "Élixir x0", {"name": "Élixir x0"}, 1),
        ("potion", "Élixir x500", {"name": "Élixir x500"}, 1),
        ("skill", "Esquive (1 PE, 3 fois)", {"name": "Esquive", "cost": {"pe": 1}, "doses": 3}, 0),
        ("skill", "Port d’armure (lourde)", {"name": "Port d’armure (lourde)"}, 0),
        ("skill", "Coup critiqe", {"name": "Coup critiqe"}, 1),
    ],
)
def test_a_typed_skill_is_read_and_written_back(kind, text, fields, doubts):
    own, found = read_skill(text, kind, builtin())
    assert (own, len(found)) == (OwnSkill(kind=kind, **fields), doubts)
    assert read_skill(written(own, builtin()), kind, builtin()).skill == own


def test_commas_part_names_but_not_a_call():
    line = "Esquive, Parade (1 PE, x2) ; Charme : mental, charme, 3 minutes, Gel : 1 d’eau"
    assert split_skills(line) == [
        "Esquive",
        "Parade (1 PE, x2)",
        "Charme : mental, charme, 3 minutes",
        "Gel : 1 d’eau",
    ]


def test_an_attack_is_paid_for_shouted_and_starts_the_combat():
    result = played([FIREBALL], {"use": "boule de feu"})
    assert (result["pe"], result["say"], result["in_combat"], result["pv"]) == (1, "3 de feu", True, 5)
    assert played([FIREBALL], {"use": "boule de feu"}, {"do": "undo"})["pe"] == 3
    assert not played(["Charme (1 PE) : mental, charme"], {"use": "charme"})["in_combat"]


def test_what_cannot_be_paid_for_is_refused_in_plain_words():
    with pytest.raises(Refusal, match="Boule de feu costs 2 PE, and you have 1"):
        played([FIREBALL], {"use": "boule de feu"}, {"use": "boule de feu"})
    with pytest.raises(Refusal, match="no dose left"):
        played(["contrepoison"], {"use": "contrepoison"}, {"use": "contrepoison"})


@pytest.mark.parametrize(
    ("call", "skill", "warned"),
    [
        ("silence", "brume", True),
        ("silence", "critique", False),
        ("oubli", "critique", True),
        ("oubli", "contrepoison", False),
        ("peur", "critique", True),
        ("peur", "courage", False),
        ("sommeil", "contrepoison", True),
        ("5", "contrepoison", True),
    ],
)
def test_a_ban_warns_and_never_overrules(call, skill, warned):
    result = played([skill], call, {"use": skill})
    assert result["warnings"] == ["skill-forbidden"] * warned
    assert result["pe"] == 3 - (skill == "critique")


def test_its_user_gets_points_effects_and_treatments():
    stone = [["Peau de pierre"], {"use": "peau de pierre"}]
    assert (played(*stone)["pa_temp"], played(*stone)["pe"], played(*stone, {"wait": 300})["pa_temp"]) == (
        2,
        2,
        0,
    )
    assert played(["brume"], {"use": "brume"})["effects"] == {"intangible": 60}
    assert list(played(["courage"], {"use": "courage"})["effects"]) == ["courage"]
    assert not played(["contrepoison"], "1 poison", {"use": "contrepoison"})["poisoned"]
    assert played(["contrepoison"], "1 poison", {"use": "contrepoison", "for_other": True})["poisoned"]


def test_doses_outlast_a_correction_and_come_back_by_hand_or_by_respawning():
    def after(*actions):
        sheet = new_sheet("Ogre", pv=5, skills=[OwnSkill(name="Fiole", doses=2)])
        for action in (do.Use(name="Fiole"), *actions):
            sheet = apply(sheet, action, 0, builtin()).sheet
        return sheet.skills[0].doses, sheet.used

    assert after(do.Edit(skills=[OwnSkill(name="fioles", doses=3)])) == (3, {"fioles": 1})
    assert after(do.Restock(name="Fiole")) == after(do.Respawn()) == (2, {})
    assert after(do.Restock(name="Fiole", doses=2)) == (3, {})


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("cost = { mana = 1 }", "skills.x.cost"),
        ("cost = { pf = 1 }", "resources.pf.spent"),
        ('needs = "fly"', "skills.x.needs"),
        ('names = "critiques"', "skills.coup critique"),
        ('lasts = "1 min"', "skills.x.lasts"),
        ('call = "3 de froidure"', "skills.x.call"),
    ],
)
def test_a_faulty_row_is_named(row, fault):
    with pytest.raises(Refusal, match=fault):
        run_examples(load_rulebook(f"{builtin().source}\n[skills.x]\n{row}"))
