"""Lasting effects: "bob burning for 2 rounds", "amos grabbed by ghoul", "break free"."""

from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter, State, as_json
from scuffle.names import fold, nearest, squash
from scuffle.rules import STOCK, Effect, borne
from scuffle.words import LANGUAGES, term
from scuffle.words.endings import is_instrumental_of
from scuffle_cli.interactive.parsing import crowds, resistances
from scuffle_cli.interactive.parsing.abilities import ability
from scuffle_cli.interactive.parsing.typed import Once, Token, Typed, keywords, matching
from scuffle_cli.interactive.parsing.values import KINDS, NOT, SPEND, Json, amount, field_words, flag, spoken

_STOCK = spoken(tuple(STOCK))
# A fighter has armour and resistances too, so these are an effect's only where the line can be about nothing else.
_DEFENCES = field_words("effect", "armor") | dict.fromkeys(resistances.RESISTS | resistances.DEGREES, "resists")
_FIELDS = keywords("effect", *(name for name in controls(Effect) if name not in ("name", "armor", "resists")))
_DURATIONS = {"rounds", "turns", "until_next_turn", "until_attack"}
_UNITS = keywords("effect", "rounds", "turns")
_FOR, _SOURCE, _IS, _DIFFICULTY, _FREE, _ON = (
    keywords("word", word) for word in ("lasting", "source", "is", "difficulty", "free", "the")
)
_EFFECT = keywords("word", "effect")
_OVER = NOT | keywords("word", "over")
_STOPS = _FIELDS | _FOR | _SOURCE
# "burning" is a state, so "ghoul burning amos" does not say who burns.
_DEEDS = {word: name for word, name in keywords("inflict").items() if word != "burning"}
_NO_VICTIM = _STOPS | {word: key for word, key in _ON.items() if word != "the"}
_WHAT_IT_DOES = ("damage", "difficulty", "threshold", "loses_turn", "armor", "resists", "attack_difficulty")


def _inflicted(state: State) -> dict[str, Json]:
    """The effects that the weapons of this fight define, by name."""
    weapons = (weapon for fighter in state.fighters.values() for weapon in fighter.weapons)
    found = (one for weapon in weapons for one in weapon.extras.values() if isinstance(one, Effect))
    return {effect.name: as_json(effect) for effect in found}


def names_in_play(state: State) -> list[str]:
    borne_now = (effect.name for fighter in state.fighters.values() for effect in borne(fighter))
    return list(dict.fromkeys((*STOCK, *_inflicted(state), *borne_now)))


def _known(typed: Typed) -> str | None:
    names = names_in_play(typed.state)
    return typed.keyword(
        _STOCK
        | {squash(term("effect", name, lang)): name for name in names for lang in LANGUAGES}
        | {squash(name): name for name in names}
    )


def _slip_for(state: State, name: str) -> str | None:
    return nearest(name, (term("effect", one, lang) for one in names_in_play(state) for lang in LANGUAGES), 0.8)


def _name(typed: Typed, stops: dict[str, str]) -> str:
    """An effect's name, known or new. One that looks like a misspelling is refused, unless it is in quotes."""
    quoted, before = bool(typed) and typed.tokens[0].quoted, typed.tokens[:]
    if known := _known(typed):
        if not typed or typed.after_comma() or typed.at_number() or typed.peek(typed.keyword, stops | _ON):
            return known
        if typed.at_fighter():
            return known
        typed.tokens = before
    name = typed.phrase("effect", stops)
    if not quoted and (fighter := typed.named_in(name)):
        raise ScuffleError("usage.role", name=fighter.name)
    # "burning badly" must not become a label that does not burn.
    if not quoted and (meant := term("effect", known, typed.lang) if known else _slip_for(typed.state, name)):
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
    """Read one of the effect's fields into `fields`. Returns whether one came next."""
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


def _defence(typed: Typed, fields: Once) -> bool:
    """As `_field`, for "armour 2" and "half from guns"."""
    if typed.keyword(resistances.RESISTS) or typed.peek(typed.keyword, resistances.DEGREES):
        fields |= {"resists": fields.get("resists", {}) | resistances.read(typed)}
    elif typed.keyword(_DEFENCES):
        fields["armor"] = typed.number()
    else:
        return False
    return True


def _whole(state: State, name: str, said: str, fields: Json) -> str | Json:
    """A line that says what an effect does gives it only those fields (E5), under the name as it was `said`.

    A line that only says how long a known effect lasts, or how it is escaped or avoided, keeps the rest of it.
    """
    if any(fields.get(field) for field in _WHAT_IT_DOES):
        return {"name": said, **fields}
    own = next((one for known, one in _inflicted(state).items() if fold(known) == fold(name)), None)
    if not fields:
        return name if name in STOCK else own or name
    known = as_json(STOCK[name]) if name in STOCK else own or {"name": name}
    # "dazed for 2 rounds" must not still end after one turn.
    replaced = _DURATIONS if fields.keys() & _DURATIONS else ()
    return {field: value for field, value in known.items() if field not in replaced} | fields


