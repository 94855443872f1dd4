import click

from scuffle.present import order_lines, reason
from scuffle_cli.files import encoding_option, open_fight
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json


@click.command("order")
@click.argument("file")
@encoding_option
@reporting
def command(file: str, as_json: bool, lang: str) -> None:
    """Show the order of action, with the reason for each place.

    FILE is an encounter or a save.

    \b
    Examples:
      scuffle order examples/chapter.json
      scuffle order examples/chapter.json --json
    """
    state = open_fight(file, lang).state
    if as_json:
        reasons = {state.fighters[key].name: reason(state, state.fighters[key], lang) for key in state.order}
        print_json({"order": list(reasons), "reasons": reasons})
        return
    for line in order_lines(state, lang):
        click.echo(line)
