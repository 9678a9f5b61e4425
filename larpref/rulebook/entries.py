"""What the reference says beyond what it can tell from the rules themselves."""

from typing import Any

from pydantic import model_validator

from larpref.basis import Basis
from larpref.rulebook.cases import Row
from larpref.rulebook.values import Key, Keys, Part, Several, Words

DESCRIBED = ("calls", "effects", "states", "protections", "treatments", "pools", "resources")
"""The tables whose rows have an entry even if the file writes none."""


class Point(Part):
    """One more statement of an entry. Its text alone will do, in quotes."""

    text: Words
    """`{name}` stands for the figure of the variant of that name."""
    mark: Basis | None = None
    """How firm it is. The entry's mark if that is "house", and otherwise the book's rule, by default."""
    if_on: Key | None = None
    """It shows only while this switch is on."""
    if_off: Key | None = None
    """It shows only while this switch is off."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, point: Any) -> Any:
        return {"text": point} if isinstance(point, str) else point


class Entry(Row):
    """A page of the reference. With the key of a call, effect, state, protection, treatment, pool or
    resource, it adds to the page that the app writes for that."""

    text: Words | None = None
    """The answer, in a sentence or two. `{name}` stands for the figure of the variant of that name."""
    names: Several[Words] = ()
    """Other words that find it. One text may hold several, with commas between them."""
    group: Key | None = None
    """The list that it is in: a key of `entry_groups`, or any words."""
    see: Keys = ()
    """The entries that it links to."""
    points: Several[Point] = ()
    """What else there is to know, in reading order."""


class EntryGroup(Row):
    """A list of entries. They show in the order of the file."""
