"""Stats that a sheet keeps in an odd place, and a note on every number that has no field."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from scuffle.formats import shown
from scuffle.importing import topic
from scuffle.names import squash
from scuffle_bridge.actors.rich_text import as_text
from scuffle_bridge.actors.sheet import Json, Sheet, label, system_of, table, whole

# Each stat's key in the system, by its label in the lexicon.
_STAT_KEYS = {
    "threshold": "hitThreshold",
    "armor": "armor",
    "alertness_mod": "alertness",
    "stealth_mod": "stealth",
    "fear": "stabilityLoss",
}
_BLANK = (None, "", 0, False)


@cache
def _stats_by_label() -> dict[str, str]:
    return {squash(name): key for field, key in _STAT_KEYS.items() for name in topic("labels")[field]}


def find_odd_stats(sheet: Sheet) -> None:
    """A world may name its own stats, and some games keep Armor and Hit Threshold as general abilities."""
    own = _STAT_KEYS.values() if sheet.is_npc else ("hitThreshold", "armor")
    stats, unused = table(sheet.system, "stats"), []
    found = [(label(key), value, True) for key, value in stats.items() if key not in own]
    found += [
        (name, system_of(item).get("rating"), False)
        for item in sheet.items("generalAbility")
        # Alertness alone is an ability like any other.
        if _stats_by_label().get(squash(name := label(item.get("name")))) != "alertness" or " " in name
    ]
    for name, value, is_stat in found:
        key, number = _stats_by_label().get(squash(name), ""), whole(value)
        if value in _BLANK:
            continue
        if key in own and number is not None and key not in sheet.odd_stats and sheet.is_blank(key):
            sheet.odd_stats[key] = number
            field = next(field for field, each in _STAT_KEYS.items() if each == key)
            sheet.note("rule_read.stat", text=f"{name} {number}", field=field.replace("threshold", "hit_threshold"))
        elif is_stat or key:
            unused.append(f"{name} {shown(value)}")
    sheet.note_list("left_out.numbers", unused)


def report_the_rest(sheet: Sheet, health: tuple[int, int], abilities: Collection[str]) -> None:
    """`health` is the pool and rating that were taken, and `abilities` are all that the sheet has, by meaning."""
    sheet.note_list("left_out.numbers", [*_resources(sheet, health, abilities), *_item_numbers(sheet)])
    effects = sheet.actor.get("effects")
    on = [effect for effect in effects if table(effect).get("changes")] if isinstance(effects, list) else []
    sheet.note_list("left_out.effects", [label(effect.get("name") or effect.get("label")) or "?" for effect in on])


def _resources(sheet: Sheet, health: tuple[int, int], abilities: Collection[str]) -> Iterator[str]:
    linked = {label(system_of(item).get("resourceId")) for item in sheet.items("generalAbility")}
    for key, resource in table(sheet.system, "resources").items():
        pool, most = (whole(table(resource).get(part)) or 0 for part in ("value", "max"))
        is_known = (pool, most) == health if key == "health" else key in linked or key in abilities
        if most and not is_known:
            yield f"{label(key)} {pool}/{most}"
    if (turns := whole(sheet.system.get("initiativePassingTurns")) or 1) > 1:
        yield f"initiativePassingTurns {turns}"


def _item_numbers(sheet: Sheet) -> Iterator[str]:
    for item in (*sheet.items("generalAbility"), *sheet.items("weapon")):
        name, fields = label(item.get("name")), system_of(item)
        yield from (f"{name}: {each}" for each in _unused(sheet, fields))
        # An ability's notes are mostly the rulebook's own account of it.
        if item["type"] != "weapon" and sheet.is_npc and (told := re.search(r".{0,40}[0-9].{0,40}", _notes(fields))):
            yield f"{name}: {label(told[0])}"


def _notes(fields: Json) -> str:
    return as_text(fields.get("notes"))[:1000]


def _unused(sheet: Sheet, fields: Json) -> Iterator[str]:
    keys = ["cost", *(() if sheet.is_npc else ("combatBonus", "damageBonus"))]
    yield from (f"{key} {shown(fields[key])}" for key in keys if fields.get(key) not in _BLANK)
    if fields.get("boost") is True and not sheet.world.use_boost:
        yield "boost +1"
    modifiers = fields.get("situationalModifiers")
    for each in map(table, modifiers[:20] if isinstance(modifiers, list) else ()):
        if modifier := whole(each.get("modifier")):
            yield f"{label(each.get('situation'))} {modifier:+}"
