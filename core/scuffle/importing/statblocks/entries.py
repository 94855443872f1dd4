"""One block as a fighter's entry."""

from typing import Any

from scuffle import limits
from scuffle.importing.notes import Notes, excerpt, one_line, past_limit
from scuffle.importing.readings import Reading
from scuffle.importing.statblocks.accounting import account, reading_of
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.abilities import read_abilities
from scuffle.importing.statblocks.fields.arming import arm
from scuffle.importing.statblocks.fields.armor import read_armor
from scuffle.importing.statblocks.fields.numbered import may_hide_a_count, numbered
from scuffle.importing.statblocks.fields.remarks import carried, read_remarks, set_aside
from scuffle.importing.statblocks.fields.singles import read_number, read_side
from scuffle.importing.statblocks.fields.weapons import listed_weapons
from scuffle.importing.statblocks.labels import is_russian
from scuffle.importing.statblocks.layout.blocks import Block
from scuffle.importing.statblocks.layout.titles import cleaned
from scuffle.importing.statblocks.pieces import Field
from scuffle.words import say


def entry_of(block: Block, text: str, notes: Notes) -> tuple[dict[str, Any], Reading] | None:
    """None, with a note, for a block that has no Health. The entry has a `side` if the block states one."""
    draft = FighterDraft(excerpt(_title(block)))
    set_aside(block, draft.name)

    def fields(*kinds: str) -> list[Field]:
        # "Hit Threshold (in water)" gives way to a plain one.
        return sorted((each for each in block.fields if each.kind in kinds), key=lambda each: "(" in each.label)

    bracketed = [weapon for source in fields("abilities") for weapon in read_abilities(source, draft)]
    if "health" not in draft.abilities:
        _pass_over(block, draft.name, notes)
        return None
    name = _name(block, draft)
    for source in fields("threshold", "attacks", "count"):
        read_number(source, draft)
    read_armor(fields("armor"), draft)
    arm(listed_weapons(fields("weapons") + bracketed + carried(block), draft), draft)
    remarks = read_remarks(read_side([each for each in block.asides if each.style != "footer"], draft), draft)
    for doubt in filter(None, {each.within.row: each.within.doubt for each in block.fields}.values()):
        draft.note("number_guessed", doubt)
    entry = {
        "name": name,
        "count": count if (count := draft.fields.pop("count", 1)) > 1 else None,
        "abilities": {name: parts if "bonus" in parts else parts["rating"] for name, parts in draft.abilities.items()},
        "weapons": draft.weapons or None,
        **draft.fields,
        "notes": account(block, remarks, draft) or None,
    }
    for note in draft.notes:
        notes.add(note.key, note.line, **note.details)
    return {key: value for key, value in entry.items() if value is not None}, reading_of(block, draft, text)


def _pass_over(block: Block, name: str, notes: Notes) -> None:
    last = max(span.line_at(-1) for span in block.spans)
    if block.stats or block.title:
        notes.add("no_health.lines" if last > block.line else "no_health", block.line, name=name, last=last)
    else:
        notes.skipped(block.spans[0], min(span.line for span in block.spans), last)


def _title(block: Block) -> str:
    if not (block.title and (name := one_line(cleaned(block.title.name)[0]))):
        return say("import.unnamed", "ru" if is_russian(block.fields[0].written) else "en")
    return name[:1].upper() + name[1:] if block.title.source.style == "mention" else name


def _name(block: Block, draft: FighterDraft) -> str:
    name, title = _title(block), block.title
    if title is None or not title.name.strip():
        draft.note("name_guessed.missing", block.fields[0].written)
        return name
    name, count, mook = numbered(name) if len(name) <= limits.NAME_LENGTH else (name, None, False)
    if count:
        draft.fields["count"] = count
        draft.note("count_guessed", title.name, count=count)
    # A count adds its number to the name.
    counted = count or any(source.kind == "count" for source in block.fields)
    if (length := len(name) + 4 * bool(counted)) > limits.NAME_LENGTH:
        raise past_limit("name", length, limits.NAME_LENGTH, block.line)
    if not counted and may_hide_a_count(name):
        draft.note("count_guessed.none", title.name)
    if mook:
        draft.fields["mook"] = True
        draft.note("mook_guessed", title.name)
    short, is_sure = cleaned(title.name)
    if not title.sure or not is_sure:
        draft.note("name_guessed", title.name)
    draft.claim("name", title.name if title.whole else short)
    return name
