"""Reads what comes with a weapon, in a sentence or in a list: `rifle (L1*)`, `tentacle +0 (grabs)`, or poison."""

import re
from typing import Any

from scuffle.importing.statblocks.labels import BRACKET, is_russian, pattern
from scuffle.importing.statblocks.rules.attacks import read_attacks
from scuffle.importing.statblocks.rules.phrases import CONDITION, EACH_ROUND, LONGEST, Fact, plainly
from scuffle.importing.statblocks.rules.workings import fields_of, in_plain_words, picked_out
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.words import say
from scuffle.words.rule_like import is_rule_like

# Facts about one weapon, and the words that gave them.
Rider = tuple[list[Fact], Span]
LETHALITY_LABEL = "lethality|летальность|смертоносность"
LETHALITY = r"(?:(?:lethality(?: rating)?|летальность|смертоносность):? [lл]?|[lл])([0-9]\*{0,6}[hн]{0,6})"
VENOM = r"(?:poison(?:ous|ed)?|venom(?:ous)?|toxin|яд|ядовит\w*)"
_DRAINS = r"(?:it )?(?:heals|regains) health equal to the damage(?: dealt| it deals)?|drains health"
_VENOMOUS = "bite|sting|stinger|fang|venomous|poisoned|укус|жало|клык"
_NAME = r"[a-zа-я-]+(?: [a-zа-я-]+)??"
_IS_VENOMOUS = rf"(?:(?:its |the |его |ее )?({_NAME}) (?:is |(?=ядовит)))?{VENOM}(?: ?[:,—-] | \()"
_VICTIM = r"(?:anyone|anybody|those|they|(?:the |a |its |any )?(?:victim|target|character)s?)"
# Each way to say "on a hit", with the weapon that it implies.
_ON_A_HIT = (
    (rf"(?:on|after|with) (?:a|each|every) (?:successful )?hit (?:with|from) (?:its|the|a) ({_NAME})[,:] ", ""),
    (r"(?:(?:on|after|with) (?:a|each|every) (?:successful )?hit|при попадании)()[,:]? ", ""),
    (rf"{_VICTIM} (?:hit|struck|wounded|damaged) by (?:its|the|a) ({_NAME}) (?=must|makes?|is|are|loses?|takes?)", ""),
    (rf"{_VICTIM} (?:it )?(?:hits?|struck|wounded)() (?!by)", ""),
    (rf"(?:{_VICTIM} bitten|on a bite,?|укушенн\w+|при укусе,?)() ", "bite|fang|укус|клык"),
    (rf"(?:{_VICTIM} stung|ужаленн\w+)() ", "sting|stinger|жало"),
)
_STOWED = (
    r"holstered|sheathed|stowed|slung|not (?:drawn|ready)|(?:in|on|at|under) (?:\w+ ){0,2}(?:belt|holster|sheath|"
    r"pocket|boot|back|hip|bag|coat|scabbard)|(?:на|за|в) (?:поясе|поясом|спиной|кобуре|ножнах|кармане|сапоге|сумке)"
)
# A clause with none of these, and no word of the rules, has no rider. That spares nearly every weapon the readers.
_HINT = rf"(?i)[lл] ?[0-9]|toxin|{_STOWED}"
_MOST_WORDS = 6


def read_rider(sentence: str, weapon: str | None = None, *, venom: bool = False) -> list[Fact]:
    """`weapon` and `venom` are what a label or a bracket has said. With neither, the words must speak of a hit."""
    if weapon is not None and (match := pattern(LETHALITY).fullmatch(sentence)):
        return [Fact("lethality", "L" + match[1].replace("н", "h").upper(), weapon)]
    if weapon is not None and (match := pattern("(?:stun|оглушение):? ([1-9])").fullmatch(sentence)):
        return [Fact("stun", int(match[1]), weapon)]
    if match := pattern(_IS_VENOMOUS).match(sentence):
        end = -1 if match[0].endswith("(") and sentence.endswith(")") else None
        sentence, weapon, venom = sentence[match.end() : end], match[1] or weapon, True
    if weapon is not None and pattern(_DRAINS).fullmatch(sentence):
        return [Fact("drains", True, weapon)]
    if match := pattern(r" (?:on a (?:successful )?hit|при попадании)$").search(sentence):
        sentence, weapon = sentence[: match.start()], weapon or ""
    for words, implied in _ON_A_HIT:
        if match := pattern(words).match(sentence):
            sentence, weapon = sentence[match.end() :], match[1] or weapon or implied
            break
    if weapon is None and not venom:
        return []
    effect = _effect(sentence, venom)
    return [Fact("inflicts", effect, _VENOMOUS if weapon is None else weapon)] if effect else []


