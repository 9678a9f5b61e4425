"""The JSON Schema of a rulebook file, from which editors complete and explain its keys."""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from larpref.rulebook.entries import Point
from larpref.rulebook.model import Rulebook


def json_schema() -> dict[str, Any]:
    """Reads the models' source, which a bundled app lacks: the command prints the copy in the assets."""
    schema = Rulebook.model_json_schema(schema_generator=_ForToml)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """The docstring of each field that has one, by its name in the file."""
    found = {}
    for base in (base for base in reversed(model.__mro__) if base.__module__.startswith("larpref.")):
        (definition,) = ast.parse(inspect.getsource(base)).body
        for field, after in pairwise(getattr(definition, "body", ())):
            match field, after:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[model.model_fields[name].alias or name] = inspect.cleandoc(text)
    return found


class _ForToml(GenerateJsonSchema):
    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """TOML has no null."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        return inner | {"default": default} if isinstance(default, int | str) else inner

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """Where a list is taken, so is one item alone."""
        inner = super().function_before_schema(schema)
        return {"anyOf": [inner["items"], inner]} if inner.get("type") == "array" else inner

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        table = super().model_schema(schema)
        for name, text in descriptions(schema["cls"]).items():
            if name in table.get("properties", ()):
                table["properties"][name]["description"] = text
        return {"anyOf": [{"type": "string"}, table]} if schema["cls"] is Point else table
