"""The reader of every action that has no hand-made one. It follows the action's declared fields.

For example, `flee` declares `spend`, `from` and `ability`, so "flee 2 from the ghoul" can be typed. A required field
needs no word before it, and nor does a target, a kind, a text or the first number. Any other field follows its word.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import MISSING
from functools import partial
from typing import Any, NamedTuple

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter
from scuffle.names import squash
from scuffle.rules.action import Action, ForOneOrMany
from scuffle.words import LANGUAGES, catalogue, term
from scuffle_cli.interactive.parsing import crowds, spends
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import NOT, YES_NO, Json, amount, at_amount, spoken

# As in "for 2 points of".
_AROUND_POINTS = keywords("word", "by", "points")
_TARGETS = ("target", "targets")


class Slot(NamedTuple):
    """A field as a line gives it. `holds` is a form's widget, or `amount` or `value`. A `bare` one needs no word."""

    name: str
    holds: str
    required: bool
    bare: bool
    many: bool
    words: tuple[str, ...]
    family: str

    @property
    def is_number(self) -> bool:
        return self.holds in ("number", "amount")

    def lead(self, lang: str) -> str:
        """The word that comes before the value."""
        return catalogue(lang).get(f"lead.{self.name}", self.name)


def slots(action: type[Action]) -> dict[str, Slot]:
    """The `target` of an action that also has `targets` or `also` takes the whole list."""
    found: dict[str, Slot] = {}
    declaration: type = action
    for name, control in (fields := controls(declaration)).items():
        if name in ("do", "by", "revision", *action.one_of[1:]):
            continue
        layout, required = control.layout, control.usual is MISSING or name in action.one_of
        holds = layout.widget if layout and name != "amount" else name
        is_first_number = holds == "number" and not any(slot.is_number for slot in found.values())
        bare = required or is_first_number or name in _TARGETS or holds in ("word", "text", "weapon")
        takes_list = name == "target" and not fields.keys().isdisjoint(("targets", "also"))
        many = takes_list or bool(layout and layout.many)
        found[name] = Slot(name, holds, required, bare, many, control.words, control.family)
    return found


def usage(action: type[Action], lang: str) -> str:
    """As in "NAMES ABILITY [N] [spend N]"."""

    def part(slot: Slot) -> str:
        value = term("slot", "fighters" if slot.many and slot.holds == "fighter" else slot.holds, lang)
        value = "|".join(term(slot.family, word, lang) for word in slot.words) or value
        if slot.bare and slot.name != "spend":
            value = catalogue(lang).get(f"slot.{slot.name}", value)
        else:
            value = slot.lead(lang) + f" {value}" * (slot.holds != "flag")
        return value if slot.required else f"[{value}]"

    return " ".join(map(part, slots(action).values()))


def offered(action: type[Action], typed: Typed) -> Json | None:
    """The command that the GM has been offered, which the verb alone takes up."""
    commands = (one["command"] for one in present.suggestions(typed.state, typed.lang))
    return next((command for command in commands if command["do"] == action.do), None)


def read(action: type[Action], typed: Typed) -> list[Json]:
    if not typed and (command := offered(action, typed)):
        return [command]
    # The 2 of "thugs 2" is part of a name only if the line has no other use for it.
    return typed.either(*(partial(_Reading, action, plural_first) for plural_first in (True, False))).commands()


def _difficulty(typed: Typed) -> str:
    if typed.at_number() and not typed.tokens[0].text[0].isdigit():
        raise ScuffleError("usage.signed", word=typed.word()[1:60].strip())
    return typed.number()


def _spend(typed: Typed) -> str:
    number = typed.number()
    typed.keyword(spends.POINTS)
    return number


def _answer(typed: Typed) -> bool | str:
    return word == "yes" if (word := typed.keyword(YES_NO)) else typed.number()


# These fields are read in their own way, in whichever action they stand.
_BY_NAME: dict[str, Callable[[Typed], object]] = {
    "difficulty": _difficulty,
    "spend": _spend,
    "face": Typed.number,
    "amount": amount,
    "value": _answer,
}


def _leads(fields: Iterable[Slot]) -> dict[str, str]:
    led = [slot for slot in fields if not slot.bare or (slot.is_number and slot.name != "points")]
    labels = {squash(slot.lead(lang)): slot.name for slot in led for lang in LANGUAGES}
    return labels and labels | keywords("word", *labels.values())