def _effect(text: str, venom: bool) -> str | dict[str, Any] | None:
    """A weapon's effect is a power's with no cost, all of whose words were understood."""
    lang = "ru" if is_russian(text) else "en"
    slots, left = picked_out(in_plain_words(text))
    fields = fields_of(slots, poison := say("import.venom", lang), lang)
    avoid = {"avoid": fields.pop("avoid")} if "avoid" in fields else {}
    if [*fields] == ["damage"] and "rounds" not in slots:
        fields = {"inflicts": {"name": poison, **fields, "rounds": 1}}
    if pattern(r"[\w<]").search(left) or [*fields] != ["inflicts"] or (avoid and "difficulty" not in slots):
        return None
    effect: str | dict[str, Any] = fields["inflicts"]
    if isinstance(effect, str):
        grip = {"name": effect, "loses_turn": True, "grip": True, "escape": {"ability": "scuffling", "difficulty": 4}}
        return effect if not avoid else grip | avoid if effect == "grabbed" else None
    if "hinders" in slots or ("damage" in effect and not ("rounds" in effect and (venom or avoid))):
        return None
    return effect | avoid | ({"name": poison} if venom else {})


def about_weapon(said: str) -> list[Fact]:
    """What plain words say of the weapon that they stand beside."""
    if pattern(_STOWED).fullmatch(said):
        return [Fact("ready", False, "")]
    # "Twice per round" needs no verb here.
    facts = read_attacks(said, listed=bool(pattern(rf"(?:twice|times|дважды|трижды|раза) {EACH_ROUND}$").search(said)))
    counted = [Fact("routine", [""] * fact.value) for fact in facts if fact.field == "attacks"]
    return counted or read_rider(said, "")


def without_riders(clause: Span) -> tuple[Span, list[Rider]]:
    """One weapon's clause, less the words that became facts about that weapon."""
    riders: list[Rider] = []

    def found(words: Span) -> bool:
        if facts := about_weapon(plainly(words)):
            riders.append((facts, words))
        return bool(facts)

    def bracket(match: re.Match[str]) -> str:
        # The whole of it, or what follows the damage or the name: "(+1, L1*)", "(bite; grabs)".
        inside = clause.cut(match.start() + 1 + (match[0][0] == " "), match.end() - 1)
        if found(inside):
            return ""
        if (cut := pattern(r"[,;/] ?").search(inside)) and found(inside.cut(cut.end())):
            return joined(" (", inside.cut(0, cut.start()), ")")
        return clause.group(match)

    if len(clause) > LONGEST or not (pattern(_HINT).search(clause) or is_rule_like(pattern("[0-9]").sub("", clause))):
        return clause, []
    if (" " in clause or pattern(f"(?i){LETHALITY}|{_STOWED}").fullmatch(clause)) and found(clause):
        return clause.cut(0, 0), riders
    rest = clause.sub(pattern(f" ?{BRACKET}"), bracket)
    bare = pattern(rf"(?i)(?:^|[\s/])({LETHALITY}|(?:stun|оглушение) [1-9])(?=$|\s\(|\.$)").search(rest)
    if bare and found(rest.group(bare, 1)):
        rest = rest.without(*bare.span())
    # "L1 (on full auto)" has a condition, and a whole sentence may speak of another weapon.
    doubtful = pattern(CONDITION).search(plainly(rest)) or len(rest.split()) > _MOST_WORDS
    return (rest.trimmed(), riders) if riders and not doubtful else (clause, [])
