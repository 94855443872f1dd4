"""The `forecast` op: one short batch of runs, added to the tally of the batches before it."""

import json
from functools import lru_cache
from typing import TypeVar

from scuffle.errors import ScuffleError
from scuffle.forecast import Ignored, Simulator, Tally, check_runs, ignored, lineup
from scuffle.formats import read_stored, write_stored
from scuffle.model import Fighter
from scuffle.words import say
from scuffle_bridge.request import Json, Request

_Tally = TypeVar("_Tally", bound=Tally)


@lru_cache(maxsize=1)
def _simulator(state_json: str) -> Simulator:
    """Its tables fill as it runs, so the next batch of this state is quicker. No reply depends on it."""
    return Simulator(Request({"state": json.loads(state_json)}).state())


def tally_so_far(request: Request, empty: _Tally) -> _Tally:
    stored = request.optional("tally", dict)
    if stored is None:
        return empty
    try:
        tally: _Tally = read_stored(type(empty), stored)
    except ScuffleError:
        raise ScuffleError("bad_request.field", field="tally") from None
    if not tally.is_like(empty):
        raise ScuffleError("bad_request.field", field="tally")
    return tally


def op_forecast(request: Request) -> Json:
    """With no `runs`, the tally is only worded afresh."""
    seed, runs = request.get("seed", int), request.optional("runs", int)
    simulator = _simulator(json.dumps(request.get("state", dict)))
    fighters = lineup(simulator.state)
    tally = tally_so_far(request, Tally.empty(len(fighters)))
    if (tally.runs if runs is None else runs) < 1:
        raise ScuffleError("bad_request.field", field="runs")
    check_runs(total := tally.runs + (runs or 0))
    tally.add(simulator.tally(seed, range(tally.runs, total)))
    return worded(tally, fighters, ignored(simulator.state), request.lang)


def worded(tally: Tally, fighters: list[Fighter], left_out: list[Ignored], lang: str) -> Json:
    return {
        "tally": write_stored(type(tally), tally),
        "runs": tally.runs,
        "outcome": [
            {"key": key, "label": say(f"forecast.{key}", lang), **share._asdict()}
            for key, share in tally.outcome_shares().items()
        ],
        **{risk: {"label": say(f"forecast.{risk}", lang), **s._asdict()} for risk, s in tally.risk_shares().items()},
        "fighters": [
            {
                "name": fighter.name,
                "side": fighter.side,
                **{fate: share._asdict() for fate, share in tally.fates(place).items()},
                "mean_health": tally.mean("health", place),
            }
            for place, fighter in enumerate(fighters)
        ],
        "ignored": [thing.message(lang) for thing in left_out],
        "rounds": [{"round": length, "share": share.share} for length, share in tally.length_shares().items()],
        "mean_rounds": tally.mean_rounds,
    }
