"""An attack, from declaring it to its test (A1 to A9, C6, X10), and the charge (U2)."""

from dataclasses import replace
from typing import Any, Literal, cast

from scuffle.engine import holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import Extras, Fighter, events
from scuffle.model.agenda import AttackRoll, DamageRoll, Outcome, Payment, Shot, Step, Strike, Test, total
from scuffle.model.commands import Attack
from scuffle.model.play import Play
from scuffle.rules import attack, gunpoint, hooks, policy, spending
from scuffle.rules.rule import Aim, Blows, Rule, Success
from scuffle.rules.sides import are_foes

_PLAIN_ATTACK = Attack(target="")


def turn_on(play: Play, key: int, target: Fighter) -> None:
    """P2: a foe whom one goes for stays one's target."""
    if are_foes(play[key], target):
        play.edit(key).target = target.key


def go_for(play: Play, key: int, target: Fighter, closes: bool) -> None:
    """It may bring the two to close quarters (A8), and ends all holds unless it is for a captive (U1)."""
    if closes:
        play.edit(key).closed_on = target.key
    holds = gunpoint.holds_by(play.state, play[key])
    if all(hold.captive != target.key for hold in holds):
        holding.release(play, holds)


def strike(play: Play, step: Strike) -> None:
    attacker, target = play[step.fighter], play[step.target]
    command = replace(_PLAIN_ATTACK, weapon=step.weapon) if step.weapon else _PLAIN_ATTACK
    aims = [first := attack.aim(play.state, attacker, target, command, play.distance)]
    if first.usual_targets > 1:
        others = policy.further_targets(play.state, attacker, target, first.weapon, first.usual_targets - 1)
        aims += [attack.aim(play.state, attacker, other, command, play.distance) for other in others]
    _declare(play, step.fighter, aims, command, "policy")


def declare(play: Play, key: int, command: Attack) -> None:
    targets = (
        play.state.find_all([command.target, *command.also]) if command.also else [play.state.find(command.target)]
    )
    turn_on(play, key, targets[0])
    _declare(play, key, attack.aims(play.state, play[key], targets, command, play.distance), command, command.spend)


def _declare(play: Play, key: int, aims: list[Aim], command: Attack, spend: int | Literal["policy"] | None) -> None:
    first, ability, least = aims[0], aims[0].weapon.ability, aims[0].least_spend
    for aim in aims:
        go_for(play, key, play[aim.blow.target], closes=aim is first and aim.band is None)
    index = play[key].find_weapon(command.weapon)
    if index == play[key].hand:
        holding.set_ready(play, key, True)
    elif index is not None and first.weapon.is_thrown:
        holding.lose(play, key, index)
    for payment in first.payments:
        rolling.pay(play, payment)
    shots, choices = (
        [Shot(aim.blow, aim.difficulty, aim.band, aim.automatic) for aim in aims],
        hooks.logged(first.extras),
    )
    if all(shot.automatic for shot in shots):
        if least:
            spending.check(
                play.state.rules, play[key], ability, min(least, spend) if type(spend) is int else least, least
            )
            rolling.pay(play, Payment(fighter=key, ability=ability, points=least, rule="X9"))
        _resolve(play, shots, None, command.reason, choices)
        return
    test = rolling.declare(play, key, ability, spend, first.difficulty, least)
    aimed: dict[str, Any] = {"blow": first.blow, "range": first.band, "automatic": first.automatic}
    play.then(AttackRoll(test=test, **aimed, others=tuple(shots[1:]), reason=command.reason, extras=choices))


def roll_attack(play: Play, step: AttackRoll) -> None:
    shots = [Shot(step.blow, step.test.difficulty, step.range, step.automatic), *step.others]
    _resolve(play, shots, step.test, step.reason, step.extras)


def _resolve(play: Play, shots: list[Shot], test: Test | None, reason: str | None, choices: Extras) -> None:
    """One die against each target's own Difficulty, and then their instances of damage, one after another (W2)."""
    rules, steps, die, misfire = play.state.rules, list[Step](), None, None
    if test:
        die = play.roll(test.fighter)
        misfires = (rule.misfire(shots[0].blow, die) for rule in hooks.hooked(rules, Rule.misfire))
        misfire = next(filter(None, misfires), None)
    # Only the first damage die has the test (W2). Where no rule will read it, a forecast has fewer steps to tell apart.
    first_dies_test = test if any(rule.reads_spend for rule in hooks.hooked(rules, Rule.landing)) else None
    for shot in shots:
        success, blows = None, Blows([shot.blow])
        if test and die and not shot.automatic:
            success = Success(die, die + test.spend + test.bonus - total(shot.difficulty))
        if hit := success is None or (success.margin >= 0 and not misfire):
            for rule in hooks.hooked(rules, Rule.hit):
                blows = rule.hit(blows, success)
        told: dict[str, Any] = {"test": test, "die": success and die, "reason": reason, "extras": choices}
        steps.append(Outcome(shot=replace(shot, blow=blows[0]), hit=hit, also=shot is not shots[0], **told))
        for number, blow in enumerate(blows if hit else ()):
            steps.append(DamageRoll(blow=blow, test=first_dies_test, follows=number > 0))
            first_dies_test = None
    play.then(*steps[1:], *([DamageRoll(blow=misfire)] if misfire else ()))
    tell(play, cast(Outcome, steps[0]))


def tell(play: Play, step: Outcome) -> None:
    shot, blow = step.shot, step.shot.blow
    told: dict[str, Any] = {"target": play[blow.target], "weapon": blow.weapon, "kind": blow.kind, "range": shot.range}
    told |= {"reason": step.reason, "automatic": shot.automatic, "hit": step.hit} | (
        {"also": True} if step.also else {}
    )
    extras = hooks.LOGGED_CHOICES | step.extras | hooks.logged(blow.extras)
    if step.test and step.die:
        working = rolling.working(play, replace(step.test, difficulty=shot.difficulty), step.die)
        play.emit(events.RolledAttack(**working, **told, extras=extras))
    else:
        rule = "A9" if shot.automatic == "gm" else "A5"
        play.emit(events.Attacked(rule=rule, fighter=play[blow.source or blow.target], **told, extras=extras))


def charge(play: Play, key: int, name: str | None) -> None:
    captive = play.edit(key)
    holds = chosen = gunpoint.holds_on(play.state, captive)
    if not holds:
        raise ScuffleError("not_held", fighter=captive.name)
    if name is not None:
        named = play.state.find(name)
        chosen = [hold for hold in holds if hold.holder == named.key]
        if not chosen:
            raise ScuffleError("not_held.by", fighter=captive.name, holder=named.name)
    if len(chosen) > 1:
        raise ScuffleError("bad_target.which_holder", holders=[play[hold.holder].name for hold in holds])
    hold, holder = chosen[0], play[chosen[0].holder]
    volley = gunpoint.draws_volley(hold)
    captive.closed_on = holder.key
    play.state.holds = tuple(other for other in play.state.holds if other.captive != key)
    play.emit(events.Charged(fighter=captive, target=holder, distance=hold.distance, volley=volley))
    if volley:
        holding.set_ready(play, holder.key, False)
        holding.release(play, gunpoint.holds_by(play.state, holder))
        play.then(DamageRoll(blow=gunpoint.volley(play.state, holder, captive)))
