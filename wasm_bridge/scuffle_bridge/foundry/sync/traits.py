"""The name, armour, Hit Threshold, weapons and creature's traits: read from a sheet, and never written to it.

A fight's value need not be spelt as the sheet's: set-up corrects guesses. So each link keeps `by_sheet`, the values
that the fighter has while nothing but the sheet has changed them. Rules in a sheet's notes are read only as a fighter
enters the fight, so they are not followed here.
"""

import json
from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.model import State
from scuffle.rules import TRAITS as DECLARED
from scuffle.session import Session
from scuffle_bridge.actors import READER, MappedActor
from scuffle_bridge.actors.sheet import table
from scuffle_bridge.foundry.setup.corrections import handle_of
from scuffle_bridge.foundry.setup.roster import tidy_name, unique_names, without_number
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values
from scuffle_bridge.foundry.world.snapshot import Combatant, Json

_CREATURES = ("alertness_mod", "stealth_mod", "fear", "inhuman", "ignores_lethality")
# Each field, with its value where an entry leaves it out.
_UNSET: Json = {"name": "", "armor": 0, "hit_threshold": None, "weapons": []}
_UNSET |= {trait.name: trait.default for trait in DECLARED if trait.name in _CREATURES}


def _of(entry: Json) -> Json:
    """A weapon that is only a type's name is spelt out."""
    weapons = [{"type": one} if isinstance(one, str) else one for one in entry.get("weapons", ())]
    return {name: entry.get(name, unset) for name, unset in _UNSET.items()} | {"weapons": weapons}


def _stated(values: Json) -> Json:
    return {name: value for name, value in values.items() if value != _UNSET[name]}


def _in_fight(state: State, key: int) -> Json:
    return _of(as_entry(state, state.fighters[key]))


def read(combatant: Combatant, mapped: MappedActor) -> Values:
    """None stands for a value that is not set."""
    stated = _stated(_of(mapped.stated | {"name": combatant.name}))
    return {f"field:{name}": stated.get(name) for name in _UNSET}


def note_fighter(pair: Pair) -> None:
    """Until something changes them, the fighter's values are the sheet's."""
    pair.link.by_sheet = pair.link.by_sheet or _stated(_in_fight(pair.fight.state, pair.key))


def _free_name(pair: Pair, name: str) -> str:
    others = (other.name for other in pair.fight.state.fighters.values() if other.key != pair.key)
    return unique_names([tidy_name(name)], others)[0]


def _applied(pair: Pair, edited: Values, values: Json) -> Json:
    """What the edits change in these values."""
    changes = {key.removeprefix("field:"): value for key, value in edited.items()}
    changes = {name: _UNSET[name] if value is None else value for name, value in changes.items()}
    if "name" in changes:
        changes["name"] = _free_name(pair, changes["name"])
    if "weapons" in changes:
        before = pair.link.synced.get("field:weapons", [])
        changes["weapons"] = _rearmed(values["weapons"], before, changes["weapons"])
    return changes


def _take_up(pair: Pair, edited: Values) -> None:
    """Notes what the sheet now stands for, and plays whatever that changes in the fight."""
    link, state = pair.link, pair.fight.state
    # A trial gives the values as the fight spells them. If it is refused, so is the real `set`, with a notice.
    trial, meant = Session(state), _applied(pair, edited, _of(link.by_sheet))
    with suppress(ScuffleError):
        trial.play({"do": "set", "target": pair.combatant.id, **meant})
        meant = {name: value for name, value in _in_fight(trial.state, pair.key).items() if name in meant}
    link.by_sheet = _stated(link.by_sheet | meant)
    now = _in_fight(state, pair.key)
    # What this release reads differently is nobody's edit. The fight keeps its value, and the GM is offered the new.
    edits = (one for one in _applied(pair, edited, now).items() if one[0] == "name" or link.reader >= READER)
    if changes := {name: value for name, value in edits if not _alike(name, now[name], meant[name])}:
        before, after = pair.link.synced.get("field:weapons") or [], edited.get("field:weapons") or []
        items = [one.get("id") for one in (*before, *after) if (one in before) != (one in after)]
        parts = [part for name in changes for part in {"weapons": items, "name": ["name"]}.get(name, ["actor"])]
        pair.set(changes, pair.editor_of(parts))


