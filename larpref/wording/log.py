"""The log's entries in words, and the search among them."""

from collections.abc import Iterable

from larpref.game.log import Entry, Signature
from larpref.journal import Journal
from larpref.locale import Translator
from larpref.text import fold
from larpref.wording.clocks import when
from larpref.wording.terms import say


def kind_name(t: Translator, entry: Entry) -> str:
    return t(f"log.kind.{entry.kind}")


def entry_text(t: Translator, entry: Entry) -> str:
    return say(t, entry.reminder) if entry.reminder else entry.text


def heading(t: Translator, entry: Entry) -> str:
    return " · ".join(filter(None, (kind_name(t, entry), entry.name)))


def byline(t: Translator, journal: Journal, entry: Entry) -> str:
    return " · ".join(filter(None, (when(t, journal, entry.at), entry.by)))


def marks(t: Translator, journal: Journal, entry: Entry) -> list[str]:
    """What became of an entry, and at whose hand."""
    signed: dict[str, Signature | None] = {
        "log.corrected_by": entry.corrected,
        "log.withdrawn_by": entry.withdrawn,
        "log.dealt_with_by": entry.dealt_with,
    }
    told = [t(key, by=mark.by, when=when(t, journal, mark.at)) for key, mark in signed.items() if mark]
    return [t("log.waiting"), *told] if entry.waiting else told


def matching(t: Translator, entries: Iterable[Entry], query: str) -> list[Entry]:
    """Those that hold every word of the query, in any case and with or without accents."""
    words = fold(query).split()

    def holds(entry: Entry) -> bool:
        told = fold(f"{heading(t, entry)} {entry_text(t, entry)} {entry.by}")
        return all(word in told for word in words)

    return list(filter(holds, entries) if words else entries)
