"""The scenarios that a rulebook carries to prove itself."""

from typing import Annotated, Any

from pydantic import Field

from larpref.rulebook.values import Part

MAX_EXAMPLE_STEPS = 100


class Example(Part):
    """A scenario with the result that it must give. `larpref rulebook check` plays it."""

    name: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    """What it shows. A failure is reported under this name."""
    character: dict[str, Any]
    """Each pool and resource by its key, `traits`, and whatever else a scenario's character has."""
    rules: dict[str, Any] = {}
    """The variants that are set."""
    steps: Annotated[tuple[str | dict[str, Any], ...], Field(max_length=MAX_EXAMPLE_STEPS)] = ()
    """Calls, and tables with `call`, `wait`, `heal`, `gain`, `spend`, `use`, `do` or `expect`."""
    expect: Annotated[dict[str, Any], Field(min_length=1)]
    """Keys of the result, with their values after the last step. "none" stands for no value."""
