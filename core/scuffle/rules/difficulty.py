"""What makes a test harder, and how a contest begins (T3 to T5)."""

from scuffle.dice import sure_spend
from scuffle.model import Fighter, State
from scuffle.model.agenda import Contest, Modifier, total
from scuffle.rules import hooks, surprise
from scuffle.rules.order import arrival
from scuffle.rules.rule import Rule

CONTEST_DIFFICULTY = 4
_ROLLS_EARLIER = {"opponents": 0, "bystanders": 1, "investigators": 2}


def penalties(state: State, fighter: Fighter) -> tuple[Modifier, ...]:
    """T3. A wound worse than hurt is no easier."""
    found: tuple[Modifier, ...] = () if fighter.wound == "none" else (Modifier("hurt", 1, "T3"),)
    if surprise.raises_difficulty(state, fighter):
        found += (Modifier("surprised", surprise.PENALTY, "S2"),)
    for rule in hooks.hooked(state.rules, Rule.penalties):
        found = rule.penalties(state, fighter, found)
    return found


def difficulty_for(state: State, fighter: Fighter, base: int, rule: str) -> tuple[Modifier, ...]:
    return (Modifier("difficulty", base, rule), *penalties(state, fighter))


def rolls_first(state: State, contest: Contest) -> Fighter:
    """T4: the lower rating, then an opponent, then the later arrival."""
    ability = dict(zip(contest.fighters, contest.abilities, strict=True))
    pair = (state.fighters[key] for key in contest.fighters)
    return min(pair, key=lambda f: (f.rating(ability[f.key]), _ROLLS_EARLIER[f.side], -arrival(f), -f.key))


def cannot_fail(state: State, fighter: Fighter, ability: str, base: int) -> bool:
    """With no spend, as T5 asks."""
    return sure_spend(fighter.bonus(ability), base + total(penalties(state, fighter))) == 0


def is_stalemate(state: State, contest: Contest) -> bool:
    """T5: neither can fail."""
    sides = zip(contest.fighters, contest.abilities, contest.difficulties, strict=True)
    return all(cannot_fail(state, state.fighters[key], ability, base) for key, ability, base in sides)
