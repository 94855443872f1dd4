"""The `import` op: pasted `text` or dropped `files`, as fighters for a host to show before it adds them."""

from scuffle.model import SIDES
from scuffle.present import sheet
from scuffle.session import Session
from scuffle_bridge.actors.importing import import_sources
from scuffle_bridge.request import Json, Request


def op_import(request: Request) -> Json:
    lang = request.lang
    files = [Request(file) for file in request.optional("files", list) or []]
    sources = [(file.get("name", str), file.file_bytes()) for file in files]
    encounter, notes = import_sources(sources or [("", request.get("text", str))], adding=True)
    state = Session.open(encounter).state
    return {
        "encounter": encounter,
        "fighters": [entry for side in SIDES for entry in encounter.get(side, ())],
        "summaries": ["; ".join(sheet(state, fighter, lang)) for fighter in state.fighters.values()],
        "notes": [note.located(lang) for note in notes],
    }
