from pathlib import Path
from typing import Any

import click

from scuffle.importing import foes_from_words, merge, sample_party, stock_foes
from scuffle.words import say, term
from scuffle_cli.commands.import_ import party_option, read_sources, tell
from scuffle_cli.files import write_file
from scuffle_cli.saves import check_unused
from scuffle_cli.shared import reporting
from scuffle_cli.streams import json_text, print_json, warn

_STARTER_FOES = "3 thugs and a gangster"


@click.command("new")
@click.argument("foes", nargs=-1, metavar="[FOES]...")
@party_option
@click.option("--output", "-o", type=click.Path(path_type=Path, readable=False), help="Write the encounter here.")
@click.option("--force", is_flag=True, help="Let --output overwrite whatever is there.")
@click.option("--list", "listing", is_flag=True, help="List the stock foes.")
@reporting
def command(
    foes: tuple[str, ...],
    party: tuple[str, ...],
    output: Path | None,
    force: bool,
    listing: bool,
    as_json: bool,
    lang: str,
) -> None:
    """Write a starter encounter from the stock foes.

    FOES are plain words, in English or Russian: how many, who, and any numbers
    to change. Without --party, the investigators are a sample party of three.

    \b
    Examples:
      scuffle new --list
      scuffle new -o scene.json
      scuffle new six thugs, but Health 5 --party party.json -o scene.json
      scuffle new 4 cultists, a cult leader armor 1, 2 dogs > temple.json
    """
    if listing:
        _list_stock(lang, as_json)
        return
    if any(word.lower().endswith(".json") for word in foes):
        raise click.UsageError("Name a file with --output, to write it, or with --party, to read it.")
    opponents = foes_from_words(" ".join(foes) or _STARTER_FOES, lang)
    if output and not force:
        check_unused(output)
    if party:
        from scuffle_bridge.actors.importing import import_sources

        encounter, notes = import_sources([], party=read_sources(party, lang), foes=opponents)
    else:
        encounter, notes = merge([{"investigators": sample_party(lang), "opponents": opponents}])
    tell(notes, lang, as_json)
    if output:
        write_file(output, json_text(encounter, indent=2) + "\n")
    else:
        print_json(encounter, indent=2)
    if not (as_json or party):
        warn(say("import.sample_party", lang))
    if output and not as_json:
        warn(say("import.wrote", lang, file=output))


def _list_stock(lang: str, as_json: bool) -> None:
    stock = stock_foes(lang)
    if as_json:
        print_json(stock, indent=2)
        return
    width = max(len(entry["name"]) for entry in stock.values())
    for entry in stock.values():
        abilities = ", ".join(f"{term('ability', name, lang)} {rating}" for name, rating in entry["abilities"].items())
        click.echo(f"{entry['name']:{width}}  {abilities}\n{'':{width}}  {'; '.join(_particulars(entry, lang))}")


def _particulars(entry: dict[str, Any], lang: str) -> list[str]:
    weapons = (
        term("weapon", weapon, lang) if isinstance(weapon, str) else f"{weapon['name']} {weapon['damage']:+}"
        for weapon in entry["weapons"]
    )
    found = [", ".join(weapons)]
    for key, value in entry.items():
        if key not in ("name", "abilities", "weapons"):
            if isinstance(value, dict):
                value = ", ".join(f"{points} {term('kind', kind, lang)}" for kind, points in value.items())
            found.append(term("field", key, lang) + ("" if value is True else f" {value}"))
    return found
