"""The optional rules' words. `field.*` names an option, a choice or a mark."""

WORDS = {
    "field.both_barrels": "both barrels",
    "modifier.both-barrels": "both barrels",
    "error.both_barrels.weapon": "Only a double-barrel can fire both barrels (D4).",
    "error.both_barrels.range": "Both barrels work only at point-blank or close range (D4).",
    "field.nonlethal": "non-lethal",
    "field.nonlethal_blunt": "non-lethal blunt weapons",
    "error.nonlethal.shot": "There is no non-lethal shooting (N1).",
    "error.nonlethal.blade": "A blade cannot do non-lethal damage (N1).",
    "error.nonlethal.blunt": (
        "A blunt weapon does non-lethal damage only with the GM's leave: the rule nonlethal_blunt (N1)."
    ),
    "field.stay_down": '"stay down"',
    "question.stay_down": (
        '"Stay down!" The damage die shows {die}. Does {name} pay 1 more {ability:ability} to make it {spend}?'
    ),
    "event.stay_down": (
        '"Stay down!" {fighter} pays 1 more {ability:ability}, and the damage die\'s {die} becomes {replacement}.'
    ),
    "error.stay_down_outside_pulp": '"Stay down" is meant for the pulp style. It works all the same.',
    "field.critical_hits": "critical hits",
    "field.critical": "critical hit",
    "modifier.critical": "second die",
    "die.critical": "the second damage die",
}
