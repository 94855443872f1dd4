"""What the current fighter may do, and the exact odds of each spend."""

from dataclasses import dataclass, replace
from fractions import Fraction

from scuffle.engine import acting
from scuffle.engine.actions import Attack, Auto, Charge, Switch, Wrestle, attack
from scuffle.engine.odds import attack_odds
from scuffle.model import Band, State
from scuffle.model.agenda import total
from scuffle.rules import spending
from scuffle.rules.action import Action


@dataclass(frozen=True)
class Options:
    """The legal moves of the fighter whose turn it is. Fighters and weapons go by name.

    The first of `weapons` is the one that an attack uses by default.
    """

    fighter: str
    actions: tuple[str, ...]
    attacks_left: int
    targets: tuple[str, ...]
    weapons: tuple[str, ...]
    switch_to: tuple[str, ...]
    charge: tuple[str, ...]
    wrestle: tuple[str, ...]


@dataclass(frozen=True)
class SpendOdds:
    """`mean_damage` is per attack, misses included, and leaves out D6. `death` is the chance of killing the target."""

    spend: int
    hit: Fraction
    mean_damage: Fraction
    death: Fraction = Fraction(0)


@dataclass(frozen=True)
class AttackOdds:
    """An automatic hit has one entry in `spends`, for the least that it costs."""

    ability: str
    difficulty: int
    range: Band | None
    automatic: bool
    spends: tuple[SpendOdds, ...]


def odds(state: State, command: Attack) -> AttackOdds:
    attack_odds(state, command, with_damage=False)  # For its refusals, of the spend that was given too.
    aim = attack.aim(state, state.acting, state.find(command.target), command.as_meant(state))
    least = aim.least_spend
    spends = range(
        least, 1 + (least if aim.automatic else spending.most(state.rules, state.acting, aim.weapon.ability, least))
    )
    rows = tuple(
        SpendOdds(spend, *map(Fraction, attack_odds(state, replace(command, spend=spend)))) for spend in spends
    )
    return AttackOdds(aim.weapon.ability, total(aim.difficulty), aim.band, bool(aim.automatic), rows)


def options(state: State) -> Options | None:
    if not (actions := acting.open_actions(state)):
        return None

    def choices(action: type[Action], field: str) -> tuple[str, ...]:
        return tuple(actions.get(action, {}).get(field, ()))

    attacks = not acting.refusal(state, Attack, in_turn=True)
    return Options(
        fighter=state.acting.name,
        actions=(*(action.do for action in actions), Auto.do),
        attacks_left=state.attacks_left(state.acting_turn) * attacks,
        targets=choices(Attack, "target"),
        weapons=tuple(Attack.choices(state)["weapon"]) * attacks,
        switch_to=choices(Switch, "weapon"),
        charge=choices(Charge, "target"),
        wrestle=choices(Wrestle, "target"),
    )
