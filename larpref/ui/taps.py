"""One gesture, one action: a tap counts only on a control that has held still for a moment.

Gloves tap twice, and screens change under a finger that is already on its way. So a tap is ignored when its
control has just appeared, moved or been tapped. Appearing is seen here. Moving takes the client's help: a
`Region` is told when its height changes, and blames what was redrawn in it last.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import flet as ft

SETTLE_S = 0.5
"""Longer than a double tap, and about what it takes to read a new button and reach it."""
AFTER_WORK_S = 0.25
"""What is left of the wait, at least, when the action that began it ends: taps lay unread meanwhile."""
SEEN_S = 0.15
"""Nobody reacts faster than this to what has just been drawn."""
ONE_UPDATE_S = 0.1
Anchor = Literal["top", "bottom", "nowhere"]
_UNSETTLED, _REDRAWN, _REDRAWN_INSIDE = "_unsettled_at", "_redrawn_at", "_redrawn_inside_at"


def _now() -> float:
    return asyncio.get_running_loop().time()


def _when(control: object, mark: str) -> float:
    instant: float = getattr(control, mark, -math.inf)
    return instant


def _lineage(control: ft.BaseControl | None) -> Iterator[ft.BaseControl]:
    while control is not None:
        yield control
        control = control.parent


def unsettle(control: ft.BaseControl) -> None:
    """The control, with all that it holds, has just appeared or moved."""
    setattr(control, _UNSETTLED, _now())


def note_redrawn(control: ft.BaseControl) -> None:
    """The control may be about to change its height."""
    now = _now()
    setattr(control, _REDRAWN, now)
    for each in _lineage(control):
        setattr(each, _REDRAWN_INSIDE, now)


class Region:
    """Watches the height of a part of the screen. `anchor(old, new)` is the edge that then stays in place."""

    def __init__(self, control: ft.LayoutControl, anchor: Callable[[float, float], Anchor]) -> None:
        self._control, self._anchor = control, anchor
        self._height: float | None = None
        control.on_size_change = self._resized

    def _resized(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        ft.context.disable_auto_update()
        old, self._height = self._height, event.height
        if old is None:
            # Only now is it in view, which on a slow phone is well after it was sent.
            # A whole new wait would swallow the next key of someone who knows where it lies.
            seen = _now() + SEEN_S - SETTLE_S
            setattr(self._control, _UNSETTLED, max(seen, _when(self._control, _UNSETTLED)))
        elif abs(event.height - old) >= 1:
            since = _when(self._control, _REDRAWN_INSIDE) - ONE_UPDATE_S
            _shift(self._control, self._anchor(old, event.height), since)


def _shift(control: ft.BaseControl, anchor: Anchor, since: float) -> None:
    """Unsettles whatever lies beyond the controls that were redrawn, as seen from the anchor."""
    if anchor == "nowhere" or _when(control, _REDRAWN) >= since:
        unsettle(control)
        return
    content = getattr(control, "content", None)
    children = [content] if isinstance(content, ft.Control) else getattr(control, "controls", [])
    pushed = False
    for child in children if anchor == "top" else reversed(children):
        if pushed:
            unsettle(child)
        elif _when(child, _REDRAWN_INSIDE) >= since:
            _shift(child, anchor, since)
            pushed = isinstance(control, ft.Column) or getattr(control, "wrap", False)


class TapGuard:
    """What an action changes counts from the start of that action, which is when the first tap came."""

    def __init__(self) -> None:
        self._work: deque[list[float]] = deque(maxlen=16)
        self._next: tuple[float, float | None] = (-math.inf, 0.0)

    @contextmanager
    def working(self) -> Iterator[None]:
        span = [_now(), math.inf]
        self._work.append(span)
        try:
            yield
        finally:
            span[1] = _now()

    def expect(self, late: float | None) -> None:
        """The page says that the coming tap was made `late` seconds ago.

        None is for a screen reader or a keyboard, which name their control and so cannot hit another.
        """
        self._next = (_now(), late)

    def admits(self, control: ft.BaseControl) -> bool:
        now = _now()
        (told, late), self._next = self._next, (-math.inf, 0.0)
        if now - told > SETTLE_S:
            late = 0.0
        if late is None:
            return True
        return all(self._settled(_when(each, _UNSETTLED)) < now - late for each in _lineage(control))

    def _settled(self, changed: float) -> float:
        spans = (span for span in self._work if span[0] <= changed <= span[1])
        ends = (max(start + SETTLE_S, end + AFTER_WORK_S) for start, end in spans)
        return max(ends, default=changed + SETTLE_S)
