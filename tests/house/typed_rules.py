"""Made-up actions of three shapes. `test_actions_at_the_prompt.py` adds them to a copy of the core."""

from scuffle.model.agenda import Attempt, Consequences
from scuffle.model.declaring import about
from scuffle.model.values import AbilityName, Count, FighterName, Name, Points
from scuffle.rules.action import Action, Cost, Names, OneTest, spend_field
from scuffle.rules.rule import Rule


class Forfeit(Action, do="forfeit"):
    group = "harm"
    targets: Names = about("Whose pool.")
    ability: AbilityName = about("The pool.")
    points: Points = about("How many.")

    def run(self, play):
        for fighter in play.state.find_all(self.targets):
            play.set_pool(fighter.key, self.ability, fighter.pool(self.ability) - self.points)


class Unjam(OneTest, do="unjam"):
    cost = Cost.NOTHING

    @classmethod
    def in_play(cls, state):
        return any(fighter.in_hand.kind == "firearm" for fighter in state.fighters.values())

    def attempt(self, fighter):
        stake = Consequences(rule="Z9")
        return Attempt(fighter=fighter.key, ability="shooting", spend=self.spend, difficulty=3, stake=stake)


class Invoke(Action, do="invoke"):
    charm: Name = about("Which.")
    times: Count = about("How often.", 1)
    target: FighterName | None = about("At whom.", None)
    also: tuple[FighterName, ...] = about("At whom else.", ())
    friend: FighterName | None = about("For whom.", None)
    spend: Points | None = spend_field()
    fighter: FighterName | None = about("Who works it.", None)

    @classmethod
    def choices(cls, state):
        return {"charm": ["evil eye", "ward"]}

    def run(self, play):
        pass


class Typed(Rule):
    number, actions = "Z9", (Forfeit, Unjam, Invoke)
