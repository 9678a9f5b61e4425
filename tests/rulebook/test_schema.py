import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from larpref.paths import assets_dir
from larpref.rulebook.schema import json_schema

FOLDER = assets_dir() / "rulebooks"
SCHEMA = json.loads((FOLDER / "rulebook.schema.json").read_bytes())


def test_the_committed_schema_is_current():
    assert json_schema() == SCHEMA, "run: python -m scripts.write_schema"
    Draft202012Validator.check_schema(SCHEMA)


def test_keys_are_described():
    assert "circumstances" in SCHEMA["$defs"]["When"]["properties"]["with"]["description"]
    assert "heading" in SCHEMA["$defs"]["Pool"]["properties"]["section"]["description"]


@pytest.mark.parametrize(
    "path", [*FOLDER.glob("*.toml"), Path(__file__).with_name("saltmarsh.toml")], ids=lambda path: path.stem
)
def test_the_schema_accepts_a_book(path):
    Draft202012Validator(SCHEMA).validate(tomllib.loads(path.read_text("utf-8")))


@pytest.mark.parametrize("pool", [{"flor": -1}, {"floor": "low"}, {"meets": {"does": "bounces"}}])
def test_the_schema_refuses_a_fault(pool):
    assert not Draft202012Validator(SCHEMA).is_valid({"name": "a", "pools": {"hp": pool}})
