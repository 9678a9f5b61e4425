"""The rulebook and house rules in the journal: each change is an event, and the latest one is in force."""

from collections.abc import Iterator, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from larpref.errors import Refusal
from larpref.game.editions import EDITIONS, carried, carrying, edition
from larpref.journal import Draft, Event, Journal
from larpref.rulebook import Rulebook, builtin, builtin_names

STREAM = "rules"
PIN = ("rulebook", "rules")
"""The fields by which an event names its rules: an edition's digest, and the variants that were changed."""

_read: WeakKeyDictionary[Journal, dict[str, tuple[int, Rulebook | None]]] = WeakKeyDictionary()


def current_rules(journal: Journal) -> Rulebook:
    """A change that cannot be read leaves the one before it in force."""
    return next(_once_in_force(journal), builtin())


def rules_unread(journal: Journal) -> bool:
    """Whether the latest change is one that this version cannot read."""
    return any(chosen(journal, event) is None for event in journal.live(STREAM)[-1:])


def change_rules(rules: Rulebook) -> Draft:
    """Changes the variants of the rulebook in force. The app's default is whichever edition the app has."""
    if rules.digest == builtin().digest:
        return Draft(STREAM, "set", rules.changes())
    return Draft(STREAM, "use", pin(rules), needs=carrying(rules))


def use_rulebook(journal: Journal, rules: Rulebook) -> list[Draft]:
    """Puts a rulebook in force, with its variants, and carries its file."""
    return [*carrying(rules, journal), change_rules(rules)._replace(needs=())]


def known_rulebooks(journal: Journal) -> list[Rulebook]:
    """The latest edition of each name that the journal carries, with the variants it last had in force.

    An edition that came with the app never hides one that the organisers made.
    """
    events = {event.stream.removeprefix(EDITIONS): event for event in carried(journal)}
    used = [event.data for event in reversed(journal.live(STREAM)) if event.kind == "use"]
    pins = [*used, *({"rulebook": digest} for digest in events)]
    held = [
        (each, events[str(each["rulebook"])].data) for each in pins if str(each.get("rulebook")) in events
    ]
    found: dict[str, Rulebook] = {}
    for each, data in sorted(held, key=lambda pair: bool(pair[1].get("builtin"))):
        if str(data.get("name")) not in found and (rules := pinned(journal, each)):
            found.setdefault(rules.name, _as_last_set(journal, rules) if rules is builtin() else rules)
    return list(found.values())


def rules_named(journal: Journal, name: str) -> Rulebook | None:
    """The rules of that rulebook as they were last in force, or else as this phone has them."""
    if (rules := current_rules(journal)).name == name:
        return rules
    names = {event.stream: event.data.get("name") for event in carried(journal)}
    for event in reversed(journal.live(STREAM)):
        likely = event.kind == "set" or names.get(f"{EDITIONS}{event.data.get('rulebook')}") == name
        if likely and (former := chosen(journal, event)) and former.name == name:
            return former
    known = next((rules for rules in known_rulebooks(journal) if rules.name == name), None)
    return known or (builtin(name) if name in builtin_names() else None)


def pin(rules: Rulebook) -> dict[str, object]:
    changes = rules.changes()
    return {"rulebook": rules.digest} | ({"rules": changes} if changes else {})


def pinned(journal: Journal | None, data: Mapping[str, Any]) -> Rulebook | None:
    """The rules that an event's data names, or None if this version cannot play them."""
    digest, changes = data.get("rulebook"), data.get("rules")
    default = builtin()
    if not changes and digest in (None, default.digest):
        return default
    if journal is None:
        return _varied(builtin(), changes) if digest in (None, builtin().digest) else None
    cache, key = _read.setdefault(journal, {}), f"{digest} {changes}"
    held = cache.get(key)
    if held is None or (held[1] is None and held[0] != arrivals(journal)):
        rules = builtin() if digest is None else edition(journal, str(digest))
        held = cache[key] = (0 if (rules := _varied(rules, changes)) else arrivals(journal), rules)
    return held[1]


def arrivals(journal: Journal) -> int:
    """A number that grows whenever the journal gains an edition."""
    return sum(map(journal.revision, journal.streams(EDITIONS)))


def chosen(journal: Journal, event: Event) -> Rulebook | None:
    """The rules that an event of the rules stream puts in force."""
    if event.kind == "use":
        return pinned(journal, event.data) if set(event.data) <= set(PIN) else None
    return pinned(journal, {"rules": event.data}) if event.kind == "set" else None


def _once_in_force(journal: Journal) -> Iterator[Rulebook]:
    return filter(None, (chosen(journal, event) for event in reversed(journal.live(STREAM))))


def _as_last_set(journal: Journal, default: Rulebook) -> Rulebook:
    changes = (chosen(journal, event) for event in reversed(journal.live(STREAM)) if event.kind == "set")
    return next(filter(None, changes), default)


def _varied(rules: Rulebook | None, changes: Any) -> Rulebook | None:
    try:
        return rules.varied(changes) if rules and changes else rules
    except (Refusal, AttributeError, TypeError):
        return None
