"""All that the optional rules declare, and which of them have a say in a fight."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Fighter, Rules
from scuffle.model.agenda import Blow, Step
from scuffle.model.play import Play
from scuffle.rules.action import Action
from scuffle.rules.rule import Rule

Hook = Callable[..., Any]
# These are filled by `register`, since the optional rules themselves use the chapter's rules, which use this module.
RULES: list[Rule] = []
OPTIONS: list[Field[Any]] = []
CHOICES: list[Field[Any]] = []
TRAITS: list[Field[Any]] = []
PROPERTIES: list[Field[Any]] = []
MARKS: list[Field[Any]] = []
MEMORY: list[Field[Any]] = []
ACTIONS: dict[type[Action], Rule] = {}
RULE_OF_MARK: dict[str, str] = {}
LOGGED_CHOICES, LOGGED_MARKS = Extras(), Extras()
_UNLOGGED: set[str] = set()
_HOOKS_OF: dict[Rule, set[Hook]] = {}


def register(rule: Rule) -> None:
    RULES.append(rule)
    OPTIONS.extend(filter(None, (rule.switch, *rule.options)))
    CHOICES.extend(rule.choices)
    TRAITS.extend(rule.traits)
    PROPERTIES.extend(rule.properties)
    MARKS.extend(rule.marks)
    MEMORY.extend(rule.memory)
    ACTIONS.update(dict.fromkeys(rule.actions, rule))
    RULE_OF_MARK.update({mark.name: rule.number for mark in rule.marks if mark.logged != "always"})
    for always, fields in ((LOGGED_CHOICES, rule.choices), (LOGGED_MARKS, rule.marks)):
        always.update({field.name: field.default for field in fields if field.logged == "always"})
        _UNLOGGED.update(field.name for field in fields if field.logged == "never")
    _HOOKS_OF[rule] = {
        hook for name, hook in vars(Rule).items() if callable(hook) and getattr(type(rule), name) is not hook
    }


def logged(extras: Extras) -> Extras:
    return Extras({name: value for name, value in extras.items() if name not in _UNLOGGED}) if extras else extras


@lru_cache(256)
def _hooked(options: tuple[tuple[str, object], ...], hook: Hook | None) -> list[Rule]:
    on = (rule for rule in RULES if rule.switch is None or dict(options).get(rule.switch.name, rule.switch.default))
    return [rule for rule in on if hook is None or hook in _HOOKS_OF[rule]]


def hooked(rules: Rules, hook: Hook | None = None) -> list[Rule]:
    """The rules that are not switched off; of those, the ones that have this hook."""
    return _hooked((*rules.extras.items(),), hook)


def concerns(rule: Rule, fighter: Fighter, hook: Hook) -> bool:
    """Whether a rule has a say at the end of this fighter's turn or round."""
    if rule.end_of_turn_for and hook is Rule.end_of_turn:
        return bool(rule.end_of_turn_for.of(fighter))
    return not rule.traits or any(trait.name in fighter.extras for trait in rule.traits)


def stopped_by(rules: Rules, fighter: Fighter) -> str | None:
    for rule in hooked(rules, Rule.stops):
        if name := rule.stops(fighter):
            return name
    return None


def instead(rules: Rules, blow: Blow) -> Step | None:
    return next(filter(None, (rule.instead(blow) for rule in hooked(rules, Rule.instead))), None)


def later_instance(blow: Blow) -> Blow:
    """The blow without the marks that belong to an attack's first instance of damage alone (W2)."""
    for mark in MARKS if blow.extras else ():
        blow = blow.unmarked(mark) if mark.first_only and mark.name in blow.extras else blow
    return blow


def begin_attack(play: Play, key: int) -> None:
    for rule in hooked(play.state.rules, Rule.attack):
        rule.attack(play, play[key])


def switched_off(rules: Rules, rule: Rule) -> ScuffleError | None:
    if rule.switch and not rule.switch.of(rules):
        return ScuffleError("rule_off", option=rule.switch.name, rule=rule.number)
    return None


def check_choices(rules: Rules, choices: Extras) -> None:
    for rule in RULES if choices else ():
        if any(choice.name in choices for choice in rule.choices) and (refusal := switched_off(rules, rule)):
            raise refusal


def warnings(rules: Rules, changed: Collection[str]) -> list[tuple[Rule, str]]:
    return [(rule, code) for rule in hooked(rules, Rule.warning) if (code := rule.warning(rules, changed))]


def shots_fired(attack: Mapping[str, Any]) -> int:
    """By the attack's event."""
    return 0 if attack.get("also") else max(rule.shots(attack) for rule in RULES)
