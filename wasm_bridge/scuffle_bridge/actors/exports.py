"""The actors in a file from Foundry: one export, a list of them, or an old `.db` of one document a line."""

from dataclasses import replace
from typing import Any

from scuffle import limits
from scuffle.errors import ScuffleError, problems_of
from scuffle.formats import any_json, because, is_blank, lines_of, parse, tool_of
from scuffle.importing import Note, Notes, past_limit
from scuffle_bridge.actors.mapping import MappedActor, fighter_from_actor
from scuffle_bridge.actors.sheet import label, table

Located = tuple[int | None, Any]
# No real file of 5 MB has as many; a file of `{}` would have millions.
_MOST_DOCUMENTS = 50_000


def _check_count(count: int) -> None:
    if count > _MOST_DOCUMENTS:
        raise past_limit("documents", count, _MOST_DOCUMENTS)


def documents_in_lines(text: str) -> list[Located]:
    """A `.db` is a log: the last line with an `_id` replaces the earlier ones, or deletes them."""
    latest: dict[object, Located] = {}
    count = 0
    for number, line in enumerate(text.split("\n"), 1):
        if not is_blank(line):
            _check_count(count := count + 1)
            document = parse(line, number)
            latest[label(table(document).get("_id")) or number] = (number, document)
    return [(line, document) for line, document in latest.values() if not table(document).get("$$deleted")]


def documents_in(data: Any, text: str) -> list[Located]:
    if not isinstance(data, list):
        return [(text.count("\n", 0, text.find("{")) + 1, data)]
    _check_count(len(data))
    lines = lines_of(text, [(place,) for place in range(min(len(data), limits.PROBLEMS))])
    return [(lines.get((place,)), document) for place, document in enumerate(data)]


def read_actors(documents: list[Located]) -> tuple[list[MappedActor], list[Note]]:
    """Every actor that can fight. One that cannot is a note, unless there is no other."""
    actors: list[MappedActor] = []
    notes = Notes()
    refusals: list[ScuffleError] = []
    for line, document in documents:
        try:
            actors.append(actor := _from_file(document))
        except ScuffleError as error:
            refusals = refusals or [_explained(error, document)]
            notes.add("actor_skipped", line, problem=problems_of(_explained(error, document))[0])
            continue
        if len(actors) > limits.FIGHTERS:
            raise past_limit("fighters", len(actors), limits.FIGHTERS, line)
        for note in actor.notes:
            notes.add(note.key, line, **note.details)
    if actors:
        return actors, notes
    first = documents[0][1] if documents else None
    if len(documents) == 1 and table(first).get("type") in ("pc", "npc", "party"):
        raise refusals[0]
    nobody, cause = ScuffleError("no_fighters"), any_json(first)
    raise nobody if cause["really"] == "actor" else because(nobody, cause)


def _from_file(document: Any) -> MappedActor:
    actor = fighter_from_actor(document)
    weapons = (weapon for weapon in actor.entry.get("weapons", ()) if weapon.get("id") in actor.ammo)
    counted = [f"{weapon.get('name', weapon['type'])} ({actor.ammo[weapon['id']][0]})" for weapon in weapons]
    note = Note("left_out.ammo", {"name": actor.entry["name"], "items": counted})
    return replace(actor, notes=(*actor.notes, note)) if counted else actor


def _explained(error: ScuffleError, document: object) -> ScuffleError:
    """An actor of the GUMSHOE system has a fault of its own."""
    cause = tool_of(document)
    return because(error, cause) if cause and cause["really"] != "actor" else error
