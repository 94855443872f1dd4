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
    },
    "attack": {
        "weapon": "with, with the, with a, using", "range": "at, at range", "both_barrels": "both, with both barrels",
        "difficulty_mod": "difficulty", "damage_mod": "damage", "reason": "because",
    },
    "field": {"weapons": "weapon", "hit_threshold": "threshold"},
    "weapon": {"named": "name"},
    "word": {
        "spend": "s, spends, spending, for", "everyone": "everybody", "difficulty": "difficulties, against, vs, at",
        "m": "metres, meters", "by": "for, at, from", "off": "end, none, null", "yes": "y, on, true",
        "no": "n, off, false", "none": "default, null", "more": "another",
        "several": "some, few, many, couple, dozen, dozens, hundred", "the": "at, on, to, and, vs, against, with",
    },
    "dice": {"real": "manual, on", "auto": "off"},
    "units": {"m": "meter, meters, metre, metres", "ft": "foot, feet, '", "yd": "yds, yard, yards"},
    "tens": {
        "20": "twenty", "30": "thirty", "40": "forty", "50": "fifty", "60": "sixty", "70": "seventy", "80": "eighty",
        "90": "ninety",
    },
}  # fmt: skip
