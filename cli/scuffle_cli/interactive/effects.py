"""Lasting effects: "bob burning for 2 rounds", "amos grabbed by ghoul", "break free"."""

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter, State, as_json
from scuffle.names import fold, nearest, squash
from scuffle.rules import STOCK, Effect, borne
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive import crowds
from scuffle_cli.interactive.abilities import ability
from scuffle_cli.interactive.typed import Once, Typed, keywords, matching
from scuffle_cli.interactive.values import KINDS, NOT, SPEND, Json, amount, flag, spoken

_STOCK = spoken(tuple(STOCK))
_FIELDS = keywords("effect", *(name for name in controls(Effect) if name != "name"))
_UNITS = keywords("effect", "rounds", "turns")
_FOR, _SOURCE, _IS, _DIFFICULTY, _FREE, _ON = (
    keywords("word", word) for word in ("lasting", "source", "is", "difficulty", "free", "the")
)
_EFFECT = keywords("word", "effect")
_OVER = NOT | keywords("word", "over")
_STOPS = _FIELDS | _FOR | _SOURCE


def _inflicted(state: State) -> dict[str, Json]:
    """The effects that the weapons of this fight define, by name."""
    weapons = (weapon for fighter in state.fighters.values() for weapon in fighter.weapons)
    found = (one for weapon in weapons for one in weapon.extras.values() if isinstance(one, Effect))
    return {effect.name: as_json(effect) for effect in found}


def names_in_play(state: State) -> list[str]:
    borne_now = (effect.name for fighter in state.fighters.values() for effect in borne(fighter))
    return list(dict.fromkeys((*STOCK, *_inflicted(state), *borne_now)))


def _known(typed: Typed) -> str | None:
    return typed.keyword(_STOCK | {squash(name): name for name in names_in_play(typed.state)})


def _slip_for(state: State, name: str) -> str | None:
    return nearest(name, (term("effect", one, lang) for one in names_in_play(state) for lang in LANGUAGES), 0.8)


def _name(typed: Typed, stops: dict[str, str]) -> str:
    """A new name, unless it looks like a slip. In quotes, it is meant."""
    quoted, before = bool(typed) and typed.tokens[0].quoted, typed.tokens[:]
    if known := _known(typed):
        if not typed or typed.after_comma() or typed.at_number() or typed.peek(typed.keyword, stops | _ON):
            return known
        if typed.at_fighter():
            return known
        typed.tokens = before  # "burning eyes" is no fire.
    name = typed.phrase("effect", stops)
    if not quoted and (meant := _slip_for(typed.state, name)):
        raise ScuffleError("usage.effect", word=name[:60], nearest=meant)
    return name


def _check(typed: Typed, stops: dict[str, str]) -> Json:
    outer, typed.stops = typed.stops, stops | _DIFFICULTY
    check: Json = {"ability": ability(typed, *typed.state.fighters.values())}
    typed.stops = outer
    with typed.looking_ahead():
        typed.keyword(_DIFFICULTY)
        has_number = typed.at_number()
    if has_number and not typed.after_comma():
        typed.keyword(_DIFFICULTY)
        check["difficulty"] = typed.unsigned()
    return check


def _field(typed: Typed, fields: Once, stops: dict[str, str]) -> bool:
    """Read one, if one comes next."""
    before = typed.tokens[:]
    typed.keyword(_FOR)
    if typed.at_number():
        count = typed.unsigned()
        if (unit := typed.keyword(_UNITS)) is None:
            raise ScuffleError("usage.duration", word=count[:60])
        fields[unit] = count
        return True
    negated = bool(typed.keyword(NOT))
    field = typed.keyword(_FIELDS)
    if field and controls(Effect)[field].kind == "flag":
        fields[field] = flag(typed, negated)
    elif field is None or negated:
        typed.tokens = before
        return False
    elif field in ("escape", "avoid"):
        fields[field] = _check(typed, stops)
    elif field == "damage":
        fields[field] = amount(typed)
        if not typed.after_comma() and (kind := typed.keyword(KINDS)):
            fields["kind"] = kind
    elif field == "kind":
        fields[field] = typed.keyword(KINDS) or typed.word()
    else:
        fields[field] = typed.number()
    return True


