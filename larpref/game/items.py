"""An item's slot, whose fields merge one by one.

A write holds the whole item, and names the `fields` that it changes. One that names none changes those in
which it differs from what it replaces.
"""

import os
from collections.abc import Collection, Mapping
from typing import Any

from larpref.game.versions import Slot, Version, digest, distinct, entered

FOAM = "foam_safe"
TABLES = ("measures", "answers")


def flat(item: Any) -> dict[str, Any]:
    """A stored item by field. Each measure and answer is a field, such as "measures.width"."""
    fields: dict[str, Any] = {}
    for name, value in item.items() if isinstance(item, dict) else ():
        if name in TABLES and isinstance(value, dict):
            fields |= {f"{name}.{key}": each for key, each in value.items()}
        else:
            fields[name] = value
    return fields


def nested(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The reverse of `flat`. A field that is None has its default."""
    item: dict[str, Any] = {}
    for name, value in fields.items():
        table, dot, key = name.partition(".")
        if value is not None and dot and table in TABLES and table not in fields:
            item.setdefault(table, {})[key] = value
        elif value is not None:
            item[name] = value
    return item


def changed_fields(before: Any, after: Any) -> set[str]:
    old, new = flat(before), flat(after)
    return {name for name in old | new if old.get(name) != new.get(name)}


class ItemSlot(Slot):
    """Its candidates are whole items, which differ only in the fields that are in conflict."""

    def __init__(self) -> None:
        super().__init__()
        self._writes: dict[str, tuple[list[str], set[str] | None]] = {}
        self._merged: list[Version] | None = None

    def keep(self, write: dict[str, Any], over: list[str], version: Version) -> None:
        named = write.get("fields")
        fields = set(map(str, named)) if isinstance(named, list) else None
        marks = [named, write.get("once")] if fields is not None else []
        name = digest([version.value, over, *marks])
        self._versions, self._merged = entered(self._versions, name, version, write), None
        self._writes = entered(self._writes, name, (over, fields), write)

    def list_gave(self, value: Any) -> None:
        """A list may give some fields only. The others are as an earlier one gave them."""
        self.imported = nested(flat(self.imported) | flat(value))

    @property
    def candidates(self) -> list[Version]:
        if self._merged is None:
            self._merged = self._merge()
        return self._merged

    def write(self, value: Any, fields: Collection[str] | None = None) -> dict[str, Any]:
        """Changes the `fields`, by default those in which `value` differs from the item as it is shown."""
        write = super().write(value)
        if value is None or self.value is None:
            return write
        fields = changed_fields(self.value, value) if fields is None else fields
        # Two desks that fail one item make two findings: to have seen one is not to have seen the other.
        fails = FOAM in fields and value.get(FOAM) is False
        return write | {"fields": sorted(fields)} | ({"once": os.urandom(4).hex()} if fails else {})

    def settle(self, value: Any) -> dict[str, Any]:
        rivals = (changed_fields(each.value, value) for each in self.candidates if each.value is not None)
        return self.write(value, set[str]().union(*rivals))

    def _merge(self) -> list[Version]:
        heads = self._heads()
        if len(self._versions) < 2:
            return [self._versions[name] for name in heads]
        kept = [name for name in heads if isinstance(self._versions[name].value, dict)]
        dropped = [self._versions[name] for name in heads if name not in kept][-1:]
        if not kept:
            return dropped
        last = self._versions[kept[-1]]
        held = {name: flat(self._versions[name].value) for name in self._lineage(kept)}
        wrote = {name: self._wrote(name) for name in held}
        rivals: dict[str, list[str]] = {}
        for field in dict.fromkeys(field for fields in held.values() for field in fields):
            writers = [name for name in held if (named := wrote[name]) is None or field in named]
            replaced = self._lineage([each for name in writers for each in self._writes[name][0]])
            rivals[field] = [name for name in writers if name not in replaced]
        shown = {
            field: held[names[-1]].get(field) if names else flat(last.value).get(field)
            for field, names in rivals.items()
        }
        if foams := [held[name].get(FOAM) for name in rivals.pop(FOAM, ())]:
            shown[FOAM] = False if False in foams else None if None in foams else foams[-1]
        disputed = {
            field: names
            for field, names in rivals.items()
            if any(held[name].get(field) != shown[field] for name in names)
        }
        sides = [
            self._versions[name]._replace(value=_item(shown | own))
            for name in held
            if (own := {field: held[name].get(field) for field, names in disputed.items() if name in names})
        ]
        return [*dropped, *distinct(sides or [last._replace(value=_item(shown))])]

    def _lineage(self, names: list[str]) -> dict[str, None]:
        """These writes and all that they replace, oldest first. An item's story stops at its removal."""
        found, left = set(), list(names)
        while left:
            name = left.pop()
            if name not in found and name in self._writes and self._versions[name].value is not None:
                found.add(name)
                left += self._writes[name][0]
        return dict.fromkeys(name for name in self._writes if name in found)

    def _wrote(self, name: str) -> set[str] | None:
        """None for every field."""
        over, fields = self._writes[name]
        if fields is not None:
            return fields
        before = [self._versions[each].value for each in over if each in self._versions]
        value = self._versions[name].value
        if len(before) < len(over):
            return None
        return set[str]().union(*(changed_fields(each, value) for each in before or [None]))


def _item(fields: dict[str, Any]) -> dict[str, Any]:
    """Counts of limbs from two desks may not fit together."""
    limbs, full = fields.get("limbs") or 0, fields.get("full_limbs")
    if type(limbs) is type(full) is int and full > limbs:
        fields = fields | {"full_limbs": limbs or None}
    return nested(fields)
