"""Writes the rulebooks' JSON Schema again, after a change to the model: `python -m scripts.write_schema`."""

import json

from larpref.cli.rulebook import SCHEMA
from larpref.paths import assets_dir
from larpref.rulebook.schema import json_schema

if __name__ == "__main__":
    (assets_dir() / "rulebooks" / SCHEMA).write_bytes(json.dumps(json_schema(), indent=1).encode() + b"\n")
