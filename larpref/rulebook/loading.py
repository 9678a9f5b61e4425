"""From a TOML file to a checked `Rulebook`. A refusal names the key at fault."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from pydantic import ValidationError

from larpref.errors import Refusal
from larpref.paths import assets_dir
from larpref.reading import MAX_DEPTH, decode, excerpt
from larpref.rulebook import compiled
from larpref.rulebook.adaptations import overlaid
from larpref.rulebook.model import FORMAT, ROWS, Origin, Rulebook, at_path
from larpref.rulebook.values import tidy_key

DEFAULT = "default"
MAX_BYTES = 500_000
_PROSE = ("explain", "entries", "examples")
_UNVARIED = ("variants", "explain", "entries", "examples", "name", "format", "origin", "adapted")


@cache
def builtin_names() -> list[str]:
    """The rulebooks that come with the app, the default first."""
    if built := compiled.shipped(compiled.NAMES):
        return built.decode().split("\n")
    names = sorted(path.stem for path in (assets_dir() / "rulebooks").glob("*.toml"))
    return sorted(names, key=lambda name: name != DEFAULT)


def builtin(name: str = DEFAULT) -> Rulebook:
    return _builtin(name)


@cache
def _builtin(name: str) -> Rulebook:
    if name not in builtin_names():
        raise Refusal("rulebook.no_such_rulebook", name=excerpt(name), known=", ".join(builtin_names()))
    return compiled.recall(name) or load_rulebook(
        (assets_dir() / "rulebooks" / f"{name}.toml").read_text("utf-8")
    )


def built_files() -> dict[str, bytes]:
    """What the web app carries in this folder instead of the built-in files, by relative path."""
    files = {name: compiled.pickled(builtin(name)) for name in builtin_names()}
    files[compiled.NAMES] = "\n".join(builtin_names()).encode()
    return {f"{compiled.FOLDER}/{name}": content for name, content in files.items()}


def read_rulebook(content: bytes) -> Rulebook:
    if len(content) > MAX_BYTES:
        raise Refusal("rulebook.too_large", limit=MAX_BYTES // 1000)
    return load_rulebook(decode(content))


@lru_cache(maxsize=8)
def load_rulebook(source: str) -> Rulebook:
    import hashlib
    import json
    import tomllib

    from larpref.rulebook.checks import check
    from larpref.rulebook.faults import check_text, check_values, syntax_fault

    if len(source) > MAX_BYTES:
        raise Refusal("rulebook.too_large", limit=MAX_BYTES // 1000)
    check_text(source)
    try:
        file = tomllib.loads(source)
    except RecursionError:
        raise Refusal("rulebook.too_deep", field="TOML", limit=MAX_DEPTH) from None
    except ValueError as error:
        raise syntax_fault(error, source) from None
    check_values(file)
    if isinstance(found := file.get("format"), int) and found > FORMAT:
        raise Refusal("rulebook.newer", found=found, known=FORMAT)
    if "origin" in file:
        raise Refusal("reading.unknown_key", field="origin")
    rules = _validated(file)
    # Journals name a file by this for good, so it rests on nothing but the file.
    digest = hashlib.sha256(json.dumps(file, default=str).encode()).hexdigest()[:16]
    if rules.adapted:
        file = overlaid(file)
        rules = _validated(file)
    check(rules, file)
    variants = {key: row.but(set=_overrides(file, rules, key)) for key, row in rules.variants.items()}
    return rules.but(variants=variants, origin=Origin(source, digest))


def _validated(file: Mapping[str, Any]) -> Rulebook:
    try:
        return Rulebook.model_validate(file)
    except ValidationError as error:
        from larpref.rulebook.faults import fault

        raise fault(error, file) from None


def _overrides(file: dict[str, Any], rules: Rulebook, name: str) -> dict[str, Any]:
    """What a switch sets, as the model holds it. The book must be sound with it, or at a figure's least."""
    from larpref.rulebook.checks import check

    variant = rules.variants[name]
    changed: dict[str, Any] = {key: value for key, value in file.items() if key not in _PROSE}
    wanted = dict(variant.set)
    for path in (*variant.set, *variant.figure):
        field = f"variants.{name}.{'set' if path in variant.set else 'figure'}"
        try:
            current = at_path(rules, path.split("."))
        except KeyError:
            raise Refusal("rulebook.no_path", field=field, value=excerpt(path)) from None
        if not _may_vary(path, rules):
            raise Refusal("rulebook.no_path", field=field, value=excerpt(path))
        if path in variant.figure:
            if not isinstance(current, int) or isinstance(current, bool) or variant.set:
                raise Refusal("rulebook.not_a_figure", field=field, value=excerpt(path))
            if variant.min < 1:
                wanted[path] = variant.min
    if not wanted:
        return {}
    for path, value in wanted.items():
        changed = _put(changed, path.split("."), value)
    try:
        switched = _validated(changed)
        check(switched, changed)
        return {path: at_path(switched, path.split(".")) for path in variant.set}
    except Refusal as refusal:
        raise Refusal("rulebook.in_variant", field=f"variants.{name}", cause=refusal) from None


def _may_vary(path: str, rules: Rulebook) -> bool:
    """Not whole rows, nor what decides a sheet's figures, nor a table that another path leads into."""
    steps = path.split(".")
    if steps[0] in _UNVARIED or steps[-1] == "key":
        return False
    if steps[0] in ROWS and (len(steps) < 3 or steps[2] in ("temporary", "spent")):
        return False
    others = (other for row in rules.variants.values() for other in (*row.set, *row.figure))
    return not any(other.lower().startswith(f"{path.lower()}.") for other in others)


def _put(table: Any, path: list[str], value: object) -> dict[str, Any]:
    table = table if isinstance(table, dict) else {}
    key = next((key for key in table if tidy_key(key) == tidy_key(path[0])), path[0])
    return {**table, key: _put(table.get(key), path[1:], value) if path[1:] else value}
