"""No game is written in the code: a rulebook's words appear only where old data is migrated."""

import re
from pathlib import Path

import larpref
from larpref.rulebook import builtin
from larpref.text import fold

ROOT = Path(larpref.__file__).parent
TABLETOP = ("tabletop", "encounters")
"""Those games have PV and poison of their own."""
PLAIN_WORDS = {"air", "silence", "confusion", "mental", "special", "danse"}
"""English has them too. They are looked for as whole strings only."""


def test_no_pool_state_or_keyword_of_the_default_is_named_in_python():
    rules = builtin()
    keys = (*rules.gauges, *rules.calls, *rules.effects, *rules.states, *rules.treatments)
    words = [
        rf"[\"']{key}[\"']" if key in PLAIN_WORDS else rf"(?<![a-z]){key}(?![a-z])" for key in map(fold, keys)
    ]
    named = re.compile("|".join(words))
    sources = [path for path in ROOT.rglob("*.py") if "legacy" not in path.stem]
    live_action = [path for path in sources if not any(name in path.as_posix() for name in TABLETOP)]
    assert len(live_action) > 100
    found = [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in live_action
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if named.search(fold(line)) and '"lud"' not in line
    ]
    assert not found, "\n".join(found)
