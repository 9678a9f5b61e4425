"""What is wrong with a file's shape, told to its author by the key at fault."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from larpref.errors import Refusal
from larpref.reading import MAX_DEPTH, MAX_DIGITS, excerpt, invalid
from larpref.rulebook.cases import Conditional, Deed
from larpref.rulebook.model import ROWS, Rulebook
from larpref.rulebook.rows import Effect, Qualifier
from larpref.text import fold, slips

_LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}""", re.ASCII
)
_CAUSES = {
    "bad_key": "rulebook.bad_key",
    "bad_text": "rulebook.bad_text",
    "bad_duration": "rulebook.bad_duration",
    "dict_type": "rulebook.not_table",
    "model_type": "rulebook.not_table",
    "too_long": "rulebook.too_many",
    "too_short": "reading.missing",
    "tuple_type": "reading.not_list",
    "enum": "reading.not_among",
    "bool_parsing": "reading.not_boolean",
    "float_parsing": "reading.not_number",
}
_TYPESET = {
    "rulebook.odd_space": re.compile("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]"),
    "rulebook.curly_quotes": re.compile("[“”„‘’«»]"),
}
"""What word processors, web pages and phone keyboards put in, and the eye hardly sees."""
_HIDDEN = ("key", "origin")
_Path = Sequence[int | str]


def check_text(source: str) -> None:
    """The TOML parser's time and memory grow as the square of a dotted key's length."""
    if found := _LONG_KEY.search(source):
        raise Refusal("rulebook.too_deep", field=excerpt(found[0][1:]), limit=MAX_DEPTH)


def syntax_fault(error: ValueError, source: str) -> Refusal:
    """With the start of the line at fault, which is where its key is."""
    if place := re.search(r"at line (\d+), column (\d+)", str(error)):
        line = source.split("\n")[int(place[1]) - 1]
        for key, typeset in _TYPESET.items():
            if typeset.match(line, int(place[2]) - 1):
                return Refusal(key, number=place[1], column=place[2], line=excerpt(" ".join(line.split())))
        return Refusal("rulebook.not_toml_at", cause=str(error)[:200], line=excerpt(line.strip()))
    if long := re.search(r"[0-9_]{100}", source):
        line = source[source.rfind("\n", 0, long.start()) + 1 : long.start()]
        return Refusal("rulebook.absurd_number", field=excerpt(line.strip(" =")))
    return Refusal("rulebook.not_toml", cause=str(error)[:200])


def check_values(value: object, path: _Path = ()) -> None:
    """Refuses what could not even be shown in a message: deep nesting and absurd numbers."""
    if len(path) > MAX_DEPTH:
        raise Refusal("rulebook.too_deep", field=field_name(path[:4]), limit=MAX_DEPTH)
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            check_values(each, (*path, key))
    elif isinstance(value, int | float) and not abs(value) < 10**MAX_DIGITS:
        raise Refusal("rulebook.absurd_number", field=field_name(path))


def field_name(path: _Path) -> str:
    """`calls.cleave.cases[2].when`. Lists count from 1."""
    parts = (f"[{step + 1}]" if isinstance(step, int) else f".{excerpt(step)}" for step in path)
    return "".join(parts).removeprefix(".")


def nearest(typed: str, known: Collection[str]) -> list[str]:
    """Those that `typed` is a slip for, the closest first."""
    most = 1 if len(typed) < 5 else 2
    distances = {name: slips(fold(typed), fold(name), most) for name in known}
    return sorted((name for name in known if distances[name] <= most), key=distances.__getitem__)


def fault(error: ValidationError, file: Mapping[str, Any]) -> Refusal:
    """A misspelt key comes first, since it is also why another is missing."""
    errors = error.errors(include_url=False)
    first = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
    path, kind = _as_written(first["loc"], file), first["type"]
    if kind == "extra_forbidden":
        return _misplaced(path, file) or _unknown_key(path)
    if kind == "model_type" and len(path) == 3 and path[0] == "effects":
        keys = list(_model_at(path).model_fields)
        example = f"{{ {keys[0]} = … }}"
        return Refusal(
            "rulebook.not_table_of", field=field_name(path), example=example, known=", ".join(keys)
        )
    if kind == "dict_type" and len(path) == 1 and path[0] in ROWS:
        return Refusal("rulebook.not_rows", field=path[0])
    refusal, field = invalid(error), field_name([*path, first["loc"][-1]] if kind == "missing" else path)
    if field == "language":
        return Refusal("rulebook.bad_language", field=field, value=refusal.values["value"])
    return Refusal(_CAUSES.get(kind, refusal.key), **refusal.values | {"field": field})


def _as_written(location: _Path, value: Any) -> _Path:
    """Without what pydantic adds: the index in a list that was a lone value, the member of a union."""
    path = []
    for step in location:
        if step in (value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()):
            path.append(step)
            value = value[step]
    return path


def _misplaced(path: _Path, file: Mapping[str, Any]) -> Refusal | None:
    """A key that the format has, written where authors expect it to go."""
    field, table, key = field_name(path), path[0], path[-1]
    if len(path) == 3 and table == "calls" and key in Conditional.model_fields:
        return Refusal("rulebook.belongs_to_case", field=field, table=field_name(path[:2]))
    if len(path) == 3 and table in ("places", "circumstances") and key in Deed.model_fields:
        return Refusal("rulebook.belongs_to_case", field=field, table="blows")
    pools = file.get("pools")
    if table == "states" and path[2:-1] == ["when"] and isinstance(pools, dict) and key in pools:
        return Refusal("rulebook.belongs_to_at", field=field, example=f"{{ {excerpt(key)} = 0 }}")
    return None


def _unknown_key(path: _Path) -> Refusal:
    field, key, model = field_name(path), str(path[-1]), _model_at(path[:-1])
    for ours, theirs, table in ((Qualifier, Effect, "effects"), (Effect, Qualifier, "calls")):
        if model is ours and key in theirs.model_fields:
            return Refusal(f"rulebook.belongs_to_{table}", field=field, name=excerpt(path[-2]))
    known = [info.alias or name for name, info in model.model_fields.items() if name not in _HIDDEN]
    if near := nearest(key, known):
        return Refusal("rulebook.unknown_key_near", field=field, near=near[0])
    if len(path) > 1 and key in Rulebook.model_fields and key not in _HIDDEN:
        return Refusal("rulebook.belongs_on_top", field=field, name=key)
    return Refusal("rulebook.unknown_key", field=field, known=", ".join(known))


def _model_at(path: _Path) -> type[BaseModel]:
    model: type[BaseModel] = Rulebook
    row_keys = 0
    for step in (step for step in path if isinstance(step, str)):
        if row_keys:
            row_keys -= 1
        elif (info := model.model_fields.get(step)) and (inner := _inner(info.annotation)):
            model, row_keys = inner
    return model


def _inner(annotation: Any) -> tuple[type[BaseModel], int] | None:
    """The model that a field holds, and under how many levels of keys."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, 0
    keyed = getattr(annotation, "__origin__", None) is dict
    found = next(filter(None, map(_inner, get_args(annotation))), None)
    return found and (found[0], found[1] + keyed)
