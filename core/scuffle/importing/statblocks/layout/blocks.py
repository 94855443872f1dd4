"""Gathers fields into blocks, each under its name.

Fields come in runs, with text between them. Only a whole run shows whether it starts a block, or goes on
with the one before it after a footer or a paragraph.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from re import Match

from scuffle.importing.ability_names import ability_meant
from scuffle.importing.notes import Notes, excerpt
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.layout.titles import Title, is_generic, title_in, weak_title_in
from scuffle.importing.statblocks.pieces import Field, Piece, Text, unlabelled
from scuffle.importing.statblocks.rules.powers import is_bought
from scuffle.importing.statblocks.rules.sentences import is_a_rule, may_be_a_rule
from scuffle.importing.statblocks.spans import Span, joined, joined_by
from scuffle.words.rule_like import is_rule_like

_AFTER_A_WORD = labels.lazy(rf"{labels.LETTER}(?<!\band)(?<!\bor)(?<!\bи)(?<!\bили) $")
_HEALTH = labels.lazy(rf"\b{labels.HEALTH}{labels.SEPARATOR}[0-9]")
_RATING = labels.lazy(rf"(?P<name>{labels.CAPITAL}[^0-9,;:()]{{2,40}}?)(?:(?P<mark>: | [-—=] )| )[0-9]{{1,2}}")
# The most lines after a block's last stat that can be its own.
_MOST_REMARKS = 60
_LONGEST_DESCRIPTION = 12
# After this much prose, a stray "Damage: +2" is no longer the last block's.
_FAR_PARAGRAPHS = 3
_FAR_LINES = 25


@dataclass
class Block:
    """`stats` has what it states that a block states only once, with any rating. `above` is the text before it."""

    above: list[Text]
    title: Title | None
    fields: list[Field] = field(default_factory=list)
    asides: list[Text] = field(default_factory=list)
    stats: dict[str, str] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return self.title.source.line if self.title else self.fields[0].line

    @property
    def spans(self) -> list[Span]:
        return [*(each.written for each in self.fields), *(each.text for each in self.asides)]

    @property
    def is_one_line(self) -> bool:
        return self.title is not None and self.title.source.row == self.fields[0].within.row


def blocks_of(pieces: Iterable[Piece], notes: Notes) -> Iterator[Block]:
    block: Block | None = None
    for run in _runs(_with_stray_ratings(pieces), notes):
        if block and run.fields and not _starts_block(block, run):
            _absorb(block, run, notes)
            continue
        _share_text(block, run, notes)
        if block:
            yield block
        block = run


def _stray_rating(text: Text) -> Match[str] | None:
    """In a list of one ability to a line, one that we do not know: "Strange Talent: 3"."""
    found = _RATING.fullmatch(text.text) if text.style in ("plain", "bullet", "cell", "aside") else None
    if not found or (text.gap and not found["mark"]) or is_rule_like(found["name"]):
        return None
    return None if labels.TITLED_PAGE.fullmatch(text.text) or labels.SIDE_LABEL.match(text.text) else found


def _with_stray_ratings(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Such a line is an ability if it has one above or below it, or stands in a table."""
    above: Piece | None = None
    strays: list[tuple[Text, str]] = []
    for below in chain(pieces, [None]):
        if isinstance(below, Text) and (found := _stray_rating(below)):
            strays.append((below, found["mark"]))
            continue
        for text, mark in strays:
            near = (each for each in (above, below) if isinstance(each, Field))
            is_list = any((each.kind == "abilities" and not each.label) or each.within.style == "cell" for each in near)
            # "Thug 2" over a stat may be the next name, unless it has one above. Only the stats after it can tell.
            is_named = isinstance(above, Text) and above.style != "aside" and not above.text.endswith(".")
            may_be_name = text is strays[-1][0] and isinstance(below, Field) and not (mark or is_named)
            yield unlabelled("abilities", text.text, text) if is_list and not may_be_name else text
        yield from [below] if below else []
        above, strays = below, []


def _stats_of(*fields: Field) -> dict[str, str]:
    """Only the abilities that the rules read count. "Mental Health 3" is none of them."""
    once = (each for each in fields if each.kind == "abilities" or (each.kind in ("threshold", "armor") and each.value))
    pairs = (pair for each in fields if each.kind == "abilities" for pair in labels.KNOWN_PAIR.finditer(each.value))
    whole = (pair for pair in pairs if not _AFTER_A_WORD.search(pair.string, max(0, pair.start() - 2), pair.start()))
    ratings = {ability_meant(each["name"]): each["number"] for each in whole}
    return ratings | {each.kind: "" for each in once if each.label}


def _runs(pieces: Iterable[Piece], notes: Notes) -> Iterator[Block]:
    """The last run has no fields, and holds the text after the last one."""
    run: Block | None = None
    texts: list[Text] = []
    for piece in pieces:
        if isinstance(piece, Text):
            if not piece.is_prose and _HEALTH.search(piece.text) and not is_bought(piece.text):
                notes.add("not_a_block", piece.line, text=excerpt(piece.text))
            texts.append(piece)
            continue
        stats, title = _stats_of(piece), title_in(texts, has_gap=piece.within.gap)
        if run and not (title or stats.keys() & run.stats or _is_far(texts)):
            run.asides += texts
        else:
            yield from [run] if run else []
            run = Block(texts, title)
        texts = []
        run.fields.append(piece)
        run.stats |= stats
    yield from [run] if run else []
    yield Block(texts, None)


