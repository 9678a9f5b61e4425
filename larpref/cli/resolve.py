"""`larpref resolve`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from larpref.cli.files import print_json, read_input
from larpref.larp.keywords import POOLS
from larpref.larp.scenario import resolve
from larpref.locale import Translator
from larpref.reading import load_json
from larpref.wording.larp import duration

MAX_MEGABYTES = 20


def run(args: Namespace, t: Translator) -> None:
    result = resolve(load_json(read_input(args.file, megabytes=MAX_MEGABYTES)))
    if args.json:
        print_json(result)
    elif isinstance(result, list):
        for number, each in enumerate(result, 1):
            print(t("cli.scenario", number=number), *_lines(t, each), sep="\n  ")
    else:
        print(*_lines(t, result), sep="\n")


def _lines(t: Translator, result: dict[str, Any]) -> Iterator[str]:
    pools = [f"{t(f'larp.pool.{pool}')} {result[pool]}" for pool in reversed(POOLS)]
    yield ", ".join([*pools, f"PF {result['pf']}"])
    flags = [t(f"cli.{flag}") for flag in ("poisoned", "in_combat") if result[flag]]
    yield ", ".join([t(f"larp.state.{result['state']}"), *flags])
    effects = result["effects"].items()
    lists = {
        "effects": [key if left is None else f"{key} ({duration(left)})" for key, left in effects],
        "ps": [f"{name} {ps}" for name, ps in result["ps"].items()],
        "say": [result["say"]] if result["say"] else [],
        "warnings": [t(f"cli.{flag}") for flag in result["warnings"]],
    }
    yield from (t(f"cli.{name}", list=", ".join(parts)) for name, parts in lists.items() if parts)
