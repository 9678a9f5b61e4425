"""A whole rulebook, and the same under the variants that organisers have set."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from larpref.errors import Refusal
from larpref.reading import excerpt
from larpref.rulebook.adaptations import Adaptable, Adaptation
from larpref.rulebook.cases import Why
from larpref.rulebook.checkin import Checkin
from larpref.rulebook.entries import Entry, EntryGroup, Reference
from larpref.rulebook.examples import Example
from larpref.rulebook.features import (
    Blows,
    Bruises,
    Combat,
    Durations,
    Equipment,
    Forge,
    Forms,
    Limits,
    Lutte,
    Phases,
    Taint,
)
from larpref.rulebook.looks import with_looks
from larpref.rulebook.rows import (
    Ban,
    Effect,
    Family,
    Gauge,
    Pool,
    Protection,
    Qualifier,
    Reminder,
    Resource,
    Spot,
    State,
    Treatment,
    Variant,
)
from larpref.rulebook.skills import Kind, Skill, SkillKind, skill_key
from larpref.rulebook.values import MAX_ROWS, Key, Part, Points, Seconds, Table, Text, Words, tidy_key

FORMAT = 1
MAX_POOLS = 6
MAX_RESOURCES = 4
ROWS = (
    *("pools", "resources", "places", "circumstances", "calls", "families", "effects", "states"),
    *("protections", "treatments", "skills", "bans", "reminders", "variants", "entries", "entry_groups"),
)
"""The tables whose rows know their own key."""


class Origin(NamedTuple):
    """Where a rulebook came from, which no file says of itself."""

    source: str = ""
    """The file's text."""
    digest: str = ""
    """The same for the same content, whatever its comments and layout."""
    changes: tuple[tuple[str, int], ...] = ()
    usual: Any = None
    """The rulebook before those changes."""


class Contradiction(NamedTuple):
    """A variant that is above another, its `ceiling`, or else too low to mean anything."""

    field: str
    ceiling: str | None
    limit: int
    excess: int


