"""argparse's own words, which it would ask of the system's catalogues, come from the area `argparse`."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager

from larpref.locale import SOURCE, Translator, area

_SLOT = re.compile(r"%(?:\(\w+\))?.?")


def said(english: str) -> str:
    """In the language that argparse now speaks."""
    return str(vars(argparse)["_"](english))


@contextmanager
def speaking(t: Translator) -> Iterator[None]:
    """Entries are found by their English. One whose `%s` slots were altered is passed over."""
    pairs = ((Translator(SOURCE)(f"argparse.{key}"), t(f"argparse.{key}")) for key in area("argparse"))
    words = {old: new for old, new in pairs if sorted(_SLOT.findall(old)) == sorted(_SLOT.findall(new))}

    def gettext(text: str) -> str:
        return words.get(text, text)

    def ngettext(one: str, many: str, n: int) -> str:
        return gettext(one if n == 1 else many)

    before = {name: vars(argparse)[name] for name in ("_", "ngettext")}
    vars(argparse).update(_=gettext, ngettext=ngettext)
    try:
        yield
    finally:
        vars(argparse).update(before)
