"""Healing by a number or by a named treatment, which may take time."""

from functools import partial

import flet as ft

from larpref.larp.actions import Heal, Interrupt, Treat
from larpref.larp.effects import endings_of
from larpref.larp.treatments import is_possible
from larpref.rulebook.rows import Treatment
from larpref.ui.screens.play.numbers import number_grid
from larpref.ui.screens.play.player import Player
from larpref.wording.larp import treatment_name
from larpref.wording.terms import duration, say, tell


def open_heal(player: Player) -> None:
    """The treatments that cannot help now come last, greyed out."""
    app, kit, t, rules, sheet = player.app, player.app.kit, player.app.t, player.rules, player.sheet
    magic = kit.switch(t("play.magic"), False)
    magical = any("full magical healing" in endings_of(row, rules) for row in rules.effects.values())

    def heal(points: int) -> object:
        return player.record(Heal(points=points, magic=magic.on))

    possible = {key: is_possible(row, sheet, rules) for key, row in rules.treatments.items()}
    rows = sorted(rules.treatments.values(), key=lambda row: (not possible[row.key], not row.when))
    several = len(rows) > 1
    buttons = [
        treatment_button(player, row, enabled=possible[row.key], size=18 if several else 22) for row in rows
    ]
    numbers = [*[magic] * magical, *number_grid(app, t("play.heal"), heal, columns=6 if several else 4)]
    if several:
        given = kit.section(t("play.given_back", life=say(t, rules.life.title)))
        app.panel(t("play.heal"), kit.grid(buttons, 2), given, *numbers)
    else:
        app.panel(t("play.heal"), *buttons, *numbers)


def treatment_button(player: Player, row: Treatment, **look: object) -> ft.Control:
    """One that is instant and has nothing to tell is recorded by this tap."""
    label = say(player.app.t, row.title) + (
        " · " + duration(row.lasts).replace(" ", "\xa0") if row.lasts else ""
    )
    tap = (
        partial(_offer, player, row) if row.lasts or row.tell else partial(player.record, Treat(key=row.key))
    )
    icon = "timer" if row.lasts else "science" if row.cures_taint else "healing"
    return player.app.kit.big(label, tap, **{"icon": icon, **look})


def open_care(player: Player, key: str) -> None:
    """The treatment under way."""
    kit, t, rules = player.app.kit, player.app.t, player.rules
    controls: list[ft.Control] = []
    if row := rules.treatments.get(key):
        done = partial(player.record, Treat(key=key, done=True))
        controls += [*_notes(player, row), kit.big(t("play.care.done"), done, icon="check")]
    stop = kit.big(t("play.care.interrupt"), partial(player.record, Interrupt()), icon="close", kind="danger")
    player.app.panel(treatment_name(t, rules, key), *controls, stop)


def _offer(player: Player, row: Treatment) -> None:
    kit, t = player.app.kit, player.app.t
    label = t("play.care.start", time=duration(row.lasts)) if row.lasts else t("play.blow.record")
    buttons = [kit.primary(label, partial(player.record, Treat(key=row.key)))]
    if row.lasts:
        buttons.insert(0, kit.big(t("play.care.done"), partial(player.record, Treat(key=row.key, done=True))))
    player.app.panel(say(t, row.title), *_notes(player, row), kit.grid(list(buttons)))


def _notes(player: Player, row: Treatment) -> list[ft.Control]:
    t, rules, care = player.app.t, player.rules, player.sheet.care
    notes = [tell(t, rules, row.tell)]
    if row.lasts:
        notes.append(t("play.care.pauses") if row.pauses else "")
        notes.append(t(f"play.care.{row.when_hit}") if row.when_hit != "goes on" else "")
        if care and care.key != row.key:
            notes.append(t("play.care.replaces", treatment=treatment_name(t, rules, care.key)))
    return [player.app.kit.text(note) for note in notes if note]
