"""What the current fighter may do, and the exact odds of each spend."""

from dataclasses import dataclass, replace
from fractions import Fraction

from scuffle.engine.odds import attack_odds
from scuffle.model import FISTS, Band, Fighter, State, Weapon
from scuffle.model.agenda import total
from scuffle.model.commands import Attack
from scuffle.names import fold
from scuffle.rules import attack, gunpoint, hooks, recovery, spending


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
    aim = attack.aim(state, state.acting, state.find(command.target), attack.as_meant(state, command))
    least = aim.least_spend
    spends = range(
        least, 1 + (least if aim.automatic else spending.most(state.rules, state.acting, aim.weapon.ability, least))
    )
    rows = tuple(
        SpendOdds(spend, *map(Fraction, attack_odds(state, replace(command, spend=spend)))) for spend in spends
    )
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
    way_out = dict.fromkeys(command.do for command in hooks.ways_out(state.rules, fighter, by_policy=False))
    if (stopped := hooks.stopped_by(state.rules, fighter)) or fighter.restrained:
        return Options(fighter.name, (*way_out, *["act"] * (not stopped), "pass", "auto"), 0, (), (), (), (), ())
    holds = gunpoint.holds_on(state, fighter)
    beyond_reach = {hold.holder for hold in holds if gunpoint.draws_volley(hold)}
    others = [other for other in state.fighters.values() if other is not fighter and not other.fled]
    held, *spare = _by_name(fighter)
    shoots = held.reach or any(weapon.is_thrown for weapon in spare)
    usual = attack.routine_weapon(fighter, turn.attacks_made) or held
    usable = (usual, held, *(weapon for weapon in spare if weapon.is_inborn or weapon.is_thrown))
    choices = {
        "attack": tuple(f.name for f in others if not f.dead and (shoots or f.key not in beyond_reach)),
        "charge": tuple(state.fighters[hold.holder].name for hold in holds),
        "wrestle": tuple(
            other.name
            for other in others
            if other.key not in beyond_reach and gunpoint.pistol_at_stake(state, other, unaware=False) is not None
        ),
        "switch": tuple(weapon.name for weapon in (spare if held.ready else [held, *spare]) if not weapon.is_thrown),
    }
    open_now = [action for action, names in (*choices.items(), ("aid", recovery.healing_abilities(fighter))) if names]
    return Options(
        fighter=fighter.name,
        actions=(*open_now, *way_out, "flee", "act", "pass", "auto"),
        attacks_left=fighter.attacks_a_turn - turn.attacks_made,
        targets=choices["attack"],
        weapons=tuple(dict.fromkeys(weapon.name for weapon in usable)),
        switch_to=choices["switch"],
        charge=choices["charge"],
        wrestle=choices["wrestle"],
    )
