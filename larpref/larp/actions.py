"""Everything that can happen to a sheet. The journal stores these, so their fields only ever grow."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field, StringConstraints, model_validator

from larpref.larp import legacy
from larpref.larp.calls import Amount, Call, Duration, Keyword, Points
from larpref.larp.sheet import (
    ALIASED,
    Armour,
    Category,
    Figures,
    Item,
    Keywords,
    Material,
    Sheet,
    Skills,
    Weakness,
)
from larpref.model import Frozen, Name


class Blow(Frozen):
    """A call received: a blow, an effect, or both."""

    kind: Literal["blow"] = "blow"
    call: Call
    on: str | None = None
    """A place of the rulebook, its armour, or the item that was struck instead of its bearer."""
    circumstances: Keywords = ()
    from_caster: bool = False
    category: Category | None = None
    own_maximum: bool = True
    """False on a blow recorded while an effect of fixed length could last as long as any other in combat."""


class Heal(Frozen):
    kind: Literal["heal"] = "heal"
    points: Points
    magic: bool = False


class Treat(Frozen):
    """A treatment of the rulebook. One that takes time starts now, unless it is already `done`."""

    kind: Literal["treat"] = "treat"
    key: Keyword
    done: bool = False


class Interrupt(Frozen):
    """The treatment under way is given up."""

    kind: Literal["interrupt"] = "interrupt"


class Gain(Frozen):
    """Temporary points. Without `seconds` they last until they are spent."""

    kind: Literal["gain"] = "gain"
    pool: Keyword
    points: Points
    seconds: Duration | None = None


class Boon(Frozen):
    """A beneficial effect that the user names. Without `seconds` it lasts the defensive duration."""

    model_config = ALIASED

    kind: Literal["boon"] = "boon"
    name: Name
    category: Category = Category.SPELL
    seconds: Duration | None = None
    item: Name | None = None
    strength: Points = Field(0, validation_alias=legacy.STRENGTH, serialization_alias=legacy.STRENGTH)


class EndEffect(Frozen):
    """An ending that the app cannot see: surgery, a lost lutte, an object dropped."""

    kind: Literal["end_effect"] = "end_effect"
    key: Name
    item: str | None = None


class Hold(Frozen):
    """The character keeps hold of an object that is under an effect."""

    kind: Literal["hold"] = "hold"


class Spend(Frozen):
    kind: Literal["spend"] = "spend"
    resource: Keyword
    points: Amount = 1


class Regain(Frozen):
    kind: Literal["regain"] = "regain"
    resource: Keyword
    points: Amount = 1


class Use(Frozen):
    """A skill, spell or potion of the sheet. Used `for_other`, it is paid for and gives its user nothing."""

    kind: Literal["use"] = "use"
    name: Name
    for_other: bool = False


class Restock(Frozen):
    """Doses of a skill that come back, or are found."""

    kind: Literal["restock"] = "restock"
    name: Name
    doses: Amount = 1


class Combat(Frozen):
    """Starts a combat or restarts its countdown. `attacking` is the character's own offensive act."""

    kind: Literal["combat"] = "combat"
    attacking: bool = False


class EndCombat(Frozen):
    kind: Literal["end_combat"] = "end_combat"


class Phase(Frozen):
    """The start of phase `number`. A character who already had it gains nothing."""

    kind: Literal["phase"] = "phase"
    number: Amount


class Dismiss(Frozen):
    kind: Literal["dismiss"] = "dismiss"
    reminder: Keyword


class Respawn(Frozen):
    kind: Literal["respawn"] = "respawn"


class Edit(Frozen):
    """A correction. Only the fields given change, and no rule trims them."""

    kind: Literal["edit"] = "edit"
    name: Name | None = None
    monster: bool | None = None
    uncapped: bool | None = None
    immunities: Keywords | None = None
    weaknesses: tuple[Weakness, ...] | None = None
    traits: Keywords | None = None
    spent: Keywords | None = None
    skills: Skills | None = None
    figures: Figures = Field(default_factory=dict)
    armour: Armour | None = None
    helmet: Material | None = None
    poisoned: bool | None = None
    states: dict[Keyword, bool] = Field(default_factory=dict)
    """The states to enter, and those to leave if the character is in them."""
    phase: Points | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        return legacy.read_edit(data) if isinstance(data, dict) else data


class PutItem(Frozen):
    """Adds an item, or puts it in the place of the one named `replaces`."""

    kind: Literal["put_item"] = "put_item"
    item: Item
    replaces: Name | None = None


class DropItem(Frozen):
    kind: Literal["drop_item"] = "drop_item"
    name: Name


class Adopt(Frozen):
    """Replaces the whole sheet by one received from another phone."""

    kind: Literal["adopt"] = "adopt"
    sheet: Sheet


class Outfit(Frozen):
    """Check-in's base sheet went from `before` to `after`. Only what differs between them changes."""

    kind: Literal["outfit"] = "outfit"
    before: Sheet
    after: Sheet
    renamed: dict[Name, Name] = Field(default_factory=dict)
    """The former name of an item, by its new one."""
    upgrades: dict[Name, Points] = Field(default_factory=dict)
    """What the forge has added to a piece, which it keeps if its class changes."""
    seen: int = 0
    """The clock of the person's last event that the desk had."""


class _Forged(Frozen):
    resources: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = ""


class Upkeep(_Forged):
    """Entretien: the armour's points come back."""

    kind: Literal["upkeep"] = "upkeep"


class Repair(_Forged):
    """`item` is an item's name or the rulebook's `armour`, here and in the next two."""

    kind: Literal["repair"] = "repair"
    item: Name
    points: Amount = 1


class Upgrade(_Forged):
    kind: Literal["upgrade"] = "upgrade"
    item: Name


class Recycle(_Forged):
    kind: Literal["recycle"] = "recycle"
    item: Name


Action = (
    Blow
    | Heal
    | Treat
    | Interrupt
    | Gain
    | Boon
    | EndEffect
    | Hold
    | Spend
    | Regain
    | Use
    | Restock
    | Combat
    | EndCombat
    | Phase
    | Dismiss
    | Respawn
    | Edit
    | PutItem
    | DropItem
    | Adopt
    | Outfit
    | Upkeep
    | Repair
    | Upgrade
    | Recycle
)
ACTIONS: dict[str, type[Action]] = {model.model_fields["kind"].default: model for model in get_args(Action)}
KEPT_ACTIONS = 500
_restored: dict[str, Action] = {}
"""Most events repeat a few actions, which never change once made."""


def stored(action: Action) -> dict[str, Any]:
    """The fields that the journal keeps. A blow says that it knows `own_maximum` only where that matters."""
    data = action.model_dump(mode="json", exclude_unset=True, exclude={"kind"})
    if isinstance(action, Blow) and legacy.had_no_own_maximum(data):
        data["own_maximum"] = action.own_maximum
    return data


def restored(kind: str, data: dict[str, Any]) -> Action:
    """The action as it was when it was `stored`, by this release or an earlier one."""
    key = f"{kind} {data}" if data else kind
    if (action := _restored.get(key)) is None:
        kind, data = legacy.read_action(kind, data)
        action = ACTIONS[kind].model_validate(data)
        if len(_restored) >= KEPT_ACTIONS:
            _restored.clear()
        _restored[key] = action
    return action
