"""A typed line, read from left to right. Any unambiguous part of a name will do."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from os.path import expanduser
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from scuffle.errors import ScuffleError
from scuffle.model import FISTS, TYPE_SPELLINGS, Fighter, State, plain_signs
from scuffle.names import fold, nearest, squash
from scuffle.words import LANGUAGES, input_words, term
from scuffle.words.endings import is_form_of, is_plural_of

_TOKEN = re.compile(r'"([^"]*)"?|«([^»]*)»?|([0-9]+,[0-9]\b|,|[-+−–] +[0-9]+\b|[^\s,=]+)')
_PIECE = re.compile(r"\d+|[^\W\d_]+")
_LONGEST_KEYWORD = 4
_LONGEST_NAME = 12
_SIGNS = "+-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_BEFORE_A_NAME = {"the", *input_words("word")["the"]}
Keywords = Mapping[str, str]
_Read = TypeVar("_Read")


class Token(NamedTuple):
    text: str
    quoted: bool
    start: int


def keywords(topic: str, *words: str) -> dict[str, str]:
    """Each spelling of these words of a topic, or of all its words, squashed, to the word."""
    others = input_words(topic)
    return {squash(spelling): word for word in words or others for spelling in (word, *others.get(word, ()))}


class Once(dict[str, Any]):
    """The fields of one line. A second value for one would drop the first without a word."""

    def __setitem__(self, field: str, value: object) -> None:
        if self.get(field, value) != value:
            raise ScuffleError("usage.twice", word=field)
        super().__setitem__(field, value)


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
    def __init__(self, names: list[str]) -> None:
        self.folded = {fold(name): name for name in names}
        self.numbered = defaultdict[str, list[str]](list)
        for name in names:
            for number in set(re.findall(r"\d+", name)):
                self.numbered[number].append(name)
        lengths = (len(pattern.findall(name)) for name in names for pattern in (_TOKEN, _PIECE))
        self.most_words = min(_LONGEST_NAME, max(lengths, default=1))


class Typed:
    def __init__(self, line: str, state: State, lang: str) -> None:
        self.state, self.lang = state, lang
        self.retype(line)

    def retype(self, line: str) -> None:
        self.line = line
        self.tokens = [Token(m[m.lastindex or 3], m.lastindex != 3, m.start()) for m in _TOKEN.finditer(line)]
        self.stops: Collection[str] = ()

    def __bool__(self) -> bool:
        while self.tokens and self.tokens[0].text == "," and not self.tokens[0].quoted:
            del self.tokens[0]
        return bool(self.tokens)

    def _phrase(self, length: int) -> str:
        return " ".join(token.text for token in self.tokens[:length])

    def word(self, what: str = "word") -> str:
        if not self:
            raise ScuffleError("usage.missing", what=what)
        return self.tokens.pop(0).text

    def rest(self) -> str:
        """Free text, as typed."""
        if not self:
            return ""
        text = self.tokens[0].text if len(self.tokens) == 1 else self.line[self.tokens[0].start :].strip()
        self.tokens.clear()
        return text

    def path(self) -> Path:
        if not self:
            raise ScuffleError("usage.missing", what="file")
        return Path(expanduser(self.rest()))  # noqa: PTH111 - Path.expanduser raises on an unknown user

    def end(self) -> None:
        if self:
            guess = nearest(self.tokens[0].text, [word for word in self.stops if len(word) > 2])
            raise ScuffleError("usage.extra", word=self.tokens[0].text[:60], nearest=guess)

    def keyword(self, known: Keywords) -> str | None:
        """The longest known phrase that comes next, if any."""
        if self and not self.tokens[0].quoted:
            for length in range(min(_LONGEST_KEYWORD, len(self.tokens)), 0, -1):
                phrase = self._phrase(length)
                if phrase == phrase.strip(_SIGNS) and (key := known.get(squash(phrase))):
                    del self.tokens[:length]
                    return key
        return None

    def since(self, before: list[Token]) -> str:
        """The words that have been read since the tokens were `before`."""
        return " ".join(token.text for token in before[: len(before) - len(self.tokens)] if token.text != ",")

    def named_in(self, text: str) -> Fighter | None:
        """A fighter whose whole name, in any case, is among the words of this text."""
        words = fold(text).split()
        for name, fighter in self._fighters.items():
            own = name.split()
            own = own[:-1] if len(own) > 1 and own[-1].isdecimal() else own
            if any(all(map(is_form_of, words[at:], own)) for at in range(len(words) - len(own) + 1)):
                return fighter
        return None

    def at_number(self) -> bool:
        return bool(self) and bool(re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?", plain_signs(self.tokens[0].text)))

    def number(self) -> str:
        """Left as text: the core reads it, and words what is wrong with it."""
        if self and not self.at_number():
            raise ScuffleError("usage.number", word=self.tokens[0].text[:60])
        return self.word("number")

    def unsigned(self) -> str:
        """For a number that replaces another, where "+2" could as well mean two more."""
        if self.at_number() and self.tokens[0].text[0] == "+":
            raise ScuffleError("usage.number", word=self.tokens[0].text[:60])
        return self.number()

    def peek(self, read: Callable[[Any], object], among: object) -> bool:
        """Whether `keyword` or `carried` would find something next."""
        before = self.tokens[:]
        found, self.tokens = read(among), before
        return found is not None

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        """Whatever is read within is put back."""
        before = self.tokens[:]
        try:
            yield
        finally:
            self.tokens = before

    def either(self, *readings: Callable[["Typed"], _Read]) -> _Read:
        """The first reading that takes the whole line. If none does, the refusal of the one that got furthest."""
        before, stops, refusals = self.tokens, self.stops, list[tuple[int, ScuffleError]]()
        for reading in readings:
            self.tokens, self.stops = before[:], stops
            try:
                found = reading(self)
                self.end()
            except ScuffleError as error:
                refusals.append((len(self.tokens), error))
            else:
                return found
        raise min(refusals, key=lambda refusal: refusal[0])[1]

    def after_comma(self) -> bool:
        return bool(self) and self.line[: self.tokens[0].start].rstrip().endswith(",")

    def take_form_of(self, name: str) -> bool:
        """Take this name if it comes next, whole, in any case: «дубинкой»."""
        words = fold(name).split()
        said = [fold(token.text) for token in self.tokens[: len(words)]]
        if found := len(said) == len(words) and all(map(is_form_of, said, words)):
            del self.tokens[: len(words)]
        return found

    def phrase(self, what: str, stops: Collection[str]) -> str:
        """Words up to a comma, a number or one of `stops`."""
        quoted, words = bool(self) and self.tokens[0].quoted, [self.word(what)]
        while self.tokens and not quoted and self.tokens[0].text != "," and not self.at_number():
            if any(squash(self._phrase(length)) in stops for length in range(1, _LONGEST_KEYWORD)):
                break
            words.append(self.tokens.pop(0).text)
        return " ".join(words)

    @cached_property
    def _fighters(self) -> dict[str, Fighter]:
        """By folded name. A line may name hundreds, so a whole name is never searched for."""
        return {fold(fighter.name): fighter for fighter in self.state.fighters.values()}

    @cached_property
    def _names(self) -> _Names:
        return _Names([fighter.name for fighter in self._fighters.values()])

    @cached_property
    def _ids(self) -> dict[str | None, Fighter]:
        return {fighter.id: fighter for fighter in self._fighters.values()}

    @cached_property
    def _kinds(self) -> dict[str, list[Fighter]]:
        kinds: dict[str, list[Fighter]] = {}
        for name, fighter in self._fighters.items():
            if numbered := re.fullmatch(r"(?:.* )?(\S+) \d+", name):
                kinds.setdefault(numbered[1], []).append(fighter)
        return kinds

    def _longest(self, names: _Names) -> tuple[list[str], int]:
        """The names that the most next words match, and how many words those are."""
        run = self.tokens[: 1 if self.tokens[0].quoted else names.most_words]
        for length in range(len(run), 0, -1):
            typed, later = self._phrase(length), run[1:length]
            if whole := names.folded.get(fold(typed)):
                return [whole], length
            crosses = any(not _PIECE.search(t.text) or t.quoted or squash(t.text) in self.stops for t in later)
            number = re.search(r"\d+$", typed)
            if not crosses and (
                found := matching(typed, names.numbered[number[0]] if number else names.folded.values())
            ):
                return found, length
        return [], 0

    def _one_of(self, names: _Names, likely: Collection[str] = ()) -> str | None:
        found, length = self._longest(names)
        found = [name for name in found if name in likely] or found
        if len(found) > 1 and self.tokens[length:] and self.tokens[length].text.isdecimal():
            raise ScuffleError("unknown_fighter.number", typed=self._phrase(length + 1)[:60], names=found[:12])
        if len(found) > 1:
            raise ScuffleError("ambiguous", typed=self._phrase(length), names=found[:12])
        del self.tokens[:length]
        return found[0] if found else None

    def one_of(self, names: Iterable[str]) -> str | None:
        """The name of which some part comes next, if any."""
        return self._one_of(_Names([*names]))

    def at_fighter(self) -> bool:
        return bool(self) and squash(self.tokens[0].text) not in self.stops and bool(self._longest(self._names)[0])

    def at_whole_name(self) -> bool:
        return any(fold(self._phrase(length)) in self._fighters for length in range(1, _LONGEST_NAME))

    def skip_small_words(self, before: Collection[str] = ()) -> None:
        """Drop the "at the" of "shoot at the boss", if a name or one of `before` follows: else "at" is Atkins."""
        whole = self.tokens[:] if self else []
        for _ in range(_LONGEST_KEYWORD):
            if self.at_whole_name():
                return
            if len(self.tokens) < 2 or self.tokens[0].quoted or fold(self.tokens[0].text) not in _BEFORE_A_NAME:
                break
            del self.tokens[0]
        following = fold(self._phrase(1))
        if following == "," or self.at_number() or not (following in before or self.at_fighter()):
            self.tokens = whole

    def group(self) -> list[Fighter]:
        """Thug 1 to Thug 3 for "thugs", if that comes next."""
        word = fold(self.tokens[0].text) if self and not self.tokens[0].quoted else ""
        kinds = [] if word in self._fighters else [kind for kind in self._kinds if is_plural_of(word, kind)]
        del self.tokens[: bool(kinds)]
        return sorted((fighter for kind in kinds for fighter in self._kinds[kind]), key=lambda fighter: fighter.key)

    def fighter(self, likely: Collection[str] = ()) -> Fighter:
        """`likely` settles a part of a name that fits several, such as a living and a dead thug."""
        if not self:
            raise ScuffleError("usage.missing", what="fighter")
        self.skip_small_words()
        if by_id := self._ids.get(self.tokens[0].text):
            del self.tokens[0]
            return by_id
        if name := self._one_of(self._names, likely):
            return self._fighters[fold(name)]
        typed = self.tokens[0].text[:60]
        raise ScuffleError("unknown_fighter", name=typed, nearest=nearest(typed, self._names.folded.values()))

    def weapon(self, owner: Fighter) -> str:
        """One of a fighter's weapons by part of its name, or else as typed, for the core to match by type."""
        whole = self and TYPE_SPELLINGS.get(squash(self.tokens[0].text))
        names = [weapon.name for weapon in (*owner.weapons, FISTS)]
        found = self and not whole and (self.one_of(names) or self.carried(owner))
        return found or self.phrase("weapon", self.stops)

    def carried(self, owner: Fighter) -> str | None:
        """A fighter's weapon, if its whole name comes next, in either language and any case: «дубинкой»."""
        for weapon in (*owner.weapons, FISTS) if self else ():
            if any(map(self.take_form_of, (*(term("weapon", weapon.name, lang) for lang in LANGUAGES), weapon.name))):
                return weapon.name
        return self._carried_type(owner) if self and not self.at_whole_name() else None

    def _carried_type(self, owner: Fighter) -> str | None:
        """By any name of its type, or the last word of one: «телескопической дубинкой», «из винтовки»."""
        for weapon in (*owner.weapons, FISTS):
            names = [name for name in input_words("file").get(weapon.type, ()) if not name.isascii()]
            nouns = [name.split()[-1] for name in names if weapon.kind == "firearm"]
            is_only = sum(other.type == weapon.type for other in owner.weapons) <= 1
            if is_only and weapon.kind != "natural" and any(map(self.take_form_of, (*names, *nouns))):
                return weapon.name
        return None

    def known_ability(self, known: Keywords) -> str | None:
        if not self:
            return None
        if whole := self.keyword(known):
            return whole
        start = squash(word) if (word := self.tokens[0].text) == word.strip(_SIGNS) else ""
        found = {ability for spelling, ability in known.items() if len(start) > 2 and spelling.startswith(start)}
        if len(found) != 1:
            return None
        del self.tokens[0]
        return found.pop()
