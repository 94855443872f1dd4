"""The ops that show pasted `text` or dropped `files` as fighters, for the GM to correct before they are added.

The host keeps the reply's `sources` and `cards`, changes a card's `entry` or `left_out`, and sends both back to have
them read again. An `edit` puts new `text` in place of one card's `span`.
"""

from scuffle.errors import ScuffleError
from scuffle.importing import Note
from scuffle_bridge.actors.importing import Part, Source, combined, read_sources
from scuffle_bridge.pasting.cards import card_of, described, subjects_of
from scuffle_bridge.pasting.correcting import carry_over
from scuffle_bridge.request import Json, Request


def op_import(request: Request) -> Json:
    """`fighters` are those to add, and `sides` has the side that each one's text states, or None.

    `unsure` says that a correction has just been lost, or cannot be used.
    """
    lang, parts = request.lang, read_sources(_sources(request), encoding=request.optional("encoding", str))
    encounter, notes = combined(parts, adding=True)
    subjects, others = subjects_of(parts, encounter, notes)
    cards = [card_of(subject, parts[subject.place].text, lang) for subject in subjects]
    lost = carry_over([Request(card) for card in request.optional("cards", list) or []], cards, lang)
    checked = [described(card["entry"], lang) for card in cards]
    wanted = [(card, check) for card, check in zip(cards, checked, strict=True) if not card["left_out"]]
    return {
        "lang": lang,
        "encounter": encounter,
        "notes": [note.located(lang) for note in notes],
        "sources": [_as_source(part, notes, lang) for part in parts],
        "cards": [card | check.shown for card, check in zip(cards, checked, strict=True)],
        "other_notes": [note.located(lang) for note in others if not note.is_routine],
        "other_routine": [note.located(lang) for note in others if note.is_routine],
        "fighters": [check.entry for _, check in wanted],
        "sides": [card.get("side") for card, _ in wanted],
        "unsure": lost or any(check.shown["problems"] for _, check in wanted),
    }


def op_describe(request: Request) -> Json:
    """What a card shows of an `entry` that the GM has changed."""
    return described(request.get("entry", dict), request.lang).shown


def _as_source(part: Part, notes: list[Note], lang: str) -> Json:
    """`guessed` tells stat blocks and actors from an encounter, which says exactly what it means."""
    own = [note.located(lang) for note in notes if (note.file or "") == part.file]
    return {"name": part.file, "text": part.text, "guessed": bool(part.readings or part.actors), "notes": own}


def _sources(request: Request) -> list[Source]:
    files = [Request(file) for file in request.optional("files", list) or []] or [request]
    sources: list[Source] = [
        (file.optional("name", str) or "", file.file_bytes() if "base64" in file.fields else file.get("text", str))
        for file in files
    ]
    if fields := request.optional("edit", dict):
        edit = Request(fields)
        match edit.get("span", list):
            case [int(place), int(start), int(end)] if 0 <= place < len(files):
                text = files[place].get("text", str)
                sources[place] = sources[place][0], text[:start] + edit.get("text", str) + text[end:]
            case _:
                raise ScuffleError("bad_request.field", field="edit")
    return sources
