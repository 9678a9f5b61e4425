"""Immunities in words. One to a qualifier covers its damage, so effects are named apart."""

from collections.abc import Sequence

from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.wording.terms import say


def effect_families(t: Translator, rules: Rulebook) -> dict[str, list[str]]:
    """The harmful effects, under the heading of their family."""
    found: dict[str, list[str]] = {}
    for row in rules.effects.values():
        family = rules.families.get(row.family or "")
        if family is None:
            heading = t("sheets.other_effects" if rules.families else "play.blow.effects")
        else:
            heading = (
                say(t, family.heading) if family.heading else t("sheets.effects", family=say(t, family.title))
            )
        if not row.beneficial:
            found.setdefault(heading, []).append(row.key)
    return found


def immunity_words(t: Translator, rules: Rulebook, immunities: Sequence[str]) -> list[str]:
    """A whole family of effects is named once, and a call that has a family's name says what it covers."""
    whole = {
        name: keys
        for name, keys in effect_families(t, rules).items()
        if keys[1:] and set(keys) <= set(immunities)
    }
    covered = {key for keys in whole.values() for key in keys}
    words = [
        t("sheets.its_damage", call=key) if key in rules.families else key
        for key in immunities
        if key not in covered
    ]
    return words + [name.lower() for name in whole]
