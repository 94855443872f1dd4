"""Forecasts: the simulation, the exact duel and the balance sweep."""

WORDS = {
    "error.limit.runs": "That is more than the limit of {maximum} runs.",
    "error.limit.duel_states": (
        "This duel is too large to solve exactly: it is past the limit of {maximum} states."
        " `scuffle simulate` will estimate it."
    ),
    "error.not_a_duel": (
        "A duel is one investigator against one opponent, and here it is {investigators} against {opponents}."
        " `scuffle simulate` takes any number."
    ),
    "error.unsolvable.pending": (
        "This fight is waiting on {name} for a die or an answer. Give it first, or use `scuffle simulate`."
    ),
    "error.unsolvable.health": (
        "{name} attacks with Health itself, which a duel cannot solve. `scuffle simulate` will estimate it."
    ),
    "error.not_an_encounter": (
        "This is a saved fight, and a sweep needs an encounter. `scuffle fight --export` writes one from it."
    ),
    "error.unknown_fighter.foe": 'There is no one opponent called "{name}". Choose from: {names}.',
    "error.unknown_fighter.no_foes": "This encounter has no opponents.",
    "error.job_failed": "A job could not start, or stopped early. Try fewer --jobs.",
    "forecast.thousands": ",",
    "forecast.opening.fight": "The investigators {wins}, and {death}.",
    "forecast.opening.evening": "Over the whole evening, the investigators {wins}, and {death}.",
    "forecast.opening.value": "With {number} {value} for {foe}, the investigators {wins}, and {death}.",
    "forecast.with_plain": "{wins} ({plain} if they play carelessly)",
    "forecast.wins.none": "win in none of the runs played",
    "forecast.wins.less": "win less than 1 time in {out_of}",
    "forecast.wins.once": "win about 1 time in {out_of}",
    "forecast.wins.times": "win about {times} times in {out_of}",
    "forecast.wins.more": "win more than {times} times in {out_of}",
    "forecast.wins.all": "win in all of the runs played",
    "forecast.plain.none": "in none of the runs",
    "forecast.plain.less": "less than 1 in {out_of}",
    "forecast.plain.once": "1 in {out_of}",
    "forecast.plain.times": "{times} in {out_of}",
    "forecast.plain.more": "more than {times} in {out_of}",
    "forecast.plain.all": "in all of the runs",
    "forecast.death.none": "no run ends with one of them dead",
    "forecast.death.less": "one of them dies less than 1 time in {out_of}",
    "forecast.death.once": "one of them dies 1 time in {out_of}",
    "forecast.death.times": "one of them dies {times} times in {out_of}",
    "forecast.death.more": "one of them dies more than {times} times in {out_of}",
    "forecast.death.all": "one of them dies in every run",
    "forecast.investigators": "Investigators win",
    "forecast.opponents": "Opponents win",
    "forecast.draw": "Draw",
    "forecast.undecided": "Undecided",
    "forecast.any_death": "An investigator dies",
    "forecast.heading": "Runs: {runs}. Seed: {seed}. In brackets: 95% intervals.",
    "forecast.interrupted": "Stopped early, after {runs} of {asked} runs.",
    "forecast.progress": "Simulating (Ctrl-C stops)",
    "ui.forecast.fighter": "Fighter",
    "ui.forecast.spent": "Mean spent",
    "forecast.length": "Length in rounds, {mean} on average",
    "forecast.replay": "To watch a run, add:",
    "forecast.won_already": "This fight is already decided.",
    "duel.heading": "{investigator} against {opponent}, exactly:",
    "duel.win": "{investigator} wins",
    "duel.loss": "{opponent} wins",
    "duel.draw": "Draw",
    "duel.long_fraction": "The fractions are too long to show; --json prints them whole.",
    "duel.best": "With the best spends, {investigator} wins {win} of the time.",
    "duel.spend": "The best spend on the next attack: {spend}.",
    "balance.heading": "{foe}: how many? Runs for each count: {runs}. Seed: {seed}.",
    "balance.note": "In brackets: 95% intervals.",
    "balance.in_file": "* As in the file.",
    "balance.undecided": "Some runs had no winner when the rounds ran out; --json has their share.",
    "balance.heading.number": "{foe}: {number}. Runs for each value: {runs}. Seed: {seed}.",
    "balance.number.count": "Count",
    "balance.number.damage": "Damage",
    "balance.number.power": "Power",
    "balance.number.armor": "Armour",
    "balance.danger.losing": "Investigators lose",
    "balance.danger.down": "Someone goes down",
    "balance.danger.serious": "A serious wound",
    "balance.danger.dead": "An investigator dies",
    "risk_of.losing": "losing",
    "risk_of.down": "someone going down",
    "risk_of.serious": "a serious wound",
    "risk_of.dead": "a death",
    "balance.recommended": (
        "Recommended for {foe}: {number} {value}{caveat}. The risk of {of:risk_of} is then {risk} ({interval}),"
        " the nearest to {wanted}."
    ),
    "balance.caveat": ", but this foe has rules that were not played, so the true risk may differ",
    "balance.none_near": (
        "No value from {least} to {most} brings the risk of {of:risk_of} near {wanted}."
        " The nearest for {foe} is {number} {value}, with {risk} ({interval}){caveat}. Try varying another number."
    ),
    "error.bad_value.risk": 'A risk is from 0% to 100%, written as 20% or 0.2, and not "{value}".',
    "error.unknown_number": 'This foe has no number called "{name}". Choose from: {names}.',
    "error.unknown_fighter.which_foe": "Say which opponent to vary, with --foe. Choose from: {names}.",
    "error.limit.values": 'The values of "{name}" go from {least} to {most}.',
    "balance.column.rounds": "Rounds",
    "error.unsolvable.rule": (
        "This duel cannot be solved exactly: a rule rolls too many dice at once, or goes by the round's number."
        " `scuffle simulate` will estimate it."
    ),
    "forecast.any_serious": "An investigator is seriously wounded",
    "forecast.ignored": "Not played:",
    "forecast.ignored.grenade": "{name} throws no {text:weapon}.",
    "forecast.ignored.power": "{name} never uses the power {text}.",
    "forecast.ignored.power_text": "{name} uses the power {text}, but its text is not read.",
    "forecast.ignored.weapon": "{name} never draws the {text}, though a foe is weak to it.",
    "forecast.ignored.notes": "Any rule in the notes on {name}: {text}",
    "ui.forecast.sensible": "Sensible play",
    "ui.forecast.plain": "Careless",
    "ui.forecast.serious": "Serious",
    "ui.forecast.health": "Health left",
    "ui.forecast.ignored": "Not played.",
}
