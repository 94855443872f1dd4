"""Special rules inside a list of weapons: `rifle (L1*)`, `tentacle +0 (grabs)`, `two pincers +2 and a sting -1`."""

import re

from scuffle.importing.statblocks.special.attacks import read_attacks
from scuffle.importing.statblocks.special.phrases import CONDITION, LONGEST, Fact, pattern
from scuffle.importing.statblocks.special.riders import LETHALITY, read_rider
from scuffle.importing.statblocks.special.sentences import plainly

# A clause with none of these has no such rule, which spares nearly every weapon the readers.
_HINT = (
    r"(?i)[lлx×х] ?[0-9]|lethal|stun|poison|venom|toxin|gra[bp]|round|turn|action|test|roll|"
    r"летальн|смертонос|оглуш|яд|захват|схвачен|раунд|ход|провер"
)
_MOST_WORDS = 6
_BRACKET = r"\(((?:[^()]|\([^()]*+\))*+)\)"


def _rider(text: str) -> list[Fact]:
    said = plainly(text)
    if match := pattern("[x×х] ?([2-4])").fullmatch(said):
        return [Fact("routine", [""] * int(match[1]))]
    counted = [Fact("routine", [""] * fact.value) for fact in read_attacks(said) if fact.field == "attacks"]
    return counted or read_rider(said, "")


def without_riders(clause: str) -> tuple[str, list[Fact]]:
    """One weapon's clause, less the words that became facts about that weapon."""
    facts: list[Fact] = []

    def bracket(match: re.Match[str]) -> str:
        # The whole of it, or what follows the damage or the name: "(+1, L1*)", "(bite; grabs)".
        inside = match[1]
        cut = pattern(r"[,;/] ?").search(inside)
        for kept, text in (("", inside), *([(inside[: cut.start()], inside[cut.end() :])] if cut else ())):
            if found := _rider(text):
                facts.extend(found)
                return f"({kept})" if kept else ""
        return match[0]

    def bare(match: re.Match[str]) -> str:
        facts.extend(_rider(match[0].strip("/ ")))
        return " "

    if len(clause) > LONGEST or not pattern(_HINT).search(clause):
        return clause, []
    if whole := _rider(clause) if len(clause.split()) > 1 or pattern(f"(?i){LETHALITY}").fullmatch(clause) else []:
        return "", whole
    rest = pattern(_BRACKET).sub(bracket, clause)
    rest = pattern(rf"(?i)(?:^|[\s/]){LETHALITY}(?=$|\s\(|\.$)").sub(bare, rest).strip()
    # "L1 (on full auto)" has a condition, and a whole sentence may speak of another weapon.
    doubtful = pattern(CONDITION).search(plainly(rest)) or len(rest.split()) > _MOST_WORDS
    return (rest, facts) if facts and not doubtful else (clause, [])
