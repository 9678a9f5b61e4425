"""A game's general settings, and the features that a file switches on by having their table."""

from typing import Literal

from larpref.rulebook.cases import Case, Sourced
from larpref.rulebook.values import Amount, Duration, Key, Keys, Line, Part, Points, Several, Text, Words


class Blows(Sourced):
    """What holds for every blow."""

    damage: Points = 1
    """Its damage when no number is shouted."""
    numbers: bool = True
    """Whether numbers are shouted. If not, screens offer none, and one that is typed is flagged."""
    effects_hit: bool = False
    """An effect shouted alone is a blow too, and deals that damage."""
    effects_need: Literal["hit", "loss", "wound"] | None = None
    """The `only_if` of every effect that a damaging blow carries."""
    cases: Several[Case] = ()
    """Tried on every blow. A call's own `damage` wins over theirs."""
    asks: bool = True
    """Screens ask for the place and circumstances when they change the result. If not, they are optional."""
    resisted: Line | None = None
    """What a target shouts when it is immune, or when a pool stops an effect."""


class Limits(Part):
    """A call past a limit is flagged, and applied as it was called."""

    calls: Amount | None = None
    """How many calls one blow may carry."""
    effects: Amount | None = None
    clamp: bool = False
    """Damage and durations are cut to their maximum instead."""
    cap: Amount | None = None
    """The most that all pools may add up to. A gain past it is lost."""
    cap_temporary_only: bool = False
    one_harmful_effect: bool = False
    """A harmful effect replaces any other, whatever its family."""
    only_wounds_end_effects: bool = False
    """Damage ends an effect only if it takes life."""


class Forms(Part):
    """Advice on the form for a sheet."""

    figures: Words | None = None
    """Under the starting figures: where players get theirs."""
    immunities: Words | None = None
    """Above the list of immunities."""


class Span(Part):
    base: Duration
    """The duration when none is shouted, and the step of those that are."""
    max: Duration


class Durations(Sourced):
    """For the effects that have no `lasts`. Also lets players name benefits of their own."""

    combat: Span
    calm: Span
    """Out of combat."""
    defensive: Span
    """For benefits and temporary points."""


class Combat(Part):
    """A clock for each character, which a blow starts. Its start cancels harmful effects cast before it."""

    lasts: Duration
    """The calm that ends it."""


class Phases(Part):
    """Numbered periods of the game."""

    heal: Points = 0
    """What each one gives to the last pool."""
    not_in: Keys = ()
    """The states in which it gives nothing."""


class Lutte(Sourced):
    """Wrestling: the higher score wins, and each helper adds 1."""

    score: Key
    """The resource that is compared. Its own `max` is what skills can give."""
    max: Amount
    """The most that it reaches with benefits."""
    crowd: Amount
    """How many opponents neutralise anyone."""
    word: Key | None = None
    """What is shouted in a lutte, and so refused on a blow."""


class Armour(Part):
    """Worn armour as an object with a solidity. Destroyed, it takes its pool with it."""

    key: Key
    """What it is called as the target of a blow."""
    pool: Key
    holds: Line | None = None
    """The answer when it loses solidity but holds."""


class Equipment(Part):
    """Sheets carry items that have a solidity. A blow that lands on one alone is parried."""

    solidity: Words = Text({"fr": "solidité", "en": "solidity"})
    """What its points are called."""
    max: Amount | None = None
    damaged: Line | None = None
    """The answer when an item loses solidity but holds."""
    destroyed: Line | None = None
    parry: Key | None = None
    """The circumstance that a blow on an item has."""
    armour: Armour | None = None
    helmets: bool = False
    """Sheets say what their helmet is made of."""
    max_enchanted: Amount | None = None
    """Items may be enchanted, and a sheet with more than this is flagged."""


class Prices(Part):
    upkeep: Words | None = None
    repair: Words | None = None
    upgrade: Words | None = None
    recycle: Words | None = None


class Forge(Part):
    """A smith maintains, repairs, upgrades and recycles equipment."""

    repairs_destroyed_armour: bool = True
    prices: Prices | None = None
    """Shown beside each job."""


class Taint(Part):
    """A call that rides on others. If it reaches life, nothing heals until a treatment `cures_taint`.

    An effect that it delivers stands outside stacking, and only that treatment or time ends it.
    """

    call: Key
    label: Words
    """What its victim is."""
    tell: Words | None = None
    own_points_only: bool = False
    """Only the points that it took are held back."""


class Bruises(Part):
    """What one call takes from the last pool comes back by itself."""

    call: Key
    every: Duration
    together: bool = False
    """The points return all at once, not one after another."""
