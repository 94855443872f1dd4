"""Lasting effects: "bob burning for 2 rounds", "amos grabbed by ghoul", "ghoul grabs amos"."""

from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter, State, as_json
from scuffle.names import fold, nearest, squash
from scuffle.rules import STOCK, Effect, borne
from scuffle.words import LANGUAGES, term
from scuffle.words.endings import is_instrumental_of
from scuffle_cli.interactive.parsing import crowds, values
from scuffle_cli.interactive.parsing.abilities import ability, refuse_a_name_in
from scuffle_cli.interactive.parsing.typed import Json, Token, Typed, keywords, matching, small, tentative
from scuffle_cli.interactive.parsing.values import KINDS, RESISTING, UNITS, Once

_STOCK = values.spoken(*STOCK)
# A fighter has armour and resistances too, so these are an effect's only where the line can be about nothing else.
_DEFENCES = values.field_words("effect", "armor") | RESISTING
_FIELDS = keywords("effect", *(name for name in controls(Effect) if name not in ("name", "armor", "resists")))
_STOPS = _FIELDS | small("lasting", "source")
_DURATIONS = {"rounds", "turns", "until_next_turn", "until_attack"}
_WHAT_IT_DOES = ("damage", "difficulty", "threshold", "loses_turn", "armor", "resists", "attack_difficulty")
# "burning" is a state, so "ghoul burning amos" does not say who burns.
_DEEDS = {word: name for word, name in keywords("inflict").items() if word != "burning"}


def _inflicted(state: State) -> dict[str, Json]:
    """The effects that the weapons of this fight define, by name."""
    weapons = (weapon for fighter in state.fighters.values() for weapon in fighter.weapons)
    found = (one for weapon in weapons for one in weapon.extras.values() if isinstance(one, Effect))
    return {effect.name: as_json(effect) for effect in found}


def names_in_play(state: State) -> list[str]:
    borne_now = (effect.name for fighter in state.fighters.values() for effect in borne(fighter))
    return list(dict.fromkeys((*STOCK, *_inflicted(state), *borne_now)))


def _labels(state: State) -> dict[str, str]:
    return {term("effect", name, lang): name for name in names_in_play(state) for lang in LANGUAGES}


def known(typed: Typed) -> str | None:
    return typed.take({squash(label): name for label, name in _labels(typed.state).items()}, _STOCK)


def _name(typed: Typed) -> str:
    """An effect's name, known or new. One that looks like a misspelling is refused, unless it is in quotes."""
    if typed.next.quoted:
        return typed.word()
    before, meant = typed.tokens, known(typed)
    is_whole = not typed or typed.after_comma() or typed.at_number() or typed.at(typed.stops, "the")
    if meant and (is_whole or typed.at_fighter()):
        return meant
    typed.tokens = before
    refuse_a_name_in(typed, name := typed.phrase("effect"), "usage.role")
    # "burning badly" must not become a label that does not burn.
    if guess := term("effect", meant, typed.lang) if meant else nearest(name, _labels(typed.state), 0.8):
        raise ScuffleError("usage.effect", word=name[:60], nearest=guess)
    return name


@tentative
def _difficulty(typed: Typed) -> str | None:
    if typed.after_comma():
        return None
    typed.take("difficulty")
    return typed.unsigned() if typed.at_number() else None


def _check(typed: Typed) -> Json:
    with typed.stopping_at(small("difficulty")):
        check = {"ability": ability(typed, *typed.state.fighters.values())}
    return check | ({"difficulty": difficulty} if (difficulty := _difficulty(typed)) else {})


# An effect's numbers add to the bearer's, so they may have a sign.
_SIGNED = {name: Typed.number for name, control in controls(Effect).items() if control.widget == "number"}
_READERS: values.Readers = {**_SIGNED, "escape": _check, "avoid": _check, "damage": values.amount}


@tentative
def _field(typed: Typed, fields: Once, defends: bool) -> bool:
    """Read one of the effect's fields into `fields`. Returns whether one came next."""
    if not typed.at(_FIELDS):
        typed.take("lasting")
    if typed.at_number():
        count = typed.unsigned()
        if (unit := typed.take(UNITS)) is None:
            raise ScuffleError("usage.duration", word=count[:60])
        fields[unit] = count
    elif defends and typed.at(RESISTING):
        fields |= {"resists": values.resistances(typed, fields.get("resists", {}))}
    elif [*fields][-1:] == ["damage"] and not typed.after_comma() and (kind := typed.take(KINDS)):
        fields["kind"] = kind
    else:
        return values.field(typed, controls(Effect), _FIELDS | _DEFENCES if defends else _FIELDS, fields, _READERS)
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
    whole = as_json(STOCK[name]) if name in STOCK else own or {"name": name}
    # "dazed for 2 rounds" must not still end after one turn.
    replaced = _DURATIONS if fields.keys() & _DURATIONS else ()
    return {field: value for field, value in whole.items() if field not in replaced} | fields


