"""How a fight will go under automatic play: by simulation, and exactly for one against one.

No rule is written here. The engine's own steps are run and watched, and their results are kept (`learning/`).
"""

from scuffle.forecast.balance import Sweep, kinds_of
from scuffle.forecast.duel import Solution, duellists, solve
from scuffle.forecast.forecast import PLAIN_RUNS, Forecast
from scuffle.forecast.goal import Recommendation, read_risk, recommend, worth_trying
from scuffle.forecast.ignored import Ignored, ignored
from scuffle.forecast.simulation.evening import LaterScene, later_scene, notes_on
from scuffle.forecast.simulation.runs import Tables
from scuffle.forecast.simulation.simulator import check_runs
from scuffle.forecast.tally import DANGERS, OUTCOMES, Ends, EveningTally, Share, Tally
from scuffle.forecast.telling import opening, whole