class Rulebook(Part):
    """The rules of one live-action game."""

    format: Literal[1] = 1
    """The version of the file format."""
    name: Key
    """What sheets belong to. Keep it when you edit a rulebook, and its sheets play on."""
    title: Words | None = None
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}$")] = "en"
    """The language that calls are shouted in."""
    about: Words | None = None
    """Where it comes from, and what it leaves out."""

    pools: Annotated[dict[Key, Pool], Field(min_length=1, max_length=MAX_POOLS)]
    resources: Annotated[dict[Key, Resource], Field(max_length=MAX_RESOURCES)] = {}
    blows: Blows = Blows.model_construct()
    places: Table[Spot] = {}
    """Where a blow can land. The first is meant when none is given."""
    circumstances: Table[Spot] = {}
    calls: Table[Qualifier] = {}
    families: Table[Family] = {}
    effects: Table[Effect] = {}
    states: Table[State] = {}
    protections: Table[Protection] = {}
    treatments: Table[Treatment] = {}
    skills: Table[Skill] = {}
    """Skills, spells and potions."""
    skill_kinds: dict[Kind, SkillKind] = {}
    bans: Table[Ban] = {}
    reminders: Table[Reminder] = {}
    limits: Limits = Limits.model_construct()
    forms: Forms = Forms.model_construct()
    checkin: Checkin = Checkin.model_construct()
    variants: Table[Variant] = {}
    dummy: Table[Points] = {}
    """The pools and resources of the target on which a referee's verdicts are shown."""

    durations: Durations | None = None
    combat: Combat | None = None
    phases: Phases | None = None
    lutte: Lutte | None = None
    equipment: Equipment | None = None
    forge: Forge | None = None
    taint: Taint | None = None
    bruises: Bruises | None = None

    entries: Table[Entry] = {}
    """Pages of the reference."""
    entry_groups: Table[EntryGroup] = {}
    reference: Reference = Reference.model_construct()

    explain: Annotated[dict[str, Why], Field(max_length=MAX_ROWS)] = {}
    """The section, mark and wording of the engine's steps, by "code" or by "code key"."""

    adapted: dict[Adaptable, Table[Adaptation]] = {}
    """What organisers changed on the phone, which the app writes: `[adapted.calls.stun]`."""

    examples: Annotated[tuple[Example, ...], Field(max_length=MAX_ROWS)] = ()
    """Scenarios that `larpref rulebook check` plays."""

    origin: SkipJsonSchema[Any] = Origin()

    @model_validator(mode="before")
    @classmethod
    def _name_rows(cls, file: Any) -> Any:
        if not isinstance(file, dict):
            return file
        file = with_looks(file)
        tables = ((name, file[name]) for name in ROWS if isinstance(file.get(name), dict))
        return file | {
            name: {k: row | {"key": tidy_key(k)} if isinstance(row, dict) else row for k, row in rows.items()}
            for name, rows in tables
        }

    def __hash__(self) -> int:
        return hash((self.digest, self.origin.changes))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rulebook):
            return NotImplemented
        return self is other or (self.digest, self.origin.changes) == (other.digest, other.origin.changes)

    def __repr__(self) -> str:
        return f"<Rulebook {self.name} {self.digest} {self.changes()}>"

    __str__ = __repr__

    @property
    def digest(self) -> str:
        return str(self.origin.digest)

    @property
    def source(self) -> str:
        return str(self.origin.source)

    @property
    def heading(self) -> Text:
        return self.title or Text.plain(self.name)

    @cached_property
    def life(self) -> Pool:
        """The last pool: the one that healing restores."""
        return list(self.pools.values())[-1]

    @cached_property
    def life_pools(self) -> tuple[str, ...]:
        return tuple(key for key, pool in self.pools.items() if pool.life or pool is self.life)

    @cached_property
    def temporary_pools(self) -> tuple[str, ...]:
        return tuple(key for key, pool in self.pools.items() if pool.temporary)

    @property
    def lasting_gauges(self) -> tuple[str, ...]:
        """Those that a rested character has."""
        return tuple(key for key in self.gauges if key not in self.temporary_pools)

    @property
    def spent_resources(self) -> dict[str, Resource]:
        return {key: row for key, row in self.resources.items() if row.spent}

    @cached_property
    def main_pools(self) -> tuple[str, ...]:
        """Those that screens show largest: the last pool, and any lasting one just before it."""
        lasting = [key for key, pool in self.pools.items() if not pool.temporary or pool is self.life]
        return tuple(lasting[:-3:-1])

    @cached_property
    def gauges(self) -> dict[str, Gauge]:
        """Every number of a sheet, the most vital first: pools from last lost to first, then resources."""
        return {**dict(reversed(self.pools.items())), **self.resources}

    @cached_property
    def bounded(self) -> tuple[str, ...]:
        """The gauges for which a sheet has a maximum of its own, `<key>_max`."""
        fixed = [key for key, resource in self.resources.items() if not resource.spent]
        return tuple(key for key in self.gauges if key not in (*self.temporary_pools, *fixed))

    @cached_property
    def figures(self) -> tuple[str, ...]:
        """The names of all the numbers that a sheet holds."""
        names = ((key, f"{key}_max") if key in self.bounded else (key,) for key in self.gauges)
        return tuple(name for pair in names for name in pair)

    @cached_property
    def asked_figures(self) -> tuple[str, ...]:
        """What check-in asks of each person."""
        return self.checkin.figures or self.lasting_gauges

    @cached_property
    def granted(self) -> tuple[str, ...]:
        """The pools and resources that gear can give."""
        kinds = self.checkin.kinds.values()
        covered = (kind.coverage.pool for kind in kinds if kind.coverage)
        classes = (row for kind in kinds for row in kind.classes.values())
        return tuple(dict.fromkeys((*covered, *(key for row in classes for key in row.grants))))

    @cached_property
    def called_effects(self) -> dict[str, Effect]:
        return {key: row for key, row in self.effects.items() if row.called}

    @cached_property
    def forbiddable(self) -> tuple[str, ...]:
        """The keys of `bans`, then the other words that something forbids."""
        rows: list[Effect | State | Resource] = [
            *self.effects.values(),
            *self.states.values(),
            *self.resources.values(),
        ]
        return tuple(dict.fromkeys((*self.bans, *(ban for row in rows for ban in row.forbids))))

    @cached_property
    def _skills_by_name(self) -> dict[str, Skill]:
        return {name: row for row in self.skills.values() for name in row.spellings}

    def skill_named(self, name: str) -> Skill | None:
        return self._skills_by_name.get(skill_key(name))

    def chain(self, state: State) -> list[State]:
        """A state, and those that follow it as countdowns end."""
        chain = {state.key: state}
        while state.then in self.states and state.then not in chain:
            state = self.states[state.then]
            chain[state.key] = state
        return list(chain.values())

    def floor(self, gauge: str) -> int:
        return self.pools[gauge].floor if gauge in self.pools else 0

    @property
    def armour(self) -> str | None:
        """What worn armour is called as a target, if it is one."""
        return self.equipment.armour.key if self.equipment and self.equipment.armour else None

    @property
    def armour_pool(self) -> str | None:
        """The pool that worn armour gives."""
        return self.equipment.armour.pool if self.equipment and self.equipment.armour else None

    @property
    def has_calls(self) -> bool:
        """Whether a blow can be anything but plain."""
        said = self.blows.numbers or self.calls or self.called_effects
        return bool(said or self.circumstances or len(self.places) > 1 or self.equipment)

    def has_adapted(self, path: str) -> bool:
        """Whether organisers changed a row, as in "calls.stun", or one of its keys: "calls.stun.damage"."""
        table, key, field, *_ = [*tidy_key(path).split("."), "", ""]
        row = next((rows.get(key) for name, rows in self.adapted.items() if name == table), None)
        return row is not None and (row.removed or field in ("", *row.without, *(row.model_extra or ())))

    # Variants

    @property
    def usual(self) -> "Rulebook":
        """The same rulebook with no variant changed."""
        usual: Rulebook = self.origin.usual or self
        return usual

    def changes(self) -> dict[str, int]:
        """The variants that differ from their default. A switch is True."""
        return dict(self.origin.changes)

    def setting(self, name: str) -> int:
        """A variant's value: a bool for a switch, `Seconds` for a duration."""
        paths = self.variants[name].figure
        value: int = at_path(self, paths[0].split(".")) if paths else name in self.changes()
        return value

    def settings(self) -> dict[str, int]:
        return {name: self.setting(name) for name in self.variants}

    def varied(self, changes: Mapping[str, object]) -> "Rulebook":
        """The usual rulebook with these variants, in place of any that are set. Raises a `Refusal`."""
        usual = self.usual
        wanted = {name: usual._checked(name, value) for name, value in changes.items()}
        kept = [(name, wanted[name]) for name in usual.variants if name in wanted]
        return _varied(usual, tuple((name, value) for name, value in kept if value != usual.setting(name)))

    def contradictions(self) -> list[Contradiction]:
        """`varied` accepts these, since stored rules may have them and must replay. Screens refuse them."""
        values, found = self.settings(), []
        for name, variant in self.variants.items():
            if variant.at_most:
                top = values[variant.at_most]
                found.append(Contradiction(name, variant.at_most, top, values[name] - top))
            found.append(Contradiction(name, None, variant.at_least, variant.at_least - values[name]))
        return [each for each in found if each.excess > 0]

    def worsened(self, new: "Rulebook") -> Contradiction | None:
        """What a change would bring in or deepen. One that stored rules have can be walked back by steps."""
        before = {each.field: each.excess for each in self.contradictions()}
        return next((each for each in new.contradictions() if each.excess > before.get(each.field, 0)), None)

    def but(self, **changes: Any) -> "Rulebook":
        """Leaves the cached properties behind."""
        return self.model_construct(
            **{name: getattr(self, name) for name in type(self).model_fields} | changes
        )

    def _checked(self, name: str, value: object) -> int:
        if (variant := self.variants.get(name)) is None:
            raise Refusal("reading.unknown_key", field=f"rules.{excerpt(name)}")
        details = {"field": f"rules.{name}", "value": excerpt(value)}
        if not variant.figure:
            if not isinstance(value, bool):
                raise Refusal("reading.not_boolean", **details)
            return value
        if not isinstance(value, int) or isinstance(value, bool):
            raise Refusal("reading.not_whole", **details)
        low, high = variant.bounds(self.setting(name))
        if value != self.setting(name) and not low <= value <= high:
            key, limit = ("reading.too_small", low) if value < low else ("reading.too_large", high)
            raise Refusal(key, limit=limit, **details)
        return int(value)


@lru_cache(maxsize=64)
def _varied(usual: Rulebook, changes: tuple[tuple[str, int], ...]) -> Rulebook:
    rules = usual
    for name, value in changes:
        variant = usual.variants[name]
        figure = Seconds(value) if isinstance(usual.setting(name), Seconds) else value
        for path, new in (dict.fromkeys(variant.figure, figure) | variant.set).items():
            rules = _replaced(rules, path.split("."), new)
    return rules.but(origin=usual.origin._replace(changes=changes, usual=usual)) if changes else usual


def at_path(part: Any, path: Sequence[str]) -> Any:
    """Raises a `KeyError` if the path leads nowhere."""
    for step in path:
        if isinstance(part, BaseModel) and step in type(part).model_fields:
            part = getattr(part, step)
        elif isinstance(part, dict) and not isinstance(part, Text):
            part = part[tidy_key(step)]
        else:
            raise KeyError(step)
    return part


def _replaced(part: Any, path: Sequence[str], value: object) -> Any:
    if not path:
        return value
    inner = _replaced(at_path(part, path[:1]), path[1:], value) if path[1:] else value
    return part | {tidy_key(path[0]): inner} if isinstance(part, dict) else part.but(**{path[0]: inner})
