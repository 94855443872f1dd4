"""Typed lines to the fight's commands. The core checks the result, as it would a script's."""

import re
from collections.abc import Callable

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Attack, Fighter, ability_name, spellings
from scuffle.rules import CHOICES
from scuffle.session import options
from scuffle_cli.interactive import fields, joining
from scuffle_cli.interactive.fields import Json
from scuffle_cli.interactive.typed import Once, Typed, keywords

_SPEND, _POINTS = keywords("word", "spend"), keywords("word", "spend", "strain")
FROM, _FIRST, _ABILITY, _DIFFICULTY, _EVERYONE, _METRES, _BY, _OFF = (
    keywords("word", word) for word in ("from", "first", "ability", "difficulty", "everyone", "m", "by", "off")
)
_CHOICES = {choice.name: controls(Attack)[choice.name] for choice in CHOICES}
# A choice among words needs no name before it, as a band does not: "attack thug head".
_CHOSEN = {word: choice.name for choice in _CHOICES.values() for word in choice.words}
ATTACK_WORDS = (
    spellings(tuple(_CHOSEN)) | fields.field_words("attack", *_CHOICES) | fields.BANDS | _SPEND | keywords("attack")
)
_WRESTLE_WORDS = keywords("word", "first", "unaware")


def _ability(typed: Typed, *fighters: Fighter) -> str:
    """One that nobody has is rolled at 0, unless it looks like a slip. In quotes, it is meant."""
    quoted = bool(typed) and typed.tokens[0].quoted
    ability = typed.known_ability(fields.abilities_of(*fighters)) or ability_name(typed.phrase("ability", typed.stops))
    if not quoted and (meant := typed.state.meant_ability(ability)):
        raise ScuffleError("unknown_ability", name=ability[:60], nearest=meant)
    return ability


def attack(typed: Typed) -> Json:
    typed.stops = ATTACK_WORDS
    moves = options(typed.state)
    command = Once(target=typed.fighter((*moves.targets, *moves.charge) if moves else ()).name)
    while typed:
        if (word := typed.keyword(ATTACK_WORDS)) is None:
            if typed.at_number():
                # "attack thug 2" names a thug, so a bare number is never taken for a spend.
                raise ScuffleError("usage.bare_number", word=typed.word().lstrip("+")[:60])
            if (weapon := typed.carried(typed.state.acting)) is None:
                break
            command["weapon"] = weapon
        elif word in fields.BANDS.values():
            command["range"] = word
        elif word in _CHOSEN:
            command[_CHOSEN[word]] = word
        elif word in _CHOICES:
            command[word] = fields.value_of(typed, _CHOICES[word])
        elif word == "range":
            command["range"] = typed.keyword(fields.BANDS) or typed.word()
        elif word == "weapon":
            command["weapon"] = typed.weapon(typed.state.acting)
        elif word == "reason":
            command["reason"] = typed.rest()
        elif word == "roll":
            command["auto_hit"] = False
        else:
            command[word] = typed.number() if word in ("spend", "difficulty_mod", "damage_mod") else True
    return command


def _charge(typed: Typed) -> Json:
    moves = options(typed.state)
    return {"target": typed.fighter(moves.charge if moves else ()).name} if typed else {}


def _wrestle(typed: Typed) -> Json:
    typed.stops = _WRESTLE_WORDS
    command = Once(target=typed.fighter().name)
    while word := typed.keyword(_WRESTLE_WORDS):
        command[word] = typed.fighter().name if word == "first" else True
    return command


def _flee(typed: Typed) -> Json:
    typed.stops = words = _SPEND | FROM | _ABILITY
    command = Once({"spend": typed.number()} if typed.at_number() else {})
    while word := typed.keyword(words):
        if word == "from":
            command["from"] = _several(typed)
        else:
            command[word] = typed.number() if word == "spend" else _ability(typed, typed.state.acting)
    return command


def _several(typed: Typed) -> list[str]:
    """Fighters by name, by a plural, by side, or everyone."""
    names: list[str] = []
    crowds, first = fields.SIDE_WORDS | _EVERYONE, True
    while first or (typed and not _at_amount(typed)):
        if (
            not first
            and typed.tokens[0].text.lower() in _BY
            and len(typed.tokens) > 1
            and _is_amount(typed.tokens[1].text)
        ):
            break  # The "for" of "for 2" is no part of Enforcer 2.
        typed.skip_small_words(crowds)
        if side := typed.keyword(crowds):
            names += [f.name for f in typed.state.fighters.values() if side in (f.side, "everyone") and not f.fled]
        elif group := typed.group():
            names += [fighter.name for fighter in group if not fighter.fled]
        elif first or typed.at_fighter():
            names.append(typed.fighter().name)
        else:
            break
        first = False
    return list(dict.fromkeys(names))


def _at_amount(typed: Typed) -> bool:
    return typed.at_number() or _is_amount(typed.tokens[0].text)


def _is_amount(word: str) -> bool:
    return bool(re.fullmatch(r"(?i)[0-9]+|1?[dдк]6?([+\-−–][0-9]*)?", word))


def _harm(typed: Typed) -> Json:
    typed.stops = fields.KINDS
    if len(typed.tokens) > 2 and _at_amount(typed) and typed.tokens[1].text.lower() == "to":
        command: Json = {"amount": typed.word(), "targets": _several(typed)}
    else:
        command = {"targets": _several(typed)}
        typed.keyword(_BY)
        command["amount"] = typed.word("amount")
    if typed.at_number() and typed.tokens[0].text[0] in "+-−–":
        command["amount"] += typed.word()
    if kind := typed.keyword(fields.KINDS):
        command["kind"] = kind
    return command


