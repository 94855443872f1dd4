from fractions import Fraction
from typing import Any

import click

from scuffle import limits
from scuffle.dice import sure_spend
from scuffle.words import say, working
from scuffle_cli.one_attack import LEAST_POOL, TARGET, attack_options, staged
from scuffle_cli.shared import POINTS, reporting
from scuffle_cli.streams import print_json, warn


@click.command("odds")
@attack_options
@click.option("--pool", type=POINTS, help="Points in the pool. Default: enough to hit for sure.")
@reporting
def command(pool: int | None, as_json: bool, lang: str, **attack: Any) -> None:
    """Show the exact chance to hit and the mean damage of each spend.

    The mean is per attack, misses included. Where the target's Health is given or
    matters, there is also the chance to kill.

    \b
    Examples:
      scuffle odds --weapon light-pistol --threshold 4 --pool 6
      scuffle odds --weapon axe --threshold 3 --armor 2 --json
      scuffle odds --weapon smg --threshold 3 --mode burst --critical-hits --pool 8
      scuffle odds --weapon heavy-rifle --threshold 3 --lethality L1 --health 6
    """
    if pool is None:
        fight, fields, _ = staged(LEAST_POOL, None, **attack)
        first = fight.odds(TARGET, **fields)
        pool = max(first.spends[0].spend, sure_spend(0, first.difficulty))
    fight, fields, health = staged(min(pool, limits.NUMBER), None, **attack)
    figures = ("hit", "mean_damage") if health is None else ("hit", "mean_damage", "death")
    spends = fight.odds(TARGET, **fields).spends
    if as_json:
        print_json({"spends": [{"spend": s.spend} | {key: str(getattr(s, key)) for key in figures} for s in spends]})
        return
    heads = [say(f"cli.odds.{column}", lang) for column in ("spend", "hit", "damage", "death")]
    rows = [
        (str(s.spend), _chance(s.hit), f"{float(s.mean_damage):.2f} ({s.mean_damage})", _chance(s.death))
        for s in spends
    ]
    width = max(len(row[2]) for row in (heads, *rows))
    for spend, hit, mean, death in (heads, *rows):
        click.echo(f"{spend:>5}  {hit:<12}  {mean:<{width}}  {'' if health is None else death}".rstrip())
    if health is not None and attack["health"] is None:
        warn(say("cli.against_health", lang, health=health))


def _chance(share: Fraction) -> str:
    return f"{working.percent(share)} ({share})"
