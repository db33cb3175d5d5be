"""JSON Schemas for editors, generated from the record types."""

import json
from datetime import date
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import structs

from gatetables.records.decoders import DERIVED_FIELDS
from gatetables.records.fields import Record
from gatetables.records.files import ENGINE_FILES, INPUTS_FILE, MODEL_FOLDERS, SHARED_FILES
from gatetables.records.gate import Gate
from gatetables.records.logs import PLAN_FILE, LogPlan
from gatetables.records.symptom import SYMPTOMS_FOLDER, Symptom

KINDS: dict[str, Any] = {
    "gate": Gate,
    **{name[1:]: kind for name, kind in ENGINE_FILES.items()},
    **SHARED_FILES,
    "inputs": INPUTS_FILE,
    "logs": LogPlan,
    "symptoms": tuple[Symptom, ...],
    **{name[1:]: kind for name, kind in MODEL_FOLDERS.items()},
}

# The loader reads every value as text, but an editor's YAML parser makes numbers and booleans of some.
_TEXT = {"type": ["string", "number", "boolean"]}


def record_schema(name: str) -> dict[str, Any]:
    return {"$schema": "http://json-schema.org/draft-07/schema#", **_schema(KINDS[name])}


def _schema(kind: Any) -> dict[str, Any]:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _schema(next(argument for argument in arguments if argument is not NoneType))
    if origin is Annotated:
        return {**_TEXT, "description": arguments[1].description}
    if origin is Literal:
        return {"enum": [*arguments]}
    if origin is tuple:
        item = _schema(arguments[0])
        array = {"type": "array", "items": item}
        return array if item.get("type") == "object" else {"anyOf": [array, item]}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(arguments[1])}
    if issubclass(kind, Record):
        fields = [field for field in structs.fields(kind) if field.name not in DERIVED_FIELDS]
        return {
            "title": kind.__name__,
            **({"description": cleandoc(kind.__doc__)} if kind.__doc__ else {}),
            "type": "object",
            "properties": {field.encode_name: _schema(field.type) for field in fields},
            "required": [field.name for field in fields if field.required],
            "additionalProperties": False,
        }
    plain: dict[Any, dict[str, Any]] = {bool: {"type": "boolean"}, int: {"type": "integer"}, date: {"type": "string"}}
    return plain.get(kind, _TEXT)


def editor_files() -> dict[str, str]:
    """The contents of a `.vscode` folder, by which the YAML language server finds each file's schema."""
    patterns = {name: [f"gates/{name}.y*ml" if name in SHARED_FILES else f"gates/*/_{name}.y*ml"] for name in KINDS}
    patterns |= {folder[1:]: [f"gates/{folder}/*.y*ml"] for folder in MODEL_FOLDERS}
    patterns["gate"] = ["gates/[a-z0-9]*/[a-z0-9]*.y*ml", "gates/*/kernels/*.y*ml"]
    patterns["bindings"].append("gates/*/_bindings/*.y*ml")
    patterns["inputs"] = ["gates/*/_inputs/*.y*ml"]
    patterns["logs"] = [f"gates/*/{PLAN_FILE}"]
    patterns["symptoms"] = [f"gates/{SYMPTOMS_FOLDER}/*.y*ml"]
    files = {f"schemas/{name}.json": record_schema(name) for name in KINDS}
    files["settings.json"] = {
        "yaml.schemas": {f".vscode/schemas/{name}.json": globs for name, globs in patterns.items()}
    }
    return {name: json.dumps(content, indent=1) + "\n" for name, content in files.items()}
