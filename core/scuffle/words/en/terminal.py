"""The command line's own words."""

WORDS = {
    "error.out_of_dice": "--dice has no face left for this roll.",
    "error.unreadable_file": "Cannot read {file}: {cause}.",
    "error.unreadable_file.missing": "There is no file {file}.",
    "error.unwritable_file": "Cannot write {file}: {cause}. What it held before is untouched.",
    "error.unwritable_file.special": "Cannot write {file}: it is not an ordinary file.",
    "error.unwritable_file.folder": "Cannot write in the folder {file}: {cause}.",
    "error.unwritable_file.busy": "Another Scuffle has been writing in the folder {file} for too long. Try again.",
    "error.would_overwrite": "{file} already exists. Choose another name, or force it (--force).",
    "error.would_overwrite.encounter": (
        "{file} is an encounter, and a save would overwrite it. Choose another name, or force it (--force)."
    ),
    "error.would_overwrite.save": (
        "{file} holds another fight. Resume that one, choose another name, or force it (--force)."
    ),
    "error.would_overwrite.changed": (
        "Something else has changed {file}, so it was left alone. Save this fight under another name."
    ),
    "cli.command": "Command {number}:",
    "cli.error": "error",
    "cli.warning": "warning",
    "cli.valid": "{file}: valid.",
    "cli.odds.spend": "Spend",
    "cli.odds.hit": "Hit",
    "cli.odds.damage": "Mean damage",
    "cli.column.name": "Fighter",
    "cli.column.health": "Health",
    "cli.column.pools": "Pools",
    "cli.column.weapon": "Weapon",
    "cli.column.conditions": "Conditions",
    "error.unwritable_file.output": "Cannot write the output: {cause}.",
    "error.unwritable_file.not_utf8": "{file} is not UTF-8 text, so it was left alone. Give the log another name.",
    "error.unwritable_file.read_only": "{file} is read-only, so it was left alone.",
    "error.would_overwrite.own_save": "{file} cannot be both this fight's save and its export. Choose another name.",
    "cli.column.stability": "Stab.",
    "cli.odds.death": "Kill",
    "cli.against_health": "Against Health {health}. For another, give --health.",
    "cli.presets": "The presets, for --preset:",
    "cli.stock": "The stock foes:",
}
