"""The base class of screens."""

from typing import Any, Self

from larpref.locale import Translator
from larpref.ui.app import App
from larpref.ui.shell import Frame
from larpref.ui.theme import Palette
from larpref.ui.view import View
from larpref.ui.widgets.base import Action
from larpref.ui.widgets.kit import Kit


class Screen(View):
    """A `View` that reaches the app."""

    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    """What it was made with besides the app, to make it again after a reload."""
    _pane: Frame | None = None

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

    @property
    def frame(self) -> Frame:
        return self._pane or self.app.shell.frame

    def as_pane(self, width: float) -> Frame:
        """This screen as a part of a wide one, which passes `refresh` on to it."""
        self._pane = Frame(self.kit, self, width=width, back=None, marks=list, inner=True)
        self._pane.width, self._pane.expand = width, None
        return self._pane

    def refresh(self) -> None:
        """The journal has changed, here or in another window. Unless overridden, build the body again."""
        self.frame.body.show(*self.body())

    def rebuild(self) -> None:
        """Build every part again, keeping the scroll position. A tap under way on the old ones is lost."""
        self.frame.fill(self)

    def scroll_to_top(self) -> None:
        """For a new result, which would otherwise show from wherever the last one was left."""
        if self.scrolled:
            self.scrolled = 0.0
            self.app.page.run_task(self.frame.jump_to, 0)

    def retitle(self) -> None:
        self.frame.set_title(self.title())

    def wake_at(self, instant: int | None, action: Action | None = None) -> None:
        """Run `action`, or `refresh`, at an instant if this screen is still in view. One at a time."""
        act = action or self.refresh
        self.app.ticker.at(Screen, instant, lambda: act() if self.app.screen is self else None)
