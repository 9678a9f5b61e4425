"""Reads compiled catalogues, one for each language and area.

What is built carries them in `mo/`. A checkout compiles its `.po` files whenever they have changed.
"""

import marshal
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

FOLDER = Path(__file__).parent
SOURCE = "en"
INDEX = "index"
"""The entry that lists a catalogue's keys in order, a line each, with the value that counts after a tab."""
OFFERED = "mo/languages.txt"
_EDITABLE = (FOLDER / f"{SOURCE}.po").exists() and find_spec("babel") is not None


class Catalogue(GNUTranslations):
    """One area in one language. Its message ids are the keys."""

    def __init__(self, language: str, compiled: bytes | None) -> None:
        super().__init__(BytesIO(compiled) if compiled else None)
        self.language = language
        lines = self.gettext(INDEX).split("\n") if compiled else []
        self.counts = dict(line.split("\t") for line in lines)
        """For each key, the name of the value that chooses its plural form, or nothing."""

    def text(self, key: str, values: Mapping[str, Any]) -> str:
        if count := self.counts[key]:
            return self.ngettext(key, key, abs(int(values[count])))
        return self.gettext(key)


def fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def languages() -> list[str]:
    if _EDITABLE:
        return sorted(path.stem for path in FOLDER.glob("*.po"))
    if offered := _shipped(OFFERED):
        return offered.decode().split()
    raise ImportError("The texts are not compiled. Install Babel, or see docs/translating.md.")


@cache
def load(language: str, area: str) -> Catalogue:
    """Empty if the language has nothing in that area."""
    return Catalogue(language, _compiled(language).get(area) if _EDITABLE else _shipped(path(language, area)))


def path(language: str, area: str) -> str:
    return f"mo/{language}/{area}.mo"


def built_files() -> dict[str, bytes]:
    """What a build must carry in this folder instead of the `.po` files, by relative path."""
    if not _EDITABLE:
        return {file.relative_to(FOLDER).as_posix(): file.read_bytes() for file in FOLDER.glob("mo/**/*.*")}
    files = {path(language, area): mo for language in languages() for area, mo in _compiled(language).items()}
    return files | {OFFERED: "\n".join(languages()).encode()}


def _shipped(name: str) -> bytes | None:
    """Through the module's loader, as phones import from an archive."""
    loader: Any = __spec__.loader
    try:
        return bytes(loader.get_data(str(FOLDER / name)))
    except OSError:
        return None


@cache
def _compiled(language: str) -> dict[str, bytes]:
    """By area. They are kept in one file that is replaced whole, so processes can race to write it."""
    inputs = [FOLDER / f"{language}.po", FOLDER / f"{SOURCE}.po", FOLDER / "compiler.py"]
    stamp = [(status.st_mtime_ns, status.st_size) for status in map(Path.stat, inputs)]
    kept = FOLDER / "__pycache__" / f"{language}.catalogues"
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept_stamp, areas = marshal.loads(kept.read_bytes())
        if kept_stamp == stamp:
            return dict(areas)

    from larpref.locale.compiler import compile_areas

    fresh = compile_areas(*inputs[:2])
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{os.urandom(8).hex()}")
        draft.write_bytes(marshal.dumps((stamp, fresh)))
        draft.replace(kept)
    return fresh
