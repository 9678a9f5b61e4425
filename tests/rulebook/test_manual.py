"""docs/rulebooks.md is all that an author has."""

import re
from pathlib import Path

import pytest

from larpref.larp.examples import run_examples
from larpref.locale import area
from larpref.rulebook import load_rulebook
from larpref.rulebook.schema import json_schema

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "rulebooks.md").read_text("utf-8")
BLOCKS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
UNWORDED = ("pool_absorbs", "pool_blocks", "pool_bypassed", "pool_ignored", "pool_empty", "pool_spared")
"""The steps that `explain` does not reach."""


@pytest.mark.parametrize(
    "block", BLOCKS, ids=[block.split("\n")[0].split("#")[0].strip() for block in BLOCKS]
)
def test_a_block_loads_and_its_examples_hold(block):
    rules = load_rulebook(block if block.startswith("name =") else BLOCKS[0] + block)
    assert rules.examples
    run_examples(rules)


def test_every_key_of_the_format_is_named():
    schema = json_schema()
    tables = {"Rulebook": schema, **schema["$defs"]}
    checkin = (DOCS / "rulebooks-checkin.md").read_text("utf-8")
    missing = []
    for name, table in tables.items():
        text = MANUAL + checkin if name == "Rulebook" or name in reached(schema, "Checkin") else MANUAL
        quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
        keys = table.get("anyOf", [table])[-1].get("properties", ())
        missing += [f"{name}.{key}" for key in keys if key not in quoted]
    assert not missing, " ".join(missing)


def reached(schema, name):
    inner = set(re.findall(r"#/\$defs/(\w+)", str(schema["$defs"][name])))
    return {name}.union(*(reached(schema, each) for each in inner))


def test_every_step_is_listed():
    codes = set(area("steps")) - {*UNWORDED, "skipped", "house_rule", "house_word"}
    assert [code for code in sorted(codes) if f"`{code}`" not in MANUAL] == []
