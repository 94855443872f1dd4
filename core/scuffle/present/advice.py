"""Words about what comes next: the pending question, the odds of a spend, and the price of a charge."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, TypedDict

from scuffle.dice import FACES, succeeds, sure_spend
from scuffle.engine.actions import Attack, Charge
from scuffle.engine.odds import attack_odds
from scuffle.engine.step import run_step
from scuffle.model import Hold, State, as_json
from scuffle.model.agenda import Landing, Modifier, Step, total
from scuffle.model.play import Distance, Play
from scuffle.rules import gunpoint, hooks
from scuffle.rules.action import Action
from scuffle.rules.optional.powers.offering import Offer
from scuffle.rules.question import Question
from scuffle.rules.resisting import Resist
from scuffle.session.viewer import SET_BY_FOES, Veiled
from scuffle.words import catalogue, say, term, working


class Choice(TypedDict):
    """In the offer of a power, `points` is how many times to buy it, and `chance` holds the price of that."""

    points: int
    chance: str | None
    warning: str | None


class Asking(TypedDict):
    """`choices` stop at the first that cannot fail; `most` is the largest answer allowed."""

    form: Literal["die", "yes_no", "points", "times", "waiting"]
    text: str
    label: str
    choices: list[Choice]
    most: int


def choices_line(choices: Iterable[Choice]) -> str:
    return "   ".join(f"{c['points']}: {c['chance']}" + f" ({c['warning']})" * bool(c["warning"]) for c in choices)


def useful_spends(most: int, bonus: int, needed: int, least: int = 0) -> list[int]:
    """The least, and each spend that improves the chance."""
    sure = sure_spend(bonus, needed)
    return [least] * (least <= most) + [*range(max(least + 1, sure - len(FACES) + 1), min(most, sure) + 1)]


def spend_choices(most: int, bonus: int, needed: int) -> list[Choice]:
    wins = {n: sum(succeeds(die, n, bonus, needed) for die in FACES) for n in useful_spends(most, bonus, needed)}
    return [Choice(points=n, chance=working.percent(won / len(FACES)), warning=None) for n, won in wins.items()]


def blind_choices(most: int, least: int = 0) -> list[Choice]:
    """Spends with no odds, and no hint of the Difficulty in how many there are."""
    return [Choice(points=points, chance=None, warning=None) for points in range(least, min(most, least + 5) + 1)]


def against(ability: str, difficulty: tuple[Modifier, ...], lang: str) -> str:
    """A test before the roll, as in "Athletics against 5"."""
    return say("plan.aim", lang, ability=ability, difficulty=working.difficulty(as_json(difficulty), lang))


def price(cost: Mapping[str, int], lang: str, times: int = 1) -> str:
    """As in "3 Shooting, 2 Health"."""
    return ", ".join(say("ui.price", lang, ability=name, points=points * times) for name, points in cost.items())


def chance_to_hit(state: State, command: Attack, spend: int, distance: Distance | None = None) -> Fraction:
    unguarded = replace(command, spend=spend, by=None, revision=None)
    return Fraction(attack_odds(state, unguarded, distance, with_damage=False).hit)


def _is_secret(state: State, step: Question) -> bool:
    by_foes = isinstance(step, Resist) and step.stake.rule in SET_BY_FOES
    return by_foes and any(isinstance(fighter, Veiled) for fighter in state.fighters.values())


def _purpose(state: State, step: Step, lang: str) -> str:
    """What a die is for, and at whom. It is read from the blow or the test that the step carries."""
    parts = vars(step)
    blow, test = parts["landing"].blow if "landing" in parts else parts.get("blow"), parts.get("test")
    if blow and blow.source in (None, blow.target):
        return say("die.taken.effect" if blow.cause == "effect" else "die.taken", lang, effect=blow.weapon)
    if blow:
        targets = (state.fighters[one.target] for one in (blow, *(shot.blow for shot in parts.get("others", ()))))
        names = [target.name or say("event.someone", lang) for target in targets]
        key = own if (own := f"die.{step.step}.at") in catalogue(lang) else "die.at"
        return say(key, lang, purpose=step.step, target=names)
    if test:
        against = parts["stake"].against if "stake" in parts else None
        return say(
            "die.of.against" if against else "die.of", lang, purpose=step.step, ability=test.ability, against=against
        )
    return step.step


def _offer(state: State, step: Offer, lang: str) -> Asking:
    """The log has no line for the damage yet, so the question tells of its die."""
    fighter, details, most = state.fighters[step.asked()], step.details(state), step.stakes(state).most
    told = [say("question.power", lang, name=fighter.name, **details)]
    if cost := details["cost"]:
        parts = [say("question.power.pool", lang, ability=a, points=n, pool=fighter.pool(a)) for a, n in cost.items()]
        told.append(say("question.power.price_each" if most > 1 else "question.power.price", lang, price=parts))
    if step.power.bonus and (die := step.offering.landing.die):
        told.append(say("question.power.rolled", lang, die=die))
    choices = [Choice(points=times, chance=price(cost, lang, times), warning=None) for times in range(1, most + 1)]
    label = term("power", step.power.name, lang)
    return Asking(form="times", text=" ".join(told), label=label, choices=choices, most=most)


def question(state: State, lang: str) -> Asking | None:
    if state.pending is None:
        return None
    if not state.agenda:
        return _no_choices("waiting", say("ui.gm_deciding", lang))
    name, step = state.fighters[state.pending.fighter].name, state.agenda[0]
    if not isinstance(step, Question):
        return _no_choices("die", say("question.die", lang, name=name, purpose=_purpose(state, step, lang)))
    if isinstance(step, Offer):
        return _offer(state, step, lang)
    if (stakes := step.stakes(state)) is None:
        return _no_choices("yes_no", say(f"question.{step.wording}", lang, name=name, **step.details(state)))
    wording, choices = step.wording, spend_choices(stakes.most, stakes.bonus, total(stakes.difficulty))
    if _is_secret(state, step):
        wording, choices = "resist.blind", blind_choices(stakes.most)
    for choice in choices:
        if stakes.serious_from is not None and choice["points"] >= stakes.serious_from:
            choice["warning"] = say("condition.serious", lang)
    needed = working.difficulty(as_json(stakes.difficulty), lang)
    text = say(f"question.{wording}", lang, name=name, difficulty=needed, **step.details(state))
    return Asking(form="points", text=text, label=term("ui", step.kind, lang), choices=choices, most=stakes.most)


def _no_choices(form: Literal["die", "yes_no", "waiting"], text: str) -> Asking:
    return Asking(form=form, text=text, label="", choices=[], most=0)


def charged(state: State, action: Action) -> Hold | None:
    """The hold on the current fighter that this action charges, if it is a charge and means only one."""
    if not isinstance(action, Charge):
        return None
    holds = [
        h for h in gunpoint.holds_on(state, state.acting) if action.target in (None, state.fighters[h.holder].name)
    ]
    return holds[0] if len(holds) == 1 else None


def charge_warning(state: State, hold: Hold, lang: str) -> str:
    """What the captive risks by charging. A holder who cannot be seen has no name."""
    holder = state.fighters[hold.holder]
    name = holder.name or say("event.someone", lang)
    if not gunpoint.draws_volley(hold):
        return say("plan.no_volley", lang, holder=name)
    if isinstance(holder, Veiled):
        return say("plan.secret_volley", lang, holder=name)
    captive = state.fighters[hold.captive]
    blow, plays = gunpoint.volley(state, holder, captive), [Play(state) for _ in FACES]
    if step := hooks.instead(state.rules, blow):
        return say("plan.other_volley", lang, holder=holder.name, what=step.step)
    for die, play in zip(FACES, plays, strict=True):
        play.then(Landing(blow=blow, die=die))
        while not play.events:
            run_step(play)
    amounts = [play.events[0]["amount"] for play in plays]
    death = Fraction(sum(play[captive.key].dead for play in plays), len(plays))
    details = {"least": min(amounts), "most": max(amounts), "health": captive.health, "chance": working.percent(death)}
    return say("plan.volley", lang, holder=holder.name, **details)
