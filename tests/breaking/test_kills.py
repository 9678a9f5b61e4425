import os

import pytest

from tests.breaking.support import run_module, size

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="tests/journal/test_processes.py kills without fork"),
    pytest.mark.slow,
]


def test_kills_lose_no_confirmed_event_split_no_import_and_block_no_start(tmp_path):
    run_module("kills", tmp_path, size(40, 1000))


def test_a_game_that_is_started_adapted_or_deleted_is_whole_or_absent(tmp_path):
    run_module("game_kills", tmp_path, size(30, 300))


def test_a_killed_hub_has_all_that_it_confirmed(tmp_path):
    run_module("hub_kills", tmp_path, size(30, 300))
