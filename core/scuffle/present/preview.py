"""An attack before it is rolled: its working, the odds of each spend, and the choices that apply to it."""

from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Band, Extras, Fighter, State, as_json
from scuffle.model.agenda import Attempt, Modifier, total
from scuffle.model.commands import Attack
from scuffle.model.play import Distance
from scuffle.present import advice, offers, values
from scuffle.present.advice import Choice
from scuffle.rules import CHOICES, attack, damage, hooks, policy, ranges, spending
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.optional.resistance import WEAKNESS, resistance
from scuffle.rules.rule import Aim
from scuffle.rules.sides import are_foes
from scuffle.session.viewer import Veiled
from scuffle.words import say, term, working


class Labelled(TypedDict):
    value: str
    label: str


class Offer(TypedDict):
    """An optional rule's choice that this attack allows. With no `options`, it is on or off.

    With `points`, its options are the attacker's pools, and it takes a number from each, up to the one there.
    """

    name: str
    label: str
    options: list[Labelled] | None
    points: dict[str, int] | None


class Spending(TypedDict):
    """`spend` is the default, and `choices` begin with the `least`."""

    summary: str
    choices: list[Choice]
    least: int
    most: int
    spend: int


class Preview(Spending):
    """The attack may have up to `also` further targets, among `others`. `chosen` is what it can be made with."""

    weapon: str
    range: Band | None
    ranges: list[Labelled]
    offers: list[Offer]
    chosen: dict[str, object]
    also: int
    shots: int
    others: list[str]
    notes: list[str]
    suggestion: offers.Suggestion | None


def labelled(family: str, names: tuple[str, ...] | list[Band], lang: str) -> list[Labelled]:
    return [Labelled(value=name, label=term(family, name, lang)) for name in names]


def for_test(state: State, fighter: Fighter, ability: str, difficulty: tuple[Modifier, ...], lang: str) -> Spending:
    most, needed = spending.most(state.rules, fighter, ability), total(difficulty)
    return Spending(
        summary=advice.against(ability, difficulty, lang),
        choices=advice.spend_choices(most, fighter.bonus(ability), needed),
        least=0,
        most=most,
        spend=policy.default_spend(state.rules, fighter, ability, needed),
    )


def for_attempt(state: State, attempt: Attempt, lang: str) -> Spending:
    fighter = state.fighters[attempt.fighter]
    difficulty = difficulty_for(state, fighter, attempt.difficulty, attempt.stake.rule)
    return for_test(state, fighter, attempt.ability, difficulty, lang)


def _damage(state: State, aim: Aim, lang: str) -> list[str]:
    blow, target = aim.blow, state.fighters[aim.blow.target]
    if step := hooks.instead(state.rules, blow):
        return [term("instead", step.step, lang)]
    armor = [{"name": "armor", "value": 0 if WEAKNESS.of(blow) else -damage.armor(target, blow.kind)}]
    sum_ = working.damage("d", as_json(blow.modifiers), blow.weapon, 1, armor, lang)
    parts = [] if LETHAL.of(blow) else [say("plan.damage", lang, damage=sum_)]
    parts += values.tags({mark.name: mark.of(blow) for mark in (LETHAL, WEAKNESS)}, lang)
    if (degree := resistance(target, blow)) is not None:
        parts.append(say(f"plan.{degree}" if isinstance(degree, str) else "plan.cap", lang, most=degree))
    return parts


def for_attack(state: State, command: Attack, aim: Aim, lang: str, distance: Distance | None) -> Spending:
    """As in "Shooting against 3; close; damage d + 1 heavy pistol"."""
    attacker, target, ability, least = (
        state.acting,
        state.fighters[aim.blow.target],
        aim.weapon.ability,
        aim.least_spend,
    )
    most, needed = spending.most(state.rules, attacker, ability, least), total(aim.difficulty)
    aims = attack.aims(state, attacker, state.find_all([target.name, *command.also]), command, distance)
    lead, spend = (
        advice.against(ability, aim.difficulty, lang),
        policy.default_spend(state.rules, attacker, ability, needed, least),
    )
    if aim.automatic:
        lead = say(f"event.automatic.{aim.automatic}", lang)
    if all(one.automatic for one in aims):
        choices, most, spend = [], least, least
        lead += f"; {say('plan.costs', lang, points=least, ability=ability)}" * bool(least)
    elif isinstance(target, Veiled) or aim.automatic:
        choices, spend = advice.blind_choices(most, least), least
        lead = lead if aim.automatic else term("ability", ability, lang)
    else:
        bonus = attacker.bonus(ability)
        choices = advice.spend_choices(
            most, bonus, needed, lambda n: advice.chance_to_hit(state, command, n, distance), least
        )
    parts = [lead]
    if not isinstance(target, Veiled):
        parts += [say("condition.range", lang, band=aim.band)] * bool(aim.band) + _damage(state, aim, lang)
    return Spending(summary="; ".join(parts), choices=choices, least=least, most=most, spend=spend)


def cautions(state: State, aim: Aim, lang: str) -> list[str]:
    attacker, target, ability, found = state.acting, state.fighters[aim.blow.target], aim.weapon.ability, []
    if aim.band is None and policy.stands_off(target) and not ranges.are_engaged(attacker, target):
        found.append(say("plan.stands_off", lang, name=target.name, band=target.range))
    if aim.least_spend > attacker.pool(ability):
        found.append(say("plan.too_dear", lang, least=aim.least_spend, ability=ability, pool=attacker.pool(ability)))
    return found


