"""An attack before it is rolled: its working, the odds of each spend, and the choices that apply to it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import TypedDict

from scuffle import limits
from scuffle.engine.actions import Attack, attack
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Band, Extras, Fighter, State, as_json
from scuffle.model.agenda import Injury, Landing, total
from scuffle.model.play import Distance
from scuffle.present import advice, offers, values
from scuffle.present.advice import Choice
from scuffle.rules import CHOICES, damage, hooks, policy, ranges, spending
from scuffle.rules.action import Tested
from scuffle.rules.difficulty import penalties
from scuffle.rules.rule import Aim, Rule
from scuffle.rules.sides import are_foes
from scuffle.session.viewer import Veiled
from scuffle.words import catalogue, plain, say, term, working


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


def labelled(family: str, names: Iterable[str], lang: str) -> list[Labelled]:
    return [Labelled(value=name, label=term(family, name, lang)) for name in names]


def for_test(state: State, test: Tested, lang: str) -> Spending:
    fighter, ability, difficulty = test.fighter, test.ability, test.difficulty + penalties(state, test.fighter)
    most, needed = spending.most(state.rules, fighter, ability), total(difficulty)
    return Spending(
        summary=advice.against(ability, difficulty, lang),
        choices=advice.spend_choices(most, fighter.bonus(ability), needed),
        least=0,
        most=most,
        spend=policy.default_spend(state.rules, fighter, ability, needed),
    )


def _damage(state: State, aim: Aim, lang: str) -> list[str]:
    blow, target = aim.blow, state.fighters[aim.blow.target]
    if step := hooks.instead(state.rules, blow):
        return [term("instead", step.step, lang)]
    # No cap or resistance is too generous to show against a roll this high.
    harm = damage.harm(state.rules, target, blow, limits.NUMBER**2)
    limiting = [part for part in (*harm.resisted, *harm.adjustments) if f"plan.{part.name}" in catalogue(lang)]
    later = [
        {"name": "armor", "value": -harm.armor},
        *(as_json(one) for one in harm.adjustments if one not in limiting),
    ]
    sum_ = working.damage("d", as_json(blow.modifiers), blow.weapon, 1, later, lang)
    # A rule such as Lethality reads the die in its own way, and its mark stands in for the sum.
    landings = (rule.landing(state, Landing(blow=blow, die=1)) for rule in hooks.hooked(state.rules, Rule.landing))
    parts = [] if any(isinstance(one, Injury) for one in landings) else [say("plan.damage", lang, damage=sum_)]
    parts += values.tags(
        {name: mark for name, mark in hooks.logged(blow.extras).items() if name not in aim.extras}, lang
    )
    return parts + [say(f"plan.{part.name}", lang, most=harm.amount) for part in limiting]


def _working(state: State, aim: Aim, lang: str, *, costs: int) -> str:
    """As in "Shooting against 3; close; damage d + 1 heavy pistol". An attack with no test `costs` its least spend."""
    ability, veiled = aim.weapon.ability, isinstance(state.fighters[aim.blow.target], Veiled)
    if aim.automatic:
        parts = [say(f"event.automatic.{aim.automatic}", lang)]
    else:
        parts = [term("ability", ability, lang) if veiled else advice.against(ability, aim.difficulty, lang)]
    parts += [say("plan.costs", lang, points=costs, ability=ability)] * bool(costs)
    if not veiled:
        parts += [say("condition.range", lang, band=aim.band)] * bool(aim.band) + _damage(state, aim, lang)
    return "; ".join(parts)


class _Targets:
    """An attack on each of its targets. Those with the same working are one group, with one chance to be hit."""

    def __init__(self, state: State, command: Attack, lang: str, distance: Distance | None) -> None:
        self._state, self._command, self._distance = state, command, distance
        self.aims = attack.aims(state, state.acting, state.find_all([command.target, *command.also]), command, distance)
        self.tested = [aim for aim in self.aims if not aim.automatic]
        self.has_odds = bool(self.tested) and not any(isinstance(self._target(aim), Veiled) for aim in self.tested)
        self._groups: dict[str, list[str]] = {}
        for aim in self.aims:
            text = _working(state, aim, lang, costs=0 if self.tested else aim.least_spend)
            self._groups.setdefault(text, []).append(self._target(aim).name)

    def _target(self, aim: Aim) -> Fighter:
        return self._state.fighters[aim.blow.target]

    def summary(self) -> str:
        if len(self._groups) == 1:
            return next(iter(self._groups))
        return "\n".join(f"{plain(', '.join(names))}: {text}" for text, names in self._groups.items())

    def chances(self, spend: int) -> str:
        """As in "83% / 50%", in the order of the summary's lines."""
        alone = (replace(self._command, target=names[0], also=()) for names in self._groups.values())
        return " / ".join(
            working.percent(advice.chance_to_hit(self._state, one, spend, self._distance)) for one in alone
        )


