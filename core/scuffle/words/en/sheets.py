"""What is read from a Foundry sheet's odd corners and its notes."""

WORDS = {
    "note.rule_read.stat": '{name}: "{text}" on the sheet was taken for: {field:field}.',
    "note.ability_guessed.sheet": '{name}: the ability "{text}" was taken for {ability:ability}.',
    "note.kept_in_notes.sheet": "{name}: text from the sheet is kept in the notes. No rule in it is played.",
    "note.kept_in_notes.weapon": '{name}: the notes on "{weapon}" are kept in the notes.',
    "note.left_out.numbers": "{name}: on the sheet, but not used: {items}.",
    "note.left_out.effects": "{name}: these active effects are not applied: {items}.",
    "note.left_out.ammo": "{name}: ammunition is counted only in Foundry, so these never run out: {items}.",
    "note.left_out.fire": '{name}: "{weapon}" has Lethality or automatic fire, which are off in this world.',
    "ui.setup.unadded": 'Stat blocks are waiting under "Add foes as new NPCs". Add them, or empty the box.',
    "ui.setup.from_notes": "Read from the notes; untick what is wrong",
}
