"""A block's special rules, where their wording is beyond doubt. Any other stays in the notes.

`set_aside` moves such rules out of the stats that share their line. Once the weapons are known,
`read_remarks` takes them from the block's remarks, and returns what is left of those.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.powers import without_powers
from scuffle.importing.statblocks.labels import MODIFIER, SMALL_WORDS, is_russian, pattern
from scuffle.importing.statblocks.layout.blocks import Block
from scuffle.importing.statblocks.layout.titles import is_generic
from scuffle.importing.statblocks.pieces import Field, Text, unlabelled
from scuffle.importing.statblocks.rules.attacks import Weapon, read_attacks
from scuffle.importing.statblocks.rules.phrases import CONDITION, LONGEST, MORE, SOMETIMES, plainly
from scuffle.importing.statblocks.rules.powers import is_bought, is_more_of
from scuffle.importing.statblocks.rules.riders import VENOM
from scuffle.importing.statblocks.rules.sentences import (
    PATTERN_LABEL,
    always_holds,
    is_a_rule,
    read_modifier,
    read_sentence,
    sentences_of,
)
from scuffle.importing.statblocks.rules.taking import settle_resists, take
from scuffle.importing.statblocks.spans import Span, joined, joined_by
from scuffle.importing.weapon_names import named_type
from scuffle.names import fold
from scuffle.words.rule_like import has_rule_words, is_rule_like

_LABEL = r"([^:.;()]{1,40}+)(\([^()]*+\))? ?: ?"
_RULE_MAY_START = (
    r",\s+(?:(?:but|and|plus|но|и)\s)?|\s(?:but|and|plus|но|и)\s|\s?\(|\s(?=except|кроме)|(?<=[0-9)]) (?=[A-ZА-Я])"
)
# A line that is only a condition may be about the rule above it, or the one below.
_BARE_CONDITION = (
    r"(?i)(?:only |только )?(?:(?:while|when|if|unless|пока|когда|если) [^,:.;]{1,40}|"
    r"(?:in|в) [^,:.;]{0,20}(?:form|форме|облике)[^,:.;]{0,15})"
)
_CARRIES = (
    r"(?i)(?:^|(?<=\. ))(?:(?!if|when|если)[\w'’-]++ ){0,3}?(?:(?P<armed>(?:is |are )?armed with|wields?|fights? with|"
    r"вооруж[её]н\w*)|carr(?:y|ies)|ha(?:s|ve)|uses?|attacks? with|gear:|equipment:|носит|снаряжение:) "
    r"(?P<arms>(?:[^.]|\.(?=\w)){3,150}+)(?:\. ?|$)"
)
_NO_HINT = "[0-9]|(?i:weapon|здоровь|оружи)"
_COST = r"(?i)(?:cost|цена|стоимость): "
_ARTICLE = r"(?<![\w'’-])(?:an?|his|her|its) "
# After the last pair of a list of abilities.
_LIST_MAY_END = r"(?<=[0-9)]), (?=[^0-9,]{12}|regen|регенер|[0-9])"


def set_aside(block: Block, name: str) -> None:
    armed = sum(source.kind == "weapons" for source in block.fields) > 1
    for source in (each for each in block.fields if "(" not in each.label):
        value = source.value
        # "Attacks: two claws and a bite" and "Attacks: 3 (claw, claw, bite)" are rules, unlike a mere list of weapons.
        is_pattern = pattern(PATTERN_LABEL).fullmatch(fold(source.label)) and not MODIFIER.search(value)
        facts = read_attacks(plainly(value), listed=True) if is_pattern else []
        if any(fact.field == "attacks" or (armed and len({*fact.value}) < len(fact.value)) for fact in facts):
            block.asides.append(Text(source.written, "aside"))
            source.kind, source.value = "weapons", value.cut(0, 0)
        elif is_rule_like(value if source.kind == "armor" and value[3:] else pattern(_NO_HINT).sub("", value)):
            _cut_rules(source, block, name)


def carried(block: Block) -> list[Field]:
    """Moves the weapons in "He carries a truncheon (-1)." out of the remarks."""
    found = []
    for place, aside in enumerate(block.asides):
        text = aside.text
        if (match := pattern(_CARRIES).search(text)) and not is_bought(text):
            items = [each for clause in clauses(text.group(match, "arms")) for each in clause.parts(" and ")]
            arms = [each for each in items if named_type(each) and (match["armed"] or MODIFIER.search(each))]
            arms *= not pattern(SOMETIMES).search(match["arms"].lower())
            found += [unlabelled("weapons", each.sub(pattern(_ARTICLE), ""), Text(text, row=-1)) for each in arms]
            if len(arms) == len(items):
                block.asides[place] = aside._replace(text=text.without(*match.span()).trimmed())
    block.asides = [each for each in block.asides if each.text]
    return found


def _cut_rules(source: Field, block: Block, name: str) -> None:
    value, sentences = source.value, sentences_of(source.value, 0, "", name)
    spans = [(start, end) for start, end, facts in sentences if facts]
    # A rule may share the stat's own sentence, unless the next sentence, which is no rule, may limit it.
    if [bool(facts) for _, _, facts in sentences[:2]] in ([False], [False, True]):
        spans[:0] = _after_the_stat(source, sentences[0][1], name)
    for start, end in reversed(spans):
        words = value.cut(start, end).trimmed(",; ").sub(pattern(r"^(?:but|and|plus|но|и) "), "")
        words = words.group(inside, 1) if (inside := pattern(r"\((.*)\)\.?").fullmatch(words)) else words
        label = ("Броня: " if is_russian(words) else "Armor: ") * (source.kind == "armor")
        block.asides.append(Text(joined(label, words), "aside"))
        source.value = source.value.without(start, end).trimmed(" ,;")


def _after_the_stat(source: Field, end: int, name: str) -> list[tuple[int, int]]:
    """The rule in "2 (hide), half damage from firearms", "2 (half damage from guns)" or "Health 9, immune to fire"."""
    value, is_armor = source.value[: end if end <= 2 * LONGEST else 0], source.kind == "armor"
    for mark in islice(pattern(_RULE_MAY_START if is_armor else _LIST_MAY_END).finditer(value), 4):
        head, words = plainly(value[: mark.start()]), plainly(value[mark.end() :])
        if pattern(CONDITION).search(head) or head.count("(") > head.count(")"):
            break
        if facts := read_sentence(words.removesuffix(")") if "(" in mark[0] else words, "armor" * is_armor, name):
            # What follows one weapon may be that weapon's own.
            return [(mark.start(), end)] * (source.kind != "weapons" or facts[0].field in ("resists", "regenerates"))
    return []


def _paragraphs(asides: list[Text]) -> Iterator[list[Text]]:
    lines = sorted((each for each in asides if each.text), key=lambda each: each.text.place())
    starts = [at for at in range(len(lines)) if not (at and _goes_on(lines[at - 1], lines[at]))]
    return (lines[start:end] for start, end in pairwise([*starts, len(lines)]))


def _goes_on(last: Text, text: Text) -> bool:
    if last.style in ("heading", "name") or last.text.endswith(":"):
        return False
    if not text.gap and (pattern(_COST).match(last.text) or (pattern(_COST).match(text.text) and ":" not in last.text)):
        return True
    is_condition = any(pattern(_BARE_CONDITION).fullmatch(each.text) for each in (last, text)) and not text.gap
    if is_condition and not (text.style == "bullet" or read_modifier(last.text) or read_modifier(text.text)):
        return True
    if text.style not in ("plain", "italic"):
        return False
    if last.text.endswith((".", "!", "?")):
        is_stat = not last.is_prose and read_modifier(last.text)
        is_other = is_bought(last.text) and (is_a_rule(text.text, 0) or not is_more_of(last.text, text.text))
        return not (text.gap or is_stat or is_other)
    if last.text[-1] in ",;" or last.text[-20:].rpartition(" ")[2] in SMALL_WORDS:
        return True
    if not text.text[0].islower():
        return False
    return not (is_a_rule(text.text, 0) and (read_modifier(last.text) or is_a_rule(last.text, -1)))


def read_remarks(asides: list[Text], draft: FighterDraft, only: Weapon | None = None) -> list[Span]:
    """With `only`, they are about that weapon."""
    left: list[Span] = []
    doubtful, heading = False, None
    for lines in _paragraphs(asides):
        text = joined_by(" ", [line.text for line in lines])
        if not only and (others := without_powers(text, heading, draft)) is not text:
            # A heading that named the power is used up with it.
            if left and heading and not draft.unclaimed(left[-1]).strip(": "):
                left.pop()
                heading, doubtful = None, False
            if not (text := others):
                continue
            lines = [Text(text, "aside")]
        if lines[0].style in ("heading", "name") or text.endswith(":"):
            heading = text.trimmed(": ")
            # What stands under "In bat form:" is about that form.
            doubtful = not (is_generic(text) or always_holds(text.rstrip(":")))
        elif lines[0].style == "aside" and lines[0].gap and pattern(_LABEL).match(text):
            doubtful = False
        rest = _rest(text, draft, only) if not doubtful and has_rule_words(text) else text
        left += [line.text for line in lines] if rest is text else [rest] * bool(rest)
    settle_resists(draft)
    return left


def _rest(text: Span, draft: FighterDraft, only: Weapon | None) -> Span:
    """Takes what it can from a paragraph."""
    if not only and (facts := read_modifier(text)):
        first = pattern(r"\D*+[0-9]++").match(text)
        is_taken = first and take(facts, draft, text.cut(0, first.end()))
        return text.cut(0, 0) if is_taken and MORE not in facts else text
    match = pattern(_LABEL).match(text)
    label, start = (match[1].strip(), match.end()) if match else ("", 0)
    if match and match[2] and pattern(f"(?i){VENOM}").fullmatch(label) and named_type(match[2]):
        label += " " + match[2].strip("()")
    elif match and (match[2] or not always_holds(label) or pattern("(?i)(?:its|the|on an?|при) ").match(label)):
        # It may be no label at all, as in "Its bite is venomous: …". Then that sentence alone can be a rule.
        label, start = "", 0
    sentences = sentences_of(text, start, label, draft.name, of_weapon=bool(only))
    if match and not start and not sentences[0][2]:
        return text
    kept = []
    for begin, end, facts in sentences:
        words = text.cut(begin if begin > start else 0, end).trimmed()
        if not (facts and take(facts, draft, words, only)) or MORE in facts:
            kept.append(text.cut(begin, end))
    if len(kept) == len(sentences):
        return text
    return joined(text.cut(0, start), *kept).trimmed("; ") if kept else text.cut(0, 0)
