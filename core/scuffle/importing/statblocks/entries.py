"""One block as a fighter's entry."""

import re
from typing import Any

from scuffle import limits
from scuffle.importing.notes import Notes, excerpt, one_line, past_limit
from scuffle.importing.statblocks.abilities import read_abilities
from scuffle.importing.statblocks.blocks import Block
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.pieces import Field, Text
from scuffle.importing.statblocks.single_numbers import read_armor, read_number
from scuffle.importing.statblocks.special import read_remarks, set_aside
from scuffle.importing.statblocks.titles import cleaned
from scuffle.importing.statblocks.weapons import read_weapons
from scuffle.words import say

# "Thug x3" and "Thugs (3)"; but in "Dr Jones (45)" it is an age.
_COUNT = re.compile(
    r" \(?[x×х] ?([1-9][0-9]{0,2})\)?$| \(([1-9][0-9]{0,2}) ?шт\.?\)$|(?:(?<=[sыи])|(?<=men)) \(([2-9]|1[0-2])\)$"
)
_MOOK = re.compile(r"\b(?:mooks?|статисты?)\b", re.IGNORECASE)
_RUSSIAN = re.compile("[а-я]")
# 500 fighters with notes this long, in Cyrillic, still fit in a file.
_LONGEST_NOTES = 4000


def entry_of(block: Block, notes: Notes) -> dict[str, Any] | None:
    """None, with a note, for a block that has no Health."""
    draft = FighterDraft(excerpt(cleaned(block.title.name[:1000])) if block.title else _unnamed(block))
    bracketed: list[Field] = []
    for source in block.fields:
        if source.kind == "abilities":
            bracketed += read_abilities(source, draft)
    if "health" not in draft.abilities:
        if block.stats or block.title:
            notes.add("no_health", block.line, name=draft.name)
        else:
            last = max([block.fields[-1].line, *(text.line for text in block.asides)])
            notes.skipped(block.fields[0].written, block.line, last)
        return None
    name = _name(block, draft)
    set_aside(block, name)
    for source in block.fields:
        _read_field(source, draft)
    weapons = read_weapons([source for source in block.fields if source.kind == "weapons"] + bracketed, draft)
    remarks = read_remarks([text for text in block.asides if text.style != "footer"], weapons, draft)
    entry = {
        "name": name,
        "count": draft.fields.pop("count", None),
        "abilities": {name: parts if "bonus" in parts else parts["rating"] for name, parts in draft.abilities.items()},
        "weapons": weapons or None,
        **draft.fields,
        "notes": _remarks(block, remarks, draft) or None,
    }
    for note in draft.notes:
        notes.add(note.key, note.line, **note.details)
    return {key: value for key, value in entry.items() if value is not None}


def _unnamed(block: Block) -> str:
    return say("import.unnamed", "ru" if _RUSSIAN.search(block.fields[0].written) else "en")


def _name(block: Block, draft: FighterDraft) -> str:
    if block.title and len(block.title.name) > 2 * limits.NAME_LENGTH:
        raise past_limit("name", len(block.title.name), limits.NAME_LENGTH, block.line)
    if block.title is None or not (name := one_line(cleaned(block.title.name))):
        draft.name = _unnamed(block)
        draft.note("name_guessed.missing", block.line)
        return draft.name
    if count := _COUNT.search(name):
        name = name[: count.start()]
        draft.fields["count"] = int(count[count.lastindex or 0])
        draft.note("count_guessed", block.line, count=draft.fields["count"])
    # A count adds its number to the name.
    counted = count or any(source.kind == "count" for source in block.fields)
    if (length := len(name) + 4 * bool(counted)) > limits.NAME_LENGTH:
        raise past_limit("name", length, limits.NAME_LENGTH, block.line)
    if _MOOK.search(name):
        draft.fields["mook"] = True
        draft.note("mook_guessed", block.line)
    if not block.title.sure:
        draft.note("name_guessed", block.line)
    return name


def _read_field(source: Field, draft: FighterDraft) -> None:
    if source.doubtful:
        draft.note("number_guessed", source.line_at(len(source.value)), text=excerpt(source.written[-40:]))
    if source.kind == "armor":
        read_armor(source, draft)
    elif source.kind in ("threshold", "attacks", "count"):
        read_number(source, draft)


def _remarks(block: Block, unread: list[Text], draft: FighterDraft) -> str:
    """Everything in the block that did not become a number, in its order."""
    for text in block.asides:
        if text.style == "footer":
            draft.note("skipped.footer", text.line, text=excerpt(text.text))
    asides = [(text.line, text.text) for text in unread]
    if asides:
        labels = [excerpt(text[:200].partition(":")[0])[:40] for _, text in asides[:8]]
        draft.note("kept_in_notes", asides[0][0], items=[*labels, "…"] if len(asides) > 8 else labels)
    lines = sorted([*asides, *((each.line, each.written) for each in draft.partly_read.values())], key=lambda x: x[0])
    remarks = "\n".join(text for _, text in lines)
    if len(remarks) > _LONGEST_NOTES:
        draft.note("left_out.notes", block.line, maximum=_LONGEST_NOTES)
    return remarks[:_LONGEST_NOTES]
