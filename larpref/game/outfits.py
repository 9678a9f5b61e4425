"""A sheet's base is what check-in gave it. Here it is compared with a record, and with the sheet in play."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from larpref.errors import Refusal
from larpref.game.characters import SHEETS
from larpref.game.glimpses import is_glimpse
from larpref.game.records import GEAR, NAME, Record
from larpref.game.registry import name_key
from larpref.game.replay import Played, play, read_action
from larpref.game.versions import digest, read_slots
from larpref.journal import CREATE, Event, Journal
from larpref.larp.actions import Adopt, Outfit, Upgrade
from larpref.larp.audit import UNSAFE, figures_of, item_names, sheet_for
from larpref.larp.edits import maxima
from larpref.larp.forge import pieces
from larpref.larp.gear import Gear
from larpref.larp.outfit import outfit, same_outfit
from larpref.larp.sheet import Sheet
from larpref.larp.skill_text import listed_skills, slot_of, written
from larpref.larp.steps import Resolution
from larpref.rulebook import Rulebook
from larpref.rulebook.values import MAX_NUMBER


def given(journal: Journal, id: str, rules: Rulebook) -> Sheet | None:
    """The base that a sheet's stream was given. An outfit that was undone counts: it is not given again."""
    events, live = journal.events(SHEETS + id), {event.id for event in journal.live(SHEETS + id)}
    played = Played(journal=journal)
    for event in sorted((event for event in events if event.kind == CREATE), key=is_glimpse):
        played = played if played.outcome else play(played, event)
    if played.outcome is None:
        return None
    base = played.outcome.sheet
    for event in events:
        action = read_action(event) if event.kind in ("outfit", "adopt") else None
        if isinstance(action, Outfit):
            with suppress(Refusal):
                base = _outfitted(base, action.but(upgrades={}), rules)
        elif isinstance(action, Adopt) and action.sheet.rulebook != base.rulebook and event.id in live:
            base = action.sheet
        elif event.kind == "recycle" and event.id in live:
            base = _without(base, event.data.get("item"), rules)
    return base


def let_in(record: Record) -> set[str]:
    """The keys of the items that go in play. An unsafe one needs an override that saw it as it is."""
    passed = record.decision.gear if record.decision and UNSAFE in _waived(record) else ()
    return {
        key
        for key, gear in record.carried.items()
        if not gear.aside and (gear.foam_safe is not False or digest(record.slots[key].value) in passed)
    }


def _waived(record: Record) -> tuple[str, ...]:
    """An override still counts while the person waits for a new decision."""
    return record.decision.findings if record.decision and record.decision.decision == "overridden" else ()


