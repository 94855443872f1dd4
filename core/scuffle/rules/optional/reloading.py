"""T9. Reloading under fire is a Shooting test, and a failure costs the turn."""

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.agenda import Attempt, Consequences
from scuffle.model.events import About, IfSeen
from scuffle.model.play import Play
from scuffle.rules.action import Cost, OneTest
from scuffle.rules.rule import Rule
from scuffle.rules.steps import lose_turn

_DIFFICULTY = 3


class Reloaded(About, type="reload", rule="T9", told="open"):
    weapon: IfSeen[str]


class Reload(OneTest, do="reload"):
    """Reload the firearm in hand, before any attack. It takes the turn only if the Shooting test fails (T9)."""

    cost, once_a_turn = Cost.NOTHING, True

    @classmethod
    def in_play(cls, state: State) -> bool:
        return any(weapon.kind == "firearm" for fighter in state.fighters.values() for weapon in fighter.weapons)

    @classmethod
    def refusal(cls, state: State) -> ScuffleError | None:
        if state.acting.in_hand.kind != "firearm":
            return ScuffleError("no_firearm.reload", name=state.acting.name)
        return ScuffleError("invalid_command.reload_first") if state.acting_turn.attacks_made else None

    def attempt(self, fighter: Fighter) -> Attempt:
        stake = Consequences(rule="T9", failed=(lose_turn(),))
        return Attempt(fighter=fighter.key, ability="shooting", spend=self.spend, difficulty=_DIFFICULTY, stake=stake)

    def run(self, play: Play) -> None:
        fighter = play.state.acting
        play.set_ready(fighter.key, True)
        play.emit(Reloaded(fighter=fighter, weapon=fighter.in_hand.name))
        super().run(play)


class Reloading(Rule):
    number, actions = "T9", (Reload,)
