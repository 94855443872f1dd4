"""What a refused file really is, and what to do. Only `cli.*` may name a command: the rest reaches browsers too."""

_BY_HAND = "Write its GUMSHOE numbers as a stat block, such as: Thug: Health 6, Scuffling 5."
_EXPORT = "In Foundry, right-click an actor in the Actors tab, choose Export Data, and import that file."

WORDS = {
    "error.really.empty": "This file or text is empty.",
    "error.really.pdf": "This is a PDF. Open it, copy the stat blocks one column at a time, and import them as text.",
    "error.really.picture": (
        "This is a picture, and Scuffle reads only text. Type the stat block out, or copy it with text recognition."
    ),
    "error.really.rtf": "This is an RTF document. Open it, and copy the stat blocks or save them as plain text.",
    "error.really.office": (
        "This is a Word or other office document. Open it, and copy the stat blocks or save them as plain text."
    ),
    "error.really.spreadsheet": (
        "This is an Excel or other office spreadsheet. Open it, copy the cells, and import them as text."
    ),
    "error.really.archive": "This is an archive, such as a ZIP. Unpack it, and use the files inside.",
    "error.really.backup": "This is a backup of Scuffle's page. Open it on that page, on its own, to restore it.",
    "error.really.save": "This is a saved fight, and not fighters to add. Open it on its own to play on.",
    "error.really.dnd": f"This is a D&D character or monster, whose numbers mean nothing in GUMSHOE. {_BY_HAND}",
    "error.really.system": f'This is a Foundry actor of the system "{{system}}", and not of GUMSHOE. {_BY_HAND}',
    "error.really.initiative": f"This is a file of Improved Initiative, with D&D's numbers. {_BY_HAND}",
    "error.really.roll20": f"This is a Roll20 export, which Scuffle does not read. {_BY_HAND}",
    "error.really.item": "This holds Foundry items, not actors. Put them on an actor, and export that.",
    "error.really.scene": f"This is a Foundry scene, not an actor. {_EXPORT}",
    "error.really.journal": "This is a Foundry journal. Open it there, copy the stat blocks, and import them as text.",
    "error.really.foundry": f"This is a Foundry document, but not an actor. {_EXPORT}",
    "error.really.actor": "This holds Foundry actors, and is not an encounter yet. Import it first.",
    "error.really.text": "This is plain text, not an encounter's JSON. If it holds stat blocks, import it first.",
    "error.really.fighter": 'This is one fighter, not an encounter. Put it in the "opponents" list of an encounter.',
    "error.really.json": (
        'This JSON is neither an encounter, which is an object with "investigators" and "opponents",'
        f" nor a Foundry actor. Is it a fighter? {_BY_HAND}"
    ),
    "error.really.json.misspelt": 'This is nearly an encounter, but it has "{key}". Did you mean "{nearest}"?',
    "error.really.json.keys": (
        "This JSON is neither an encounter nor a Foundry actor, and may be another tool's. It has: {found}."
        f' An encounter has "investigators" and "opponents". Is it a fighter? {_BY_HAND}'
    ),
    "cli.advice.import": "To make an encounter: scuffle import FILE -o scene.json. See scuffle import --help.",
    "cli.advice.empty": (
        'If the same file stands after ">", the shell emptied it before it could be read. To replace an input, give'
        " import or new the options -o FILE --force."
    ),
    "cli.advice.export": "To write it out as an encounter: scuffle fight FILE --export scene.json",
}
