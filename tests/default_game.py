"""The default rulebook, with short ways to write its sheets and calls in tests."""

from larpref.larp import creation, parser, phrase, status
from larpref.rulebook import builtin
from larpref.rulebook.values import Seconds
from larpref.wording import larp as wording

DEFAULT_RULES = builtin()
ARMOUR, HEAD = "armure", "tête"
QUALIFIERS, EFFECTS = DEFAULT_RULES.calls, DEFAULT_RULES.effects
POOLS, TEMPORARY_POOLS = tuple(DEFAULT_RULES.pools), DEFAULT_RULES.temporary_pools
SWITCHES = tuple(name for name, row in DEFAULT_RULES.variants.items() if not row.figure)
DURATIONS = tuple(name for name, value in DEFAULT_RULES.settings().items() if isinstance(value, Seconds))
NUMBERS = tuple(name for name in DEFAULT_RULES.variants if name not in SWITCHES + DURATIONS)


def HouseRules(**changes):
    return DEFAULT_RULES.varied(changes)


def new_sheet(name, **fields):
    figures = {key: fields.pop(key) for key in DEFAULT_RULES.figures if key in fields}
    return creation.new_sheet(DEFAULT_RULES, name, figures, **fields)


def parse_call(text):
    return parser.parse_call(text, DEFAULT_RULES)


def shouted(call):
    return call.text(DEFAULT_RULES)


def Phrase(text=""):
    return phrase.Phrase(DEFAULT_RULES, text)


def bans(sheet):
    return status.bans(sheet, DEFAULT_RULES)


def strength(sheet, rules):
    return status.value(sheet, "pf", rules)


def action_title(t, action):
    return wording.action_title(t, DEFAULT_RULES, action)


def cannot_line(t, sheet):
    return wording.cannot_line(t, DEFAULT_RULES, sheet)
