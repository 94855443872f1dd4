"""What `set` and `join` say of a fighter: "health 5 cover full", "weak to silver", "routine claw, claw, bite"."""

from functools import partial

from scuffle.engine.actions import Set
from scuffle.errors import ScuffleError
from scuffle.formats import as_entry, controls, extra_fields
from scuffle.importing import FILLER
from scuffle.model import Fighter, FighterEntry, ability_name, plain_signs
from scuffle.model.encounter import Tactics
from scuffle.names import fold, nearest
from scuffle_cli.interactive.parsing import abilities, crowds, effects, powers, values, weapons
from scuffle_cli.interactive.parsing.abilities import POOL, abilities_of, at_pool
from scuffle_cli.interactive.parsing.typed import Json, Typed, keywords, matching, small, tentative
from scuffle_cli.interactive.parsing.values import DEGREES, KINDS, RESISTING, Once, field_words, several

_NOT_TYPED = ("do", "by", "revision", "target", "targets", "abilities", "pools", "health")
SETTABLE = [*(name for name in controls(Set) if name not in _NOT_TYPED), "unconscious", "bonus"]
_OPTIONAL = ["routine", "tactics", "hidden", *(field.name for field in extra_fields(FighterEntry))]
_DECLARED = controls(Set) | controls(FighterEntry)
_STYLES = values.spoken(*controls(Tactics)["style"].words)
CHAPTER_FIELDS = field_words("field", *(name for name in SETTABLE if name not in _OPTIONAL), "count")
# If an ability or a fighter has the same name as one of these fields, the line means the ability or the fighter.
OPTIONAL_FIELDS = field_words("field", *_OPTIONAL) | DEGREES | keywords("tactics") | _STYLES
FIGHTER_FIELDS = OPTIONAL_FIELDS | CHAPTER_FIELDS
FILLERS = {word: word for word in FILLER}


def set_commands(typed: Typed) -> list[Json]:
    """One command, unless the line adds to what the fighters have and they differ."""
    typed.stops = CHAPTER_FIELDS | abilities_of(*typed.state.fighters.values())
    found = crowds.fighters(typed, crowds.anyone)
    if effects.at_stock(typed) and not at_pool(typed, *found):
        return [effects.on(typed, found)]
    each = [typed.peek(changes, fighter, as_entry(typed.state, fighter)) for fighter in found]
    typed.rest()
    return crowds.set_each(found, each)


def changes(typed: Typed, fighter: Fighter | None, had: Json) -> Json:
    """The rest of the line. `had` is the entry of the `fighter`, or with None that of a newcomer's model."""
    said, pools, ways = Once(), Once(), Once()
    owners = [fighter] if fighter else list(typed.state.fighters.values())
    typed.stops = abilities_of(*owners) | FILLERS | small("is", "not") | FIGHTER_FIELDS
    readers: values.Readers = {
        "notes": Typed.rest,
        "new_target": lambda typed: typed.fighter().name,
        "armor": _armor,
        "spend": _spends,
        "routine": partial(_routine, fighter=fighter),
        "effects": partial(several, read=effects.nested),
        "powers": partial(several, read=powers.known, is_next=powers.at_stock),
        "weapons": lambda typed: weapons.listed(typed, fighter, carried, replacing=fold(word) == "weapons"),
    }
    while typed:
        is_pool, word = at_pool(typed, *owners), typed.next.text
        words = CHAPTER_FIELDS if is_pool else FIGHTER_FIELDS
        carried = (had | said).get("weapons", []) if fighter else []
        if typed.take(FILLERS, "is") or (not is_pool and _tactics(typed, ways)):
            continue
        if not is_pool and (added := _nature(typed, had | said, fighter)):
            said |= added
        # `weapons 4` is the pool of that name, and `weapons knife` is a list.
        elif not (is_pool and typed.at(words) == "weapons") and values.field(typed, _DECLARED, words, said, readers):
            continue
        elif fighter and not is_pool and (altered := weapons.altered(typed, fighter, carried)):
            said |= {"weapons": altered}
        else:
            _ability(typed, fighter, said, pools)
    if ways:
        tactics = (had | said).get("tactics") or {}
        said |= {"tactics": {name: value for name, value in (tactics | ways).items() if value not in (None, [])}}
    return said


def _armor(typed: Typed) -> str | Json:
    by_kind = Once()
    while kind := typed.take(KINDS):
        by_kind[kind] = typed.unsigned()
    return by_kind or typed.unsigned()


