"""What a character can do: skills, spells and potions."""

import re
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from larpref.rulebook.cases import Row, Sourced
from larpref.rulebook.values import Amount, Duration, Key, Keys, Line, Table, Words
from larpref.text import fold

MAX_DOSES = 99
Kind = Literal["skill", "spell", "potion"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Doses = Annotated[int, Field(ge=1, le=MAX_DOSES, strict=True)]


class SkillKind(Sourced):
    """What holds for every skill of one kind, even one that only a list names."""

    cost: Table[Amount] = {}
    """What one costs when nothing else gives its cost."""
    needs: Keys = ()
    """Using any of them is warned against while one of these is forbidden."""


class Skill(Row):
    """A skill, spell or potion that a sheet may have."""

    kind: Kind = "skill"
    names: Keys = ()
    """Other names that a list may give it. Case, accents and plurals need no entry."""
    tell: Words | None = None
    """One line that tells the player what it is for."""
    cost: Table[Amount] | None = None
    """The resources that each use spends. That of its kind, by default; `{}` is free."""
    doses: Doses | None = None
    """How many uses a sheet has, unless it says otherwise. 1 for a potion, and no limit for the rest."""
    say: Line | None = None
    """Words to shout that are no call, such as an incantation."""
    call: Line | None = None
    """The call to shout."""
    attacks: bool | None = None
    """Whether using it is an attack. By default, if its call deals damage or, in combat, does harm."""
    needs: Keys = ()
    """Using it is warned against while one of these is forbidden."""
    gain: Table[Amount] = {}
    """Points that its user gets. Those of the last pool are healing, which is magical for a spell."""
    lands: Keys = ()
    """Effects that its user gets."""
    boon: bool = False
    """It stays on its user's sheet as a benefit, under its own name."""
    lasts: Duration | None = None
    """How long its temporary points, effects and benefit last. Their usual time, by default."""
    treats: Key | None = None
    """A treatment that its user gets."""

    @property
    def spellings(self) -> set[str]:
        return set(map(skill_key, (self.key, *self.names, *(self.label or {}).values())))


@lru_cache(maxsize=2048)
def skill_key(name: str) -> str:
    """The same whatever the case, accents, punctuation and plurals."""
    words = re.findall(r"[^\W_]+", fold(name))
    return " ".join(word.removesuffix("s") if len(word) > 3 else word for word in words) or name
