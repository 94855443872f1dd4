"""What the GM at the prompt should know before a roll: the odds of each spend, or the price of a charge."""

from typing import NamedTuple

from scuffle.engine import acting
from scuffle.engine.actions import Attack
from scuffle.model import FISTS, State
from scuffle.present import advice, offers, preview
from scuffle.rules import gunpoint, hooks
from scuffle.rules.action import Action
from scuffle.words import say


class Notice(NamedTuple):
    """`spend` is the default, if there is still a spend to choose."""

    text: str
    spend: int | None = None
    is_grave: bool = False
    cautions: tuple[str, ...] = ()
    suggestion: offers.Suggestion | None = None


def choices_in_play(state: State) -> list[str]:
    """The attack's choices whose rule is on. Those of a rule about weapons also need such a weapon in hand."""
    weapon = state.acting.in_hand if state.current else FISTS
    return [
        choice.name
        for rule in hooks.hooked(state.rules)
        if not rule.properties or any(map(weapon.has, rule.properties))
        for choice in rule.choices
    ]


def _spends(shown: preview.Spending, spend: int | None, lang: str, lead: str = "") -> Notice:
    odds = f"\n{say('cli.spends', lang, pool=shown['most'])}  {advice.choices_line(shown['choices'])}"
    to_choose = spend is None and shown["choices"] and shown["most"] > shown["choices"][0]["points"]
    return Notice(lead + shown["summary"] + odds * bool(shown["choices"]), shown["spend"] if to_choose else None)


def _attack(state: State, command: Attack, lang: str) -> Notice:
    draft, target = preview.Draft(state, command, lang), state.find(command.target)
    # Only part of a name may have been typed, so say who it was taken for.
    lead = say("cli.aim", lang, target=[target.name, *command.also]) + " "
    suggestion = None if draft.aim.band else offers.at_gunpoint(state, state.acting, target, lang)
    notice = _spends(draft.spending(), command.spend, lang, lead)
    return notice._replace(cautions=tuple(draft.cautions()), suggestion=suggestion)


def before_rolling(state: State, command: Action, lang: str) -> Notice | None:
    if state.pending or acting.refusal(state, type(command), in_turn=command.turn_cost(state) is not None):
        return None
    if isinstance(command, Attack):
        return _attack(state, command.as_meant(state), lang)
    if hold := advice.charged(state, command):
        return Notice(advice.charge_warning(state, hold, lang), is_grave=gunpoint.draws_volley(hold))
    test = command.tested(state)
    return _spends(preview.for_test(state, test, lang), vars(command).get("spend"), lang) if test else None
