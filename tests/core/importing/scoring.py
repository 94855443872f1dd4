"""Scores the reader on both sets of `cases/fresh-texts*.jsonl`, whose texts are model-written and model-labelled.

`python -m tests.core.importing.scoring` prints each fault, and the score. A text is exact if it gives just the keyed
fighters, with every keyed field right and no other field. In a key, `_name_or` lists other right names, `_open` fields
that are not scored, and `_keeps` words that must survive. `_kind` is a weapon's kind of damage, `_stock` a stock power,
and `_partial` a power that the fields cannot fully express.
"""

import json
import re
from collections import Counter
from pathlib import Path

from scuffle import ScuffleError
from scuffle.importing import ability_meant, read_stat_blocks
from scuffle.model import TABLE, as_json, role_of, usual_ability
from scuffle.names import squash
from scuffle.rules.optional import effects
from scuffle.rules.optional.powers.power import in_full

SETS = {
    name: [*map(json.loads, (Path(__file__).parents[2] / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines())]
    for name in ("fresh-texts", "fresh-texts-2")
}
KINDS = ("firearm", "missile", "blade", "blunt", "unarmed", "natural", "fire", "blast")


def word(text):
    return re.sub(r"\W", "", squash(text))


def pool(name):
    return role_of(name) or ability_meant(name)


def plain(value, key=""):
    """One form for values that have the same effect."""
    if key in ("effect", "grants", "inflicts"):
        return plain({**(as_json(effects.in_full(value)) if isinstance(value, str) else value), "name": None})
    if key == "cost" and isinstance(value, int):
        return {"power": value} if value else {}
    if key in ("abilities", "cost", "takes", "refresh"):
        return {pool(name): plain(each) for name, each in value.items()}
    if key in ("avoid", "escape", "test"):
        return pool(value["ability"]), value.get("difficulty", 4)
    if key in ("armor", "resists") and isinstance(value, dict):
        each = {kind: value.get(kind, value.get("all")) or 0 for kind in KINDS}
        return each["blade"] if key == "armor" and len({*each.values()}) == 1 else each
    if isinstance(value, dict):
        return {name: found for name, each in value.items() if (found := plain(each, name)) and name[0] != "_"}
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, str):
        return re.sub(r"^1?d6?(?=[+-]|$)", "d", value).removesuffix("+0") if key in ("damage", "heal") else word(value)
    return value


def differences(read, keyed, where, unscored=()):
    read, keyed = plain(read), plain(keyed)
    keys = [key for key in read | keyed if key not in unscored and read.get(key) != keyed.get(key)]
    return [f"{where}, {key}: {read.get(key)} for {keyed.get(key)}" for key in keys]


def weapon_faults(read, keyed):
    left, faults = [*read], []
    for key in keyed:
        name = key.get("name", "")
        found = next((each for each in left if word(each.get("name", "")) == word(name) or not name), None)
        if not found:
            faults += [f"no weapon {key}"] * (key.get("damage") != -2)
            continue
        left.remove(found)
        usual = {"damage": TABLE[found["type"]].modifier, "ability": usual_ability(found["type"])}
        full = usual | found | {"_kind": TABLE[found["type"]].kind}
        for field in key.keys() - {"name"}:
            if plain(full.get(field) or 0, field * bool(full.get(field))) != plain(key[field], field):
                faults.append(f"{name}, {field}: {full.get(field)} for {key[field]}")
    return faults + [f"another weapon {each}" for each in left]


def power_faults(read, keyed):
    def full(power):
        power = as_json(in_full(power)) if isinstance(power, str) else dict(power)
        if isinstance(power.get("inflicts"), dict) and "avoid" in power["inflicts"]:
            power["inflicts"] = dict(power["inflicts"])
            power["avoid"] = power["inflicts"].pop("avoid")
        return power

    left, faults = [*map(full, read)], []
    for key in keyed:
        key = full(key["_stock"]) | key if "_stock" in key else full(key)
        names = {word(key["name"]), word(key.get("_stock", key["name"]))}
        if not (found := next((each for each in left if word(each["name"]) in names), None)):
            faults.append(f"no power {key}")
            continue
        left.remove(found)
        unscored = ("name", "text", "auto", *["when"] * ("when" not in key))
        faults += differences({"when": "free"} | found, key, key["name"], unscored)
        faults += lost(key, found.get("text", ""))
    return faults + [f"another power {each}" for each in left if each.keys() - {"name", "text"}]


def lost(key, text):
    keeps = key.get("_keeps", ())
    return [f"lost {each}" for each in ([keeps] if isinstance(keeps, str) else keeps) if word(each) not in word(text)]


def faults_of(fighters, keys):
    if len(fighters) != len(keys):
        return [f"{[each['name'] for each in fighters]} for {[each['name'] for each in keys]}"]
    faults = []
    for read, key in zip(fighters, keys, strict=True):
        if word(read["name"]) not in map(word, (key["name"], *key.get("_name_or", ()))):
            faults.append(f"name {read['name']} for {key['name']}")
        unscored = ("name", "notes", "weapons", "powers", *key.get("_open", ()), *["attacks"] * ("routine" in key))
        faults += differences(read, key, key["name"], unscored)
        if "weapons" not in key.get("_open", ()):
            faults += weapon_faults(read.get("weapons", ()), key.get("weapons", ()))
        faults += power_faults(read.get("powers", ()), key.get("powers", ()))
        faults += lost(key, read.get("notes", "") + json.dumps(read.get("powers"), ensure_ascii=False))
    return faults


def judged(case):
    """The verdict, the faults, and the notes that are not folded away."""
    try:
        imported = read_stat_blocks(case["text"])
    except ScuffleError:
        return "refused", [], []
    faults = faults_of(imported.fighters, json.loads(case["expected"]))
    notes = [note for note in imported.notes if not note.is_routine]
    return "exact" if not faults else "wrong with a note" if notes else "wrong in silence", faults, notes


if __name__ == "__main__":
    for name, cases in SETS.items():
        verdicts = [judged(case) for case in cases]
        for number, (verdict, faults, notes) in enumerate(verdicts, 1):
            if verdict != "exact":
                print(number, verdict, [f"{note.line} {note.key}" for note in notes], *faults, sep="\n    ")
        print(name, dict(Counter(verdict for verdict, _, _ in verdicts)))
