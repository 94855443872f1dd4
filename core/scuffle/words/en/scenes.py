"""First aid, rest and the next scene, at the prompt."""

WORDS = {
    "cli.group.between": "Between scenes",
    "usage.aid": "aid [NAME|everyone] [N] [by HEALER]",
    "help.aid": (
        "Spend Medic: aid bob 2\n"
        "With no number it spends as many points as help. In a fight it takes the healer's turn; at other times the "
        'best medic steps in. "aid everyone" shares the points out, and "aid" alone shows who needs it.'
    ),
    "usage.calm": "calm NAME [N] [by HEALER]",
    "help.calm": "Spend Shrink on someone's Stability: calm bob 1",
    "usage.rest": "rest [N days|hours|minutes|case] [with|without care]",
    "help.rest": (
        "Rest for a night, or longer: rest 3 days, rest case\n"
        "The end of the case refills every pool except Sanity, Cover and Network. Hours and minutes refill nothing, "
        "and matter only to the bleeding: rest 30 minutes without care."
    ),
    "error.usage.long_rest": "Give a rest this long in days, as in: rest 1 day",
    "cli.care": "Type yes or no. The line can also say it: rest with care, rest without care.",
    "cli.no_rest": "The party has not rested, since nobody said whether the bleeding get care.",
    "usage.scene": "scene FOES or scene from FILE",
    "help.scene": (
        "Take the party on to new foes: scene six thugs\n"
        "FOES are stock foes (scuffle new --list), or anyone that join takes. FILE holds stat blocks, Foundry actors "
        "or an encounter. The new scene has a save of its own, and this one's is kept."
    ),
    "part.foes": "the foes, such as six thugs",
    "error.bad_target.no_healer": "Nobody on their feet has points of {ability:ability}.",
    "error.bad_target.no_good": "That would do nothing for {name}. To see who needs what, type: aid",
    "error.bad_target.too_few": "{name} is seriously wounded. Stabilising them takes 2 points from one healer (Y1).",
    "error.overspend.no_aid": "{name} has no points of {ability:ability}.",
    "error.no_fighters.foes": "There are no foes in that, so it makes no scene.",
    "error.would_overwrite.own_log": "{file} is where this fight is saved or exported. Give the log another name.",
    "cli.party.help": "{healer} can spend {points} {ability:ability} → {result}",
    "cli.party.aid": "aid NAME [N]",
    "cli.party.calm": "calm NAME [N]",
    "cli.party.treat": "aid everyone",
    "cli.party.next": "Now: {words}.",
    "cli.party.onward": "Next: rest, scene six thugs, scene from FILE.\nOr play on, undo, log FILE.md, quit.",
    "cli.scene.unfinished": "This fight is not over. Go on to the next scene all the same?",
    "cli.scene.kept": "The last scene stays in {file}.",
    "cli.scene.begun": "A new scene. Every command is saved to {file}.",
    "cli.logged": "The log is in {file}, as Markdown.",
}
