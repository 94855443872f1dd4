from hypothesis import given

from scuffle import Fight
from scuffle.forecast.balance import Sweep
from scuffle.forecast.simulator import Simulator
from tests.core.scenes import state_of
from tests.strategies import random_encounter, randoms


@given(randoms())
def test_any_foe_can_be_swept_and_the_files_own_count_changes_nothing(rng):
    encounter = random_encounter(rng)
    state, sweep = state_of(Fight(encounter)), Sweep(encounter, rng.choice(encounter["opponents"])["name"])
    assert Simulator(sweep.with_count(sweep.in_file)).tally(1, range(3)) == Simulator(state).tally(1, range(3))
    for count in (0, 1, 5):
        assert len(sweep.with_count(count).fighters) == len(state.fighters) - sweep.in_file + count
