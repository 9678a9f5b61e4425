"""Checked rulebooks, pickled. Parsing a file and building its validators would delay every start on a phone.

The web app carries its built-in rulebooks in this form, and its browser keeps those that it had to check.
Nothing pickled ever comes from another device.
"""

import io
import pickle
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from larpref.rulebook.model import Rulebook

FOLDER = "built"
NAMES = "names"


def recall(name: str) -> Rulebook | None:
    content = shipped(name)
    return pickle.loads(content) if content else None


def remember(name: str, rules: Rulebook) -> None:
    """Only the offline app can: see its `boot.py`."""
    if keep := getattr(sys, "keep_for_next_start", None):
        keep(_path(name), pickled(rules))


def shipped(name: str) -> bytes | None:
    """Through the module's loader, as phones import from an archive."""
    loader: Any = __spec__.loader
    try:
        return bytes(loader.get_data(_path(name)))
    except OSError:
        return None


def pickled(rules: Rulebook) -> bytes:
    """The same bytes for the same rulebook, so that phones keep an archive that has not changed."""
    content = io.BytesIO()
    _Pickler(content, protocol=5).dump(rules)
    return content.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        if not isinstance(part, BaseModel):
            return NotImplemented
        fields = {name: getattr(part, name) for name in type(part).model_fields}
        return _rebuilt, (type(part), fields, sorted(part.model_fields_set))


def _rebuilt(model: type[BaseModel], fields: dict[str, Any], given: list[str]) -> BaseModel:
    part = model.__new__(model)
    part.__setstate__({"__dict__": fields, "__pydantic_fields_set__": set(given)})
    for name in ("__pydantic_extra__", "__pydantic_private__"):
        object.__setattr__(part, name, None)
    return part


def _path(name: str) -> str:
    return str(Path(__file__).with_name(FOLDER) / name)
