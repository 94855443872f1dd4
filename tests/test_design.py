"""What keeps the design from wearing away, besides import-linter."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import get_args

from scuffle.forecast.runs import KNOWN_FIELDS
from scuffle.formats import ANY_COMMAND, fields_of
from scuffle.model import Fighter, FighterEntry, Rules, WeaponEntry
from scuffle.rules.optional.effects import Check, Effect
from tests import strategies

ROOT = Path(__file__).parents[1]
FOLDERS = ("core", "cli", "schemas", "wasm_bridge")
MODULES = {
    ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__"): path
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*.py")
}


def imported(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            inside = (f"{node.module}.{alias.name}" for alias in node.names)
            names |= {name if name in MODULES else node.module for name in inside}
    return names & MODULES.keys()


def test_the_fronts_import_at_most_15_of_the_cores_modules():
    fronts = [path for name, path in MODULES.items() if name.startswith("scuffle_")] + [ROOT / "scripts/web_data.py"]
    assert len({name for path in fronts for name in imported(path) if not name.startswith("scuffle_")}) <= 15


def test_no_module_imports_itself_by_way_of_others():
    graph = {name: imported(path) for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_an_optional_rule_is_named_in_few_files():
    scripts = [path for path in (ROOT / "wasm_bridge/web").rglob("*.[jt]s") if "generated" not in path.parts]
    sources = [path.read_text("utf-8") for path in (*MODULES.values(), *scripts) if "words" not in path.parts]
    for rule in ("both.?barrels", "non.?lethal", "stay.?down"):
        assert 1 <= sum(bool(re.search(rule, source, re.IGNORECASE)) for source in sources) <= 5, rule


def test_random_fights_draw_every_field():
    """Or the forecasts could ignore it, and no test would know."""
    drawn = set(re.findall(r'"(\w+)"', Path(strategies.__file__).read_text("utf-8")))
    commands = get_args(ANY_COMMAND)
    records = (Rules, FighterEntry, WeaponEntry, Effect, Check, *commands)
    assert {name for cls in records for name in fields_of(cls)} - drawn == set()
    assert {command.do for command in commands} - drawn == set()
    assert {name for cls in (Rules, Fighter) for name in fields_of(cls)} - drawn - KNOWN_FIELDS == set()
