from typing import Any

import click

from scuffle import ScuffleError, present
from scuffle.words import say, working
from scuffle_cli.one_attack import TARGET, attack_options, staged
from scuffle_cli.shared import POINTS, dice_from, dice_options, reporting
from scuffle_cli.streams import print_json


@click.command("attack")
@attack_options
@click.option("--spend", type=POINTS, default=0, help="Points added to the attack die.")
@dice_options
@reporting
def command(spend: int, seed: int | None, faces: list[int] | None, as_json: bool, lang: str, **attack: Any) -> None:
    """Roll one attack and its damage, with no file.

    \b
    Examples:
      scuffle attack --weapon knife --threshold 3 --spend 2
      scuffle attack --weapon double-barrel --threshold 4 --range point-blank --both-barrels
    """
    fight, fields = staged(spend, dice_from(seed, faces), **attack)
    events = fight.play({"do": "attack", "target": TARGET, "spend": spend, **fields})
    if fight.view()["pending"]:
        raise ScuffleError("out_of_dice")
    test, *blows = (event for event in events if event["type"] in ("attack", "damage"))
    if as_json:
        roll = {key: test[key] for key in ("die", "spend", "total", "difficulty")}
        damage, die = sum(blow["amount"] for blow in blows), blows[0]["die"] if blows else None
        print_json({"hit": test["hit"], "damage": damage, **roll, "damage_die": die})
        return
    text = f"{working.roll(test, lang)}, {say('event.hit' if test['hit'] else 'event.miss', lang)}."
    for blow in blows:
        text += f" {say('event.damage', lang)} {present.damage_working(blow, lang)}"
    click.echo(text)