def for_attack(state: State, command: Attack, aim: Aim, lang: str, distance: Distance | None) -> Spending:
    attacker, ability, least = state.acting, aim.weapon.ability, aim.least_spend
    targets, most = _Targets(state, command, lang, distance), spending.most(state.rules, attacker, ability, least)
    if not targets.tested:
        choices, most, spend = [], least, least
    elif not targets.has_odds:
        choices, spend = advice.blind_choices(most, least), least
    else:
        difficulties, bonus = [total(one.difficulty) for one in targets.tested], attacker.bonus(ability)
        useful = {
            choice["points"]
            for needed in set(difficulties)
            for choice in advice.spend_choices(most, bonus, needed, least=least)
        }
        choices = [Choice(points=points, chance=targets.chances(points), warning=None) for points in sorted(useful)]
        spend = policy.default_spend(state.rules, attacker, ability, total(aim.difficulty), least)
    return Spending(summary=targets.summary(), choices=choices, least=least, most=most, spend=spend)


def cautions(state: State, aim: Aim, lang: str) -> list[str]:
    attacker, target, ability, found = state.acting, state.fighters[aim.blow.target], aim.weapon.ability, []
    if aim.band is None and target.stands_off and not ranges.are_engaged(state, attacker, target):
        found.append(say("plan.stands_off", lang, name=target.name, band=target.range))
    if aim.least_spend > attacker.pool(ability):
        found.append(say("plan.too_dear", lang, least=aim.least_spend, ability=ability, pool=attacker.pool(ability)))
    return found


class _Choosing:
    """An attack with some of its choices made. `_choose` makes them one at a time, in the order of `CHOICES`."""

    def __init__(self, state: State, command: Attack, distance: Distance | None, chosen: Extras) -> None:
        self._state, self._command, self._distance, self.chosen = state, command, distance, chosen
        self._target = state.find(command.target)

    def aim(self, **more: object) -> Aim:
        command = replace(self._command, also=(), extras=self.chosen | more)
        return attack.aim(self._state, self._state.acting, self._target, command, self._distance)

    def changes(self, name: str, value: object) -> Aim | None:
        """The attack with this choice, if it is allowed and makes a difference."""
        with suppress(ScuffleError):
            aim = self.aim(**{name: value})
            return aim if replace(aim, extras=self.chosen) != self.aim() else None
        return None

    def pools(self, name: str) -> dict[str, int]:
        """How much each pool could usefully pay of the least spend."""
        fighter, least = self._state.acting, self.aim().least_spend
        aims = {pool: self.changes(name, {pool: 1}) for pool in fighter.pools if least and fighter.pool(pool)}
        return {pool: min(least, fighter.pool(pool)) for pool, aim in aims.items() if aim and aim.least_spend < least}

    def then(self, name: str) -> "_Choosing":
        """The attack with as much of the command's own value for this choice as is allowed."""
        wanted = self._command.extras.get(name)
        if wanted and controls(Attack)[name].kind not in ("flag", "word"):
            most = self.pools(name)
            wanted = {pool: min(points, most[pool]) for pool, points in wanted.items() if points and pool in most}
        elif wanted and not self.changes(name, wanted):
            wanted = None
        return _Choosing(self._state, self._command, self._distance, self.chosen | {name: wanted}) if wanted else self

    def may_add(self, other: Fighter) -> bool:
        """Whether this fighter could be a further target."""
        if other.name and other.key != self._target.key:
            with suppress(ScuffleError):
                command = replace(self._command, also=(other.name,), extras=self.chosen)
                return bool(
                    attack.aims(self._state, self._state.acting, [self._target, other], command, self._distance)
                )
        return False

    def command(self) -> Attack:
        """The attack as it would be sent, with those of its further targets that the choices allow."""
        picked = {other.name: other for other in map(self._state.find, self._command.also)}
        also = tuple(name for name, other in picked.items() if self.may_add(other))
        return replace(self._command, also=also[: self.aim().most_targets - 1], extras=self.chosen)


