"""The `plan`, `balance` and `tune` ops: forecasts of a form, before the fight starts.

Each call plays for a moment, and adds to the `tally` of the calls before it, until it is `done` with its `runs`.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from time import perf_counter

from scuffle.errors import ScuffleError, problems_of
from scuffle.forecast import (
    DANGERS,
    PLAIN_RUNS,
    Ends,
    EveningTally,
    Forecast,
    LaterScene,
    Recommendation,
    Sweep,
    Tables,
    Tally,
    check_runs,
    kinds_of,
    later_scene,
    notes_on,
    read_risk,
    recommend,
    worth_trying,
)
from scuffle.formats import read_stored, write_stored
from scuffle.model import FIGHTING_SIDES
from scuffle.model.encounter import Style
from scuffle.session import Session
from scuffle_bridge.forecasting import tally_so_far, worded
from scuffle_bridge.request import Json, Request

# The longest that a check of the form, or Start, should wait behind a call.
_SECONDS = 0.03
_LARGEST_BATCH = 200
# These first runs wait for no tables to fill. They give the first estimate, and the first advice.
_FEW = 20
_MOST_VALUES = 24


class _Form:
    """What is worth keeping between calls about one encounter. No reply depends on it."""

    def __init__(self, text: str) -> None:
        try:
            self.text, self.state = text, Session.open(text).state
        except ScuffleError:
            raise ScuffleError("invalid_file.form") from None
        if not {fighter.side for fighter in self.state.fighters.values()}.issuperset(FIGHTING_SIDES):
            raise ScuffleError("invalid_file.one_sided")
        self.tables = Tables()


_form = lru_cache(maxsize=1)(_Form)


@lru_cache(maxsize=1)
def _later(form: _Form, scenes_json: str) -> list[LaterScene]:
    scenes = []
    for number, source in enumerate(json.loads(scenes_json), 2):
        try:
            scenes.append(later_scene(form.state, source))
        except ScuffleError as error:
            raise ScuffleError("invalid_file.scene", problems_of(error)[:1], number=number) from None
    return scenes


@lru_cache(maxsize=1)
def _forecast(form: _Form, scenes_json: str, first_aid: bool) -> Forecast:
    return Forecast(form.state, None, _later(form, scenes_json), first_aid, tables=form.tables)


@lru_cache(maxsize=1)
def _sweep(form: _Form, foe: str | None, vary: str) -> tuple[Sweep, Callable[[int, Style], Forecast]]:
    """A choice that the form no longer has gives way: to the count of the commonest foe, or a lone one's Health."""
    kinds = kinds_of(form.state)
    foe = foe if foe in kinds else max(kinds, key=lambda kind: len(kinds[kind]))
    if vary not in (number.name for number in Sweep(form.text, foe).numbers):
        vary = "count" if len(kinds[foe]) > 1 else "health"
    sweep = Sweep(form.text, foe, vary)
    return sweep, cache(lambda value, style: Forecast(sweep.opening(value), style, tables=form.tables))


def _batches() -> Iterator[int]:
    """How many runs to play next, for as long as there is time. There is always one."""
    size, began = 1, perf_counter()
    end = began + _SECONDS
    while size:
        yield size
        now = perf_counter()
        size, began = max(0, min(int(size * min(2, (end - now) / max(now - began, 1e-4))), _LARGEST_BATCH)), now


def _asked(request: Request) -> tuple[_Form, int, int]:
    if (runs := request.get("runs", int)) < 1:
        raise ScuffleError("bad_request.field", field="runs")
    check_runs(runs)
    return _form(json.dumps(request.get("encounter", dict))), request.get("seed", int), runs


def op_plan(request: Request) -> Json:
    """The `encounter`, and then any `scenes`, with `first_aid` between them."""
    (form, seed, runs), lang = _asked(request), request.lang
    first_aid = bool(request.optional("first_aid", bool))
    later = _later(form, scenes := json.dumps(request.optional("scenes", list) or []))
    forecast = _forecast(form, scenes, first_aid)
    tally = tally_so_far(request, forecast.empty())
    for size in _batches():
        tally.add(forecast.tally(seed, range(tally.runs, runs)[:size]))
        if tally.runs >= runs:
            break
    return {
        **worded(forecast, tally, lang),
        "scenes": [_scene_row(tally, scene) for scene in tally.scenes] if isinstance(tally, EveningTally) else None,
        "notes": notes_on(form.state, later, first_aid, lang),
        "done": tally.runs >= runs,
    }


