"""A typed line, read from left to right. Any unambiguous part of a name will do.

A reader is a function that takes its words off the front of a `Typed`. The list of tokens is replaced and never
changed, so a reader can keep it and go back to it.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property, wraps
from os.path import expanduser
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State, plain_signs
from scuffle.names import fold, nearest, squash
from scuffle.words import input_words
from scuffle.words.endings import is_form_of

_TOKEN = re.compile(r'"([^"]*)"?|«([^»]*)»?|([0-9]+,[0-9]\b|,|[-+−–] +[0-9]+\b|[^\s,=]+)')
_PIECE = re.compile(r"\d+|[^\W\d_]+")
_LONGEST_KEYWORD = 4
_LONGEST_NAME = 12
SIGNS = "+-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
Json = dict[str, Any]
# Each spelling of some words, squashed, to the word.
Keywords = dict[str, str]
_Read = TypeVar("_Read")
_Others = ParamSpec("_Others")


class Token(NamedTuple):
    text: str
    quoted: bool = False
    start: int = 0


@cache
def keywords(topic: str, *words: str) -> Keywords:
    """These words of a topic of `input.py`, or all its words."""
    others = input_words(topic)
    return {squash(spelling): word for word in words or others for spelling in (word, *others.get(word, ()))}


def small(*words: str) -> Keywords:
    """The small words that hold a line together, such as "and" or "spend"."""
    return keywords("word", *words)


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` means: whole, else by the starts of their words, else by any part, else inflected."""
    wanted, folded = fold(typed), {name: fold(name) for name in names}
    pieces, signed = _PIECE.findall(wanted), re.search(r"(^|\s)[-+−–] ?\d", wanted)

    def by_words(name: str, fits: Callable[[str, str], bool]) -> bool:
        if not pieces or signed:
            return False
        words = iter(_PIECE.findall(name))
        # Numbers match whole, or "thug 1" would also mean Thug 10.
        return all(any(w == p if p.isdigit() else fits(w, p) for w in words) for p in pieces)

    return (
        [name for name, text in folded.items() if text == wanted]
        or [name for name, text in folded.items() if by_words(text, str.startswith)]
        or [name for name, text in folded.items() if wanted and wanted in text and not wanted[-1].isdigit()]
        or [name for name, text in folded.items() if by_words(text, is_form_of)]
    )


class _Names:
    """A line may name hundreds of fighters, so a whole name is never searched for."""

    def __init__(self, names: Collection[str]) -> None:
        self.folded = {fold(name): name for name in names}
        lengths = (len(pattern.findall(name)) for name in names for pattern in (_TOKEN, _PIECE))
        self.most_words = min(_LONGEST_NAME, max(lengths, default=1))


