"""A panel that picks one name among many, by taps alone or by typing."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from larpref.text import fold
from larpref.ui.app import App

PAGE = 12


def pick_name(
    app: App, title: str, names: Mapping[str, str], on_pick: Callable[[str], object], *, nobody: str
) -> None:
    """`on_pick` gets the chosen name's key, or "" for the button labelled `nobody`."""
    kit = app.kit
    rows = sorted((fold(name), key) for key, name in names.items())
    many = len(rows) > PAGE
    initials = list(dict.fromkeys(name[:1] for name, _ in rows)) if len(rows) > 2 * PAGE else []

    def choose(key: str) -> object:
        app.close_panel()
        return on_pick(key)

    def listed(keys: list[str], page: int = 0) -> list[ft.Control]:
        shown, page, pages = kit.page_of(keys, page, PAGE)
        buttons = [kit.button(names[key], partial(choose, key), size=17) for key in shown]
        pager = kit.pager(page, pages, lambda page: found.show(*listed(keys, page)))
        return [*pager, kit.grid(buttons, 2)] if keys else [kit.caption(app.t("log.no_name"))]

    def start() -> list[ft.Control]:
        letters = [kit.button(each.upper(), partial(starting, each), height=48) for each in initials[:36]]
        return [kit.grid(letters, 6)] if letters else listed([key for _, key in rows])

    def starting(initial: str) -> None:
        back = kit.button(app.t("log.other_letter"), partial(search, ""), icon="abc", height=48, size=18)
        found.show(*listed([key for name, key in rows if name.startswith(initial)]))
        above.show(back)

    def search(query: str) -> None:
        words = fold(query).split()
        keys = [key for name, key in rows if all(word in name for word in words)]
        above.show()
        found.show(*(listed(keys) if words else start()))

    above, found = kit.slot(), kit.slot(*start(), spacing=6)
    field = [kit.field(app.t("log.find_name"), on_change=search, icon="search")] if many else []
    app.panel(title, *field, above, found, pinned=[kit.button(nobody, partial(choose, ""))])
