"""Prints, as JSON, one JSON Schema for each Python module whose types reach the browser.

`npm run types` pipes this into browser_types.js, which writes the TypeScript declarations.
These types are found, along with every type that they refer to:

- each `Model` and `Message`;
- each dataclass in a module named `view`, since pure rules do not use Pydantic;
- each `Session` class and each `Panel`, as `{ view, message }` for `Channel<…>`.
"""

import importlib
import json
import logging
import pkgutil
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import is_dataclass
from types import ModuleType
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import CoreModeRef, DefsRef, GenerateJsonSchema, JsonSchemaValue

from sonharf.play.mail import Envelope, Mail
from sonharf.play.session import Message, Model, Session

PACKAGES = ("sonharf.games", "sonharf.play", "sonharf.ui")
# A definition's key is "module:Name". That of a generic with its arguments is a number.
_NAMED = re.compile(r"sonharf\.([\w.]+)\.(\w+):\d+")
_REFERENCE = "#/$defs/"

Schema = dict[str, Any]


class _SchemaGenerator(GenerateJsonSchema):
    def __init__(self) -> None:
        super().__init__()
        self._numbers: dict[str, int] = {}

    def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
        reference, _ = core_mode_ref
        named = _NAMED.fullmatch(reference)
        number = self._numbers.setdefault(reference, len(self._numbers))
        key = DefsRef(f"{named[1]}:{named[2]}" if named else str(number))
        self._prioritized_defsref_choices[key] = [key]
        return key

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """A message's defaults are optional. It names its reply as a field that is never sent."""
        result, model = super().model_schema(schema), schema["cls"]
        if not issubclass(model, Message):
            return _with_all_required(result)
        if model.reply_type:
            reply = TypeAdapter(model.reply_type).core_schema
            result["properties"]["reply"] = self.generate_inner(reply)
        return result

    def dataclass_schema(self, schema: Any) -> JsonSchemaValue:
        return _with_all_required(super().dataclass_schema(schema))


def _with_all_required(schema: Schema) -> Schema:
    return schema | {"required": list(schema.get("properties", ()))}


def _modules() -> Iterator[ModuleType]:
    for package in map(importlib.import_module, PACKAGES):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield importlib.import_module(found.name)


def _find_types() -> tuple[list[type], dict[str, dict[str, TypeAdapter[Any]]]]:
    """Return the models, and the view and messages of each session and panel by its key."""
    from sonharf.ui.component import Panel  # after logging is off, since Streamlit warns on import

    models: list[type] = [Mail, Envelope]
    protocols = {}
    for module in _modules():
        for name, value in vars(module).items():
            key = f"{module.__name__.removeprefix('sonharf.')}:{name}"
            if isinstance(value, Panel):
                protocols[key] = {"view": TypeAdapter(value.view_type), "message": value.messages}
            elif not isinstance(value, type) or value.__module__ != module.__name__:
                continue
            elif issubclass(value, Session) and hasattr(value, "messages"):
                view = TypeAdapter(get_type_hints(value.view)["return"])
                protocols[key] = {"view": view, "message": value.messages}
            elif issubclass(value, Model | Message) or (
                is_dataclass(value) and module.__name__.endswith(".view")
            ):
                models.append(value)
    return models, protocols


def _definitions() -> dict[str, Schema]:
    models, protocols = _find_types()
    adapters: dict[object, TypeAdapter[Any]] = {model: TypeAdapter(model) for model in models}
    adapters |= {(key, part): each[part] for key, each in protocols.items() for part in each}
    schemas, found = _SchemaGenerator().generate_definitions(
        [(key, "validation", adapter.core_schema) for key, adapter in adapters.items()]
    )
    definitions = {str(key): schema for key, schema in found.items()}
    for key, parts in protocols.items():
        properties = {part: schemas[(key, part), "validation"] for part in parts}
        definitions[key] = _with_all_required({"type": "object", "properties": properties})
    return definitions


def _simplified(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """Keep what TypeScript can express, in the older dialect that the compiler reads."""

    def inner(each: Schema | bool) -> Schema | bool:
        return each if isinstance(each, bool) else _simplified(each, definitions)

    if key := schema.get("$ref", "").removeprefix(_REFERENCE):
        module, _, name = key.partition(":")
        if not name:
            return _simplified(definitions[key], definitions)
        return {"tsType": f'import("#python/{module.replace(".", "/")}").{name}'}
    result: Schema = {
        word: schema[word] for word in ("type", "enum", "const", "required") if word in schema
    }
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        result["anyOf"] = [inner(choice) for choice in choices]
    if "properties" in schema:
        result["properties"] = {name: inner(each) for name, each in schema["properties"].items()}
        result["additionalProperties"] = False
    elif "additionalProperties" in schema:
        result["additionalProperties"] = inner(schema["additionalProperties"])
    if items := schema.get("prefixItems"):
        result |= {"items": [*map(inner, items)], "minItems": len(items), "maxItems": len(items)}
    elif "items" in schema:
        result["items"] = inner(schema["items"])
    return result or {"tsType": "any"}


def main() -> None:
    logging.disable()
    definitions = _definitions()
    modules: dict[str, dict[str, Schema]] = defaultdict(dict)
    for key, schema in definitions.items():
        module, _, name = key.partition(":")
        if name:
            modules[module.replace(".", "/")][name] = _simplified(schema, definitions)
    print(json.dumps(modules))


if __name__ == "__main__":
    main()
