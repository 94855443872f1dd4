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
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive.parsing import crowds, spends
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords, matching
from scuffle_cli.interactive.parsing.values import BANDS, FROM, SPEND, Json, field_words, plain_value, spoken

_CHOICES = {choice.name: controls(Attack)[choice.name] for choice in CHOICES}
_FLAGS = [name for name, choice in _CHOICES.items() if choice.kind == "flag"]
_KEYWORDS = field_words("attack", *_FLAGS) | BANDS | SPEND | keywords("attack")
# These give way to a fighter or a weapon of the same name. Like a band, a choice needs no name: "attack thug head".
_NAMED = field_words("choice", *(name for name in _CHOICES if name not in _FLAGS))
_VALUES = spoken(tuple(word for choice in _CHOICES.values() for word in choice.words))
_LEADS, _ARTICLES, _ALSO, _AND = (keywords("word", word) for word in ("into", "a", "also", "and"))
_LONGEST_TARGET = 8
_ALL_WORDS = _NAMED | _VALUES | _LEADS | _ALSO | _AND | _KEYWORDS


def _targets(typed: Typed, command: Once) -> None:
    """Add the next fighters to the targets. A group stands only for its members who are still fighting."""
    moves, acting = options(typed.state), typed.state.acting
    likely = (*moves.targets, *moves.charge) if moves else ()
    before = typed.tokens[:]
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


def _payments(typed: Typed) -> Json:
    """As in "athletics 2 stability 1" or "2 athletics"."""
    fighter, paid = typed.state.acting, Once()
    while True:
        points = typed.unsigned() if typed.at_number() else None
        name = known_ability(typed, fighter) or ability(typed, fighter)
        paid[name] = points or typed.unsigned()
        with typed.looking_ahead():
            typed.keyword(_AND)
            if not (typed.at_number() or (not typed.peek(typed.keyword, _ALL_WORDS) and known_ability(typed, fighter))):
                return paid
        typed.keyword(_AND)


def _choose(typed: Typed, command: Once, word: str, among: str | None = None) -> None:
    """Set the choice that has this word as a value. If two choices have it, prefer the one whose rule is on."""
    names = [name for name, choice in _CHOICES.items() if word in choice.words]
    allowed = [name for name in present.choices_in_play(typed.state) if name in names]
    command[among if among in names else (allowed or names)[0]] = word


def _choice(typed: Typed, command: Once) -> bool:
    """Read an optional rule's choice, if one comes next: "head", "aiming at his weapon", "support athletics 2"."""
    before, name, led = typed.tokens[:], None, False
    while typed and (led or not typed.peek(typed.carried, typed.state.acting)):
        with typed.looking_ahead():
            word = typed.keyword(_ALL_WORDS)
            names_none = not typed or typed.after_comma() or typed.peek(typed.keyword, SPEND)
        # A bare "weapon" says which one is used, unless none follows and it could be aimed at.
        is_place = word != "weapon" or led or (names_none and "aim" in present.choices_in_play(typed.state))
        if word in _VALUES.values() and is_place and (value := typed.keyword(_VALUES)):
            _choose(typed, command, value, name)
            return True
        if name is None and word in _NAMED.values() and (name := typed.keyword(_NAMED)):
            if (choice := _CHOICES[name]).kind != "word":
                command[name] = plain_value(typed, choice) if choice.kind == "number" else _payments(typed)
                return True
        elif not typed.keyword(_LEADS):
            break
        led = True
    if name:
        command[name] = typed.word()
        return True
    typed.tokens = before
    return False


def _weapon(typed: Typed, command: Once) -> None:
    """After "with", which may also lead to a choice: "with a burst"."""
    owner, before = typed.state.acting, typed.tokens[:]
    if owner.weapons_called(name := typed.weapon(owner)):
        command["weapon"] = name
        return
    typed.tokens = before
    if not _choice(typed, command):
        typed.stops = _ALL_WORDS
        command["weapon"], typed.stops = typed.weapon(owner), _KEYWORDS


