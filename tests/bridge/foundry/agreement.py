"""Compares a fight with its sheets and tracker from outside, reading each sheet as an import would."""

import json
import re
from functools import lru_cache

from scuffle_bridge.actors import fighter_from_actor
from scuffle_bridge.actors.sheet import in_full
from tests.bridge.foundry.late_world import status_at
from tests.bridge.foundry.world import GM

_FIELDS = ("armor", "hit_threshold", "alertness_mod", "inhuman")
_NO_ABILITY = {"rating": 0, "pool": 0, "bonus": 0}


def _weapons(entry):
    weapons = [{"type": one} if isinstance(one, str) else one for one in entry.get("weapons", ())]
    return sorted(str([one.get(key) for key in ("id", "type", "damage")]) for one in weapons if one["type"] != "fist")


@lru_cache(64)
def _read(actor):
    return fighter_from_actor(json.loads(actor)).entry


def _differences(entry, token):
    sheet = _read(json.dumps(token.actor))
    found = {field for field in _FIELDS if entry.get(field) != sheet.get(field)}
    if not re.fullmatch(rf"{token.name}( \d+)?", entry["name"]):
        found.add("name")
    if _weapons(entry) != _weapons(sheet):
        found.add("weapons")
    for name in {*entry["abilities"], *sheet["abilities"]}:
        ours, theirs = (_NO_ABILITY | in_full(each["abilities"].get(name, 0)) for each in (entry, sheet))
        if ours != theirs:
            found.add(f"ability:{name}")
    return found


def _assert_token_shows(world, token, fighter, entry):
    dead, shown = fighter["wound"] == "dead", {*token.statuses}
    assert token.defeated != fighter["active"]
    # The skull's dead status may stay on anyone who is out.
    assert dead <= ("dead" in shown) <= (not fighter["active"])
    wanted = {status_at("Health", fighter["health"]), None if dead or fighter["conscious"] else "unconscious"}
    if fighter.get("mind", "steady") != "steady" and (token.owners or fighter["mind"] == "lost"):
        wanted.add(status_at("Stability", fighter["pools"]["stability"]))
    wanted |= {effect if isinstance(effect, str) else effect["name"] for effect in entry.get("effects", ())}
    named = {world.status_names[status] if status.startswith("scuffle-") else status for status in shown}
    assert named - {"dead"} == wanted - {None, "dead"}
    bar = token.actor["system"].get("resources")
    assert not bar or bar["health"]["value"] == token.pool()


def _assert_carried(token, fighter, entry):
    """An investigator's actor must hold what their next fight would need, whenever the combat is ended."""
    flag = json.loads(token.actor.get("flags", {}).get("scuffle", {}).get("carried") or "{}")
    goes_on = fighter["wound"] != "dead" and fighter.get("mind") != "lost"
    for name in ("stabilised", "days_rested", "conscious"):
        assert flag.get(name) == (entry.get(name) if goes_on else None)
    # An export leaves the limit out of a fight that has no medic.
    assert not goes_on or flag.get("aid_limit") == entry.get("aid_limit", flag.get("aid_limit"))
    assert flag.get("effects", []) == ["Cursed"] * (goes_on and "Cursed" in entry.get("effects", ()))
    assert not flag or flag["health"] == min(fighter["health"], in_full(entry["abilities"]["health"])["rating"])


def assert_agreement(world):
    """The window must tell of exactly the differences that there are. Returns whether there are any."""
    view, window, encounter = world.view, world.show(GM), world.ask({"kind": "export"})["result"]["encounter"]
    listed = [entry for side in ("investigators", "opponents") for entry in encounter[side]]
    entries, tokens = {entry["id"]: entry for entry in listed}, {token.id: token for token in world.tokens}
    assert len(entries) == len(listed)
    # A fighter with no combatant must never be one whose token is in the tracker.
    gone = world.stored.get("gone", {})
    assert not {gone[each]["token"] for each in entries.keys() - tokens} & {token.token for token in world.tokens}
    differences = {(each, "combatant") for each in entries.keys() - tokens}
    differences |= {(each, "fighter") for each in tokens.keys() - entries}
    for each in entries.keys() & tokens:
        differences |= {(each, about) for about in _differences(entries[each], tokens[each])}
        _assert_token_shows(world, tokens[each], view["fighters"][entries[each]["name"]], entries[each])
        if entries[each] in encounter["investigators"]:
            _assert_carried(tokens[each], view["fighters"][entries[each]["name"]], entries[each])
    assert {(found["fighter"], found["about"]) for found in window["out_of_step"]} == differences
    rows = [turn["combatantId"] for turn in world.turns]
    names = [entries[each]["name"] for each in rows if each in entries]
    assert (sorted(rows), names) == (sorted(tokens), [name for name in view["order"] if name in names])
    return bool(differences)


def repair_all(world, random):
    for _ in range(60):
        window = world.show(GM)
        if window["screen"]["question"]:
            world.play({"do": "auto"})
        elif found := window["out_of_step"]:
            world.repair(found[0], random.choice([how for how in found[0]["repairs"] if how != "keep"]))
        else:
            break
        world.rest()
    assert not assert_agreement(world)
