"""Cuts a remark into sentences, and gives each to the readers unless its label or a neighbour makes it doubtful."""

import re
from functools import lru_cache
from itertools import pairwise

from scuffle.importing.statblocks.clauses import outside_brackets
from scuffle.importing.statblocks.labels import STEALTH, lazy, pattern, said
from scuffle.importing.statblocks.rules.attacks import read_attacks
from scuffle.importing.statblocks.rules.defences import read_defences
from scuffle.importing.statblocks.rules.phrases import CONDITION, LONGEST, MORE, SOMETIMES, Fact, N, number, plainly
from scuffle.importing.statblocks.rules.riders import LETHALITY_LABEL, VENOM, about_weapon, read_rider
from scuffle.importing.statblocks.spans import Span
from scuffle.importing.weapon_names import named_type
from scuffle.names import fold

# M4: a creature seen up close costs this much, and a stat block's Stability Loss is added to it.
USUAL_FEAR = 4
_MODIFIERS = {
    "alertness_mod": said("labels", "alertness_mod", "signed alertness"),
    "stealth_mod": said("labels", "stealth_mod") + f"|{STEALTH}",
    "sanity_loss": said("labels", "sanity_loss"),
    "fear": said("labels", "fear"),
}
_LABELS = "|".join(f"(?P<{field}>{words})" for field, words in _MODIFIERS.items())
_MODIFIER = rf"(?:{_LABELS})(?: ?[:=—] ?| - | )(?P<value>[+-]? ?[0-9]{{1,2}})(?P<rest> ?[(/,;.].*|)"
PATTERN_LABEL = (
    r"(?:number of )?attacks?(?: pattern| routine| per \w+)?|routine|multiattack|атаки|(?:схема|порядок|серия|число|"
    r"количество) атаки?"
)
# Labels that say what a creature is. Any other may name a spell, a form or a mood: "Mist: immune to weapons".
_ALWAYS = (
    r"special(?: (?:abilities|attacks?|rules?|defen[cs]es?|qualities))?|(?:other )?abilities|notes?|powers|traits|"
    rf"description|описание|{LETHALITY_LABEL}|"
    r"defen[cs]es?|resist\w+|(?:natural )?armou?r|(?:\w+ )?(?:hide|skin|flesh|body|scales|carapace|healing)|undead|"
    r"incorporeal|regenerat\w+|immun\w+|weakness(?:es)?|vulnerab\w+|(?:multiple|extra) attacks|grab|paralysis|"
    r"half damage(?: from)?|"
    r"особ\w+(?: (?:способности|атаки|правила|свойства))?|специальные \w+|заметки|примечани[ея]|свойства|броня|"
    r"сопротивлени[ея]|(?:\w+ )?(?:шкура|кожа|плоть|тело)|нежить|регенерация|иммунитеты?|слабост[ьи]|уязвимост[ьи]|"
    rf"захват|паралич|{VENOM}|{PATTERN_LABEL}"
)
_SUBJECT = r"(?:(?:it|they|he|she|(?:the|this) (?:creature|monster|thing)s?|он|она|оно|они|существо|тварь) )?(?:also )?"
_LIMITS_THE_LAST = (
    r"(?:or so|supposedly|this|that|these|but|however|unless|except|only|not|otherwise|doing so|costs?|"
    r"якобы|это\w*|но|однако|кроме|только)\b"
)
# Every rule that has a line to itself has one of these, and little other prose does.
_HINT = (
    r"damage|harm|hurt|immun|vulnera|imperv|regen|\bround|\bturn\b|attacks|pattern|twice|weakness|more than|unfeeling|"
    r"\bpain\b|урон|вред|уязв|иммун|восприим|регенер|раунд|\bход\b|атак|слабост|\bбол[иь]\b|бесчувств"
)
_UNFEELING = rf"(?:is |are )?{said('prose', 'unfeeling')}"
# "A mook", "Mooks (4)", "There are 7 of them"
_CROWD = (
    r"(?=.*(?:mook|статист|there .* them|их))(?:(?:is|are|these|there|all|a|of them|их|это|все)\b|[ (),:]|"
    rf"(?P<mook>mooks?|статист\w*)|(?:[x×х] ?)?(?!a\b)(?P<count>{N}))+"
)
_SENTENCE_END = lazy(r"(?:(?<!\bvs)(?<!\bед)(?<!\bdiff)\.|;)\s++(?!on a failure|при провале)")
# Where a sentence starts and ends in its remark, and what it was read as.
Sentence = tuple[int, int, list[Fact]]


def always_holds(label: str) -> bool:
    label = fold(label)
    return bool(pattern(_ALWAYS).fullmatch(label) or (named_type(label) and not pattern(CONDITION).search(label)))


