"""The bestiary as a list that reads back the same, and a model to fill in."""

from collections import Counter
from collections.abc import Iterable, Sequence

from larpref.exchange.bestiary_lists.cells import armour_cell, item_cell, tidy_lines, weakness_cell
from larpref.exchange.bestiary_lists.columns import titles
from larpref.exchange.lists.columns import FIGURE
from larpref.exchange.lists.spreadsheet import Cells, Lines, write_table
from larpref.exchange.lists.table import tidy
from larpref.game.bestiary import Creature, Shout, call_faults
from larpref.larp.calls import alone
from larpref.larp.creation import new_sheet
from larpref.larp.edits import maxima
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.bestiary import call_text
from larpref.wording.terms import say

LEAST_CALLS = 3
"""How many columns of calls a file has at least."""
_WIDTHS = {"name": 26, "briefing": 60, "loot": 30, "items": 30, "immunities": 24, "weaknesses": 20}
_WIDTHS |= {"traits": 26, "call": 28, "note": 18}


def write_creatures(creatures: Iterable[Creature], rules: Rulebook, t: Translator, extension: str) -> bytes:
    """`extension` is "csv" or "xlsx". Each call has a column, and its note the next."""
    creatures = list(creatures)
    rows = [cells_of(t, rules, creature) for creature in creatures]
    count = max([LEAST_CALLS, *(len(creature.calls) for creature in creatures)])
    columns, named = dict[str, str](), titles(t, rules)
    for field, title in named.items():
        if field == "call":
            for n in range(1, count + 1):
                columns |= {f"call {n}": f"{title} {n}", f"note {n}": f"{named['note']} {n}"}
        elif field != "note" and (field not in ("helmet", "items") or any(row[field] for row in rows)):
            columns[field] = title
    for row, creature in zip(rows, creatures, strict=True):
        for n, shout in enumerate(creature.calls, 1):
            row |= {f"call {n}": tidy(call_text(t, rules, shout.call)), f"note {n}": tidy(shout.note) or None}
    widths = {field: _WIDTHS.get(field.partition(" ")[0], 0) for field in columns}
    return write_table(extension, columns, rows, t("roster.sheet"), widths)


def write_model(rules: Rulebook, t: Translator, extension: str) -> bytes:
    """The columns that are read, and an example to overwrite."""
    figures = {key: rules.gauges[key].start for key in rules.lasting_gauges}
    figures[rules.life.key] = max(1, rules.life.start)
    calls = [_first_allowed(list(rows), rules) for rows in (rules.calls, rules.called_effects)]
    shouts = [shout for shout in calls if shout]
    shouts[1:] = [shout.but(note=t("roster.example.note")) for shout in shouts[1:]]
    example = Creature(
        sheet=new_sheet(rules, t("roster.example.name"), figures, monster=True),
        calls=tuple(shouts),
        briefing=t("roster.example.briefing"),
        loot=t("roster.example.loot"),
    )
    return write_creatures([example], rules, t, extension)


def cells_of(t: Translator, rules: Rulebook, creature: Creature) -> Cells:
    """By field, less the calls."""
    sheet = creature.sheet
    names = {key: say(t, row.title) for key, row in rules.protections.items()}
    traits = (names.get(key, key) + f" ×{n}" * (n > 1) for key, n in Counter(sheet.traits).items())
    texts = {
        "armour": armour_cell(t, rules, sheet.armour) if sheet.armour else "",
        "helmet": t(f"larp.material.{sheet.helmet}") if sheet.helmet else "",
        "uncapped": t("lists.value.true") if sheet.uncapped else "",
        "traits": ", ".join(traits),
        "immunities": ", ".join(sheet.immunities),
        "weaknesses": ", ".join(map(weakness_cell, sheet.weaknesses)),
    }
    items = "\n".join(item_cell(t, rules, item) for item in sheet.items)
    lines = {"items": items, "briefing": creature.briefing, "loot": creature.loot}
    return {
        "name": sheet.name,
        **{FIGURE + key: points for key, points in maxima(sheet, rules).items()},
        **{field: tidy(text) or None for field, text in texts.items()},
        **{field: Lines(tidy_lines(text)) or None for field, text in lines.items()},
        "lives": creature.lives or t("roster.endless"),
    }


def _first_allowed(keys: Sequence[str], rules: Rulebook) -> Shout | None:
    calls = (alone(key, rules) for key in keys)
    return next((Shout(call=call) for call in calls if not call_faults(call, rules)), None)
