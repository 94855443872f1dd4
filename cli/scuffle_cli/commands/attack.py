from typing import Any

import click

from scuffle import ScuffleError, narrate, present
from scuffle.words import say, term, working
from scuffle_cli.one_attack import LEAST_POOL, TARGET, attack_options, staged
from scuffle_cli.shared import POINTS, dice_from, dice_options, reporting
from scuffle_cli.streams import print_json


@click.command("attack")
@attack_options
@click.option("--spend", type=POINTS, help="Points added to the die. Default: 0, or the least that --mode costs.")
@dice_options
@reporting
def command(
    spend: int | None, seed: int | None, faces: list[int] | None, as_json: bool, lang: str, **attack: Any
) -> None:
    """Roll one attack and its damage, with no file.

    \b
    Examples:
      scuffle attack --weapon knife --threshold 3 --spend 2
      scuffle attack --weapon double-barrel --threshold 4 --range point-blank --both-barrels
      scuffle attack --weapon light-rifle --threshold 3 --aim head --resists half
      scuffle attack --weapon smg --threshold 3 --mode auto --health 6
    """
    fight, fields, health = staged(LEAST_POOL if spend is None else spend, dice_from(seed, faces), **attack)
    events = fight.play({"do": "attack", "target": TARGET, "spend": spend, **fields})
    view = fight.view()
    if view["pending"]:
        raise ScuffleError("out_of_dice")
    test, *blows = (event for event in events if event["type"] in ("attack", "damage"))
    target, disarms = view["fighters"][TARGET], any(event["type"] == "disarm" for event in events)
    if as_json:
        roll = {key: test[key] for key in ("die", "spend", "total", "difficulty")}
        damage, die = sum(blow["amount"] for blow in blows), blows[0]["die"] if blows else None
        left = {} if health is None else {"health": target["health"], "conscious": target["conscious"]}
        print_json({"hit": test["hit"], "damage": damage, **roll, "damage_die": die, **left})
        return
    parts = [f"{working.roll(test, lang)}, {say('event.hit' if test['hit'] else 'event.miss', lang)}."]
    parts += [f"{say('event.damage', lang)} {present.damage_working(blow, lang)}" for blow in blows]
    parts += [f"{term('instead', 'disarm', lang).capitalize()}."] * disarms
    if health is not None and blows:
        parts.append(f"{term('ability', 'health', lang)} {health} → {target['health']}.")
    stunning = (event for event in events if event["type"] in ("stun", "consciousness", "effect"))
    parts += narrate([event | {"fighter": say("ui.target", lang)} for event in stunning], lang)
    click.echo(" ".join(parts))