TRAITS = Field(on_sheet=lambda pair: read(pair.combatant, pair.mapped), take_up=_take_up)


def _rearmed(carried: list[Json], before: list[Json], after: list[Json]) -> list[Json]:
    """The fighter's weapons with the sheet's edits applied, keeping what the fight has done to them."""
    old, new = ({weapon.get("id"): weapon for weapon in weapons} for weapons in (before, after))
    result: list[Json] = []
    for weapon in carried:
        if (item := weapon.get("id")) is None or (item not in old and item not in new):
            result.append(weapon)
        elif item in old and item in new:
            edited = {key for key in {*old[item], *new[item]} if old[item].get(key) != new[item].get(key)}
            kept = {key: value for key, value in weapon.items() if key not in edited}
            result.append(kept | {key: new[item][key] for key in edited if key in new[item]})
    return result + [weapon for item, weapon in new.items() if item not in old]


def _carried(weapons: list[Json]) -> list[Json]:
    """Without what a sheet does not say: which is in hand, whether it is ready, and bare fists."""
    plain = ({key: value for key, value in weapon.items() if key != "ready"} for weapon in weapons)
    return sorted((one for one in plain if one != {"type": "fist"}), key=lambda one: json.dumps(one, sort_keys=True))


def _alike(name: str, one: list[Json], other: list[Json]) -> bool:
    return _carried(one) == _carried(other) if name == "weapons" else one == other


def differing(pair: Pair) -> dict[str, tuple[object, object]]:
    """Each field in which the fight has left the sheet, with the two values."""
    if not pair.link.by_sheet:
        return {}
    now, sheet = _in_fight(pair.fight.state, pair.key), _of(pair.link.by_sheet)
    # A number after the token's name is ours, and no difference.
    token = tidy_name(pair.link.synced.get("field:name", ""))
    sheet["name"] = now["name"] if without_number(now["name"]) == token else token
    found = {name: (now[name], sheet[name]) for name in _UNSET if not _alike(name, now[name], sheet[name])}
    return found | ({"weapons": (_carried(now["weapons"]), _carried(sheet["weapons"]))} if "weapons" in found else {})


def as_on_sheet(pair: Pair, name: str) -> Json:
    """The `set` that puts a field back. Whatever is in hand stays there, if the sheet has it."""
    value = _of(pair.link.by_sheet)[name]
    if name == "name":
        value = _free_name(pair, pair.combatant.name)
    if name == "weapons":
        now = {handle_of(one): one for one in _in_fight(pair.fight.state, pair.key)["weapons"]}
        weapons = [one | {"ready": now.get(handle_of(one), {}).get("ready", True)} for one in _carried(value)]
        weapons += [{"type": "fist"}] * (pair.fighter.hand is None and bool(now))
        value = sorted(weapons, key=lambda one: [*now, handle_of(one)].index(handle_of(one)))
    return {name: value}


def _combat_ability_in_fight(pair: Pair) -> Values:
    """Once the sheet has shown it, the player may choose another until the weapon in hand changes."""
    is_needed = pair.fight.snapshot.settings.system.has_own_combat and pair.combatant.owners and pair.has_own_sheet
    named = is_needed and table(pair.sheet.items.get(pair.fighter.in_hand.id or ""), "system").get("ability")
    return {"combat_ability": named} if named and named != pair.link.synced.get("combat_ability") else {}


# The newest system lets a player attack only with a weapon of the ability that their sheet has chosen for combat.
COMBAT_ABILITY = Field(
    on_sheet=lambda pair: {"combat_ability": table(pair.sheet.actor, "system").get("initiativeAbility")},
    in_fight=_combat_ability_in_fight,
    write=lambda pair, due: [pair.update(pair.combatant.sheet, {"system.initiativeAbility": due["combat_ability"]})],
)
