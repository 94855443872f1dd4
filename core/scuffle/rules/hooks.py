"""All that the optional rules declare, and which of them have a say in a fight."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Rules
from scuffle.rules.optional import RULES
from scuffle.rules.rule import Rule

Hook = Callable[..., Any]
OPTIONS: list[Field[Any]] = [option for rule in RULES for option in (rule.switch, *rule.options) if option]
CHOICES = [choice for rule in RULES for choice in rule.choices]
TRAITS = [trait for rule in RULES for trait in rule.traits]
MARKS = [mark for rule in RULES for mark in rule.marks]
LOGGED_CHOICES, LOGGED_MARKS = (
    Extras({field.name: field.default for field in fields if field.always_logged}) for fields in (CHOICES, MARKS)
)


def hooks_of(rule: Rule) -> set[Hook]:
    return {hook for name, hook in vars(Rule).items() if callable(hook) and getattr(type(rule), name) is not hook}


@lru_cache(256)
def _hooked(options: Extras, hook: Hook | None) -> list[Rule]:
    switched_on = (rule for rule in RULES if rule.switch is None or options.get(rule.switch.name, rule.switch.default))
    return [rule for rule in switched_on if hook is None or hook in hooks_of(rule)]


def hooked(rules: Rules, hook: Hook | None = None) -> list[Rule]:
    """The rules that are not switched off; of those, the ones that have this hook."""
    return _hooked(rules.extras, hook)


def check_choices(rules: Rules, choices: Extras) -> None:
    for rule in RULES if choices else ():
        if rule.switch and rule not in hooked(rules) and any(choice.name in choices for choice in rule.choices):
            raise ScuffleError("rule_off", option=rule.switch.name, rule=rule.number)


def warnings(rules: Rules, changed: Collection[str]) -> list[tuple[Rule, str]]:
    return [(rule, code) for rule in hooked(rules, Rule.warning) if (code := rule.warning(rules, changed))]


def shots_fired(attack: Mapping[str, Any]) -> int:
    """By the attack's event."""
    return max([1, *(rule.shots for rule in RULES if any(attack.get(choice.name) for choice in rule.choices))])
