"""What an import guessed or skipped, and how it refuses."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from scuffle import limits
from scuffle.errors import Problem, ScuffleError
from scuffle.names import tidy
from scuffle.words import plain, say

# Room for ten notes on each fighter of the largest fight.
MOST_NOTES = 10 * limits.FIGHTERS
# These say how something was read, or what was left out as no part of a fight. Any other note may change the fight.
_ROUTINE_CODES = ("rule_read", "weapon_type", "in_hand", "kept_in_notes", "armor_by_kind", "no_weapons", "mook_guessed")
_ROUTINE_KEYS = (
    *(
        "skipped",
        "skipped.lines",
        "skipped.footer",
        "unread.prose",
        "several_values.words",
        "damage_guessed.table",
        "ability_guessed.shared",
    ),
    *("ability_guessed.sheet", "left_out.items", "left_out.zero", "left_out.ammo", "range_damage.point_blank"),
)
_BROKEN = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Note:
    """`key` is a code, then a dot and a variant where one code has several wordings."""

    key: str
    details: Mapping[str, object] = field(default_factory=dict)
    line: int | None = None
    file: str | None = None

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]

    @property
    def is_routine(self) -> bool:
        return self.code in _ROUTINE_CODES or self.key in _ROUTINE_KEYS

    def message(self, lang: str = "en") -> str:
        # Another part of Scuffle may have found the fault, and it has its own words for it.
        quoted = {name: value.message(lang) for name, value in self.details.items() if isinstance(value, Problem)}
        return say(f"note.{self.key}", lang, **{**self.details, **quoted})

    def located(self, lang: str = "en") -> str:
        """The message, after its file and line."""
        where = [plain(self.file)] if self.file else []
        if self.line:
            where.append(say("error.at_line", lang, line=self.line))
        return f"{', '.join(where)}: {self.message(lang)}" if where else self.message(lang)

    def as_json(self, lang: str = "en") -> dict[str, object]:
        return {"file": self.file, "line": self.line, "code": self.code, "message": self.message(lang)}


class Notes(list[Note]):
    """Notes that stop growing at a limit, and say so."""

    def add(self, key: str, line: int | None = None, /, **details: object) -> None:
        if len(self) < MOST_NOTES:
            self.append(Note(key, details, line))
        elif len(self) == MOST_NOTES:
            self.append(Note("too_many_notes", {"count": MOST_NOTES}, line))

    def skipped(self, text: str, first: int, last: int, *, has_rule: bool = False) -> None:
        key = "skipped.rules" if has_rule else "skipped.lines" if last > first else "skipped"
        self.add(key, first, text=excerpt(text), last=last)


def noting(notes: list[Note], file: str | None = None) -> Callable[[str, Mapping[str, object]], None]:
    """For a lower layer, which has no notes of its own."""
    return lambda key, details: notes.append(Note(key, details, file=file))


def whole_text(text: str) -> str:
    """Without lone surrogates, which no file can hold."""
    return text if text.isascii() else _BROKEN.sub("\ufffd", text)


def one_line(text: str) -> str:
    return tidy(" ".join(whole_text(text).split()))


def excerpt(text: str) -> str:
    """Enough of a text to find it by."""
    short = one_line(text[:200])
    return short if len(short) <= 70 else short[:69] + "…"


def past_limit(limit: str, value: object, maximum: int, line: int | None = None) -> ScuffleError:
    return ScuffleError("limit", [Problem(f"limit.{limit}", (), {"value": value, "maximum": maximum}, line)])


def within_limit(digits: str, line: int | None = None) -> int:
    """A signed number of any length as an int, or a refusal that names the limit."""
    if len(digits) > 20 or abs(int(digits)) > limits.NUMBER:
        raise past_limit("number", excerpt(digits), limits.NUMBER, line)
    return int(digits)
