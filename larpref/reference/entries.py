"""What a book of the reference is made of, worded in one language."""

from larpref.basis import Basis
from larpref.model import Frozen


class Point(Frozen):
    """One statement. `house_rule` is set when organisers have added it, or changed what it says."""

    text: str
    basis: Basis
    house_rule: bool = False


class Entry(Frozen):
    """A keyword or a topic. `related` holds ids of the same book."""

    id: str
    title: str
    names: tuple[str, ...]
    answer: Point
    points: tuple[Point, ...]
    section: str | None
    related: tuple[str, ...]


class Group(Frozen):
    id: str
    title: str
    entries: tuple[Entry, ...]
