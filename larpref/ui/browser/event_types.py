"""At each event, Flet reads a control's annotations and its handler's signature again. Once is enough."""

from collections.abc import Callable
from types import MethodType
from typing import Any

from flet.controls import base_control
from flet.controls.control_event import get_event_field_type
from flet.utils.object_model import get_param_count

_known: dict[tuple[type, str], Any] = {}
_counts: dict[object, Any] = {}


def remember_event_types() -> None:
    vars(base_control).update(get_event_field_type=_event_type, get_param_count=_param_count)


def _event_type(control: object, field: str) -> Any:
    if (key := (type(control), field)) not in _known:
        _known[key] = get_event_field_type(control, field)
    return _known[key]


def _param_count(handler: Callable[..., object]) -> Any:
    """Only of methods: remembering a closure would keep its screen alive."""
    if not isinstance(handler, MethodType):
        return get_param_count(handler)
    if handler.__func__ not in _counts:
        _counts[handler.__func__] = get_param_count(handler)
    return _counts[handler.__func__]
