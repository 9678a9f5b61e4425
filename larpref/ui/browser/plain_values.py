"""Flet looks for children in each of the sixty fields of a new control. Spare it those that hold none."""

from collections.abc import Iterable
from typing import Any

from flet.controls.object_patch import DiffBuilder

PLAIN = frozenset({type(None), bool, int, float, str})


def skip_plain_values() -> None:
    search = DiffBuilder._configure_dataclass

    def search_unless_plain(builder: DiffBuilder, item: Any, *details: Any) -> Iterable[Any]:
        return () if type(item) in PLAIN else search(builder, item, *details)

    DiffBuilder._configure_dataclass = search_unless_plain  # type: ignore[method-assign, assignment]
