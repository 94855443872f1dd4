"""A command before it is rolled: its working, the odds of each spend, and the choices that apply to it."""

from dataclasses import replace
from typing import NamedTuple, TypedDict

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Band, Extras, Fighter, State, as_json
from scuffle.model.agenda import Modifier, total
from scuffle.model.commands import Attack, CallTest, Charge, Command, Flee
from scuffle.model.play import Distance
from scuffle.present import advice
from scuffle.present.advice import Choice
from scuffle.rules import CHOICES, attack, damage, fleeing, gunpoint, policy, ranges
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.rule import Aim
from scuffle.session.viewer import Veiled
from scuffle.words import say, term, working


class Labelled(TypedDict):
    value: str
    label: str


class Offer(TypedDict):
    """An optional rule's choice that this attack allows. With no `options`, it is on or off."""

    name: str
    label: str
    options: list[Labelled] | None


class Spending(TypedDict):
    """`spend` is the default."""

    summary: str
    choices: list[Choice]
    most: int
    spend: int


class Preview(Spending):
    range: Band | None
    ranges: list[Labelled]
    offers: list[Offer]
    chosen: dict[str, object]
    notes: list[str]


def labelled(family: str, values: tuple[str, ...] | list[Band], lang: str) -> list[Labelled]:
    return [Labelled(value=value, label=term(family, value, lang)) for value in values]


def spending(fighter: Fighter, ability: str, difficulty: tuple[Modifier, ...], lang: str) -> Spending:
    pool, needed = fighter.pool(ability), total(difficulty)
    summary, choices = (
        advice.against(ability, difficulty, lang),
        advice.spend_choices(pool, fighter.bonus(ability), needed),
    )
    return Spending(summary=summary, choices=choices, most=pool, spend=policy.default_spend(fighter, ability, needed))


def _attack(state: State, command: Attack, aim: Aim, lang: str, distance: Distance | None) -> Spending:
    """As in "Shooting against 3; close; damage d + 1 heavy pistol"."""
    attacker, target, ability = state.acting, state.fighters[aim.blow.target], aim.weapon.ability
    shown = spending(attacker, ability, aim.difficulty, lang)
    if aim.automatic:
        shown = Spending(summary=say(f"event.automatic.{aim.automatic}", lang), choices=[], most=0, spend=0)
    elif isinstance(target, Veiled):
        blind = advice.blind_choices(shown["most"])
        shown = Spending(summary=term("ability", ability, lang), choices=blind, most=shown["most"], spend=0)
    else:
        facts = shown["most"], attacker.bonus(ability), total(aim.difficulty)
        shown["choices"] = advice.spend_choices(*facts, lambda n: advice.chance_to_hit(state, command, n, distance))
    if isinstance(target, Veiled):
        return shown
    sum_ = working.damage(
        "d", as_json(aim.blow.modifiers), aim.blow.weapon, 1, damage.armor(target, aim.blow.kind), lang
    )
    parts = (
        shown["summary"],
        aim.band and say("condition.range", lang, band=aim.band),
        say("plan.damage", lang, damage=sum_),
    )
    return {**shown, "summary": "; ".join(filter(None, parts))}


def attack_preview(state: State, command: Attack, lang: str, *, gm: bool, distance: Distance | None = None) -> Preview:
    """A choice that is still made for another weapon or band is dropped, and `chosen` says so."""
    attacker, target, chosen, offers = state.acting, state.find(command.target), Extras(), []

    def aimed(choices: Extras) -> Aim:
        return attack.aim(state, attacker, target, replace(command, extras=choices), distance)

    def allows(name: str, value: object) -> bool:
        try:
            return bool(aimed(chosen | {name: value}))
        except ScuffleError:
            return False

    for choice in (choice for choice in CHOICES if gm or choice.players):
        control, wanted = controls(Attack)[choice.name], command.extras.get(choice.name)
        values = [value for value in control.words or (True,) if allows(choice.name, value)]
        if wanted in values:
            chosen |= {choice.name: wanted}
        if values:
            options = labelled(control.family, tuple(map(str, values)), lang) if control.words else None
            label = term("field", choice.name, lang).capitalize()
            offers.append(Offer(name=choice.name, label=label, options=options))
    aim = aimed(chosen)
    shown = _attack(state, replace(command, extras=chosen), aim, lang, distance)
    bands = labelled("band", ranges.within_reach(aim.weapon), lang)
    made = {name: chosen.get(name, controls(Attack)[name].usual) for name in command.extras}
    return {**shown, "range": aim.band, "ranges": bands, "offers": offers, "chosen": made, "notes": []}


class Notice(NamedTuple):
    """`spend` is the default, if there is still a spend to choose."""

    text: str
    spend: int | None = None
    is_grave: bool = False


def before_rolling(state: State, command: Command, lang: str) -> Notice | None:
    """What the GM at the prompt should know first: the odds of each spend, or the price of a charge."""
    if state.pending or not isinstance(command, Attack | Charge | Flee | CallTest):
        return None
    fighter, lead = state.find(command.target) if isinstance(command, CallTest) else state.acting, ""
    if fighter.dead or (fighter.restrained and not isinstance(command, CallTest)):
        return None
    if isinstance(command, CallTest):
        shown = spending(fighter, command.ability, difficulty_for(state, fighter, command.difficulty, "T6"), lang)
    elif isinstance(command, Charge):
        holds = [
            h for h in gunpoint.holds_on(state, fighter) if command.target in (None, state.fighters[h.holder].name)
        ]
        if len(holds) != 1:
            return None
        return Notice(advice.charge_warning(state, holds[0], lang), is_grave=gunpoint.draws_volley(holds[0]))
    elif isinstance(command, Flee):
        foes = fleeing.pursuers(state, fighter) if command.from_ is None else state.find_all(command.from_)
        shown = spending(fighter, command.ability, fleeing.difficulty(state, fighter, foes), lang)
    else:
        target = state.find(command.target)
        shown = _attack(state, command, attack.aim(state, fighter, target, command), lang, None)
        # Only part of the name may have been typed, so say who it was taken for.
        lead = say("cli.aim", lang, target=target.name) + " "
    odds = f"\n{say('cli.spends', lang, pool=shown['most'])}  {advice.choices_line(shown['choices'])}"
    to_choose = command.spend is None and shown["most"]
    return Notice(lead + shown["summary"] + odds * bool(shown["choices"]), shown["spend"] if to_choose else None)
