"""Pasted stat blocks, shown beside the fighters that they became."""

WORDS = {
    "reading.overtaken": "The text now gives another value for {field}, so it replaced your correction: {value}.",
    "ui.reading": "What was read",
    "ui.reading.of": "As read: {name}",
    "ui.reading.again": "Read again",
    "ui.reading.discard": "Discard",
    "ui.reading.used": "used",
    "ui.reading.left": "left out",
    "ui.reading.text": "Text of {name}",
    "ui.reading.edit": "Edit the text",
    "ui.reading.correct": "Correct",
    "ui.reading.corrected": "corrected",
    "ui.reading.revert": "Undo my corrections",
    "ui.reading.leave_out": "Leave out",
    "ui.reading.gone": "The text no longer has this fighter, whom you had corrected. Untick Leave out to add them.",
    "ui.reading.others": "Not used for any fighter:",
    "ui.reading.added": "Guessed or skipped in what was added:",
    "ui.reading.first": "Something in the stat blocks was guessed or skipped. Look at what was read, then press again.",
    "ui.reading.unsure": "A correction to the stat blocks needs a look. See the marked fighter, then try again.",
}
