"""M3. A Stability pool at 0 leaves a fighter shaken, at -6 broken, and at -12 lost."""

from typing import Literal

from scuffle.model import DEAD, SERIOUS, Field, Fighter, Rules, State
from scuffle.model.agenda import Modifier
from scuffle.model.play import Play
from scuffle.rules.action import Phrase
from scuffle.rules.rule import Modifiers, Rule

Mind = Literal["steady", "shaken", "broken", "lost"]
BROKEN, LOST = SERIOUS, DEAD
_ABOUT = "At 0 Stability a fighter is shaken, at -6 broken, and at -12 lost (M3)."
STABILITY = Field("stability", bool, False, _ABOUT, quick=False)


def stability_of(fighter: Fighter) -> str | None:
    """The name of their Stability, if they have a rating, or had one until it broke."""
    name = fighter.ability_for("stability")
    return name if name and (fighter.rating(name) > 0 or fighter.pools.get(name, 0) < 0) else None


def mind(rules: Rules, fighter: Fighter) -> Mind:
    if not (STABILITY.of(rules) and (ability := stability_of(fighter))):
        return "steady"
    pool = fighter.pools.get(ability, 0)
    return "steady" if pool > 0 else "shaken" if pool > BROKEN else "broken" if pool > LOST else "lost"


def take_stock(play: Play, key: int) -> None:
    if play[key].out_of_play != (lost := mind(play.state.rules, play[key]) == "lost"):
        play.edit(key).out_of_play = lost


class Stability(Rule):
    # No `switch`, since turning the option off must bring the lost back.
    number, options = "M3", (STABILITY,)

    def review(self, play: Play, fighter: Fighter) -> None:
        take_stock(play, fighter.key)

    def conditions(self, state: State, fighter: Fighter) -> list[Phrase]:
        found = "lost" if fighter.out_of_play else mind(state.rules, fighter)
        return [] if found == "steady" else [Phrase(f"condition.{found}")]

    def penalties(self, state: State, fighter: Fighter, found: Modifiers) -> Modifiers:
        return found if mind(state.rules, fighter) == "steady" else (*found, Modifier("shaken", 1, self.number))
