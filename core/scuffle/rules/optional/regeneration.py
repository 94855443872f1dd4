"""C3. While active, a creature regains Health at the end of each round."""

from scuffle.model import Field, Fighter
from scuffle.model.play import Play
from scuffle.model.values import Points
from scuffle.rules.health import healing
from scuffle.rules.rule import Rule

REGENERATES = Field("regenerates", Points, 0, "Health regained at the end of each round, while active (C3).")


class Regeneration(Rule):
    number, traits = "C3", (REGENERATES,)

    def end_of_round(self, play: Play, fighter: Fighter) -> None:
        if fighter.active and fighter.health < fighter.rating("health"):
            play.then(healing(fighter.key, REGENERATES.of(fighter), self.number))
