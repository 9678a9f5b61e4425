"""Which streams a route can show. In a live game others' events never stop, and a redraw costs a tap."""

from collections.abc import Collection

from larpref.ui.router import split

PAUSE_MS = 5000
"""Between two refreshes of a screen that shows the whole game, when others' events cause them."""
_EVERYWHERE = ("rules", "rulebook/", "game", "clock")
_PEOPLE = ("person/", "private/", "people-links")
_NOTHING = (
    "reference",
    "more",
    "settings",
    "offline",
    "check",
    "house_rules",
    "rulebook",
    "hub",
    "referee",
    "drill",
)


def concerns(route: str, streams: Collection[str]) -> bool:
    """A route that is not known here may show anything."""
    if (shown := _shown(split(route))) is None:
        return bool(streams)
    return any(stream.startswith(_EVERYWHERE + shown) for stream in streams)


def is_crowded(route: str) -> bool:
    """Whether others' events would refresh it all the time. Headquarters is made for that."""
    parts = split(route)
    return parts[:1] != ["hq"] and _shown(parts) in (None, _PEOPLE)


def _shown(parts: list[str]) -> tuple[str, ...] | None:
    match parts:
        case [section, *_] if section in _NOTHING:
            return ()
        case ["bestiary", *_]:
            return ("template/",)
        case ["waves", "new"] | ["waves", _, "edit"]:
            return ("template/",)
        case ["waves", *_]:
            return "wave/", "template/", "sheet/", "archive/"
        case ["games"] | ["holder"]:
            return ()
        case ["announcements", *_]:
            return "announcements", "phases"
        case ["play" | "forge", id, *_] | ["codes", "sheet", id] | ["sheets", id, "edit"]:
            return f"sheet/{id}", f"archive/{id}", f"person/{id}", "phases", "template/", "wave/"
        case ["desk" | "lists"] | ["desk", "conflicts"]:
            return _PEOPLE
        case ["desk", id, *_] | ["codes", "person", id]:
            return *(f"{kind}/{id}" for kind in ("person", "private", "sheet", "archive")), "people-links"
        case ["table", *_]:
            return "table", "cast/"
    return None
