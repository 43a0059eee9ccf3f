"""A JSON Schema for editors. It allows every short form that the loader does."""

from typing import Any

from dungeon.format.schema import WorldFile

# An editor's YAML reads `0123` as a number and `true` as a boolean, where we read text.
_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_LIST = {"type": "array"}
_DRAW = {
    "type": "object",
    "description": "The seed picks one. Draws with the same name pick the same position.",
    "properties": {"one_of": _LIST, "draw": _SCALAR},
    "required": ["one_of"],
    "additionalProperties": False,
}
_SHORT_FORMS = {
    **dict.fromkeys(["Exit", "Light", "Crank", "Diagram", "Counter"], (_SCALAR,)),
    **dict.fromkeys(["Patrol", "Secret", "By", "Flags"], (_SCALAR, _LIST)),
    **dict.fromkeys(["Room", "Thing"], ({"type": "null"},)),
}


def editor_schema() -> dict[str, Any]:
    schema = WorldFile.model_json_schema()
    for model in schema, *schema["$defs"].values():
        model["properties"] = {key: _loose(one) for key, one in model["properties"].items()}
    schema["$defs"]["Draw"] = _DRAW
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loose(schema: dict[str, Any]) -> dict[str, Any]:
    notes: dict[str, Any] = {
        key: schema[key] for key in ("description", "default") if key in schema
    }
    forms = [form for one in schema.get("anyOf", [schema]) for form in _forms(one)]
    return {**notes, "anyOf": [*forms, {"$ref": "#/$defs/Draw"}]}


def _forms(schema: dict[str, Any]) -> list[dict[str, Any]]:
    name = schema.get("$ref", "").rpartition("/")[2] or schema.get("title", "")
    if "$ref" in schema:
        return [{"$ref": schema["$ref"]}, *_SHORT_FORMS.get(name, ())]
    if schema.get("type") == "array":
        return [{"type": "array", "items": _loose(schema["items"])}, _SCALAR]
    if isinstance(values := schema.get("additionalProperties"), dict):
        mapping = {"type": "object", "additionalProperties": _loose(values)}
        return [mapping, *_SHORT_FORMS.get(name, ())]
    return [_SCALAR if schema.get("type") == "string" and "enum" not in schema else schema]
