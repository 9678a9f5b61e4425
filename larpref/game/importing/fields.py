"""One known person against their row: field by field, between the last list, this one and the desk."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from larpref.game.import_questions import Asker
from larpref.game.importing.facts import USUAL, Facts, Held, Row
from larpref.game.importing.likeness import items_alike
from larpref.game.importing.matching import has_character, match_items, named
from larpref.game.items import FOAM, flat, nested
from larpref.game.records import GEAR, NAME, Record
from larpref.game.registry import name_key
from larpref.game.versions import digest


class Merge:
    """`values` replace the desk's, `rivals` stand beside them as conflicts, and `listed` was said.

    In an `exported` list the desk's own values come back, so any that differs says something.
    """

    def __init__(self, held: Held, record: Record, asker: Asker, *, exported: bool) -> None:
        self.held, self.record, self.asker, self.exported = held, record, asker, exported
        self.values: Facts = {}
        self.rivals: dict[str, dict[str, Any]] = {}
        self.listed: Facts = {}

    def take(self, row: Row, *, linked: bool, has_items: bool) -> None:
        held, slots = self.held, self.record.slots
        for name, value in row.facts.items():
            if value == held.now.get(name) or (name == NAME and self._keeps_character(row)):
                continue
            sides = [each.value for each in slots[name].candidates] if name in slots else []
            side = "file" if linked and name == NAME else self._side(None, name, value, sides or [None])
            if side == "file":
                self.values[name] = value
            elif side == "later":
                self.rivals[name] = self._rival(name, value)
            if side:
                self.listed[name] = value
        if has_items:
            self._take_items(row.items)

    def _keeps_character(self, row: Row) -> bool:
        """A list of real names alone says nothing of the character."""
        return not has_character(row.facts) and named(row.facts) != named(self.held.now)

    def _take_items(self, rows: Sequence[Facts]) -> None:
        id, person, ask = self.held.key, self.held.now[NAME], self.asker.ask
        found = match_items(rows, self.held.items)
        taken, linked = {item.key for item in found.values()}, set()
        absent = [item for item in self.held.items if item.key not in taken and not item.removed]
        new = {place: row for place, row in enumerate(rows) if place not in found}
        for place, item in items_alike(new, absent).items():
            old, name = item.now[NAME], rows[place][NAME]
            if ask(("renamed", id, item.key), person, item=old, desk=old, file=name) == "link":
                found[place] = item
                linked.add(item.key)
        for item in absent:
            if (item.listed or self.exported) and item.key not in linked:
                answer = ask(("absent_items", id, item.key), person, item=item.now[NAME])
                self.values |= {item.key: None} if answer == "remove" else {}
        for place, row in enumerate(rows):
            if (known := found.get(place)) is None:
                key = free_key(row, self.values, self.record.slots)
            elif not known.removed:
                self._take_item(known, row, linked=known.key in linked)
                continue
            elif ask(("corrected", id, known.key), person, item=row[NAME], file=row[NAME]) == "file":
                key, row = known.key, row | self._failed(known.key)
            else:
                continue
            self.values[key], self.listed[key] = stored(row), nested(row)

    def _failed(self, key: str) -> Facts:
        """An item that was dropped as unsafe does not come back safe."""
        past = [each for each in self.record.slots[key].past if each is not None]
        return {FOAM: False} if past and flat(past[-1]).get(FOAM) is False else {}

    def _take_item(self, item: Held, row: Facts, *, linked: bool) -> None:
        slot, chosen = self.record.slots[item.key], dict[str | None, Facts]()
        for field, value in row.items():
            if value != item.now.get(field):
                sides = [(USUAL | flat(each.value)).get(field) for each in slot.candidates if each.value]
                side = "file" if linked and field == NAME else self._side(item, field, value, sides)
                chosen.setdefault(side, {})[field] = value
        now = flat(slot.value)
        if news := chosen.get("file"):
            self.values[item.key] = stored(now := _fitted(now, news))
        if news := chosen.get("later"):
            self.rivals[item.key] = self._rival(item.key, stored(_fitted(now, news))) | {"fields": [*news]}
        if said := {f: value for side, news in chosen.items() if side for f, value in news.items()}:
            self.listed[item.key] = nested(said)

    def _side(self, item: Held | None, field: str, value: Any, sides: Sequence[Any]) -> str | None:
        """Whose value stands, or "later" for both. None if the list says nothing new."""
        held = item or self.held
        now, before = held.now.get(field), held.listed.get(field, USUAL.get(field) if item else None)
        about = {"item": item.now[NAME] if item else "", "field": field, "desk": now, "file": value}
        where = self.held.key, item.key if item else "", field

        def ask(kind: str) -> str:
            return self.asker.ask((kind, *where), self.held.now[NAME], **about)

        if value in sides and (not self.exported or field in (FOAM, "forged")):
            if now not in sides and field != "forged":
                ask("played")
            return None
        if value in sides:  # The export is older than a change on the sheet, or was edited to take it back.
            return "file" if ask("corrected") == "file" else None
        if item and field == FOAM and value and now is False:
            ask("unsafe")
            return None
        if value == before and not self.exported:
            return "file" if ask("corrected") == "file" else None
        untouched = all(each == before for each in sides)
        respelled = field == NAME and name_key(value) == name_key(now or "") and value != before
        if untouched or respelled or (item and field == FOAM and not value):
            return "file"
        return ask("conflicts")

    def _rival(self, name: str, value: Any) -> dict[str, Any]:
        """It replaces nothing. The name in `over` only tells it from an earlier write of this value."""
        heads = self.record.slots[name].write(None).get("over", [])
        return {"value": value, "over": [digest(["beside", heads])], "rival": True}


def stored(fields: Facts) -> dict[str, Any]:
    return nested({name: value for name, value in fields.items() if USUAL.get(name) != value})


def free_key(item: Facts, *taken: Facts) -> str:
    keys = (f"{GEAR}{named(item)}#{number}" for number in count(1))
    return next(key for key in keys if not any(key in each for each in taken))


def _fitted(item: Facts, news: Facts) -> Facts:
    """One count of limbs may move the other."""
    item = USUAL | item | news
    if item["full_limbs"] > item["limbs"]:
        item |= {"full_limbs": item["limbs"]} if "limbs" in news else {"limbs": item["full_limbs"]}
    return item
