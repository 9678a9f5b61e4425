"""What check-in changed, carried over to a sheet in play.

Each change sets a value rather than adding to one, so the same outfit twice is the same as once.
"""

from collections.abc import Mapping
from typing import TypeVar

from larpref.errors import Refusal
from larpref.larp.actions import DropItem, Outfit, PutItem
from larpref.larp.edits import drop_item, maxima, put_item
from larpref.larp.forge import max_solidity
from larpref.larp.recovery import trim_bruises
from larpref.larp.sheet import MAX_SKILLS, Armour, Item, Sheet
from larpref.larp.skills import set_skills
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook

Piece = TypeVar("Piece", Armour, Item)


def same_outfit(one: Sheet, other: Sheet, rules: Rulebook) -> bool:
    """Whether two sheets differ only by what play does to them."""

    def gist(sheet: Sheet) -> object:
        armour = sheet.armour and (sheet.armour.material, _solidity(sheet.armour))
        items = {i.name: (i.kind, i.metal, i.enchantment, _solidity(i)) for i in sheet.items}
        skills = {own.key: own for own in sheet.skills}
        return sheet.name, maxima(sheet, rules), armour, sheet.helmet, set(sheet.traits), items, skills

    return gist(one) == gist(other)


def outfit(res: Resolution, action: Outfit) -> None:
    before, after = action.before, action.after
    if after.rulebook != res.sheet.rulebook:
        raise Refusal("larp.unreadable_event")
    for name in ("name", "helmet"):
        if getattr(before, name) != getattr(after, name):
            _correct(res, name, getattr(after, name))
    kept = [key for key in res.sheet.traits if key in after.traits or key not in before.traits]
    gained = [key for key in after.traits if key not in (*before.traits, *kept)]
    _correct(res, "traits", (*kept, *gained))
    _armour(res, action)
    _items(res, action)
    _skills(res, action)
    old = maxima(before, res.rules)
    for key, most in maxima(after, res.rules).items():
        if most != old[key]:
            _maximum(res, key, most)
    trim_bruises(res)
    res.explain("outfitted", basis=None)


def _correct(res: Resolution, field: str, value: object) -> None:
    if (old := getattr(res.sheet, field)) != value:
        res.set(**{field: value})
        res.explain("corrected", basis=None, field=field, old=old, new=value)


def _maximum(res: Resolution, key: str, most: int) -> None:
    """The wound is kept, but nobody falls or gets up because of it."""
    sheet, rules = res.sheet, res.rules
    field = f"{key}_max" if key in rules.bounded else key
    if (old := sheet.points(field)) == most:
        return
    held, state = sheet.points(key), rules.states.get(sheet.state)
    standing = [row.at[key] + 1 for row in rules.states.values() if row.at.get(key, held) < held]
    points = max(held + most - old, min(held, 1 if key == rules.life.key else 0), *standing)
    down = (state and held <= state.at.get(key, held - 1)) or (key == rules.life.key and held <= 0 < old)
    ruined = key == rules.armour_pool and sheet.armour and not sheet.armour.ps
    res.put({key: min(held if down or ruined else points, most)} | {field: most})
    res.explain("corrected", basis=None, field=field, old=old, new=most)


def _armour(res: Resolution, action: Outfit) -> None:
    old, new, worn = action.before.armour, action.after.armour, res.sheet.armour
    if old == new or (old and new and not worn):
        return
    if new:
        new = _altered(worn or new, old, new, action.upgrades.get(res.rules.armour or "", 0), res.rules)
    _correct(res, "armour", new)
    if new and not new.ps and (pool := res.rules.armour_pool):
        res.put({pool: 0})


def _items(res: Resolution, action: Outfit) -> None:
    """An item that left the sheet in play stays off it."""
    before, after, renamed = action.before, action.after, action.renamed
    if not _renamed_already(res.sheet, after, renamed):
        for item in before.items:
            gone = item.name not in renamed.values() and (item.name in renamed or not after.item(item.name))
            if gone and res.sheet.item(item.name):
                drop_item(res, DropItem(name=item.name))
    for new in after.items:
        old = before.item(renamed.get(new.name, new.name))
        held = res.sheet.item(new.name) or res.sheet.item(old.name if old else None)
        if old == new or (old and not held):
            continue
        item = _altered(held or new, old, new, action.upgrades.get(new.name, 0), res.rules)
        if item != held:
            put_item(res, PutItem(item=item, replaces=held and held.name))


def _skills(res: Resolution, action: Outfit) -> None:
    """What was added, corrected or dropped in play stays so, unless the desk has changed that very skill."""
    old, new = ({own.key: own for own in sheet.skills} for sheet in (action.before, action.after))
    held = {own.key: own for own in res.sheet.skills if own.key in new or own.key not in old}
    held |= {key: own for key, own in new.items() if own != old.get(key)}
    set_skills(res, list(held.values())[:MAX_SKILLS])


def _renamed_already(sheet: Sheet, after: Sheet, renamed: Mapping[str, str]) -> bool:
    """An item that has taken the name of a dropped one must not be dropped in its turn."""
    freed = [old for old in renamed.values() if not after.item(old)]
    return bool(freed) and not any(map(sheet.item, freed)) and all(map(sheet.item, renamed))


def _solidity(piece: Armour | Item) -> int:
    return piece.ps and piece.ps_max


def _altered(held: Piece, old: Piece | None, new: Piece, upgrades: int, rules: Rulebook) -> Piece:
    """`held` with what differs from `old` to `new`. It keeps its wear, without breaking of it."""
    differing = {name: value for name, value in new if old is None or getattr(old, name) != value}
    piece = held.but(**{name: value for name, value in differing.items() if name not in ("ps", "ps_max")})
    if old and _solidity(old) == _solidity(new):
        return piece
    if not new.ps or (old and not old.ps and not held.ps):
        return piece.but(ps=new.ps, ps_max=new.ps_max)
    most = max(new.ps_max, min(new.ps_max + upgrades, max_solidity(rules)))
    return piece.but(ps=held.ps and max(1, held.ps + most - held.ps_max), ps_max=most)
