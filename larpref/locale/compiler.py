"""From a `.po` file to one `.mo` for each area, with Babel. Only checkouts and builds run this."""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from larpref.locale.catalogues import INDEX, fields

_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
"""The same texts give the same bytes, so that phones keep what has not changed."""


def read(file: Path) -> Catalog:
    try:
        with file.open("rb") as stream:
            return read_po(stream, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise ValueError(f"{file} is not a valid catalogue: {error}") from error


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def count_of(english: Message) -> str:
    """The value that chooses a plural form: `n`, unless a comment says `count: other`."""
    named = [
        line.removeprefix("count:").strip() for line in english.auto_comments if line.startswith("count:")
    ]
    return (named or ["n"])[0] if english.pluralizable else ""


def compile_areas(file: Path, source_file: Path) -> dict[str, bytes]:
    """What is empty, fuzzy, out of date or cannot be filled is left out, and so shows in English."""
    source = read(source_file)
    translated = source if file == source_file else read(file)
    by_key = {message.context: message for message in translated if not message.fuzzy}
    areas: dict[str, list[tuple[str, str, tuple[str, ...]]]] = {}
    for english in source:
        key = english.context
        if not key:
            continue
        if translated is source:
            texts = forms(english.id)
        elif key in by_key and by_key[key].id == english.id:
            texts = forms(by_key[key].string)
        else:
            continue
        if not all(texts):
            continue
        if all(_fits(text, english) for text in texts):
            areas.setdefault(key.partition(".")[0], []).append((key, count_of(english), texts))
        else:
            print(f"{file.name}: the {{fields}} of {key} are not those of the English.", file=sys.stderr)
    return {name: _mo(entries, translated.plural_forms) for name, entries in areas.items()}


def _fits(text: str, english: Message) -> bool:
    try:
        return fields(text) <= fields("".join(forms(english.id)))
    except ValueError:
        return False


def _mo(entries: list[tuple[str, str, tuple[str, ...]]], plural_forms: str) -> bytes:
    catalog = Catalog(locale="en", creation_date=_UNDATED, revision_date=_UNDATED, fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", plural_forms)]
    catalog.add(INDEX, "\n".join(f"{key}\t{count}" for key, count, _ in entries))
    for key, count, texts in entries:
        catalog.add((key, key) if count else key, texts if count else texts[0])
    compiled = BytesIO()
    write_mo(compiled, catalog)
    return compiled.getvalue()
