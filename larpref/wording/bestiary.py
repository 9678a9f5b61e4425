"""A creature in words: its figures, its defences, and what the rules have against its calls."""

from larpref.errors import Refusal
from larpref.game.bestiary import Creature, call_faults
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.creation import check_sheet
from larpref.larp.scene import Scene
from larpref.larp.sheet import Sheet
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.larp import action_title, step_text
from larpref.wording.terms import capital, gauge_name


def call_text(t: Translator, rules: Rulebook, call: Call) -> str:
    return capital(call.text(rules)) or action_title(t, rules, Blow(call=call))


def on_the_field(call: Call, rules: Rulebook) -> str:
    """An effect that comes alone has its type before it."""
    alone = len(call.effects) == 1 and not (call.qualifiers or call.wrong_family)
    row = rules.effects.get(call.effects[0]) if alone else None
    family = row.family if row and not Scene(rules, call).damage else None
    return capital(", ".join(filter(None, (family, call.text(rules)))))


def shout_text(t: Translator, rules: Rulebook, call: Call) -> str:
    """For whoever has to shout it."""
    return on_the_field(call, rules) or call_text(t, rules, call)


def fault_lines(t: Translator, rules: Rulebook, call: Call) -> list[str]:
    """Nothing for a call that the rules allow."""
    faults = call_faults(call, rules)
    return [each.message(t) if isinstance(each, Refusal) else step_text(t, each) for each in faults]


def creature_faults(t: Translator, rules: Rulebook, creature: Creature) -> list[str]:
    """Those of its sheet, then of each call."""
    lines = sheet_faults(t, rules, creature.sheet)
    for shout in creature.calls:
        call = call_text(t, rules, shout.call)
        lines += [t("bestiary.fault", call=call, fault=line) for line in fault_lines(t, rules, shout.call)]
    return lines


def sheet_faults(t: Translator, rules: Rulebook, sheet: Sheet) -> list[str]:
    try:
        check_sheet(sheet, rules)
    except Refusal as refusal:
        return [refusal.message(t)]
    return []


def maxima(t: Translator, rules: Rulebook, sheet: Sheet) -> str:
    return ", ".join(f"{sheet.most(key)} {gauge_name(t, rules, key, short=True)}" for key in rules.main_pools)


def lives_text(t: Translator, lives: int | None) -> str:
    return t("bestiary.lives.n", n=lives) if lives else t("bestiary.lives.endless")
