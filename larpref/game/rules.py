"""The rulebook and house rules in the journal: the latest choice of each is in force."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary
from zlib import crc32

from larpref.errors import Refusal
from larpref.game.editions import EDITIONS, carried, carrying, edition
from larpref.journal import Draft, Event, Journal
from larpref.journal.timeline import CLOCKS, context
from larpref.rulebook import Rulebook, builtin, builtin_names

STREAM = "rules"
PIN = ("rulebook", "rules")
"""The fields by which an event names its rules: an edition's digest, and the variants that were changed."""
_KEEPS = "keeps"
"""Marks a new edition that leaves the variants as they are."""

_read: WeakKeyDictionary[Journal, dict[str, tuple[int, Rulebook | None]]] = WeakKeyDictionary()


class _Choice(NamedTuple):
    """The rules in force after an event: an edition, by default the app's own, and its variants."""

    name: str
    digest: str | None
    changes: Mapping[str, Any]
    event: Event


_chosen: WeakKeyDictionary[Journal, tuple[int, list[_Choice]]] = WeakKeyDictionary()


def current_rules(journal: Journal) -> Rulebook:
    """A change that cannot be read leaves the one before it in force."""
    return next(_readable(journal, _choices(journal)), builtin())


def rules_at(journal: Journal, instant: int) -> Rulebook:
    return next(
        _readable(journal, (each for each in _choices(journal) if each.event.at <= instant)), builtin()
    )


def rules_unread(journal: Journal) -> bool:
    """Whether this version cannot read a change that should be in force."""
    for choice in _choices(journal):
        if _as_recorded(journal, choice.event) is None:
            return True
        if choice.event.kind != "vary":
            break
    return False


def change_rules(rules: Rulebook) -> Draft:
    """Puts these very rules in force. The app's default is whichever edition the app has."""
    if rules.digest == builtin().digest:
        return Draft(STREAM, "set", rules.changes())
    return Draft(STREAM, "use", pin(rules), needs=carrying(rules))


def vary_rules(old: Rulebook, new: Rulebook) -> Draft:
    """Changes only the variants that differ, so that another phone's change to another one stands too."""
    before = old.settings()
    changes = {name: value for name, value in new.settings().items() if value != before[name]}
    return Draft(STREAM, "vary", {"rulebook": new.digest, "rules": changes}, needs=carrying(new))


def use_rulebook(journal: Journal, rules: Rulebook) -> list[Draft]:
    """Puts a rulebook in force, with its variants, and carries its file."""
    draft, former = change_rules(rules)._replace(needs=()), current_rules(journal)
    if draft.kind == "use" and (former.name, former.changes()) == (rules.name, rules.changes()):
        draft = draft._replace(data={**draft.data, _KEEPS: True})
    return [*carrying(rules, journal), draft]


def known_rulebooks(journal: Journal) -> list[Rulebook]:
    """The latest edition of each name that the journal carries, with the variants it last had in force.

    An edition that came with the app never hides one that the organisers made.
    """
    events = {event.stream.removeprefix(EDITIONS): event for event in carried(journal)}
    choices = _choices(journal)
    digests = dict.fromkeys([*(each.digest for each in choices if each.digest in events), *events])
    found: dict[str, Rulebook] = {}
    for digest in sorted(map(str, digests), key=lambda digest: bool(events[digest].data.get("builtin"))):
        if str(events[digest].data.get("name")) not in found and (
            rules := pinned(journal, {"rulebook": digest})
        ):
            own = (each for each in choices if (each.digest or builtin().digest) == digest)
            found.setdefault(rules.name, next(_readable(journal, own), rules))
    return list(found.values())


def rules_named(journal: Journal, name: str) -> Rulebook | None:
    """The rules of that rulebook as they were last in force, or else as this phone has them."""
    if (rules := current_rules(journal)).name == name:
        return rules
    former = _readable(journal, (choice for choice in _choices(journal) if choice.name == name))
    found = next((rules for rules in former if rules.name == name), None)
    found = found or next((rules for rules in known_rulebooks(journal) if rules.name == name), None)
    return found or (builtin(name) if name in builtin_names() else None)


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


