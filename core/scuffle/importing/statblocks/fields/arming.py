"""Listed weapons as an entry's: their types, their pools, the one in hand, and how often each strikes."""

from scuffle.importing.ability_names import other_kind
from scuffle.importing.in_hand import promise
from scuffle.importing.notes import excerpt, one_line
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.weapons import Listed
from scuffle.importing.statblocks.labels import AND, OR, lazy
from scuffle.importing.statblocks.rules.attacks import Weapon, called, counted_limbs
from scuffle.importing.statblocks.rules.kinds import tags_in
from scuffle.importing.statblocks.rules.phrases import Fact
from scuffle.importing.statblocks.rules.taking import take
from scuffle.importing.statblocks.spans import Span, joined_by
from scuffle.importing.weapon_names import SPECIAL_TYPES, gun, hand_weapon, misspelt_type, named_type
from scuffle.model import ABILITY_ALIASES, TABLE, TYPE_SPELLINGS, WeaponType, usual_ability
from scuffle.names import fold, squash

_SHOOTS = lazy("shooting|ranged|firearm|стрельб|стрелков|огнестрел|дальн")
_BRAWLS = lazy("scuffling|unarmed|hand-to-hand|natural|fighting|драк|рукопаш|естествен")
_MELEE = lazy("melee|ближн")
_MORALE = lazy(r"(?:vs\.?|against|против) (?:morale|морали)")
_OR = lazy(rf"[0-9)] ?/|\b{OR}\b")
_MERE_LIST = lazy(rf"[,;](?! (?:{AND}|plus) )")


def arm(listed: list[Listed], draft: FighterDraft) -> None:
    # The numbers in "two pincers +2 and a sting -1" leave the names.
    limbs = {each: counted_limbs(each.name) for each in listed if named_type(each.name) in ("natural", "fist", None)}
    counts = {weapon: found for weapon, found in limbs.items() if found}
    counts = counts if any(times > 1 for times, _, _ in counts.values()) else {}
    for weapon, (_, _, name) in counts.items():
        weapon.name = name
    read = [(weapon, entry) for weapon in listed if (entry := _entry(weapon, listed, draft))]
    if len(read) > 1:
        ratings = {name: parts.get("rating", 0) for name, parts in draft.abilities.items()}
        best = max(read, key=lambda each: (not each[0].has("ready"), promise(each[1], ratings)))
        read.sort(key=lambda each: each is not best)
        draft.note("in_hand", best[0].name, weapon=called(best[1]))
    draft.weapons = [entry for _, entry in read]
    for place, (weapon, entry) in enumerate(read):
        draft.claim(f"weapons/{place}", weapon.name, weapon.modifier)
        for facts, words in (*weapon.riders, ([Fact("tags", tags_in(fold(weapon.name)), "")], weapon.name)):
            # In "claw +1 (attacks twice), bite +0" the bite may be a third attack, or another choice.
            if all(fact.value != [] and (fact.field != "routine" or len(read) == 1) for fact in facts):
                take(facts, draft, words, entry)
    if counts:
        _routine(listed, counts, draft)


def _routine(listed: list[Listed], counts: dict[Listed, tuple[int, Span, Span]], draft: FighterDraft) -> None:
    source, words = listed[0].source, joined_by(" ", [each for _, each, _ in counts.values()])
    names = [one_line(each.name) for each in listed for _ in range(counts[each][0] if each in counts else 1)]
    # A mere list may be of alternatives: "2 claws +1, bite +0".
    is_sum = not _OR.search(source.value) and (len(counts) == len(listed) or not _MERE_LIST.search(source.value))
    is_whole = is_sum and all(each.source is source for each in listed)
    if not (is_whole and take([Fact("routine", names)], draft, words, quoted=source.written)):
        for weapon, (_, each, _) in counts.items():
            draft.leave("unread.attacks", each, weapon.source)


def _entry(weapon: Listed, listed: list[Listed], draft: FighterDraft) -> Weapon | None:
    name, label, damage = one_line(weapon.name), weapon.source.label, weapon.damage
    named = named_type(name, damage) or (misspelt_type(name, damage) if damage is not None else None)
    needs_no_damage = weapon.has("lethality") or weapon.has("stun")
    if (damage is None and not named and not needs_no_damage) or _MORALE.search(weapon.source.within.text[:60]):
        return None
    kind = _type(weapon, named, listed, draft)
    ability, where = usual_ability(kind), weapon.name or weapon.modifier or label
    if ability == "scuffling" and "weapons" in draft.abilities:
        held = TABLE[kind].kind in ("blade", "blunt") and not _BRAWLS.search(f"{label} {name}")
        ability = "weapons" if held or ("scuffling" not in draft.abilities and kind != "fist") else ability
    stated = draft.pools.get(weapon.source.within.row, "")
    if other_kind(stated) == "attack" or (stated in ABILITY_ALIASES and ability not in draft.abilities):
        ability = stated
    if TYPE_SPELLINGS.get(squash(name)) != kind or kind in SPECIAL_TYPES:
        draft.note("weapon_type", where, weapon=name or f"{damage or 0:+}", type=kind)
    if weapon.modifier is None:
        if not needs_no_damage and kind != "stun-gun":
            draft.note("damage_guessed.table", where, weapon=name, value=f"{TABLE[kind].modifier:+}")
    elif damage and weapon.modifier.isdecimal():
        draft.note("damage_guessed", weapon.modifier, text=excerpt(f"{name} {damage}"), value=f"{damage:+}")
        draft.kept.add(weapon.source)
    if name and not (named or label):
        draft.note("damage_guessed.weapon", where, value=f"{damage or 0:+}")
    if ability not in draft.abilities:
        draft.note("weapon_ability.unrated", where, weapon=name or kind, ability=ability)
    unusual = ability if ability != usual_ability(kind) else None
    entry = {"type": kind, "name": name or None, "damage": damage, "ability": unusual}
    return {key: value for key, value in entry.items() if value is not None}


def _type(weapon: Listed, named: WeaponType | None, listed: list[Listed], draft: FighterDraft) -> WeaponType:
    label, name = weapon.source.label, weapon.name
    if _SHOOTS.search(label) or (not named and _SHOOTS.search(name)):
        # Spit or a thrown knife tests Shooting, but gets no point-blank bonus.
        return gun(weapon.damage) if not named else named if TABLE[named].reach else "bow"
    in_melee = _BRAWLS.search(label) or _MELEE.search(label)
    if named:
        is_butt = in_melee and TABLE[named].reach and named not in ("stun-gun", "grenade")
        return hand_weapon(weapon.damage) if is_butt else named
    # What its name does not tell, the best of the fighter's pools does.
    pools = ["scuffling"] + ["weapons"] * (not _BRAWLS.search(f"{label} {name}"))
    is_beast = name and any(named_type(each.name) == "natural" for each in listed)
    can_shoot = not in_melee and (not name or not draft.abilities.keys() & {"scuffling", "weapons"})
    pools += ["shooting"] * can_shoot
    has = {pool: sum(draft.abilities[pool].values()) for pool in pools if pool in draft.abilities}
    best = "scuffling" if is_beast and "scuffling" in has else max(has, key=has.__getitem__, default="scuffling")
    return gun(weapon.damage) if best == "shooting" else hand_weapon(weapon.damage) if best == "weapons" else "natural"
