"""All that the optional rules declare, and which of them have a say in a fight."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Fighter, Rules
from scuffle.model.agenda import Blow, Step
from scuffle.rules.optional import RULES
from scuffle.rules.rule import Rule

Hook = Callable[..., Any]
OPTIONS: list[Field[Any]] = [option for rule in RULES for option in (rule.switch, *rule.options) if option]
CHOICES = [choice for rule in RULES for choice in rule.choices]
TRAITS = [trait for rule in RULES for trait in rule.traits]
PROPERTIES = [field for rule in RULES for field in rule.properties]
MARKS = [mark for rule in RULES for mark in rule.marks]
RULE_OF_MARK = {mark.name: rule.number for rule in RULES for mark in rule.marks if mark.logged != "always"}
MEMORY = [field for rule in RULES for field in rule.memory]
ACTIONS = {action: rule for rule in RULES for action in rule.actions}
LOGGED_CHOICES, LOGGED_MARKS = (
    Extras({field.name: field.default for field in fields if field.logged == "always"}) for fields in (CHOICES, MARKS)
)
_UNLOGGED = {field.name for field in (*CHOICES, *MARKS) if field.logged == "never"}


def logged(extras: Extras) -> Extras:
    return Extras({name: value for name, value in extras.items() if name not in _UNLOGGED}) if extras else extras


def hooks_of(rule: Rule) -> set[Hook]:
    return {hook for name, hook in vars(Rule).items() if callable(hook) and getattr(type(rule), name) is not hook}


_HOOKS_OF = {rule: hooks_of(rule) for rule in RULES}


@lru_cache(256)
def _hooked(options: tuple[tuple[str, object], ...], hook: Hook | None) -> list[Rule]:
    on = (rule for rule in RULES if rule.switch is None or dict(options).get(rule.switch.name, rule.switch.default))
    return [rule for rule in on if hook is None or hook in _HOOKS_OF[rule]]


def hooked(rules: Rules, hook: Hook | None = None) -> list[Rule]:
    """The rules that are not switched off; of those, the ones that have this hook."""
    return _hooked((*rules.extras.items(),), hook)


def concerns(rule: Rule, fighter: Fighter) -> bool:
    """Whether a rule has a say at the end of this fighter's turn or round."""
    return not rule.traits or any(trait.name in fighter.extras for trait in rule.traits)


def stopped_by(rules: Rules, fighter: Fighter) -> str | None:
    for rule in hooked(rules, Rule.stops):
        if name := rule.stops(fighter):
            return name
    return None


def instead(rules: Rules, blow: Blow) -> Step | None:
    return next(filter(None, (rule.instead(blow) for rule in hooked(rules, Rule.instead))), None)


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
