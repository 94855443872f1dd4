"""A tally as `--json` prints it. `intervals` has the same shape as the shares beside it."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from scuffle.forecast import Ends, EveningTally, Ignored, Recommendation, Share, Tally
from scuffle.model import Fighter

_Json = dict[str, Any]
_Show = Callable[[Share], object]
_share, _interval = attrgetter("share"), attrgetter("low", "high")


def _risk(tally: Ends, show: _Show) -> _Json:
    outcome = {key: show(share) for key, share in tally.outcome_shares().items()}
    return {"outcome": outcome, **{risk: show(share) for risk, share in tally.risk_shares().items()}}


def _details(cast: list[Fighter], tally: Tally, show: _Show) -> _Json:
    fighters = {
        fighter.name: {fate: show(share) for fate, share in tally.fates(place).items()}
        for place, fighter in enumerate(cast)
    }
    rounds = {str(length): show(share) for length, share in tally.length_shares().items()}
    return {**_risk(tally, show), "fighters": fighters, "rounds": rounds}


def simulation(cast: list[Fighter], tally: Tally) -> _Json:
    shares = _details(cast, tally, _share)
    for place, fighter in enumerate(cast):
        shares["fighters"][fighter.name] |= {f"mean_{name}": tally.mean(name, place) for name in ("spent", "health")}
    return {
        "runs": tally.runs,
        **shares,
        "mean_rounds": tally.mean_rounds,
        "intervals": _details(cast, tally, _interval),
        "examples": dict(sorted(tally.examples.items())),
    }


def scenes(evening: EveningTally, files: Sequence[str], names: Sequence[str | None]) -> list[_Json]:
    """A scene's shares are of the runs that reached it."""
    rows = []
    for file, name, tally in zip(files, names, evening.scenes, strict=True):
        reached, row = evening.share(tally.runs), summary(tally)
        row["intervals"]["reached"] = _interval(reached)
        rows.append({"file": file, "name": name, "reached": reached.share, **row})
    return rows


def under_plain_play(ends: Ends) -> _Json:
    return {"plain": _risk(ends, _share)}


def left_out(ignored: list[Ignored]) -> _Json:
    return {"ignored": [{"fighter": one.fighter, "kind": one.kind, "text": one.text} for one in ignored]}


def danger(risk: Share) -> _Json:
    return {"risk": risk.share, "risk_interval": _interval(risk)}


def recommended(best: Recommendation, of: str) -> _Json:
    return {"of": of, "wanted": best.wanted, "value": best.value, **danger(best.risk), "near": best.near}


def summary(tally: Tally) -> _Json:
    return {
        "runs": tally.runs,
        **_risk(tally, _share),
        "mean_rounds": tally.mean_rounds,
        "intervals": _risk(tally, _interval),
    }
