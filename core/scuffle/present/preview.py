"""An attack before it is rolled: its working, the odds of each spend, and the choices that apply to it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypedDict

from scuffle import limits
from scuffle.engine.actions import Attack, attack
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Extras, Fighter, State, as_json
from scuffle.model.agenda import Injury, Landing, total
from scuffle.model.play import Distance
from scuffle.present import advice, offers, values
from scuffle.present.advice import Choice
from scuffle.present.values import Json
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


class Spending(TypedDict):
    """`spend` is the default, and `choices` begin with the `least`."""

    summary: str
    choices: list[Choice]
    least: int
    most: int
    spend: int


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


@dataclass(frozen=True)
class Draft:
    """An attack that is being thought of. Reading its `aims` refuses what the attack itself would."""

    state: State
    command: Attack
    lang: str
    distance: Distance | None = None

    def but(self, **changes: Any) -> "Draft":
        return replace(self, command=replace(self.command, **changes))

    def choosing(self, name: str, value: object) -> "Draft":
        return self.but(extras=self.command.extras | {name: value})

    @cached_property
    def aims(self) -> list[Aim]:
        state, command = self.state, self.command
        return attack.aims(state, state.acting, state.find_all([command.target, *command.also]), command, self.distance)

    @property
    def aim(self) -> Aim:
        return self.aims[0]

    def _target(self, aim: Aim) -> Fighter:
        return self.state.fighters[aim.blow.target]

    @property
    def _tested(self) -> list[Aim]:
        return [aim for aim in self.aims if not aim.automatic]

    @property
    def _has_odds(self) -> bool:
        return bool(self._tested) and not any(isinstance(self._target(aim), Veiled) for aim in self._tested)

    @cached_property
    def _groups(self) -> dict[str, list[str]]:
        """The targets by their working. Each group has one chance to be hit."""
        groups: dict[str, list[str]] = {}
        for aim in self.aims:
            text = _working(self.state, aim, self.lang, costs=0 if self._tested else aim.least_spend)
            groups.setdefault(text, []).append(self._target(aim).name)
        return groups

    def _chances(self, spend: int) -> str:
        """As in "83% / 50%", in the order of the summary's lines."""
        alone = (replace(self.command, target=names[0], also=()) for names in self._groups.values())
        return " / ".join(working.percent(advice.chance_to_hit(self.state, one, spend, self.distance)) for one in alone)

    def _spends(self) -> tuple[int, int, int]:
        """The least, the most and the default."""
        rules, attacker, aim = self.state.rules, self.state.acting, self.aim
        least, ability = aim.least_spend, aim.weapon.ability
        usual = policy.default_spend(rules, attacker, ability, total(aim.difficulty), least)
        return least, spending.most(rules, attacker, ability, least), usual

    def spending(self) -> Spending:
        least, most, spend = self._spends()
        if not self._tested:
            choices, most, spend = [], least, least
        elif not self._has_odds:
            choices, spend = advice.blind_choices(most, least), least
        else:
            bonus = self.state.acting.bonus(self.aim.weapon.ability)
            useful = {
                n for aim in self._tested for n in advice.useful_spends(most, bonus, total(aim.difficulty), least)
            }
            choices = [Choice(points=points, chance=self._chances(points), warning=None) for points in sorted(useful)]
        lines = [f"{plain(', '.join(names))}: {text}" for text, names in self._groups.items()]
        summary = "\n".join(lines if len(lines) > 1 else self._groups)
        return Spending(summary=summary, choices=choices, least=least, most=most, spend=spend)

    def cautions(self) -> list[str]:
        attacker, aim, target, found = self.state.acting, self.aim, self._target(self.aim), []
        if aim.band is None and target.stands_off and not ranges.are_engaged(self.state, attacker, target):
            found.append(say("plan.stands_off", self.lang, name=target.name, band=target.range))
        if aim.least_spend > (pool := attacker.pool(ability := aim.weapon.ability)):
            found.append(say("plan.too_dear", self.lang, least=aim.least_spend, ability=ability, pool=pool))
        return found

    def changes(self, name: str, value: object) -> Aim | None:
        """The attack with this choice, if it is allowed and makes a difference."""
        with suppress(ScuffleError):
            aim = self.choosing(name, value).aim
            return aim if replace(aim, extras=self.command.extras) != self.aim else None
        return None

    def pools(self, name: str) -> dict[str, int]:
        """How much each pool could usefully pay of the least spend."""
        fighter, least = self.state.acting, self.aim.least_spend
        aims = {pool: self.changes(name, {pool: 1}) for pool in fighter.pools if least and fighter.pool(pool)}
        return {pool: min(least, fighter.pool(pool)) for pool, aim in aims.items() if aim and aim.least_spend < least}

    def may_add(self, other: Fighter) -> bool:
        """Whether this fighter could be a further target."""
        with suppress(ScuffleError):
            return bool(other.name and self.but(also=(other.name,)).aims)
        return False

    def alone(self, names: list[str]) -> "Draft":
        """On its first target only, with as much of each of these choices as the ones before it allow."""
        draft = self.but(also=(), extras=Extras())
        for name in filter(self.command.extras.get, names):
            if isinstance(wanted := self.command.extras[name], dict):
                most = draft.pools(name)
                wanted = {pool: min(points, most[pool]) for pool, points in wanted.items() if points and pool in most}
            elif not draft.changes(name, wanted):
                continue
            draft = draft.choosing(name, wanted) if wanted else draft
        return draft

    def allowed(self, names: list[str]) -> "Draft":
        """As it would be sent: with those of these choices, and of its further targets, that are allowed."""
        draft = self.alone(names)
        picked = {other.name: other for other in map(self.state.find, self.command.also)}
        also = tuple(name for name, other in picked.items() if draft.may_add(other))
        return draft.but(also=also[: draft.aim.most_targets - 1])

    def with_odds(self, label: str, before: Aim) -> str:
        """The label of the option that makes this attack, with its odds at the spend in mind or else the default."""
        (least, most, usual), aim, lang, spend = self._spends(), self.aim, self.lang, self.command.spend
        spend = spend if spend is not None and least <= spend <= most else usual
        if more := total(aim.blow.modifiers) - total(before.blow.modifiers):
            label = say("plan.choice.damage", lang, label=label, damage=f"{more:+}")
        if self._has_odds and least <= most:
            return say("plan.choice", lang, label=label, chance=self._chances(spend), spend=spend)
        # With no odds to give, the price of the choice is still no secret.
        if not aim.automatic and (harder := total(aim.difficulty) - total(before.difficulty)):
            return say("plan.choice.harder", lang, label=label, harder=f"{harder:+}")
        return say("plan.choice.least", lang, label=label, least=least) if least else label


