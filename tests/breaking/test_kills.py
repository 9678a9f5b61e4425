import os

import pytest

from tests.breaking.support import run_module, size


@pytest.mark.skipif(not hasattr(os, "fork"), reason="tests/journal/test_processes.py kills without fork")
@pytest.mark.slow
def test_kills_lose_no_confirmed_event_split_no_import_and_block_no_start(tmp_path):
    run_module("kills", tmp_path, size(40, 1000))
