"""A card for each fighter that was read: its text, the notes that concern it, and what it has become."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import open_document, read_encounter
from scuffle.importing import Note
from scuffle.model import SIDES, Side
from scuffle.present import sheet
from scuffle_bridge.actors.importing import Part
from scuffle_bridge.pasting.segments import excerpt_of
from scuffle_bridge.request import Json

_PLACE = "/opponents/0"
# These are about what became no fighter, whichever fighter's lines they stand among.
_NOBODYS = ("no_health", "actor_skipped", "too_many_notes")


class Described(NamedTuple):
    entry: Json
    shown: Json


class _Subject(NamedTuple):
    """A card, and what a note about it may say: a name, and a line."""

    card: Json
    names: set[str]
    lines: range


def described(entry: Json, lang: str) -> Described:
    """The entry in canonical form, if it has no problems. Its target is judged once it is among the others."""
    alone = {key: value for key, value in entry.items() if key != "target"}
    errors: Sequence[Problem]
    try:
        reading = read_encounter(open_document({"investigators": [], "opponents": [alone]}))
        errors = reading.errors
    except ScuffleError as error:
        errors = problems_of(error)
    problems = [{"path": p.path.removeprefix(_PLACE), "code": p.code, "message": p.message(lang)} for p in errors]
    if problems:
        return Described(entry, {"summary": [], "problems": problems})
    state = reading.mustered()
    summary = sheet(state, next(iter(state.fighters.values())), lang)[1:]
    target = {"target": entry["target"]} if entry.get("target") else {}
    return Described(reading.normalised["opponents"][0] | target, {"summary": summary, "problems": []})


def cards_of(parts: list[Part], encounter: Json, notes: list[Note], lang: str) -> tuple[list[Json], list[Note]]:
    """The cards, and the notes that belong on none. `notes` are the parts' own, and then those of merging them."""
    entries = {side: iter(encounter.get(side, ())) for side in SIDES}
    everyone: list[_Subject] = []
    others: list[Note] = []
    for place, part in enumerate(parts):
        subjects = list(_subjects(place, part, entries, lang))
        # An actor comes with its own notes.
        unplaced = [note for note in part.notes if not part.actors or note.code in _NOBODYS]
        others += _shared_out(unplaced, subjects, lang)
        everyone += [subject._replace(names={subject.card["read"]["name"]}) for subject in subjects]
    others += _shared_out(notes[sum(len(part.notes) for part in parts) :], everyone, lang)
    return [subject.card for subject in everyone], others


def _subjects(place: int, part: Part, entries: dict[Side, Iterator[Json]], lang: str) -> Iterator[_Subject]:
    readings, actors = iter(part.readings), {id(actor.entry): actor for actor in part.actors}
    line, counted = 1, 0
    for side in SIDES:
        for own in part.encounter.get(side, ()):
            entry, actor = next(entries[side]), actors.get(id(own))
            card: Json = {"source": place, "read": entry, "entry": entry, "left_out": False, "gone": False, "lost": []}
            card |= {
                "segments": [],
                "span": None,
                "notes": [_beside(note, lang) for note in actor.notes] if actor else [],
            }
            lines = range(0)
            if reading := next(readings, None):
                segments, span = excerpt_of(part.text, reading, lang)
                card |= {"segments": segments, "span": span and [place, *span]}
                # From the last one's start, so that the text is gone through once.
                line += part.text.count("\n", counted, reading.start) - part.text.count("\n", reading.start, counted)
                counted = reading.start
                lines = range(line, line + part.text.count("\n", reading.start, reading.end) + 1)
            yield _Subject(card, {own["name"]}, lines)


def _beside(note: Note, lang: str) -> str:
    """On its fighter's card, a note need not say whom it is about."""
    return note.message(lang).removeprefix(f"{note.details.get('name')}: ")


def _shared_out(notes: list[Note], subjects: list[_Subject], lang: str) -> list[Note]:
    """Puts each note on the card that it concerns, and returns the rest."""
    left = []
    for note in notes:
        if subject := _concerned(note, subjects):
            subject.card["notes"].append(_beside(note, lang))
        else:
            left.append(note)
    return left


def _concerned(note: Note, subjects: list[_Subject]) -> _Subject | None:
    name = note.details.get("new") or note.details.get("name")
    if note.code in _NOBODYS:
        return None
    # A second "Thug" is called that in its notes, and a table's fighters share their lines.
    here = [subject for subject in subjects if (note.line or 0) in subject.lines]
    named = [subject for subject in here or subjects if name in subject.names]
    return next(iter(named), here[0] if len(here) == 1 else None)
