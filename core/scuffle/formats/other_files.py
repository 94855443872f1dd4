"""What a refused file really is, by its content. That becomes the refusal's wording; its code stays."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from scuffle.errors import Problem, ScuffleError
from scuffle.formats import jsontext
from scuffle.formats.decoding import decode
from scuffle.model.vocabulary import SIDES, guessed, spellings

# The `really` detail of an error, and whatever its wording needs.
Cause = dict[str, object]

_HEAD = 65_536
_SIGNATURES = {
    "pdf": rb"(?:.{0,1024}?\n)?\s*+%PDF-[0-9]",
    "rtf": rb"\s*+\{\\rtf",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|8BPS\0"
    rb"|....ftyp(?:hei[cx]|mif1|avif)|\s*+(?:<[?!][^>]*+>\s*+)*+<svg\b",
    "spreadsheet": rb"PK\x03\x04.*?(?:xl/(?:workbook|worksheets|_rels)|opendocument\.spreadsheet)",
    "office": rb"\xd0\xcf\x11\xe0|<\?xml.{0,400}?(?:<\?mso-application|<office:document)"
    rb"|PK\x03\x04.*?(?:\[Content_Types\]\.xml|(?:word/document|ppt/presentation)\.xml"
    rb"|mimetypeapplication/|Index/[^\0]{1,40}\.iwa)",
    "archive": rb"PK(?:\x03\x04|\x05\x06)|Rar!\x1a|7z\xbc\xaf|\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|.{257}ustar[\0 ]",
}
_ITEM_TYPES = ("generalAbility", "investigativeAbility", "weapon", "equipment", "mwItem", "personalDetail", "card")
# Keys that only one tool's JSON has. Any one group will do.
_KEYS = {
    "roll20": ("attribs", "schema_version character", "schema_version handout", "schema_version maps"),
    "initiative": ("HP AC", "InitiativeModifier", "Combatants"),
    "dnd": ("baseHitPoints", "hit_points armor_class", "hit_points strength", "hp str", "hitPoints strength"),
    "scene": ("walls", "tokens grid", "tokens lights"),
    "journal": ("name pages", "name content flags", "name content _id"),
}
_LIKE_JSON = r"""\A\[\s*+[^\w\s]|\A\{(?!\{)|\{\s*+(?:["'“«]|\w++\s*+:)"""
_OUR_SYSTEM = "investigator"


def format_of(source: bytes | str) -> str | None:
    """The kind of a file that is not plain text, though it may decode as such."""
    head = source[:_HEAD] if isinstance(source, bytes) else source[:_HEAD].encode(errors="replace")
    head = head.removeprefix(b"\xef\xbb\xbf")
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None)


def _inside(value: object, *keys: str) -> Mapping[str, Any]:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value if isinstance(value, Mapping) else {}


def tool_of(data: object) -> Cause | None:
    """Whose JSON this is, if we know its shape. A list is known by its first item, and a wrapper by what it wraps."""
    document = _inside(data[0] if isinstance(data, list) and data else data)
    if document.get("format") == "scuffle-backup":
        return {"really": "backup"}
    if any(str(key).startswith(("ImprovedInitiative.", "Creatures.", "PersistentCharacters.")) for key in document):
        return {"really": "initiative"}
    monsters = document.get("monster")
    wrapped = _inside(monsters[0]) if isinstance(monsters, list) and monsters else _inside(document, "data")
    for kind, groups in _KEYS.items():
        holders = (document, wrapped) if kind == "dnd" else (document,)
        if any(all(key in holder for key in group.split()) for group in groups for holder in holders):
            return {"really": kind}
    return _from_foundry(document)


def _from_foundry(document: Mapping[str, Any]) -> Cause | None:
    fields, kind = _inside(document, "system") or _inside(document, "data"), document.get("type")
    stamps = _inside(document, "_stats"), _inside(document, "flags", "exportSource")
    system = stamps[0].get("systemId") or stamps[1].get("system")
    is_actor = "prototypeToken" in document or (kind and isinstance(document.get("items"), list))
    if system in (None, "dnd5e") and ("hp" in _inside(fields, "attributes") or (system and is_actor)):
        return {"really": "dnd"}
    if isinstance(system, str) and system != _OUR_SYSTEM and is_actor:
        return {"really": "system", "system": system[:60]}
    if kind in ("pc", "npc", "party") or (is_actor and fields):
        return {"really": "actor"}
    if kind in _ITEM_TYPES or (kind and fields and "name" in document):
        return {"really": "item"}
    return {"really": "foundry"} if any(stamps) or {"_id", "name"} <= document.keys() else None


def any_json(data: object) -> Cause:
    """For JSON that is nothing of ours."""
    if cause := tool_of(data):
        return cause
    if not (keys := [str(key)[:60] for key in _inside(data)]):
        return {"really": "json"}
    for key in keys[:20]:
        if side := guessed(key, spellings(SIDES)):
            return {"really": "json.misspelt", "key": key, "nearest": side}
    if {"name", "abilities"} <= set(keys):
        return {"really": "fighter"}
    return {"really": "json.keys", "found": keys if len(keys) <= 6 else [*keys[:6], "…"]}


def explained(problem: Problem, cause: Cause) -> Problem:
    return replace(problem, _details={**problem._details, **cause})


def because(error: ScuffleError, cause: Cause) -> ScuffleError:
    problems = [*(explained(first, cause) for first in error.problems[:1]), *error.problems[1:]]
    return ScuffleError(error._key, problems, **{**error._details, **cause})


def file_kind(fault: ScuffleError | Problem) -> str | None:
    """What the file turned out to be, for a front that has advice of its own."""
    return str(fault._details.get("really", "")) or None


@contextmanager
def naming_other_files(source: bytes | str, *, encounter: bool = False) -> Iterator[None]:
    """Where an `encounter` is wanted, plain text and JSON lines are other files too."""
    try:
        yield
    except ScuffleError as error:
        kind = format_of(source)
        cause: Cause | None = {"really": kind} if kind else None
        if not cause and error.code in ("bad_json", "no_stat_block") and not decode(source).strip():
            cause = {"really": "empty"}
        elif encounter and not cause and error.code == "bad_json":
            cause = _not_json(decode(source).lstrip())
        elif not cause and error.code == "no_stat_block" and (text := decode(source).lstrip()).startswith("["):
            with suppress(ScuffleError):
                cause = any_json(jsontext.parse(text))
        raise (because(error, cause) if cause else error) from None


def _not_json(text: str) -> Cause | None:
    if jsontext.is_lines(text):
        with suppress(ScuffleError):
            return tool_of(jsontext.parse(text.partition("\n")[0]))
    is_prose = not re.search(_LIKE_JSON, text) and re.search(r"[^\W\d]{3}", text)
    return {"really": "text"} if is_prose and not jsontext.is_blank(text) else None
