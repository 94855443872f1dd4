"""The `forecast` op: one short batch of runs, added to the tally of the batches before it."""

import json
from functools import lru_cache

from scuffle.errors import ScuffleError
from scuffle.forecast import Forecast, Tables, Tally, check_runs, opening
from scuffle.formats import read_stored, write_stored
from scuffle.words import say
from scuffle_bridge.request import Json, Request


@lru_cache(maxsize=1)
def _forecast(state_json: str) -> Forecast:
    """Its tables fill as it runs, so the next batch of this state is quicker. No reply depends on it."""
    return Forecast(Request({"state": json.loads(state_json)}).state(), tables=Tables())


def tally_so_far(request: Request, empty: Tally) -> Tally:
    stored = request.optional("tally", dict)
    if stored is None:
        return empty
    try:
        tally: Tally = read_stored(type(empty), stored)
    except ScuffleError:
        raise ScuffleError("bad_request.field", field="tally") from None
    if not tally.is_like(empty):
        raise ScuffleError("bad_request.field", field="tally")
    return tally


def op_forecast(request: Request) -> Json:
    """With no `runs`, the tally is only worded afresh."""
    seed, runs = request.get("seed", int), request.optional("runs", int)
    forecast = _forecast(json.dumps(request.get("state", dict)))
    tally = tally_so_far(request, forecast.empty())
    if (tally.runs if runs is None else runs) < 1:
        raise ScuffleError("bad_request.field", field="runs")
    check_runs(total := tally.runs + (runs or 0))
    tally.add(forecast.tally(seed, range(tally.runs, total)))
    return worded(forecast, tally, request.lang)


def worded(forecast: Forecast, tally: Tally, lang: str) -> Json:
    beside = tally.plain.shares() if tally.plain else {}
    rows = {
        key: {"label": say(f"forecast.{key}", lang), **share._asdict(), "plain": beside[key].share if beside else None}
        for key, share in tally.shares().items()
    }
    return {
        "tally": write_stored(type(tally), tally),
        "runs": tally.runs,
        "sentence": opening(tally, tally.plain, lang, "evening" if forecast.later else "fight"),
        "outcome": [{"key": key, **rows[key]} for key in tally.outcome_shares()],
        **{risk: rows[risk] for risk in tally.risks},
        "fighters": [
            {
                "name": fighter.name,
                "side": fighter.side,
                **{fate: share._asdict() for fate, share in tally.fates(place).items()},
                "mean_health": tally.mean("health", place),
            }
            for place, fighter in enumerate(forecast.cast)
        ],
        "ignored": [thing.message(lang) for thing in forecast.ignored],
        "rounds": [{"round": length, "share": share.share} for length, share in tally.length_shares().items()],
        "mean_rounds": tally.mean_rounds,
    }
