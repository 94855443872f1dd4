"""What makes a test harder, and how a contest begins (T3 to T5)."""

from scuffle.dice import sure_spend
from scuffle.model import Fighter, State
from scuffle.model.agenda import Contest, Modifier, total
from scuffle.rules import hooks
from scuffle.rules.order import arrival
from scuffle.rules.rule import Rule

CONTEST_DIFFICULTY = 4
SURPRISE = 2  # Added to the Difficulties of the surprised, or taken off their Hit Threshold (S2).
_ROLLS_EARLIER = {"opponents": 0, "bystanders": 1, "investigators": 2}


def penalties(state: State, fighter: Fighter) -> tuple[Modifier, ...]:
    """T3. A wound worse than hurt is no easier."""
    found: tuple[Modifier, ...] = () if fighter.wound == "none" else (Modifier("hurt", 1, "T3"),)
    if state.rules.surprise != "threshold" and state.is_surprised(fighter):
        found += (Modifier("surprised", SURPRISE, "S2"),)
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


def is_stalemate(state: State, contest: Contest) -> bool:
    """T5: neither can fail, even with no spend."""
    sides = zip((state.fighters[key] for key in contest.fighters), contest.abilities, contest.difficulties, strict=True)
    return not any(sure_spend(f.bonus(ability), base + total(penalties(state, f))) for f, ability, base in sides)
