"""Writes the core's words, choices and stock foes as a JavaScript module, so that no front repeats them."""

import json
import re
import sys
import tomllib
from dataclasses import MISSING
from pathlib import Path
from typing import Any, get_args

from scuffle import Fight, limits
from scuffle.engine.acting import SENDABLE
from scuffle.engine.actions import Set
from scuffle.formats import SAVE, Control, controls, extra_fields
from scuffle.importing import stock_foes
from scuffle.model import FIGHTING_SIDES, ROLES, SIDES, FighterEntry, Kind, Rules, WeaponEntry, WeaponType, as_json
from scuffle.rules import CONTEST_DIFFICULTY, OFF, PRESETS, STABILITY, UNCANNY_DIFFICULTY
from scuffle.rules.action import UNCHANGED, Action, Moment
from scuffle.rules.optional.powers.power import STOCK_POWERS
from scuffle.words import LANGUAGES, catalogue, say
from scuffle_bridge.foundry.record.record import RECORD
from scuffle_bridge.foundry.world.system import SETTINGS

FAMILIES = ("ui.", "ability.", "weapon.", "band.", "side.", "kind.", "value.", "field.", "form.", "effect.", "power.")
# The fighter's form has controls of its own for these.
OWN_CONTROLS = ("name", "id", "count", "abilities", "weapons", "armor", "spend", "target", "notes", "powers")
# A form folds these away until they are wanted.
RARE = (
    *("field.sanity_loss", "field.sanity_toll", "form.effect.armor", "form.effect.resists"),
    *("form.effect.attack_difficulty", "form.effect.until_next_turn", "form.effect.until_attack"),
)
# Each kind of power that a GM can start from: the fields that its form shows, and what they start as.
POWER_KINDS: dict[str, tuple[list[str], dict[str, Any]]] = {
    "attack": (["attacks"], {"attacks": 1}),
    "heal": (["heal"], {"heal": 4}),
    "protect": (["effect"], {"effect": {"armor": 2, "rounds": 3}}),
    "harm": (
        ["avoid", "damage", "kind", "takes", "inflicts", "area"],
        {"when": "turn", "avoid": {"ability": "athletics"}, "damage": "d+0"},
    ),
    "summon": (["summons"], {"when": "turn", "summons": []}),
    "cost": (["text"], {}),
}
# What the form shows at once of an effect that a power puts on its user.
PROTECTING = ("name", "threshold", "armor", "resists", "rounds")
# The panel has a form of its own for each of these actions. Any other gets one from its declaration.
OWN_FORMS = ("attack", "wrestle", "set", "join", "rules", "effect", "scare", "rest")
# The fields of `set` that the tool "Conditions" changes for several fighters at once.
CONDITIONS = ("surprised", "restrained", "conscious", "surrendered", "fled", "cover")
# The start screen's, simplest first. Each has its `ui.example.*` words.
EXAMPLES = ("chapter", "showdown", "warehouse", "hostage", "monster", "horror", "gunfight", "boss", "agents", "prichal")
# A rule's line in the manual: "**T1. A test** (SRD). Its text." The Russian page names no source.
RULE_LINE = re.compile(r"^\*\*([A-Z]\d+)\. ([^*]+?)\.?\*\*(?: \([\w, ]+\)\.)? (.+)", re.MULTILINE)


def rule_texts(lang: str) -> dict[str, dict[str, str]]:
    """Each rule in short, as the manual has it. They are no catalogue, so the browser's Python never loads them."""
    page = Path(__file__).parent.parent / "docs/reference" / ("rules.md" if lang == "en" else f"rules.{lang}.md")
    rows = RULE_LINE.findall(page.read_text("utf-8")) if page.exists() else []
    return {number: {"title": title, "text": text} for number, title, text in rows}


def _example(path: Path) -> dict[str, Any]:
    encounter = Fight(path.read_bytes()).to_encounter()
    sides = [len(encounter[side]) for side in FIGHTING_SIDES]
    preset = json.loads(path.read_bytes()).get("rules", {}).get("preset")
    files = {lang: f"{lang}/" * (path.parent / lang / path.name).exists() + path.name for lang in LANGUAGES}
    return {"files": files, "key": path.stem, "name": encounter["name"], "sides": sides, "preset": preset}


def _names_of(role: str) -> list[str]:
    return [role, *(name.lower() for name in ROLES[role])]


def _worded(*keys: str) -> str | None:
    return next((key for key in keys if key in catalogue("en")), None)


def _drawn(control: Control) -> dict[str, Any]:
    """With the key of its hint, if the catalogues have one. A hint is an example, or says what an empty field means."""
    if control.widget is None:
        raise TypeError(f"No form can draw the field {control.name}.")
    required, hint = control.usual is MISSING, _worded(f"{control.label}.hint", f"form.hint.{control.name}")
    drawn = control._asdict() | {"parts": [*map(_drawn, control.parts)], "required": required}
    drawn |= {"usual": None if required or control.usual is UNCHANGED else as_json(control.usual)}
    drawn |= {"hint": hint, "rare": control.label in RARE, "words": control.words or [*(control.stock or ())]}
    is_effect = (drawn["widget"], drawn["family"]) == ("named", "effect")
    return drawn | {"ready": {"venom": as_json(STOCK_POWERS["venom"].inflicts)}} if is_effect else drawn


