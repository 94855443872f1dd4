import json

import click

from scuffle_cli.streams import print_json
from scuffle_schemas import NAMES, schema_path


@click.command("schema")
@click.argument("name", type=click.Choice(NAMES))
@click.option("--json", "as_json", is_flag=True, hidden=True, expose_value=False)
def command(name: str) -> None:
    """Print a JSON Schema, for an editor's hints and checks.

    \b
    Examples:
      scuffle schema encounter > encounter.schema.json
      scuffle schema command
    """
    print_json(json.loads(schema_path(name).read_bytes()), indent=2)
