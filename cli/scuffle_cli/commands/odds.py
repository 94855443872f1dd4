from typing import Any

import click

from scuffle.dice import sure_spend
from scuffle.words import say, working
from scuffle_cli.one_attack import TARGET, attack_options, staged
from scuffle_cli.shared import POINTS, reporting
from scuffle_cli.streams import print_json


@click.command("odds")
@attack_options
@click.option("--pool", type=POINTS, help="Points in the pool. Default: enough to hit for sure.")
@reporting
def command(pool: int | None, as_json: bool, lang: str, **attack: Any) -> None:
    """Show the exact chance to hit and the mean damage of each spend.

    The mean is per attack, misses included.

    \b
    Examples:
      scuffle odds --weapon light-pistol --threshold 4 --pool 6
      scuffle odds --weapon axe --threshold 3 --armor 2 --json
    """
    fight, fields = staged(sure_spend(0, attack["threshold"]) if pool is None else pool, None, **attack)
    spends = fight.odds(TARGET, **fields).spends
    if as_json:
        print_json(
            {"spends": [{"spend": s.spend, "hit": str(s.hit), "mean_damage": str(s.mean_damage)} for s in spends]}
        )
        return
    heads = [say(f"cli.odds.{column}", lang) for column in ("spend", "hit", "damage")]
    rows = [
        (str(s.spend), f"{working.percent(s.hit)} ({s.hit})", f"{float(s.mean_damage):.2f} ({s.mean_damage})")
        for s in spends
    ]
    for spend, hit, mean in (heads, *rows):
        click.echo(f"{spend:>5}  {hit:<12}  {mean}")
