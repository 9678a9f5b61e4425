"""A planned import in words, for the screen and the command line."""

from collections.abc import Sequence

from larpref.exchange.bestiary_lists.columns import GAINED, Column, titles
from larpref.exchange.bestiary_lists.plan import Plan
from larpref.exchange.bestiary_lists.writer import cells_of
from larpref.exchange.lists.table import tidy
from larpref.game.bestiary import Creature
from larpref.locale import Translator
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.wording.bestiary import call_text, creature_faults
from larpref.wording.immunities import immunity_words
from larpref.wording.larp import problem_lines

SHOWN = 120
"""How many characters of a long text a line gives."""
_PROSE = ("briefing", "loot")


def column_lines(t: Translator, rules: Rulebook, columns: Sequence[Column]) -> list[str]:
    named, headers = titles(t, rules), {each.place: excerpt(each.header) for each in columns}

    def meaning(column: Column) -> str:
        if column.call is not None:
            return t("roster.note_of", call=headers[column.call])
        return t("roster.ignored") if column.field in (None, GAINED) else named[column.field or ""]

    return [t("common.labelled", label=headers[each.place], value=meaning(each)) for each in columns]


def creature_lines(t: Translator, rules: Rulebook, creature: Creature) -> list[str]:
    """All that it has but its name: its figures on one line, then a line for each other field."""
    named, fields = titles(t, rules), _fields(t, rules, creature)
    figures = [f"{fields.pop(field)} {named[field]}" for field in named if ":" in field]
    others = ((named[field], text) for field, text in fields.items() if text and field != "name")
    return [
        " · ".join(figure for figure in figures if not figure.startswith("0 ")),
        *(t("common.labelled", label=label, value=text) for label, text in others),
    ]


def change_lines(t: Translator, rules: Rulebook, old: Creature, new: Creature) -> list[str]:
    named, before, after = titles(t, rules), _fields(t, rules, old), _fields(t, rules, new)
    none = t("larp.none")
    return [
        t("roster.change", field=named[field], old=before[field] or none, new=after[field] or none)
        for field in before
        if before[field] != after[field] or (field in _PROSE and getattr(old, field) != getattr(new, field))
    ]


def warning_lines(t: Translator, rules: Rulebook, creature: Creature) -> list[str]:
    return [*problem_lines(t, creature.sheet, rules), *creature_faults(t, rules, creature)]


def flagged_lines(t: Translator, rules: Rulebook, plan: Plan) -> list[str]:
    """What the rules have against the file's creatures. None of it stops an import."""
    return [
        t("common.labelled", label=creature.name, value=line)
        for creature in plan.creatures
        for line in warning_lines(t, rules, creature)
    ]


def _fields(t: Translator, rules: Rulebook, creature: Creature) -> dict[str, str]:
    cells = {
        field: "" if cell is None else tidy(str(cell)) for field, cell in cells_of(t, rules, creature).items()
    }
    cells["immunities"] = ", ".join(immunity_words(t, rules, creature.sheet.immunities))
    for field in _PROSE:
        cells[field] = cells[field][:SHOWN] + "…" * (len(cells[field]) > SHOWN)
    calls = (call_text(t, rules, each.call) + f" ({each.note})" * bool(each.note) for each in creature.calls)
    cells["call"] = t("common.semicolon").join(calls)
    return {field: cells[field] for field in titles(t, rules) if field in cells}
