"""A card for each fighter that was read: its text, the notes that concern it, and what it has become."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import open_document, read_encounter
from scuffle.importing import Note, Reading
from scuffle.model import SIDES, Side
from scuffle.present import sheet
from scuffle_bridge.actors.importing import Part
from scuffle_bridge.pasting.segments import excerpt_of
from scuffle_bridge.pasting.summary import summary_of
from scuffle_bridge.request import Json

_PLACE = "/opponents/0"
# These are about what became no fighter, whichever fighter's lines they stand among.
_NOBODYS = ("no_health", "actor_skipped", "too_many_notes", "encoding_guessed")


class Described(NamedTuple):
    entry: Json
    shown: Json


class Subject(NamedTuple):
    """A fighter that was read, from the part at `place`. A note about them may give one of `names`, or of `lines`."""

    place: int
    entry: Json
    stated_side: Side | None
    reading: Reading | None
    notes: list[Note]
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
        return Described(entry, {"sentence": "", "summary": [], "problems": problems})
    state = reading.mustered()
    summary = sheet(state, next(iter(state.fighters.values())), lang)[1:]
    target = {"target": entry["target"]} if entry.get("target") else {}
    canonical = reading.normalised["opponents"][0] | target
    return Described(canonical, {"sentence": summary_of(canonical, lang), "summary": summary, "problems": []})


def card_of(subject: Subject, text: str, lang: str) -> Json:
    """`notes` may change the fight, and `routine` ones are folded away."""
    segments, span = excerpt_of(text, subject.reading, lang) if subject.reading else ([], None)
    return {
        **{"source": subject.place, "read": subject.entry, "entry": subject.entry, "side": subject.stated_side},
        **{"left_out": False, "gone": False, "lost": [], "segments": segments, "span": span and [subject.place, *span]},
        "notes": [_beside(note, lang) for note in subject.notes if not note.is_routine],
        "routine": [_beside(note, lang) for note in subject.notes if note.is_routine],
    }


def _beside(note: Note, lang: str) -> str:
    """Under its fighter's name, a note need not say whom it is about."""
    return note.message(lang).removeprefix(f"{note.details.get('name')}: ")


def subjects_of(parts: list[Part], encounter: Json, notes: list[Note]) -> tuple[list[Subject], list[Note]]:
    """The fighters, and the notes that are about none. `notes` are the parts' own, and then those of merging them."""
    entries = {side: iter(encounter.get(side, ())) for side in SIDES}
    everyone: list[Subject] = []
    others: list[Note] = []
    for place, part in enumerate(parts):
        subjects = list(_subjects(place, part, entries))
        # An actor comes with its own notes.
        unplaced = [note for note in part.notes if not part.actors or note.code in _NOBODYS]
        others += _shared_out(unplaced, subjects)
        everyone += [subject._replace(names={subject.entry["name"]}) for subject in subjects]
    others += _shared_out(notes[sum(len(part.notes) for part in parts) :], everyone)
    return everyone, others


def _subjects(place: int, part: Part, entries: dict[Side, Iterator[Json]]) -> Iterator[Subject]:
    readings, sided, actors = iter(part.readings), iter(part.sided), {id(actor.entry): actor for actor in part.actors}
    line, counted = 1, 0
    for side in SIDES:
        for own in part.encounter.get(side, ()):
            entry, actor, lines = next(entries[side]), actors.get(id(own)), range(0)
            if reading := next(readings, None):
                # From the last one's start, so that the text is gone through once.
                line += part.text.count("\n", counted, reading.start) - part.text.count("\n", reading.start, counted)
                counted = reading.start
                lines = range(line, line + part.text.count("\n", reading.start, reading.end) + 1)
            notes = [*actor.notes] if actor else []
            yield Subject(place, entry, side if next(sided, False) else None, reading, notes, {own["name"]}, lines)


def _shared_out(notes: list[Note], subjects: list[Subject]) -> list[Note]:
    """Gives each note to the fighter whom it concerns, and returns the rest."""
    left: list[Note] = []
    for note in notes:
        (subject.notes if (subject := _concerned(note, subjects)) else left).append(note)
    return left


def _concerned(note: Note, subjects: list[Subject]) -> Subject | None:
    name = note.details.get("new") or note.details.get("name")
    if note.code in _NOBODYS:
        return None
    # A second "Thug" is called that in its notes, and a table's fighters share their lines.
    here = [subject for subject in subjects if (note.line or 0) in subject.lines]
    named = [subject for subject in here or subjects if name in subject.names]
    return next(iter(named), here[0] if len(here) == 1 else None)
