"""The one path by which input is read: decode, normalise spellings, check shape, check meaning."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from scuffle import limits
from scuffle.engine.roster import muster
from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import jsontext, so_far
from scuffle.formats.declared import ANY_COMMAND
from scuffle.formats.decoding import check_size, decode, size_of
from scuffle.formats.migrations import ENCOUNTER
from scuffle.formats.other_files import Cause, any_json, because, explained, naming_other_files, tool_of
from scuffle.formats.shapes import shape_of
from scuffle.model import SIDES, State, spellings
from scuffle.model.encounter import Encounter
from scuffle.model.report import Report, error_for
from scuffle.names import squash
from scuffle.rules.action import Action

Source = bytes | str | Mapping[str, Any]
SAVE_FORMAT = "scuffle-save"
_SIDE_KEYS = spellings(SIDES)


@dataclass(frozen=True)
class Document:
    """Parsed JSON, with its text where it had one."""

    data: Any
    text: str | None = None

    @property
    def is_save(self) -> bool:
        return isinstance(self.data, dict) and self.data.get("format") == SAVE_FORMAT


@dataclass(frozen=True)
class CheckedEncounter:
    """What came of an encounter. `normalised` is its canonical JSON; `state` is None if there are errors."""

    normalised: Any
    state: State | None
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    # What it is, if it is no encounter at all.
    cause: Cause | None = None

    def mustered(self) -> State:
        if self.state is None:
            error = error_for("invalid_file", self.errors)
            raise because(error, self.cause) if self.cause else error
        return self.state


def open_document(source: Source) -> Document:
    if not isinstance(source, bytes | str):
        document = Document(dict(source) if isinstance(source, Mapping) else source)
        # A save's log is kept and written out again, so it must be real JSON, and our own copy.
        return open_document(_as_text(document.data)) if document.is_save else document
    size = size_of(source)
    # Only a save may be large. Look for its mark first, so that no oversized encounter is parsed.
    mark = f'"{SAVE_FORMAT}"'
    marked = mark in source if isinstance(source, str) else re.search("\0{0,3}".join(mark).encode(), source)
    with naming_other_files(source, encounter=True):
        check_size(size, limits.SAVE_BYTES if marked else limits.FILE_BYTES)
        text = decode(source)
        document = Document(jsontext.parse(text), text)
    if not document.is_save:
        check_size(size)
    return document


def _as_text(save: object) -> str:
    try:
        return json.dumps(save, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError):
        raise ScuffleError("bad_save") from None


def read_encounter(document: Document) -> CheckedEncounter:
    report, shape = Report(), shape_of(Encounter)
    normalised = state = None
    try:
        normalised = ENCOUNTER.upgraded(shape.normalise(document.data, (), report))
        state = muster(encounter := shape.read(normalised, (), report), report)
        if not report.errors:
            so_far.restore(state, encounter.so_far, report)
    except ScuffleError as error:
        # The other keys of a newer format would only be noise.
        newer = error.code == "newer_format"
        report.errors = [replace(problem, _steps=("version",)) if newer else problem for problem in problems_of(error)]
    # Stand-ins for what could not be read would draw false warnings.
    faulty = {problem._steps[:2] for problem in report.errors}
    warnings = [w for w in report.warnings if not any(w._steps[:depth] in faulty for depth in range(3))]
    problems = _locate([*report.errors, *warnings], report, document.text)
    count = len(report.errors)
    errors = tuple(sorted(problems[:count], key=lambda problem: problem.line or 0))
    if cause := _other_json(document.data, errors) if errors else None:
        errors = (explained(errors[0], cause), *errors[1:])
    return CheckedEncounter(normalised, None if errors else state, errors, tuple(problems[count:]), cause)


def _other_json(data: object, errors: tuple[Problem, ...]) -> Cause | None:
    """None for an attempt at an encounter: one with a side, however misspelt, or with no key that is strange."""
    if not isinstance(data, dict):
        return any_json(data)
    meant = {problem._details.get("nearest") for problem in errors}
    if meant & set(SIDES) or has_sides(data):
        return None
    is_strange = any(problem.code == "unknown_key" and len(problem._steps) == 1 for problem in errors)
    return any_json(data) if is_strange else tool_of(data)


def has_sides(data: object) -> bool:
    return isinstance(data, dict) and any(squash(str(key)) in _SIDE_KEYS for key in data)


def _locate(problems: list[Problem], report: Report, text: str | None) -> list[Problem]:
    paths = [report.as_typed(problem._steps) for problem in problems]
    wanted = {path[:depth] for path in paths for depth in range(len(path) + 1)}
    lines = jsontext.lines_of(text, wanted) if text and problems else {}
    located = []
    for problem, path in zip(problems, paths, strict=True):
        nearest_first = (lines.get(path[:depth]) for depth in range(len(path), -1, -1))
        located.append(replace(problem, _steps=path, line=next(filter(None, nearest_first), None)))
    return located


def read_command(data: object) -> Action:
    data = dict(data) if isinstance(data, Mapping) and not isinstance(data, dict) else data
    try:
        return cast(Action, read_typed(ANY_COMMAND, data))
    except ScuffleError:
        clean = shape_of(ANY_COMMAND).normalise(data, (), Report())
        if isinstance(clean, dict) and clean.get("do") == "rules" and "order" in clean:
            raise ScuffleError("invalid_command.order") from None
        raise


def checked(annotation: Any, data: object) -> tuple[Any, Report]:
    """A part of an encounter in canonical form, and what is wrong with it."""
    report, shape = Report(), shape_of(annotation)
    shape.read(clean := shape.normalise(data, (), report), (), report)
    return clean, report


def read_typed(annotation: Any, data: object) -> Any:
    """Anything else that a person filled in, as loosely as a command."""
    report, shape = Report(), shape_of(annotation)
    value = shape.read(shape.normalise(data, (), report), (), report)
    report.raise_errors("invalid_command")
    return value


def read_script(source: bytes | str) -> Iterator[Any]:
    """The commands of a script: JSON Lines, or one JSON array. A bad line is refused only when play reaches it."""
    with naming_other_files(source):
        check_size(size_of(source))
        numbered = enumerate((text := decode(source)).split("\n"), 1)
        lines = [(number, line) for number, line in numbered if not jsontext.is_blank(line)]

    def commands() -> Iterator[Any]:
        with naming_other_files(source):
            if lines and lines[0][1].lstrip().startswith("["):
                yield from jsontext.parse(text, extra_depth=1)
            else:
                yield from (jsontext.parse(line, number) for number, line in lines)

    return commands()
