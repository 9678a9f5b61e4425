"""The open screens as text, to come back to them after a reload.

A screen is made again from the arguments that made it, then given back its public attributes that are plain
data: what was typed, chosen or scrolled. Controls are built afresh anyway. Panels are not kept.
"""

import io
import logging
import pickle
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from types import FunctionType, MethodType
from typing import Any

import flet as ft

from larpref.errors import Refusal
from larpref.journal import Journal
from larpref.ui.app import App
from larpref.ui.navigator import Place
from larpref.ui.router import SCREENS, resolve
from larpref.ui.screen import Screen

log = logging.getLogger(__name__)

LARGEST = 500_000
"""The bytes of one value. The page has room for a few megabytes in all."""


class _DataPickler(pickle.Pickler):
    below: Sequence[Place] = ()

    def persistent_id(self, value: object) -> tuple[int, str] | None:
        """A helper that a screen below has lent is named by its place, so that the two still share it."""
        for depth, place in enumerate(self.below if _is_helper(value) else ()):
            for name, own in vars(place.screen).items():
                if own is value:
                    return depth, name
        return None

    def reducer_override(self, value: object) -> Any:
        bound_to_this_run = App | Journal | Screen | ft.BaseControl | MethodType
        if isinstance(value, bound_to_this_run) or (
            isinstance(value, FunctionType) and value.__module__.startswith("larpref.ui")
        ):
            raise pickle.PicklingError(type(value).__name__)
        return NotImplemented


class _DataUnpickler(pickle.Unpickler):
    below: Sequence[Place] = ()

    def persistent_load(self, lent: tuple[int, str]) -> Any:
        return getattr(self.below[lent[0]].screen, lent[1])


def describe(app: App) -> list[dict[str, Any]]:
    return [
        {
            "route": route,
            "made": _packed((type(screen), *screen.arguments), app.places[:depth]),
            "state": dict(_state(screen)),
        }
        for depth, (route, screen) in enumerate(app.places)
        if isinstance(screen, Screen)
    ]


def reopen(app: App, described: list[dict[str, Any]]) -> None:
    """As far as it can: what the app no longer has, or cannot show, ends the stack there."""
    stack: list[Place] = []
    for place in described:
        route = place["route"]
        try:
            stack.append(Place(route, _made_again(app, place, stack)))
        except Exception as error:
            log.info("%s is not as it was: %r", route, error)
            if not stack or stack[-1].route != route:
                with suppress(Refusal):
                    stack.append(Place(route, resolve(app, route)))
            break
    while stack:
        try:
            app.restore(stack)
        except Exception as error:
            log.info("%s was not shown again: %r", stack.pop().route, error)
        else:
            return


def _made_again(app: App, place: dict[str, Any], below: Sequence[Place]) -> Screen:
    kind, arguments, options = _unpacked(place["made"], below)
    screen: Screen = kind(app, *arguments, **options)
    for path, value in place["state"].items():
        part, _, name = path.rpartition(".")
        if (owner := getattr(screen, part, None) if part else screen) is not None:
            setattr(owner, name, _unpacked(value))
    return screen


def _state(owner: object, prefix: str = "") -> Iterator[tuple[str, str]]:
    """A screen's own helpers, such as a keypad, are looked into."""
    for name, value in getattr(owner, "__dict__", {}).items():
        if name.startswith("_") or name == "arguments":
            continue
        if packed := _packed(value):
            yield prefix + name, packed
        elif not prefix and _is_helper(value):
            yield from _state(value, f"{name}.")


def _is_helper(value: object) -> bool:
    return type(value).__module__.startswith(SCREENS) and not isinstance(value, ft.Control)


def _packed(value: object, below: Sequence[Place] = ()) -> str | None:
    pickler = _DataPickler(stream := io.BytesIO())
    pickler.below = below
    try:
        pickler.dump(value)
    except Exception:
        return None
    return b64encode(stream.getvalue()).decode() if stream.tell() <= LARGEST else None


def _unpacked(text: str, below: Sequence[Place] = ()) -> Any:
    """Only `describe` writes these, in the storage of this very tab."""
    unpickler = _DataUnpickler(io.BytesIO(b64decode(text)))
    unpickler.below = below
    return unpickler.load()
