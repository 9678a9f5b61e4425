"""What the breaking tests share. LARPREF_BREAK=full runs them at the size that docs/robustness.md reports."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from larpref.exchange.event_file import read_events
from larpref.locale import LANGUAGES, Translator

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests" / "fixtures" / "weekend-1"
END = 1_780_001_000_000 - 600_000
"""A few minutes after the frozen weekend's last event."""
SEASON = FROZEN.with_name("season-1")
SEASON_END = 1_795_000_060_000
"""The instant of the frozen season's last event, and of its codes."""
YSOLDE = "6e3e8bc500b13957"
SYSTEMS = ("ardri", "ether", "grimoire", "lud")
TRANSLATORS = [Translator(language) for language in LANGUAGES]


def size(quick, full):
    return full if os.environ.get("LARPREF_BREAK") == "full" else quick


@cache
def frozen_events():
    return read_events((FROZEN / "event.json").read_bytes())


@cache
def season_events(game="brumes"):
    return read_events((SEASON / f"{game}.json").read_bytes())


def worded(refusal):
    """Fails unless the refusal can be shown in every language."""
    for t in TRANSLATORS:
        assert refusal.message(t).encode()


def run_module(name, *arguments):
    """Runs a module of this folder in a process of its own, and passes on what it printed."""
    command = [sys.executable, "-m", f"tests.breaking.{name}", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    print(done.stdout, end="")
