"""X3. A 6 that beats the Difficulty by 5 or more rolls damage twice, each die with the modifiers, as one blow."""

from dataclasses import replace

from scuffle.model import Field, State
from scuffle.model.agenda import Landing, Modifier, Step
from scuffle.model.play import Play
from scuffle.rules.optional.called_shots import DISARMS
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.rule import Blows, Rule, Success
from scuffle.rules.steps import rule_step

MARGIN = 5
CRITICAL = Field("critical", bool, False, "The blow is a critical hit.", players=True)
_ABOUT = "A 6 that beats the Difficulty by 5 or more rolls damage twice (X3)."


@rule_step("critical")
def _second_die(play: Play, landing: Landing) -> None:
    blow = landing.blow
    die = Modifier("critical", play.roll(blow.source or blow.target), "X3")
    again = (one for one in blow.modifiers if one.rule != "K3")  # A power's bonus is added once.
    play.then(replace(landing, blow=blow.plus(die, *again), test=None))


class CriticalHits(Rule):
    number, switch, marks = "X3", Field("critical_hits", bool, False, _ABOUT), (CRITICAL,)

    def hit(self, blows: Blows, success: Success | None) -> Blows:
        if not success or success.die != 6 or success.margin < MARGIN or DISARMS.of(blows[0]):
            return blows
        # With Lethality, the second die is an instance of its own (X8).
        return (blows[0].marked(CRITICAL, True), *blows[0 if LETHAL.of(blows[0]) else 1 :])

    def landing(self, state: State, landing: Landing) -> Step | None:
        blow = landing.blow
        is_rolled = any(one.rule == self.number for one in blow.modifiers)
        return _second_die(landing) if CRITICAL.of(blow) and not (LETHAL.of(blow) or is_rolled) else None
