"""What makes a test harder, and how a contest begins (T3 to T5)."""

from scuffle.dice import sure_spend
from scuffle.model import Fighter, State
from scuffle.model.agenda import Contest, Modifier, total
from scuffle.rules import surprise
from scuffle.rules.order import arrival

CONTEST_DIFFICULTY = 4
_ROLLS_EARLIER = {"opponents": 0, "bystanders": 1, "investigators": 2}


def penalties(state: State, fighter: Fighter) -> tuple[Modifier, ...]:
    """T3. A wound worse than hurt is no easier."""
    found = []
    if fighter.wound != "none":
        found.append(Modifier("hurt", 1, "T3"))
    if surprise.raises_difficulty(state, fighter):
        found.append(Modifier("surprised", surprise.PENALTY, "S2"))
    return tuple(found)


def difficulty_for(state: State, fighter: Fighter, base: int, rule: str) -> tuple[Modifier, ...]:
    return (Modifier("difficulty", base, rule), *penalties(state, fighter))


def rolls_first(one: Fighter, other: Fighter, ability: str) -> Fighter:
    """T4: the lower rating, then an opponent, then the later arrival."""
    return min(one, other, key=lambda f: (f.rating(ability), _ROLLS_EARLIER[f.side], -arrival(f), -f.key))


def cannot_fail(state: State, fighter: Fighter, ability: str, base: int) -> bool:
    """With no spend, as T5 asks."""
    return sure_spend(fighter.bonus(ability), base + total(penalties(state, fighter))) == 0


def is_stalemate(state: State, contest: Contest) -> bool:
    """T5: neither can fail."""
    pairs = zip(contest.fighters, contest.difficulties, strict=True)
    return all(cannot_fail(state, state.fighters[key], contest.ability, base) for key, base in pairs)
