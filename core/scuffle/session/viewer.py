"""What someone may see of a fight. It goes by fighters' keys, and whatever is not let through here is hidden."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from scuffle.model import DEAD, SERIOUS, Entry, Extras, Fighter, Lead, State, Weapon
from scuffle.model.events import Sight, sights
from scuffle.model.play import copied
from scuffle.rules import hooks
from scuffle.rules.optional.damage_floor import FLOORED
from scuffle.rules.optional.powers.power import COMBAT_OPTIONS

# The name of one who cannot be seen. No real name is empty.
SOMEONE = ""
# The rules whose Difficulty is made of the opponents' numbers.
SET_BY_FOES = ("S3", "X13")
# The rules that add damage only against some targets. A called shot adds none against the `inhuman`.
_BY_THE_TARGET = ("X2",)
_STATE = ("rules", "name", "revision", "round", "started", "turn", "interrupt", "holds", "winner", "pending", "passer")
_AT_A_GLANCE = (
    *("name", "id", "side", "hand", "cover", "range", "closed_on", "surprised_through"),
    *("restrained", "conscious", "surrendered", "fled", "stabilised", "out_of_play", "last_turn_round"),
)
_GMS_OWN = ("notes", "new_target", "tactics", "hidden")
_HEALTH_WITH = {"none": 1, "hurt": 0, "serious": SERIOUS, "dead": DEAD}
_OPEN_EXTRAS = {field.name for field in (*hooks.CHOICES, *hooks.MARKS) if field.players}
# A weapon's own fields, such as its Lethality, and the mark that tells of the attacker's spend.
_ATTACKERS_OWN = {field.name for field in hooks.PROPERTIES} | {FLOORED.name}
_OPEN_TRAITS = {field.name for field in hooks.TRAITS if field.players}


@dataclass(frozen=True)
class Viewer:
    """The keys of the fighters that they see, whose numbers they know, and that they play."""

    gm: bool = False
    sees: tuple[int, ...] = ()
    knows: tuple[int, ...] = ()
    plays: tuple[int, ...] = ()
    sees_all: bool = False
    knows_all: bool = False
    # Whether they may type in the real dice of the fighters that they play.
    rolls: bool = False

    def without(self, hidden: Iterable[int]) -> "Viewer":
        """H8: those who are hidden are not seen, except by their own players."""
        if self.gm or not (gone := {*hidden} - {*self.plays}):
            return self
        sees, knows = (tuple(key for key in keys if key not in gone) for keys in (self.sees, self.knows))
        return Viewer(False, sees, knows, self.plays)

    def in_fight(self, state: State) -> "Viewer":
        return self.without(key for key, fighter in state.fighters.items() if fighter.hidden)


GM = Viewer(gm=True)


class Veiled(Fighter):
    """One whose numbers are hidden. Those that it has are stand-ins, which tell only the wound."""


def seen_by(viewer: Viewer, state: State, events: Iterable[Entry] = ()) -> tuple[State, list[Entry]]:
    if viewer.gm:
        return state, list(events)
    viewer = viewer.in_fight(state)
    seen = State(**{name: getattr(state, name) for name in _STATE})
    # X13: a player who may take a human shield has to know who is a mook.
    glance = (*_AT_A_GLANCE, "mook") if COMBAT_OPTIONS.of(state.rules) else _AT_A_GLANCE
    seen.fighters = {key: _fighter(viewer, fighter, glance) for key, fighter in state.fighters.items()}
    seen.order = tuple(key for key in state.order if key in viewer.sees)
    if state.lead:
        seen.lead = state.lead if viewer.knows_all else Lead(state.lead.side, state.lead.ability and "")
    if state.pending and state.pending.fighter in viewer.knows:
        seen.agenda = state.agenda[:1]
    return seen, [told for event in events if (told := _event(viewer, event))]


def _fighter(viewer: Viewer, fighter: Fighter, at_a_glance: Iterable[str]) -> Fighter:
    if fighter.key in viewer.knows:
        return copied(fighter, notes="", tactics=None)
    veiled = Veiled(key=fighter.key, name=SOMEONE, side="bystanders", side_place=0, ratings={}, pools={"health": 1})
    if fighter.key in viewer.sees:
        vars(veiled).update({name: getattr(fighter, name) for name in at_a_glance})
        veiled.extras = Extras({name: value for name, value in fighter.extras.items() if name in _OPEN_TRAITS})
        veiled.pools = {"health": _HEALTH_WITH[fighter.wound]}
        veiled.weapons = tuple(Weapon(one.type, one.name, "", ready=one.ready) for one in fighter.weapons)
        veiled.placing = replace(fighter.placing, rating=0, late=None, tie=None, tie_value=None)
    return veiled


def _event(viewer: Viewer, event: Entry) -> Entry | None:
    keys, (told, fields) = event.get("keys", {}), sights(event["type"])
    viewer = viewer.without(key for role, key in keys.items() if role.startswith("hidden_"))
    named = [role for role in ("fighter", "target") if event.get(role)]
    unseen = [role for role in named if keys.get(role) not in viewer.sees]
    has: dict[Sight, bool] = {
        "open": True,
        "sees_fighter": "fighter" not in unseen,
        "knows_fighter": "fighter" not in named or keys.get("fighter") in viewer.knows,
        "knows_target": "target" not in named or keys.get("target") in viewer.knows,
        "sees_all": viewer.sees_all,
        "knows_all": viewer.knows_all,
    }
    if not (told and has[told]) or (named and unseen == named):
        return None
    if event["type"] == "give" and named == ["target"] and not (event.get("in_hand") or has["knows_target"]):
        # The GM has put a weapon in a foe's pocket.
        return None
    if event["type"] == "damage" and not has["knows_target"]:
        event = event | {"modifiers": [part for part in event["modifiers"] if part["rule"] not in _BY_THE_TARGET]}
    shown = {"seq", "type", *_OPEN_EXTRAS, *(name for name, needs in fields.items() if all(map(has.get, needs)))}
    if event.get("rule") in SET_BY_FOES and not viewer.knows_all:
        shown -= {"difficulty", "difficulty_parts"}
    if not has["knows_fighter"]:
        shown -= _ATTACKERS_OWN
    seen: Entry = {name: value for name, value in event.items() if name in shown}
    seen |= dict.fromkeys(unseen, SOMEONE)
    # An effect's damage names no attacker, but its numbers are a foe's or the GM's.
    if event["type"] == "damage" and not has["knows_all" if event["cause"] == "effect" else "knows_fighter"]:
        seen |= _as_one_sum(event)
    if "changes" in seen:
        seen["changes"] = {name: value for name, value in seen["changes"].items() if name not in _GMS_OWN}
    return seen


def _as_one_sum(damage: Entry) -> Entry:
    """A foe's damage, as if it were a fixed amount. Its die beside its total would give the weapon's modifier away."""
    amount = {"name": "amount", "value": 0 if damage.get("outright") else damage_rolled(damage), "rule": damage["rule"]}
    return {"die": None, "replacement": None, "modifiers": [amount], "multiplier": 1}


def damage_rolled(damage: Mapping[str, Any]) -> int:
    """What a `damage` event came to before the target's armour and resistance."""
    die = damage["replacement"] or damage["die"] or 0
    return int(max(0, (die + sum(part["value"] for part in damage["modifiers"])) * damage["multiplier"]))
