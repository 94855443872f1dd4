"""A block's special rules, where their wording is beyond doubt. Any other stays in the notes.

`set_aside` moves such rules out of the stats that share their line. Once the weapons are known,
`read_remarks` takes them from the block's remarks, and returns what is left of those.
"""

from collections.abc import Iterator
from itertools import islice

from scuffle.importing.statblocks.blocks import Block
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import MODIFIER
from scuffle.importing.statblocks.pieces import Field, Text
from scuffle.importing.statblocks.special.attacks import Weapons, read_attacks
from scuffle.importing.statblocks.special.phrases import CONDITION, LONGEST, MORE, is_russian, pattern
from scuffle.importing.statblocks.special.sentences import (
    PATTERN_LABEL,
    always_holds,
    plainly,
    read_modifier,
    read_sentence,
    sentences_of,
)
from scuffle.importing.statblocks.special.taking import settle_resists, take
from scuffle.importing.statblocks.titles import SMALL_WORDS, is_generic

# Of one block: past these, text is not searched for rules. A sentence counts for more than its characters.
_MOST_SEARCHED = 8000
_A_SENTENCE = 100
_MOST_FIELDS = 8
_LABEL = r"([^:.;()]{1,40}+)(\([^()]*+\))? ?: ?"
_RULE_MAY_START = r",\s+(?:(?:but|and|plus|но|и)\s)?|\s(?:but|and|plus|но|и)\s|\s?\(|\s(?=except|кроме)"
# A sentence with none of these has no rule, which spares most prose the readers.
_HINT = (
    r"(?i)[0-9]|half|immun|vulner|weak|imperv|harm|hurt|damage|effect|round|turn|action|attack|routine|gra[bp]|lethal|"
    r"except|ignor|bypass|halved|кроме|игнор|пробив|"
    r"урон|половин|вдвое|уязв|восприим|иммун|слабост|вред|раунд|ход|атак|захват|схвачен|летальн|смертонос"
)


def _cost(text: str) -> int:
    return len(text) + _A_SENTENCE * (1 + text.count(".") + text.count(";"))


def set_aside(block: Block, name: str) -> None:
    armed = sum(source.kind == "weapons" for source in block.fields) > 1
    for source in [each for each in block.fields if each.kind in ("armor", "weapons", "attacks")][:_MOST_FIELDS]:
        if "(" in source.label or _cost(source.value) > _MOST_SEARCHED // _MOST_FIELDS:
            continue
        if _is_attack_pattern(source, armed):
            block.fields.remove(source)
            block.asides.append(Text(source.line, source.written, "aside"))
        elif source.kind == "attacks":
            match = pattern(r"\(([^()]++)\)\.?$").search(source.value)
            if match and read_attacks(plainly(match[1]), listed=True):
                block.asides.append(Text(source.line, f"Attacks: {' '.join(match[1].split())}", "aside"))
                source.value = source.value[: match.start()]
        elif pattern(_HINT).search(source.value):
            _cut_rules(source, block, name)


def _is_attack_pattern(source: Field, armed: bool) -> bool:
    """As in "Attacks: two per round" and "Attacks: two claws and a bite", but not a mere list of weapons."""
    if (
        source.kind != "weapons"
        or MODIFIER.search(source.value)
        or not pattern(PATTERN_LABEL).fullmatch(plainly(source.label))
    ):
        return False
    facts = read_attacks(plainly(source.value), listed=True)
    return any(fact.field == "attacks" or (armed and len(set(fact.value)) < len(fact.value)) for fact in facts)


def _cut_rules(source: Field, block: Block, name: str) -> None:
    value = source.value
    spans = [(each.start, each.end) for each in sentences_of(value, 0, "", name) if each.facts]
    if source.kind == "armor":
        spans += _after_the_points(value, name)
    for start, end in spans:
        words = " ".join(value[start:end].split()).strip(",; ")
        words = pattern(r"^\((.*)\)\.?$").sub(r"\1", pattern(r"^(?:but|and|plus|но|и) ").sub("", words))
        label = ("Броня: " if is_russian(words) else "Armor: ") * (source.kind == "armor")
        block.asides.append(Text(source.line_at(start), label + words, "aside"))
    for start, end in spans:
        # Blanks keep every other place on its line.
        source.value = source.value[:start] + pattern(r"[^\n]").sub(" ", value[start:end]) + source.value[end:]
    if spans:
        source.value = source.value.rstrip(" \n,;")


