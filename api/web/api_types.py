"""Prints the types of the API's replies for TypeScript, so that the pages are checked against
openapi.json itself."""

import json
from pathlib import Path
from typing import Any

# The pages have classes with these names.
RENAMED = {"Problem": "ProblemBody", "Review": "GameReview"}


def type_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        name: str = schema["$ref"].split("/")[-1]
        return RENAMED.get(name, name)
    if "oneOf" in schema:
        return " | ".join(map(type_of, schema["oneOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "items" in schema:
        return f"Array<{type_of(schema['items'])}>"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"Record<string, {type_of(schema['additionalProperties'])}>"
    if "properties" in schema:
        fields = (
            f"{name}{'' if name in schema.get('required', []) else '?'}: {type_of(field)}"
            for name, field in schema["properties"].items()
        )
        return "{ " + "; ".join(fields) + " }"
    kind: str = schema.get("type", "unknown")
    return "number" if kind == "integer" else kind


api = json.loads((Path(__file__).parent.parent / "openapi.json").read_text(encoding="utf-8"))
for title, named in api["components"]["schemas"].items():
    print(f"type {RENAMED.get(title, title)} = {type_of(named)};")
print("interface GetReplies {")
for path, methods in api["paths"].items():
    content = methods.get("get", {}).get("responses", {}).get("200", {}).get("content", {})
    if "application/json" in content:
        print(f'  "{path}": {type_of(content["application/json"]["schema"])};')
print("}")
