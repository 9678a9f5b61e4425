"""What a creature's page, its editor and its scanned code show alike."""

import flet as ft

from larpref.game.bestiary import Creature, Shout, call_faults
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.wording.bestiary import fault_lines, lives_text, sheet_faults, shout_text
from larpref.wording.immunities import immunity_words
from larpref.wording.larp import skill_name, weakness_text
from larpref.wording.terms import capital, gauge_name, trait_words


def creature_card(app: App, rules: Rulebook, creature: Creature) -> list[ft.Control]:
    kit, t, sheet = app.kit, app.t, creature.sheet
    figures = [
        kit.row(
            kit.pool_icon(row),
            kit.title(f"{points} {gauge_name(t, rules, key, short=True)}"),
            spacing=4,
            tight=True,
        )
        for key, row in rules.gauges.items()
        if (points := sheet.points(key))
    ]
    defences = map(kit.text, _defences(t, rules, creature))
    controls = [
        *map(kit.banner, sheet_faults(t, rules, sheet)),
        kit.card(kit.wrap(figures, spacing=14), *defences, kit.caption(lives_text(t, creature.lives))),
    ]
    if creature.calls:
        controls.append(kit.section(t("bestiary.calls")))
        controls += [kit.column(*shout_lines(app, rules, each), spacing=2) for each in creature.calls]
    if creature.briefing:
        controls += [kit.section(t("bestiary.briefing")), kit.text(creature.briefing)]
    if creature.cut:
        controls.append(kit.banner(t("bestiary.cut"), "accent", icon="content_cut"))
    if creature.loot:
        controls += [kit.section(t("bestiary.loot")), kit.text(creature.loot)]
    return controls


def shout_lines(app: App, rules: Rulebook, shout: Shout) -> list[ft.Control]:
    kit, t = app.kit, app.t
    faults = fault_lines(t, rules, shout.call)
    calm = not faults and rules.combat and call_faults(shout.call, rules, in_combat=True)
    notes = " · ".join(filter(None, (shout.note, t("bestiary.calm_only") if calm else "")))
    title = kit.title(shout_text(t, rules, shout.call), size=24)
    return [title, *([kit.caption(notes)] if notes else []), *map(kit.banner, faults)]


def _defences(t: Translator, rules: Rulebook, creature: Creature) -> list[str]:
    sheet = creature.sheet
    lines = [capital(", ".join(trait_words(t, rules, sheet.traits)))] if sheet.traits else []
    if sheet.immunities:
        lines.append(t("sheets.immune_to", words=", ".join(immunity_words(t, rules, sheet.immunities))))
    if sheet.weaknesses:
        lines.append(t("sheets.weak_to", words=", ".join(map(weakness_text, sheet.weaknesses))))
    if sheet.skills:
        names = ", ".join(skill_name(t, rules, each.name) for each in sheet.skills)
        lines.append(t("common.labelled", label=t("larp.field.skills"), value=names))
    return [*lines, ", ".join(item.name for item in sheet.items)] if sheet.items else lines
