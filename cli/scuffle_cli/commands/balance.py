import re

import click

from scuffle.forecast import Sweep, Tally, check_runs
from scuffle_cli.files import read_file, warning_line
from scuffle_cli.forecasting.as_json import left_out, sweep_row
from scuffle_cli.forecasting.jobs import simulating
from scuffle_cli.forecasting.options import INTERRUPTED, run_options, short_seed
from scuffle_cli.forecasting.watch import Watch
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json, warn


def _counts(_context: click.Context, _parameter: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*(?:[-–—]|\.\.)\s*([0-9]{1,9}))?\s*", text)
    if not found or not (counts := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise click.BadParameter("give the fewest and the most, as in 2-8.")
    return counts


@click.command("balance")
@click.argument("file")
@click.option("--foe", required=True, metavar="NAME", help="The opponent to have more or fewer of.")
@click.option(
    "--counts", metavar="2-8", callback=_counts, help="The numbers of them to try. Default: ten around the file's."
)
@run_options
@reporting
def command(
    file: str, foe: str, counts: range | None, runs: int, jobs: int, seed: int | None, as_json: bool, lang: str
) -> None:
    """Find how many of a foe the party can face.

    FILE is an encounter. It is simulated --runs times with each number of that
    foe. Ctrl-C stops early and shows the counts so far.

    \b
    Examples:
      scuffle balance examples/warehouse.json --foe thug
      scuffle balance examples/warehouse.json --foe thug --counts 2-6 --json
    """
    sweep = Sweep(read_file(file), foe)
    for problem in sweep.warnings:
        warn(warning_line(file, problem, lang))
    counts = counts or sweep.usual_counts()
    sweep.check(counts[-1])
    asked = runs * len(counts)
    check_runs(asked)
    seed = short_seed() if seed is None else seed
    tallies: dict[int, Tally] = {}
    with Watch(asked, lang) as watch, simulating(seed, runs, jobs, watch) as simulate:
        for count in counts:
            tallies[count] = simulate(sweep.with_count(count), None)
            if watch.interrupted:
                break
    played = sum(tally.runs for tally in tallies.values())
    if as_json:
        rows = [sweep_row(count, tally) for count, tally in tallies.items()]
        about = {"foe": sweep.foe, "seed": seed, "interrupted": played < asked}
        print_json({**about, "counts": rows, **left_out(sweep.ignored)})
    else:
        from scuffle_cli.forecasting.as_text import Report

        report = Report(lang)
        report.sweep(sweep.foe, sweep.in_file, tallies, runs, seed)
        report.left_out(sweep.ignored)
        if played < asked:
            report.stopped_early(played, asked)
    if played < asked:
        raise SystemExit(INTERRUPTED)
