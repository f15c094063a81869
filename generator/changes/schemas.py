"""JSON Schemas with which a text editor completes and checks keys. They allow what our reader allows."""

import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from generator.model.item import Item
from generator.rules.rulebook import Record, Rulebook
from generator.sources.records.drafts import REMOVE
from generator.sources.records.key_spellings import written_fields
from generator.sources.records.scalars import YES_OR_NO
from generator.sources.records.skill_damage import DAMAGE

_TEXT = ["string", "number", "boolean", "null"]


def json_schema(model: type[Record]) -> str:
    """Return the text of the JSON Schema for one kind of file."""
    schema = model.model_json_schema(schema_generator=_Changes if model is Rulebook else _AsTyped)
    if issubclass(model, Item):
        schema["items"] = {"$ref": "#"}
    return json.dumps({"$schema": _AsTyped.schema_dialect} | schema, indent=2, ensure_ascii=False) + "\n"


def _any_spelling(words: Iterable[str]) -> str:
    """Return a pattern that matches these words in any case and spacing, since JSON Schema has no flag for that."""
    spelt = ("[ _-]*".join(f"[{c.upper()}{c}]" for c in re.sub("[_-]", "", word)) for word in words)
    return f"^({'|'.join(spelt)})$"


class _AsTyped(GenerateJsonSchema):
    """Generates a schema that accepts values as loosely as the reader does, such as “+2” for a number."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        default = schema.get("default")
        shown = {"default": default} if default and type(default) in (str, int) else {}
        return self.generate_inner(schema["schema"]) | shown

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": _TEXT}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        typed = {"type": ["integer", "string", "null"], "pattern": rf"^[-+−–]? *\d+( ?{DAMAGE})?$"}
        return super().int_schema(schema) | typed

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        typed = {"type": ["number", "string", "null"], "pattern": r"^[-+−–]? *[.,]?\d"}  # a unit may follow
        return super().float_schema(schema) | typed

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["boolean", "string", "null"], "pattern": _any_spelling(YES_OR_NO)}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        spelt = {"type": ["string", "null"], "pattern": _any_spelling(schema["expected"])}
        return {"anyOf": [{"enum": schema["expected"]}, spelt]}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        none = {"type": "string", "pattern": _any_spelling(["none"])}
        return {"anyOf": [self.generate_inner(schema["schema"]), none]}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        entry = self.generate_inner(schema["items_schema"][0])
        return {"anyOf": [{"type": ["array", "string", "null"], "items": entry}, entry]}

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["object", "array", "string", "null"], "additionalProperties": self.entry(schema)}

    def entry(self, table: Any) -> JsonSchemaValue:
        """Return the schema of one value in a table."""
        return self.generate_inner(table["values_schema"])

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        model, keyed = schema["cls"], super().model_schema(schema)
        keyed.pop("required", None)  # it may come from a heading, the cast or the bundled rules
        others = _any_spelling([*written_fields(model), *model.spellings])
        return keyed | {
            "type": ["object", "array", *(_TEXT if model.shorthand else ["null"])],
            "patternProperties": {others: {}, "^(<<$|x-)": {}},
        }


class _Changes(_AsTyped):
    """Generates the schema of rules.yaml, in which an entry of a table may also say “remove”."""

    def entry(self, table: Any) -> JsonSchemaValue:
        return {"anyOf": [super().entry(table), {"const": REMOVE}]}
