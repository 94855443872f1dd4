"""The one error that Scuffle raises, and the problems that it finds in files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from scuffle import limits
from scuffle.words import say

Path = tuple[str | int, ...]


def _worded(key: str, details: Mapping[str, object], lang: str) -> str:
    # What a file really is says more than any fault that follows from it.
    if "really" in details:
        return say(f"error.really.{details['really']}", lang, **details)
    message = say(f"error.{key}", lang, **details)
    if details.get("nearest"):
        message += " " + say("error.did_you_mean", lang, nearest=details["nearest"])
    return message


@dataclass(frozen=True)
class Problem:
    """One error or warning about a place in a file or a command."""

    _key: str
    _steps: Path = ()
    _details: Mapping[str, object] = field(default_factory=dict)
    line: int | None = None

    @property
    def code(self) -> str:
        return self._key.partition(".")[0]

    @property
    def path(self) -> str:
        """A JSON Pointer to the place. An overlong key is cut, as every problem under it would repeat it."""
        steps = (str(step)[: limits.NAME_LENGTH] for step in self._steps)
        return "".join("/" + step.replace("~", "~0").replace("/", "~1") for step in steps)

    def message(self, lang: str = "en") -> str:
        return _worded(self._key, self._details, lang)

    def located(self, lang: str = "en") -> str:
        """The message, after its line and path."""
        where = [say("error.at_line", lang, line=self.line)] if self.line else []
        if self._steps:
            where.append(say("error.at_path", lang, path=self.path))
        is_placed = where and "really" not in self._details
        return f"{', '.join(where)}: {self.message(lang)}" if is_placed else self.message(lang)


class ScuffleError(Exception):
    """Bad input or a refused command. Nothing has changed. `code` is stable; the wording is not."""

    def __init__(self, key: str, problems: Iterable[Problem] = (), /, **details: object) -> None:
        super().__init__(key)
        # A key is the code, then a dot and a variant where one code has several wordings.
        self._key, self._details = key, details
        self.code = key.partition(".")[0]
        self.problems = tuple(problems)

    def message(self, lang: str = "en") -> str:
        headline = _worded(self._key, self._details, lang)
        listed = () if "really" in self._details else self.problems
        return "\n  ".join([headline, *(problem.located(lang) for problem in listed)])

    def __str__(self) -> str:
        return self.message()


def problems_of(error: ScuffleError) -> tuple[Problem, ...]:
    """An error as a list of problems, for reports that list them."""
    line = error._details.get("line")
    return error.problems or (Problem(error._key, (), error._details, line if isinstance(line, int) else None),)


def refusal(error: ScuffleError, lang: str, command: int | None = None) -> dict[str, object]:
    """What `--json` prints. `command` is the refused command's number in a script."""
    number = {} if command is None else {"command": command}
    return {"error": {"code": error.code, "message": error.message(lang), **number}, **number}
