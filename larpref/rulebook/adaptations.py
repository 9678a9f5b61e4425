"""What organisers changed on the phone. It lies over the rest of the file, which stays as it was written."""

from typing import Any, Literal

from pydantic import ConfigDict

from larpref.rulebook.values import Part, Several, tidy_key

Adaptable = Literal["calls", "effects", "states", "resources", "skills", "entries", "forge"]
File = dict[str, Any]
WORDS_ONLY = {"mark", "names", "label", "tell"}
"""The keys whose change makes no sentence of the file false."""


class Adaptation(Part):
    """Keys that replace those of the table of the same name, or make a new one."""

    model_config = ConfigDict(extra="allow")

    without: Several[str] = ()
    """The keys that it loses."""
    removed: bool = False
    """The whole table is gone."""

    @property
    def touched(self) -> set[str]:
        """The keys that it sets or takes out."""
        return {*self.model_fields_set, *self.without} - {"without", "removed"}


def listed(value: Any) -> list[Any]:
    """A value that the file may give alone or in a list."""
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def rows_of(file: File, table: str) -> dict[str, File]:
    return {tidy_key(key): row for key, row in file.get(table, {}).items()}


def overlaid(file: File) -> File:
    """The file as it is played, with its `adapted` applied. It must have been validated."""
    played = dict(file)
    changes = [(table, *row) for table in file["adapted"] for row in rows_of(file["adapted"], table).items()]
    for table, key, change in changes:
        rows = rows_of(played, table)
        if change.get("removed"):
            rows = _handing_over(rows, key) if table == "entries" else rows
            played[table] = {other: row for other, row in rows.items() if other != key}
            continue
        row = rows.get(key)
        row = row if isinstance(row, dict) else {}
        dropped = (*listed(change.get("without")), "without", "removed")
        kept = _keeping_marks(row) if table == "entries" else row
        played[table] = rows | {key: {name: v for name, v in (kept | change).items() if name not in dropped}}
        if table in ("calls", "effects", "states") and row and change.keys() - WORDS_ONLY:
            _unexplain(played, key)
        if table == "resources" and "per_phase" in change:
            played["explain"] = played.get("explain", {}) | {f"regained {key}": {"mark": "house"}}
    for table, key, change in changes:
        if change.get("removed"):
            _forget(played, table, key)
    return played


def _keeping_marks(entry: File) -> File:
    """The book's own points do not become house rules with their entry."""
    mark = "house" if entry.get("mark") == "house" else "rule"
    return entry | {"points": [{"mark": mark} | point for point in _points(entry)]}


def _points(entry: File) -> list[File]:
    return [{"text": point} if isinstance(point, str) else point for point in listed(entry.get("points"))]


def _handing_over(entries: dict[str, File], key: str) -> dict[str, File]:
    """The points that an entry shares outlive it, in the next entry that repeats them."""
    entries = dict(entries)
    for point in _points(entries.get(key, {})):
        if heirs := [each for each in map(_key, listed(point.get("also_in"))) if each != key]:
            heir = entries.get(heirs[0], {})
            entries[heirs[0]] = heir | {"points": [*_points(heir), point | {"also_in": heirs[1:]}]}
    return entries


def _unlinked(entry: File, key: str) -> File:
    def others(keys: Any) -> list[Any]:
        return [each for each in listed(keys) if _key(each) != key]

    points = [point | {"also_in": others(point.get("also_in"))} for point in _points(entry)]
    return entry | {"see": others(entry.get("see")), "points": points}


def _unexplain(file: File, key: str) -> None:
    """The file's sentences about a row may no longer hold. The app's own always do."""
    file["explain"] = {
        name: why for name, why in file.get("explain", {}).items() if name.partition(" ")[2] != key
    }


def _forget(file: File, table: str, key: str) -> None:
    """Drops what merely mentions a row that is gone. The checks refuse a rule that needs it."""
    from larpref.rulebook.entries import DESCRIBED

    if table != "entries":
        _unexplain(file, key)
        file["variants"] = {
            name: _sparing(variant, f"{table}.{key}.") for name, variant in file.get("variants", {}).items()
        }
    if any(key in rows_of(file, other) for other in DESCRIBED):
        return
    entries, own = rows_of(file, "entries"), rows_of(file["adapted"], "entries")
    if key not in own or not entries.get(key, {}).get("text"):
        file["entries"] = {
            name: _unlinked(entry, key)
            for name, entry in _handing_over(entries, key).items()
            if name != key and isinstance(entry, dict)
        }


def _key(value: object) -> str:
    return tidy_key(str(value))


def _sparing(variant: File, prefix: str) -> File:
    """A figure keeps its last path, since it would turn into a switch."""
    paths = listed(variant.get("figure"))
    return variant | {
        "set": {path: v for path, v in variant.get("set", {}).items() if not _key(path).startswith(prefix)},
        "figure": [path for path in paths if not _key(path).startswith(prefix)] or paths,
    }
