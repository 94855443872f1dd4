from functools import partial
from typing import Any

import click

from scuffle import ScuffleError, SeededDice, limits
from scuffle.forecast import EveningTally, Forecast, LaterScene, check_runs, later_scene, notes_on, opening
from scuffle.model import State
from scuffle.model.encounter import Style
from scuffle.session import Session
from scuffle.words import say
from scuffle_cli.files import encoding_option, open_fight, read_file, warn_of
from scuffle_cli.forecasting.as_json import left_out, scenes, simulation, under_plain_play
from scuffle_cli.forecasting.jobs import Jobs
from scuffle_cli.forecasting.options import INTERRUPTED, run_options
from scuffle_cli.forecasting.watch import Watch
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json, warn


@click.command("simulate")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--first-aid", is_flag=True, help="Between scenes, the party spends its Medic on its wounds.")
@run_options
@click.option(
    "--replay",
    type=click.IntRange(0, limits.RUNS - 1),
    metavar="RUN",
    help="Show this one run of --seed as a full log. The first is 0.",
)
@encoding_option
@reporting
def command(
    files: tuple[str, ...],
    first_aid: bool,
    runs: int,
    jobs: int | None,
    seed: int,
    play: Style | None,
    replay: int | None,
    as_json: bool,
    lang: str,
) -> None:
    """Play a fight or an evening many times, and show how it tends to go.

    FILE is an encounter, or a save to go on from. Its party goes on through
    any further files, until a fight is not won. Investigators play sensibly,
    and the result of plain play, as in `fight --auto`, is shown beside that.
    Ctrl-C stops early and shows the runs so far.

    \b
    Examples:
      scuffle simulate examples/chapter.json
      scuffle simulate examples/monster.json --runs 100000 --json
      scuffle simulate examples/monster.json --play plain
      scuffle simulate examples/chapter.json --seed 1 --replay 17
      scuffle simulate docks.json warehouse.json cellar.json --first-aid
    """
    if replay is not None and click.get_current_context().get_parameter_source("seed") is click.ParameterSource.DEFAULT:
        raise click.UsageError("--replay needs the --seed of the simulation.")
    if first_aid and len(files) == 1:
        warn(say("evening.one_scene", lang))
    check_runs(runs * len(files))
    fight = open_fight(files[0], lang)
    state = fight.state
    later = [_later(state, file, lang) for file in files[1:]]
    for note in notes_on(state, later, first_aid, lang):
        warn(note)
    set_up = partial(Forecast, state, play, later, first_aid, _won_in(fight))
    forecast = set_up()
    if replay is not None:
        # Given to `open_fight`, these dice could be wound on to where a save left them.
        fight.dice, fight.state = SeededDice(seed, replay), forecast.as_played(state)
        _replay(fight, later, first_aid, as_json, lang)
        return
    with Watch(runs, lang) as watch, Jobs(seed, jobs, watch) as players:
        (tally,) = players.simulate(runs, set_up)
    interrupted, names = tally.runs < runs, [state.name, *(one.sample.name for one in later)]
    if as_json:
        result: dict[str, Any] = {"seed": seed, "interrupted": interrupted, **simulation(forecast.cast, tally)}
        if play is None:
            result |= under_plain_play(tally.plain or tally)
        if isinstance(tally, EveningTally):
            result |= {"first_aid": first_aid, "scenes": scenes(tally, files, names)}
        print_json(result | left_out(forecast.ignored))
    else:
        from scuffle_cli.forecasting.as_text import Report

        report = Report(lang)
        report.sentence(opening(tally, tally.plain, lang, "evening" if later else "fight"))
        report.left_out(forecast.ignored)
        report.heading(state, tally, seed)
        if isinstance(tally, EveningTally):
            report.scenes(tally, [name or file for name, file in zip(names, files, strict=True)], first_aid=first_aid)
        report.simulation(forecast.cast, tally, f"--seed {seed}" + " --play plain" * (play == "plain"))
        if interrupted:
            report.stopped_early(tally.runs, runs)
    if interrupted:
        raise SystemExit(INTERRUPTED)


def _later(first: State, file: str, lang: str) -> LaterScene:
    content = read_file(file)
    try:
        scene = later_scene(first, content)
    except ScuffleError:
        warn(say("evening.bad_file", lang, file=file))
        raise
    warn_of(file, scene.warnings, lang)
    return scene


def _won_in(fight: Session) -> int | None:
    """The log knows the round of the deciding blow; the state may have moved on."""
    rounds = (event.get("round") for event in reversed(fight.log) if event["type"] == "winner")
    won_in = next(rounds, None)
    return won_in if type(won_in) is int and 0 < won_in <= fight.state.round else None


def _replay(fight: Session, later: list[LaterScene], first_aid: bool, as_json: bool, lang: str) -> None:
    played = [(fight, fight.play_out())]
    for scene in later:
        if fight.state.winner == "investigators":
            fight = Session(scene.opening(fight.state, first_aid=first_aid), fight.dice)
            played.append((fight, fight.play_out()))
    if as_json:
        print_json({**fight.view(), **({"scenes": [one.view() for one, _ in played]} if later else {})})
        return
    from scuffle_cli.interactive.display.screen import Screen

    screen = Screen(lang)
    for number, (one, events) in enumerate(played, 1):
        if later:
            screen.say("evening.in_scene", "bold", number=number, note=one.state.name or "")
        screen.recap(events, one.state)
