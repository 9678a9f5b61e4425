"""`larpref resolve`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from larpref.cli.arguments import chosen_rulebook
from larpref.cli.files import print_json, printable, read_input
from larpref.larp.scenario import resolve
from larpref.locale import Translator
from larpref.reading import load_json
from larpref.rulebook import Rulebook
from larpref.wording.terms import duration, gauge_name, say, state_name, terms

MAX_MEGABYTES = 20


def run(args: Namespace, t: Translator) -> None:
    rules = chosen_rulebook(args)
    result = resolve(load_json(read_input(args.file, megabytes=MAX_MEGABYTES)), rulebook=rules)
    if args.json:
        print_json(result)
    elif isinstance(result, list):
        for number, each in enumerate(result, 1):
            print(t("cli.scenario", number=number), *result_lines(t, each, rules), sep="\n  ")
    else:
        print(*result_lines(t, result, rules), sep="\n")


def result_lines(t: Translator, result: dict[str, Any], rules: Rulebook) -> Iterator[str]:
    """A scenario's result, or a sheet's `report`, for a person."""
    return map(printable, _lines(t, result, rules))


def _lines(t: Translator, result: dict[str, Any], rules: Rulebook) -> Iterator[str]:
    yield ", ".join(f"{gauge_name(t, rules, key)} {result[key]}" for key in rules.gauges)
    flags = [say(t, rules.taint.label).lower()] if rules.taint and result["poisoned"] else []
    flags += [t("cli.in_combat")] if result["in_combat"] else []
    yield ", ".join([_timed(state_name(t, rules, result["state"]), result["state_left"]), *flags])
    lists = {
        "effects": [_timed(key, left) for key, left in result["effects"].items()],
        "ps": [f"{name} {points}" for name, points in result["ps"].items()],
        "say": [result["say"]] if result.get("say") else [],
        "warnings": [t(f"cli.{flag}") for flag in result.get("warnings", ())],
    }
    for name, parts in lists.items():
        if parts:
            yield t(f"cli.{name}", list=", ".join(parts), **terms(t, rules))


def _timed(name: str, left: int | None) -> str:
    return name if left is None else f"{name} ({duration(left)})"
