"""What the snapshot holds: all that the first screens need, and that is the same for every user and day.

A module that is imported here must not read the clock, draw an id or keep a JavaScript object as it loads.
"""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import flet as ft
from pydantic import BaseModel

from larpref.locale import LANGUAGES, catalogues
from larpref.rulebook import builtin, builtin_names
from larpref.ui.app import WATCHERS
from larpref.ui.router import SCREENS
from larpref.ui.widgets.text import icon_data

SECTIONS = ("referee", "sheets", "play", "waves", "desk", "holder")
MODULES = (
    "msgpack",
    "flet.components.component",
    "flet.messaging.pyodide_connection",
    "larpref.larp.horizon",
    "larpref.ui.browser.outlook",
    "larpref.ui.browser.plain_values",
    "larpref.ui.browser.session",
)


def preload() -> None:
    for name in (*MODULES, *WATCHERS, *_screens()):
        import_module(name)
    for name in _flet_names():
        getattr(ft, name, None)
    icon_data("add")  # The first one reads Flet's table of them all.
    _build_validators(BaseModel)
    for name in builtin_names():
        builtin(name)
    for language in LANGUAGES:
        for area in _areas():
            catalogues.load(language, area)


def _screens() -> Iterator[str]:
    for section in SECTIONS:
        package = import_module(f"{SCREENS}.{section}")
        yield from (f"{package.__name__}.{module.name}" for module in iter_modules(package.__path__))


def _flet_names() -> set[str]:
    """Flet imports each of its classes on first use."""
    modules: list[Any] = [module for name, module in sys.modules.items() if name.startswith("larpref.ui.")]
    sources = (module.__loader__.get_source(module.__name__) for module in modules)
    return {name for source in sources for name in re.findall(r"\bft\.(\w+)", source)}


def _build_validators(base: type[BaseModel]) -> None:
    for model in base.__subclasses__():
        if model.__module__.startswith("larpref."):
            model.model_rebuild(raise_errors=False)
        _build_validators(model)


def _areas() -> list[str]:
    from importlib.resources import files

    folder = files("larpref.locale").joinpath("mo", catalogues.SOURCE)
    return [file.name.removesuffix(".mo") for file in folder.iterdir()]
