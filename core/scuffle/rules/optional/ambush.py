"""S3. An ambush: the investigators test to notice one, or to spring their own."""

from typing import Literal

from scuffle.model import Field
from scuffle.model.agenda import Consequences, SortAfresh, Step, Surprise
from scuffle.model.declaring import about
from scuffle.model.events import Event, Open
from scuffle.model.play import Play
from scuffle.model.values import Whole
from scuffle.rules.action import Action
from scuffle.rules.resisting import Resist
from scuffle.rules.rule import Rule
from scuffle.rules.sides import members
from scuffle.rules.steps import rule_step

_DIFFICULTY = 4
STEALTH = Field("stealth_mod", Whole, 0, "Added to the Difficulty of noticing this opponent's ambush (S3).")
ALERTNESS = Field("alertness_mod", Whole, 0, "Added to the Difficulty of ambushing this opponent (S3).")


class AmbushLaid(Event, type="ambush", rule="S3", told="open"):
    outcome: Open[str]


@rule_step("give_away")
def _give_away(play: Play) -> None:
    """One failure is enough: the opponents are not surprised."""
    steps = play.state.agenda
    play.state.agenda = tuple(step for step in steps if not isinstance(step, Surprise))
    if play.state.agenda != steps:
        play.emit(AmbushLaid(outcome="spoilt"))


class Ambush(Action, do="ambush"):
    """Test whether one side takes the other by surprise (S3)."""

    group, timely = "tests", ("before",)
    side: Literal["investigators", "opponents"] = about("The ambushers.")

    def run(self, play: Play) -> None:
        opponents, steps = members(play.state, "opponents"), list[Step]()
        foes, theirs = [foe for foe in opponents if foe.active], self.side == "opponents"
        role = "sense trouble" if theirs else "stealth"
        harder = min(map(STEALTH.of, foes), default=0) if theirs else max(map(ALERTNESS.of, foes), default=0)
        for fighter in members(play.state, "investigators"):
            if fighter.active:
                stake = Consequences(rule="S3", failed=(Surprise(fighter=fighter.key) if theirs else _give_away(),))
                ability = fighter.ability_for(role) or role
                steps.append(Resist(fighter=fighter.key, ability=ability, difficulty=_DIFFICULTY + harder, stake=stake))
        if steps and not theirs:
            steps += [Surprise(fighter=foe.key) for foe in opponents]
        play.emit(AmbushLaid(outcome=self.side))
        play.then(*steps, SortAfresh())


class Ambushes(Rule):
    number, traits, actions = "S3", (STEALTH, ALERTNESS), (Ambush,)
