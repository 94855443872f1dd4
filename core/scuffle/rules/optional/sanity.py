"""M5, M6. An uncanny scare can cost Sanity, which does not come back."""

from scuffle.model import Field, Fighter, State, role_of
from scuffle.model.events import About, Own
from scuffle.model.play import Play
from scuffle.model.values import Key, Points
from scuffle.rules.action import Phrase
from scuffle.rules.rule import Rule
from scuffle.rules.steps import rule_step

SANITY = Field("sanity", bool, False, "An uncanny scare can cost Sanity (M5, M6).", quick=False)
SANITY_LOSS = Field("sanity_loss", Points, 0, "What a failure in an uncanny scare takes from the Sanity pool (M6).")
TOLL = Field("sanity_toll", Points, 0, "The Sanity rating that scares have cost in this case (M5).")
UNCANNY_DIFFICULTY = 5
_TOLL_OF = {"shaken": 1, "broken": 2}


class SanityLost(About, type="sanity", rule="M5", told="knows_fighter"):
    ability: Own[str]
    outcome: Own[str]
    rating_before: Own[int]
    rating: Own[int]
    pool_before: Own[int]
    pool: Own[int]


class SanityGone(About, type="sanity_gone", rule="M6"): ...


@rule_step("lose_sanity")
def lose_sanity(play: Play, fighter: Key, became: str | None, points: int) -> None:
    """`became` is the fighter's new state of mind, if the failure worsened it."""
    victim = play[fighter]
    if not ((ability := victim.ability_for("sanity")) and (rating := victim.rating(ability)) > 0):
        return
    before, toll = victim.pools.get(ability, 0), _TOLL_OF.get(became or "", 0)
    left = max(0, rating - max(0, toll - TOLL.of(victim)))
    pool = min(before, left) if left < rating else before
    pool = max(min(0, pool), pool - points)
    if (left, pool) == (rating, before):
        return
    victim = play.edit(fighter)
    victim.ratings = victim.ratings | {ability: left}
    TOLL.put(victim, max(toll, TOLL.of(victim)))
    play.set_pool(fighter, ability, pool)
    change = {"rating_before": rating, "rating": left, "pool_before": before, "pool": pool}
    play.emit(SanityLost(fighter=victim, ability=ability, outcome="rating" if left < rating else "pool", **change))  # type: ignore[arg-type]
    if pool <= 0 < before:
        play.emit(SanityGone(fighter=victim))


class Sanity(Rule):
    # No `switch`, since the end of a case clears the toll whatever the options are.
    number, options, traits = "M5", (SANITY,), (SANITY_LOSS, TOLL)

    def new_scene(self, play: Play, fighter: Fighter, case_is_over: bool) -> None:
        if case_is_over:
            play.forget(fighter.key, TOLL)

    def conditions(self, state: State, fighter: Fighter) -> list[Phrase]:
        names = [name for name in fighter.ratings if role_of(name) == "sanity"] if SANITY.of(state.rules) else []
        had = [name for name in names if fighter.rating(name) or TOLL.of(fighter)]
        return [Phrase("condition.no_sanity")] if had and not any(map(fighter.pool, had)) else []
