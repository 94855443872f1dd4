"""The investigators as they leave one scene, and as they enter the next (Y4)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scuffle.formats import so_far
from scuffle.formats.enrolling import Tell, joined, names_of
from scuffle.formats.export import as_encounter
from scuffle.formats.migrations import ENCOUNTER
from scuffle.formats.reading import checked
from scuffle.model import SIDES, Encounter, Fighter, Rules, State
from scuffle.model.encounter import Tactics
from scuffle.model.play import copied
from scuffle.model.report import error_for
from scuffle.names import fold
from scuffle.rules import PRESETS, hooks, recovery, sides
from scuffle.rules.optional.effects import EFFECTS, Effect, in_full

Json = dict[str, Any]
_OUT_OF_SCENE: Json = {"target": None, "cover": "partial", "range": None, "surprised_through": 0, "tests_rolled": 0}
_OUT_OF_SCENE |= dict.fromkeys(("restrained", "surrendered", "fled", "hidden"), False)
# These go on with the other options, though they may have been meant for one fight, so the GM is told.
_OF_A_PLACE = {rule: getattr(Rules(), rule) for rule in ("range", "fight")}


def outlasts_scene(effect: Effect) -> bool:
    return not (effect.has_duration or effect.damage or effect.loses_turn)


def leaving(fighter: Fighter) -> Fighter:
    """An investigator as they go on to the next scene, with the weapon in hand first."""
    spare = tuple(weapon for index, weapon in enumerate(fighter.weapons) if index != fighter.hand)
    left = copied(fighter, **_OUT_OF_SCENE, aid_limit=recovery.limit_to_carry(fighter), health_before_loss=None)
    if fighter.tactics and fighter.tactics.targets:
        left.tactics = kept if (kept := replace(fighter.tactics, targets=())) != Tactics() else None
    if fighter.weapons:
        left.weapons, left.hand = (fighter.in_hand, *spare), 0
    EFFECTS.put(left, tuple(effect for effect in EFFECTS.of(fighter) if outlasts_scene(in_full(effect))))
    for field in hooks.MEMORY:
        field.put(left, field.default)
    return left


def as_party(state: State) -> Json:
    """An encounter with no opponents."""
    party = filter(recovery.goes_on, sides.members(state, "investigators"))
    return out_of_scene(as_encounter(State(state.rules, {fighter.key: leaving(fighter) for fighter in party})))


def out_of_scene(encounter: Mapping[str, Any]) -> Json:
    """Without the part of `so_far` that ends with its scene."""
    names = (entry["name"] for entry in encounter.get("investigators", ()))
    lasting = so_far.only_woken(encounter.get("so_far", {}), names)
    rest = {key: value for key, value in encounter.items() if key != "so_far"}
    return rest | {"so_far": lasting} if lasting else rest


def _canonical(part: Mapping[str, Any]) -> Json:
    """An encounter that may lack a side."""
    clean, report = checked(Encounter, dict(part))
    if errors := [problem for problem in report.errors if problem.code != "missing_key" or problem.path]:
        raise error_for("invalid_file", errors)
    return dict(ENCOUNTER.upgraded(clean))


def _stated(part: Json) -> Json:
    rules = dict(part.get("rules", {}))
    return {**PRESETS[rules.pop("preset", "basic")], **rules}


def next_scene(party: Mapping[str, Any], scene: Mapping[str, Any], tell: Tell = lambda key, details: None) -> Json:
    """That scene, with the party for its investigators. The options that it states win; the party's others go on.

    `tell` hears what had to be settled, as the key of a `note.*` and its details.
    """
    party, scene = out_of_scene(_canonical(party)), _canonical(scene)
    rules, own = _stated(party), _stated(scene)
    for rule, usual in _OF_A_PLACE.items():
        if rule not in own and rules.get(rule) not in (None, usual):
            tell("rule_kept", {"rule": rule, "value": rules[rule]})
    for rule, value in own.items():
        if rules.get(rule, value) != value:
            tell("rule_changed.scene", {"rule": rule, "old": rules[rule], "new": value})
    ours = {"investigators": party.get("investigators", []), "so_far": party.get("so_far")}
    replaced, members = scene.pop("investigators", []), ours["investigators"]
    in_party = {fold(one) for e in members for one in (e.get("id") or "", *names_of(e["name"], e.get("count")))}
    if gone := [entry["name"] for entry in replaced if fold(entry["name"]) not in in_party]:
        tell("left_out.investigators", {"names": gone})
    woken = so_far.only_woken(scene.get("so_far", {}), (e["name"] for side in SIDES for e in scene.get(side, ())))
    named = {entry["id"]: entry["name"] for entry in replaced if entry.get("id")}
    return joined([(ours, tell), (scene | {"rules": rules | own, "so_far": woken}, tell)], named)
