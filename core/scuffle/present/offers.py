"""What the GM may want next: a command that the moment calls for, and the notes of the creatures in play."""

from collections.abc import Iterable
from typing import Any, TypedDict

from scuffle import limits
from scuffle.engine import acting
from scuffle.engine.actions import Gunpoint
from scuffle.formats import ANY_COMMAND, as_entry, write_stored
from scuffle.model import Entry, Fighter, State, Weapon
from scuffle.rules import gunpoint, ranges, sides
from scuffle.rules.action import Action
from scuffle.words import say

# Across a room: far enough for a volley (U2).
_METRES_APART = 5
_MOST_TO_WAKE = 3


class Suggestion(TypedDict):
    """`text` says why, and `label` what the `command` does."""

    text: str
    label: str
    command: dict[str, Any]


def _suggestion(command: Action, lang: str) -> Suggestion:
    fields = write_stored(ANY_COMMAND, command)
    text, label = (say(f"offer.{command.do}{part}", lang, **fields) for part in ("", ".do"))
    return Suggestion(text=text, label=label, command=fields)


def _change(offer: str, fighter: Fighter, changes: dict[str, Any], lang: str, **details: object) -> Suggestion:
    text, label = (say(f"offer.{offer}{part}", lang, name=fighter.name, **details) for part in ("", ".do"))
    return Suggestion(text=text, label=label, command={"do": "set", "target": fighter.name, **changes})


def suggestions(state: State, lang: str, latest: Iterable[Entry] = ()) -> list[Suggestion]:
    """What the moment calls for, such as a scare (M4), a chase (F3), or waking one who has just been mended (H6)."""
    if state.pending:
        return []
    commands = (action.suggested(state) for action in acting.in_play(state))
    mended = (state.fighters.get(key) for key in dict.fromkeys(map(_mended, latest)) if key)
    asleep = [one for one in mended if one and one.health > 0 and not one.conscious][:_MOST_TO_WAKE]
    wakings = [_change("wake", one, {"conscious": True}, lang, health=one.health) for one in asleep]
    return wakings + [_suggestion(command, lang) for command in commands if command]


def _mended(event: Entry) -> int | None:
    """The key of a fighter whose Health the GM has set or healed, with no word on whether they are conscious."""
    changes, keys = event.get("changes", {}), event.get("keys", {})
    is_set = "conscious" not in changes and "health" in {
        *changes,
        *changes.get("pools", ()),
        *changes.get("abilities", ()),
    }
    key: int | None = keys.get("fighter") if is_set else keys.get("target") if event.get("type") == "heal" else None
    return key


def better_pool(state: State, fighter: Fighter, weapon: Weapon, lang: str) -> Suggestion | None:
    """For one who wields a weapon with Scuffling, and has more in Weapons, which a weapon must name to use (A1)."""
    own, better = fighter.pool(weapon.ability), fighter.pool("weapons")
    if weapon.ability != "scuffling" or weapon.is_inborn or better <= own:
        return None
    held, *spare = as_entry(state, fighter)["weapons"]
    named = {**(held if isinstance(held, dict) else {"type": held}), "ability": "weapons"}
    return _change("pool", fighter, {"weapons": [named, *spare]}, lang, weapon=weapon.name, own=own, better=better)


def metres_apart(state: State, one: Fighter, other: Fighter) -> int:
    """The distance of a hold at gunpoint, when the GM gives none."""
    return 1 if ranges.are_engaged(state, one, other) else _METRES_APART


def at_gunpoint(
    state: State, attacker: Fighter, target: Fighter, lang: str, metres: float | None = None
) -> Suggestion | None:
    """For one who goes hand to hand at a foe who has a gun ready, and has had the chance to aim it (U1)."""
    gun = target.in_hand
    aims = gun.kind == "firearm" and gun.ready and gunpoint.can_hold(state, target) and not state.is_surprised(target)
    if not (aims and sides.are_foes(attacker, target)) or ranges.are_engaged(state, attacker, target):
        return None
    if any(hold.holder == target.key for hold in gunpoint.holds_on(state, attacker)):
        return None
    apart = _METRES_APART if metres is None else min(metres, limits.NUMBER)
    return _suggestion(Gunpoint(holder=target.name, target=attacker.name, distance=apart), lang)


def reminders(state: State, latest: Iterable[Entry]) -> list[dict[str, str]]:
    """The notes of the opponents that the latest events hit, and of the one whose turn it is."""
    hits = (event for event in latest if event.get("type") == "damage" or event.get("hit"))
    keys = [event.get("keys", {}).get("target") for event in hits]
    if state.current and not state.winner:
        keys.append(state.current.fighter)
    noted = [foe for key in keys if (foe := state.fighters.get(key)) and foe.side == "opponents" and foe.notes]
    # Those of one `count` share their notes.
    return [{"name": name, "notes": notes} for notes, name in {foe.notes: foe.name for foe in noted}.items()]
