"""Format 1 of sheets and actions, which knew one game and named its pools, states and keywords.

Stored data keeps these names for good. This is the one module of the app that knows them.
"""

from collections.abc import Callable
from operator import attrgetter, methodcaller
from typing import Any

RULEBOOK = "default"
"""The rulebook of whatever names none."""
TAINTED, TAINTED_POINTS, STRENGTH = "poison", "poisoned_pv", "pf"
"""The stored names of three fields."""

_LIFE, _ENERGY = "pv", "pe"
_FIGURES = ("pv", "pv_max", "pv_temp", "pa", "pa_max", "pa_temp", "magic_shield", "pe", "pe_max", "pf")
_ORDER = (
    *("name", "monster", "uncapped", "immunities", "weaknesses", *_FIGURES, "armour", "helmet", "items"),
    *("effects", "grants", "poisoned", TAINTED_POINTS, "bruises", "bruise_heals", "wakes", "combat_ends"),
)
_PROFILE = ("pv", "pe", "pf", "pa_limit")
_DYING, _UNCONSCIOUS = "agonie", "inconscient"
_FIXED_LENGTH = "engourdissement"
_KINDS: dict[str, tuple[str, dict[str, str]]] = {
    "antidote": ("treat", {"key": "antidote"}),
    "spend_pe": ("spend", {"resource": _ENERGY}),
    "regain_pe": ("regain", {"resource": _ENERGY}),
}


def keep_sheet_fields(sheet: type) -> None:
    """Lets scripts read a sheet's fields of format 1. Type checks keep the app itself from doing so."""
    for name in _FIGURES:
        setattr(sheet, name, property(methodcaller("points", name)))
    fields: dict[str, Callable[[Any], Any]] = {
        TAINTED_POINTS: attrgetter("tainted_points"),
        "wakes": lambda self: self.state_ends if self.state == _UNCONSCIOUS else None,
    }
    for name, read in fields.items():
        setattr(sheet, name, property(read))


def read_sheet(data: dict[str, Any]) -> dict[str, Any]:
    """Figures stood beside the other fields, and the state followed from them."""
    if "figures" in data or _LIFE not in data:
        return data
    sheet = _gathered(data)
    if (wakes := sheet.pop("wakes", None)) is not None:
        return sheet | {"state": _UNCONSCIOUS, "state_ends": wakes}
    return sheet if data[_LIFE] else {"state": _DYING} | sheet


def write_sheet(data: dict[str, Any]) -> dict[str, Any]:
    """In format 1 wherever that can say it, which keeps codes short."""
    figures = data.get("figures", {})
    flat = {name: value for name, value in data.items() if name not in ("figures", "state", "state_ends")}
    flat |= {_LIFE: 0, f"{_LIFE}_max": 0} | figures
    flat |= {"wakes": data["state_ends"]} if data.get("state_ends") else {}
    again = read_sheet(flat)
    same = all(
        again.get(name, usual) == data.get(name, usual)
        for name, usual in (("state", "ok"), ("state_ends", None))
    )
    known = data.get("rulebook", RULEBOOK) == RULEBOOK and set(figures) <= set(_FIGURES)
    return {name: flat[name] for name in _ORDER if name in flat} | flat if same and known else data


def read_edit(data: dict[str, Any]) -> dict[str, Any]:
    edit = _gathered(data) if "figures" not in data and any(name in data for name in _FIGURES) else dict(data)
    if (unconscious := edit.pop("unconscious", None)) is not None:
        edit["states"] = {_UNCONSCIOUS: unconscious}
    return edit


def read_person(data: dict[str, Any]) -> dict[str, Any]:
    """A person at check-in had four figures, beside their name."""
    figures = {name: data[name] for name in _PROFILE if data.get(name) is not None}
    return {"figures": figures} | {name: value for name, value in data.items() if name not in _PROFILE}


def write_person(data: dict[str, Any]) -> dict[str, Any]:
    figures = data.get("figures", {})
    flat = {name: value for name, value in data.items() if name != "figures"} | figures
    return flat if set(figures) <= set(_PROFILE) else data


def read_action(kind: str, data: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    if kind in _KINDS:
        return _KINDS[kind][0], data | _KINDS[kind][1]
    return kind, {"own_maximum": False} | data if kind == "blow" and had_no_own_maximum(data) else data


def had_no_own_maximum(blow: dict[str, Any]) -> bool:
    """Whether a stored blow that does not say otherwise could last as long as any effect in combat."""
    call = blow.get("call")
    effects = call.get("effects") if isinstance(call, dict) and call.get("durations") else None
    return isinstance(effects, list) and _FIXED_LENGTH in effects


def _gathered(data: dict[str, Any]) -> dict[str, Any]:
    figures = {name: data[name] for name in _FIGURES if data.get(name) is not None}
    return {name: value for name, value in data.items() if name not in _FIGURES} | {"figures": figures}
