"""A call that cannot be read: why, the word that may have been meant, and the rules on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from larpref.errors import Refusal
from larpref.larp.parser import AmbiguousCall, UnknownWord
from larpref.larp.phrase import Phrase
from larpref.reference.entries import Entry
from larpref.reference.library import LARP
from larpref.text import fold
from larpref.ui.screens.reference import book_of
from larpref.ui.screens.reference.entry import hit_card

if TYPE_CHECKING:
    from larpref.ui.app import App

HITS = 3
_HEADINGS: dict[type[Refusal], str] = {UnknownWord: "unknown", AmbiguousCall: "ambiguous"}
_ABOUT_A_WORD = ("calls.unknown", "calls.unknown_near", "calls.half", "calls.force", "calls.unit_alone")


def unread(app: App, phrase: Phrase, refusal: Refusal, mend: Callable[[Phrase], object]) -> list[ft.Control]:
    """A word that is no call but has its rule is answered with that rule, and the refusal in small."""
    kit, t = app.kit, app.t
    hits = book_of(app, LARP).search(phrase.question) if refusal.key in _ABOUT_A_WORD else []
    cards = [hit_card(app, LARP, hit) for hit in hits[:HITS]]
    keyword = refusal.values.get("keyword")
    word = refusal.values.get("word")
    if cards and (not keyword or _names_another(hits[0].entry, str(word), str(keyword))):
        cause = t("referee.no_call", word=word) if keyword else refusal.message(t)
        return [kit.caption(f"{cause} {t('referee.in_the_rules')}"), *cards]
    controls = [
        kit.title(t(f"referee.{_HEADINGS.get(type(refusal), 'illegal')}"), size=30),
        kit.banner(refusal.message(t)),
    ]
    if keyword and (mended := phrase.mending(str(word), str(keyword))) != phrase:
        controls.append(kit.primary(t("referee.mend", keyword=keyword), partial(mend, mended)))
    return [*controls, kit.caption(t("referee.in_the_rules")), *cards] if cards else controls


def _names_another(entry: Entry, word: str, keyword: str) -> bool:
    """« métal » is a word of the book, and so no slip of « mental »."""
    return entry.id != keyword and fold(word) in map(fold, (entry.id, *entry.names))
