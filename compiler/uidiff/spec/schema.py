"""JSON Schemas for editors. They describe one file as it is written, which may be only part of a spec."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from uidiff.spec.models import Spec
from uidiff.spec.operators import OperatorFile

Schema = dict[str, Any]

EXTENDS = {
    "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}],
    "description": "The parent spec: a shipped name, or a path relative to this file. In a list, later parents win.",
}


def schema_files(models: Mapping[str, type[Spec]]) -> dict[str, str]:
    """The text of each file in `schemas/`, by its name."""
    schemas = {"spec.schema.json": spec_schema(models), "operators.schema.json": operators_schema()}
    return {name: json.dumps(schema, indent=2, ensure_ascii=False) + "\n" for name, schema in schemas.items()}


def spec_schema(models: Mapping[str, type[Spec]]) -> Schema:
    """One schema for all tracks, since a file that extends another need not name its track."""
    definitions = models_json_schema([(model, "validation") for model in models.values()])[1]["$defs"]
    tracks = [definitions.pop(model.__name__) for model in models.values()]
    shared = Spec.model_json_schema()
    properties = {}
    for key in dict.fromkeys(key for track in tracks for key in track["properties"]):
        first, *others = (track["properties"][key] for track in tracks if key in track["properties"])
        properties[key] = first if all(other == first for other in others) else {"anyOf": [first, *others]}
    properties["track"] = shared["properties"]["track"] | {"enum": list(models)}
    whole = {"type": "object", "properties": properties, "additionalProperties": False, "$defs": definitions}
    schema = _as_written(whole, is_partial=True)
    schema["properties"] = {"extends": EXTENDS, **schema["properties"]}
    return _document(
        "uidiff spec", schema | {"if": {"required": ["extends"]}, "else": {"required": shared["required"]}}
    )


def operators_schema() -> Schema:
    return _document("uidiff operator file", _as_written(OperatorFile.model_json_schema(), is_partial=False))


def _document(title: str, schema: Schema) -> Schema:
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": title, **schema}


def _as_written(strict: Schema, is_partial: bool) -> Schema:
    """Text may look like a number or a truth value. In a partial file, any key may be absent or null."""
    schema = {key: value for key, value in strict.items() if key != "title" and value is not None}
    if schema.get("type") == "string" and "enum" not in schema:
        schema["type"] = ["string", "number", "boolean"]
    if "items" in schema:
        schema["items"] = _as_written(schema["items"], is_partial)
    if "anyOf" in schema:
        schema["anyOf"] = [_as_written(choice, is_partial) for choice in schema["anyOf"]]
    if "$defs" in schema:
        schema["$defs"] = {name: _as_written(part, is_partial) for name, part in schema["$defs"].items()}
    if "properties" in schema:
        schema["properties"] = {name: _entry(part, is_partial) for name, part in schema["properties"].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _entry(schema["additionalProperties"], is_partial)
    if is_partial:
        schema.pop("required", None)
    return schema


def _entry(strict: Schema, is_partial: bool) -> Schema:
    schema = _as_written(strict, is_partial)
    if not is_partial or {"type": "null"} in schema.get("anyOf", []):
        return schema
    notes = {key: schema.pop(key) for key in ("description", "default", "examples") if key in schema}
    return notes | {"anyOf": [schema, {"type": "null"}]}
