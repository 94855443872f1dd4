from decimal import Decimal
from fractions import Fraction

import click

from scuffle.forecast import Solution, duellists, ignored, solve
from scuffle.model import State
from scuffle_cli.files import encoding_option, open_fight
from scuffle_cli.forecasting.as_json import left_out
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json

_LONGEST_FRACTION = 60


@click.command("duel")
@click.argument("file")
@encoding_option
@reporting
def command(file: str, as_json: bool, lang: str) -> None:
    """Work out the exact odds of one against one, and the best spend.

    FILE is an encounter or a save, with one investigator and one opponent still
    in the fight. Both play by policy, with no limit on rounds. The best spend
    supposes that the investigator goes on choosing every spend well.

    \b
    Examples:
      scuffle duel examples/showdown.json
      scuffle duel warehouse.save.json --json
    """
    state = open_fight(file, lang).state
    solution = solve(state)
    if as_json:
        odds = {end: _exactly(chance) for end, chance in solution.odds._asdict().items()}
        print_json({**odds, "best": solution.best._asdict(), **left_out(ignored(state))})
    else:
        _tell(state, solution, lang)


def _exactly(chance: Fraction) -> str:
    # `str` refuses a whole number of more than 4,300 digits, and a long duel has those.
    numerator, denominator = Decimal(chance.numerator), Decimal(chance.denominator)
    return str(numerator) if denominator == 1 else f"{numerator}/{denominator}"


def _tell(state: State, solution: Solution, lang: str) -> None:
    from scuffle_cli.forecasting.as_text import Report, percent

    report, (odds, best), (ours, theirs) = Report(lang), solution, duellists(state)
    names = {"investigator": ours.name, "opponent": theirs.name}
    report.left_out(ignored(state))
    report.say("duel.heading", **names)
    shown = {end: chance for end, chance in odds._asdict().items() if chance or end != "draw"}
    short = all(len(_exactly(chance)) <= _LONGEST_FRACTION for chance in shown.values())
    for end, chance in shown.items():
        exactly = f" ({_exactly(chance)})" if short and chance.denominator > 1 else ""
        report.print(f"{percent(chance):>8}  {report.word(f'duel.{end}', **names)}{exactly}")
    if state.winner:
        report.say("forecast.won_already")
        return
    if not short:
        report.say("duel.long_fraction")
    report.print()
    report.say("duel.best", **names, win=percent(best.win))
    report.say("duel.spend", **names, spend=best.spend)
