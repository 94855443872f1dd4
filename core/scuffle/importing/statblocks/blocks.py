"""Gathers fields into blocks, each under its name.

Fields come in runs, with text between them. Only a whole run shows whether it starts a block, or goes on
with the one before it after a footer or a paragraph.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from scuffle import limits
from scuffle.importing.notes import Notes, excerpt, past_limit
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.pieces import Field, Piece, Text
from scuffle.importing.statblocks.titles import Title, is_generic, title_in, weak_title_in
from scuffle.model import ability_name

_ONE_ABILITY = re.compile("[^0-9,;:()]{3,40}+(?<= )[0-9]{1,2}")
_MOST_FIELDS = 100
_MOST_STATS = _MOST_FIELDS * limits.FIGHTERS
# Of a long stretch of prose only the ends matter: what follows one block, and what leads into the next.
_KEPT_AT_EACH_END = 60
_LONGEST_DESCRIPTION = 12
# After this much prose, a stray "Damage: +2" is no longer the last block's.
_FAR_PARAGRAPHS = 3
_FAR_LINES = 25


@dataclass
class Block:
    """`stats` names what it states that a block states only once. `above` is the text since the last field."""

    above: list[Text]
    title: Title | None
    fields: list[Field] = field(default_factory=list)
    asides: list[Text] = field(default_factory=list)
    stats: set[str] = field(default_factory=set)

    @property
    def line(self) -> int:
        return self.title.source.line if self.title else self.fields[0].line

    @property
    def is_one_line(self) -> bool:
        return self.title is not None and self.title.source.line == self.fields[0].line


def blocks_of(pieces: Iterable[Piece], notes: Notes) -> Iterator[Block]:
    block: Block | None = None
    for run in _runs(pieces, notes):
        if block and run.fields and not _starts_block(block, run):
            _absorb(block, run, notes)
            continue
        _share_text(block, run, notes)
        if block:
            yield block
        block = run


def _stats_of(piece: Field) -> set[str]:
    if piece.kind == "abilities":
        names = {ability_name(pair[1]) for pair in labels.KNOWN_PAIR.finditer(piece.value)}
        return names | {"list"} if piece.label else names
    return {piece.kind} if piece.kind in ("threshold", "armor") and piece.value else set()


def _runs(pieces: Iterable[Piece], notes: Notes) -> Iterator[Block]:
    """The last run has no fields, and holds the text after the last one."""
    run: Block | None = None
    texts: list[Text] = []
    count = 0
    for piece in pieces:
        if isinstance(piece, Text):
            if len(piece.text) > 7 and labels.HEALTH_PAIR.search(piece.text):
                notes.add("not_a_block", piece.line, text=excerpt(piece.text))
            texts.append(piece)
            if len(texts) > 10 * _KEPT_AT_EACH_END:
                middle = texts[_KEPT_AT_EACH_END:-_KEPT_AT_EACH_END]
                texts[_KEPT_AT_EACH_END:-_KEPT_AT_EACH_END] = [text for text in middle if text.style == "heading"][-1:]
            continue
        if (count := count + 1) > _MOST_STATS:
            raise past_limit("stats", count, _MOST_STATS, piece.line)
        stats = _stats_of(piece)
        if run is None or texts or stats & run.stats or len(run.fields) >= _MOST_FIELDS:
            title = title_in(texts)
            if run and not (title or stats & run.stats or _is_far(texts) or len(run.fields) >= _MOST_FIELDS):
                run.asides += texts
            else:
                if run:
                    yield run
                run = Block(texts, title)
            texts = []
        run.fields.append(piece)
        run.stats |= stats
    if run:
        yield run
    yield Block(texts, None)


def _is_far(texts: list[Text]) -> bool:
    prose = [text for text in texts if text.style == "plain"]
    return len(prose) > _FAR_LINES or sum(text.gap for text in prose) > _FAR_PARAGRAPHS or len(texts) > 2 * _FAR_LINES


def _own_line(run: Block) -> list[Field]:
    """The fields that follow the run's name on its line, as in "In water: Athletics 12"."""
    if not (run.title and run.is_one_line and run.title.source.style in ("name", "mention")):
        return []
    return [each for each in run.fields if each.line == run.line]


def _starts_block(block: Block, run: Block) -> bool:
    repeats, has_health = bool(block.stats & run.stats), "health" in run.stats
    if _is_far(run.above):
        return True
    if run.title is None:
        return repeats and has_health and len(run.stats - {"list"}) > 1
    source = run.title.source
    if own_line := _own_line(run):
        # With no Health, "In water: Athletics 12" inside a longer block is a remark on that block.
        later = {stat for each in run.fields[len(own_line) :] for stat in _stats_of(each)}
        return has_health or block.is_one_line or bool(later & block.stats)
    if repeats or source.style == "name":
        return True
    if source.style == "heading":
        return block.title is None or source.level <= block.title.source.level
    last = block.fields[-1]
    if (
        _is_one_more_ability(block, run)
        or any(text.style == "footer" for text in run.above)
        or last.value.endswith(",")
    ):
        return False
    return block.is_one_line or has_health or (run.fields[0].kind == "abilities" and last.kind != "abilities")


def _is_one_more_ability(block: Block, run: Block) -> bool:
    """In a list of one ability to a line, "Strange Talent 3" is no name."""
    text = run.above[0] if len(run.above) == 1 else None
    in_list = text and text.style == "plain" and not text.gap and block.fields[-1].kind == "abilities"
    return bool(text and in_list and _ONE_ABILITY.fullmatch(text.text) and not labels.TITLED_PAGE.fullmatch(text.text))


def _absorb(block: Block, run: Block, notes: Notes) -> None:
    if len(block.fields) >= _MOST_FIELDS:
        _skip([*run.above, *(Text(each.line, each.written) for each in run.fields), *run.asides], notes)
        return
    above, remark = run.above, _own_line(run)
    if run.title and remark:
        notes.add("no_health", run.line, name=excerpt(run.title.name))
        text = f"{above[-1].text}: {', '.join(each.written for each in remark)}"
        above = [*above[:-1], Text(run.line, text, "aside")]
    elif _is_one_more_ability(block, run):
        block.fields.append(Field(above[0].line, "abilities", "", above[0].text))
        above = []
    elif run.title:
        notes.add("continued", run.line, text=excerpt(run.title.name))
    block.asides += above + run.asides
    block.fields += run.fields[len(remark) :]
    block.stats |= run.stats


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
    paragraphs = 0
    for place, text in enumerate(texts[:_KEPT_AT_EACH_END]):
        # A page break may leave a gap inside a sentence.
        paragraphs += text.gap and text.style == "plain" and not text.text[0].islower()
        if paragraphs > 1 or (text.style in ("heading", "name") and not is_generic(text.text)):
            return place
    return min(len(texts), _KEPT_AT_EACH_END)


def _skip(texts: list[Text], notes: Notes) -> None:
    if texts:
        notes.skipped(texts[0].text, texts[0].line, texts[-1].line)
