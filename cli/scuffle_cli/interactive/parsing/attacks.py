"""An attack as it is said: "shoot the ghoul in the head", "throw a grenade at the thugs"."""

from itertools import pairwise

from scuffle import present
from scuffle.engine.actions import Attack
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import TYPE_SPELLINGS, Fighter
from scuffle.names import squash
from scuffle.rules import CHOICES
from scuffle.session import options
from scuffle_cli.interactive.parsing import crowds, values, weapons
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Json, Typed, keywords, matching, small, tentative
from scuffle_cli.interactive.parsing.values import Once, field_words, spoken

_CHOICES = {choice.name: controls(Attack)[choice.name] for choice in CHOICES}
_FLAGS = [name for name, choice in _CHOICES.items() if choice.widget == "flag"]
_BANDS = spoken(*controls(Attack)["range"].words)
_KEYWORDS = field_words("attack", *_FLAGS) | _BANDS | small("spend") | keywords("attack")
# These give way to a fighter or a weapon of the same name. Like a band, a choice needs no name: "attack thug head".
_NAMED = field_words("choice", *(name for name in _CHOICES if name not in _FLAGS))
_VALUES = spoken(*(word for choice in _CHOICES.values() for word in choice.words))
_ALL_WORDS = _NAMED | _VALUES | small("into", "also", "and") | _KEYWORDS
_LONGEST_TARGET = 8


def _targets(typed: Typed, command: Once) -> None:
    """Add the next fighters to the targets. A group stands only for its members who are still fighting."""
    moves, acting, before = options(typed.state), typed.state.acting, typed.tokens
    likely = (*moves.targets, *moves.charge) if moves else ()
    try:
        fighters = crowds.fighters(typed, lambda one: one.active and one is not acting, likely)
    except ScuffleError as error:
        if error.code != "usage":
            raise
        typed.tokens = before
        fighters = crowds.fighters(typed, lambda one: one.name in likely, likely)
    earlier = [command["target"], *command.get("also", ())] if "target" in command else []
    first, *also = dict.fromkeys((*earlier, *(fighter.name for fighter in fighters)))
    command.update({"target": first} | ({"also": also} if also else {}))


@tentative
def _at_payment(typed: Typed) -> bool:
    typed.take("and")
    return typed.at_number() or bool(not typed.at(_ALL_WORDS) and typed.peek(known_ability, typed.state.acting))


def _payments(typed: Typed) -> Json:
    """As in "athletics 2 stability 1" or "2 athletics"."""
    fighter, paid = typed.state.acting, Once()
    while not paid or _at_payment(typed):
        points = typed.unsigned() if typed.at_number() else None
        name = known_ability(typed, fighter) or ability(typed, fighter)
        paid[name] = points or typed.unsigned()
    return paid


@tentative
def _choice(typed: Typed, command: Once) -> bool:
    """Read an optional rule's choice, if one comes next: "head", "aiming at his weapon", "support athletics 2"."""
    name, led, in_play = None, False, present.choices_in_play(typed.state)
    while typed and (led or not typed.peek(weapons.carried, typed.state.acting)):
        with typed.looking_ahead():
            word = typed.take(_ALL_WORDS)
            names_none = not typed or typed.after_comma() or typed.at("spend")
        # A bare "weapon" says which one is used, unless none follows and it could be aimed at.
        is_place = word != "weapon" or led or (names_none and "aim" in in_play)
        if word in _VALUES.values() and is_place and (value := typed.take(_VALUES)):
            # If two choices have this value, prefer the one that was named, and then the one whose rule is on.
            command[next(one for one in (name, *in_play, *_CHOICES) if one and value in _CHOICES[one].words)] = value
            return True
        if name is None and word in _NAMED.values() and (name := typed.take(_NAMED)):
            if _CHOICES[name].widget != "word":
                break
        elif not typed.take("into"):
            break
        led = True
    if name:
        command[name] = _payments(typed) if _CHOICES[name].widget is None else values.value(typed, _CHOICES[name])
    return bool(name)


def _weapon(typed: Typed, command: Once) -> None:
    """After "with", which may also lead to a choice: "with a burst"."""
    owner = typed.state.acting
    if owner.weapons_called(typed.peek(weapons.own, owner)):
        command["weapon"] = weapons.own(typed, owner)
    elif not _choice(typed, command):
        with typed.stopping_at(_ALL_WORDS):
            command["weapon"] = weapons.own(typed, owner)


