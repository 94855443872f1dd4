"""The rules, one file per rulebook topic. They read a state; only steps and actions change one."""

from scuffle.rules import hooks, optional
from scuffle.rules.attack import usual_threshold
from scuffle.rules.damage import POINT_BLANK_BONUS
from scuffle.rules.difficulty import CONTEST_DIFFICULTY
from scuffle.rules.hooks import CHOICES, OPTIONS, TRAITS, shots_fired
from scuffle.rules.optional.effects import STOCK, Effect, borne
from scuffle.rules.optional.powers.power import STOCK_POWERS, Power, powers_of, stock_name
from scuffle.rules.optional.sanity import UNCANNY_DIFFICULTY
from scuffle.rules.optional.stability import STABILITY, mind, stability_of
from scuffle.rules.presets import OFF, PRESETS
from scuffle.rules.ranges import band_at
from scuffle.rules.recovery import aid_limit, aid_takes_a_turn, as_helper, goes_on, is_dying, treatment

for _rule in optional.RULES:
    hooks.register(_rule)
