"""A sheet as it will read if nothing more is recorded: a frame for now, then one for each deadline.

`webapp/static/vitals.js` shows it. Instants are the journal's, which is `offset` ahead of the phone's clock.
"""

from typing import Any

from larpref.game.characters import Characters
from larpref.larp import status
from larpref.larp.deadlines import advance
from larpref.larp.sheet import Sheet
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import OK
from larpref.ui.app import App
from larpref.ui.ticker import clock_text
from larpref.wording.larp import effect_label, timer_label
from larpref.wording.terms import capital, say, state_name

FORMAT = 1
MOST_FRAMES = 60


def outlook(app: App, id: str) -> dict[str, Any] | None:
    """It holds from `seen` to `until`, or for ever. None for a sheet that is put away, or not fully read."""
    characters, now = app.service(Characters), app.now()
    if not characters.exists(id) or characters.is_archived(id) or (played := characters.played(id)).unread:
        return None
    sheet, rules = characters.sheet(id, now), characters.rules_of(id)
    if sheet.rulebook != rules.name:
        return None
    frames = [_frame(app, sheet, rules, now)]
    while (due := status.timers(sheet)) and len(frames) < MOST_FRAMES:
        sheet = advance(sheet, due[0].ends, played.rules).sheet
        frames.append(_frame(app, sheet, rules, due[0].ends))
    return {
        "format": FORMAT,
        "name": sheet.name,
        "language": app.look.language,
        "theme": app.look.theme,
        "scale": app.kit.scale,
        "seen": now,
        "offset": -app.journal.wall_time(0),
        "until": due[0].ends if due else None,
        "frames": frames,
    }


def _frame(app: App, sheet: Sheet, rules: Rulebook, at: int) -> dict[str, Any]:
    t, main = app.t, rules.main_pools
    gauges = [
        {
            "label": say(t, gauge.brief),
            "value": status.value(sheet, key, rules),
            "most": sheet.most(key) if key in rules.bounded else None,
            "colour": gauge.colour,
            "main": key in main,
        }
        for key, gauge in rules.gauges.items()
        if key in main or sheet.most(key) or sheet.points(key)
    ]
    rows: list[dict[str, Any]] = [
        {"label": timer_label(t, rules, timer, sheet), "ends": timer.ends}
        for timer in sorted(status.timers(sheet), key=lambda timer: timer.kind == "combat")
    ]
    if sheet.state_paused is not None:
        label = t("play.paused", label=timer_label(t, rules, status.Timer(0, "state"), sheet))
        rows.append({"label": label, "still": clock_text(sheet.state_paused)})
    rows += [{"label": effect_label(t, rules, each)} for each in sheet.effects if each.ends is None]
    if sheet.poisoned and rules.taint:
        rows.append({"label": capital(say(t, rules.taint.label))})
    return {"at": at, "state": _state(app, sheet, rules), "gauges": gauges, "rows": rows}


def _state(app: App, sheet: Sheet, rules: Rulebook) -> str:
    if sheet.state == OK:
        return ""
    if sheet.monster:
        from larpref.game.bestiary import Bestiary

        if (fate := app.service(Bestiary).fate(sheet, rules)) != "down":
            return app.t(f"down.fate.{fate}")
    return state_name(app.t, rules, sheet.state)
