from pathlib import Path
from textwrap import fill
from typing import Any

import click

from scuffle import present
from scuffle.importing import foes_from_words, merge, sample_party, stock_foes
from scuffle.model import spellings
from scuffle.names import squash
from scuffle.rules import OFF, PRESETS, STABILITY
from scuffle.words import say, term
from scuffle_cli.commands.import_ import deliver, imported, output_options, party_option, tell
from scuffle_cli.files import encoding_option
from scuffle_cli.one_attack import Word
from scuffle_cli.saves import check_unused
from scuffle_cli.shared import reporting
from scuffle_cli.streams import print_json, warn

_STARTER_FOES = "3 thugs and a gangster"
_COLUMNS = 80


@click.command("new")
@click.argument("foes", nargs=-1, metavar="[PRESET] [FOES]...")
@click.option("--preset", type=Word("name", tuple(PRESETS)), help=f"The rules: {', '.join(PRESETS)}.")
@party_option
@output_options
@click.option("--list", "listing", is_flag=True, help="List the presets and the stock foes.")
@encoding_option
@reporting
def command(
    foes: tuple[str, ...],
    preset: str | None,
    party: tuple[str, ...],
    output: Path | None,
    force: bool,
    verbose: bool,
    listing: bool,
    as_json: bool,
    lang: str,
) -> None:
    """Write a starter encounter from the stock foes.

    PRESET is basic, horror, thriller, lethal or heroic; --list says what each is for.

    FOES are plain words, in English or Russian: how many, who, and any numbers
    to change. Without --party, the investigators are a sample party of three.

    \b
    Examples:
      scuffle new --list
      scuffle new -o scene.json
      scuffle new horror 3 cultists and a zombie -o crypt.json
      scuffle new six thugs, but Health 5 --party party.json -o scene.json
      scuffle new 4 cultists, a cult leader armor 1, 2 dogs -o temple.json
    """
    if listing:
        _list_stock(lang, as_json)
        return
    if any(word.lower().endswith(".json") for word in foes):
        raise click.UsageError("Name a file with --output, to write it, or with --party, to read it.")
    if foes and preset is None:
        first, _, rest = " ".join(foes).strip().partition(" ")
        if preset := spellings(tuple(PRESETS)).get(squash(first.rstrip(",:"))):
            foes = (rest,)
    opponents = foes_from_words(" ".join(foes) or _STARTER_FOES, lang)
    if output and not force:
        check_unused(output)
    if party:
        encounter = imported((), party, opponents, lang, as_json=as_json, verbose=verbose)
    else:
        sample = sample_party(lang, opponents, stability=STABILITY.name in PRESETS[preset or "basic"])
        encounter, notes = merge([{"investigators": sample, "opponents": opponents}])
        tell(notes, lang, as_json=as_json)
    if preset:
        # The party's file may state options, and they would win over the preset.
        kept = {
            name: value for name, value in encounter.get("rules", {}).items() if name not in OFF | {**PRESETS[preset]}
        }
        encounter = {"version": encounter["version"], "rules": {}} | encounter
        encounter["rules"] = kept | {"preset": preset}
    elif not (as_json or encounter.get("rules")):
        warn(_presets(lang))
    if not (as_json or party):
        warn(say("import.sample_party", lang))
    deliver(encounter, output, lang, force=force, quiet=as_json)


def _entries(rows: dict[str, list[str]]) -> str:
    """Each name, with its lines beside it."""
    width = max(map(len, rows)) + 2
    return "\n".join(
        fill(line, _COLUMNS, initial_indent=f"{'' if at else name:{width}}", subsequent_indent=" " * width)
        for name, lines in rows.items()
        for at, line in enumerate(lines)
    )


def _presets(lang: str) -> str:
    rows = {f"  {term('value', name, lang)}": [term("ui.preset", name, lang)] for name in PRESETS}
    return f"{say('cli.presets', lang)}\n{_entries(rows)}"


def _list_stock(lang: str, as_json: bool) -> None:
    stock = stock_foes(lang)
    if as_json:
        print_json(stock, indent=2)
        return
    rows = {f"  {entry['name']}": _particulars(entry, lang) for entry in stock.values()}
    click.echo(f"{_presets(lang)}\n\n{say('cli.stock', lang)}\n{_entries(rows)}")


def _weapon(weapon: str | dict[str, Any], lang: str) -> str:
    if isinstance(weapon, str):
        return term("weapon", weapon, lang)
    more = present.listed(
        {key: weapon[key] for key in weapon if key not in ("type", "name", "damage", "ability")}, lang
    )
    damage = f" {weapon['damage']:+}" if "damage" in weapon else ""
    return term("weapon", weapon.get("name", weapon["type"]), lang) + damage + f" ({'; '.join(more)})" * bool(more)


def _particulars(entry: dict[str, Any], lang: str) -> list[str]:
    abilities = ", ".join(f"{term('ability', name, lang)} {rating}" for name, rating in entry["abilities"].items())
    fields = {key: value for key, value in entry.items() if key not in ("name", "abilities", "weapons", "notes")}
    weapons = ", ".join(_weapon(weapon, lang) for weapon in entry["weapons"])
    return [abilities, "; ".join(filter(None, [weapons, *present.listed(fields, lang)]))]