class Typed:
    """`stops` are the words that begin another part of the line, and so end a name."""

    def __init__(self, line: str, state: State, lang: str) -> None:
        self.state, self.lang = state, lang
        self.retype(line)

    def retype(self, line: str) -> None:
        self.line = line
        self.tokens = [Token(m[m.lastindex or 3], m.lastindex != 3, m.start()) for m in _TOKEN.finditer(line)]
        self.stops: Keywords = {}

    def __bool__(self) -> bool:
        while self.tokens and self.tokens[0][:2] == (",", False):
            self.skip()
        return bool(self.tokens)

    @property
    def next(self) -> Token:
        """At the end of the line, its text is empty."""
        return self.tokens[0] if self else Token("", start=len(self.line))

    def skip(self, count: int = 1) -> None:
        self.tokens = self.tokens[count:]

    def _phrase(self, length: int) -> str:
        return " ".join(token.text for token in self.tokens[:length])

    def word(self, what: str = "word") -> str:
        if not self:
            raise ScuffleError("usage.missing", what=what)
        first, *self.tokens = self.tokens
        return first.text

    def rest(self) -> str:
        """Free text, as typed."""
        first = self.next
        text, self.tokens = first.text if len(self.tokens) == 1 else self.line[first.start :].strip(), []
        return text

    def path(self) -> Path:
        if not self:
            raise ScuffleError("usage.missing", what="file")
        return Path(expanduser(self.rest()))  # noqa: PTH111 - Path.expanduser raises on an unknown user

    def end(self) -> None:
        if self:
            guess = nearest(self.next.text, [word for word in self.stops if len(word) > 2])
            raise ScuffleError("usage.extra", word=self.next.text[:60], nearest=guess)

    def take(self, *known: Mapping[str, str] | str) -> str | None:
        """The longest known phrase that comes next, if any. A plain string stands for that `small` word."""
        tables = [small(one) if isinstance(one, str) else one for one in known]
        for length in () if self.next.quoted else range(min(_LONGEST_KEYWORD, len(self.tokens)), 0, -1):
            word = squash(phrase := self._phrase(length))
            if phrase == phrase.strip(SIGNS) and (key := next((one[word] for one in tables if word in one), None)):
                self.skip(length)
                return key
        return None

    def at(self, *known: Mapping[str, str] | str) -> str | None:
        """What `take` would find."""
        return self.peek(Typed.take, *known)

    def peek(self, read: Callable[..., _Read], *others: object) -> _Read:
        """What a reader would find."""
        with self.looking_ahead():
            return read(self, *others)

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        """Whatever is read within is put back."""
        before = self.tokens
        try:
            yield
        finally:
            self.tokens = before

    @contextmanager
    def stopping_at(self, more: Keywords) -> Iterator[None]:
        outer, self.stops = self.stops, self.stops | more
        yield
        self.stops = outer

    def either(self, *readings: Callable[["Typed"], _Read]) -> _Read:
        """The first reading that takes the whole line. If none does, the refusal of the one that got furthest."""
        before, stops, refusals = self.tokens, self.stops, list[tuple[int, ScuffleError]]()
        for reading in readings:
            self.tokens, self.stops = before, stops
            try:
                found = reading(self)
                self.end()
            except ScuffleError as error:
                refusals.append((len(self.tokens), error))
            else:
                return found
        raise min(refusals, key=lambda refusal: refusal[0])[1]

    def since(self, before: list[Token]) -> str:
        """The words that have been read since the tokens were `before`."""
        return " ".join(token.text for token in before[: len(before) - len(self.tokens)] if token.text != ",")

    def at_number(self) -> bool:
        return bool(re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?", plain_signs(self.next.text)))

    def number(self) -> str:
        """Left as text: the core reads it, and words what is wrong with it."""
        if self and not self.at_number():
            raise ScuffleError("usage.number", word=self.next.text[:60])
        return self.word("number")

    def unsigned(self) -> str:
        """For a number that replaces another, where "+2" could as well mean two more."""
        if self.next.text.startswith("+"):
            raise ScuffleError("usage.number", word=self.next.text[:60])
        return self.number()

    def after_comma(self) -> bool:
        return bool(self) and self.line[: self.next.start].rstrip().endswith(",")

    def take_form_of(self, *names: str) -> bool:
        """Take the first of these names that comes next, whole, in any case: «дубинкой»."""
        for words in (fold(name).split() for name in names if self):
            said = [fold(token.text) for token in self.tokens[: len(words)]]
            if len(said) == len(words) and all(map(is_form_of, said, words)):
                self.skip(len(words))
                return True
        return False

    def phrase(self, what: str) -> str:
        """Words up to a comma, a number or a stop."""
        quoted, words = self.next.quoted, [self.word(what)]
        while self and not (quoted or self.after_comma() or self.at_number() or self.at(self.stops)):
            words.append(self.word())
        return " ".join(words)

    @cached_property
    def _fighters(self) -> dict[str, Fighter]:
        return {fighter.name: fighter for fighter in self.state.fighters.values()}

    @cached_property
    def _names(self) -> _Names:
        return _Names(self._fighters)

    def _longest(self, names: _Names) -> tuple[list[str], int]:
        """The names that the most next words match, and how many words those are."""
        most = 1 if self.next.quoted else names.most_words
        for length in range(min(most, len(self.tokens)), 0, -1):
            typed, later = self._phrase(length), self.tokens[1:length]
            if whole := names.folded.get(fold(typed)):
                return [whole], length
            crosses = any(not _PIECE.search(t.text) or t.quoted or squash(t.text) in self.stops for t in later)
            number = typed[len(typed.rstrip("0123456789")) :]
            if not crosses and (found := matching(typed, (name for name in names.folded.values() if number in name))):
                return found, length
        return [], 0

    def _one_of(self, names: _Names, likely: Collection[str] = ()) -> str | None:
        found, length = self._longest(names)
        found = [name for name in found if name in likely] or found
        if len(found) > 1 and self.tokens[length:] and self.tokens[length].text.isdecimal():
            raise ScuffleError("unknown_fighter.number", typed=self._phrase(length + 1)[:60], names=found[:12])
        if len(found) > 1:
            raise ScuffleError("ambiguous", typed=self._phrase(length), names=found[:12])
        self.skip(length)
        return found[0] if found else None

    def one_of(self, names: Collection[str]) -> str | None:
        """The name of which some part comes next, if any."""
        return self._one_of(_Names(names))

    def at_fighter(self) -> bool:
        return squash(self.next.text) not in self.stops and bool(self._longest(self._names)[0])

    def at_whole_name(self) -> bool:
        return bool(self) and any(fold(self._phrase(count)) in self._names.folded for count in range(1, _LONGEST_NAME))

    def skip_small_words(self, before: Collection[str] = ()) -> None:
        """Drop the "at the" of "shoot at the boss", if a name or one of `before` follows: else "at" is Atkins."""
        whole = self.tokens if self else []
        for _ in range(_LONGEST_KEYWORD):
            if self.at_whole_name():
                return
            if len(self.tokens) < 2 or self.tokens[1].text == "," or not self.take("the"):
                break
        if self.at_number() or not (fold(self.next.text) in before or self.at_fighter()):
            self.tokens = whole

    def fighter(self, likely: Collection[str] = ()) -> Fighter:
        """`likely` settles a part of a name that fits several, such as a living and a dead thug."""
        self.skip_small_words()
        if by_id := next((one for one in self._fighters.values() if one.id and one.id == self.next.text), None):
            self.skip()
            return by_id
        if name := self._one_of(self._names, likely):
            return self._fighters[name]
        typed = self.peek(Typed.word, "fighter")[:60]
        raise ScuffleError("unknown_fighter", name=typed, nearest=nearest(typed, self._fighters))


def tentative(read: Callable[Concatenate[Typed, _Others], _Read]) -> Callable[Concatenate[Typed, _Others], _Read]:
    """Makes a reader put its words back if it finds nothing."""

    @wraps(read)
    def reading(typed: Typed, /, *others: _Others.args, **named: _Others.kwargs) -> _Read:
        before = typed.tokens
        if not (found := read(typed, *others, **named)):
            typed.tokens = before
        return found

    return reading