def nested(typed: Typed) -> str | Json:
    """An effect that stands among other fields, as after `inflicts`. A comma ends the effect."""
    fields, before = Once(), typed.tokens
    with typed.stopping_at(_STOPS):
        name, said = _name(typed), typed.since(before)
        while not typed.after_comma() and _field(typed, fields, False):
            pass
    return _whole(typed.state, name, said, fields)


def follows(typed: Typed) -> bool:
    """Whether the rest of a line with no verb is an effect: a known one, or a new one with a field."""
    with typed.looking_ahead(), typed.stopping_at(_STOPS | _DEFENCES):
        typed.take("is")
        if typed.take("not", "over") or not typed:
            return bool(known(typed))
        if known(typed) or nearest(typed.phrase("effect"), _labels(typed.state), 0.8):
            return True
        # Defences alone could be meant for the fighter.
        with suppress(ScuffleError):
            while typed.at(_DEFENCES) and _field(typed, Once(), True):
                pass
        # «воет на Кузьму» and "waits for Bob" give no duration.
        if not typed.at(_FIELDS) and typed.take("lasting"):
            return typed.at_number() or not typed.at_fighter()
        return bool(typed.word() and typed.at(UNITS) if typed.at_number() else typed.at(_FIELDS))


def at_stock(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.take("not", "over")
        return bool(typed.take(_STOCK))


def borne_by(typed: Typed, bearers: list[Fighter]) -> str:
    """An effect that one of these fighters bears, by any part of its name. A grip may go by whose grip it is."""
    typed.take("from")
    if name := known(typed):
        return name
    grips = {source: name for one in bearers for name, source in reversed(one.extras.get("grips", ()))}
    if grips and typed.at_fighter():
        return str(grips.get((holder := typed.fighter()).key, holder.name))
    found = matching(name := typed.phrase("effect"), {effect.name for one in bearers for effect in borne(one)})
    return found[0] if len(found) == 1 else name


def on(typed: Typed, bearers: list[Fighter]) -> Json:
    """The command that starts or ends an effect, from the words after its bearers' names."""
    fields, command = Once(), Once(targets=[fighter.name for fighter in bearers])
    typed.take("is")
    if typed.take("not", "over"):
        return {"do": "end_effect", **command, "name": borne_by(typed, bearers)}
    # In "set ghoul burning immune to fire", it is not the burning that gives the immunity.
    before, defends = typed.tokens, not at_stock(typed)
    typed.stops = _STOPS | _DEFENCES if defends else _STOPS
    name, said = _name(typed), typed.since(before)
    while _field(typed, fields, defends) or _source(typed, command):
        pass
    if "turns" in fields:
        command["spare_turn"] = True
    return {"do": "effect", **command, "effect": _whole(typed.state, name, said, fields)}


def _source(typed: Typed, command: Once) -> bool:
    """A second name must show its role: by a "by", or by its case, as in «схвачен гулем»."""
    if not ((is_led := typed.take("source")) or typed.at_fighter()):
        return False
    before, command["source"] = typed.tokens, typed.fighter().name
    if not (is_led or is_instrumental_of(fold(typed.since(before)), fold(command["source"]))):
        raise ScuffleError("usage.role", name=command["source"])
    return True


@tentative
def made_passive(typed: Typed, doers: list[Fighter]) -> bool:
    """After "ghoul", turn "grabs amos" into "amos grabbed by ghoul". Returns whether the line was of that kind."""
    before, deed = typed.tokens, None if typed.after_comma() else typed.take(_DEEDS)
    rest, is_state = typed.tokens, squash(typed.since(before)) in _STOCK
    with typed.stopping_at(_STOPS):
        # The "and" of "ghoul dazed and amos" leads to no victim.
        is_led = typed.at(_STOPS, "the") and fold(typed.next.text) != "the"
        if not deed or (
            is_state and (typed.after_comma() or typed.at_number() or is_led or not crowds.at_someone(typed))
        ):
            return False
        if len(doers) > 1:
            raise ScuffleError("usage.one_source")
        crowds.fighters(typed)
    victims = rest[: len(rest) - len(typed.tokens)]
    typed.tokens = [*victims, Token(deed), Token("by"), Token(doers[0].name, True), *typed.tokens]
    return True
