"""A fallen monster asks for no care, so its countdowns concern nobody."""

from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK


def has_fallen(sheet: Sheet, rules: Rulebook) -> bool:
    """Whether it is a monster that will not get up by itself."""
    if not sheet.monster or sheet.state == OK:
        return False
    state = rules.states.get(sheet.state)
    return not (state and state.lasts and not state.then)
