"""A tally as `--json` prints it. `intervals` has the same shape as the shares beside it."""

from collections.abc import Callable
from typing import Any

from scuffle.forecast import Share, Tally, lineup
from scuffle.model import State

_Json = dict[str, Any]
_Show = Callable[[Share], object]


def _share(share: Share) -> float:
    return share.share


def _interval(share: Share) -> list[float]:
    return [share.low, share.high]


def _risk(tally: Tally, show: _Show) -> _Json:
    outcome = {key: show(share) for key, share in tally.outcome_shares().items()}
    return {"outcome": outcome, "any_death": show(tally.share(tally.any_death))}


def _details(state: State, tally: Tally, show: _Show) -> _Json:
    fighters = {
        fighter.name: {"out": show(tally.share(out)), "dead": show(tally.share(dead))}
        for fighter, out, dead in zip(lineup(state), tally.out, tally.dead, strict=True)
    }
    rounds = {str(length): show(share) for length, share in tally.length_shares().items()}
    return {**_risk(tally, show), "fighters": fighters, "rounds": rounds}


def simulation(state: State, tally: Tally) -> _Json:
    shares = _details(state, tally, _share)
    for fighter, spent in zip(lineup(state), tally.spent, strict=True):
        shares["fighters"][fighter.name]["mean_spent"] = spent / tally.runs
    return {
        "runs": tally.runs,
        **shares,
        "mean_rounds": tally.mean_rounds,
        "intervals": _details(state, tally, _interval),
        "examples": dict(sorted(tally.examples.items())),
    }


def sweep_row(count: int, tally: Tally) -> _Json:
    return {
        "count": count,
        "runs": tally.runs,
        **_risk(tally, _share),
        "mean_rounds": tally.mean_rounds,
        "intervals": _risk(tally, _interval),
    }