def _choose(state: State, command: Attack, names: list[str], distance: Distance | None) -> list[_Choosing]:
    """The attack before each of these choices, and last with all of them."""
    return list(accumulate(names, _Choosing.then, initial=_Choosing(state, command, distance, Extras())))


def _with_odds(state: State, label: str, before: Aim, whole: _Choosing, lang: str, distance: Distance | None) -> str:
    """An option's label, with the odds of the `whole` attack that picking it would make: its support and targets too.

    The odds are at the spend that is being thought of, or else the default.
    """
    aim, command = whole.aim(), whole.command()
    ability, least, targets = aim.weapon.ability, aim.least_spend, _Targets(state, command, lang, distance)
    most = spending.most(state.rules, state.acting, ability, least)
    spend = command.spend
    if spend is None or not least <= spend <= most:
        spend = policy.default_spend(state.rules, state.acting, ability, total(aim.difficulty), least)
    if more := total(aim.blow.modifiers) - total(before.blow.modifiers):
        label = say("plan.choice.damage", lang, label=label, damage=f"{more:+}")
    if targets.has_odds and least <= most:
        return say("plan.choice", lang, label=label, chance=targets.chances(spend), spend=spend)
    # With no odds to give, the price of the choice is still no secret.
    if not aim.automatic and (harder := total(aim.difficulty) - total(before.difficulty)):
        return say("plan.choice.harder", lang, label=label, harder=f"{harder:+}")
    return say("plan.choice.least", lang, label=label, least=least) if least else label


def attack_preview(state: State, command: Attack, lang: str, *, gm: bool, distance: Distance | None = None) -> Preview:
    """A choice or a further target that was picked for another weapon or band is dropped, and `chosen` says so."""
    command, names = command.as_meant(state), [choice.name for choice in CHOICES if gm or choice.players]

    def choosing(extras: Extras) -> list[_Choosing]:
        return _choose(state, replace(command, extras=extras), names, distance)

    def option(name: str, word: str) -> Labelled:
        label, without = term(controls(Attack)[name].family, word, lang), choosing(command.extras.without(name))[-1]
        whole = choosing(command.extras | {name: word})[-1]
        return Labelled(value=word, label=_with_odds(state, label, without.aim(), whole, lang, distance))

    def offer(name: str, so_far: _Choosing) -> Offer | None:
        control, label = controls(Attack)[name], term("field", name, lang).capitalize()
        if control.kind == "flag":
            return Offer(name=name, label=label, options=None, points=None) if so_far.changes(name, True) else None
        if control.kind == "word":
            options, points = [option(name, word) for word in control.words if so_far.changes(name, word)], None
        else:
            options = labelled("ability", tuple(points := so_far.pools(name)), lang)
        return Offer(name=name, label=label, options=options, points=points) if options else None

    *before_each, whole = choosing(command.extras)
    aim, allowed, attacker, target = whole.aim(), whole.command(), state.acting, state.find(command.target)
    foes_first = sorted(state.fighters.values(), key=lambda one: not (one.active and are_foes(attacker, one)))
    others = [one.name for one in foes_first if aim.most_targets > 1 and whole.may_add(one)]
    metres = distance(attacker, target) if distance else None
    suggestion = offers.at_gunpoint(state, attacker, target, lang, metres)
    suggestion = suggestion or offers.better_pool(state, attacker, aim.weapon, lang)
    made = {name: whole.chosen.get(name, controls(Attack)[name].usual) for name in command.extras}
    return {
        **for_attack(state, allowed, aim, lang, distance),
        "weapon": aim.weapon.id or aim.weapon.name,
        "range": aim.band,
        "ranges": labelled("band", ranges.within_reach(aim.weapon), lang),
        "offers": [found for found in map(offer, names, before_each) if found],
        "chosen": made | ({"also": list(allowed.also)} if command.also else {}),
        "also": min(aim.most_targets - 1, len(others)),
        "others": others,
        "shots": hooks.shots_fired(aim.extras | aim.blow.extras),
        "notes": cautions(state, aim, lang),
        "suggestion": suggestion if gm and aim.band is None else None,
    }
