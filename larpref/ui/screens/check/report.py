"""What the check found, and what to do about it."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from larpref.locale import Translator
from larpref.ui.app import App

STEPS = {
    "offline": "airplanemode_active",
    "storage": "save",
    "camera": "photo_camera",
    "share": "share",
    "vibration": "vibration",
    "bell": "notifications",
}
PHONES = {"iphone": "iPhone", "android": "Android"}
NO_FAULT = ("ok", "skipped", "elsewhere")


def known_results(t: Translator, stored: object) -> dict[str, str]:
    """The results that can be read in a preference."""
    found = stored if isinstance(stored, dict) else {}
    return {step: found[step] for step in STEPS if t.has(_key(step, found.get(step)))}


def finding(t: Translator, step: str, result: str) -> str:
    return t(_key(step, result))


def advice(t: Translator, step: str, result: str) -> list[str]:
    """What to do on any phone, then on each kind."""
    key = _key(step, result)
    general = [t(f"{key}.do")] if t.has(f"{key}.do") else []
    phones = {name: f"{key}.{phone}" for phone, name in PHONES.items() if t.has(f"{key}.{phone}")}
    return general + [t("check.line", name=name, text=t(each)) for name, each in phones.items()]


def result_row(app: App, step: str, result: str) -> ft.Control:
    kit, t, palette = app.kit, app.t, app.palette
    icon, color = ("remove", palette.muted) if result in NO_FAULT else ("warning", palette.danger)
    if result == "ok":
        icon, color = "check_circle", palette.good
    mark = kit.icon(icon, color=color)
    return kit.list_row(t(f"check.{step}"), detail=finding(t, step, result), icon=STEPS[step], trailing=mark)


def report_text(app: App, results: Mapping[str, str], facts: Mapping[str, Any]) -> str:
    """`facts` are what the page says of itself: none outside the offline web app."""
    t = Translator(app.look.language)
    if app.device.is_web_app:
        kind = "installed" if facts.get("installed") else "tab"
    else:
        kind = "served" if app.page.web else "native"
    lines = [f"larpref · {t('menu.check')} · {app.journal.local_time(app.now()):%Y-%m-%d %H:%M}"]
    for step, result in results.items():
        mark = "OK" if result == "ok" else "--" if result in NO_FAULT else "!!"
        lines.append(f"[{mark}] " + t("check.line", name=t(f"check.{step}"), text=finding(t, step, result)))
    if fault := facts.get("awake_fault"):
        lines.append("[!!] " + t(f"bell.{fault}"))
    lines.append(" · ".join(filter(None, [t(f"check.app.{kind}"), facts.get("version")])))
    return "\n".join(filter(None, [*lines, facts.get("browser") or app.page.client_user_agent]))


def _key(step: str, result: object) -> str:
    return "check.skipped" if result == "skipped" else f"check.{step}.is.{result}"