class _Reading:
    """One attempt to read a line. With `plural_first`, «громилы 2» is all the thugs and a number, not Thug 2."""

    def __init__(self, action: type[Action], plural_first: bool, typed: Typed) -> None:
        self.action, self.plural_first, self.typed = action, plural_first, typed
        self.slots, self.choices, self.said = slots(action), action.choices(typed.state), Once()
        self.named: list[Fighter] = []
        self.negated = False
        self.leads = _leads(self.slots.values())
        self.filler = _AROUND_POINTS if self.slots.keys() & {"points", "amount"} else {}
        while slot := self._next_slot():
            self.said[slot.name] = self._value(slot)

    def _next_slot(self) -> Slot | None:
        """The field that the next words give. A required one is read even if they do not fit, for the refusal."""
        typed, leads = self.typed, self.leads
        empty = [slot for slot in self.slots.values() if slot.bare and slot.name not in self.said]
        wanted = next((slot for slot in empty if slot.required), None)
        number = next((slot for slot in self.slots.values() if slot.bare and slot.is_number), None)
        kinds = spoken(tuple(word for slot in empty for word in slot.words))
        # Until an amount has been read, "fire" may begin the name Fire Demon.
        typed.stops = leads | self.filler | (kinds if not number or number.name in self.said else {})
        at_number = number and (at_amount(typed) if number.holds == "amount" else typed.at_number())
        if wanted and wanted.holds in ("fighter", "text"):
            is_number_first = at_number and len(typed.tokens) > 2 and typed.tokens[1].text.lower() == "to"
            return number if is_number_first else wanted
        with typed.looking_ahead():
            is_denial = typed.keyword(NOT) and (led := typed.keyword(leads)) and self.slots[led].holds == "flag"
        self.negated = bool(is_denial and typed.keyword(NOT))
        if name := typed.keyword(leads):
            return self.slots[name]
        if typed.keyword(self.filler):
            return self._next_slot()
        if number and number.name in self.said and typed.at_number():
            raise ScuffleError("usage.twice", word=number.name)
        if number and number.name not in self.said and at_number:
            # Only points are said before their ability, so «проверка громилы 2 атлетика» tests Thug 2.
            if wanted and wanted.holds == "ability" and number.name != "points":
                raise ScuffleError("usage.missing", what="ability")
            return number
        if list(self.said)[-1:] == ["spend"] and "ability" in self.slots.keys() - self.said.keys():
            # As in "flee spending 2 points of athletics".
            with typed.looking_ahead():
                if known_ability(typed, *self.named or [typed.state.acting]):
                    return self.slots["ability"]
        if wanted and not wanted.is_number:
            return wanted
        fitting = (slot for slot in empty if not slot.is_number and typed)
        return next((one for one in fitting if not one.words or typed.peek(typed.keyword, spoken(one.words))), wanted)

    def _value(self, slot: Slot) -> Any:
        typed = self.typed
        if slot.name in _BY_NAME:
            return _BY_NAME[slot.name](typed)
        match slot.holds:
            case "flag":
                return not self.negated
            case "number":
                return typed.unsigned()
            case "fighter":
                found = self._fighters(slot)
                self.named += found * slot.bare
                return [fighter.name for fighter in found]
            case "ability":
                return ability(typed, *self.named or [typed.state.acting])
            case "weapon":
                return typed.weapon(self.named[0] if self.action.group != "turn" and self.named else typed.state.acting)
            case "text" if slot.name in self.choices:
                return self._choice(slot.name, self.choices[slot.name])
            case "text":
                return typed.rest()
        return typed.keyword(spoken(slot.words)) or typed.word()

    def _fighters(self, slot: Slot) -> list[Fighter]:
        typed, group, likely = self.typed, self.action.group, self.choices.get(slot.name, ())
        if not (slot.many or (slot.bare and group == "harm")):
            return [typed.fighter(likely)]
        if "amount" in self.slots or not slot.bare:
            return crowds.up_to_an_amount(typed, plural_first=self.plural_first and slot.bare)
        # "test bob ghoul athletics" may have been meant as a contest, so that list needs its commas.
        loose = not (group == "tests" and "ability" in self.slots)
        keep = crowds.anyone if group == "scene" else crowds.in_play
        return crowds.fighters(typed, keep, likely, plural_first=self.plural_first, loose=loose)

    def _choice(self, family: str, choices: Collection[str]) -> str:
        """One of the choices, by any part of its name or label. Anything else is left for the core to refuse."""
        typed = self.typed
        labels = {term(family, one, lang): one for one in choices for lang in LANGUAGES} | {one: one for one in choices}
        if typed and (label := typed.one_of(labels)):
            return labels[label]
        words = [typed.word("name")]
        while typed and not (typed.at_number() or typed.peek(typed.keyword, typed.stops) or crowds.at_someone(typed)):
            words.append(typed.word())
        return " ".join(words)

    def commands(self) -> list[Json]:
        """A group is one command for each, if the action takes only one target."""
        single = [name for name in self.said if self.slots[name].holds == "fighter" and not self.slots[name].many]
        command = {name: value[0] if name in single else value for name, value in self.said.items()}
        if not (targets := self.said.get("target")):
            return [command]
        if issubclass(self.action, ForOneOrMany):
            del command["target"]
            return [crowds.named(self.named) | command]
        if "also" in self.slots:
            return [command | {"target": targets[0], "also": [*targets[1:], *command.get("also", ())]}]
        return [command | {"target": target} for target in targets]
