"""What keeps the design from wearing away, besides import-linter."""

import ast
import re
from contextlib import suppress
from graphlib import TopologicalSorter
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import get_args

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.formats import ANY_COMMAND, fields_of
from scuffle.model import FighterEntry, Rules, WeaponEntry
from scuffle.model.encounter import Tactics
from scuffle.rules.optional.effects import Check, Effect
from scuffle.rules.optional.powers.power import Power
from tests.strategies import random_command, random_encounter

ROOT = Path(__file__).parents[1]
FOLDERS = ("core", "cli", "schemas", "wasm_bridge")
MODULES = {
    ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__"): path
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*.py")
}
OPTIONAL = "scuffle.rules.optional"
# The modules outside `optional/` that know of an optional rule. Every other rule is known only by its declarations.
KNOWN_TO = {
    "damage_floor": {"session.viewer"},
    "effects": {
        "engine.actions.recovery",
        "formats.party",
        "formats.so_far",
        "present.power_sentence",
        "rules",
        "session.view",
    },
    "powers.buying": {
        "forecast.duel",
        "forecast.ignored",
        "formats.so_far",
        "present.power_sentence",
        "present.powers",
    },
    "powers.offering": {"present.advice"},
    "powers.power": {
        "importing.statblocks.rules.powers",
        "forecast.duel",
        "forecast.ignored",
        "present.power_sentence",
        "present.powers",
        "present.tracker",
        "rules",
        "session.view",
        "session.viewer",
    },
    "powers.using": {"present.powers"},
    "resistance": {"forecast.ignored"},
    "sanity": {"present.powers", "rules"},
    "scares": {"formats.so_far"},
    "stability": {"present.recovery", "rules", "rules.recovery", "session.view"},
}


def imports(path):
    """Each module that a file imports from, with each name that it takes."""
    nodes = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom))
    return {(node.module, alias.name) for node in nodes for alias in node.names}


IMPORTS = {name: imports(path) for name, path in MODULES.items()}


def imported(name):
    return {f"{module}.{part}" if f"{module}.{part}" in MODULES else module for module, part in IMPORTS[name]}


def test_the_fronts_leave_the_engines_steps_and_the_forecasts_tables_alone():
    declarations = {"scuffle.engine.actions", "scuffle.engine.acting"}
    inner = ("scuffle.engine.", "scuffle.forecast.learning", "scuffle.forecast.simulation", f"{OPTIONAL}.")
    fronts = (name for name in MODULES if name.startswith("scuffle_"))
    assert {(name, one) for name in fronts for one in imported(name) - declarations if one.startswith(inner)} == set()


def test_a_layer_offers_only_names_that_another_layer_uses():
    layers = [
        f"scuffle.{name}" for name in ("model", "rules", "formats", "session", "present", "forecast", "importing")
    ]
    used = set().union(*IMPORTS.values(), *map(imports, (ROOT / "scripts").glob("*.py")))
    source = "".join(path.read_text("utf-8") for path in MODULES.values())
    used |= {("scuffle.present", name) for name in re.findall(r"\bpresent\.(\w+)\b(?! import)", source)}
    assert sorted({(layer, name) for layer in layers for _, name in IMPORTS[layer]} - used) == []


def test_no_module_imports_itself_by_way_of_others():
    graph = {name: imported(name) & MODULES.keys() for name in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_an_optional_rule_is_known_only_where_that_is_listed():
    known = {}
    for name in MODULES:
        for rule in imported(name) if not name.startswith(OPTIONAL) else ():
            if rule.startswith(f"{OPTIONAL}."):
                known.setdefault(rule.removeprefix(f"{OPTIONAL}."), set()).add(name.removeprefix("scuffle."))
    assert known == KNOWN_TO


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(item)


def test_random_fights_use_every_field_and_every_command():
    """Or the forecasts could get it wrong, and no test would know. A command counts only once a fight accepts it."""
    own = {command.do: fields_of(command).keys() - {"by", "revision"} for command in get_args(ANY_COMMAND)}
    own |= {"set": {"target", "targets"}, "rules": {"do"}}  # Their other fields are those of the file.
    unsent = {(do, name) for do, names in own.items() for name in names}
    unused = {
        name for cls in (Rules, FighterEntry, WeaponEntry, Effect, Check, Power, Tactics) for name in fields_of(cls)
    }
    for seed in takewhile(lambda _: unsent or unused, range(1000)):
        fight = Fight(encounter := random_encounter(rng := Random(seed)), SeededDice(seed) if seed % 9 else None)
        unused.difference_update(*objects_in(encounter))
        for _ in range(30):
            with suppress(ScuffleError):
                fight.play(command := random_command(rng, fight))
                unused.difference_update(*objects_in(command))
                unsent.difference_update((command["do"], name) for name in command)
    assert (unused, unsent) == (set(), set())
