"""What the current fighter may do, and the exact odds of each spend."""

from dataclasses import dataclass, replace
from fractions import Fraction

from scuffle.engine.odds import attack_odds
from scuffle.model import FISTS, Band, Fighter, State, Weapon
from scuffle.model.agenda import total
from scuffle.model.commands import Attack
from scuffle.names import fold
from scuffle.rules import attack, gunpoint


@dataclass(frozen=True)
class Options:
    """The legal moves of the fighter whose turn it is. Fighters and weapons go by name."""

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
    """`mean_damage` is per attack, misses included, and leaves out D6."""

    spend: int
    hit: Fraction
    mean_damage: Fraction


@dataclass(frozen=True)
class AttackOdds:
    """An automatic hit has one entry in `spends`, for 0."""

    ability: str
    difficulty: int
    range: Band | None
    automatic: bool
    spends: tuple[SpendOdds, ...]


def odds(state: State, command: Attack) -> AttackOdds:
    attack_odds(state, command, with_damage=False)  # For its refusals, of the spend that was given too.
    aim = attack.aim(state, state.acting, state.find(command.target), command)
    spends = range(1 if aim.automatic else state.acting.pool(aim.weapon.ability) + 1)
    rows = tuple(SpendOdds(spend, *attack_odds(state, replace(command, spend=spend))) for spend in spends)
    return AttackOdds(aim.weapon.ability, total(aim.difficulty), aim.band, bool(aim.automatic), rows)


def _by_name(fighter: Fighter) -> list[Weapon]:
    """The weapon that each name means, starting with the one in hand."""
    meant: dict[str, Weapon] = {}
    for weapon in (fighter.in_hand, *fighter.weapons, FISTS):
        meant.setdefault(fold(weapon.name), weapon)
    return list(meant.values())


def options(state: State) -> Options | None:
    turn = state.current
    if turn is None or state.pending:
        return None
    fighter = state.fighters[turn.fighter]
    if fighter.restrained:
        return Options(fighter.name, ("act", "pass", "auto"), 0, (), (), (), (), ())
    holds = gunpoint.holds_on(state, fighter)
    beyond_reach = {hold.holder for hold in holds if gunpoint.draws_volley(hold)}
    others = [other for other in state.fighters.values() if other is not fighter and not other.fled]
    held, *spare = _by_name(fighter)
    choices = {
        "attack": tuple(f.name for f in others if not f.dead and (held.reach or f.key not in beyond_reach)),
        "charge": tuple(state.fighters[hold.holder].name for hold in holds),
        "wrestle": tuple(
            other.name
            for other in others
            if other.key not in beyond_reach and gunpoint.pistol_at_stake(state, other, unaware=False) is not None
        ),
        "switch": tuple(weapon.name for weapon in (spare if held.ready else [held, *spare])),
    }
    return Options(
        fighter=fighter.name,
        actions=(*(action for action, names in choices.items() if names), "flee", "act", "pass", "auto"),
        attacks_left=fighter.attacks - turn.attacks_made,
        targets=choices["attack"],
        weapons=(held.name, *(weapon.name for weapon in spare if weapon.is_inborn)),
        switch_to=choices["switch"],
        charge=choices["charge"],
        wrestle=choices["wrestle"],
    )