def _scene_row(evening: Tally, scene: Tally) -> Json:
    shares = {"reached": evening.share(scene.runs), "won": scene.wins, **scene.risk_shares()}
    return {key: share._asdict() for key, share in shares.items()}


@dataclass
class _Point:
    """How the runs with one value ended. Only the value that is recommended has `plain` runs."""

    value: int
    ends: Ends = field(default_factory=Ends)
    plain: Ends = field(default_factory=Ends)

    @property
    def runs(self) -> int:
        return self.ends.runs


def _points(request: Request, sweep: Sweep) -> list[_Point]:
    try:
        points: list[_Point] = read_stored(list[_Point], request.optional("tally", list) or [])
    except ScuffleError:
        raise ScuffleError("bad_request.field", field="tally") from None
    if not all(point.ends.adds_up() and point.plain.adds_up() for point in points):
        raise ScuffleError("bad_request.field", field="tally")
    return points or [_Point(value) for value in sweep.usual]


def op_balance(request: Request) -> Json:
    """The risk `of` something at each value of one number of a `foe`, and the value nearest to the `risk` wanted."""
    (form, seed, runs), lang, of = _asked(request), request.lang, request.get("of", str)
    if of not in DANGERS:
        raise ScuffleError("bad_request.field", field="of")
    sweep, forecast = _sweep(form, request.optional("foe", str), request.optional("vary", str) or "")
    points, problems, wanted = _points(request, sweep), [], None
    try:
        wanted = read_risk(request.optional("risk", str) or "")
    except ScuffleError as error:
        problems.append({"code": error.code, "path": "", "message": error.message(lang)})

    was_played = all(point.runs >= runs for point in points)
    for size in _batches():
        point = min(points, key=lambda point: point.runs)
        if point.runs >= runs:
            break
        # The first few go round quickly, so that the whole curve shows at once.
        some = range(point.runs, runs)[: min(size, 2 + point.runs)]
        point.ends.add_ends(forecast(point.value, sweep.style).tally(seed, some))

    risks = {point.value: point.ends.danger(of) for point in points if point.runs}
    fewest = min(point.runs for point in points)
    settled = fewest >= min(runs, _FEW)
    searches = settled and len(points) < _MOST_VALUES
    if wanted is not None and searches and (further := worth_trying(sweep, risks, wanted)) is not None:
        points, settled = [*points, _Point(further)], False
    best = None if wanted is None else _advice(sweep, points, wanted, of, settled=settled)
    told = next((point for point in points if best and point.value == best.value), None)
    done = settled and fewest >= runs
    if done and told and sweep.compares:
        again = range(min(runs, PLAIN_RUNS))
        # A call that has just finished the curve has used up its time.
        for size in _batches() if was_played else ():
            told.plain.add_ends(forecast(told.value, "plain").tally(seed, again[told.plain.runs :][:size]))
            if told.plain.runs >= len(again):
                break
        done = told.plain.runs >= len(again)
    return {
        "tally": write_stored(list[_Point], points),
        "runs": sorted(point.runs for point in points)[len(points) // 2],
        "done": done,
        "sentence": told and sweep.told(told.value, told.ends, told.plain, lang),
        "ignored": [thing.message(lang) for thing in sweep.unplayed],
        "foe": sweep.foe,
        "foes": sweep.kinds,
        "vary": sweep.number.name,
        "numbers": [{"value": number.name, "label": number.label(lang)} for number in sweep.numbers],
        "in_file": sweep.in_file,
        "wanted": wanted,
        "problems": problems,
        "points": [
            {"value": value, "shown": sweep.number.shown(value), **risks[value]._asdict()} for value in sorted(risks)
        ],
        "recommended": best and {"value": best.value, "near": best.near, "message": best.message(sweep, of, lang)},
    }


def _advice(sweep: Sweep, points: list[_Point], wanted: float, of: str, *, settled: bool) -> Recommendation | None:
    """A value that has only begun its runs is no rival yet, and none is called out of reach during the search."""
    most = max(point.runs for point in points)
    best = recommend(sweep, {one.value: one.ends.danger(of) for one in points if one.runs * 3 >= most}, wanted)
    return best if settled or (most >= _FEW and best.near) else None


def op_tune(request: Request) -> Json:
    """The `encounter` with this `value` of a number of a `foe`."""
    sweep = Sweep(request.get("encounter", dict), request.get("foe", str), request.get("vary", str))
    return {"encounter": sweep.encounter(request.get("value", int))}
