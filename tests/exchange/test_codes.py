import json
from pathlib import Path

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.exchange import codes
from larpref.exchange.codes import (
    RecentBlow,
    SharedSheet,
    Tag,
    fingerprint,
    item_code,
    read_code,
    rules_code,
    sheet_code,
)
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.gear import Gear
from larpref.larp.sheet import ActiveEffect, Armour, Care, Grant, Item, Sheet, Weakness
from larpref.larp.status import timers
from larpref.locale import LANGUAGES, Translator
from larpref.ui.screens.codes.changes import Change, rule_changes, sheet_changes
from tests.default_game import HouseRules, new_sheet

NOW = 1_800_000_000_000
ID = "1a31f2c4d000a1b2c3d4e5"
ITEMS = (
    Item(name="Épée longue", ps=2, ps_max=2, metal=True),
    Item(name="Écu", kind="shield", ps=3, ps_max=3),
)
USUAL = new_sheet("Cœur d’Or", pv=4, pa=3, pe=5, armour=Armour(material="metal"), helmet="metal", items=ITEMS)
BUSY = USUAL.with_figures({"pv_temp": 2}).but(
    effects=(ActiveEffect(key="paralysie", ends=NOW + 9000), ActiveEffect(key="casse membre")),
    grants=(Grant(pool="pv_temp", points=2, ends=NOW + 600_000),),
    bruises=1,
    bruise_heals=NOW + 120_000,
    state="inconscient",
    state_ends=NOW + 300_000,
    combat_ends=NOW + 900_000,
)
BLOWS = [
    RecentBlow(NOW - 7000 * n, Blow(call=Call(number=n, qualifiers=(word,))), n)
    for n, word in enumerate(("feu", "magique", "poison", "mental", "temporaire"), 1)
]
CODE = sheet_code(ID, USUAL, NOW)
PRINTED = (
    "LARPREF1-AAAFXRT753XFS25OIMHTHQ2EMPBTJI3ESMKAGA4DITBSJI3E4MKJGVCTFQQ6S7DUOJUZCQWKUODJT7SF2BIDKQMEVIE"
    "SIVENCGQWVDARVKTHQAYUHH4GAQMMCF4BAXZK4TSOPJMXCL3CY4XIESLREEN6WWY3LNNVAA"
)
t = Translator()


def refusal(text):
    with pytest.raises(Refusal) as caught:
        read_code(text, NOW)
    assert all(caught.value.message(Translator(language)) for language in LANGUAGES)
    return caught.value.key


def holding(content):
    return codes.wrap(json.dumps(content).encode())


def test_a_sheet_comes_back_whole():
    code = sheet_code(ID, BUSY, NOW, BLOWS[:2], HouseRules(cap=14))
    assert read_code(code, NOW) == SharedSheet(
        ID, BUSY, tuple(BLOWS[:2]), fingerprint(HouseRules(cap=14)), None, None
    )


def test_a_code_printed_in_format_1_stays_readable():
    assert read_code(PRINTED, NOW).sheet == USUAL


def test_the_default_s_codes_are_still_written_as_they_were_printed():
    assert sheet_code(read_code(PRINTED, NOW).id, USUAL, NOW) == PRINTED
    printed = (Path(__file__).parents[1] / "fixtures/weekend-1/sheet-code.txt").read_text().strip()
    shared = read_code(printed, NOW)
    rules = read_code((Path(__file__).parents[1] / "fixtures/weekend-1/rules-code.txt").read_text(), NOW)
    assert sheet_code(shared.id, shared.sheet, NOW, shared.recent, rules) == printed


@given(st.integers(10**6, 2**45))
def test_times_left_and_ages_hold_on_any_clock(clock):
    shared = read_code(sheet_code(ID, BUSY, NOW, BLOWS[:1]), clock)
    assert [timer.ends - clock for timer in timers(shared.sheet)] == [
        9000,
        120_000,
        300_000,
        600_000,
        900_000,
    ]
    assert clock - shared.recent[0].at == 7000


def test_an_effect_about_to_end_still_runs_on_arrival():
    assert read_code(sheet_code(ID, BUSY, NOW + 8999), 5000).sheet.effects[0].ends == 6000


def test_a_usual_sheet_makes_a_small_qr_code():
    qr = segno.make_qr(CODE, error="m", encoding="utf-8")
    assert (qr.mode, qr.version <= 8) == ("alphanumeric", True)
    assert segno.make_qr("A" * codes.EASY_LENGTH, error="m").symbol_size(border=0) == (65, 65)


def test_the_oldest_blows_go_first_and_the_last_one_stays():
    kept = set()
    for count in range(30):
        sheet = BUSY.but(items=tuple(Item(name=f"{7919**n % 10**9:x}") for n in range(count)))
        code = sheet_code(ID, sheet, NOW, BLOWS)
        recent = read_code(code, NOW).recent
        assert recent == tuple(BLOWS[: len(recent)])
        assert len(code) <= codes.EASY_LENGTH or len(recent) == 1
        kept.add(len(recent))
    assert min(kept) == 1 < max(kept)