def _keyword(typed: Typed, command: Once, word: str) -> None:
    if word in BANDS.values():
        command["range"] = word
    elif word in _CHOICES:
        command[word] = plain_value(typed, _CHOICES[word])
    elif word == "range":
        command["range"] = typed.keyword(BANDS) or typed.word()
    elif word == "weapon":
        _weapon(typed, command)
    elif word == "reason":
        command["reason"] = typed.rest()
    elif word == "roll":
        command["auto_hit"] = False
    else:
        command[word] = typed.number() if word in ("spend", "difficulty_mod", "damage_mod") else True


def _drop_possessive(typed: Typed) -> None:
    """The "ghoul's head" is "ghoul at head", unless someone is called Ghoul's Pet."""
    names = [fighter.name for fighter in typed.state.fighters.values()]
    for at, (token, after) in enumerate(pairwise(typed.tokens[:_LONGEST_TARGET])):
        owns = token.text.endswith(("'s", "’s")) and not token.quoted and squash(after.text) in _VALUES
        if owns and not matching(f"{token.text} {after.text}", names):
            typed.tokens[at : at + 1] = token._replace(text=token.text[:-2]), after._replace(text="at")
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
        if word := typed.keyword(_KEYWORDS):
            _keyword(typed, command, word)
            if word == "spend":
                typed.keyword(spends.POINTS)
                pool = None if typed.peek(typed.keyword, _ALL_WORDS) else spends.pool_named(typed, acting)
        elif typed.at_number():
            # "attack thug 2" names a thug, so a bare number is never taken for a spend.
            raise ScuffleError("usage.bare_number", word=typed.word().lstrip("+")[:60])
        elif weapon := typed.carried(acting):
            command["weapon"] = weapon
        elif typed.keyword(_ALSO) or crowds.at_more(typed, None, loose=True):
            typed.keyword(_AND)
            _targets(typed, command)
        else:
            break
    if pool and pool != (own := pool_of(acting, command)):
        raise ScuffleError("usage.spend_pool", own=own, said=pool)
    typed.stops = _KEYWORDS | (_VALUES if set(present.choices_in_play(typed.state)) - set(_FLAGS) else {})
    return command


def attack(typed: Typed) -> Json:
    """The means may come before the target: "fire a burst at the colonel"."""
    command, before = Once(), typed.tokens[:]
    if (typed.keyword(_ARTICLES | FROM) or not typed.at_fighter()) and typed:
        if weapon := typed.carried(typed.state.acting):
            command["weapon"] = weapon
        elif typed.peek(typed.keyword, _VALUES):
            _choice(typed, command)
    with typed.looking_ahead():
        typed.stops = _KEYWORDS
        typed.skip_small_words()
        has_target = typed.at_fighter() or crowds.crowd(typed) is not None
    if not (command and has_target):
        command, typed.tokens = Once(), before
    return _rest(typed, command)


def thrown_weapon(typed: Typed, owner: Fighter) -> str | None:
    """The name of a weapon that the owner could throw, if one comes next."""
    before, thrown = typed.tokens[:], [weapon for weapon in owner.weapons if weapon.is_thrown]
    typed.keyword(_ARTICLES)
    for weapon in thrown if typed else ():
        labels = (term("weapon", name, lang) for name in (weapon.name, weapon.type) for lang in LANGUAGES)
        if any(map(typed.take_form_of, labels)):
            return weapon.name
    word = typed.tokens[0].text if typed else ""
    found = matching(word, [one.name for one in thrown]) if len(word) > 3 and not typed.at_fighter() else []
    if found or (thrown and TYPE_SPELLINGS.get(squash(word)) == thrown[0].type):
        typed.word()
        return found[0] if found else thrown[0].name
    typed.tokens = before
    return None


def throw(typed: Typed) -> Json:
    owner = typed.state.acting
    usual = next((weapon.name for weapon in owner.weapons if weapon.is_thrown), None)
    if usual is None:
        raise ScuffleError("usage.nothing_to_throw", name=owner.name)
    return _rest(typed, Once(weapon=thrown_weapon(typed, owner) or usual))


def disarm(typed: Typed) -> Json:
    return _rest(typed, Once(aim="weapon"))
