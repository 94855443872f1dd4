"""T8. The GM lowers a pool with no test."""

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import role_of
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import AbilityName, Points
from scuffle.rules.action import Action, Names
from scuffle.rules.optional.scares import MindChanged, StabilityLost
from scuffle.rules.optional.stability import mind, take_stock
from scuffle.rules.rule import Rule


class Lost(StabilityLost, type="lose", rule="T8", told="knows_fighter"): ...


def lower(play: Play, key: int, ability: str, points: int) -> bool:
    """A pool stops at 0, unless it is Stability. Returns False if the fighter lacks the ability."""
    fighter, rules = play[key], play.state.rules
    before = fighter.pools.get(name := fighter.ability_called(ability), 0)
    if not (before or fighter.rating(name)):
        return False
    floor, was = -limits.NUMBER if role_of(name) == "stability" else min(0, before), mind(rules, fighter)
    play.set_pool(key, name, pool := max(floor, before - points))
    play.emit(Lost(fighter=fighter, ability=name, amount=before - pool, pool_before=before, pool=pool))
    take_stock(play, key)
    if (now := mind(rules, play[key])) != was:
        play.emit(MindChanged(fighter=fighter, outcome=now, rating_lost=0))
    return True


class Lose(Action, do="lose"):
    """Lower a pool with no test (T8). Health is for `damage`."""

    group = "harm"
    targets: Names = about("Whose pool. Those who lack the ability are skipped.")
    ability: AbilityName = about("The pool.")
    points: Points = about("How many.")

    def run(self, play: Play) -> None:
        fighters = play.state.find_all(self.targets)
        if self.ability == "health":
            raise ScuffleError("invalid_command.lose_health")
        play.warn_if_misspelt(self.ability, *fighters)
        if not sum(lower(play, fighter.key, self.ability, self.points) for fighter in fighters):
            play.warn("nothing_to_lose", ability=self.ability)


class Losing(Rule):
    number, actions = "T8", (Lose,)
