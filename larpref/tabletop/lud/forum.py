"""A result as a forum post."""

from collections.abc import Iterable

from larpref.locale import Translator
from larpref.tabletop.lud.model import Bonus, Line

HARMLESS = str.maketrans("[]<>", "()‹›")
"""BBCode has no escape that every forum honours, and some forums read HTML, so brackets are replaced."""


def forum_post(lines: Iterable[Line], t: Translator, *, bbcode: bool) -> str:
    """Plain text is pasted in the same forums, so users' words are made harmless in both forms."""
    text = "\n".join(_worded(line, t, bbcode) for line in lines)
    return f"[quote]{text}[/quote]" if bbcode and text else text


def bonus_list(bonuses: Iterable[Bonus], t: Translator) -> str:
    return ", ".join(f"{bonus.value:+d} {t('lud.bonus.' + bonus.name)}" for bonus in bonuses)


def _worded(line: Line, t: Translator, bbcode: bool) -> str:
    values = {name: " ".join(str(value).translate(HARMLESS).split()) for name, value in line.values.items()}
    text = t("lud.post." + line.key, **values)
    if bbcode and line.strong:
        text = f"[b]{text}[/b]"
    return f"{text} ({bonus_list(line.bonuses, t)})" if line.bonuses else text
