"""A tabletop system's book, read from the locale area `ref_<system>`.

`group.<id>` starts a group. An entry has `<id>.title`, `<id>.section`, perhaps `<id>.names`, then points
named `<id>.<basis>.<anything>`, of which the first is its answer.
"""

from larpref.basis import Basis
from larpref.locale import Translator, area
from larpref.reference.entries import Entry, Group, Point


def groups(system: str, t: Translator) -> list[Group]:
    members: dict[str, dict[str, dict[str, str]]] = {}
    entries: dict[str, dict[str, str]] = {}
    group: dict[str, dict[str, str]] = {}
    for key in area(f"ref_{system}"):
        id, _, part = key.partition(".")
        if id == "group":
            group = members[part] = {}
            continue
        if id not in entries:
            group[id] = entries[id] = {}
        entries[id][part] = t(f"ref_{system}.{key}")
    return [
        Group(
            id=name,
            title=t(f"ref_{system}.group.{name}"),
            entries=tuple(_entry(id, parts, list(group)) for id, parts in group.items()),
        )
        for name, group in members.items()
    ]


def _entry(id: str, parts: dict[str, str], siblings: list[str]) -> Entry:
    answer, *points = (
        Point(text=text, basis=Basis(part.partition(".")[0]))
        for part, text in parts.items()
        if part not in ("title", "section", "names")
    )
    return Entry(
        id=id,
        title=parts["title"],
        names=tuple(filter(None, parts.get("names", "").split(", "))),
        answer=answer,
        points=tuple(points),
        section=parts["section"],
        related=tuple(other for other in siblings if other != id),
    )
