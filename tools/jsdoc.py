"""Writes the browser's JSDoc types from the TypedDicts of `view_json`, by way of their JSON Schema."""

from __future__ import annotations

import json
import textwrap
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from woodpile.table.view_json import GameJson, ViewJson

Schema = dict[str, Any]

TARGET = Path(__file__).parent.parent / "src" / "woodpile" / "web" / "lib" / "view-types.js"
_HEADER = "// The JSON of a game and of a view. `make docs` writes this file from table/view_json.py.\n"
_PRIMITIVES = {"string": "string", "integer": "number", "boolean": "boolean", "null": "null"}


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2].removesuffix("Json")
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"type": "array", "items": items}:
            return f"({_type(items)})[]" if "|" in _type(items) else f"{_type(items)}[]"
        case {"type": "object", "additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
    return _PRIMITIVES[schema["type"]]


def _tag(tag: str, schema: Schema) -> str:
    text = f"{tag} {schema.get('description', '')}"
    return textwrap.fill(text, 110, initial_indent=" * ", subsequent_indent=" *   ")


def _typedef(name: str, schema: Schema) -> str:
    tags = [_tag(f"@typedef {{object}} {name.removesuffix('Json')}", schema)]
    for key, field in schema["properties"].items():
        written = key if key in schema.get("required", []) else f"[{key}]"
        tags.append(_tag(f"@property {{{_type(field)}}} {written}", field))
    return "\n".join(["/**", *tags, " */\n"])


def typedefs(root: Any = GameJson | ViewJson) -> str:
    """A JavaScript module with a typedef for each TypedDict in `root`, named without its "Json"."""
    adapter: TypeAdapter[object] = TypeAdapter(root, config=ConfigDict(use_attribute_docstrings=True))
    definitions = adapter.json_schema()["$defs"]
    return "\n".join([_HEADER, *(_typedef(*item) for item in definitions.items()), "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(typedefs(), encoding="utf-8")