def _gunpoint(typed: Typed) -> Json:
    typed.stops = _OFF
    command: Json = {"holder": typed.fighter().name, "target": typed.fighter().name}
    typed.keyword(_BY)
    command["distance"] = None if typed.keyword(_OFF) else typed.word("distance").rstrip("mм")
    typed.keyword(_METRES)
    return command


def _test(typed: Typed) -> Json:
    typed.stops = words = _SPEND | _DIFFICULTY
    fighter = typed.fighter()
    command = Once(target=fighter.name, ability=_ability(typed, fighter))
    while word := "difficulty" if typed.at_number() and "difficulty" not in command else typed.keyword(words):
        if word == "difficulty" and typed.at_number() and not typed.tokens[0].text[0].isdigit():
            raise ScuffleError("usage.signed", word=typed.word()[1:60].strip())
        command[word] = typed.number()
    return command


def _contest(typed: Typed) -> Json:
    typed.stops = words = _FIRST | _DIFFICULTY
    pair = typed.fighter(), typed.fighter()
    command = Once(between=[fighter.name for fighter in pair], ability=_ability(typed, *pair))
    while word := typed.keyword(words):
        if word == "first":
            command["first"] = typed.fighter([fighter.name for fighter in pair]).name
        else:
            first = typed.unsigned()
            command["difficulties"] = [first, typed.unsigned() if typed.at_number() else first]
    return command


def _give(typed: Typed) -> Json:
    typed.stops = FROM
    target = typed.fighter()
    at = next((at for at, token in enumerate(typed.tokens) if token.text.lower() in FROM and not token.quoted), None)
    if at is None:
        return {"target": target.name, "weapon": fields.new_weapon(typed)}
    # The giver comes last, but decides what the weapon's name can mean.
    weapon_tokens, typed.tokens = typed.tokens[:at], typed.tokens[at + 1 :]
    giver = typed.fighter()
    typed.end()
    typed.tokens = weapon_tokens
    return {"target": target.name, "from": giver.name, "weapon": typed.weapon(giver)}


def _drop(typed: Typed) -> Json:
    fighter = typed.fighter()
    return {"target": fighter.name} | ({"weapon": typed.weapon(fighter)} if typed else {})


def _set(typed: Typed) -> Json:
    typed.stops = fields.FIGHTER_FIELDS | fields.abilities_of(*typed.state.fighters.values())
    fighter = typed.fighter()
    return {"target": fighter.name, **fields.fighter_changes(typed, fighter)}


def _answer(typed: Typed) -> Json:
    if word := typed.keyword(fields.YES_NO):
        return {"value": word == "yes"}
    return {"value": typed.number()}


def _move(typed: Typed) -> Json:
    target, place = typed.fighter().name, typed.keyword(keywords("word", "first", "last", "to"))
    if place in ("first", "last"):
        return {"target": target, "position": 1 if place == "first" else max(1, len(typed.state.order))}
    return {"target": target, "position": typed.unsigned()}


def _target(typed: Typed) -> Json:
    return {"target": typed.fighter().name}


def _nothing(typed: Typed) -> Json:
    return {}


READERS: dict[str, Callable[[Typed], Json]] = {
    "attack": attack,
    "charge": _charge,
    "wrestle": _wrestle,
    "flee": _flee,
    "switch": lambda typed: {"weapon": typed.weapon(typed.state.acting)},
    "act": lambda typed: {"what": typed.rest()},
    "pass": _nothing,
    "auto": _nothing,
    "answer": _answer,
    "die": lambda typed: {"face": typed.number()},
    "join": joining.join,
    "gunpoint": _gunpoint,
    "test": _test,
    "contest": _contest,
    "damage": _harm,
    "heal": _harm,
    "give": _give,
    "drop": _drop,
    "set": _set,
    "rules": fields.rule_changes,
    "move": _move,
    "interrupt": _target,
    "remove": _target,
    "undo": _nothing,
    "redo": _nothing,
}


def read(verb: str, typed: Typed) -> Json:
    if typed.state.pending and verb not in ("answer", "die", "auto", "undo"):
        # Let the core say what is being waited for, before any quibble about the line.
        return {"do": "pass"}
    command = {"do": verb, **READERS[verb](typed)}
    typed.end()
    return command


def bare_answer(typed: Typed) -> Json | None:
    """A line that is only yes, no or a number answers what is pending."""
    pending = typed.state.pending
    if pending and pending.kind in ("spend", "strain") and (spend := points(typed.line)):
        return {"do": "answer", "value": spend}
    if not (typed.at_number() or (len(typed.tokens) == 1 and typed.tokens[0].text.lower() in fields.YES_NO)):
        return None
    if pending is None:
        raise ScuffleError("nothing_pending")
    if len(typed.tokens) > 1:
        raise ScuffleError("usage.one_answer")
    return read("die" if pending.kind == "die" else "answer", typed)


def points(reply: str) -> str | None:
    """The number in "2" or "spend 2", if the reply is no more than that."""
    *words, number = reply.split() or [""]
    return number if number.isdecimal() and (not words or " ".join(words).lower() in _POINTS) else None
