"""What the snapshot holds must be the same at any start."""

import subprocess
import sys

from larpref.webapp.archives import write_app

WATCHED = """
import logging, os, random, sys, time
from unittest.mock import MagicMock
sys.path.insert(0, "app.zip")
for name in ("js", "flet_js", "pyodide", "pyodide.code", "pyodide.ffi"):
    sys.modules[name] = MagicMock()
SOURCES = ("urandom", "datetime.now", "date.today", "Random.random", "Random.getrandbits")
callers = set()

def watch(frame, event, function):
    clock = getattr(function, "__module__", None) == "time"
    if event == "c_call" and (clock or function.__qualname__ in SOURCES):
        callers.add(frame.f_globals["__name__"])

sys.setprofile(watch)
from larpref.ui.browser.preload import preload
preload()
os.urandom(1)
sys.setprofile(None)
print(*sorted(callers), "larpref.ui.screens.play.live" in sys.modules)
"""


def test_preloading_reads_no_clock_and_draws_nothing(tmp_path):
    write_app(tmp_path / "app.zip", None)
    run = subprocess.run(
        [sys.executable, "-c", WATCHED], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.stdout.split() == ["__main__", "True"], run.stderr