def _drop_possessive(typed: Typed) -> None:
    """The "ghoul's head" is "ghoul at head", unless someone is called Ghoul's Pet."""
    names, line = [fighter.name for fighter in typed.state.fighters.values()], typed.tokens
    for at, (token, after) in enumerate(pairwise(line[:_LONGEST_TARGET])):
        owns = token.text.endswith(("'s", "’s")) and not token.quoted and squash(after.text) in _VALUES
        if owns and not matching(f"{token.text} {after.text}", names):
            typed.tokens = [
                *line[:at],
                token._replace(text=token.text[:-2]),
                after._replace(text="at"),
                *line[at + 1 :],
            ]
            return


def pool_of(fighter: Fighter, command: Json) -> str:
    """The ability that this attack spends."""
    named = fighter.weapons_called(command["weapon"]) if "weapon" in command else []
    return (fighter.weapon(named[0]) if named else fighter.in_hand).ability


def _rest(typed: Typed, command: Once) -> Json:
    typed.stops, acting, pool = _KEYWORDS, typed.state.acting, None
    _drop_possessive(typed)
    _targets(typed, command)
    while typed:
        if _choice(typed, command):
            continue
        if (word := typed.at(_KEYWORDS)) in _BANDS.values():
            command["range"] = typed.take(_BANDS)
        elif word == "weapon" and typed.take(_KEYWORDS):
            _weapon(typed, command)
        elif values.field(typed, controls(Attack), _KEYWORDS, command, {"reason": Typed.rest, "spend": Typed.number}):
            if word == "spend":
                typed.take("points")
                is_other = typed.after_comma() or typed.at(_ALL_WORDS) or typed.at_fighter()
                pool = None if is_other or typed.peek(weapons.carried, acting) else known_ability(typed, acting)
        elif typed.at_number():
            # "attack thug 2" names a thug, so a bare number is never taken for a spend.
            raise ScuffleError("usage.bare_number", word=typed.word().lstrip("+")[:60])
        elif weapon := weapons.carried(typed, acting):
            command["weapon"] = weapon
        elif typed.take("also") or crowds.at_more(typed, None, loose=True):
            typed.take("and")
            _targets(typed, command)
        else:
            break
    if pool and pool != (own := pool_of(acting, command)):
        raise ScuffleError("usage.spend_pool", own=own, said=pool)
    typed.stops = _KEYWORDS | (_VALUES if set(present.choices_in_play(typed.state)) - set(_FLAGS) else {})
    return command


@tentative
def _means(typed: Typed) -> Once | None:
    """A weapon or a choice that comes before the target: "fire a burst at the colonel"."""
    command = Once()
    if typed.take("a", "from") or not typed.at_fighter():
        if weapon := weapons.carried(typed, typed.state.acting):
            command["weapon"] = weapon
        elif typed.at(_VALUES):
            _choice(typed, command)
    with typed.stopping_at(_KEYWORDS):
        return command if crowds.at_someone(typed) else None


def attack(typed: Typed) -> Json:
    return _rest(typed, _means(typed) or Once())


@tentative
def thrown_weapon(typed: Typed) -> str | None:
    """The name of a weapon that the current fighter could throw, if one comes next."""
    thrown = [weapon for weapon in typed.state.acting.weapons if weapon.is_thrown]
    typed.take("a")
    for weapon in thrown:
        if typed.take_form_of(*weapons.labels(weapon.name), *weapons.labels(weapon.type)):
            return weapon.name
    is_part, word = len(typed.next.text) > 3 and not typed.at_fighter(), typed.word() if typed else ""
    by_type = (one.name for one in thrown if TYPE_SPELLINGS.get(squash(word)) == one.type)
    return next(iter(matching(word, [one.name for one in thrown if is_part]) or by_type), None)


def throw(typed: Typed) -> Json:
    owner = typed.state.acting
    usual = next((weapon.name for weapon in owner.weapons if weapon.is_thrown), None)
    if usual is None:
        raise ScuffleError("usage.nothing_to_throw", name=owner.name)
    return _rest(typed, Once(weapon=thrown_weapon(typed) or usual))


def disarm(typed: Typed) -> Json:
    return _rest(typed, Once(aim="weapon"))
