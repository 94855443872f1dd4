"""JSON as people type it: comments and trailing commas pass, and every other slip is named with its place."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from scuffle import limits
from scuffle.errors import Path, ScuffleError
from scuffle.formats.decoding import within_memory

# An unclosed string or comment runs to the end, so that no scan starts over inside it.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_NOT_BRACKETS = re.compile(rf'(?:{_STRING}|{_COMMENT}|[^\[\]{{}}"/#]++|/)++', re.DOTALL)
_FILLER = re.compile(rf"({_STRING})|{_COMMENT}|```[A-Za-z]*+|[\u00a0\u202f\u200b\ufeff]", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING}|[\[{{,]\s*+,)|,(?=\s*+[\]}}])", re.DOTALL)
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}},]|[^\s\[\]{{}},:"]++', re.DOTALL)
_TWO_LINES = re.compile(r"\s*+\{[^\n]*+(?<=\})\s++\{")
_CURLY_QUOTES = "“”„‟«»‘’"


class RepeatedKeys(dict[str, Any]):
    """An object in which some keys stood twice."""

    repeated: frozenset[str]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    plain = dict(pairs)
    if len(plain) == len(pairs):
        return plain
    marked = RepeatedKeys(plain)
    marked.repeated = frozenset(key for key, count in Counter(key for key, _ in pairs).items() if count > 1)
    return marked


def _relaxed(text: str) -> str:
    """Comments, Markdown fences, odd spaces and trailing commas blanked out, with every position kept."""

    def blank(match: re.Match[str]) -> str:
        return match[1] or re.sub("[^\n]", " ", match[0])

    return _TRAILING_COMMA.sub(blank, _FILLER.sub(blank, text))


@within_memory()
def parse(text: str, first_line: int = 1, *, extra_depth: int = 0) -> Any:
    """`extra_depth` allows for an envelope around what the limit is meant for."""
    deepest = limits.NESTING + extra_depth
    brackets = _NOT_BRACKETS.sub("", text)
    if any(depth > deepest for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets)):
        raise ScuffleError("limit.nesting", maximum=limits.NESTING)
    try:
        try:
            return json.loads(text, object_pairs_hook=_object)
        except json.JSONDecodeError:
            return json.loads(_relaxed(text), object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        line = error.lineno + first_line - 1
        raise ScuffleError(f"bad_json.{_cause(error)}", line=line, column=error.colno) from None
    except ValueError:
        raise ScuffleError("limit.long_number", maximum=limits.NUMBER) from None


def is_lines(text: str) -> bool:
    """Whether it starts as JSON Lines do."""
    return _TWO_LINES.match(text) is not None


def is_blank(text: str) -> bool:
    """Whether there is nothing but spaces and comments."""
    start = text.lstrip()[:1]
    return not start or (start in "/#`" and not _relaxed(text).strip())


def _cause(error: json.JSONDecodeError) -> str:
    text, found = error.doc, error.doc[error.pos : error.pos + 1]
    line_so_far = text[text.rfind("\n", 0, error.pos) + 1 : error.pos + 1]
    if not text.strip():
        return "empty"
    if found and found in _CURLY_QUOTES:
        return "curly_quote"
    if found == "'":
        return "single_quote"
    # A curly closing quote leaves the string open, so the parser trips only later on that line.
    if re.search(f'"[^"{_CURLY_QUOTES}]*+[{_CURLY_QUOTES}]\\s*+[:,\\]}}\\n]', line_so_far[-400:]):
        return "curly_quote"
    if error.pos >= len(text.rstrip()):
        return "ends_early"
    causes = {
        "Expecting ','": "comma",
        "Expecting ':'": "colon",
        "Expecting property": "key",
        "Extra data": "extra",
        "Unterminated": "open_string",
        "Invalid control": "open_string",
        "Invalid \\": "backslash",
    }
    return next((cause for start, cause in causes.items() if error.msg.startswith(start)), "value")


def lines_of(text: str, paths: Iterable[Path]) -> dict[Path, int]:
    """The line on which each path starts, in a text that has parsed."""
    text, wanted = _relaxed(text), set(paths)
    lines: dict[Path, int] = {}
    path: list[str | int] = []
    line, counted, previous = 1, 0, ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        in_object = bool(path) and isinstance(path[-1], str)
        is_key = in_object and previous in ("{", ",")
        previous = token
        if token in ("]", "}"):
            path.pop()
        elif token == ",":
            if isinstance(path[-1], int):
                path[-1] += 1
        else:
            if is_key:
                path[-1] = json.loads(token)
            if (is_key or not in_object) and tuple(path) in wanted:
                line += text.count("\n", counted, match.start())
                counted = match.start()
                lines[tuple(path)] = line
            if token in ("[", "{"):
                path.append(0 if token == "[" else "")
    return lines
