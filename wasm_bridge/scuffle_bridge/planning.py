"""The `plan`, `balance` and `tune` ops: forecasts of a form, before the fight starts.

Each call plays for a moment, and adds to the `tally` of the calls before it, until it is `done` with its `runs`.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter

from scuffle.errors import ScuffleError, problems_of
from scuffle.forecast import (
    DANGERS,
    Evening,
    EveningTally,
    LaterScene,
    Share,
    Simulator,
    Sweep,
    Tables,
    Tally,
    check_runs,
    ignored_in,
    kinds_of,
    later_scene,
    lineup,
    notes_on,
    read_risk,
    recommend,
    worth_trying,
)
from scuffle.formats import read_stored, write_stored
from scuffle.model import FIGHTING_SIDES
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
def _player(form: _Form, scenes_json: str, first_aid: bool) -> Simulator | Evening:
    if later := _later(form, scenes_json):
        return Evening(form.state, None, later, first_aid)
    return Simulator(form.state, None, form.tables)


@lru_cache(maxsize=1)
def _sweep(form: _Form, foe: str | None, vary: str) -> tuple[Sweep, dict[int, Simulator]]:
    """A choice that the form no longer has gives way: to the count of the commonest foe, or a lone one's Health."""
    kinds = kinds_of(form.state)
    foe = foe if foe in kinds else max(kinds, key=lambda kind: len(kinds[kind]))
    if vary not in (number.name for number in Sweep(form.text, foe).numbers):
        vary = "count" if len(kinds[foe]) > 1 else "health"
    return Sweep(form.text, foe, vary), {}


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
    cast = [fighter for fighter in lineup(form.state) if not later or fighter.side == "investigators"]
    tally = tally_so_far(request, EveningTally.begun(len(cast), 1 + len(later)) if later else Tally.empty(len(cast)))
    for size in _batches():
        player = _player(form, scenes, first_aid)
        tally.add(player.tally(seed, range(tally.runs, runs)[:size]))
        if tally.runs >= runs:
            break
    return {
        **worded(tally, cast, ignored_in(form.state, later), lang),
        "scenes": [_scene_row(tally, scene) for scene in tally.scenes] if isinstance(tally, EveningTally) else None,
        "notes": notes_on(form.state, later, first_aid, lang),
        "done": tally.runs >= runs,
    }


def _scene_row(evening: Tally, scene: Tally) -> Json:
    won, risks = scene.outcome_shares()["investigators"], scene.risk_shares()
    shares = {"reached": evening.share(scene.runs), "won": won, **risks}
    return {key: share._asdict() for key, share in shares.items()}


@dataclass
class _Point:
    """Of the `runs` with one value, `befell` had the risk."""

    value: int
    runs: int
    befell: int

    @property
    def risk(self) -> Share:
        return Share.of(self.befell, self.runs)


def _points(request: Request, sweep: Sweep) -> list[_Point]:
    try:
        points: list[_Point] = read_stored(list[_Point], request.optional("tally", list) or [])
    except ScuffleError:
        raise ScuffleError("bad_request.field", field="tally") from None
    if not all(0 <= point.befell <= point.runs for point in points):
        raise ScuffleError("bad_request.field", field="tally")
    return points or [_Point(value, 0, 0) for value in sweep.usual]


def op_balance(request: Request) -> Json:
    """The risk `of` something at each value of one number of a `foe`, and the value nearest to the `risk` wanted."""
    (form, seed, runs), lang, of = _asked(request), request.lang, request.get("of", str)
    if of not in DANGERS:
        raise ScuffleError("bad_request.field", field="of")
    sweep, simulators = _sweep(form, request.optional("foe", str), request.optional("vary", str) or "")
    points, problems, wanted = _points(request, sweep), [], None
    try:
        wanted = read_risk(request.optional("risk", str) or "")
    except ScuffleError as error:
        problems.append({"code": error.code, "path": "", "message": error.message(lang)})

    for size in _batches():
        point = min(points, key=lambda point: point.runs)
        if point.runs >= runs:
            break
        if (key := point.value) not in simulators:
            simulators[key] = Simulator(sweep.opening(point.value), None, form.tables)
        # The first few go round quickly, so that the whole curve shows at once.
        played = simulators[key].tally(seed, range(point.runs, runs)[: min(size, 2 + point.runs)])
        point.runs, point.befell = point.runs + played.runs, point.befell + played.dangers()[of]

    risks, fewest = {point.value: point.risk for point in points if point.runs}, min(point.runs for point in points)
    settled = fewest >= min(runs, _FEW)
    searches = settled and len(points) < _MOST_VALUES
    if wanted is not None and searches and (further := worth_trying(sweep, risks, wanted)) is not None:
        points, settled = [*points, _Point(further, 0, 0)], False
    return {
        "tally": write_stored(list[_Point], points),
        "runs": sorted(point.runs for point in points)[len(points) // 2],
        "done": settled and fewest >= runs,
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
        "recommended": None if wanted is None else _advice(sweep, points, wanted, of, lang, settled=settled),
    }


def _advice(sweep: Sweep, points: list[_Point], wanted: float, of: str, lang: str, *, settled: bool) -> Json | None:
    """A value that has only begun its runs is no rival yet, and none is called out of reach during the search."""
    most = max(point.runs for point in points)
    best = recommend(sweep, {point.value: point.risk for point in points if point.runs * 3 >= most}, wanted)
    if not settled and (most < _FEW or not best.near):
        return None
    return {"value": best.value, "near": best.near, "message": best.message(sweep, of, lang)}


def op_tune(request: Request) -> Json:
    """The `encounter` with this `value` of a number of a `foe`."""
    sweep = Sweep(request.get("encounter", dict), request.get("foe", str), request.get("vary", str))
    return {"encounter": sweep.encounter(request.get("value", int))}
