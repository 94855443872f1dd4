import click

from scuffle.dice import succeeds
from scuffle.errors import ScuffleError
from scuffle.words import say, working
from scuffle_cli.shared import POINTS, WHOLE, dice_from, dice_options, reporting
from scuffle_cli.streams import print_json


@click.command("roll")
@click.option("--spend", type=POINTS, default=0, help="Points added to the die.")
@click.option("--difficulty", type=WHOLE, default=4, show_default=True, help="What die and spend must reach.")
@dice_options
@reporting
def command(spend: int, difficulty: int, seed: int | None, faces: list[int] | None, as_json: bool, lang: str) -> None:
    """Roll one test.

    \b
    Examples:
      scuffle roll
      scuffle roll --spend 2 --difficulty 5
      scuffle roll --dice 3 --spend 1 --json
    """
    if (die := dice_from(seed, faces).roll()) is None:
        raise ScuffleError("out_of_dice")
    success = succeeds(die, spend, 0, difficulty)
    test = {"die": die, "spend": spend, "total": die + spend, "difficulty": difficulty, "success": success}
    if as_json:
        print_json(test)
    else:
        click.echo(f"{working.roll(test, lang)}, {say('event.success' if success else 'event.failure', lang)}.")