def _offer(draft: Draft, name: str, names: list[str]) -> Json | None:
    """An optional rule's choice, if the choices that come before it among `names` allow it."""
    control, so_far, lang = controls(Attack)[name], draft.alone(names[: names.index(name)]), draft.lang
    offer = {"name": name, "label": term("field", name, lang).capitalize(), "options": None, "points": None}
    if control.widget == "flag":
        return offer if so_far.changes(name, True) else None
    if control.widget != "word":
        points = so_far.pools(name)
        return offer | {"options": labelled("ability", points, lang), "points": points} if points else None
    options, without = [], draft.choosing(name, None).alone(names).aim
    for word in (word for word in control.words if so_far.changes(name, word)):
        label = draft.choosing(name, word).allowed(names).with_odds(term(control.family, word, lang), without)
        options.append(Labelled(value=word, label=label))
    return offer | {"options": options} if options else None


def attack_preview(state: State, command: Attack, lang: str, *, gm: bool, distance: Distance | None = None) -> Json:
    """A choice or a further target that was picked for another weapon or band is dropped, and `chosen` says so."""
    names = [choice.name for choice in CHOICES if gm or choice.players]
    draft = Draft(state, command.as_meant(state), lang, distance)
    allowed, attacker, target = draft.allowed(names), state.acting, state.find(command.target)
    aim = allowed.aim
    foes_first = sorted(state.fighters.values(), key=lambda one: not (one.active and are_foes(attacker, one)))
    others = [one.name for one in foes_first if aim.most_targets > 1 and allowed.may_add(one)]
    suggestion = offers.at_gunpoint(state, attacker, target, lang, distance(attacker, target) if distance else None)
    suggestion = suggestion or offers.better_pool(state, attacker, aim.weapon, lang)
    made = {name: allowed.command.extras.get(name, controls(Attack)[name].usual) for name in command.extras}
    return {
        **allowed.spending(),
        "weapon": aim.weapon.handle,
        "range": aim.band,
        "ranges": labelled("band", ranges.within_reach(aim.weapon), lang),
        "offers": [offer for name in names if (offer := _offer(draft, name, names))],
        "chosen": made | ({"also": list(allowed.command.also)} if command.also else {}),
        "also": min(aim.most_targets - 1, len(others)),
        "others": others,
        "shots": hooks.shots_fired(aim.extras | aim.blow.extras),
        "notes": allowed.cautions(),
        "suggestion": suggestion if gm and aim.band is None else None,
    }
