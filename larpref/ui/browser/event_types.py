"""At each event, Flet reads all of a control's annotations again to find the event's type. Once is enough."""

from typing import Any

from flet.controls import base_control
from flet.controls.control_event import get_event_field_type

_known: dict[tuple[type, str], Any] = {}


def remember_event_types() -> None:
    vars(base_control)["get_event_field_type"] = _event_type


def _event_type(control: object, field: str) -> Any:
    if (key := (type(control), field)) not in _known:
        _known[key] = get_event_field_type(control, field)
    return _known[key]
