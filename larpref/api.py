"""The Python API. These names keep working from release to release; the other modules are internal."""

from os import PathLike
from typing import Any

from larpref.errors import Refusal
from larpref.larp import scenario
from larpref.rulebook import DEFAULT, Rulebook
from larpref.rulebook.files import find_rulebook

__all__ = ["Refusal", "resolve"]


def resolve(source: Any, *, rulebook: str | PathLike[str] | Rulebook = DEFAULT) -> Any:
    """The state after a scenario's last step, or a list of states for a list of scenarios.

    `rulebook` is the name of one that comes with the app, or the path of a file.
    Raises a `Refusal` that names the rulebook's key, or the scenario and the step, at fault.
    """
    rules = rulebook if isinstance(rulebook, Rulebook) else find_rulebook(rulebook)
    return scenario.resolve(source, rulebook=rules)
