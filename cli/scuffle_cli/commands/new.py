from typing import Any

import click

from scuffle import present
from scuffle.importing import foes_from_words, merge, sample_party, stock_foes
from scuffle.model import spellings
from scuffle.names import squash
from scuffle.rules import OFF, PRESETS, STABILITY
from scuffle.session import Session
from scuffle.words import say
from scuffle_cli.commands.import_ import Import, import_options
from scuffle_cli.one_attack import Word
from scuffle_cli.streams import print_json, warn

_STARTER_FOES = "3 thugs and a gangster"


@click.command("new")
@click.argument("foes", nargs=-1, metavar="[PRESET] [FOES]...")
@click.option("--preset", type=Word(PRESETS), help="The rules.")
@click.option("--list", "listing", is_flag=True, help="List the presets and the stock foes.")
@import_options
def command(foes: tuple[str, ...], preset: str | None, listing: bool, **options: Any) -> None:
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
    as_json, lang = options["as_json"], options["lang"]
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
    job = Import(**options)
    if job.party:
        encounter = job.read((), opponents)
    else:
        sample = sample_party(lang, opponents, stability=STABILITY.name in PRESETS[preset or "basic"])
        encounter, notes = merge([{"investigators": sample, "opponents": opponents}])
        job.tell(notes)
    if preset:
        # The party's file may state options, and they would win over the preset.
        kept = {
            name: value for name, value in encounter.get("rules", {}).items() if name not in OFF | {**PRESETS[preset]}
        }
        encounter = {"version": encounter["version"], "rules": {}} | encounter
        encounter["rules"] = kept | {"preset": preset}
    elif not (as_json or encounter.get("rules")):
        _tell_of(lang, {}, stderr=True)
    if not (as_json or job.party):
        warn(say("import.sample_party", lang))
    job.deliver(encounter)


def _tell_of(lang: str, stock: dict[str, Any], *, stderr: bool = False) -> None:
    """List the presets, and these stock foes."""
    from scuffle_cli.interactive.display.screen import Screen  # It is slow to import.

    screen = Screen(lang, stderr=stderr)
    screen.say("cli.presets")
    screen.presets()
    if stock:
        screen.print(f"\n{say('cli.stock', lang)}")
        state = Session.open({"investigators": [], "opponents": [*stock.values()]}).state
        sheets = (present.sheet(state, foe, lang) for foe in state.fighters.values())
        screen.glossary((name, f"{abilities}\n{'; '.join(rest)}") for name, abilities, *rest in sheets)
