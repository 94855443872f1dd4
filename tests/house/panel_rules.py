"""Two made-up actions, a GM's command and a test in one's own turn. `test_panel_actions.py` adds them to the core."""

from scuffle.errors import ScuffleError
from scuffle.model.agenda import Attempt, Consequences
from scuffle.model.declaring import about
from scuffle.model.events import About, Open, Own
from scuffle.model.values import AbilityName, Points
from scuffle.rules.action import Action, Cost, Names, OneTest
from scuffle.rules.rule import Rule


class Sapped(About, type="sap", rule="Z8", told="open"):
    ability: Open[str]
    pool: Own[int]


class Sap(Action, do="sap"):
    """Lower a pool."""

    group = "harm"
    targets: Names = about("Whose pool.")
    ability: AbilityName = about("The pool.")
    points: Points = about("How many.")

    def run(self, play):
        for fighter in play.state.find_all(self.targets):
            play.set_pool(fighter.key, self.ability, pool := fighter.pool(self.ability) - self.points)
            play.emit(Sapped(fighter=fighter, ability=self.ability, pool=pool))


class Unjam(OneTest, do="unjam"):
    """Clear a gun."""

    cost, once_a_turn = Cost.NOTHING, True
    difficulty: Points = about("The GM's ruling.", 3)

    @classmethod
    def refusal(cls, state):
        return None if state.acting.in_hand.kind == "firearm" else ScuffleError("no_pistol", name=state.acting.name)

    def attempt(self, fighter):
        test = {"ability": "shooting", "spend": self.spend, "difficulty": self.difficulty}
        return Attempt(fighter=fighter.key, stake=Consequences(rule="Z9"), **test)


class Tinkering(Rule):
    number, actions = "Z8", (Sap, Unjam)