def _is_far(texts: list[Text]) -> bool:
    prose = [text for text in texts if text.style == "plain"]
    return len(prose) > _FAR_LINES or sum(text.gap for text in prose) > _FAR_PARAGRAPHS or len(texts) > 2 * _FAR_LINES


def _own_line(run: Block) -> list[Field]:
    """The fields that follow the run's name on its line, as in "In water: Athletics 12"."""
    if not (run.title and run.is_one_line and run.title.source.style in ("name", "mention")):
        return []
    return [each for each in run.fields if each.within.row == run.title.source.row]


def _starts_block(block: Block, run: Block) -> bool:
    repeats, has_health = bool(block.stats.keys() & run.stats), "health" in run.stats
    if _is_far(run.above) or (run.title and run.title.source.style == "row"):
        return True
    if run.title is None:
        return repeats and has_health and len(run.stats.keys() - {"abilities"}) > 1
    source = run.title.source
    if own_line := _own_line(run):
        # A sentence that quotes the numbers of the block above it is about that fighter.
        if source.style == "mention" and not block.is_one_line and _stats_of(*own_line).items() <= block.stats.items():
            return False
        # With no Health, "In water: Athletics 12" inside a longer block is a remark on that block.
        return has_health or block.is_one_line or bool(_stats_of(*run.fields[len(own_line) :]).keys() & block.stats)
    if repeats or source.style == "name":
        return True
    if source.style == "heading":
        return block.title is None or source.level <= block.title.source.level
    last = block.fields[-1]
    is_page_break = any(text.style == "footer" for text in run.above) or labels.TITLED_PAGE.fullmatch(source.text)
    if is_page_break or last.value.endswith(",") or _is_one_more_ability(block, run):
        return False
    is_apart = last.kind != "abilities" or len(run.above) > 1 or source.gap
    return block.is_one_line or has_health or (run.fields[0].kind == "abilities" and is_apart)


def _is_one_more_ability(block: Block, run: Block) -> bool:
    """Between two stats, "Strange Talent 3" is an ability, unless what follows shows it to be a name."""
    return bool(len(run.above) == 1 and block.fields[-1].kind == "abilities" and _stray_rating(run.above[0]))


def _absorb(block: Block, run: Block, notes: Notes) -> None:
    above, remark = run.above, _own_line(run)
    if run.title and remark:
        if "health" not in run.stats:
            notes.add("no_health", run.line, name=excerpt(run.title.name))
        stats = joined_by(", ", [each.written for each in remark])
        above = [*above[:-1], Text(joined(above[-1].text, ": ", stats), "aside")]
    elif _is_one_more_ability(block, run):
        block.fields.append(unlabelled("abilities", above[0].text, above[0]))
        above = []
    elif run.title:
        notes.add("continued", run.line, text=excerpt(run.title.name))
    block.asides += above + run.asides
    block.fields += run.fields[len(remark) :]
    block.stats = run.stats | block.stats


def _share_text(block: Block | None, run: Block, notes: Notes) -> None:
    """The text between two blocks: the first one's last remarks, skipped prose, the second one's name and blurb."""
    texts = run.above
    if run.fields and run.title is None and run.stats:
        run.title = weak_title_in([text for text in texts if not block or text.style != "aside"])
    place = next((at for at, text in enumerate(texts) if run.title and text is run.title.source), len(texts))
    kept = _last_remarks(texts[:place]) if block else 0
    if block:
        block.asides += texts[:kept]
    _skip(texts[kept:place], notes)
    blurb = texts[place + 1 if run.title and run.title.whole else place :]
    if len(blurb) > _LONGEST_DESCRIPTION:
        _skip(blurb, notes)
    else:
        run.asides[:0] = blurb


def _last_remarks(texts: list[Text]) -> int:
    """How many lines after a block's last stat are still its own: its other fields, and one paragraph."""
    paragraphs = lines = 0
    for place, text in enumerate(texts[:_MOST_REMARKS]):
        # A page break may leave a gap inside a sentence.
        paragraphs += text.gap and text.style == "plain" and not (text.text[0].islower() or is_a_rule(text.text, 0))
        lines += text.style == "plain"
        # A power may have a heading of its own.
        is_short = text.style in ("heading", "plain") and len(text.text) < 40
        is_name = text.style in ("heading", "name", "row") and not is_generic(text.text)
        if is_short and any(each.style != "heading" and is_bought(each.text) for each in texts[place + 1 : place + 2]):
            paragraphs = 0
        elif is_name or paragraphs > 1 or lines > _LONGEST_DESCRIPTION:
            return place
    return min(len(texts), _MOST_REMARKS)


def _skip(texts: list[Text], notes: Notes) -> None:
    if texts:
        # A table's cells do not come in the order of its lines.
        ends = [text.text for text in (texts[0], *(each for each in texts if not each.is_prose), texts[-1])]
        first, last = min(ends, key=Span.place), max(ends, key=Span.place)
        has_rule = any(may_be_a_rule(each.text) for each in texts[:_MOST_REMARKS])
        notes.skipped(first, first.line, last.line_at(len(last) - 1), has_rule=has_rule)
