"""What the readers of special rules share. They are given one short sentence in lower case, and take all or none."""

import re
from functools import cache
from typing import Any, NamedTuple

from scuffle.importing.statblocks.labels import pattern
from scuffle.importing.stock import COUNTS
from scuffle.names import fold

# Longer than any rule that is beyond doubt. It also bounds every pattern's backtracking.
LONGEST = 240
_TIMES = ("once одну одним", "twice both дважды двум двумя", "thrice трижды трем тремя трёх", "четырежды четырёх")
_VALUES = {word: int(value) for word, value in COUNTS.items()}
_VALUES |= {word: value for value, words in enumerate(_TIMES, 1) for word in words.split()}
N = rf"(?:[1-9][0-9]?|{'|'.join(_VALUES)})\b"
EACH_ROUND = (
    r"(?:(?:per|a|each|every|in (?:a|one|each)|at the (?:end|start) of (?:each|every)) (?:combat )?(?:round|turn)|"
    r"(?:at the (?:end|start) of|on) (?:each of )?its turns?|"
    r"(?:за|в|кажд\w+|в (?:конце|начале) каждого) (?:один )?(?:раунд|ход)а?)"
)
POINTS = r"(?:points?(?: of)?|пункт\w*|единиц\w*|очк\w+|ед\.)"
AND = r"(?:,? (?:and|or|и|или) |, | ?/ ?)"
# Words after which a later sentence may hold only sometimes; and those that can also limit their own phrase.
SOMETIMES = (
    r"\b(?:if|when\w*|while|unless|until|once|during|after|can|may|could|forms?|spend\w*|costs?|by day|at night|"
    r"если|когда|пока|после|может|могут|форм\w+|облик\w*|потрат\w+|трат\w+|ночью|днем)\b"
)
CONDITION = rf"(?:{SOMETIMES}|\b(?:in|on|при|в|во|на)\b)"
_Changes = tuple[tuple[str, str], ...]
_PLAINER = (
    (r"\bcan(?:['’]| no)t\b", "cannot"),
    (r"\bit['’]s (?=immune|invulnerable|vulnerable)", "it is "),
    (r"\b(do|does)n['’]t\b", r"\1 not"),
    (r"\b(?:(?:can |will )?never|cannot(?: ever)?) (?:do|deal|inflict|cause)e?s?( it)? more than", r"do\1 at most"),
    (r"\ba(?: single)? point\b", "1 point"),
    (r"\b(?:никогда )?не (?:нанос[ия]т|мо[гж][уе]т нанести)( ему| ей)? (?:больше|более)", r"наносят\1 не более"),
    (r"\b(?:can|may) (?:engage in|make)(?=.* attacks? and )", "makes"),
    (r" (?:against|on|at) (?:the same|a single|one) (?:target|victim|foe|opponent)\b", ""),
    (r" ?/ ?(round|turn)\b", r" per \1"),
    (r" ?/ ?(раунд|ход)\b", r" за \1"),
    (rf"^({EACH_ROUND}),? (.+)", r"\2 \1"),
)


class Fact(NamedTuple):
    """A fighter's field, or with `weapon` a weapon's: the words that name it, or "" for the only one."""

    field: str
    value: Any
    weapon: str | None = None


# Among a sentence's facts: it says more than they do, and so stays in the notes as well.
MORE = Fact("", None)


def number(word: str) -> int:
    return _VALUES.get(word) or int(word)


@cache
def _any_in(changes: _Changes) -> re.Pattern[str]:
    return re.compile(rf"(?!\B\w)(?:{'|'.join(words for words, _ in changes)})")


def reworded(text: str, changes: _Changes) -> str:
    """Most texts need none of the changes, and one search tells that."""
    for words, plainer in changes if _any_in(changes).search(text) else ():
        text = pattern(words).sub(plainer, text)
    return text


def plainly(text: str) -> str:
    """In lower case, and with one way to say what has several."""
    return reworded(fold(" ".join(text.split())).strip(" .;,"), _PLAINER)