def test_tags_and_rules_come_back_whole():
    gear = Gear(name="=Dard", kind="arme", size="110,5 cm", ps=4, foam_safe=False)
    assert read_code(item_code("Éloïse", gear), NOW) == Tag(owner="Éloïse", gear=gear)
    for rules in (HouseRules(), HouseRules(cap=14, clamp_calls=True, combat_end_s=60)):
        assert read_code(rules_code(rules), NOW) == rules


def test_each_rule_changes_the_fingerprint():
    settings = HouseRules().settings().items()
    variants = [HouseRules(**{name: True if old is False else old + 1}) for name, old in settings]
    assert len({fingerprint(rules) for rules in (HouseRules(), *variants)}) == len(variants) + 1
    assert fingerprint(HouseRules(cap=12)) == fingerprint(HouseRules()) == "4KF-3NK"


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        f"Voici ma fiche : « {CODE} » à ce soir",
        f"{CODE} merci",
        "\r\n ".join(CODE[i : i + 5] for i in range(0, len(CODE), 5)),
        "\u200b\u00ad".join(CODE),
    ],
)
def test_a_code_survives_a_messaging_app(pasted):
    assert read_code(pasted, NOW).sheet == USUAL


def test_every_cut_is_called_a_cut():
    assert {refusal(CODE[:end]) for end in range(4, len(CODE))} == {"codes.truncated"}


def test_every_wrong_letter_is_noticed():
    places = range(len("LARPREF1-"), len(CODE) - 1)
    altered = (CODE[:i] + ("B" if CODE[i] == "A" else "A") + CODE[i + 1 :] for i in places)
    assert set(map(refusal, altered)) == {"codes.damaged"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("WIFI:S:taverne;;", "foreign"),
        (CODE.replace("LARPREF1", "LARPREF2"), "newer"),
        (CODE.replace("LARPREF1", "LARPREF0"), "damaged"),
        (CODE + "A" * codes.MAX_TEXT, "oversized"),
        (codes.wrap(b" " * 5_000_000), "oversized"),
        (codes.wrap(b"{"), "invalid"),
        (codes.wrap(b"[" * 5000), "invalid"),
        (holding({"spell": {}}), "unknown"),
        (holding({"rules": {"flying": True}}), "unknown"),
        (holding({"rules": {"cap": 0}}), "invalid"),
        (holding({"sheet": {"id": "a", "sheet": {"pv": -1, "pv_max": 3}}}), "invalid"),
        (holding({"sheet": {"id": "a/b", "sheet": {"pv": 1, "pv_max": 3}}}), "invalid"),
        (holding({"sheet": {"id": "a", "sheet": {"name": "\ud800", "pv": 1, "pv_max": 3}}}), "invalid"),
        (
            holding({"sheet": {"id": "a", "sheet": {"pv": 1, "pv_max": 3, "items": [{"name": "x"}] * 2}}}),
            "invalid",
        ),
        (holding({"item": {"owner": "a", "gear": {"name": "b", "kind": "arme", "size": "?"}}}), "invalid"),
    ],
    ids=lambda value: value[:12],
)
def test_each_fault_has_its_own_refusal(text, cause):
    assert refusal(text) == f"codes.{cause}"


def test_differences_name_old_and_new_values():
    later = USUAL.with_figures({"pv": 2}).but(
        items=(ITEMS[0].but(ps=1), Item(name="Dague")), effects=BUSY.effects[:1]
    )
    assert sheet_changes(t, HouseRules(), USUAL, later, NOW) == [
        Change("PV", "4", "2"),
        Change("Épée longue", "arme, 2/2 PS, métal", "arme, 1/2 PS, métal"),
        Change("Écu", "bouclier, 3/3 PS", None),
        Change("Dague", None, "arme, 1/1 PS"),
        Change("Paralysie", None, "0:09"),
    ]
    assert (
        sheet_changes(t, HouseRules(), BUSY, read_code(sheet_code(ID, BUSY, NOW), NOW + 3000).sheet, NOW)
        == []
    )
    changes = rule_changes(t, HouseRules(cap=14), HouseRules(combat_end_s=60))
    assert [change[1:] for change in changes] == [("14", "12"), ("15\xa0min", "1\xa0min")]


def test_no_field_of_a_sheet_changes_unseen():
    bare = Sheet(pv=0, pv_max=0)
    others = {"immunities": ("feu",), "weaknesses": (Weakness(qualifier="feu"),), "reminders": ("oubli",)}
    others |= {"rulebook": "duel", "traits": ("ward",), "spent": ("ward",), "care": Care(key="rest", ends=1)}
    for figure in HouseRules().figures:
        assert sheet_changes(t, HouseRules(), bare, bare.with_figures({figure: 1}), NOW), figure
    for name, old in bare:
        new = others.get(name) or getattr(BUSY, name) or (True if old is False else 1)
        assert sheet_changes(t, HouseRules(), bare, bare.but(**{name: new}), NOW), name
