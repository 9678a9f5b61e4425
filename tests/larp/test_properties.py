from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from larpref.errors import Refusal
from larpref.larp.actions import Blow
from larpref.larp.deadlines import advance
from larpref.larp.engine import apply
from larpref.larp.scene import Scene
from larpref.larp.sheet import Sheet
from larpref.larp.status import total
from larpref.locale import LANGUAGES, Translator
from larpref.wording.larp import step_text
from tests.default_game import POOLS, TEMPORARY_POOLS, action_title, cannot_line, parse_call, shouted
from tests.larp.strategies import calls, house_rules, seconds, sheets, stories


def play(sheet, story, rules):
    now = 0
    for pause, action in story:
        now += pause * 1000
        with suppress(Refusal):
            outcome = apply(sheet, action, now, rules)
            sheet = outcome.sheet
            yield now, action, outcome


@given(sheets, stories, house_rules)
def test_no_pool_goes_below_zero_and_the_sheet_stays_valid(sheet, story, rules):
    for _, _, outcome in play(sheet, story, rules):
        assert all(outcome.sheet.points(pool) >= 0 for pool in POOLS)
        assert outcome.sheet.pv <= outcome.sheet.pv_max
        assert Sheet.model_validate_json(outcome.sheet.model_dump_json()) == outcome.sheet


@given(sheets, stories, house_rules)
def test_gains_respect_the_cap(sheet, story, rules):
    capped = TEMPORARY_POOLS if rules.limits.cap_temporary_only else POOLS
    for _, _, outcome in play(sheet, story, rules):
        if any(outcome.sheet.points(pool) > outcome.before.points(pool) for pool in capped):
            assert total(outcome.sheet, rules) <= rules.limits.cap


@given(sheets, stories, house_rules)
def test_steps_add_up_to_the_damage(sheet, story, rules):
    for _, action, outcome in play(sheet, story, rules):
        assert sum(step.points for step in outcome.steps) == outcome.damage
        if isinstance(action, Blow) and not Scene(rules, action.call).wears:
            assert {p: outcome.before.points(p) - outcome.sheet.points(p) for p in POOLS} == dict.fromkeys(
                POOLS, 0
            ) | outcome.lost


@given(sheets, stories, house_rules, st.lists(seconds, max_size=12))
def test_one_long_wait_equals_many_short_ones(sheet, story, rules, pauses):
    for start, _, outcome in play(sheet, story, rules):
        now, stepped = start, outcome.sheet
        for pause in pauses:
            now += pause * 1000
            stepped = advance(stepped, now, rules).sheet
        assert stepped == advance(outcome.sheet, now, rules).sheet


@given(sheets, stories, house_rules)
def test_every_step_is_worded_in_both_languages(sheet, story, rules):
    for now, action, outcome in play(sheet, story, rules):
        later = advance(outcome.sheet, now + 10**7, rules)
        for t in map(Translator, LANGUAGES):
            texts = [step_text(t, step) for step in outcome.steps + later.steps]
            assert all(text.endswith(".") for text in texts)
            assert "{" not in action_title(t, action) + cannot_line(t, outcome.sheet)


@given(calls())
def test_a_printed_call_parses_back(call):
    assert parse_call(shouted(call)) == call
