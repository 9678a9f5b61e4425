"""Choosing immunities. One to a qualifier covers its damage, so effects are offered apart."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from larpref.larp.sheet import PLAIN
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.wording.terms import capital, say


def _families(t: Translator, rules: Rulebook) -> dict[str, list[str]]:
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
        name: keys for name, keys in _families(t, rules).items() if keys[1:] and set(keys) <= set(immunities)
    }
    covered = {key for keys in whole.values() for key in keys}
    words = [
        t("sheets.its_damage", call=key) if key in rules.families else key
        for key in immunities
        if key not in covered
    ]
    return words + [name.lower() for name in whole]


def pick_immunities(
    app: App, rules: Rulebook, immunities: Sequence[str], keep: Callable[[tuple[str, ...]], object]
) -> None:
    kit, t, chosen = app.kit, app.t, list(immunities)
    families = _families(t, rules)

    def toggle(keys: Sequence[str], on: bool) -> None:
        chosen[:] = [key for key in chosen if key not in keys] + (list(keys) if on else [])
        light()
        keep(tuple(chosen))

    def light() -> None:
        for key, chip in chips.items():
            chip.set(selected=key in chosen)
        for family, chip in wholes.items():
            chip.set(selected=set(families[family]) <= set(chosen))

    damage = list(dict.fromkeys([PLAIN, *rules.calls]))
    every = [*damage, *(key for keys in families.values() for key in keys)]
    chips = {key: kit.chip(capital(key), partial(toggle, [key])) for key in every}
    wholes = {
        family: kit.chip(t("sheets.every", effects=family.lower()), partial(toggle, keys), hug=False)
        for family, keys in families.items()
    }
    light()
    advice = rules.forms.immunities
    controls: list[ft.Control] = [
        kit.section(t("sheets.damage")),
        kit.caption(f"{say(t, advice) if advice else ''} {t('sheets.damage_detail')}".strip()),
        kit.wrap([chips[key] for key in damage]),
    ]
    for family, keys in families.items():
        controls += [kit.section(family), kit.wrap([chips[key] for key in keys])]
    pinned: list[ft.Control] = [kit.primary(t("sheets.done"), app.close_panel)]
    if wholes:
        (pinned if len(wholes) <= 2 else controls).insert(
            0, kit.grid(list(wholes.values()), min(2, len(wholes)))
        )
    app.panel(t("larp.field.immunities"), *controls, pinned=pinned)
