import pytest

from tests.breaking.support import run_module, size

pytest.importorskip("resource")

CASES = {
    "floods": 1,
    "calls": 1000,
    "measures": 1000,
    "dice_formulas": 1000,
    "scenarios": 500,
    "rulebooks": 150,
    "adapted_rulebooks": 100,
    "adapting_rulebooks": 100,
    "hub_requests": 100,
    "skill_cells": 50,
    "csv_lists": 150,
    "xlsx_lists": 60,
    "bestiaries": 100,
    "mistyped_codes": 300,
    "sealed_codes": 300,
    "notice_codes": 200,
    "garbled_event_files": 150,
    "sealed_event_files": 150,
    "garbled_moving_codes": 300,
    "sealed_moving_codes": 150,
}


@pytest.mark.parametrize("target", CASES)
@pytest.mark.slow
def test_damaged_input_is_read_right_or_refused_in_words(target):
    run_module("fuzz", target, CASES[target] * size(1, 20))
