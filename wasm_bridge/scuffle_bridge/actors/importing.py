"""Any mix of stat blocks, Foundry actors and encounters, as one encounter."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from scuffle import limits
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import (
    Document,
    check_size,
    decode,
    format_of,
    has_sides,
    is_lines,
    naming_other_files,
    out_of_scene,
    parse,
    read_encounter,
    size_of,
)
from scuffle.importing import Note, Reading, merge, past_limit, read_stat_blocks
from scuffle.model import FIGHTING_SIDES, SIDES, Side
from scuffle.words import plain
from scuffle_bridge.actors import exports
from scuffle_bridge.actors.mapping import MappedActor
from scuffle_bridge.actors.party import carried_over, party_of_save
from scuffle_bridge.code_pages import as_unicode

Json = dict[str, Any]
Source = tuple[str, bytes | str]
# An object or a list of them, after any comments. Markdown may start with `#`, `[a link]` or `{{a template`.
_JSON_START = re.compile(
    r"""(?:\s++|(?://|\#)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/)*+(?:\[\s*+[{\]]|\{\s*+(?:["'“«}/]|\w++\s*+:|$))"""
)
# JSON copied from a chat comes between these lines.
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)


class Part(NamedTuple):
    """What one source gave. Stat blocks have a reading for each fighter, and a Foundry export an actor."""

    encounter: Json
    notes: list[Note]
    text: str = ""
    readings: Sequence[Reading] = ()
    actors: Sequence[MappedActor] = ()
    file: str = ""
    # For each reading, whether its block states its own side.
    sided: Sequence[bool] = ()


class FileRefused(ScuffleError):
    """A refusal with its own code, that says which of several files it is about."""

    def __init__(self, error: ScuffleError, file: str) -> None:
        super().__init__(error.code, error.problems)
        vars(self).update(vars(error))
        self.file = file

    def message(self, lang: str = "en") -> str:
        return f"{plain(self.file)}: {super().message(lang)}"


def import_sources(
    sources: Sequence[Source], *, party: Sequence[Source] = (), foes: Sequence[Json] = (), adding: bool = False
) -> tuple[Json, list[Note]]:
    """An encounter that loads, and every note with its file and line. A source is a name and its content.

    Stat blocks that state no side, and all actors but player characters, are opponents. An encounter keeps its sides.
    `party` are sources that give only investigators, and `foes` are entries to add as they are.
    """
    return combined(read_sources(sources, party), foes, adding=adding)


def read_sources(sources: Sequence[Source], party: Sequence[Source] = (), encoding: str | None = None) -> list[Part]:
    parts: list[Part] = []
    total = 0
    for place, (file, content) in enumerate([*party, *sources]):
        try:
            content, guessed = (content, None) if isinstance(content, str) else as_unicode(content, encoding)
            with naming_other_files(content):
                part = _read_party(content) if place < len(party) else _read(content)
        except ScuffleError as error:
            raise (FileRefused(error, file) if file else error) from None
        notes = [Note("encoding_guessed", {"encoding": guessed}), *part.notes] if guessed else part.notes
        parts.append(part._replace(file=file, notes=[replace(note, file=file or None) for note in notes]))
        total += sum(entry.get("count") or 1 for each in SIDES for entry in part.encounter.get(each, ()))
        if total > limits.FIGHTERS:
            raise past_limit("fighters", total, limits.FIGHTERS)
    return parts


def combined(parts: list[Part], foes: Sequence[Json] = (), *, adding: bool) -> tuple[Json, list[Note]]:
    encounters, files = [part.encounter for part in parts], [part.file for part in parts]
    encounter, merged = merge([*encounters, {"opponents": foes}], [*files, ""])
    # Nothing is handed over that would be refused as a file.
    if size_of(json.dumps(encounter, indent=2, ensure_ascii=False)) >= limits.FILE_BYTES:
        raise ScuffleError("limit.imported_size", megabytes=limits.FILE_BYTES // limits.MEGABYTE)
    if len(parts) + bool(foes) > 1:
        read_encounter(Document(encounter)).mustered()
    # Fighters that are being added to a scene need not make a whole one.
    empty = [Problem("empty_side", (), {"side": each}) for each in FIGHTING_SIDES if not (adding or encounter[each])]
    notes = [note for part in parts for note in part.notes]
    return encounter, [*notes, *merged, *(Note("warning", {"problem": problem}) for problem in empty)]


def _read(content: bytes | str, side: Side | None = None) -> Part:
    check_size(size_of(content))
    text = _FENCE.sub("", decode(content))
    # Whatever could be picked out of a PDF's or an RTF's own markup would be misread.
    if format_of(content):
        raise ScuffleError("no_stat_block")
    if not _JSON_START.match(text):
        return _stat_blocks(content, side or "opponents")
    if is_lines(text):
        documents = exports.documents_in_lines(text)
    else:
        document = Document(parse(text), text)
        if document.is_save:
            raise ScuffleError("no_fighters", really="save")
        if has_sides(document.data):
            return Part(*_encounter(document), text)
        documents = exports.documents_in(document.data, text)
    actors, notes = exports.read_actors(documents)
    sides: Json = {each: [actor.entry for actor in actors if (side or actor.side) == each] for each in SIDES}
    return Part(sides, notes, text, actors=actors)


def _stat_blocks(content: bytes | str, usual: Side) -> Part:
    """A block that states no side is on the `usual` one. The readings go side by side, as the fighters do."""
    imported = read_stat_blocks(content)
    places = {side: [at for at, own in enumerate(imported.sides) if (own or usual) == side] for side in SIDES}
    sides: Json = {side: [imported.fighters[at] for at in places[side]] for side in SIDES if places[side]}
    order = [at for side in SIDES for at in places[side]]
    sided = [imported.sides[at] is not None for at in order]
    return Part(sides, imported.notes, imported.text, [imported.readings[at] for at in order], sided=sided)


def _encounter(document: Document) -> tuple[Json, list[Note]]:
    """Part of a scene may lack a side, and may aim at a fighter from another file."""
    reading = read_encounter(document)
    errors = tuple(
        problem
        for problem in reading.errors
        if problem.code != "unknown_fighter" and (problem.code != "missing_key" or problem.path)
    )
    if errors:
        replace(reading, errors=errors).mustered()
    warnings = [problem for problem in reading.warnings if problem.code != "empty_side"]
    return reading.normalised, [Note("warning", {"problem": problem}, problem.line) for problem in warnings]


def _read_party(content: bytes | str) -> Part:
    if saved := party_of_save(content):
        return Part(*saved)
    part = _read(content, "investigators")
    scene = out_of_scene(part.encounter)
    if not scene.get("investigators"):
        raise ScuffleError("no_fighters.party")
    notes = [*part.notes, *carried_over(scene["investigators"])]
    if not (scene.get("opponents") or scene.get("bystanders")):
        return part._replace(encounter=scene, notes=notes)
    # The title and the notes were that scene's; the rules are the table's.
    party: Json = {key: scene[key] for key in ("investigators", "rules", "so_far") if key in scene}
    return part._replace(encounter=party, notes=[*notes, Note("left_out.others")])