def _after_the_points(value: str, name: str) -> Iterator[tuple[int, int]]:
    """The rule in "2 (hide), half damage from firearms" or "2 (half damage from firearms)"."""
    first, *others = sentences_of(value, 0, "", name)
    if first.facts or first.end > LONGEST or any(not each.facts for each in others[:1]):
        return
    for mark in islice(pattern(_RULE_MAY_START).finditer(value, 0, first.end), 3):
        head, words = plainly(value[: mark.start()]), plainly(value[mark.end() : first.end])
        if pattern(CONDITION).search(head) or head.count("(") > head.count(")"):
            return
        if read_sentence(words.removesuffix(")") if "(" in mark[0] else words, "armor", name):
            yield mark.start(), first.end
            return


def _paragraphs(asides: list[Text]) -> Iterator[list[Text]]:
    """A line goes on with the one before it, if that one was left unfinished."""
    lines: list[Text] = []
    for text in asides:
        if lines and not _goes_on(lines[-1], text):
            yield lines
            lines = []
        lines.append(text)
    if lines:
        yield lines


def _goes_on(last: Text, text: Text) -> bool:
    if text.style not in ("plain", "italic") or last.style in ("heading", "name") or last.text.endswith(":"):
        return False
    if text.text[0].isupper() and read_modifier(last.text[:LONGEST]):
        return False
    if last.text.endswith((".", "!", "?")):
        return not text.gap and text.line <= last.line + 1
    unfinished = last.text[-1] in ",;" or last.text[-20:].rpartition(" ")[2] in SMALL_WORDS
    return unfinished or not text.text[0].isupper() or bool(pattern("Health|Difficulty|Athletics").match(text.text))


def read_remarks(asides: list[Text], weapons: Weapons, draft: FighterDraft) -> list[Text]:
    left: list[Text] = []
    searched, doubtful = 0, False
    for lines in _paragraphs(sorted(asides, key=lambda text: text.line)):
        text = " ".join(line.text for line in lines)
        label = pattern(_LABEL).match(text)
        if lines[0].style in ("heading", "name") or text.endswith(":"):
            # What stands under "In bat form:" is about that form.
            doubtful = not (is_generic(text) or always_holds(text.rstrip(":")))
        elif label and lines[0].style == "aside" and lines[0].gap:
            doubtful = False
        hinted = not doubtful and pattern(_HINT).search(text)
        searched += _cost(text) if hinted else 0
        rest = _rest(text, lines, weapons, draft) if hinted and searched <= _MOST_SEARCHED else text
        left += lines if rest == text else [lines[0]._replace(text=rest)] * bool(rest)
    settle_resists(draft)
    return left


def _rest(text: str, lines: list[Text], weapons: Weapons, draft: FighterDraft) -> str:
    """Takes what it can from a paragraph."""
    if facts := read_modifier(text):
        return "" if take(facts, weapons, draft, lines[0].line, text) and MORE not in facts else text
    label = pattern(_LABEL).match(text) if lines[0].style == "aside" else None
    if label and pattern("(?i)(?:its|the|on an?|при) ").match(label[1]):
        # No label at all: "Its bite is venomous: …".
        label = None
    elif label and (label[2] or not always_holds(label[1])):
        return text
    start, kept = label.end() if label else 0, ""
    for begin, end, facts in sentences_of(text, start, label[1] if label else "", draft.name):
        line = _line_at(begin, lines)
        if (
            not (facts and take(facts, weapons, draft, line, text[begin if begin > start else 0 : end]))
            or MORE in facts
        ):
            kept += text[begin:end]
    return text if kept == text[start:] else text[:start] + kept.rstrip("; ") if kept else ""


def _line_at(place: int, lines: list[Text]) -> int:
    for line in lines:
        if (place := place - len(line.text) - 1) < 0:
            break
    return line.line