def _spends(typed: Typed) -> str | list[str]:
    spends: list[str] = []
    while typed.at_number():
        spends += typed.number().split(",")
    return spends if len(spends) > 1 else spends[0] if spends else typed.word()


def _routine(typed: Typed, fighter: Fighter | None) -> list[str]:
    def attack(typed: Typed) -> tuple[str, bool]:
        is_whole, name = typed.next.quoted, weapons.carried(typed, fighter)
        return (name, True) if name else (typed.phrase("weapon"), is_whole)

    found = several(typed, attack, partial(weapons.carried, owner=fighter))
    # With no commas, each word is an attack.
    names = found[0][0].split() if len(found) == 1 and not found[0][1] else [name for name, _ in found]
    meant = (matching(name, fighter.weapon_names if fighter else ()) for name in names)
    return [own[0] if len(own) == 1 else name for name, own in zip(names, meant, strict=True)]


@tentative
def _nature(typed: Typed, now: Json, fighter: Fighter | None) -> Json | None:
    """A resistance or a weakness, which adds to those that the fighter has `now`."""
    # «не больше 2» is no negation.
    negated = not typed.at(DEGREES) and bool(typed.take("not"))
    with typed.looking_ahead():
        name = typed.take(FIGHTER_FIELDS)
        if typed.take("none"):
            return None
    if typed.at(RESISTING):
        resists = values.resistances(typed, now.get("resists") or {}, negated)
        # A newcomer's None is kept, to cancel what a stock foe resists.
        return {"resists": {kind: how for kind, how in resists.items() if how is not None or not fighter} or None}
    if name != "weak_to":
        return None
    typed.take(FIGHTER_FIELDS)
    tags = several(typed, weapons.tag)
    _padding(typed)
    return {"weak_to": [tag for tag in now.get("weak_to", ()) if tag not in tags] + ([] if negated else tags)}


@tentative
def _padding(typed: Typed) -> bool:
    """The last word of "weak to silver weapons" begins no list."""
    return typed.take(FIGHTER_FIELDS) == "weapons" and (not typed or typed.after_comma())


@tentative
def _tactics(typed: Typed, ways: Once) -> bool:
    """How the fighter is played automatically: "sensible", "targets amos, vera", "flees at 2"."""
    is_led = typed.take(field_words("field", "tactics")) and not typed.at("none")
    targets = {"targets": lambda typed: [fighter.name for fighter in crowds.fighters(typed)]}
    if values.field(typed, controls(Tactics), keywords("tactics"), ways, targets):
        return True
    negated, style = bool(typed.take("not")), typed.take(_STYLES)
    if style:
        ways["style"] = "sensible" if (style == "sensible") != negated else "plain"
    elif is_led:
        raise ScuffleError("usage.missing", what="tactics")
    return bool(style)


def _ability(typed: Typed, fighter: Fighter | None, changes: Json, said: Once) -> None:
    """For `set`, an ability's number is its pool; for a newcomer, its rating. 3/6 gives both."""
    if typed.take("not"):
        raise ScuffleError("usage.not", word=typed.next.text[:60])
    is_bonus, owners = bool(typed.take(field_words("field", "bonus"))), [fighter] if fighter else []
    # A label, such as «самообладание», counts only for an ability that the fighter has.
    is_own = fighter and typed.peek(abilities.known_ability, fighter) in fighter.pools
    ability = (abilities.known_ability if is_own else abilities.by_name)(typed, *owners)
    name = ability or ability_name(typed.word("ability"))
    match = POOL.fullmatch(value := plain_signs(typed.next.text))
    if not ability and not (match and (match[2] or fighter is None)):
        words = [word for word in typed.stops if word.isascii() == name.isascii()]
        raise ScuffleError("usage.field", word=name[:60], nearest=nearest(name, words))
    if match is None or match[2 if is_bonus else 3]:
        raise ScuffleError("usage.pool", word=value[:60], ability=name)
    typed.word()
    said[f"{'bonus ' * is_bonus}{name}"] = value
    if fighter and not is_bonus and not match[2]:
        changes.setdefault("pools", {})[name] = int(match[1])
        return
    now = [{"rating": one.rating(name), "pool": one.pools.get(name, 0), "bonus": one.bonus(name)} for one in owners]
    entry = changes.setdefault("abilities", {}).setdefault(name, now[0] if now else {})
    if is_bonus:
        entry["bonus"] = int(match[3] or match[1])
    else:
        entry |= {"rating": int(match[2] or match[1]), "pool": int(match[1])}
