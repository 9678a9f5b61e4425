"""The base class of screens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

import flet as ft

from larpref.locale import Translator
from larpref.ui.theme import Palette
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.kit import Kit

if TYPE_CHECKING:
    from larpref.ui.app import App


class Screen:
    """A title with actions, a scrolling body, and a fixed dock for the main buttons.

    The object lives as long as its place in the back stack. Its controls are built again each time it
    comes into view, in the order `body`, `dock`, `actions`, `title`.
    """

    tabs = True
    """Whether the bottom tabs show. A screen that needs the room turns them off."""

    scrolled = 0.0
    """How far the body was scrolled, to show it there again on the way back."""
    dims = True
    """Whether a screen kept awake may dim. One that a camera has to read does not."""
    settled = False
    """Set by a form once it has saved, so that it can leave without the question of `unsaved`."""

    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    """What it was made with besides the app, to make it again after a reload."""

    def __new__(cls, app: App, *arguments: Any, **options: Any) -> Self:
        screen = super().__new__(cls)
        screen.arguments = arguments, options
        return screen

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def kit(self) -> Kit:
        return self.app.kit

    @property
    def t(self) -> Translator:
        return self.app.t

    @property
    def palette(self) -> Palette:
        return self.app.palette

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
        """The journal has changed, here or in another window. Unless overridden, build the body again."""
        self.app.shell.frame.body.show(*self.body())

    def rebuild(self) -> None:
        """Build every part again, keeping the scroll position. A tap under way on the old ones is lost."""
        self.app.shell.frame.fill(self)

    def scroll_to_top(self) -> None:
        """For a new result, which would otherwise show from wherever the last one was left."""
        if self.scrolled:
            self.scrolled = 0.0
            self.app.page.run_task(self.app.shell.frame.jump_to, 0)

    def retitle(self) -> None:
        self.app.shell.frame.set_title(self.title())

    def wake_at(self, instant: int | None, action: Action | None = None) -> None:
        """Run `action`, or `refresh`, at an instant if this screen is still in view. One at a time."""
        act = action or self.refresh
        self.app.ticker.at(Screen, instant, lambda: act() if self.app.screen is self else None)
