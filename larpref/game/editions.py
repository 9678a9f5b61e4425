"""The rulebook files that a journal carries: one stream for each edition, named by its digest.

An edition is stored whole, or as its differences from one that is. See docs/storage.md.
"""

import binascii
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from larpref.errors import Refusal
from larpref.journal import CREATE, Draft, Event, Journal
from larpref.journal.events import recording_order
from larpref.journal.timeline import CLOCKS
from larpref.rulebook import Rulebook, builtin, builtin_names, compiled, load_rulebook
from larpref.rulebook.loading import MAX_BYTES

EDITIONS = "rulebook/"
_BASES_TRIED = 3
_UNREADABLE = (Refusal, ValueError, TypeError, KeyError, RecursionError, zlib.error)


def is_builtin(rules: Rulebook) -> bool:
    """Whether this very edition comes with the app."""
    return rules.digest == builtin().digest or shipped(rules.name, rules.digest) is not None


def carrying(rules: Rulebook, journal: Journal | None = None) -> tuple[Draft, ...]:
    """What a draft `needs` in order to name this edition: nothing if the journal has it."""
    if journal and _holds(journal, rules):
        return ()
    data: dict[str, object] = {"name": rules.name, "builtin": is_builtin(rules)}
    whole = _packed(rules.source)
    forms: list[dict[str, object]] = [{"text": whole}]
    for base, text in islice(_whole_files(journal), _BASES_TRIED) if journal else ():
        patch = _packed(json.dumps(_differences(text, rules.source), separators=(",", ":")))
        if len(patch) < len(whole) // 4:
            forms = [{"base": base.stream.removeprefix(EDITIONS), "crc": _crc(text), "patch": patch}]
            break
    return (Draft(EDITIONS + rules.digest, CREATE, data | forms[0]),)


def carried(journal: Journal) -> list[Event]:
    """The events that hold an edition, the latest first."""
    events = (event for stream in journal.streams(EDITIONS) for event in journal.live(stream))
    return sorted(events, key=recording_order, reverse=True)


def record_count(journal: Journal) -> int:
    """How many events people recorded: a carried file or a clock's lead is not one of theirs."""
    return len(journal.stored()) - len(carried(journal)) - len(journal.stored(CLOCKS))


def edition(journal: Journal, digest: str) -> Rulebook | None:
    """None if the journal lacks it, or if its file is refused or is not the one that the digest names."""
    if digest == builtin().digest:
        return builtin()
    for event in journal.live(EDITIONS + digest):
        if ours := shipped(event.data.get("name"), digest):
            return ours
        with suppress(*_UNREADABLE):
            if (rules := _checked(_source(journal, event.data))).digest == digest:
                return rules
    return None


def _checked(source: str) -> Rulebook:
    """A file is checked once on a phone, for as long as the app stays the same."""
    name = f"{_crc(source):08x}"
    if (known := compiled.recall(name)) and known.source == source:
        return known
    rules = load_rulebook(source)
    compiled.remember(name, rules)
    return rules


def shipped(name: object, digest: str) -> Rulebook | None:
    """That edition, if it comes with the app."""
    found = builtin(name) if isinstance(name, str) and name in builtin_names() else None
    return found if found and found.digest == digest else None


def _holds(journal: Journal, rules: Rulebook) -> bool:
    return bool(journal.live(EDITIONS + rules.digest)) and edition(journal, rules.digest) is not None


def _whole_files(journal: Journal) -> Iterator[tuple[Event, str]]:
    for event in carried(journal):
        with suppress(*_UNREADABLE):
            yield event, _unpacked(event.data["text"])


def _source(journal: Journal, data: dict[str, Any]) -> str:
    if "text" in data:
        return _unpacked(data["text"])
    # Two phones may carry one edition with different comments.
    for base in journal.live(EDITIONS + data["base"]):
        if "text" in base.data and _crc(text := _unpacked(base.data["text"])) == data["crc"]:
            return _patched(text, json.loads(_unpacked(data["patch"])))
    raise KeyError(data["base"])


def _differences(old: str, new: str) -> list[str | list[int]]:
    """The new text as lines of its own and `[start, stop]` ranges of the old one's."""
    lines = old.split("\n")
    places = {line: n for n, line in reversed(list(enumerate(lines)))}
    parts: list[str | list[int]] = []
    for line in new.split("\n"):
        last = parts[-1] if parts else None
        if isinstance(last, list) and lines[last[1] : last[1] + 1] == [line]:
            last[1] += 1
        else:
            parts.append([places[line], places[line] + 1] if line in places else line)
    return parts


def _patched(old: str, parts: list[str | list[int]]) -> str:
    lines, size = old.split("\n"), 0
    pieces = []
    for part in parts:
        pieces.append(part if isinstance(part, str) else "\n".join(lines[slice(*part)]))
        if (size := size + len(pieces[-1])) > MAX_BYTES:
            raise ValueError(size)
    return "\n".join(pieces)


def _crc(text: str) -> int:
    return zlib.crc32(text.encode())


@lru_cache(maxsize=4)
def _packed(text: str) -> str:
    return binascii.b2a_base64(zlib.compress(text.encode()), newline=False).decode()


def _unpacked(packed: str) -> str:
    inflater = zlib.decompressobj()
    content = inflater.decompress(binascii.a2b_base64(packed), 4 * MAX_BYTES)
    if not inflater.eof:
        raise ValueError(len(content))
    return content.decode()
