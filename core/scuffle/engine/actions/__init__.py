"""Every command, each declared once as an `Action`. The optional rules bring theirs with them."""

from scuffle.engine.actions.answers import Answer, Auto, DieFace, Redo, Undo
from scuffle.engine.actions.arms import Drop, Give, Gunpoint
from scuffle.engine.actions.attack import Attack, Charge
from scuffle.engine.actions.order import Interrupt, Move, Next
from scuffle.engine.actions.overrule import Join, Remove, Set, SetRules
from scuffle.engine.actions.pools import Damage, Heal, Pay, Refresh
from scuffle.engine.actions.recovery import Aid, Rest, Treat
from scuffle.engine.actions.rolls import CallContest, CallTest
from scuffle.engine.actions.turn import Act, Flee, Pass, Surrender, Switch, Wrestle
from scuffle.rules import hooks
from scuffle.rules.action import Action

# `options()` and the fronts list them in this order.
ACTIONS: tuple[type[Action], ...] = (
    *(Attack, Charge, Wrestle, Switch, Aid),
    *hooks.ACTIONS,
    *(Flee, Act, Pass, Surrender, Next, Auto, Answer, DieFace),
    *(CallTest, CallContest, Damage, Heal, Pay, Refresh, Treat, Rest),
    *(Gunpoint, Give, Drop, Set, Join, Remove, Move, Interrupt, SetRules, Undo, Redo),
)
