"""TRANSITIONAL: the default game's rules under their former names. Delete once nothing imports it."""

from larpref.rulebook import Rulebook, builtin
from larpref.rulebook.model import Contradiction
from larpref.rulebook.values import Seconds

__all__ = ["Contradiction", "HouseRules"]
HouseRules = Rulebook
DEFAULT_RULES = builtin()
SWITCHES = tuple(name for name, row in DEFAULT_RULES.variants.items() if not row.figure)
DURATIONS = tuple(name for name, value in DEFAULT_RULES.settings().items() if isinstance(value, Seconds))
NUMBERS = tuple(name for name in DEFAULT_RULES.variants if name not in SWITCHES + DURATIONS)
contradictions = Rulebook.contradictions
worsened = Rulebook.worsened
