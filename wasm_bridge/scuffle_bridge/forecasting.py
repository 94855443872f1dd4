"""The `forecast` op: one short batch of runs, added to the tally of the batches before it."""

import json
from collections.abc import Mapping
from functools import lru_cache

from scuffle.errors import ScuffleError
from scuffle.forecast import Simulator, Tally, check_runs, ignored, lineup
from scuffle.formats import read_stored, write_stored
from scuffle.words import say
from scuffle_bridge.request import Request


@lru_cache(maxsize=1)
def _simulator(state_json: str) -> Simulator:
    """Its tables fill as it runs, so the next batch of this state is quicker. No reply depends on it."""
    return Simulator(Request({"state": json.loads(state_json)}).state())


def _tally_so_far(request: Request, fighters: int) -> Tally:
    stored = request.optional("tally", dict)
    if stored is None:
        return Tally.empty(fighters)
    try:
        tally: Tally = read_stored(Tally, stored)
    except ScuffleError:
        raise ScuffleError("bad_request.field", field="tally") from None
    if not tally.is_sound(fighters):
        raise ScuffleError("bad_request.field", field="tally")
    return tally


def op_forecast(request: Request) -> Mapping[str, object]:
    lang, seed, runs = request.lang, request.get("seed", int), request.get("runs", int)
    if runs < 1:
        raise ScuffleError("bad_request.field", field="runs")
    simulator = _simulator(json.dumps(request.get("state", dict)))
    fighters = lineup(simulator.state)
    tally = _tally_so_far(request, len(fighters))
    check_runs(tally.runs + runs)
    tally.add(simulator.tally(seed, range(tally.runs, tally.runs + runs)))
    return {
        "tally": write_stored(Tally, tally),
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
        "ignored": [thing.message(lang) for thing in ignored(simulator.state)],
        "rounds": [{"round": length, "share": share.share} for length, share in tally.length_shares().items()],
        "mean_rounds": tally.mean_rounds,
    }
