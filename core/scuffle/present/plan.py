"""What `auto` would do with this turn. The engine plays the turn's powers on a copy, as far as it can with no dice."""

from dataclasses import replace

from scuffle.engine import acting, turns
from scuffle.engine.actions import Attack, attack
from scuffle.engine.step import run_step
from scuffle.model import State
from scuffle.model.agenda import Landing, total
from scuffle.model.play import Play, Waiting
from scuffle.present.advice import chance_to_hit, charge_warning, charged
from scuffle.rules import hooks, policy, sides
from scuffle.rules.action import Action, Cost
from scuffle.rules.rule import Aim
from scuffle.words import say, term, working


class _Preview(Play):
    """Policy answers every question, and a step that needs a die is left out."""

    asks = skipped_a_die = False

    def run(self) -> None:
        while self.state.agenda:
            try:
                run_step(self)
            except Waiting:
                self.state.agenda, self.skipped_a_die = self.state.agenda[1:], True

    def bought(self, lang: str) -> list[str]:
        """Each power that has been used, as in "strength ×3"."""
        uses = (event for event in self.events if event["type"] in ("use", "use_on"))
        return [term("power", use["power"], lang) + f" ×{use['times']}" * (use["times"] > 1) for use in uses]


def plan(state: State, lang: str) -> str | None:
    """The `free` powers, then the action that they lead up to, and then the powers that a hit would bring."""
    if state.current is None or state.pending:
        return None
    play, first = _Preview(state), []
    turns.begin(play)
    state, was_won = play.state, sides.winner(state)
    while (action := acting.intent(state)).do == "use" and action.turn_cost(state) is Cost.NOTHING:
        _, details = action.plan(state)
        first.append(say("plan.power_on" if vars(action)["target"] else "plan.power", lang, **details))
        acting.perform(play, action)
        play.run()
        if not turns.goes_on(state, state.current) or sides.winner(state) != was_won:
            return say("plan.powers", lang, name=state.acting.name, powers=first)
    last = _attack(state, action, lang) if isinstance(action, Attack) else _other(state, action, lang)
    opening = [say("plan.powers.first", lang, name=state.acting.name, powers=first)] * bool(first)
    return " ".join([*opening, *last, *[say("plan.dice_permitting", lang)] * play.skipped_a_die])


def _other(state: State, action: Action, lang: str) -> list[str]:
    key, details = action.plan(state)
    return [
        say(key, lang, **details),
        *([charge_warning(state, hold, lang)] if (hold := charged(state, action)) else ()),
    ]


def _attack(state: State, command: Attack, lang: str) -> list[str]:
    fighter, target = state.acting, state.find(command.target)
    aim = attack.aim(state, fighter, target, command)
    spend = policy.spend(state.rules, fighter, aim.weapon.ability, total(aim.difficulty))
    everyone = (target, *policy.further_targets(state, target, aim.weapon, aim.usual_targets - 1))
    odds, *others = (working.percent(chance_to_hit(state, replace(command, target=f.name), spend)) for f in everyone)
    key = "plan.automatic" if aim.automatic else "plan.attack"
    told = [say(key, lang, name=fighter.name, target=target.name, weapon=aim.weapon.name, spend=spend, chance=odds)]
    if names := [f.name if own == odds else f"{f.name} ({own})" for f, own in zip(everyone[1:], others, strict=True)]:
        told.append(say("plan.also", lang, names=names))
    if powers := _on_a_hit(state, aim, 0 if aim.automatic else spend, lang):
        told.append(say("plan.on_a_hit", lang, powers=powers))
    if more := state.attacks_left(state.acting_turn) - 1:
        told.append(say("plan.more", lang, count=more))
    return told


def _on_a_hit(state: State, aim: Aim, spend: int, lang: str) -> list[str]:
    """The powers are paid for with what the attack's `spend` has left."""
    if hooks.instead(state.rules, aim.blow):
        return []
    play, fighter, ability = _Preview(state), state.acting, aim.weapon.ability
    play.set_pool(fighter.key, ability, fighter.pool(ability) - spend)
    play.then(Landing(blow=aim.blow, die=1))
    play.run()
    return play.bought(lang)