def _whole(state: State, name: str, fields: Json) -> str | Json:
    """A known effect keeps whatever the line does not change."""
    own = next((one for known, one in _inflicted(state).items() if fold(known) == fold(name)), None)
    if name in STOCK:
        return as_json(STOCK[name]) | fields if fields else name
    return (own or {"name": name}) | fields if own or fields else name


def nested(typed: Typed, outer_words: dict[str, str]) -> str | Json:
    """One among other fields, as after `inflicts`. A comma ends it."""
    stops, fields = _STOPS | outer_words, Once()
    name = _name(typed, stops)
    while not typed.after_comma() and _field(typed, fields, stops):
        pass
    return _whole(typed.state, name, fields)


def follows(typed: Typed) -> bool:
    """Whether the rest of a line with no verb is an effect: a known one, or a new one with a field."""
    with typed.looking_ahead():
        typed.keyword(_IS)
        if typed.keyword(_OVER) or not typed:
            return bool(_known(typed))
        if _known(typed):
            return True
        if _slip_for(typed.state, typed.phrase("effect", _STOPS)):
            return True
        return typed.peek(typed.keyword, _FIELDS | _FOR) or _at_duration(typed)


def _at_duration(typed: Typed) -> bool:
    with typed.looking_ahead():
        return typed.at_number() and bool(typed.word() and typed.keyword(_UNITS))


def at_stock(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.keyword(_OVER)
        return bool(typed.keyword(_STOCK))


def _borne(typed: Typed, bearers: list[Fighter]) -> str:
    """By any part of its name."""
    if known := _known(typed):
        return known
    name = typed.phrase("effect", typed.stops)
    found = matching(name, {effect.name for fighter in bearers for effect in borne(fighter)})
    return found[0] if len(found) == 1 else name


def on(typed: Typed, bearers: list[Fighter]) -> Json:
    """What follows the names."""
    targets, fields, command = [fighter.name for fighter in bearers], Once(), Once()
    typed.keyword(_IS)
    if typed.keyword(_OVER):
        return {"do": "end_effect", "targets": targets, "name": _borne(typed, bearers)}
    name, typed.stops = _name(typed, _STOPS), _STOPS
    while typed:
        if not _field(typed, fields, _STOPS):
            # Russian needs no "by": «схвачен гулем».
            if not (typed.keyword(_SOURCE) or typed.at_fighter()):
                break
            command["source"] = typed.fighter().name
    return {"do": "effect", "targets": targets, "effect": _whole(typed.state, name, fields), **command}


def effect(typed: Typed) -> Json:
    return on(typed, crowds.fighters(typed))


def end_effect(typed: Typed) -> Json:
    """As in "end bob burning" or "end burning on bob"."""
    if not typed.at_fighter():
        typed.keyword(_EFFECT)
    name = None if typed.at_whole_name() else _known(typed)
    bearers = crowds.fighters(typed)
    return {"targets": [fighter.name for fighter in bearers], "name": name or _borne(typed, bearers)}


def _gripping(typed: Typed) -> str | None:
    """For "break free from the ghoul": the effect by which someone holds the current fighter."""
    grips = typed.state.acting.extras.get("grips", ())
    with typed.looking_ahead():
        if not (grips and typed.at_fighter()) or _known(typed):
            return None
    holder = typed.fighter()
    return next((name for name, source in grips if source == holder.key), holder.name)


def break_free(typed: Typed) -> Json:
    typed.stops, command = SPEND, Once()
    while typed:
        if typed.keyword(SPEND) or typed.at_number():
            command["spend"] = typed.number()
        elif not typed.keyword(_FREE):
            command["name"] = _gripping(typed) or _borne(typed, [typed.state.acting])
    return command
