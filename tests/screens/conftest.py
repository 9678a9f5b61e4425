import logging
import sys
import time

import pytest

from tests.browser import gallery
from tests.screens.driver import Phone, Server


@pytest.fixture
def server(tmp_path, monkeypatch):
    """An empty data folder, and the wall clock of the app and of the test. A logged error fails the test."""
    server = Server(tmp_path)
    monkeypatch.setattr(time, "time_ns", server.time_ns)
    monkeypatch.setitem(sys.modules, "larpref.ui.screens.gallery", gallery)
    logging.root.addHandler(server)
    yield server
    server.kill()
    logging.root.removeHandler(server)
    assert not server.log, server.log


@pytest.fixture
def phone(server):
    """Not opened yet, so that a test can fill `server.data` first."""
    return Phone(server)
