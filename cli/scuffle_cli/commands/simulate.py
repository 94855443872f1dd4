import click

from scuffle import SeededDice, limits
from scuffle.forecast import check_runs, ignored
from scuffle.session import Session
from scuffle_cli.files import open_fight
from scuffle_cli.forecasting.as_json import left_out, simulation
from scuffle_cli.forecasting.jobs import simulating
from scuffle_cli.forecasting.options import INTERRUPTED, run_options, short_seed
from scuffle_cli.forecasting.watch import Watch
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json


@click.command("simulate")
@click.argument("file")
@run_options
@click.option(
    "--replay",
    type=click.IntRange(0, limits.RUNS - 1),
    metavar="RUN",
    help="Show this one run of --seed as a full log. The first is 0.",
)
@reporting
def command(file: str, runs: int, jobs: int, seed: int | None, replay: int | None, as_json: bool, lang: str) -> None:
    """Play a fight many times, and show how it tends to go.

    FILE is an encounter, or a save to go on from. Everyone plays by policy, as
    in `fight --auto`. Ctrl-C stops early and shows the runs so far.

    \b
    Examples:
      scuffle simulate examples/chapter.json
      scuffle simulate examples/monster.json --runs 100000 --jobs 2 --json
      scuffle simulate examples/chapter.json --seed 1 --replay 17
    """
    if replay is not None and seed is None:
        raise click.UsageError("--replay needs the --seed of the simulation.")
    check_runs(runs)
    seed = short_seed() if seed is None else seed
    fight = open_fight(file, lang)
    if replay is not None:
        # Given to `open_fight`, these dice could be wound on to where a save left them.
        fight.dice = SeededDice(seed, replay)
        _replay(fight, as_json, lang)
        return
    state = fight.state
    with Watch(runs, lang) as watch, simulating(seed, runs, jobs, watch) as simulate:
        tally = simulate(state, _won_in(fight))
    interrupted = tally.runs < runs
    if as_json:
        print_json({"seed": seed, "interrupted": interrupted, **simulation(state, tally), **left_out(ignored(state))})
    else:
        from scuffle_cli.forecasting.as_text import Report

        report = Report(lang)
        report.simulation(state, tally, seed)
        if interrupted:
            report.stopped_early(tally.runs, runs)
    if interrupted:
        raise SystemExit(INTERRUPTED)


def _won_in(fight: Session) -> int | None:
    """The log knows the round of the deciding blow; the state may have moved on."""
    rounds = (event.get("round") for event in reversed(fight.log) if event["type"] == "winner")
    won_in = next(rounds, None)
    return won_in if type(won_in) is int and 0 < won_in <= fight.state.round else None


def _replay(fight: Session, as_json: bool, lang: str) -> None:
    events = fight.play_out()
    if as_json:
        print_json(fight.view())
        return
    from scuffle_cli.interactive.screen import Screen

    screen = Screen(lang)
    screen.log(events)
    screen.tracker(fight.state)
