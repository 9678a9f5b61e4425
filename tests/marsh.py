"""A frozen journal that carries two editions of a small rulebook, and two codes shown from it."""

from pathlib import Path

from larpref.cli.stored import copy_of
from larpref.locale import Translator

FOLDER = Path(__file__).parent / "fixtures/rulebook-1"
SHOWN_AT = 1_790_000_033_000
SHEET_CODE, RULES_CODE = ((FOLDER / f"{kind}-code.txt").read_text() for kind in ("sheet", "rules"))


def journal():
    return copy_of(FOLDER / "journal", Translator())
