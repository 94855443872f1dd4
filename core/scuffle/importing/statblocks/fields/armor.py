"""Reads `2`, `-2 vs bullets, -1 vs blades`, `vest (bullets 2)` and `2 except against fire`. The sign means nothing."""

import re
from collections.abc import Iterator
from typing import get_args

from scuffle.importing.notes import excerpt, within_limit
from scuffle.importing.statblocks.clauses import outside_brackets
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import AGAINST, AGAINST_WORD, NONE, WHOLE, lazy
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.rules.kinds import BUT, LIST, sorted_out
from scuffle.importing.statblocks.rules.phrases import POINTS
from scuffle.importing.statblocks.spans import Span
from scuffle.model import Kind

_ALL: tuple[str, ...] = get_args(Kind)
_NUMBER = lazy(rf"(?<![\w.,])(?=\S){WHOLE}")
_INSIDE = lazy(r"[(\[]([^()\[\]0-9]*+[0-9][^()\[\]]*+)[)\]]")
_NONE = lazy(rf"{NONE}(?!\w| protection|(?: armou?r| брони)? {AGAINST})|[-—]$")
_ARMOR = rf"(?: {POINTS})?(?: armou?r| брони)?"
_END = r"(?= ?(?:$|[,;./()\[\]]|(?:and|и) [+-]?[0-9]|(?:from|due|thanks|only|благодаря)\b))"
_USELESS = (
    r"(?:useless|ineffective|no (?:protection|help|armou?r)|"
    r"does ?n[o'’]t (?:stop|protect|work|help|count|apply(?: to)?)|"
    r"не (?:защища|действу|спаса|помога|работа)[ею]т|бесполез\w+)"
)
_NOT = (
    rf"(?:{BUT}|unless (?:attacked|hit|struck) (?:with|by)|"
    rf"(?:but |но )?(?:{_USELESS}|(?:ignored|bypassed) by|none|not|нет?))"
)
_SPARED = (
    rf"(?:[,;]? [(\[]?(?:{_NOT}(?: как)?(?: {AGAINST})? (?P<spared>{LIST})|"
    rf"(?:(?:but |но )?{AGAINST} )?(?P<past>{LIST}) "
    rf"(?:(?:ignores?|bypass(?:es)?|игнориру[ею]т|пробива[ею]т) (?:it|this|е[её])|(?:it is )?{_USELESS})){_END})"
)
_AFTER = lazy(
    rf"(?P<what>(?:{_ARMOR} \([^()0-9]*+\)(?= {AGAINST} ))?){_ARMOR}(?:,? [(\[]?(?:only |только )?{AGAINST} "
    rf"(?:non-?(?P<non>{LIST})|(?P<stopped>{LIST}))"
    rf"(?:{_END}|(?= {_NOT})(?! {_USELESS}{_END})))?{_SPARED}?"
)
_BEFORE = lazy(rf"(?:^|[,;/(] ?)(?:{AGAINST} )?(?P<stopped>{LIST})\)?:? $")
_SPARED_BEFORE = lazy(rf"\b{_NOT}(?: {AGAINST})? (?P<spared>{LIST})[,;:) ]*+$")
_LIMITED = lazy(rf",? [(\[]?(?:only |только )?{AGAINST}(?!\w)")
# "Firearms do only 1 damage" says nothing about armour points.
_NOT_POINTS = lazy(
    r"\b(?:do|does|deals?|takes?|inflicts?|only|max\w*+|minimum|health|round|spend|costs?|heals?|regenerates?|"
    r"нанос[ия]т|получает|только|здоровь\w)\b"
)
_PLAIN = lazy(rf"(?:[-+ ]*+[0-9]++ {AGAINST} [^()0-9]++)++")


def read_armor(sources: list[Field], draft: FighterDraft) -> None:
    found: dict[str, int] = {}
    for source in sources:
        is_second, named = "all" in found, list[str]()
        for points, kinds, spans in _layers(source):
            if found.keys() >= {*kinds}:
                if is_second:
                    draft.leave("stated_twice", spans[0], source, text=excerpt(source.written))
                continue
            found, named = dict.fromkeys(kinds, points) | found, named + kinds
            draft.claim("armor", *spans)
        if named := [kind for kind in _ALL if kind in named]:
            draft.note("armor_by_kind", source.written, kinds=named)
            # An exception or a bracket takes some interpreting, so the GM keeps the words.
            if not _PLAIN.fullmatch(source.value):
                draft.kept.add(source)
    by_kind = {kind: each for kind in _ALL if (each := found.get(kind, found.get("all")))}
    draft.fields["armor"] = by_kind if found.keys() - {"all"} else found.get("all")


def _layers(source: Field) -> Iterator[tuple[int, list[str], list[Span]]]:
    """Each number of points, the kinds that it stops or else "all", and the words that said so."""
    value = source.value
    if none := _NONE.match(value):
        yield 0, ["all"], [value.group(none)]
        return
    # A number in brackets is a remark on the one before it, if there is one: "2 (4 when crouching)".
    if not any(outside_brackets(_NUMBER, value)) and (inside := _INSIDE.search(value)):
        value = value.group(inside, 1)
    start = 0
    for number in outside_brackets(_NUMBER, value):
        before, after = value.cut(start, number.start()), _AFTER.match(value, number.end())
        assert after
        start, clause = after.end(), before.replace(";", ",").rpartition(",")[2].strip()
        spans = [value.group(number), value.cut(after.end("what"), start)]
        stopped, spared = after["stopped"], after["spared"] or after["past"] or after["non"]
        # "bullets 2", "Armor (except fire): 2"
        for words in (each for each in (before, source.label) if len(each) < 200 and not (stopped or spared)):
            if named := _SPARED_BEFORE.search(words) or _BEFORE.search(f"{words.rstrip()} "):
                stopped, spared, clause = named.groupdict().get("stopped"), named.groupdict().get("spared"), ""
                spans.append(words.group(named))
        is_stated = not clause or number["sign"] == "-" or clause.lower().endswith(("armor", "armour", "броня"))
        if (
            _LIMITED.match(value, start)
            or (not (stopped or spared) and AGAINST_WORD.search(f"{source.label} {clause}"))
            or (not is_stated and (clause.count(" ") > 2 or _NOT_POINTS.search(clause)))
            or (not number["sign"] and _NOT_POINTS.search(re.split("[(,;]", value[start : start + 25])[0]))
        ):
            continue
        (stops, *odd), (spares, *also_odd) = sorted_out((stopped or "all").lower()), sorted_out((spared or "").lower())
        kinds = [kind for kind in _ALL if {kind, "all"} & {*stops} and not {kind, "all"} & {*spares}]
        if kinds:
            points, is_known = within_limit(number["digits"], source.line), not any(odd + also_odd)
            yield points, ["all"] if len(kinds) == len(_ALL) else kinds, spans if is_known else spans[:1]
