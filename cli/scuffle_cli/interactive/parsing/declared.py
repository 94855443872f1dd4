"""The reader of every action that has no hand-made one. It follows the action's declared fields.

For example, `flee` declares `spend`, `from` and `ability`, so "flee 2 from the ghoul" can be typed. A required field
needs no word before it, and nor does a target, a kind, a text or the first number. Any other field follows its word.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import MISSING
from functools import partial
from typing import NamedTuple

from scuffle.errors import ScuffleError
from scuffle.formats import Control, controls
from scuffle.model import FIGHTING_SIDES, Fighter, Rules
from scuffle.names import squash
from scuffle.rules.action import Action, Choices, ForOneOrMany, Sender
from scuffle.words import LANGUAGES, catalogue, term
from scuffle_cli.interactive.parsing import crowds, effects, powers, unsaid, values, weapons
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Json, Keywords, Typed, small
from scuffle_cli.interactive.parsing.values import Once, spoken

# The fields that name whoever takes the action. That name may also begin the line.
DOERS = ("healer", "fighter")


class Slot(NamedTuple):
    """A field as a line gives it. `holds` is a form's widget, or `amount` or `value`. A `bare` one needs no word."""

    name: str
    holds: str
    required: bool
    bare: bool
    many: bool
    control: Control

    @property
    def is_number(self) -> bool:
        return self.holds in ("number", "amount")

    @property
    def is_effect(self) -> bool:
        return self.control.family == "effect"

    def lead(self, lang: str) -> str:
        """The word that comes before the value."""
        return catalogue(lang).get(f"lead.{self.name}", self.name)

    @property
    def leads(self) -> Keywords:
        """Every way to say that word."""
        own = {squash(self.lead(lang)): self.name for lang in LANGUAGES} | small(self.name)
        return values.field_words("field", self.name) | own


def slots(action: type[Action]) -> dict[str, Slot]:
    """The `target` of an action that also has `targets` or `also` takes the whole list."""
    found: dict[str, Slot] = {}
    # `rules` is offered every option, so that the core can say why one of them cannot change.
    declaration: type = Rules if action.do == "rules" else action
    for name, control in (fields := controls(declaration)).items():
        if name in ("do", "by", "revision", "which", *action.one_of[1:]):
            continue
        required = (control.usual is MISSING or name in action.one_of) and name not in unsaid.FIELDS.get(action.do, ())
        holds = control.widget if control.widget and name != "amount" else name
        is_first_number = holds == "number" and not any(slot.is_number for slot in found.values())
        bare = required or is_first_number or name in ("target", "targets") or holds in ("word", "text", "weapon")
        takes_list = name == "target" and not fields.keys().isdisjoint(("targets", "also"))
        found[name] = Slot(name, holds, required, bare, takes_list or control.many, control)
    return found


def usage(action: type[Action], lang: str) -> str:
    """As in "NAMES ABILITY [N] [spend N]"."""

    def part(slot: Slot) -> str:
        value = term("slot", "fighters" if slot.many and slot.holds == "fighter" else slot.holds, lang)
        value = "|".join(term(slot.control.family, word, lang) for word in slot.control.words) or value
        if slot.bare and slot.name != "spend":
            value = catalogue(lang).get(f"slot.{slot.name}", value)
        else:
            value = slot.lead(lang) + f" {value}" * (slot.holds != "flag")
        return value if slot.required else f"[{value}]"

    return " ".join(map(part, slots(action).values()))


def read(action: type[Action], typed: Typed) -> list[Json]:
    """The 2 of "thugs 2" is part of a name only if the line has no other use for it."""
    ways = (False,) if "weapon" in slots(action) else (True, False)
    return typed.either(*(partial(_Reading, action, plural_first) for plural_first in ways)).commands()


def _difficulty(typed: Typed) -> str:
    if typed.at_number() and not typed.next.text[0].isdigit():
        raise ScuffleError("usage.signed", word=typed.word()[1:60].strip())
    return typed.number()


def _metres(typed: Typed) -> str | None:
    typed.take("by")
    return None if typed.take("off") else typed.take("nearby") or typed.word("distance").rstrip("mм")


def _position(typed: Typed) -> str:
    place = typed.take("first", "last", "to")
    return {"first": "1", "last": str(len(typed.state.order))}.get(place or "") or typed.unsigned()


