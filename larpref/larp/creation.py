"""New sheets, and whether a sheet from elsewhere belongs to a rulebook."""

from collections.abc import Mapping

from larpref.errors import Refusal
from larpref.larp.sheet import PLAIN, Armour, Sheet
from larpref.larp.states import resting_state
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK


def new_sheet(rules: Rulebook, name: str, figures: Mapping[str, int], **others: object) -> Sheet:
    """A maximum that is not given is the figure itself. Armour points with no `armour` come from leather."""
    full = {f"{key}_max": max(0, figures.get(key, 0)) for key in rules.bounded} | dict(figures)
    worn = rules.armour_pool and full.get(rules.armour_pool)
    fields = {"name": name, "rulebook": rules.name, "figures": full, "armour": Armour() if worn else None}
    sheet = Sheet.model_validate(fields | others)
    state = resting_state(sheet, rules)
    return sheet.but(state=state.key) if state and "state" not in others else sheet


def check_sheet(sheet: Sheet, rules: Rulebook) -> None:
    """Refuses a sheet that names something the rulebook lacks, or that has a figure below its floor.

    The engine plays such a sheet all the same, since a rulebook may be edited under it.
    """
    keywords = (PLAIN, *rules.calls, *rules.effects)
    for names, known in (
        ([sheet.rulebook], [rules.name]),
        (sheet.figures, rules.figures),
        ([*sheet.immunities, *(weakness.qualifier for weakness in sheet.weaknesses)], keywords),
        ([*sheet.traits, *sheet.spent], rules.protections),
        ([effect.key for effect in sheet.effects if not effect.named], rules.effects),
        ([grant.pool for grant in sheet.grants], rules.pools),
        ([sheet.state], (OK, *rules.states)),
        ([sheet.care.key] if sheet.care else [], rules.treatments),
        ([key for own in sheet.skills for key in own.cost or ()], rules.resources),
        ([key for own in sheet.skills for key in own.gain], rules.gauges),
        (sheet.reminders, rules.reminders),
    ):
        if stranger := next((name for name in names if name not in known), None):
            raise Refusal("larp.not_in_rulebook", key=excerpt(stranger), rulebook=rules.heading)
    for name, value in sheet.figures.items():
        if value < (floor := rules.floor(name)):
            raise Refusal("reading.too_small", field=name, value=value, limit=floor)
