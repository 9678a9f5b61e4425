"""Check-in: kinds of gear, their classes as ranges over measures, and what those grant."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator

from larpref.basis import Basis
from larpref.rulebook.cases import Row, Sourced, Why
from larpref.rulebook.values import Key, Keys, Line, Part, Points, Table, Words, tidy_key

Role = Literal["weapon", "shield", "armour", "helmet", "object"]
ROLES: tuple[Role, ...] = get_args(Role)
_ROLE_KEYS: dict[str, Role] = {"armor": "armour", **{role: role for role in ROLES}}
SIZE = "size"
"""The column of lists that any rulebook reads, as an item's first measure."""
LIMIT = "_limit"
"""After a pool's key: the most that a person may get from gear."""
REFUSED, NEEDS_RULING = "refused", "needs-ruling"


def _spelt(value: Any) -> Any:
    listed = value if isinstance(value, list | tuple) else [value]
    return [str(each) if type(each) in (int, float) else each for each in listed]


Bound = Annotated[
    tuple[Line, ...],
    Field(max_length=2),
    BeforeValidator(_spelt, json_schema_input_type=str | float | list[str]),
]


class Keyed(Part):
    """A table that holds tables of rows, each of which learns its key."""

    @model_validator(mode="before")
    @classmethod
    def _name_rows(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        names = ("measures", "questions", "materials", "kinds", "classes")
        return table | {
            name: {k: row | {"key": tidy_key(k)} if isinstance(row, dict) else row for k, row in rows.items()}
            for name in names
            if isinstance(rows := table.get(name), dict)
        }


class Listed(Row):
    names: Keys = ()
    """Other ways to write it in a list. Case, accents and plurals need no entry."""


class Dimension(Listed):
    """Something that the desk measures."""

    unit: Line | None = None
    """A length (mm, cm, m, in, ft), an area ("sq in", "cm²"), any other word ("lb"), or none for a count."""
    optional: bool = False
    """If it is left empty, its ranges are not checked."""
    rounded: bool = False
    """It is rounded to a whole unit before it is compared."""
    from_diameter: Key | None = None
    """An area that is left empty is that of a disc, with this other measure as its diameter."""
    column: Key | None = None
    """The column of lists that holds it, if it shares one with other measures."""
    help: Words | None = None
    """How it is taken. Said when an area is given for a length, or the reverse."""

    @property
    def slot(self) -> str:
        return self.column or self.key


class Material(Listed):
    metal: bool = False
    """On a sheet, what is made of it counts as metal."""


class Range(Part):
    """Each bound is a figure with its unit, "42 in", or the book's two figures, ["120 cm", "47 in"]."""

    min: Bound = ()
    """At least this."""
    over: Bound = ()
    """More than this."""
    max: Bound = ()
    """At most this."""
    under: Bound = ()
    """Less than this."""


class GearClass(Row, Why):
    """An item is in the class if all that is given holds."""

    short: Words | None = None
    """Its name on the form for a new sheet, where room is scarce."""
    ranges: Table[Range] = {}
    """By measure."""
    needs: Keys = ()
    """The questions whose answer must be yes."""
    materials: Keys = ()
    """It is made of one of these."""
    grants: Table[Points | Key] = {}
    """What its bearer gets, by pool or resource: a number, or the measure that gives it."""
    traits: Keys = ()
    """The protections that its bearer gets."""
    solidity: Points | None = None
    """What such an item has, unless its card claims otherwise."""
    note: Words | None = None
    """Shown with the class: a skill that it takes, or how it may be used."""
    finding: Key | None = None
    """Flags the item all the same: "refused", "needs-ruling", or one of `findings`."""


class Coverage(Part):
    """Armour is tapped on a body, and gives points for each part that it covers."""

    pool: Key
    torso: Table[Points]
    """By material. A torso of any other fits no class."""
    limb: Points = 0
    """For each limb that is at least half covered."""
    full_limb: Points | None = None
    """For a limb that is covered whole, if that is worth more."""
    limb_mark: Basis | None = None
    """The mark of a total that counts limbs."""


class Otherwise(Why):
    """What becomes of an item that fits no class."""

    finding: Key = REFUSED
    """One of "refused", "needs-ruling", or `findings`."""


class Kind(Keyed, Listed, Why):
    """What people declare an item as."""

    role: Role | None = None
    """Its button at the desk, and what it becomes on a sheet. Its key if that is a role, or else a weapon."""
    listed: Words | None = None
    """What an exported list calls it. Its label, by default."""
    measures: Keys = ()
    """What the desk measures, the main one first. By default, all that its classes name."""
    materials: Keys = ()
    """What the desk offers. By default, all that its classes name."""
    questions: Keys = ()
    """What the desk asks, besides what its classes need."""
    classes: Table[GearClass] = {}
    """Tried in order. A kind that has none is accepted as it is."""
    note: Words | None = None
    """Shown with every item of the kind: what the desk checks by eye."""
    coverage: Coverage | None = None
    otherwise: Otherwise | None = None
    text_if_round: Words | None = None
    """In place of `text`, when an area was worked out from a diameter."""

    @property
    def acts_as(self) -> Role:
        return self.role or _ROLE_KEYS.get(self.key, "weapon")

    @property
    def measured(self) -> tuple[str, ...]:
        granting = (by for row in self.classes.values() for by in row.grants.values() if isinstance(by, str))
        ranged = (key for row in self.classes.values() for key in row.ranges)
        return self.measures or tuple(dict.fromkeys((*ranged, *granting)))

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.questions, *(k for c in self.classes.values() for k in c.needs))))

    @property
    def offered(self) -> tuple[str, ...]:
        named = (key for row in self.classes.values() for key in row.materials)
        return self.materials or tuple(
            dict.fromkeys((*(self.coverage.torso if self.coverage else ()), *named))
        )


class Example(Part):
    """A row of the list's template."""

    name: Words
    kind: Key
    measures: Table[Line] = {}
    material: Key | None = None
    limbs: Annotated[int, Field(ge=0, le=4)] = 0
    solidity: Points | None = None
    enchantment: Literal["passif", "actif"] | None = None
    foam_safe: bool | None = None


class Checkin(Keyed, Sourced):
    """The desk. Without this table it has people, their figures, and plain gear with its foam safety."""

    figures: Keys = ()
    """What is asked of each person: pools, resources, and `<pool>_limit`. By default, all that last."""
    usual: Table[Points] = {}
    """A person's figures until the desk enters others."""
    gear_adds: bool = True
    """What gear grants is added to a person's own figure. Otherwise the higher of the two counts."""
    headers: Table[Keys] = {}
    """Other headers that lists may have, by figure, or for "solidity"."""
    measures: Table[Dimension] = {}
    questions: Table[Listed] = {}
    """What is answered by yes or no."""
    materials: Table[Material] = {}
    kinds: Annotated[Table[Kind], Field(min_length=1)] = {
        role: Kind.model_construct(key=role) for role in ROLES if role != "helmet"
    }
    findings: Table[Words] = {}
    """The wording of the rulebook's own findings, or of the app's in its place."""
    template: Annotated[tuple[Example, ...], Field(max_length=20)] = ()
    """The rows of the list's template. One for each kind, by default."""

    def acting_as(self, *roles: Role) -> list[Kind]:
        return [kind for kind in self.kinds.values() if kind.acts_as in roles]
