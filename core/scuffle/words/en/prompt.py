"""The interactive prompt. A usage line starts with its command's name in this language.

Its `{fields}` is made from the action's declaration, with a `slot.*` for each value and a `lead.*` before it.
"""

WORDS = {
    "error.ambiguous": '"{typed}" could be any of: {names}. Type more of it.',
    "error.usage.verb": 'There is no command "{word}". Type help for the list.',
    "error.usage.missing": "Missing: {what:part}.",
    "error.usage.extra": '"{word}" makes no sense here.',
    "error.usage.number": 'Expected a number, not "{word}".',
    "error.usage.bare_number": "A number needs a word before it, as in: spend {word}",
    "error.usage.one_answer": "One answer or die at a time.",
    "error.usage.name_first": "Start with a command, as in: show {name}. Type help for the list.",
    "error.usage.name_first.power": "Start with a command or a power, as in: {power:power}. Type help for the list.",
    "error.usage.out_of_turn": "It is {acting}'s turn. For an extra turn now, type: interrupt {name}",
    "error.usage.field": (
        '"{word}" is no field, and no ability of this fighter. To add an ability, give its pool and rating, as in 4/4.'
    ),
    "error.usage.pool": (
        'Give {ability:ability} as points, such as 3, or as pool and rating, such as 3/6; not "{word}".'
    ),
    "part.word": "a value",
    "part.number": "a number",
    "part.fighter": "a fighter's name",
    "part.name": "a name",
    "part.weapon": "a weapon",
    "part.ability": "an ability",
    "part.amount": "an amount, such as 3 or d+3",
    "part.distance": "the distance in metres",
    "part.file": "a file's name",
    "slot.fighter": "NAME",
    "slot.fighters": "NAMES",
    "slot.ability": "ABILITY",
    "slot.weapon": "WEAPON",
    "slot.number": "N",
    "slot.text": "TEXT",
    "slot.amount": "AMOUNT",
    "slot.value": "yes|no|N",
    "slot.difficulty": "DIFFICULTY",
    "slot.loss": "LOSS",
    "lead.spend": "spend",
    "lead.from": "from",
    "lead.ability": "ability",
    "lead.difficulty": "difficulty",
    "lead.first": "first",
    "lead.unaware": "unaware",
    "cli.welcome": "Type help for the commands. Every command is saved to {file}.",
    "cli.goodbye": "Saved. To resume: scuffle fight {file}{options}",
    "cli.earlier_save": "This is a new fight. To resume the earlier one: scuffle fight {file}",
    "cli.finish": "Let Scuffle play the whole fight out, the investigators too?",
    "cli.aim": "Target: {target}.",
    "cli.no_conditions": "back to normal",
    "cli.pool.athletics": "Athl",
    "cli.pool.weapons": "Weap",
    "cli.saved": "Saved to {file}.",
    "cli.exported": "The fighters, as they are now, are in {file}.",
    "cli.not_saved": "The fight goes on, but is NOT saved. Try: save ANOTHER-FILE",
    "cli.leave": "Leave without saving?",
    "cli.overwrite": "{file} holds something else. Overwrite it?",
    "cli.yes_no": "[y/N]",
    "cli.charge": "Charge all the same?",
    "cli.spend": "Spend [{spend}]: ",
    "cli.spends": "Chance by spend (pool {pool}):",
    "cli.cancelled": "Cancelled.",
    "cli.interrupted": "Nothing is lost. To leave, type quit or press Ctrl-D.",
    "cli.toolbar": "Tab completes. help lists the commands. Ctrl-D leaves.",
    "cli.dice.real": "Roll your own dice, and type each face when asked.",
    "cli.dice.auto": "Scuffle rolls the dice.",
    "cli.next.turn": "Now: {verbs}.",
    "cli.next.foe": "Press Enter, or type a command.",
    "cli.next.over": "Play on, undo, log FILE.md, or quit.",
    "cli.next.die": "Type the face, 1 to 6, or press Enter to have it rolled.",
    "cli.next.yes_no": "Type yes or no.",
    "cli.next.points": "Type the points.",
    "cli.next.once": "Type yes to use it, or press Enter to decline.",
    "cli.next.times": "Type how many times, up to {most}, or press Enter to decline.",
    "cli.next.powers": "Powers: {powers}.",
    "cli.powers.text": "Your words are kept as its text. Rule on whatever the sentence before them does not cover.",
    "error.usage.power_name": "Before the colon goes a name: up to five words, with no digits or punctuation.",
    "cli.powers.none": "No powers.",
    "cli.powers.nobody": "Nobody here has a power. To give someone one, see: help powers",
    "cli.powers.stock": "The stock powers: {names:power}.",
    "cli.group.turn": "On a turn",
    "cli.group.tests": "Tests",
    "cli.group.harm": "Harm, pools and effects",
    "cli.group.arms": "Weapons",
    "cli.group.scene": "The scene",
    "cli.group.flow": "Playing on and going back",
    "cli.group.looking": "Looking and saving",
    "cli.help": (
        "Any unambiguous part of a name or start of a command will do. NAMES may be a list, a plural (thugs), a side "
        "or everyone. A line of JSON is played as a script's command. For details: help attack"
    ),
    "usage.attack": (
        "attack NAME [spend N] [with WEAPON] [point-blank|close|near|long] {choices}[difficulty N] "
        "[damage N] [auto-hit|roll] [reason TEXT]"
    ),
    "help.attack": (
        "Attack someone: attack thug 2 spend 2\n"
        "With no spend, it shows the odds and asks. Difficulty, damage, auto-hit and roll are the GM's "
        "adjustments."
    ),
    "usage.charge": "charge {fields}",
    "help.charge": "Rush whoever holds you at gunpoint",
    "usage.wrestle": "wrestle {fields}",
    "help.wrestle": "Wrestle for a pistol: wrestle guard unaware",
    "usage.flee": "flee {fields}",
    "help.flee": "Try to get away: flee spend 2",
    "usage.switch": "switch {fields}",
    "help.switch": "Take another weapon in hand, and move last",
    "usage.act": "act {fields}",
    "help.act": "Do something else, and move last: act climbs to the roof",
    "usage.pass": "pass",
    "help.pass": "End the turn, keeping the place",
    "usage.auto": "auto",
    "help.auto": "Let Scuffle play this turn or answer (Enter, for a foe)",
    "usage.answer": "answer {fields}",
    "help.answer": "Answer a question; the bare answer will do",
    "usage.die": "die {fields}",
    "help.die": "Give a real die's face; the bare number will do",
    "usage.join": "join [investigators|opponents|bystanders] [N] NAME [FIELD VALUE]... or join from FILE",
    "help.join": (
        "Bring fighters in: join 6 thugs health 5\n"
        "NAME is a fighter already here, a stock foe (scuffle new --list) or someone new, in quotes to be sure:"
        ' join investigators "Dave" health 8 shooting 4 weapons shotgun, knife. FILE holds stat blocks, Foundry'
        " actors or an encounter."
    ),
    "usage.gunpoint": "gunpoint HOLDER CAPTIVES METRES|off",
    "help.gunpoint": "Start or end a hold: gunpoint guard bob 5",
    "usage.test": "test {fields}",
    "help.test": "Call any test: test ann athletics 3 spend 2",
    "usage.contest": "contest NAME NAME ABILITY [ABILITY] [first NAME] [difficulty N N]",
    "help.contest": (
        "Call a contest: contest ann ghoul athletics\nEach may have an ability of their own: contest ann ghoul "
        "fleeing athletics"
    ),
    "usage.damage": "damage {fields}",
    "help.damage": "A fall or a trap: damage beast, thrall d+3 blunt\n"
    "AMOUNT is a number, d+3 or 2d+1. Armour counts only if a kind is named. A plural (thugs) or everyone will do"
    " for the names.",
    "usage.heal": "heal {fields}",
    "help.heal": "Restore Health: heal bob 2",
    "usage.give": "give NAMES WEAPON [from NAME] [named TEXT] [damage N] [ability ABILITY] [unready] [FIELD VALUE]...",
    "help.give": (
        "Hand over a weapon: give bob knife, give bob colt from ann\nA new one may have more: give bob knife tags "
        "silver; give bob club inflicts burning. For a power, see: help powers. The other fields:"
    ),
    "usage.drop": "drop NAMES [WEAPON]",
    "help.drop": "Take a weapon away: drop bob",
    "usage.set": "set NAMES FIELD VALUE [FIELD VALUE]...",
    "help.set": (
        "Overrule anything: set bob health 5 cover full not surprised\n"
        'An ability takes its pool (shooting 3) or pool and rating (shooting 3/6). "none" restores a default. '
        "A creature: set ghoul half from firearms, immune to fire, at most 2 from blades, weak to silver, routine "
        "claw, claw, bite. One of its weapons: set ghoul bite inflicts grabbed. "
        "Automatic play: set bob sensible; set ghoul targets ann, bob flees at 2. "
        "The other fields:"
    ),
    "usage.rules": "rules [PRESET] [OPTION VALUE]...",
    "help.rules": "See or change the options: rules horror, rules style pulp",
    "usage.move": "move NAMES N|first|last",
    "help.move": "Move someone in the order: move bob 1",
    "usage.interrupt": "interrupt {fields}",
    "help.interrupt": "Give someone an extra turn now",
    "usage.remove": "remove {fields}",
    "help.remove": "Take a fighter out entirely",
    "usage.undo": "undo",
    "help.undo": "Take back the last command",
    "usage.redo": "redo",
    "help.redo": "Bring back an undone command, with the same dice",
    "usage.odds": "odds NAME [as for attack]",
    "help.odds": "The odds of each spend, with no roll",
    "usage.show": "show [NAMES]",
    "help.show": "The tracker, or one fighter in full",
    "usage.powers": "powers [NAMES]",
    "help.powers": (
        "A fighter's powers, their costs and the uses left\n"
        "Give a stock one: give ghoul power extra action. Make your own: give ghoul power gaze: costs 2 aberrance, "
        "takes the turn, stability 5 or lose 2 stability. Take one away: drop ghoul power gaze. "
        "Read about one: help venom"
    ),
    "error.usage.power": (
        'There is no power "{word}". For a new one, say what it does after a colon, as in: {word}: costs 2, heals 4.'
    ),
    "part.power": "a power's name",
    "part.tactics": "tactics: sensible, plain, targets NAMES or flees at N",
    "usage.order": "order",
    "help.order": "The order, with the reason for each place",
    "usage.log": "log [N|markdown|FILE.md]",
    "help.log": "The last events, or all as Markdown: log notes.md\nEarlier scenes and your text in that file stay.",
    "usage.dice": "dice real|auto",
    "help.dice": "Type in real dice, or have them rolled",
    "usage.finish": "finish",
    "help.finish": "Let Scuffle play the fight to its end",
    "usage.save": "save [FILE]",
    "help.save": "Save to another file from now on",
    "usage.export": "export FILE",
    "help.export": "Write an encounter with the current pools",
    "usage.help": "help [COMMAND]",
    "help.help": "This list, or one command in full",
    "usage.quit": "quit",
    "help.quit": "Leave; the fight stays saved",
    "error.usage.not": '"not" goes before a condition, such as surprised; not before "{word}".',
    "error.usage.signed": "A Difficulty has no sign. For points to add, type: spend {word}",
    "error.usage.spend_pool": "This attack spends {own:ability}, not {said:ability}.",
    "error.usage.twice": '"{word}" is given twice.',
    "error.usage.count": 'Give the number in digits, as in: join 20 thugs. For someone called "{word}", use quotes.',
    "error.unknown_fighter.number": 'There is no "{typed}", only: {names}.',
    "field.unconscious": "unconscious",
    "error.usage.role": (
        "It is not clear what {name} does here. Name the bearer first and the source last: bob burning by ghoul. "
        "If {name} is part of the effect's name, put the name in quotes."
    ),
    "error.usage.second_name": (
        "It is not clear what {name} does here. List several fighters together, with commas. "
        "Put a name of anything else in quotes."
    ),
    "error.usage.one_source": "Only one fighter can inflict an effect.",
    "error.usage.rest_together": "The whole party rests together. Type: rest",
    "cli.append": "{file} holds something else. Add the log at its end?",
    "error.usage.nobody": "Nobody of that group is left for this.",
    "error.usage.duration": "Say what lasts {word}, as in: for {word} rounds, or: for {word} turns",
    "error.usage.effect": 'There is no effect "{word}". For a new one of that name, use quotes.',
    "error.usage.kind": '"{word}" is no kind of damage. They are: {kinds:kind}.',
    "error.usage.nothing_to_throw": "{name} has no grenade. For a thrown knife or the like, use attack.",
    "error.usage.no_chase": "Nobody has just tried to flee. Name the runner and the pursuer.",
    "part.effect": "an effect, such as burning",
    "part.kind": "a kind of damage, such as firearms",
    "part.degree": "how much gets through: half, immune or a number",
    "part.side": "one side, investigators or opponents",
    "cli.offer": "{text}\n{label}? Type: {word}",
    "cli.offer.late": "If so, undo this attack first.",
    "cli.scare_first": "A scare is due first. Type scare, or press Enter again to play on without it.",
    "cli.rule_off": "To change the rules, see: help rules",
    "cli.scale": "Stability lost on a failure",
    "cli.several": "That was {count} commands, and each is undone on its own.",
    "cli.also": "It can take more targets, up to {count}: name them, or their group.",
    "cli.next.others": "Or, with next NAME: {names}.",
    "cli.choice.aim": "head|heart|limb|aim PLACE",
    "cli.choice.mode": "burst|auto",
    "cli.choice.support": "support ABILITY N",
    "help.attack.aim": (
        "A called shot: shoot the ghoul in the head, attack guard aim weapon. odds NAME lists the places."
    ),
    "help.attack.mode": "A burst: attack thug 1 burst. Automatic fire: attack the thugs auto support athletics 2",
    "usage.throw": "throw [GRENADE] at NAMES [spend N]",
    "help.throw": "Throw a grenade: throw grenade at the thugs",
    "usage.disarm": "disarm NAME [as for attack]",
    "help.disarm": "Aim at someone's weapon: disarm guard spend 3",
    "usage.break_free": "break free [EFFECT] [spend N]",
    "help.break_free": "Try to end an effect, and move last: break free spend 2",
    "usage.next": "next {fields}",
    "help.next": "In passing order, say who goes now: next bob",
    "usage.chase": "chase [RUNNER PURSUER [as for contest]]",
    "help.chase": "Play the chase that follows an attempt to flee",
    "usage.scare": "scare {fields}",
    "help.scare": (
        "Test Stability: scare 4, scare bob 3 difficulty 5\n"
        "By default it is for all the investigators, at the highest fear among their foes. With the rule Sanity on, "
        "scare 4 uncanny can cost Sanity, and scare not uncanny cannot."
    ),
    "usage.ambush": "ambush [by|on] [investigators|opponents]",
    "help.ambush": (
        "Test for surprise: ambush, ambush by investigators\nBy default it is the opponents who lie in wait."
    ),
    "usage.pay": "pay {fields}",
    "help.pay": "Spend points with no roll: pay bob athletics 2",
    "usage.refresh": "refresh {fields}",
    "help.refresh": "Refill a pool: refresh investigators athletics",
    "usage.effect": (
        "effect NAMES EFFECT [for N rounds|turns] [by NAME] [difficulty N] [threshold N] [damage AMOUNT [KIND]] "
        "[loses turn] [grip] [escape ABILITY N] [avoid ABILITY N] [armour N] [half from KIND] [attack difficulty N] "
        "[until next turn] [until attack]"
    ),
    "help.effect": (
        "A lasting effect: effect bob burning for 2 rounds\n"
        "The stock ones are scorched, burning, ablaze, dazed and grabbed. Any other name is your own: effect bob "
        'poisoned damage 1 avoid health 4. The word "effect" may be left out: bob burning, ann grabbed by ghoul, '
        "bob not burning."
    ),
    "usage.end_effect": "end NAMES EFFECT",
    "help.end_effect": "End an effect: end bob burning",
}
