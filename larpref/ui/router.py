"""From a route to its screen, and from the browser's back button to a step back."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Literal
from urllib.parse import quote, unquote

from larpref.errors import Refusal
from larpref.ui.view import View

SCREENS = "larpref.ui.screens"
TABS = {"referee": "gavel", "sheets": "shield", "reference": "menu_book", "more": "more_horiz"}


def route_to(*parts: object) -> str:
    """A route whose parts may hold any character: `route_to("sheets", sheet_id, "history")`."""
    return "/" + "/".join(quote(str(part), safe="") for part in parts)


def split(route: str) -> list[str]:
    return [unquote(part) for part in route.partition("?")[0].split("/") if part]


def tab_of(route: str) -> str:
    """The tab that a route belongs to. Sections without their own are under the last one."""
    section = next(iter(split(route)), "")
    return section if section in TABS else "more"


def resolve(app: object, route: str) -> View:
    """`/x/a/b` is `larpref.ui.screens.x.resolve(app, ["a", "b"])`, imported on first use."""
    section, *rest = split(route) or [""]
    screen: View | None = None
    if section.isidentifier() and find_spec(f"{SCREENS}.{section}"):
        resolver = getattr(import_module(f"{SCREENS}.{section}"), "resolve", None)
        screen = resolver(app, rest) if resolver else None
    if screen is None:
        raise Refusal("shell.no_screen", route=route)
    return screen


@dataclass
class BrowserHistory:
    """Numbers the browser's history entries, to tell its back button from the echo of our own pushes.

    Flet can only add entries. So the app keeps its own stack, and adds an entry `/~n` for each screen or
    panel opened: there is always one to spend on going back.
    """

    pushed: int = 0
    seen: int = 0

    def next_entry(self) -> str:
        self.pushed += 1
        return f"/~{self.pushed}"

    def arrive(self, route: str) -> Literal["link", "back", "stay"]:
        """What it means that the address is now `route`."""
        number = "0" if route in ("", "/") else route.removeprefix("/~")
        if not (number.isdecimal() and len(number) < 10):
            self.seen = self.pushed = self.pushed + 1
            return "link"
        previous, self.seen = self.seen, int(number)
        self.pushed = max(self.pushed, self.seen)
        return "back" if self.seen < previous else "stay"
