"""What the reference says beyond what it can tell from the rules themselves."""

from typing import Any, Literal

from pydantic import model_validator

from larpref.basis import Basis
from larpref.rulebook.cases import Row
from larpref.rulebook.values import Key, Keys, Part, Several, Words

DESCRIBED = ("calls", "effects", "pools", "resources", "states", "protections", "treatments", "skills")
"""The tables whose rows have an entry even if the file writes none."""
FEATURES = ("blows", "durations", "combat", "phases", "lutte", "forge")
"""The tables that have one entry each, under their own name."""

Topic = Literal["does", "forbids", "lasts", "ends", "regained", "prices"]
"""What a sentence that the app writes is about."""


class Point(Part):
    """One more statement of an entry. Its text alone will do, in quotes."""

    text: Words
    """`{name}` stands for the figure of the variant of that name."""
    mark: Basis | None = None
    """How firm it is. By default the book's rule, or a house rule with `if_on` or in an entry that is one."""
    if_on: Keys = ()
    """It shows only while all these switches are on."""
    if_off: Keys = ()
    """It shows only while all these switches are off."""
    until_adapted: Several[str] = ()
    """It no longer shows once organisers have changed one of these on the phone: `"states.down.lasts"`."""
    also_in: Keys = ()
    """Other entries that repeat it."""
    leads: bool = False
    """It comes before the other points, and is the answer of an entry that has no `text` or `tell`."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, point: Any) -> Any:
        return {"text": point} if isinstance(point, str) else point


class Entry(Row):
    """A page of the reference. With the key of a call, effect, state, protection, treatment, skill, pool
    or resource, it adds to the page that the app writes for that."""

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
    describes: Keys = ()
    """The pages that the app would write under other keys, and that this one takes in."""
    keeps: Several[Topic] | None = None
    """Which of the app's own sentences it keeps, when its words already say the rest. All, by default."""


class EntryGroup(Row):
    """A list of entries. They show in the order of the file."""

    holds: Keys = ()
    """The tables ("calls", "states") or families of effects whose pages are in it by default."""


class Reference(Part):
    """How the reference is presented."""

    hint: Words | None = None
    """An example of a search, shown in the empty field."""
    inferred: Several[Topic] = ()
    """Which of the app's own sentences are always marked as an interpretation."""
    card: Several[Literal["calls", "effects", "states", "protections", "treatments"]] | None = None
    """The tables that the printed rules card has a line for each row of. All of these, by default."""
