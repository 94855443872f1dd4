"""Powers in play: what each costs, which pools pay for them, and the buttons that use them (K1, K2)."""

from dataclasses import replace
from typing import TypedDict

from scuffle.model import Fighter, State, role_of
from scuffle.present.advice import price
from scuffle.present.power_sentence import power_sentence
from scuffle.present.preview import for_test
from scuffle.present.values import Json
from scuffle.rules.optional.powers import buying
from scuffle.rules.optional.powers.power import Power, powers_of
from scuffle.rules.optional.powers.using import Use
from scuffle.rules.optional.sanity import SANITY
from scuffle.rules.sides import are_foes
from scuffle.words import say, term


class PowerButton(TypedDict):
    """`terms` are the cost and the uses left. With no `refusal`, `command` lacks only the choices that are listed.

    Those are the `amounts` that the user can pay for, up to `area` of the `targets`, and one of the `allies`.
    """

    label: str
    terms: str
    about: str
    refusal: str | None
    command: Json
    amounts: list[Json]
    targets: list[Json]
    area: int
    allies: list[str]


def pools_to_watch(state: State, fighter: Fighter) -> list[str]:
    """The pools besides Health that pay for a fighter's powers, and their Sanity while that option is on."""
    paying = {name for power in powers_of(state.rules, fighter) for name in buying.by_pool(fighter, power.cost)}
    sanity = SANITY.of(state.rules)
    return [name for name in fighter.pools if name in paying - {"health"} or (sanity and role_of(name) == "sanity")]


def _terms(fighter: Fighter, power: Power, lang: str) -> str:
    """As in "2 Aberrance; 1 left". It is empty for a power with no cost and no limit."""
    left = buying.uses_left(fighter, power)
    parts = [price(buying.by_pool(fighter, power.cost), lang), left is not None and say("ui.uses", lang, left=left)]
    return "; ".join(part for part in parts if part)


def _amounts(state: State, fighter: Fighter, power: Power, lang: str) -> list[Json]:
    """Buying a power so many times. If it has a test, the spend comes from what the price has left."""
    found = []
    for times in range(1, buying.most_affordable(fighter, power) + 1):
        test = Use(power=power.name, fighter=fighter.name, times=times).tested(state)
        cost = price(buying.by_pool(fighter, power.cost), lang, times)
        found.append({"times": times, "price": cost, "test": test and for_test(state, test, lang)})
    return found


def _button(state: State, fighter: Fighter, power: Power, lang: str, *, gm: bool) -> PowerButton:
    others = [one for one in state.fighters.values() if one.name and one is not fighter and not (one.dead or one.fled)]
    targets = [{"name": one.name, "likely": one.active and are_foes(fighter, one)} for one in others]
    allies = [one.name for one in others if one.side == fighter.side and one.active]
    refused = buying.refusal(state, fighter, power)
    refusal = refused.message(lang) if refused else None
    if not refusal and ((power.is_aimed and not targets) or (power.grants and not allies)):
        refusal = say("ui.power.nobody", lang, power=power.name)
    return PowerButton(
        label=term("power", power.name, lang),
        terms=_terms(fighter, power, lang),
        about=power_sentence(power if gm else replace(power, text=""), lang, fighter),
        refusal=refusal,
        command={"do": "use", "power": power.name, "fighter": fighter.name},
        amounts=[] if refusal else _amounts(state, fighter, power, lang),
        targets=targets if power.is_aimed and not refusal else [],
        area=power.area,
        allies=allies if power.grants and not refusal else [],
    )


def power_buttons(state: State, fighter: Fighter, lang: str) -> list[PowerButton]:
    """All of a fighter's powers, for the GM."""
    return [_button(state, fighter, power, lang, gm=True) for power in powers_of(state.rules, fighter)]


def in_turn(state: State, lang: str, *, gm: bool) -> list[PowerButton]:
    """The current fighter's. A `hit` power is offered when its moment comes, and they have no need to jump ahead."""
    fighter = state.acting
    powers = (one for one in powers_of(state.rules, fighter) if one.when != "hit" and not one.jump)
    return [_button(state, fighter, power, lang, gm=gm) for power in powers]


def out_of_turn(state: State, fighter: Fighter, lang: str, *, gm: bool) -> list[PowerButton]:
    """A fighter's `any` powers, while the turn is someone else's and the fight waits for no answer."""
    if state.pending or state.winner or not state.current or fighter is state.acting or not fighter.active:
        return []
    return [_button(state, fighter, one, lang, gm=gm) for one in powers_of(state.rules, fighter) if one.when == "any"]
