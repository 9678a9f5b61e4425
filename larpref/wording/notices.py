"""Phases and announcements in words."""

from typing import TYPE_CHECKING

from larpref.game.announcements import Announcement
from larpref.journal import Journal
from larpref.locale import Translator
from larpref.wording.clocks import when

if TYPE_CHECKING:
    from larpref.game.phases import Notice


def heading(t: Translator, content: "Notice | Announcement") -> str:
    if isinstance(content, Announcement):
        return content.text
    return t("larp.title.phase" if content.key else "notices.cancelled", number=content.number)


def byline(t: Translator, journal: Journal, content: "Notice | Announcement") -> str:
    return " · ".join(filter(None, (when(t, journal, content.at), content.by)))