def nested(typed: Typed, outer_words: dict[str, str]) -> str | Json:
    """An effect that stands among other fields, as after `inflicts`. A comma ends the effect."""
    stops, fields, before = _STOPS | outer_words, Once(), typed.tokens[:]
    name, said = _name(typed, stops), typed.since(before)
    while not typed.after_comma() and _field(typed, fields, stops):
        pass
    return _whole(typed.state, name, said, fields)


def follows(typed: Typed) -> bool:
    """Whether the rest of a line with no verb is an effect: a known one, or a new one with a field."""
    with typed.looking_ahead():
        typed.keyword(_IS)
        if typed.keyword(_OVER) or not typed:
            return bool(_known(typed))
        if _known(typed):
            return True
        if _slip_for(typed.state, typed.phrase("effect", _STOPS | _DEFENCES)):
            return True
        with suppress(ScuffleError):
            while _defence(typed, Once()):
                pass
        if typed.peek(typed.keyword, _FIELDS):
            return True
        # «воет на Кузьму» and "waits for Bob" give no duration.
        return (typed.at_number() or not typed.at_fighter()) if typed.keyword(_FOR) else _at_duration(typed)


def _at_duration(typed: Typed) -> bool:
    with typed.looking_ahead():
        return typed.at_number() and bool(typed.word() and typed.keyword(_UNITS))


def at_stock(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.keyword(_OVER)
        return bool(typed.keyword(_STOCK))


def _borne(typed: Typed, bearers: list[Fighter]) -> str:
    """An effect that one of these fighters bears, by any part of its name."""
    if known := _known(typed):
        return known
    name = typed.phrase("effect", typed.stops)
    found = matching(name, {effect.name for fighter in bearers for effect in borne(fighter)})
    return found[0] if len(found) == 1 else name


def on(typed: Typed, bearers: list[Fighter]) -> Json:
    """The command that starts or ends an effect, from the words after its bearers' names."""
    targets, fields, command = [fighter.name for fighter in bearers], Once(), Once()
    typed.keyword(_IS)
    if typed.keyword(_OVER):
        return {"do": "end_effect", "targets": targets, "name": _borne(typed, bearers)}
    # In "set ghoul burning immune to fire", it is not the burning that gives the immunity.
    before, defends = typed.tokens[:], not at_stock(typed)
    stops = _STOPS | _DEFENCES if defends else _STOPS
    name, said, typed.stops = _name(typed, stops), typed.since(before), stops
    while typed:
        if not (_field(typed, fields, stops) or (defends and _defence(typed, fields))):
            if not (source := _source(typed)):
                break
            command["source"] = source.name
    if "turns" in fields:
        command["spare_turn"] = True
    return {"do": "effect", "targets": targets, "effect": _whole(typed.state, name, said, fields), **command}


def _source(typed: Typed) -> Fighter | None:
    """A second name must show its role: by a "by", or by its case, as in «схвачен гулем»."""
    if typed.keyword(_SOURCE):
        return typed.fighter()
    if not typed.at_fighter():
        return None
    before, fighter = typed.tokens[:], typed.fighter()
    if not is_instrumental_of(fold(typed.since(before)), fold(fighter.name)):
        raise ScuffleError("usage.role", name=fighter.name)
    return fighter


def made_passive(typed: Typed, doers: list[Fighter]) -> bool:
    """After "ghoul", turn "grabs amos" into "amos grabbed by ghoul". Returns whether the line was of that kind."""
    before, outer, typed.stops = typed.tokens[:], typed.stops, _STOPS
    deed = None if typed.after_comma() else typed.keyword(_DEEDS)
    rest, is_state = typed.tokens[:], squash(typed.since(before)) in _STOCK
    # The "and" of "ghoul dazed and amos" leads to no victim.
    has_victim = typed and not (typed.after_comma() or typed.at_number() or typed.peek(typed.keyword, _NO_VICTIM))
    if not deed or (is_state and not (has_victim and crowds.at_someone(typed))):
        typed.tokens, typed.stops = before, outer
        return False
    if len(doers) > 1:
        raise ScuffleError("usage.one_source")
    crowds.fighters(typed)
    victims, source = rest[: len(rest) - len(typed.tokens)], Token(doers[0].name, True, 0)
    typed.tokens = [*victims, Token(deed, False, 0), Token("by", False, 0), source, *typed.tokens]
    return True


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