def replay_basis(journal: Journal) -> int:
    """A checksum, never 0, of all that a sheet's replay rests on besides its own events."""
    clocks, editions = journal.fingerprint(CLOCKS), journal.streams(EDITIONS)
    return 1 + crc32(ascii((journal.device, clocks, editions, builtin().digest)).encode())


def _choices(journal: Journal) -> list[_Choice]:
    """One for each event of the rules stream, the latest first. No edition is read to work them out."""
    stamp = journal.revision(STREAM)
    if (held := _chosen.get(journal)) and held[0] == stamp:
        return held[1]
    default, found = builtin().name, list[_Choice]()
    variants: dict[str, Mapping[str, Any]] = {}
    for event, meant in _meant(journal):
        data, digest = event.data, event.data.get("rulebook") if event.kind != "set" else None
        names = (each.data.get("name") for each in journal.stored(f"{EDITIONS}{digest}"))
        name = default if digest in (None, builtin().digest) else str(next(names, digest))
        if meant is not None:
            variants[name] = {**variants.get(name, {}), **meant}
        elif not (data.get(_KEEPS) and event.kind == "use"):
            variants[name] = _mapping(data if event.kind == "set" else data.get("rules"))
        if event.kind == "vary":
            name, digest = found[-1][:2] if found else (default, None)
        found.append(_Choice(name, digest and str(digest), variants.get(name, {}), event))
    found.reverse()
    if all(choice.name != choice.digest for choice in found):
        _chosen[journal] = stamp, found
    return found


def _meant(journal: Journal) -> Iterator[tuple[Event, Mapping[str, Any] | None]]:
    """Each event, with the variants that it changes if it leaves the others alone.

    The first release stored all the variants at each tap. One that is a tap away from its own device's last,
    but not from another's that it follows here, was made unaware of that one.
    """
    aware = {event.id for event in journal.stored(STREAM) if context(event).get("after")}
    own: dict[str, Mapping[str, Any]] = {}
    last = None
    for event in journal.live(STREAM):
        meant = _mapping(event.data.get("rules")) if event.kind == "vary" else None
        if (
            event.kind == "set"
            and event.data
            and event.id not in aware
            and last
            and last.device != event.device
        ):
            tapped = _differences(own.get(event.device, {}), event.data)
            if len(tapped) == 1 and (last.kind != "set" or len(_differences(last.data, event.data)) > 1):
                meant = tapped
        own[event.device], last = event.data if event.kind == "set" else own.get(event.device, {}), event
        yield event, meant


def _differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    usual = builtin().settings()
    return {name: new.get(name, usual.get(name)) for name in {*old, *new} if old.get(name) != new.get(name)}


def _mapping(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _as_recorded(journal: Journal, event: Event) -> Rulebook | None:
    if event.kind in ("use", "vary"):
        return pinned(journal, event.data) if set(event.data) <= {*PIN, _KEEPS} else None
    return pinned(journal, {"rules": event.data}) if event.kind == "set" else None


def _readable(journal: Journal, choices: Iterable[_Choice]) -> Iterator[Rulebook]:
    """A variant that was set under another edition counts only if this one takes it."""
    for _, digest, changes, event in choices:
        if _as_recorded(journal, event) and (usual := pinned(journal, {"rulebook": digest})):
            whole = pinned(journal, {"rulebook": digest, "rules": changes})
            yield whole or usual.varied({k: v for k, v in changes.items() if _varied(usual, {k: v})})


def _varied(rules: Rulebook | None, changes: Any) -> Rulebook | None:
    try:
        return rules.varied(changes) if rules and changes else rules
    except (Refusal, AttributeError, TypeError):
        return None
