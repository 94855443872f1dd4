"""The `forecast` op: one short batch of runs, added to the tally of the batches before it."""

import json
from collections.abc import Mapping
from functools import lru_cache

from scuffle.errors import ScuffleError
from scuffle.forecast import Simulator, Tally, check_runs, lineup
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
        "any_death": {"label": say("forecast.any_death", lang), **tally.share(tally.any_death)._asdict()},
        "fighters": [
            {
                "name": fighter.name,
                "side": fighter.side,
                "out": tally.share(out)._asdict(),
                "dead": tally.share(dead)._asdict(),
            }
            for fighter, out, dead in zip(fighters, tally.out, tally.dead, strict=True)
        ],
        "rounds": [{"round": length, "share": share.share} for length, share in tally.length_shares().items()],
        "mean_rounds": tally.mean_rounds,
    }
