"""Plays the examples that a rulebook carries."""

import json
from typing import Any

from larpref.errors import Refusal
from larpref.larp.parser import parse_call
from larpref.larp.scenario import resolve
from larpref.reading import excerpt
from larpref.rulebook import Rulebook
from larpref.rulebook.examples import Example
from larpref.rulebook.values import tidy_key

NONE = "none"
"""TOML has no null."""


def run_examples(rules: Rulebook) -> None:
    """Raises a `Refusal` that names the first skill whose call is none, or the first example to fail."""
    for key, row in rules.skills.items():
        try:
            parse_call(row.call or "", rules)
        except Refusal as refusal:
            raise Refusal("rulebook.in_example", field=f"skills.{key}.call", cause=refusal) from None
    for number, example in enumerate(rules.examples, 1):
        try:
            _run(example, rules)
        except Refusal as refusal:
            name = f" ({example.name})" if example.name else ""
            raise Refusal("rulebook.in_example", field=f"examples[{number}]{name}", cause=refusal) from None


def _run(example: Example, rules: Rulebook) -> None:
    steps: list[Any] = []
    scenario = {"character": example.character, "rules": example.rules, "steps": steps}
    for number, step in enumerate(example.steps, 1):
        if isinstance(step, dict) and list(step) == ["expect"]:
            # It keeps its place, so that later steps keep their numbers.
            steps.append({"wait": 0})
            _compare(f"steps[{number}].expect", step["expect"], resolve(scenario, rulebook=rules))
        else:
            steps.append(step)
    _compare("expect", example.expect, resolve(scenario, rulebook=rules))


def _compare(path: str, expected: Any, result: dict[str, Any]) -> None:
    if not isinstance(expected, dict):
        raise Refusal("rulebook.not_table", field=path)
    for key, wanted in expected.items():
        field = f"{path}.{excerpt(key)}"
        if tidy_key(key) not in result:
            raise Refusal("rulebook.unknown_key", field=field, known=", ".join(result))
        found = result[tidy_key(key)]
        if _plain(wanted) != _plain(found):
            raise Refusal("rulebook.unexpected", field=field, wanted=_shown(wanted), found=_shown(found))


def _plain(value: Any) -> Any:
    """Case does not count, and true is not 1."""
    if isinstance(value, dict):
        return {tidy_key(key): _plain(each) for key, each in value.items()}
    if isinstance(value, bool):
        return (value,)
    return NONE if value is None else tidy_key(value) if isinstance(value, str) else value


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_shown(each)}" for key, each in value.items()) + "}"
    return json.dumps(NONE if value is None else value, ensure_ascii=False, default=str)[:200]
