"""What the GM at the prompt should know before a roll: the odds of each spend, or the price of a charge."""

from typing import NamedTuple

from scuffle.model import FISTS, State
from scuffle.model.commands import Attack, CallTest, Charge, Command, Flee, WayOut
from scuffle.present import advice, offers, preview
from scuffle.rules import attack, fleeing, gunpoint, hooks
from scuffle.rules.difficulty import difficulty_for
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
    attacker, target = state.acting, state.find(command.target)
    aim = attack.aim(state, attacker, target, command)
    # Only part of a name may have been typed, so say who it was taken for.
    lead = say("cli.aim", lang, target=[target.name, *command.also]) + " "
    notice = _spends(preview.for_attack(state, command, aim, lang, None), command.spend, lang, lead)
    suggestion = None if aim.band else offers.at_gunpoint(state, attacker, target, lang)
    return notice._replace(cautions=tuple(preview.cautions(state, aim, lang)), suggestion=suggestion)


def _charge(state: State, command: Charge, lang: str) -> Notice | None:
    holds = [
        h for h in gunpoint.holds_on(state, state.acting) if command.target in (None, state.fighters[h.holder].name)
    ]
    if len(holds) != 1:
        return None
    return Notice(advice.charge_warning(state, holds[0], lang), is_grave=gunpoint.draws_volley(holds[0]))


def before_rolling(state: State, command: Command, lang: str) -> Notice | None:
    if state.pending or not isinstance(command, Attack | Charge | Flee | CallTest | WayOut):
        return None
    if isinstance(command, CallTest):
        # Several are each asked in turn (T7).
        if command.names != [command.target] or (tested := state.find(command.target)).dead:
            return None
        difficulty = difficulty_for(state, tested, command.difficulty, "T6")
        return _spends(preview.for_test(state, tested, command.ability, difficulty, lang), command.spend, lang)
    fighter = state.acting
    if isinstance(command, WayOut):
        attempt = command.attempt(fighter)
        return _spends(preview.for_attempt(state, attempt, lang), None if attempt.spend is None else 0, lang)
    if fighter.restrained or hooks.stopped_by(state.rules, fighter):
        return None
    if isinstance(command, Attack):
        return _attack(state, attack.as_meant(state, command), lang)
    if isinstance(command, Charge):
        return _charge(state, command, lang)
    foes = fleeing.pursuers(state, fighter) if command.from_ is None else state.find_all(command.from_)
    difficulty = fleeing.difficulty(state, fighter, foes)
    return _spends(preview.for_test(state, fighter, command.ability, difficulty, lang), command.spend, lang)