def read_modifier(text: str) -> list[Fact]:
    """Alertness, Stealth, Stability Loss or Sanity Loss: the first value of several, unless it holds only sometimes."""
    words = plainly(text) if len(text) <= LONGEST else ""
    found = pattern(_MODIFIER).fullmatch(words)
    if not found or pattern(rf"[.,][0-9]|\W*(?:{CONDITION}|(?:only|at|vs|against|только)\b)\D*$").match(found["rest"]):
        return []
    field, value = next(filter(found.group, _MODIFIERS)), int(found["value"].replace(" ", ""))
    # Is "Stability Loss: 3" the loss itself, or added to it?
    if (field == "fear" and found["value"][0] not in "+-") or (field == "sanity_loss" and value < 0):
        return []
    return [Fact(field, max(0, USUAL_FEAR + value) if field == "fear" else value), *[MORE] * bool(found["rest"])]


def read_sentence(text: str, label: str, name: str) -> list[Fact]:
    """`name` is the fighter's, which may be the subject."""
    if not text or len(text) > LONGEST:
        return []
    own = fold(name).partition("(")[0].strip()
    bare = text.removeprefix("the ").removeprefix("a ")
    subjects = (f"{word}{plural} " for word in (own, own.rpartition(" ")[2]) for plural in ("", "s"))
    subject = next((each for each in subjects if bare.startswith(each)), None)
    words = bare.removeprefix(subject) if subject else pattern(_SUBJECT).sub("", text, 1)
    if pattern(_UNFEELING).fullmatch(words):
        return [Fact("unfeeling", True)]
    if crowd := pattern(_CROWD).fullmatch(words):
        return [Fact(key, key == "mook" or number(word)) for key, word in crowd.groupdict().items() if word]
    if pattern(LETHALITY_LABEL).fullmatch(label):
        return read_rider(f"{label} {words}", "")
    if label and label != "grab" and named_type(label):
        weapon = pattern(rf"^{VENOM} | {VENOM}$").sub("", label)
        return read_rider(words, weapon, venom=weapon != label or bool(pattern(VENOM).match(words)))
    facts = read_attacks(words, listed=bool(pattern(PATTERN_LABEL).fullmatch(label))) or read_defences(words)
    # A label may be the start of its sentence: "Immunities: fire".
    if not facts and (may_be_a_rule(label) or label in ("armor", "armour", "броня")):
        facts = read_defences(f"{label} {words}")
    return facts or read_rider(words, venom=bool(pattern(VENOM).match(label)))


def _of_a_weapon(said: str, label: str, _name: str) -> list[Fact]:
    """In "Venom: 1 damage a round…" and "Lethality: L1", the label is part of the rule."""
    is_part = pattern(f"{VENOM}|{LETHALITY_LABEL}|stun|оглушение").fullmatch(label)
    return about_weapon(f"{label}: {said}" if is_part else said.removeprefix("it "))


def may_be_a_rule(text: str) -> bool:
    return pattern(_HINT).search(text[: 2 * LONGEST].lower()) is not None


# Several stages ask this of one line.
@lru_cache(8)
def is_a_rule(line: str, sentence: int) -> bool:
    """Whether a line's first sentence (0) or its last (-1) is a whole rule, and so needs no other line."""
    if not may_be_a_rule(line):
        return False
    sentences = re.split("[.;] ", line[-LONGEST:] if sentence else line[:LONGEST])
    label, _, words = plainly(sentences[sentence]).rpartition(": ")
    starts_it = sentence or not label or pattern(_ALWAYS).fullmatch(label)
    return bool(starts_it and read_sentence(words, label, ""))


def sentences_of(text: Span, start: int, label: str, name: str, *, of_weapon: bool = False) -> list[Sentence]:
    """Those from `start` on, under this label."""
    ends = [mark.end() for mark in outside_brackets(_SENTENCE_END, text) if start < mark.end() < len(text)]
    spans = list(pairwise([start, *ends, len(text)]))
    plain = [plainly(text[begin:end]) for begin, end in spans]
    found, doubtful, read = [], False, _of_a_weapon if of_weapon else read_sentence
    for place, (begin, end) in enumerate(spans):
        facts = [] if doubtful else read(plain[place], fold(label), name)
        following = plain[place + 1] if facts and place + 1 < len(spans) else ""
        runs_on = text[begin:end].rstrip().endswith(";") and re.match(CONDITION, following)
        if (runs_on or pattern(_LIMITS_THE_LAST).match(following)) and not read_sentence(following, "", name):
            facts = []
        # After "It can turn to mist.", the words "It is immune to weapons." may be about the mist.
        doubtful = doubtful or (not facts and bool(pattern(f"{SOMETIMES}|^{CONDITION}").search(plain[place])))
        found.append((begin, end, facts))
    return found
