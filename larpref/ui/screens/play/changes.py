"""In a few words: what differs between two states of a sheet, and why a change to the past left no mark."""

from collections.abc import Iterator

from larpref.game.chronicle import Shift
from larpref.game.glimpses import GLIMPSE
from larpref.game.replay import read_action
from larpref.journal import Event
from larpref.larp.sheet import Sheet
from larpref.larp.skill_text import written
from larpref.larp.skills import abilities
from larpref.locale import Translator
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.screens.codes.changes import Change, field_label, sheet_changes
from larpref.wording.larp import action_title, skill_name

OVERRIDING = ("edit", "adopt", GLIMPSE, "respawn")
"""The events that set values, whatever they were."""
_UNTOLD: dict[str, object] = {
    "combat_ends": None,
    "bruises": 0,
    "bruise_heals": None,
    "tainted_points": 0,
    "grants": (),
    "used": {},
    "skills": (),
}
_UNTOLD |= {"state_ends": None, "state_paused": None}


def changes(t: Translator, rules: Rulebook, old: Sheet, new: Sheet, now: int) -> list[Change]:
    """The combat is told only when nothing else differs, as every blow restarts it."""
    found = sheet_changes(t, rules, _told(old), _told(new), now)
    found += _skill_changes(t, rules, old, new) if old.skills or new.skills else ()
    if not found and old.in_combat != new.in_combat:
        was, will = (t("larp.yes" if each.in_combat else "larp.no") for each in (old, new))
        found.append(Change(t("play.combat"), was, will))
    return found


def _skill_changes(t: Translator, rules: Rulebook, old: Sheet, new: Sheet) -> Iterator[Change]:
    """Doses count as points do."""
    before, after = ({each.own.key: each for each in abilities(sheet, rules)} for sheet in (old, new))
    for key, skill in (before | after).items():
        name, was, will = skill_name(t, rules, skill.name), before.get(key), after.get(key)
        if was is None or will is None:
            yield Change(name, was and name, will and name)
        elif was.own.but(doses=None) != will.own.but(doses=None) or (was.doses is None) != (
            will.doses is None
        ):
            yield Change(name, written(was.own, rules), written(will.own, rules))
        elif was.left(old) != will.left(new):
            yield Change(name, str(was.left(old)), str(will.left(new)))


def _told(sheet: Sheet) -> Sheet:
    effects = tuple(effect.but(ticks=None) if effect.ticks else effect for effect in sheet.effects)
    return sheet.but(**_UNTOLD, effects=effects)


def is_number(change: Change) -> bool:
    return f"{change.old}{change.new}".replace("-", "").isdecimal()


def change_text(t: Translator, change: Change) -> str:
    if is_number(change):
        return t("play.from_to", label=change.label, old=change.old, new=change.new)
    if change.old is None or change.new is None:
        return t("play.comes" if change.old is None else "play.goes", label=change.label)
    return t("steps.corrected", field=change.label, old=change.old, new=change.new).removesuffix(".")


def swallowed_text(app: App, rules: Rulebook, shift: Shift) -> str:
    """What later events made of it. An ordinary blow or time is named only if it left nothing to see."""
    t = app.t
    seen = changes(t, rules, shift.before.but(combat_ends=None), shift.after.but(combat_ends=None), shift.at)
    causes: dict[str, list[str]] = {}
    for field, event in shift.swallowed.items():
        if not seen or (event and event.kind in OVERRIDING):
            own = t.has(f"play.field.{field}") and field not in rules.figures
            label = t(f"play.field.{field}") if own else field_label(t, rules, field)
            causes.setdefault(_cause(app, rules, event), []).append(label)
    return " ".join(
        t("play.swallowed", fields=", ".join(labels), cause=cause) for cause, labels in causes.items()
    )


def shift_text(app: App, rules: Rulebook, shift: Shift) -> str:
    """The changes, then what was swallowed."""
    told = [change_text(app.t, each) for each in changes(app.t, rules, shift.before, shift.after, shift.at)]
    return "\n".join(filter(None, [" · ".join(told), swallowed_text(app, rules, shift)]))


def _cause(app: App, rules: Rulebook, event: Event | None) -> str:
    if event is None:
        return app.t("play.cause.time")
    kind = "adopt" if event.kind == GLIMPSE else event.kind if event.kind in OVERRIDING else "other"
    time = f"{app.journal.local_time(event.at):%H:%M}"
    return app.t(f"play.cause.{kind}", time=time, what=action_title(app.t, rules, read_action(event)))
