"""Writes the core's words, choices and stock foes as a JavaScript module, so that no front repeats them."""

import json
import re
import sys
import tomllib
from dataclasses import MISSING
from pathlib import Path
from typing import Any, get_args

from scuffle import Fight, limits
from scuffle.formats import SAVE, controls, extra_fields
from scuffle.importing import stock_foes
from scuffle.model import FIGHTING_SIDES, ROLES, SIDES, FighterEntry, Kind, Rules, WeaponEntry, WeaponType
from scuffle.rules import CONTEST_DIFFICULTY, OFF, PRESETS, STABILITY
from scuffle.words import LANGUAGES, catalogue, say
from scuffle_bridge.foundry.record.record import RECORD
from scuffle_bridge.foundry.world.system import SETTINGS

FAMILIES = ("ui.", "ability.", "weapon.", "band.", "side.", "kind.", "value.", "field.", "form.", "effect.")
# The fighter's form has controls of its own for these.
OWN_CONTROLS = ("name", "id", "count", "abilities", "weapons", "armor", "spend", "target", "notes")
# The start screen's, simplest first. Each has its `ui.example.*` words.
EXAMPLES = ("chapter", "showdown", "warehouse", "hostage", "monster", "horror", "gunfight", "prichal")
RULE_ROW = re.compile(r"^\| ([A-Z]\d+) \| \*\*([^*|]+)\.\*\* ([^|]+) \|", re.MULTILINE)


def rule_texts(lang: str) -> dict[str, dict[str, str]]:
    """Each rule in short, as the manual has it. They are no catalogue, so the browser's Python never loads them."""
    page = Path(__file__).parent.parent / "docs" / ("rules.md" if lang == "en" else f"rules.{lang}.md")
    rows = RULE_ROW.findall(page.read_text("utf-8")) if page.exists() else []
    return {number: {"title": title, "text": text} for number, title, text in rows}


def _example(path: Path) -> dict[str, Any]:
    encounter = Fight(path.read_bytes()).to_encounter()
    sides = [len(encounter[side]) for side in FIGHTING_SIDES]
    preset = json.loads(path.read_bytes()).get("rules", {}).get("preset")
    return {"file": path.name, "key": path.stem, "name": encounter["name"], "sides": sides, "preset": preset}


def _names_of(role: str) -> list[str]:
    return [role, *(name.lower() for name in ROLES[role])]


def _forms() -> dict[str, Any]:
    fighter, weapon = controls(FighterEntry), controls(WeaponEntry)
    return {
        "RULE_OPTIONS": [control.for_forms() for name, control in controls(Rules).items() if name != "preset"],
        "PRESETS": {"options": PRESETS, "off": OFF, "usual": controls(Rules)["preset"].usual},
        "TRAITS": [control.for_forms() for name, control in fighter.items() if name not in OWN_CONTROLS],
        "CREATURE_TRAITS": ["routine", *(field.name for field in extra_fields(FighterEntry))],
        "WEAPON_PROPERTIES": [weapon[field.name].for_forms() for field in extra_fields(WeaponEntry)],
        "EFFECT": weapon["inflicts"].for_forms() | {"label": "form.effect", "blank": False},
        "FIGHTER_DEFAULTS": {name: control.usual for name, control in fighter.items() if control.usual is not MISSING},
        # An ability that an option brings into play, under each of its names.
        "OPTION_ABILITIES": {STABILITY.name: _names_of("stability")},
        "MEDIC": _names_of("medic"),
    }


def data() -> dict[str, Any]:
    words = {
        lang: {key: text for key, text in catalogue(lang).items() if key.startswith(FAMILIES)} for lang in LANGUAGES
    }
    choices = {"weapon": get_args(WeaponType), "kind": get_args(Kind)}
    abilities = ("health", "shooting", "scuffling", "athletics")
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    return {
        "WORDS": words,
        "CHOICES": choices | {"side": SIDES, "ability": abilities, "difficulty": CONTEST_DIFFICULTY},
        "LANGUAGES": [{"value": lang, "label": say("language.name", lang)} for lang in LANGUAGES],
        **_forms(),
        "VERSIONS": {"scuffle": project["version"], "save": SAVE.version, "record": RECORD.version},
        "SYSTEM_SETTINGS": list(SETTINGS),
        "LIMITS": {"undo_depth": limits.UNDO_DEPTH, "save_bytes": limits.SAVE_BYTES},
        "STOCK": {lang: stock_foes(lang) for lang in LANGUAGES},
        "RULE_TEXTS": {lang: rule_texts("en") | rule_texts(lang) for lang in LANGUAGES},
        "EXAMPLES": [_example(Path("examples", f"{name}.json")) for name in EXAMPLES],
    }


def main(folder: Path) -> None:
    exports = (
        f"export const {name} = {json.dumps(value, ensure_ascii=False, indent=1)};\n" for name, value in data().items()
    )
    (folder / "lang").mkdir(parents=True, exist_ok=True)
    (folder / "data.js").write_text("".join(exports), encoding="utf-8")
    # Foundry words its own settings window, from these.
    for lang in LANGUAGES:
        words = {
            f"SCUFFLE.{key.replace('.', '_')}": text
            for key, text in catalogue(lang).items()
            if key.startswith(("setting.", "field.", "value.", "band."))
        }
        lines = (f"{say(f'value.{name}', lang).capitalize()}. {say(f'ui.preset.{name}', lang)}" for name in PRESETS)
        words["SCUFFLE.setting_preset_hint"] = " • ".join(lines)
        (folder / "lang" / f"{lang}.json").write_text(json.dumps(words, ensure_ascii=False, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
