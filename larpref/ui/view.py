"""What the shell and the navigator know of a screen."""

from collections.abc import Awaitable, Callable, Sequence

import flet as ft


class View:
    """A title with actions, a scrolling body, and a fixed dock for the main buttons.

    The object lives as long as its place in the back stack. Its controls are built again each time it
    comes into view, in the order `body`, `dock`, `actions`, `title`.
    """

    tabs = True
    """Whether the bottom tabs show. A screen that needs the room turns them off."""
    wide = False
    """Whether it takes the whole of a laptop's window. There it has no tabs, and its body does not scroll."""
    on_key: Callable[[ft.KeyboardEvent], Awaitable[None]] | None = None
    """Hears every key pressed while it is in view, even in a field or under a panel."""

    scrolled = 0.0
    """How far the body was scrolled, to show it there again on the way back."""
    dims = True
    """Whether a screen kept awake may dim. One that a camera has to read does not."""
    settled = False
    """Set by a form once it has saved, so that it can leave without the question of `unsaved`."""

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Sequence[ft.Control]:
        raise NotImplementedError

    def dock(self) -> Sequence[ft.Control]:
        return ()

    def actions(self) -> Sequence[ft.Control]:
        return ()

    def unsaved(self) -> bool:
        """Whether it holds edits that leaving would lose. If so, every way out asks first."""
        return False

    def refresh(self) -> None:
        """The journal has changed, here or in another window."""
        raise NotImplementedError
