"""Where the fight, the sheets and the tracker differ and no write will mend it, with the GM's repairs."""

import json
from collections.abc import Iterator
from zlib import crc32

from scuffle.present import in_words
from scuffle.words import say, term
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.setup import roster
from scuffle_bridge.foundry.sync import members, points, reconciler, traits
from scuffle_bridge.foundry.sync.pairs import Pair, pairs
from scuffle_bridge.foundry.world.snapshot import Json


def _differences(pair: Pair) -> dict[str, tuple[object, object]]:
    abilities = {f"ability:{name}": values for name, values in points.unshown(pair).items() if pair.has_own_sheet}
    return {**traits.differing(pair), **abilities}


def _fingerprint(values: object) -> int:
    return crc32(json.dumps(values, sort_keys=True).encode())


def _worded(about: str, value: object, other: object, lang: str) -> str:
    if about == "weapons" and isinstance(value, list) and isinstance(other, list):
        return "; ".join(_weapon(weapon, weapon not in other, lang) for weapon in value) or "-"
    if about.startswith("ability:") and isinstance(value, dict):
        return f"{value['pool']}/{value['rating']}" + f" {value['bonus']:+}" * bool(value["bonus"])
    return say("setting.by_rules", lang) if value is None and about == "hit_threshold" else in_words(about, value, lang)


def _weapon(weapon: Json, in_detail: bool, lang: str) -> str:
    name, kind = in_words("weapons", weapon, lang), term("weapon", weapon["type"], lang)
    details = in_words("", {k: v for k, v in weapon.items() if k not in ("id", "name", "type")}, lang)
    told = [kind] * (kind != name) + [details] * (details != "0")
    return f"{name} ({', '.join(told)})" if in_detail and told else name


def _found(fight: LinkedFight, lang: str) -> Iterator[tuple[str | None, str, str, list[str]]]:
    """Each combatant's id, what is out of step, the same in words, and the repairs."""
    snapshot, record = fight.snapshot, fight.record
    for absent, text in roster.left_out(snapshot, fight.state, lang):
        yield absent.id, "fighter", text, ["rejoin"] if snapshot.read(absent).mapped else []
    for fighter in fight.state.fighters.values():
        combatant = snapshot.by_id.get(fighter.id or "")
        # One who was summoned (K3) has no id until their combatant is made.
        if combatant is None and fighter.id and fighter.id not in record.links:
            repairs = ["restore"] * (fighter.id in snapshot.restorable) + ["remove"]
            yield fighter.id, "combatant", say("foundry.drift.combatant", lang, name=fighter.name), repairs
        elif combatant and (fault := snapshot.read(combatant).fault):
            text = say("foundry.drift.unreadable", lang, name=fighter.name, why=fault.message(lang))
            yield fighter.id, "combatant", text, ["remove"]
    for pair in (pair for pair in pairs(fight) if not pair.combatant.deleted):
        fighter = pair.fighter
        if pair.combatant.refused and reconciler.writes_for(pair):
            yield fighter.id, "writes", say("foundry.drift.writes", lang, name=fighter.name), ["write"]
        if not (pair.has_own_sheet or "shared" in pair.link.kept) and points.unshown(pair):
            yield fighter.id, "shared", say("foundry.drift.shared", lang, name=fighter.name), ["keep", "remove"]
        for about, (ours, theirs) in _differences(pair).items():
            if pair.link.kept.get(about) != _fingerprint((ours, theirs)):
                family, _, name = about.rpartition(":")
                words = {"fight": _worded(about, ours, theirs, lang), "sheet": _worded(about, theirs, ours, lang)}
                what = term(family or "field", name, lang)
                text = say("foundry.drift.value", lang, name=fighter.name, what=what, **words)
                yield fighter.id, about, text, ["sheet", "keep"]


def shown(fight: LinkedFight, lang: str) -> list[Json]:
    return [dict(zip(("fighter", "about", "text", "repairs"), found, strict=True)) for found in _found(fight, lang)]


def repair(fight: LinkedFight, fighter_id: str, about: str, how: str) -> None:
    """One that is no longer offered, as after a double click, does nothing. Every request makes the `write` repair."""
    if not any((one, what) == (fighter_id, about) and how in ways for one, what, _, ways in _found(fight, "en")):
        return
    pair = next((pair for pair in pairs(fight) if pair.combatant.id == fighter_id), None)
    if how == "remove":
        fight.play({"do": "remove", "target": fighter_id})
    elif how == "rejoin":
        members.enter(fight, [fight.snapshot.by_id[fighter_id]])
    elif how == "keep" and pair:
        pair.link.kept[about] = _fingerprint(_differences(pair).get(about))
    elif how == "sheet" and pair:
        family, _, name = about.rpartition(":")
        changes = {"abilities": {name: _differences(pair)[about][1]}} if family else traits.as_on_sheet(pair, name)
        fight.play({"do": "set", "target": fighter_id, **changes})


def restoring(fight: LinkedFight, fighter_id: str) -> list[Json]:
    """The `restore` repair changes only Foundry. The combatant that this write makes then resumes its fighter."""
    link = fight.record.gone.get(fighter_id)
    made = link and {"token": link.token, "sheet": link.sheet, "hidden": link.hidden}
    return [{"kind": "combatant", "id": fighter_id, **made}] if made and fight.fighter_of(fighter_id) else []
