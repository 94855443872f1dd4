"""Special rules inside a list of weapons: `rifle (L1*)`, `tentacle +0 (grabs)`, `claw +1 (strikes twice)`."""

import re
from typing import NamedTuple

from scuffle.importing.statblocks.rules.attacks import read_attacks
from scuffle.importing.statblocks.rules.phrases import CONDITION, EACH_ROUND, LONGEST, Fact, pattern, plainly
from scuffle.importing.statblocks.rules.riders import LETHALITY, read_rider
from scuffle.importing.statblocks.spans import Span, joined

STOWED = Fact("ready", False, "")
_STOWED = (
    r"holstered|sheathed|stowed|slung|not (?:drawn|ready)|(?:in|on|at|under) (?:\w+ ){0,2}(?:belt|holster|sheath|"
    r"pocket|"
    r"boot|back|hip|bag|coat|scabbard)|(?:на|за|в) (?:поясе|поясом|спиной|кобуре|ножнах|кармане|сапоге|сумке)"
)
# A clause with none of these has no such rule, which spares nearly every weapon the readers.
_HINT = (
    r"(?i)[lл] ?[0-9]|lethal|stun|poison|venom|toxin|gra[bp]|round|turn|action|test|roll|twice|times|attacks|"
    r"equal|drain|"
    rf"{_STOWED}|"
    r"летальн|смертонос|оглуш|яд|захват|схвачен|раунд|ход|провер|дважды"
)
_MOST_WORDS = 6
_BRACKET = r" ?\(((?:[^()]|\([^()]*+\))*+)\)"


class Rider(NamedTuple):
    facts: list[Fact]
    words: Span


def about_weapon(said: str) -> list[Fact]:
    """What plain words say of the weapon that they stand beside."""
    if pattern(_STOWED).fullmatch(said):
        return [STOWED]
    # "Twice per round" needs no verb here.
    facts = read_attacks(said, listed=bool(pattern(rf"(?:twice|times|дважды|трижды|раза) {EACH_ROUND}$").search(said)))
    counted = [Fact("routine", [""] * fact.value) for fact in facts if fact.field == "attacks"]
    return counted or read_rider(said, "")


def without_riders(clause: Span) -> tuple[Span, list[Rider]]:
    """One weapon's clause, less the words that became facts about that weapon."""
    riders: list[Rider] = []

    def found(words: Span) -> bool:
        if facts := about_weapon(plainly(words)):
            riders.append(Rider(facts, words))
        return bool(facts)

    def bracket(match: re.Match[str]) -> str:
        # The whole of it, or what follows the damage or the name: "(+1, L1*)", "(bite; grabs)".
        inside = clause.group(match, 1)
        if found(inside):
            return ""
        if (cut := pattern(r"[,;/] ?").search(inside)) and found(inside.cut(cut.end())):
            return joined(" (", inside.cut(0, cut.start()), ")")
        return clause.group(match)

    if len(clause) > LONGEST or not pattern(_HINT).search(clause):
        return clause, []
    if (" " in clause or pattern(f"(?i){LETHALITY}|{_STOWED}").fullmatch(clause)) and found(clause):
        return clause.cut(0, 0), riders
    rest = clause.sub(pattern(_BRACKET), bracket)
    bare = pattern(rf"(?i)(?:^|[\s/])({LETHALITY}|(?:stun|оглушение) [1-9])(?=$|\s\(|\.$)").search(rest)
    if bare and found(rest.group(bare, 1)):
        rest = rest.without(*bare.span())
    # "L1 (on full auto)" has a condition, and a whole sentence may speak of another weapon.
    doubtful = pattern(CONDITION).search(plainly(rest)) or len(rest.split()) > _MOST_WORDS
    return (rest.trimmed(), riders) if riders and not doubtful else (clause, [])