class Fitting:
    """A record, less what the live `events` of its sheet recycled. Its methods may refuse.

    The person's own events, `entries`, tell a recycled item from a new one of the same name.
    """

    def __init__(
        self, record: Record, rules: Rulebook, events: Sequence[Event] = (), entries: Sequence[Event] = ()
    ) -> None:
        self.record, self.rules = record, rules
        self.gear = record.carried
        self.names = dict(zip(record.keys, item_names(record.person.gear, rules), strict=True))
        """What a sheet calls each piece, by key."""
        self.forged = _upgrades(events)
        for recycled in (event for event in events if event.kind == "recycle"):
            held = read_slots(event for event in entries if event.clock < recycled.clock)
            keys = (key for key in self.gear if key in held and self.names[key] == recycled.data.get("item"))
            self.gear.pop(next(keys, ""), None)

    def wanted(self) -> Sheet:
        """The base that the record calls for, with what its decision let through."""
        allowed = let_in(self.record)
        gear = (
            each.but(name=self.names[key] or each.name) for key, each in self.gear.items() if key in allowed
        )
        return sheet_for(self.record.person.but(gear=tuple(gear)), self.rules, _waived(self.record))

    def change(self, base: Sheet, in_play: Callable[[], Sheet], restated: Collection[str]) -> Outfit | None:
        """From `base` to the one that is wanted. For the slots `restated`, from the sheet in play."""
        wanted = self.wanted()
        before = self._restating(base, in_play(), restated) if restated else base
        if same_outfit(base, wanted, self.rules) and same_outfit(before, wanted, self.rules):
            return None
        before = base if same_outfit(before, wanted, self.rules) else before
        renamed, upgrades = self._renamed(before, wanted), {}
        old, held = pieces(before, self.rules), pieces(in_play(), self.rules)
        for key, gear in self.gear.items():
            was = renamed.get(name := self.names[key], name)
            if gear.ps is None and was in old and was in held and held[was].ps_max > old[was].ps_max:
                upgrades[name] = held[was].ps_max - old[was].ps_max
            elif gear.ps is None and was not in old and key.endswith("#1") and self.forged[name]:
                upgrades[name] = self.forged[name]  # It comes back after it was set aside.
        return Outfit(before=before, after=wanted, renamed=renamed, upgrades=upgrades)

    def worn(self, base: Sheet, sheet: Sheet) -> Sheet:
        """The sheet in play, as it is once it is in step."""
        change = self.change(base, lambda: sheet, ())
        return _outfitted(sheet, change, self.rules) if change else sheet

    def overlaid(self, base: Sheet, sheet: Sheet) -> Record:
        """The record, with what lasts of the differences between the sheet in play and its base."""
        rules, person, wanted, sheet = self.rules, self.record.person, self.wanted(), self.worn(base, sheet)
        figures, listed, usual = dict(person.figures), figures_of(person, rules), maxima(wanted, rules)
        for key, most in maxima(sheet, rules).items():
            if most != usual[key] and key in rules.asked_figures:
                own = most - usual[key] + listed.get(key, 0) if rules.checkin.gear_adds else most
                figures[key] = min(max(0, own), MAX_NUMBER)
        old, held = pieces(wanted, rules), pieces(sheet, rules)

        def forged(key: str) -> Gear:
            name, gear = self.names[key], self.gear[key]
            if name not in old or name not in held or not (gain := held[name].ps_max - old[name].ps_max):
                return gear
            return gear.but(ps=held[name].ps_max, forged=max(0, gear.forged + min(gain, self.forged[name])))

        person = person.but(
            name=sheet.name, figures=figures, gear=tuple(map(forged, self.gear)), skills=self._skills(sheet)
        )
        return self.record._replace(person=person, keys=tuple(self.gear))

    def _skills(self, sheet: Sheet) -> dict[str, str]:
        """Those that play has left alone keep the list's own words."""
        texts, rules, skills = self.record.person.skills, self.rules, {}
        listed = {own.key: (slot, own) for slot, own in listed_skills(texts, rules).items()}
        for own in sheet.skills:
            slot, given = listed.get(own.key, ("", None))
            if own == given:
                skills[slot] = texts[slot]
            else:
                skills[slot if given and given.kind == own.kind else slot_of(own, rules)] = written(
                    own, rules
                )
        return skills

    def _restating(self, base: Sheet, sheet: Sheet, slots: Collection[str]) -> Sheet:
        """A value that the desk gives again wins over a correction on the sheet, though it is no news."""
        rules = self.rules
        fields = [f"{key}_max" if key in rules.bounded else key for key in slots if key in rules.gauges]
        base = base.with_figures({field: sheet.points(field) for field in fields})
        held = pieces(sheet, rules)
        for name in {self.names[key] for key in slots if key in self.gear} & held.keys():
            solid = dict.fromkeys(("ps", "ps_max"), held[name].ps_max)
            items = tuple(item.but(**solid) if item.name == name else item for item in base.items)
            armour = base.armour.but(**solid) if base.armour and name == rules.armour else base.armour
            base = base.but(items=items, armour=armour)
        return base.but(name=sheet.name) if NAME in slots else base

    def _renamed(self, before: Sheet, after: Sheet) -> dict[str, str]:
        """The former name of each item that has a new one. A key keeps the name that it was made from."""
        found: dict[str, str] = {}
        left = {item.name: item for item in before.items if not after.item(item.name)}
        for key in self.gear:
            if (item := after.item(self.names[key])) is None:
                continue
            first, _, number = key.removeprefix(GEAR).rpartition("#")
            origin = first if number == "1" else f"{first} {number}"
            was = next((name for name in left if name_key(name) == origin), None)
            if was is None and first != name_key(self.gear[key].name) and not before.item(item.name):
                was = next((name for name, old in left.items() if old.kind == item.kind), None)
            if was is not None:
                found[item.name] = left.pop(was).name
        return found


def _upgrades(events: Sequence[Event]) -> Counter[str]:
    """How many times the forge upgraded each piece, by its present name."""
    counts = Counter[str]()
    for action in (read_action(event) for event in events if event.kind in ("upgrade", "outfit")):
        if isinstance(action, Upgrade):
            counts[action.item] += 1
        elif isinstance(action, Outfit):
            counts.update({new: counts.pop(old, 0) for new, old in action.renamed.items()})
    return counts


def _outfitted(sheet: Sheet, change: Outfit, rules: Rulebook) -> Sheet:
    outfit(res := Resolution(sheet, 0, rules), change)
    return res.sheet


def _without(base: Sheet, name: object, rules: Rulebook) -> Sheet:
    if name == rules.armour and (pool := rules.armour_pool):
        return base.but(armour=None).with_figures({pool: 0, f"{pool}_max": 0})
    return base.but(items=tuple(item for item in base.items if item.name != name))
