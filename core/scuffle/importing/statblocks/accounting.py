"""The last step for a block: whatever no reader claimed is reported with its line, and goes into the notes."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from scuffle.importing.notes import excerpt
from scuffle.importing.readings import Mark, Reading
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import lazy, says_something
from scuffle.importing.statblocks.layout.blocks import Block
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.spans import Span
from scuffle.words.rule_like import has_rule_words, is_rule_like

_NUMBER = lazy(r"(?:(?<!\w)[+-])?\d++")
_SENTENCE = lazy(r"\S(?:[^.!?]|[.!?](?! [A-ZА-ЯЁ]))*+[.!?]?", 0)
_MARKUP = lazy(r"(?!.{8})(?:\W|\w++;)*+", re.DOTALL)
# 500 fighters with notes this long, in Cyrillic, still fit in a file.
_LONGEST_NOTES = 4000
_MOST_LISTED = 8


def account(block: Block, remarks: list[Span], draft: FighterDraft) -> str:
    """Returns the fighter's notes. `remarks` are what is left of the block's other text."""
    for text in block.asides:
        if text.style == "footer":
            draft.note("skipped.footer", text.text)
            draft.claim(None, text.text)
    for source in block.fields:
        _field(source, draft)
    for remark in remarks:
        _remark(remark, draft)
    if remarks:
        labels = [excerpt(text[:200].partition(":")[0])[:40] for text in remarks[:_MOST_LISTED]]
        draft.note("kept_in_notes", remarks[0], items=labels + ["…"] * (len(remarks) > _MOST_LISTED))
    kept = [(each.value.place(), str(each.written)) for each in block.fields if each in draft.kept]
    kept += [(each.place(), each.cut(0, _LONGEST_NOTES + 1).as_typed()) for each in remarks]
    notes = "\n".join(text for _, text in sorted(kept))
    if len(notes) > _LONGEST_NOTES:
        draft.note("left_out.notes", block.fields[0].value, maximum=_LONGEST_NOTES)
    return notes[:_LONGEST_NOTES]


def _numbers(text: Span, left: str) -> Iterator[tuple[Span, list[Span]]]:
    """For each line with numbers left on it: the words from just before the first one, and the numbers."""
    for line, group in groupby(_NUMBER.finditer(left), lambda number: text.line_at(number.start())):
        found = list(group)
        first = found[0].start()
        words = (at for at in range(max(0, first - 45), first) if not at or text[at - 1] == " ")
        start = next((at for at in words if text.line_at(at) == line), first)
        yield text.cut(start, start + 200), [text.group(number) for number in found]


def _field(source: Field, draft: FighterDraft) -> None:
    label = source.label
    qualifier = [label.cut(label.index("("))] if "(" in label else []
    for clause in (*qualifier, *clauses(source.value)):
        left = draft.unclaimed(clause)
        if not says_something(left):
            continue
        draft.kept.add(source)
        taken = " ".join("".join(char if gap == " " else " " for char, gap in zip(clause, left, strict=True)).split())
        key = "several_values" if says_something(taken) else "unread"
        # "Armor: 2 (plate)" has no second value.
        key += ".words" * (key == "several_values" and not is_rule_like(left))
        for words, numbers in list(_numbers(clause, left)) or [(clause, [])]:
            draft.note(key, words, value=_NUMBER.findall(taken) or excerpt(taken))
            draft.claim(None, *(numbers or [clause] * (key == "unread" and is_rule_like(left))))


def _remark(remark: Span, draft: FighterDraft) -> None:
    left = draft.unclaimed(remark)
    # A number in mere description, such as an age or a date, seldom changes a fight.
    key = "unread.numbers" if ":" in remark or has_rule_words(remark) else "unread.prose"
    for words, numbers in _numbers(remark, left):
        listed = [excerpt(each) for each in numbers[:_MOST_LISTED]] + ["…"] * (len(numbers) > _MOST_LISTED)
        draft.note(key, words, numbers=listed)
        draft.claim(None, *(numbers if key == "unread.prose" else ()))
    for match in _SENTENCE.finditer(remark) if key == "unread.numbers" else ():
        sentence, unused = remark.group(match), left[match.start() : match.end()]
        if not is_rule_like(unused):
            continue
        if not _NUMBER.search(unused):
            draft.note("unread.rule", sentence)
        draft.claim(None, *map(sentence.group, re.finditer(r"\S++(?: \S++)*+", unused)))


def reading_of(block: Block, draft: FighterDraft, text: str) -> Reading:
    marks: list[Mark] = []
    for field, claims in groupby(sorted(draft.claims), draft.claims.get):
        own = list(claims)
        # Markup or a line break inside one stat does not part its mark.
        gaps = [(a + 1, b) for a, b in pairwise(own) if b > a + 1 and not _MARKUP.fullmatch(text, a + 1, b)]
        edges = [own[0], *chain(*gaps), min(len(text), own[-1] + 1)]
        marks += (Mark(start, end, field) for start, end in zip(edges[::2], edges[1::2], strict=True))
    places = [*draft.claims, *(place for span in block.spans for place in span.real_places())]
    return Reading(min(places), min(len(text), max(places) + 1), tuple(marks))