def _power() -> dict[str, Any]:
    """The fields with no widget are tables of points and the summons, for which the form has controls of its own."""
    own: dict[str, Any] = {"widget": "own", "parts": [], "usual": None}
    fields: dict[str, Any] = {
        part.name: _drawn(part) if part.widget else {"name": part.name, "label": part.label, **own}
        for part in controls(FighterEntry)["powers"].parts
    }
    fields["when"]["family"] = "form.when"
    for part in fields["effect"]["parts"]:
        part["rare"] = part["name"] not in PROTECTING
    kinds = {kind: {"shows": shows, "starts": {"cost": 2, **starts}} for kind, (shows, starts) in POWER_KINDS.items()}
    return {"fields": [*fields.values()], "kinds": kinds, "stock": as_json(STOCK_POWERS)}


def _field(action: type[Action], control: Control) -> dict[str, Any]:
    """A field's words are the action's own, as in `ui.give.from`, or else those that all actions share."""
    name, field = control.name, _drawn(control)
    own, is_who = f"ui.{action.do}.{name}", name in ("target", "targets") and action.moment is Moment.ANY_TIME
    field["label"] = _worded(own, "ui.who" if is_who else f"ui.{name}") or control.label
    field["hint"] = _worded(f"{own}.hint", f"ui.{name}.hint") or field["hint"]
    # A tool that names a weapon must be told which, even if the command has a default.
    field["required"] |= name in action.one_of or field["widget"] == "weapon"
    field["blank"] &= field["widget"] != "weapon"
    if field["length"]:
        field["places"] = [_place(field, f"{own}.{place + 1}", place) for place in range(field["length"])]
    return field


def _place(field: dict[str, Any], key: str, place: int) -> dict[str, Any]:
    """One item of a list of fixed length. A later one that has a hint may be left empty, and then repeats the first."""
    hint, usual = _worded(f"{key}.hint"), field["usual"] and field["usual"][place]
    own = {"name": key, "label": _worded(key) or field["label"], "hint": hint, "usual": usual, "many": False}
    return field | own | {"required": field["required"] and not hint}


def _action_forms() -> dict[str, Any]:
    forms = {}
    for action in (one for one in SENDABLE if one.do not in OWN_FORMS and one.group != "flow"):
        # Of two fields that exclude each other, the second is the list. The weapon's control fills in `which`.
        left_out = (*controls(Action), *action.one_of[:1], "which")
        cls: type = action
        fields = [_field(action, control) for name, control in controls(cls).items() if name not in left_out]
        forms[action.do] = {"command": action.do, "fields": fields}
    unchanged = [_drawn(controls(Set)[name]) | {"blank": True, "hint": "ui.unchanged"} for name in CONDITIONS]
    return forms | {"conditions": {"command": "set", "fields": [_field(Set, controls(Set)["targets"]), *unchanged]}}


def _forms() -> dict[str, Any]:
    fighter, weapon = controls(FighterEntry), controls(WeaponEntry)
    return {
        "RULE_OPTIONS": [_drawn(control) for name, control in controls(Rules).items() if name != "preset"],
        "FORMS": _action_forms(),
        "PRESETS": {"options": PRESETS, "off": OFF, "usual": controls(Rules)["preset"].usual},
        "TRAITS": [_drawn(control) for name, control in fighter.items() if name not in OWN_CONTROLS],
        "CREATURE_TRAITS": ["routine", *(field.name for field in extra_fields(FighterEntry))],
        "WEAPON_PROPERTIES": [_drawn(weapon[field.name]) for field in extra_fields(WeaponEntry)],
        "EFFECT": _drawn(weapon["inflicts"]) | {"label": "form.effect", "blank": False},
        "POWER": _power(),
        "FIGHTER_DEFAULTS": {name: control.usual for name, control in fighter.items() if control.usual is not MISSING},
        # An ability that an option brings into play, under each of its names.
        "OPTION_ABILITIES": {STABILITY.name: _names_of("stability"), "sanity": _names_of("sanity")},
        "MEDIC": _names_of("medic"),
    }


def data() -> dict[str, Any]:
    words = {
        lang: {key: text for key, text in catalogue(lang).items() if key.startswith(FAMILIES)} for lang in LANGUAGES
    }
    choices = {"weapon": get_args(WeaponType), "kind": get_args(Kind)}
    abilities = ("health", "shooting", "scuffling", "athletics")
    difficulties = {"difficulty": CONTEST_DIFFICULTY, "uncanny_difficulty": UNCANNY_DIFFICULTY}
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    return {
        "WORDS": words,
        "CHOICES": choices | {"side": SIDES, "ability": abilities} | difficulties,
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
            f"SCUFFLE.{key.replace('.', '_')}": text[:1].upper() + text[1:] if key.startswith("field.") else text
            for key, text in catalogue(lang).items()
            if key.startswith(("setting.", "field.", "value.", "band."))
        }
        lines = (f"{say(f'value.{name}', lang).capitalize()}. {say(f'ui.preset.{name}', lang)}" for name in PRESETS)
        words["SCUFFLE.setting_preset_hint"] = " • ".join(lines)
        (folder / "lang" / f"{lang}.json").write_text(json.dumps(words, ensure_ascii=False, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