def _side(typed: Typed) -> str:
    """The side of those named, or the other one if something is done *on* them. By default it is the opponents."""
    if not typed:
        return "opponents"
    victims = not typed.take("source") and bool(typed.take("upon"))
    sides = {fighter.side for fighter in crowds.fighters(typed, crowds.anyone, plural_first=True)}
    if len(sides) > 1 or "bystanders" in sides:
        raise ScuffleError("usage.missing", what="side")
    return next(side for side in FIGHTING_SIDES if (side in sides) != victims)


# These fields are read in their own way, in whichever action they stand.
_BY_NAME: values.Readers = {
    "difficulty": _difficulty,
    "distance": _metres,
    "position": _position,
    "side": _side,
    "face": Typed.number,
    "spend": Typed.number,
    "amount": values.amount,
    "value": lambda typed: word == "yes" if (word := typed.take("yes", "no")) else typed.number(),
}


class _Reading:
    """One attempt to read a line. With `plural_first`, «громилы 2» is all the thugs and a number, not Thug 2."""

    def __init__(self, action: type[Action], plural_first: bool, typed: Typed) -> None:
        self.action, self.plural_first, self.typed = action, plural_first, typed
        self.slots, self.said = slots(action), Once()
        self.bare = [slot for slot in self.slots.values() if slot.bare]
        self.named: list[Fighter] = []
        self.choices: Choices = {}
        with suppress(ScuffleError):  # A turn's action has no choices while nobody has the turn.
            self.choices = action.choices(typed.state)
        led = [slot for slot in self.slots.values() if not slot.bare or slot.holds in ("flag", "number", "word")]
        for slot in (slot for slot in led if slot.holds == "fighter" and not slot.many):
            if fighter := crowds.pulled(typed, slot.leads):
                self.said[slot.name] = [fighter]
        self.leads = {word: slot.name for slot in reversed(led) if slot.name != "points" for word in slot.leads}
        self.leads |= small("spend") if "spend" in self.slots else {}
        # These words count for nothing, as in "for 2 points of".
        self.filler = small("by", "spend", "points") if self.slots.keys() & {"points", "amount"} else {}
        while self._read_a_field():
            pass

    def _read_a_field(self) -> bool:
        """A required field is read even if the next words do not fit, for the sake of the refusal."""
        typed, empty = self.typed, [slot for slot in self.bare if slot.name not in self.said]
        wanted = next((slot for slot in empty if slot.required), None)
        number = next((slot for slot in empty if slot.is_number), None)
        # Until an amount has been read, "fire" may begin the name Fire Demon.
        kinds = {} if number else spoken(*(word for slot in empty for word in slot.control.words))
        typed.stops = self.leads | self.filler | kinds
        if wanted and wanted.holds in ("fighter", "text"):
            return self._read(self._before_a_name(empty) or wanted)
        declared = {name: slot.control for name, slot in self.slots.items()}
        readers = {name: partial(self._value, slot) for name, slot in self.slots.items()}
        if values.field(typed, declared, self.leads, self.said, readers) or typed.take(self.filler):
            return True
        if number and (values.at_amount(typed) if number.holds == "amount" else typed.at_number()):
            # Only points are said before their ability, so «проверка громилы 2 атлетика» tests Thug 2.
            if wanted and wanted.holds == "ability" and number.name != "points":
                raise ScuffleError("usage.missing", what="ability")
            return self._read(number)
        if typed.at_number() and (again := next((slot for slot in self.bare if slot.is_number), None)):
            raise ScuffleError("usage.twice", word=again.name)
        if wanted and not wanted.is_number:
            return self._read(wanted)
        # As in "flee spending 2 points of athletics".
        if "ability" in self.slots and (name := known_ability(typed, *self._owners())):
            self.said["ability"] = name
            return True
        others = (slot for slot in empty if typed and not slot.is_number)
        fitting = (slot for slot in others if not slot.control.words or typed.at(spoken(*slot.control.words)))
        return self._read(next(fitting, wanted))

    def _before_a_name(self, empty: list[Slot]) -> Slot | None:
        """A value that shows what it is may come first: "damage 3 to bob", "end burning on bob"."""
        typed = self.typed
        if self.filler and values.at_amount(typed) and len(typed.tokens) > 2 and typed.tokens[1].text.lower() == "to":
            return next((slot for slot in empty if slot.is_number), None)
        is_effect = not typed.at_whole_name() and typed.peek(effects.known)
        return next((slot for slot in empty if is_effect and slot.is_effect), None)

    def _read(self, slot: Slot | None) -> bool:
        if slot:
            self.said[slot.name] = self._value(slot, self.typed)
        return slot is not None

    def _doer(self) -> Fighter:
        """Whoever takes the action, or gives the weapon."""
        named = (self.said[name][0] for name in (*DOERS, "from") if name in self.said and not self.slots[name].many)
        return next(named, None) or self.typed.state.awaited or self.typed.state.acting

    def _owners(self) -> list[Fighter]:
        """Those whose ability or effect the line would name."""
        return self.named or [self._doer()]

    def _value(self, slot: Slot, typed: Typed) -> object:
        if slot.is_number or slot.name in _BY_NAME:
            value = _BY_NAME.get(slot.name, Typed.unsigned)(typed)
            # A number may have its unit after it: "2 points", "2 times".
            typed.take({"spend": "points", "times": "times", "distance": "m"}.get(slot.name, {}))
            return value
        match slot.holds:
            case "fighter":
                self.named += (found := self._fighters(slot)) * slot.bare
                return found
            case "ability":
                return ability(typed, *self._owners())
            case "weapon" if slot.control.stock and "from" not in self.said:
                return weapons.new(typed)
            case "weapon":
                is_doers = self.action.group == "turn" or "from" in self.said
                return weapons.own(typed, self._doer() if is_doers else self._owners()[0])
            case "text" if slot.name == "power":
                return self._power()
            case "text" if slot.is_effect:
                return effects.borne_by(typed, self._owners())
            case "text":
                return self._choice(slot.name, self.choices[slot.name]) if slot.name in self.choices else typed.rest()
        return values.value(typed, slot.control)

    def _fighters(self, slot: Slot) -> list[Fighter]:
        typed, group = self.typed, self.action.group
        active = [one.name for one in typed.state.fighters.values() if one.active and group == "turn"]
        likely = self.choices.get(slot.name, active)
        if "healer" in self.slots and not typed.at_whole_name() and typed.take("self"):
            return list(self.said.setdefault("healer", [self._doer()]))
        if not (slot.many or (slot.name == "target" and self.action.sender is Sender.GM)):
            return [typed.fighter(likely)]
        if "amount" in self.slots or not slot.bare:
            return crowds.up_to_an_amount(typed, plural_first=self.plural_first and slot.bare)
        # "test bob ghoul athletics" may have been meant as a contest, and a weapon may have a fighter's name.
        loose = not ((group == "tests" and "ability" in self.slots) or "weapon" in self.slots)
        keep: crowds.Filter = crowds.anyone if group == "scene" else crowds.in_play
        keep = (lambda one: one.key in typed.state.order) if "position" in self.slots else keep
        return crowds.fighters(typed, keep, likely, plural_first=self.plural_first, loose=loose)

    def _power(self) -> str:
        """With no user named, it is whoever is awaited, unless only one other fighter has that power."""
        power, owners = powers.used(self.typed, self._doer())
        if len(owners) == 1 and owners[0] is not self._doer():
            self.said.setdefault("fighter", owners)
        # A bare number is how many times, unless the power is bought once and has a test to spend on.
        number = "spend" if power.test and power.most == 1 else "times"
        self.bare = [self.slots[number], self.slots["ally" if power.grants and not power.is_aimed else "target"]]
        self.plural_first &= power.area > 1 and power.most > 1
        return power.name

    def _choice(self, family: str, choices: Collection[str]) -> str:
        """One of the choices, by any part of its name or label. Anything else is left for the core to refuse."""
        labels = {term(family, one, lang): one for one in choices for lang in LANGUAGES} | {one: one for one in choices}
        with self.typed.stopping_at(small("the")):
            return labels.get(self.typed.one_of(labels) or "") or self.typed.phrase("name")

    def commands(self) -> list[Json]:
        """A group is one command for each, if the action takes only one target."""
        command, targets = dict(self.said), self.said.get("target")
        for name in (name for name in command if self.slots[name].holds == "fighter" and command[name]):
            names = [fighter.name for fighter in command[name]]
            command[name] = names if self.slots[name].many else names[0]
        if not targets:
            return [command]
        if issubclass(self.action, ForOneOrMany):
            del command["target"]
            return [crowds.named(targets) | command]
        if "also" in self.slots:
            first, *others = command["target"]
            return [command | {"target": first, "also": [*others, *command.get("also", ())]}]
        return [command | {"target": target.name} for target in targets]
