"""An attack, from declaring it to its test (A1 to A9), and the charge (U2)."""

from typing import Any

from scuffle.engine import holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import Band, Extras, Fighter, events
from scuffle.model.agenda import AttackRoll, Blow, DamageRoll, Strike, total
from scuffle.model.commands import Attack
from scuffle.model.play import Play
from scuffle.rules import attack, gunpoint, hooks, policy
from scuffle.rules.rule import Rule
from scuffle.rules.sides import are_foes

PLAIN_ATTACK = Attack(target="")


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


def _described(play: Play, blow: Blow, band: Band | None, choices: Extras, reason: str | None) -> dict[str, Any]:
    extras = hooks.LOGGED_CHOICES | choices | blow.extras
    return dict(target=play[blow.target], weapon=blow.weapon, kind=blow.kind, range=band, reason=reason, extras=extras)  # noqa: C408


def strike(play: Play, step: Strike) -> None:
    declare(play, step.fighter, play[step.target], PLAIN_ATTACK)


def declare(play: Play, key: int, target: Fighter, command: Attack) -> None:
    attacker = play[key]
    aim = attack.aim(play.state, attacker, target, command, play.distance)
    go_for(play, key, target, closes=aim.band is None)
    if attacker.find_weapon(command.weapon) == attacker.hand:
        holding.set_ready(play, key, True)
    if aim.automatic:
        details = _described(play, aim.blow, aim.band, aim.extras, command.reason)
        rule = "A9" if aim.automatic == "gm" else "A5"
        play.emit(events.Attacked(rule=rule, fighter=attacker, **details, automatic=aim.automatic, hit=True))
        play.then(DamageRoll(blow=aim.blow))
        return
    ability = aim.weapon.ability
    spend = policy.spend(attacker, ability, total(aim.difficulty)) if command is PLAIN_ATTACK else command.spend
    test = rolling.declare(play, key, ability, spend, aim.difficulty)
    play.then(AttackRoll(test=test, blow=aim.blow, range=aim.band, reason=command.reason, extras=aim.extras))


def roll_attack(play: Play, step: AttackRoll) -> None:
    (hit, working), blow, rules = rolling.roll(play, step.test), step.blow, play.state.rules
    if hit:
        for rule in hooks.hooked(rules, Rule.hit):
            blow = rule.hit(blow, step.test, working["die"])
        # Without a test that no rule will read, a forecast has far fewer steps to tell apart.
        play.then(DamageRoll(blow=blow, test=step.test if hooks.hooked(rules, Rule.landing) else None))
    details = _described(play, blow, step.range, step.extras, step.reason)
    play.emit(events.RolledAttack(**working, **details, automatic=None, hit=hit))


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
