"""Everything that can happen to a sheet. The journal stores these, so their fields only ever grow."""

from typing import Annotated, Any, Literal, get_args

from pydantic import StringConstraints

from larpref.larp.calls import Amount, Call, Duration, Points
from larpref.larp.keywords import EFFECTS, Category, Pool
from larpref.larp.sheet import Armour, Item, Keyword, Material, Reminder, Sheet, Weakness
from larpref.model import Frozen, Name


class Blow(Frozen):
    """A call received: a blow, an effect, or both."""

    kind: Literal["blow"] = "blow"
    call: Call
    on: str | None = None
    """`sheet.HEAD`, `sheet.ARMOUR`, or the name of the item that was struck instead of its bearer."""
    from_caster: bool = False
    category: Category | None = None
    own_maximum: bool = True
    """False on a blow recorded while an effect of fixed length could last as long as any other in combat."""

    @property
    def tests_own_maximum(self) -> bool:
        return bool(self.call.durations) and any(EFFECTS[key].own_duration for key in self.call.effects)


class Heal(Frozen):
    kind: Literal["heal"] = "heal"
    points: Points
    magic: bool = False


class Antidote(Frozen):
    kind: Literal["antidote"] = "antidote"


class Gain(Frozen):
    """Temporary points. Without `seconds` they last until they are spent."""

    kind: Literal["gain"] = "gain"
    pool: Literal[Pool.MAGIC_SHIELD, Pool.PA_TEMP, Pool.PV_TEMP]
    points: Points
    seconds: Duration | None = None


class Boon(Frozen):
    """A beneficial effect that the user names. Without `seconds` it lasts the defensive duration."""

    kind: Literal["boon"] = "boon"
    name: Name
    category: Category = Category.SPELL
    seconds: Duration | None = None
    item: Name | None = None
    pf: Points = 0


class EndEffect(Frozen):
    """An ending that the app cannot see: surgery, a lutte that masters a rage, an object dropped."""

    kind: Literal["end_effect"] = "end_effect"
    key: Name
    item: str | None = None


class Hold(Frozen):
    """The character keeps a brûlant object in hand."""

    kind: Literal["hold"] = "hold"


class SpendPE(Frozen):
    kind: Literal["spend_pe"] = "spend_pe"
    points: Amount = 1


class RegainPE(Frozen):
    kind: Literal["regain_pe"] = "regain_pe"
    points: Amount = 1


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
    reminder: Reminder


class Respawn(Frozen):
    kind: Literal["respawn"] = "respawn"


class Edit(Frozen):
    """A correction. Only the fields given change, and no rule trims them."""

    kind: Literal["edit"] = "edit"
    name: Name | None = None
    monster: bool | None = None
    uncapped: bool | None = None
    immunities: tuple[Keyword, ...] | None = None
    weaknesses: tuple[Weakness, ...] | None = None
    pv: Points | None = None
    pv_max: Points | None = None
    pv_temp: Points | None = None
    pa: Points | None = None
    pa_max: Points | None = None
    pa_temp: Points | None = None
    magic_shield: Points | None = None
    pe: Points | None = None
    pe_max: Points | None = None
    pf: Points | None = None
    armour: Armour | None = None
    helmet: Material | None = None
    poisoned: bool | None = None
    unconscious: bool | None = None
    phase: Points | None = None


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


class _Forged(Frozen):
    resources: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = ""


class Upkeep(_Forged):
    """Entretien: the armour's PA come back."""

    kind: Literal["upkeep"] = "upkeep"


class Repair(_Forged):
    """`item` is an item's name or `sheet.ARMOUR`, here and in the next two."""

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
    | Antidote
    | Gain
    | Boon
    | EndEffect
    | Hold
    | SpendPE
    | RegainPE
    | Combat
    | EndCombat
    | Phase
    | Dismiss
    | Respawn
    | Edit
    | PutItem
    | DropItem
    | Adopt
    | Upkeep
    | Repair
    | Upgrade
    | Recycle
)
ACTIONS: dict[str, type[Action]] = {model.model_fields["kind"].default: model for model in get_args(Action)}


def stored(action: Action) -> dict[str, Any]:
    """The fields that the journal keeps. A blow says that it knows `own_maximum` only where that matters."""
    data = action.model_dump(mode="json", exclude_unset=True, exclude={"kind"})
    if isinstance(action, Blow) and action.tests_own_maximum:
        data["own_maximum"] = action.own_maximum
    return data


def restored(kind: str, data: dict[str, Any]) -> Action:
    """The action as it was when it was `stored`, by this release or an earlier one."""
    action = ACTIONS[kind].model_validate(data)
    if isinstance(action, Blow) and action.tests_own_maximum and "own_maximum" not in data:
        return action.but(own_maximum=False)
    return action
