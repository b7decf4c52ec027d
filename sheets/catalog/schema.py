"""A JSON Schema of ship files, from the models themselves."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from sheets.catalog import registry

_NAMES = {"type": ["array", "string"], "items": {"type": "string"}}
_INHERITANCE = {
    "extends": {"type": "string", "description": "The name or file of a ship to start from."},
    "refit": {
        "type": "object",
        "description": "Changes to the ship that this one extends.",
        "properties": {"remove": _NAMES, "add": {"type": "object"}},
        "additionalProperties": False,
    },
}


class _ForPlayers(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        """One value may stand for a list."""
        as_list = super().tuple_schema(schema)
        return {"anyOf": [as_list, as_list["items"]]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        return super().model_schema(schema) | {"additionalProperties": False}


def json_schema() -> dict[str, Any]:
    kinds = [kind for game in registry.GAMES for kind in registry.designs(game).kinds]
    references, schema = models_json_schema([(kind, "validation") for kind in kinds], schema_generator=_ForPlayers)
    for kind in kinds:
        shape = schema["$defs"][references[kind, "validation"]["$ref"].rpartition("/")[2]]
        shape["properties"] |= {"game": {"const": kind.GAME}, "kind": {"const": kind.KIND}} | _INHERITANCE
        required = shape.pop("required")
        required += ["game"] if kind.GAME != registry.DEFAULT_GAME else []
        required += ["kind"] if kind is not registry.designs(kind.GAME).kinds[0] else []
        shape["anyOf"] = [{"required": required}, {"required": ["extends"]}]
    head = {"$schema": GenerateJsonSchema.schema_dialect, "title": "A battlesheets ship file"}
    return head | {"anyOf": list(references.values())} | schema
