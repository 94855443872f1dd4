"""Builds the schemas from the core's dataclasses: `make schemas`."""

import json
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from scuffle.formats import ANY_COMMAND, extra_fields
from scuffle.model import Encounter, as_json
from scuffle.rules.action import UNCHANGED
from scuffle_schemas import NAMES, schema_path

_SOURCES: dict[str, Any] = {
    "encounter": Encounter,
    "command": Annotated[ANY_COMMAND, Field(title="Command", description="One command of a Scuffle fight.")],
}


class _Generator(GenerateJsonSchema):
    # `UNCHANGED` is no value, and so is not given as a default.
    ignored_warning_kinds = {"non-serializable-default"}  # noqa: RUF012

    _under_way: frozenset[type] = frozenset()

    def field_title_should_be_set(self, schema: Any) -> bool:
        # A title that repeats the key only clutters an editor's hint.
        return False

    def dataclass_schema(self, schema: Any) -> dict[str, Any]:
        """A class's extras stand beside its own fields, and any other key is an error."""
        if schema["cls"] in (outer := self._under_way):
            return {}  # A power may summon a fighter who has powers. The outer call's definition replaces this one.
        self._under_way |= {schema["cls"]}
        described = super().dataclass_schema(schema)
        properties = described["properties"]
        properties.pop("extras", None)
        for field in extra_fields(schema["cls"]):
            default = {} if field.default is UNCHANGED else {"default": as_json(field.default)}
            kind = self.generate_inner(TypeAdapter(field.kind).core_schema)
            properties[field.name] = {**kind, **default, "description": field.description}
        self._under_way = outer
        if "do" in properties:
            del properties["do"]["default"]
            described["required"] = ["do", *described.get("required", ())]
        if either := getattr(schema["cls"], "one_of", ()):
            described["oneOf"] = [{"required": [name]} for name in either]
        return described | {"additionalProperties": False}


def generate(name: str) -> str:
    schema = TypeAdapter(_SOURCES[name]).json_schema(schema_generator=_Generator)
    return json.dumps({"$schema": _Generator.schema_dialect, **schema}, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for schema_name in NAMES:
        schema_path(schema_name).write_text(generate(schema_name), encoding="utf-8")
