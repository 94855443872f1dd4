from pathlib import Path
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

    PRESET is a set of rules, such as horror; --list says what each is for.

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
        if as_json:
            print_json(stock_foes(lang), indent=2)
        else:
            _tell_of(lang, stock_foes(lang))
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
        _tell_of(lang, {}, stderr=True)
    if not (as_json or party):
        warn(say("import.sample_party", lang))
    deliver(encounter, output, lang, force=force, quiet=as_json)


def _tell_of(lang: str, stock: dict[str, Any], *, stderr: bool = False) -> None:
    """List the presets, and these stock foes."""
    from scuffle_cli.interactive.display.screen import Screen  # It is slow to import.

    screen = Screen(lang, stderr=stderr)
    screen.say("cli.presets")
    screen.presets()
    if stock:
        screen.print(f"\n{say('cli.stock', lang)}")
        screen.glossary((entry["name"], _particulars(entry, lang)) for entry in stock.values())


def _weapon(weapon: str | dict[str, Any], lang: str) -> str:
    if isinstance(weapon, str):
        return term("weapon", weapon, lang)
    more = present.listed(
        {key: weapon[key] for key in weapon if key not in ("type", "name", "damage", "ability")}, lang
    )
    damage = f" {weapon['damage']:+}" if "damage" in weapon else ""
    return term("weapon", weapon.get("name", weapon["type"]), lang) + damage + f" ({'; '.join(more)})" * bool(more)


def _particulars(entry: dict[str, Any], lang: str) -> str:
    abilities = ", ".join(f"{term('ability', name, lang)} {rating}" for name, rating in entry["abilities"].items())
    fields = {key: value for key, value in entry.items() if key not in ("name", "abilities", "weapons", "notes")}
    weapons = ", ".join(_weapon(weapon, lang) for weapon in entry["weapons"])
    return f"{abilities}\n{'; '.join(filter(None, [weapons, *present.listed(fields, lang)]))}"
