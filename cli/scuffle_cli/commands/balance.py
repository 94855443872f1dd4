import re
from functools import partial

import click

from scuffle import ScuffleError, limits
from scuffle.forecast import DANGERS, PLAIN_RUNS, Sweep, Tally, check_runs, read_risk, recommend, worth_trying
from scuffle.model.encounter import Style
from scuffle_cli.files import encoding_option, read_file, warn_of
from scuffle_cli.forecasting.as_json import danger, left_out, recommended, summary, under_plain_play
from scuffle_cli.forecasting.jobs import Jobs, with_value
from scuffle_cli.forecasting.options import INTERRUPTED, run_options
from scuffle_cli.forecasting.watch import Watch
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json, warn


def _range(_context: click.Context, parameter: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    number = "([0-9]{1,9})" if parameter.name == "counts" else "([+-]?[0-9]{1,9})"
    found = re.fullmatch(rf"\s*{number}(?:\s*(?:[-–—]|\.\.)\s*{number})?\s*", text.replace("\u2212", "-"))
    if not found or not (values := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise click.BadParameter("give the least and the most, as in 2-8.")
    return values


def _risk(text: str) -> float:
    try:
        return read_risk(text)
    except ScuffleError as error:
        raise click.BadParameter(error.message()) from None


@click.command("balance")
@click.argument("file")
@click.option("--foe", metavar="NAME", help="The opponent to change. Needed if there are several kinds.")
@click.option("--vary", default="count", help="count (the default), health, damage, armor, power or an ability.")
@click.option("--counts", metavar="2-8", callback=_range, help="How many of them. Default: ten around the file's.")
@click.option("--values", metavar="10-20", callback=_range, help="The same, for whatever is varied.")
@click.option("--risk", metavar="20%", type=_risk, help="Recommend the value whose risk is nearest to this.")
@click.option("--of", type=click.Choice(DANGERS, case_sensitive=False), help="Which risk. Default: losing.")
@run_options
@encoding_option
@reporting
def command(
    file: str,
    foe: str | None,
    vary: str,
    counts: range | None,
    values: range | None,
    risk: float | None,
    of: str | None,
    runs: int,
    jobs: int | None,
    seed: int,
    play: Style | None,
    as_json: bool,
    lang: str,
) -> None:
    """Find how many of a foe the party can face, or how tough a one.

    FILE is an encounter. It is simulated --runs times with each value of one
    number of that foe. Ctrl-C stops early and shows the values so far.

    \b
    Examples:
      scuffle balance examples/warehouse.json --foe thug
      scuffle balance examples/warehouse.json --foe thug --counts 2-6 --json
      scuffle balance examples/monster.json --vary health --risk 20%
      scuffle balance examples/monster.json --vary damage --risk 0.1 --of dead
    """
    if of and risk is None:
        raise click.UsageError("--of needs a --risk, as in --risk 20% --of dead.")
    try:
        sweep = Sweep(read_file(file), foe, vary, play)
    except ScuffleError as error:
        if error.args == ("unknown_fighter.which_foe",):
            warn(error.message(lang))
            raise SystemExit(click.UsageError.exit_code) from None
        raise
    if counts and (values or sweep.number.name != "count"):
        raise click.UsageError("--counts is for the count alone. --values gives the range of any number.")
    warn_of(file, sweep.warnings, lang)
    chosen, of = counts or values, of or DANGERS[0]
    first = chosen or sweep.usual
    sweep.check(first[0])
    sweep.check(first[-1])
    check_runs(runs * len(first))
    tallies: dict[int, Tally] = {}
    with Watch(runs * len(first), lang) as watch, Jobs(seed, jobs, watch) as players:
        waiting = [*first]
        while waiting and not (tallies and watch.interrupted):
            set_ups = (partial(with_value, sweep, value, sweep.style) for value in waiting)
            tallies |= zip(waiting, players.simulate(runs, *set_ups), strict=False)
            risks = {value: tally.danger(of) for value, tally in tallies.items()}
            searches = not chosen and watch.asked + runs <= limits.RUNS
            further = worth_trying(sweep, risks, risk) if risk is not None and searches else None
            waiting = [] if further is None else [further]
            watch.asked += runs * len(waiting)
        best = None if risk is None else recommend(sweep, risks, risk)
        # The value that the report opens with. JSON needs plain play only for a recommendation.
        told, plain = best.value if best else min(tallies, key=sweep.change_to), None
        if sweep.compares and not watch.left and (best or not as_json):
            watch.asked += (again := min(runs, PLAIN_RUNS))
            (plain,) = players.simulate(again, partial(with_value, sweep, told, "plain"))
    tallies, interrupted = dict(sorted(tallies.items())), watch.left > 0
    if interrupted:
        # A search that was cut short has no advice to give.
        best = None
    if as_json:
        key = "count" if sweep.number.name == "count" else "value"
        rows = [
            {key: value, **summary(tally), **({} if risk is None else danger(risks[value]))}
            for value, tally in tallies.items()
        ]
        about = {"foe": sweep.foe, "vary": sweep.number.name, "in_file": sweep.in_file}
        compared = under_plain_play(plain or tallies[best.value]) if best and play is None else {}
        advice = {} if risk is None else {"recommended": best and recommended(best, of) | compared}
        print_json(
            {**about, "seed": seed, "interrupted": interrupted, f"{key}s": rows, **advice, **left_out(sweep.ignored)}
        )
    else:
        from scuffle_cli.forecasting.as_text import Report

        report = Report(lang)
        if not interrupted:
            report.sentence(sweep.told(told, tallies[told], plain, lang))
        if best:
            report.sentence(best.message(sweep, of, lang), warns=not best.near or bool(sweep.unplayed))
        report.left_out(sweep.ignored)
        report.sweep(sweep, tallies, runs, seed, None if risk is None else of)
        if interrupted:
            report.stopped_early(watch.asked - watch.left, watch.asked)
    if interrupted:
        raise SystemExit(INTERRUPTED)
