"""What a list would change in the bestiary, and the way back from an import."""

from collections import Counter
from typing import Any, NamedTuple

from larpref.errors import Refusal
from larpref.exchange.bestiary_lists.cells import tidy_lines
from larpref.exchange.bestiary_lists.reader import CreatureList, Entry
from larpref.exchange.lists.columns import FIGURE
from larpref.exchange.lists.table import tidy
from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import TEMPLATES, Characters
from larpref.game.importing.batches import MARK, as_batch
from larpref.journal import UNDO, Draft, Journal
from larpref.journal.events import recording_order
from larpref.larp.creation import new_sheet
from larpref.larp.sheet import Armour, Sheet
from larpref.rulebook import Rulebook
from larpref.text import fold


class Plan(NamedTuple):
    """`changed` holds each creature before and after. With any fault, there is no draft."""

    added: list[Creature]
    changed: list[tuple[Creature, Creature]]
    unchanged: list[Creature]
    faults: list[Refusal]
    drafts: list[Draft]

    @property
    def counts(self) -> dict[str, int]:
        return {"added": len(self.added), "changed": len(self.changed), "unchanged": len(self.unchanged)}

    @property
    def creatures(self) -> list[Creature]:
        return [*self.added, *(new for _, new in self.changed), *self.unchanged]


class Reversal(NamedTuple):
    """Of the import made `at`. `names` go back; `kept` names those that were edited since."""

    at: int
    drafts: list[Draft]
    names: list[str]
    kept: list[str]


def plan_import(journal: Journal, listed: CreatureList, rules: Rulebook) -> Plan:
    bestiary, characters = Bestiary(journal), Characters(journal)
    held = {fold(tidy(old.name)): (id, old) for id, old in reversed(bestiary.creatures(rules).items())}
    plan, faults, drafts = Plan([], [], [], [], []), dict(listed.faults), []
    for entry in listed.entries:
        id, old = held.get(fold(tidy(entry.name))) or (characters.new_id(), None)
        if old is None and FIGURE + rules.life.key not in entry.said:
            faults.setdefault(entry.row, Refusal("roster.no_life", life=rules.life.brief))
            continue
        new = _applied(entry, old or Creature(sheet=new_sheet(rules, "?", {}, monster=True)), rules)
        if new == old:
            plan.unchanged.append(new)
            continue
        if old is None:
            plan.added.append(new)
        else:
            plan.changed.append((old, new))
        drafts.append(bestiary.save(new, id)[1])
    plan.faults.extend(Refusal("lists.row", row=row, cause=faults[row]) for row in sorted(faults))
    plan.drafts.extend([] if faults else as_batch(drafts))
    return plan


def last_import(journal: Journal) -> Reversal | None:
    """The last that this device made, of those that still give some creature as it is."""
    streams = [events for stream in journal.streams(TEMPLATES) if (events := journal.live(stream))]
    tops = [e for *_, e in streams if MARK in e.data and e.device == journal.device]
    if not tops:
        return None
    last, bestiary = max(tops, key=recording_order), Bestiary(journal)
    reversal = Reversal(journal.entered(last), [], [], [])
    for *earlier, top in streams:
        creature = bestiary.get(top.stream.removeprefix(TEMPLATES))
        names = [creature.name] if creature else []
        if top.data.get(MARK) == last.data[MARK]:
            reversal.drafts.append(Draft(top.stream, UNDO, {"target": top.id}))
            reversal.names.extend(names)
        elif any(event.data.get(MARK) == last.data[MARK] for event in earlier):
            reversal.kept.extend(names)
    return reversal


def _applied(entry: Entry, old: Creature, rules: Rulebook) -> Creature:
    """A text that differs only by its spaces is left as it is."""
    said, changes = entry.said, dict[str, Any]()
    for field in ("briefing", "loot"):
        if field in said and said[field] != tidy_lines(getattr(old, field)):
            changes[field] = said[field]
    if "briefing" in changes:
        changes["cut"] = False
    if "lives" in said:
        changes["lives"] = said["lives"]
    if "call" in said:
        changes["calls"] = _with_notes(said["call"], old.calls)
    return old.but(sheet=_sheet(entry, old.sheet, rules), **changes)


def _with_notes(shouts: list[Shout], old: tuple[Shout, ...]) -> tuple[Shout, ...]:
    """A call that comes with no note keeps the one that it had."""
    left, kept = list(old), []
    for shout in shouts:
        same = [each for each in left if each.call == shout.call]
        exact = [each for each in same if tidy(each.note) == shout.note]
        if found := exact or ([] if shout.note else same):
            left.remove(found[0])
        kept.append(found[0] if found else shout)
    return tuple(kept)


def _sheet(entry: Entry, old: Sheet, rules: Rulebook) -> Sheet:
    said = entry.said
    figures = {name.removeprefix(FIGURE): said[name] for name in said if name.startswith(FIGURE)}
    figures |= {f"{key}_max": figures[key] for key in rules.bounded if key in figures}
    changes: dict[str, Any] = {
        field: said[field] for field in ("helmet", "uncapped", "items") if field in said
    }
    for field in ("traits", "immunities", "weaknesses"):
        if field in said and Counter(said[field]) != Counter(getattr(old, field)):
            changes[field] = said[field]
    sheet = old.with_figures(figures).but(name=entry.name, **changes)
    if (pool := rules.armour_pool) and (said.get("armour") or sheet.most(pool) != old.most(pool)):
        worn = (old.armour or Armour()).but(**said.get("armour", {}))
        sheet = sheet.but(armour=worn if sheet.most(pool) or said.get("armour") else None)
    return sheet.but(state=new_sheet(rules, "?", sheet.figures).state) if sheet != old else old
