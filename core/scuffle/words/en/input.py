"""Other ways to write a word in English, by where it stands. The word itself and its label always do."""

INPUT = {
    "file": {
        "fist": "fists, punch, kick", "knuckles": "brass knuckles", "small-improvised": "small improvised weapon",
        "large-improvised": "large improvised weapon", "axe": "ax, fire axe",
        "double-barrel": "double-barrelled shotgun", "natural": "natural weapon, claws, fangs, tentacles",
        "firearm": "firearms", "armor": "armour", "smg": "submachine gun, machine pistol", "stun-gun": "taser",
        "grenade": "grenades, hand grenade", "missile": "missiles, arrows", "blade": "blades", "blast": "explosions",
        "burning": "on fire", "burst": "bursts",
    },
    "flag": {"true": "yes, on", "false": "no, off"},
    "verb": {
        "attack": "a, attacks, shoot, shoots, hit, hits, fire, fires, strike, strikes", "charge": "charges",
        "wrestle": "wrestles", "flee": "flees, run, runs, escape, retreat", "switch": "switches, draw, draws",
        "act": "acts", "pass": "p, passes, skip", "join": "add", "test": "roll, check", "undo": "u",
        "show": "status, tracker", "help": "h, ?", "quit": "q, exit",
        "throw": "throws, lob, lobs, toss, tosses, hurl, hurls", "disarm": "disarms",
        "break_free": "breaks, break_free, break-free, struggle, struggles", "scare": "frighten, fright",
        "pay": "pays, spend, spends", "refresh": "refreshes", "ambush": "ambushes", "end_effect": "end_effect, cure",
        "aid": "aids, first, treat, treats, bandage, bandages, patch, patches, stabilise, stabilises, stabilize, "
        "stabilizes",
        "lose": "loses", "reload": "reloads", "use": "uses, cast, casts", "shield": "shields",
        "calm": "calms, steady, steadies, shrink", "rest": "rests, sleep, sleeps",
    },
    "attack": {
        "weapon": "with, with the, with a, using", "range": "at, at range", "both_barrels": "both, with both barrels",
        "difficulty_mod": "difficulty", "damage_mod": "damage", "reason": "because",
    },
    "choice": {"aim": "aiming, aimed, called shot", "support": "supported by, supporting, with support"},
    "spoken": {
        "firearm": "gun, guns, bullets, gunfire", "missile": "bows", "blade": "knives, swords, edged weapons",
        "blunt": "blunt weapons, clubs", "unarmed": "fists, punches", "natural": "natural weapons",
        "fire": "flames", "blast": "blasts, explosives",
        "gut": "guts, belly, stomach", "limb": "arm, arms, leg, legs", "torso": "body", "hand": "hands",
        "foot": "feet", "joint": "knee, elbow", "throat": "neck", "eye": "eyes", "head": "headshot",
        "weapon": "gun", "single": "single shot, single shots", "auto": "automatic, automatic fire, full auto",
        "grabbed": "held, grappled", "sensible": "sensibly, plays sensibly", "plain": "plainly, plays plainly",
        "exposed": "none, no", "0": "none, nothing",
        "point-blank": "pb", "investigators": "investigator", "opponents": "opponent", "bystanders": "bystander",
    },
    "crowd": {
        "investigators": "party, players, pcs", "opponents": "foes, enemies", "everyone": "all",
    },
    "degree": {
        "half": "half damage, takes half, takes half damage", "immune": "is immune, no damage, takes no damage",
        "at most": "takes at most, no more than, max, only, takes only",
        "normal": "normal damage, full damage, takes full damage",
    },
    "effect": {
        "rounds": "round", "turns": "turn", "threshold": "hit threshold",
        "loses_turn": "loses turns, loses the turn, loses their turn", "escape": "escape with, escaped by",
        "avoid": "avoid with, avoided by", "armor": "armour", "attack_difficulty": "attack difficulties",
        "until_next_turn": "until the next turn, until their next turn, until his next turn, until her next turn",
        "until_attack": "until next attack, until the next attack, until their next attack, until his next attack, "
        "until her next attack, for one attack",
    },
    "inflict": {"grabbed": "grabs, grapples, grappled, held, seizes, seized", "dazed": "dazes", "scorched": "scorches",
        "burning": "ignites, ignited, sets fire to"},
    "field": {
        "weapons": "weapon", "hit_threshold": "threshold", "weak_to": "vulnerable to, weakness, is weak to",
        "regenerates": "regeneration, regen", "resists": "resistance", "effects": "effect",
        "powers": "power",
    },
    "power": {"seize initiative": "seize the initiative", "evade": "dodge"},
    "tactics": {"targets": "prefers, goes for", "flees_at": "flee at, runs at, flees at health"},
    "property": {"tags": "tag", "drains": "drain"},
    "weapon": {"name": "named"},
    "particle": {"aid": "up", "break_free": "free, of, from, the, out", "end_effect": "effect"},
    "word": {
        "spend": "s, spends, spending, for, and spends, and spend",
        "everyone": "everybody", "difficulty": "difficulties, against, vs, at",
        "m": "metres, meters", "by": "for, at, from", "off": "end, none, null", "yes": "y, on, true",
        "no": "n, off, false", "none": "default, null", "more": "another",
        "several": "some, few, many, couple, dozen, dozens, hundred", "the": "at, on, upon, to, and, vs, against, with",
        "into": "in, at, on, to, for, the, a, his, her, its, their", "a": "an, the, his, her, their, my",
        "also": "and also, and at, plus", "lasting": "for", "source": "by, from", "is": "are, is now, gets, get",
        "over": "no longer, stops, stop", "towards": "to, from, against, vs",
        "loss": "for, losing", "versus": "vs, against, and", "points": "point, points of, point of",
        "upon": "on, the, against", "of": "on, with, using", "fighter": "by", "ally": "for", "whose": "from",
        "healer": "by, from", "self": "myself, himself, herself, themselves, themself",
    },
    "recovery": {
        "day": "days, night, nights, overnight", "week": "weeks", "for": "a, an, the, and, until, till",
        "minute": "minutes, min, mins", "hour": "hours, h, hr, hrs", "half an hour": "half hour",
        "1.5": "one and a half", "care": "with care", "no care": "without care, with no care",
        "case": "case is over, case over, case closed, case ends, end of the case, end of case",
        "against": "vs, with", "markdown": "md",
    },
    "dice": {"real": "manual, on", "auto": "off"},
    "units": {"m": "meter, meters, metre, metres", "ft": "foot, feet, '", "yd": "yds, yard, yards"},
    "tens": {
        "20": "twenty", "30": "thirty", "40": "forty", "50": "fifty", "60": "sixty", "70": "seventy", "80": "eighty",
        "90": "ninety",
    },
}  # fmt: skip

# Whole turns of phrase that follow a name. The prompt's `sayings.py` tells how they are read.
SAYINGS = {
    r"next (?P<rest>scene\b.*)": "{said} {rest}",
    r"uncanny (?P<rest>(?:scare|fright).*)": "{said} {rest} uncanny",
    r"(?:tries|try) to (?P<rest>.+)": "{said} {rest}",
    r"holds? (?P<whom>.+) at gunpoint": "gunpoint {who} {whom} nearby",
    r"holds? (?P<whom>.+) at gunpoint,? (?P<far>.+)": "gunpoint {who} {whom} {far}",
}
