"""Reads `2`, `-2 vs bullets, -1 vs blades`, `vest (bullets 2)` and `2 except against fire`. The sign means nothing."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from scuffle.importing.notes import excerpt, within_limit
from scuffle.importing.statblocks.clauses import outside_brackets
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import AGAINST, AGAINST_WORD, NONE, WHOLE, lazy
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.rules.kinds import BUT, LIST, sorted_out
from scuffle.importing.statblocks.rules.phrases import POINTS
from scuffle.importing.statblocks.spans import Span
from scuffle.model import Kind

_ALL: tuple[Kind, ...] = get_args(Kind)
_NUMBER = lazy(rf"(?<![\w.,])(?=\S){WHOLE}")
_INSIDE = lazy(r"[(\[]([^()\[\]0-9]*+[0-9][^()\[\]]*+)[)\]]")
_NONE = lazy(rf"{NONE}(?!\w| protection|(?: armou?r| брони)? {AGAINST})|[-—]$")
_EVERYTHING: tuple[str, ...] = (
    "all",
    "any",
    "the rest",
    "other",
    "others",
    "all other",
    "all others",
    "all else",
    "anything else",
)
_EVERYTHING += ("всего", "остального", "прочего", "остальных")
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
    rf"{_ARMOR}(?P<what> \([^()0-9]*+\)(?= {AGAINST} ))?(?:,? [(\[]?(?:only |только )?{AGAINST} "
    rf"(?:non-?(?P<non>{LIST})|(?P<stopped>{LIST}|{'|'.join(sorted(_EVERYTHING, reverse=True))}))"
    rf"(?:{_END}|(?= {_NOT})(?! {_USELESS}{_END})))?{_SPARED}?"
)
_BEFORE = lazy(rf"(?:^|[,;/(] ?)(?:{AGAINST} )?(?P<stopped>{LIST})\)?:? $")
_SPARED_BEFORE = lazy(rf"\b{_NOT}(?: {AGAINST})? (?P<spared>{LIST})[,;:) ]*+$")
_LIMITED = lazy(rf",? [(\[]?(?:only |только )?{AGAINST}(?!\w)")
# "Firearms do only 1 damage" says nothing about armour points.
_NOT_POINTS = lazy(
    r"\b(?:do|does|deals?|takes?|inflicts?|only|max\w*+|minimum|health|round|spend|costs?|heals?|regenerates?|наносит|"
    r"наносят|"
    r"получает|только|здоровь\w)\b"
)
_PLAIN = lazy(rf"(?:[-+ ]*+[0-9]++ {AGAINST} [^()0-9]++)++")


class _Layer(NamedTuple):
    points: int
    kinds: tuple[Kind, ...]
    # The words that said so.
    spans: tuple[Span, ...]
    # It spares some kinds, or limits itself to some.
    by_kind: bool


def read_armor(sources: list[Field], draft: FighterDraft) -> None:
    general: int | None = None
    by_kind: dict[Kind, int] = {}
    for source in sources:
        is_second, kinds = general is not None, list[Kind]()
        for layer in _layers(source):
            if layer.by_kind and not by_kind.keys() >= {*layer.kinds}:
                by_kind = dict.fromkeys(layer.kinds, layer.points) | by_kind
                kinds += layer.kinds
            elif general is None and not layer.by_kind:
                general = layer.points
            else:
                if is_second:
                    draft.leave("stated_twice", layer.spans[0], source, text=excerpt(source.written))
                continue
            for span in layer.spans:
                draft.claim(span, "armor")
        if kinds:
            draft.note("armor_by_kind", source.written, kinds=[kind for kind in _ALL if kind in kinds])
            # An exception or a bracket takes some interpreting, so the GM keeps the words.
            if not _PLAIN.fullmatch(source.value):
                draft.kept.add(source)
    if by_kind:
        draft.fields["armor"] = {kind: points for kind in _ALL if (points := by_kind.get(kind, general))}
    elif general is not None:
        draft.fields["armor"] = general


def _layers(source: Field) -> Iterator[_Layer]:
    value = source.value
    if none := _NONE.match(value):
        yield _Layer(0, _ALL, (value.group(none),), False)
        return
    # A number in brackets is a remark on the one before it, if there is one: "2 (4 when crouching)".
    if not any(outside_brackets(_NUMBER, value)) and (inside := _INSIDE.search(value)):
        value = value.group(inside, 1)
    start = 0
    for number in outside_brackets(_NUMBER, value):
        before = value.cut(start, number.start())
        after = _AFTER.match(value, number.end())
        assert after
        start, clause = after.end(), before.replace(";", ",").rpartition(",")[2].strip()
        spans = [value.cut(number.start(), after.start("what") if after["what"] else start)]
        spans += [value.cut(after.end("what"), start)] if after["what"] else []
        stopped, spared = after["stopped"], after["spared"] or after["past"] or after["non"]
        # "bullets 2", "Armor (except fire): 2"
        for words in (each for each in (before, source.label) if len(each) < 200 and not (stopped or spared)):
            if named := _SPARED_BEFORE.search(words):
                spared, clause = named["spared"], ""
            elif named := _BEFORE.search(f"{words.rstrip()} "):
                stopped, clause = named["stopped"], ""
            spans += [words.group(named)] if named else []
        is_stated = not clause or number["sign"] == "-" or clause.lower().endswith(("armor", "armour", "броня"))
        following = value[start : start + 25].partition("(")[0].partition(",")[0].partition(";")[0]
        if (
            _LIMITED.match(value, start)
            or (not (stopped or spared) and AGAINST_WORD.search(f"{source.label} {clause}"))
            or (not is_stated and (clause.count(" ") > 2 or _NOT_POINTS.search(clause)))
            or (not number["sign"] and _NOT_POINTS.search(following))
        ):
            continue
        kinds, left_out = _kinds(stopped or "all"), _kinds(spared or "")
        if _is_partly_unknown(stopped) or _is_partly_unknown(spared) or left_out == _ALL:
            spans = [value.group(number)]
        if kinds := tuple(kind for kind in kinds if kind not in left_out):
            yield _Layer(within_limit(number["digits"], source.line), kinds, tuple(spans), kinds != _ALL)


def _kinds(words: str) -> tuple[Kind, ...]:
    named = ["all"] if words.lower() in _EVERYTHING else sorted_out(words.lower())[0]
    return _ALL if "all" in named else tuple(kind for kind in _ALL if kind in named)


def _is_partly_unknown(words: str | None) -> bool:
    return bool(words and words.lower() not in _EVERYTHING and any(sorted_out(words.lower())[1:]))
