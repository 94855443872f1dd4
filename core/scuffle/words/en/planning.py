"""Planning an evening: several scenes in a row, and the forecasts of the page's form."""

WORDS = {
    "error.invalid_file.form": (
        "There will be a forecast once the form is complete: a name and Health for all, and no field marked."
    ),
    "error.invalid_file.one_sided": "There will be a forecast once both sides have fighters.",
    "error.invalid_file.scene": "Scene {number} cannot be played.",
    "error.not_an_encounter.later": (
        "Only the first scene may be a saved fight. `scuffle fight --export` writes an encounter from this one."
    ),
    "evening.bad_file": "{file} cannot be played as a later scene.",
    "evening.gives_way": "The party of the first scene plays in place of its own investigators.",
    "evening.in_scene": "Scene {number}. {note}",
    "evening.no_healer": "Nobody in the party has points in Medic or First Aid, so no wound is treated.",
    "evening.one_scene": "--first-aid is given between scenes, so with one file it changes nothing.",
    "evening.first_aid": "Whoever can gives first aid between the scenes.",
    "evening.no_first_aid": "Nobody is treated between the scenes. For that, add --first-aid.",
    "evening.note": "Each scene's figures count only the runs that reach it. Wounds count from the start of the "
    "evening.",
    "ui.plan": "Forecast and balance",
    "ui.plan.about": "Plays the scene many times, with the investigators playing sensibly. It cannot allow for a "
    "clever idea.",
    "ui.plan.working": "Working it out…",
    "ui.plan.sharpening": "Refining the estimate…",
    "ui.plan.then": "Followed by",
    "ui.plan.add_scene": "Add a scene or foes…",
    "ui.plan.first_aid": "First aid between scenes",
    "ui.plan.this_scene": "This scene",
    "ui.plan.evenings": "Evenings played: {runs}. The small figures are 95% intervals.",
    "ui.plan.reached": "Reached",
    "ui.plan.won": "Won",
    "ui.plan.scenes_note": "A scene's figures count only the evenings that reach it. Wounds count from the first "
    "scene.",
    "ui.plan.whole": "The whole evening, until a fight is not won",
    "ui.plan.rounds": "Rounds in all ({mean} on average):",
    "ui.plan.balance": "Balance of this scene",
    "ui.plan.foe": "Foe",
    "ui.plan.vary": "Number to change",
    "ui.plan.of": "Which risk",
    "ui.plan.risk": "Risk wanted",
    "ui.plan.danger.losing": "Losing",
    "ui.plan.danger.down": "Someone down",
    "ui.plan.danger.serious": "Serious wound",
    "ui.plan.danger.dead": "A death",
    "ui.plan.each_value": "Fights played for each value: {runs}.",
    "ui.plan.curve": "A chart of the risk ({risk}) at each value ({number}). The table below has the figures.",
    "ui.plan.legend": "◆ nearest · ◯ as in the form · dashes: the risk wanted · shading: 95% interval",
    "ui.plan.as_table": "The curve as a table",
    "ui.plan.own": "as in the form",
    "ui.plan.best": "nearest",
    "ui.plan.searching": "Looking for the nearest value…",
    "ui.plan.already": "The form has this value.",
    "ui.plan.apply": "Apply: {number} {value}",
    "ui.plan.put_back": "Put back the earlier value",
}
