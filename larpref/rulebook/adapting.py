"""An organiser's edits: each gives a new, checked source from a rulebook's, or refuses in a form's words.

Only the file's `adapted` tables are written, at its end, so that the author's comments and layout stay.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.reading import excerpt
from larpref.rulebook.adaptations import File, listed, overlaid, rows_of
from larpref.rulebook.entries import Entry
from larpref.rulebook.features import Prices
from larpref.rulebook.loading import load_rulebook
from larpref.rulebook.model import Rulebook
from larpref.rulebook.rows import Effect, Qualifier, Resource, State
from larpref.rulebook.skills import Skill
from larpref.rulebook.values import MAX_KEY, Part, Text, is_key, tidy_key
from larpref.text import encodable, fold

HEADING = "\n# ---- Adapted by the organisers. These keys replace those above.\n\n"
_MODELS: dict[str, type[Part]] = {
    "calls": Qualifier,
    "effects": Effect,
    "states": State,
    "resources": Resource,
    "skills": Skill,
    "entries": Entry,
    "forge": Prices,
}
_MARKED = ("calls", "effects", "states", "skills", "entries")
"""Of a resource or the forge, only the one figure is the organisers'."""


class Change(NamedTuple):
    table: str
    key: str
    values: Mapping[str, Any]
    """As a file would write them. None takes a key out."""
    new: bool = False
    """The name must be free."""
    replaces: str | None = None
    """The former name of one of the organisers' own additions."""


class Adapted(NamedTuple):
    table: str
    key: str
    kind: Literal["added", "edited", "removed"]


def change(source: str, *changes: Change) -> str:
    """Makes them all at once, so that one may name what another adds."""
    adapted = _adapted(source)
    for table, name, values, new, replaces in changes:
        key, rows = checked_name(name), adapted.setdefault(table, {})
        patch = rows.pop(replaces, {}) if replaces else rows.get(key, {})
        original = _original(source, table, key)
        if new or replaces:
            if original is not None and patch.get("removed"):
                raise Refusal("adapt.was_removed", name=key)
            if any(fold(key) == fold(other) != fold(replaces or "") for other in _rows(source, table)):
                raise Refusal("adapt.exists", name=key)
        elif key not in _rows(source, table) and table not in ("entries", "forge"):
            raise Refusal("adapt.gone", name=key)
        wanted = dict.fromkeys(listed(patch.get("without"))) | patch | dict(values)
        rows[key] = _patch(table, original, wanted)
        if not rows[key]:
            del rows[key]
    return _checked(source, adapted)


def remove(source: str, table: str, key: str) -> str:
    if key not in _rows(source, table):
        raise Refusal("adapt.gone", name=key)
    if _original(source, table, key) is None:
        return take_back(source, table, key)
    adapted = _adapted(source)
    adapted.setdefault(table, {})[key] = {"removed": True}
    return _checked(source, adapted)


def take_back(source: str, table: str, key: str) -> str:
    adapted = _adapted(source)
    adapted.get(table, {}).pop(key, None)
    return _checked(source, adapted)


def take_all_back(source: str) -> str:
    return _checked(source, {})


def adaptations(rules: Rulebook) -> list[Adapted]:
    found = []
    for table, rows in rules.adapted.items():
        for key, row in rows.items():
            own = table != "forge" and _original(rules.source, table, key) is None
            found.append(Adapted(table, key, "removed" if row.removed else "added" if own else "edited"))
    return found


def written(source: str, table: str, key: str) -> File:
    """A row as the file now has it."""
    return _rows(source, table).get(key, {})


def overriding(rules: Rulebook, path: str) -> str | None:
    """The house rule that would hide an edit at this path: a figure, or a switch that is on."""
    for name, variant in rules.variants.items():
        paths = (*variant.figure, *(variant.set if name in rules.changes() else ()))
        if any(f"{tidy_key(each)}.".startswith(f"{path}.") for each in paths):
            return name
    return None


def keeping_variants(new: Rulebook, former: Rulebook) -> Rulebook:
    """`new` with the house rules that `former` has set, as far as it offers them."""
    kept = {}
    for name, value in former.changes().items():
        try:
            new.varied({name: value})
        except Refusal:
            continue
        kept[name] = value
    return new.varied(kept)


def checked_name(name: str) -> str:
    key = tidy_key(name)
    if not key:
        raise Refusal("adapt.no_name")
    if not is_key(key):
        raise Refusal("adapt.bad_name", name=excerpt(name), limit=MAX_KEY)
    return key


