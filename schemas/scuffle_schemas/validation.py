"""Checks a file against the published schema, and for meaning."""

import json
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator

from scuffle import limits
from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import open_document, read_encounter, read_save
from scuffle_schemas import schema_path


@cache
def validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(json.loads(schema_path(name).read_text(encoding="utf-8")))


def _schema_problems(normalised: Any) -> list[Problem]:
    errors = islice(validator("encounter").iter_errors(normalised), limits.PROBLEMS)
    return [Problem("schema", tuple(error.absolute_path), {"message": error.message[:200]}) for error in errors]


def validate(source: bytes | str) -> tuple[tuple[Problem, ...], tuple[Problem, ...]]:
    """The errors and warnings of an encounter or a save."""
    try:
        document = open_document(source)
        if document.is_save:
            read_save(document.data)
            return (), ()
    except ScuffleError as error:
        return problems_of(error), ()
    reading = read_encounter(document)
    # The loader words every fault that the schema finds, with its line; jsonschema has the last word on the rest.
    return reading.errors or tuple(_schema_problems(reading.normalised)), reading.warnings
