"""What an Éther encounter holds. Fighters are known by their names."""

from typing import Annotated, Literal, Self

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Frozen, Name

Side = Literal["players", "foes"]
People = Literal["non_etheriste", "etheriste", "myu", "slint"]
Weapon = Literal["melee", "arc", "arbalete", "couleuvrine", "jet"]
Posture = Literal["classique", "offensive", "defensive", "concentree"]
Stat = Literal["force", "ad", "intelligence", "courage", "charisme", "att", "parade", "le"]
Tree = Literal["caracteristiques", "armement", "magie"]
Condition = Literal["standing", "unconscious", "dead"]
Kind = Literal["simple", "complex", "shot", "aimed"]
Twice = Literal["once", "destin", "manque", "cancelled"]
Dodge = Literal["parfaite", "classique", "echec"]

Score = Annotated[int, Field(ge=0, le=30)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
Points = Annotated[int, Field(ge=0, le=20)]
Amount = Annotated[int, Field(ge=0, le=500)]
Cap = Annotated[int, Field(ge=1, le=500)]


class Rulings(Frozen):
    """The defaults that fill the text's gaps, for the game master to change."""

    equal_succeeds: bool = True
    round_up: bool = True
    tie_parries: bool = True
    independent_parade: bool = True
    surprise_stops_parade: bool = True
    modify_before_halving: bool = True
    dodge_after_failure: bool = False
    two_weapons_move: bool = True
    ranged_parries: bool = False
    concentree_parade: bool = True
    best_branch_only: bool = True
    courage_once: bool = True
    manque_worst: bool = True
    opportunity_at_19: int = Field(2, ge=2, le=3)
    non_etheriste: Cap = 70
    etheriste: Cap = 60
    myu: Cap = 25
    slint: Cap = 80

    def half(self, value: int) -> int:
        return (value + self.round_up) // 2

    def pv_cap(self, people: People) -> int:
        cap: int = getattr(self, people)
        return cap


class Sheet(Frozen):
    """What is copied from a character's sheet. `category` names the weapon's branch of armement."""

    name: Name
    side: Side = "players"
    people: People = "non_etheriste"
    pv_max: Cap = 20
    att: Score = 10
    parade: Score = 10
    ad: Score = 10
    force: Score = 10
    intelligence: Score = 10
    courage: Score = 10
    charisme: Score = 10
    posture: Posture = "classique"
    weapon: Weapon = "melee"
    second_weapon: bool = False
    trained: bool = True
    category: str = Field("", max_length=60)
    preloaded: bool = False
    marked_parade: bool = False
    armour: int = Field(0, ge=0, le=50)
    hindrance: Points = 0
    mana_max: Amount = 0
    destin_max: Points = 0


class Turn(Frozen):
    """What a fighter has spent this turn. `off_balance` is the price of last turn's esquive."""

    used: int = 0
    moved: bool = False
    postures: int = 0
    dodge: Dodge | None = None
    stumbled: bool = False
    off_balance: bool = False
    incanted: bool = False


class Spell(Frozen):
    """An incantation, ready to be released once no turn is left."""

    name: str
    turns: int


class Branch(Frozen):
    tree: Tree
    name: str
    xp: int


class Fighter(Sheet):
    """A sheet in play. `to_load` counts the reloading actions still owed."""

    pv: int = 20
    condition: Condition = "standing"
    mana: int = 0
    mana_spent: int = 0
    bol: int = 0
    manque: int = 0
    destin: int = 0
    turn: Turn = Field(default_factory=Turn)
    reserved: int = 0
    to_load: int = 0
    spell: Spell | None = None
    xp: int = 0
    quest_xp: int = 0
    grown: int = 0
    branches: tuple[Branch, ...] = ()

    def sheet(self) -> Sheet:
        return Sheet(**{name: getattr(self, name) for name in Sheet.model_fields})

    def rested(self) -> Self:
        """Standing, with PV, mana and destin full. Experience stays."""
        destin = max(self.destin, self.destin_max)
        return self.but(pv=self.pv_max, condition="standing", mana=self.mana_max, mana_spent=0, destin=destin)

    def this_turn(self, **changes: object) -> Self:
        return self.but(turn=self.turn.but(**changes))

    @property
    def incanting(self) -> bool:
        return self.spell is not None and self.spell.turns > 0


class Luck(Frozen):
    """The points put on one roll, announced before it."""

    bol: Points = 0
    twice: Twice = "once"


class Blow(Frozen):
    """An attack that waits for its defence, then for its damage. `face` is its d20, if it had one."""

    attacker: str
    target: str
    kind: Kind
    score: int
    unseen: bool = False
    luck: Luck = Field(default_factory=Luck)
    face: int = 0
    landed: bool = False


class Owed(Frozen):
    """A test that a wound or an esquive has made necessary."""

    who: str
    test: Literal["courage", "concentration"]


class Encounter(Frozen):
    fighters: tuple[Fighter, ...] = ()
    turn: int = 1
    side: Side = "players"
    blow: Blow | None = None
    owed: tuple[Owed, ...] = ()
    rulings: Rulings = Field(default_factory=Rulings)

    def get(self, name: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        raise Refusal("ether.no.fighter", name=name)

    def able(self, name: str) -> Fighter:
        """A fighter who is on their feet, at a moment when nothing waits to be settled."""
        self.check_settled()
        fighter = self.get(name)
        if fighter.condition != "standing":
            raise Refusal("ether.no.standing", name=name)
        return fighter

    def check_settled(self) -> None:
        if self.blow or self.owed:
            raise Refusal("ether.no.settled")

    def put(self, *changed: Fighter) -> Self:
        by_name = {fighter.name: fighter for fighter in changed}
        return self.but(fighters=tuple(by_name.get(f.name, f) for f in self.fighters))