class _Choosing:
    """Tries an attack's choices one at a time, keeping those that are allowed."""

    def __init__(self, state: State, command: Attack, lang: str, distance: Distance | None) -> None:
        self._state, self._command, self._lang, self._distance = state, command, lang, distance
        self._target, self.chosen = state.find(command.target), Extras()

    def aim(self, **more: object) -> Aim:
        command = replace(self._command, also=(), extras=self.chosen | more)
        return attack.aim(self._state, self._state.acting, self._target, command, self._distance)

    def _changes(self, name: str, value: object) -> Aim | None:
        """The attack with this choice, if it is allowed and makes a difference."""
        with suppress(ScuffleError):
            aim = self.aim(**{name: value})
            return aim if replace(aim, extras=self.chosen) != self.aim() else None
        return None

    def _with_odds(self, label: str, aim: Aim) -> str:
        """At the spend that is being thought of, or else the default."""
        state, ability = self._state, aim.weapon.ability
        most = spending.most(state.rules, state.acting, ability, aim.least_spend)
        if (spend := self._command.spend) is None:
            spend = policy.default_spend(state.rules, state.acting, ability, total(aim.difficulty), aim.least_spend)
        spend = max(aim.least_spend, min(most, spend))
        plain, lang = self.aim(), self._lang
        if more := total(aim.blow.modifiers) - total(plain.blow.modifiers):
            label = say("plan.choice.damage", lang, label=label, damage=f"{more:+}")
        if not (aim.automatic or isinstance(self._target, Veiled) or spend > most):
            command = replace(self._command, also=(), extras=aim.extras)
            chance = working.percent(advice.chance_to_hit(state, command, spend, self._distance))
            return say("plan.choice", lang, label=label, chance=chance, spend=spend)
        # With no odds to give, the price of the choice is still no secret.
        if not aim.automatic and (harder := total(aim.difficulty) - total(plain.difficulty)):
            return say("plan.choice.harder", lang, label=label, harder=f"{harder:+}")
        return say("plan.choice.least", lang, label=label, least=aim.least_spend) if aim.least_spend else label

    def _pools(self, name: str) -> dict[str, int]:
        """How much each pool could usefully pay of the least spend."""
        fighter, least = self._state.acting, self.aim().least_spend
        aims = {pool: self._changes(name, {pool: 1}) for pool in fighter.pools if least and fighter.pool(pool)}
        return {pool: min(least, fighter.pool(pool)) for pool, aim in aims.items() if aim and aim.least_spend < least}

    def others(self) -> list[str]:
        """Who could be a further target, with the choices that have been made. Foes come first."""
        state, found = self._state, []
        for other in sorted(state.fighters.values(), key=lambda one: not (one.active and are_foes(state.acting, one))):
            if other.name and other.key != self._target.key:
                with suppress(ScuffleError):
                    command = replace(self._command, also=(other.name,), extras=self.chosen)
                    attack.aims(state, state.acting, [self._target, other], command, self._distance)
                    found.append(other.name)
        return found

    def offer(self, name: str) -> Offer | None:
        control, wanted, lang = controls(Attack)[name], self._command.extras.get(name), self._lang
        options: list[Labelled] | None = None
        points: dict[str, int] | None = None
        if control.kind not in ("flag", "word"):
            points = self._pools(name)
            options, allowed = labelled("ability", tuple(points), lang), bool(points)
            wanted = {pool: min(n, points[pool]) for pool, n in (wanted or {}).items() if n and pool in points}
        else:
            aims = {value: aim for value in control.words or (True,) if (aim := self._changes(name, value))}
            allowed, wanted = bool(aims), wanted if wanted in aims else None
            if control.words:
                labels = (self._with_odds(term(control.family, value, lang), aim) for value, aim in aims.items())
                options = [Labelled(value=str(value), label=label) for value, label in zip(aims, labels, strict=True)]
        if wanted:
            self.chosen |= {name: wanted}
        label = term("field", name, lang).capitalize()
        return Offer(name=name, label=label, options=options, points=points) if allowed else None


def attack_preview(state: State, command: Attack, lang: str, *, gm: bool, distance: Distance | None = None) -> Preview:
    """A choice or a further target that was picked for another weapon or band is dropped, and `chosen` says so."""
    command = attack.as_meant(state, command)
    choosing = _Choosing(state, command, lang, distance)
    offered = [offer for choice in CHOICES if (gm or choice.players) and (offer := choosing.offer(choice.name))]
    aim, attacker, target = choosing.aim(), state.acting, state.find(command.target)
    others = choosing.others() if aim.most_targets > 1 else []
    picked = dict.fromkeys(state.find(name).name for name in command.also)
    also = tuple(name for name in picked if name in others)[: aim.most_targets - 1]
    metres = distance(attacker, target) if distance else None
    made = {name: choosing.chosen.get(name, controls(Attack)[name].usual) for name in command.extras}
    return {
        **for_attack(state, replace(command, also=also, extras=choosing.chosen), aim, lang, distance),
        "weapon": aim.weapon.id or aim.weapon.name,
        "range": aim.band,
        "ranges": labelled("band", ranges.within_reach(aim.weapon), lang),
        "offers": offered,
        "chosen": made | ({"also": list(also)} if command.also else {}),
        "also": min(aim.most_targets - 1, len(others)),
        "others": others,
        "shots": hooks.shots_fired(aim.extras | aim.blow.extras),
        "notes": cautions(state, aim, lang),
        "suggestion": offers.at_gunpoint(state, attacker, target, lang, metres) if gm and aim.band is None else None,
    }