@lru_cache(maxsize=4)
def _parsed(source: str) -> File:
    import tomllib

    return tomllib.loads(source)


@lru_cache(maxsize=4)
def _split(source: str) -> tuple[str, File]:
    """The author's text and the organisers' tables. A file rearranged by hand loses its comments."""
    import tomllib

    import tomli_w

    head, _, tail = source.partition(HEADING)
    try:
        if "adapted" not in _parsed(head) and (added := tomllib.loads(tail)).keys() <= {"adapted"}:
            return head, added.get("adapted", {})
    except ValueError:
        pass
    file = dict(_parsed(source))
    adapted = file.pop("adapted", {})
    return tomli_w.dumps(file), adapted


def _adapted(source: str) -> dict[str, dict[str, File]]:
    adapted = _split(source)[1]
    return {table: rows_of(adapted, table) for table in adapted}


def _original(source: str, table: str, key: str) -> File | None:
    return rows_of(_parsed(_split(source)[0]), table).get(key)


def _rows(source: str, table: str) -> dict[str, File]:
    head, adapted = _split(source)
    return rows_of(overlaid(_parsed(head) | {"adapted": adapted}), table)


def _patch(table: str, original: File | None, wanted: File) -> File:
    """Only what differs from the author's row. Nothing, if that is the same again."""
    row = original or {}
    wanted = {name: value for name, value in wanted.items() if name not in ("mark", "without", "removed")}
    patch = {name: v for name, v in wanted.items() if v is not None and _differs(table, name, row, v)}
    if without := [name for name, value in wanted.items() if value is None and name in row]:
        patch["without"] = without
    own = original is None and table != "forge"
    return {"mark": "house"} | patch if table in _MARKED and (patch or own) else patch


def _differs(table: str, name: str, row: File, value: object) -> bool:
    try:
        old, new = (
            getattr(_MODELS[table].model_validate(each), name)
            for each in ({name: row[name]} if name in row else {}, {name: value})
        )
    except ValidationError:
        return True
    return bool(old != new)


def _checked(source: str, adapted: dict[str, dict[str, File]]) -> str:
    import tomli_w

    head, tables = _split(source)[0], {table: rows for table, rows in adapted.items() if rows}
    new = head + HEADING + encodable(tomli_w.dumps({"adapted": tables})) if tables else head
    try:
        load_rulebook(new)
    except Refusal as refusal:
        raise _in_a_forms_words(refusal, load_rulebook(source)) from None
    return new


def _in_a_forms_words(refusal: Refusal, rules: Rulebook) -> Refusal:
    cause, values = refusal.key.partition(".")[2], refusal.values
    if cause == "in_variant" and isinstance(inner := values["cause"], Refusal):
        return _in_a_forms_words(inner, rules)
    field, value = str(values.get("field", "")), values.get("value")
    if cause == "same_word":
        holders = (_holder(rules, path) for path in (field, str(values["other"])))
        heard = (row for row in holders if row and fold(str(value)) in map(fold, _names(row)))
        owner = next(heard, None)
        return (
            Refusal("adapt.taken", name=value, other=owner.title)
            if owner
            else Refusal("adapt.exists", name=value)
        )
    if cause == "never_left" and values["last"] != value:
        return Refusal("adapt.comes_back", name=value, last=values["last"])
    if cause in ("unspeakable", "reserved", "loop", "never_left"):
        return Refusal(f"adapt.{cause}", name=value)
    if cause == "bad_key":
        return Refusal("adapt.bad_name", name=str(value).strip('"'), limit=MAX_KEY)
    if cause == "bad_duration" or (cause == "needs" and field.startswith("entries.")):
        return Refusal(f"adapt.{cause}")
    if cause.startswith("unknown.") or cause in ("no_path", "not_a_figure"):
        user = _holder(rules, field)
        return Refusal("adapt.in_use", user=user.title) if user else Refusal("adapt.in_general_use")
    return refusal


def _holder(rules: Rulebook, path: str) -> Any:
    """The row that a refusal's path is in, if the rulebook has it."""
    table, key, *_ = [*path.split("."), ""]
    rows = getattr(rules, table, None)
    return rows.get(key) if isinstance(rows, dict) and not isinstance(rows, Text) else None


def _names(row: Qualifier | Effect) -> tuple[str, ...]:
    return (row.key, *row.names, *getattr(row, "variants", ()))
