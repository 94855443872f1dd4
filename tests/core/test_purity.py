"""The core does no I/O, and reads no clock and no global random state."""

import ast
from pathlib import Path

import pytest

import scuffle

SOURCES = sorted(Path(scuffle.__file__).parent.rglob("*.py"))
HARMLESS = {
    *("__future__", "abc", "array", "bisect", "codecs", "collections", "contextlib", "contextvars", "copy"),
    *("dataclasses", "decimal"),
    *("difflib", "enum", "fractions", "functools", "hashlib", "heapq", "html", "itertools", "json", "math", "numbers"),
    *("operator", "re", "statistics", "string", "textwrap", "types", "typing", "unicodedata"),
    # To put off collections while a forecast fills its tables.
    "gc",
    # To split text that is already in memory.
    "csv",
    # To load its own modules late.
    *("importlib", "pkgutil"),
}


@pytest.fixture(scope="module")
def nodes():
    return [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_imports_are_on_the_allow_list(nodes):
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {module.partition(".")[0] for module in modules} - HARMLESS == {"scuffle"}


def test_no_built_in_does_input_or_output(nodes):
    called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
    assert called & {"open", "print", "input", "exec", "eval", "breakpoint", "__import__"} == set()
