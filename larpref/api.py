"""The Python API. These names keep working from release to release; the other modules are internal."""

from larpref.errors import Refusal
from larpref.larp.scenario import resolve

__all__ = ["Refusal", "resolve"]
