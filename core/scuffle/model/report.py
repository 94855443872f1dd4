"""Collects the problems of one file or command."""

from collections.abc import Sequence

from scuffle import limits
from scuffle.errors import Path, Problem, ScuffleError

# Comparing two spellings is slow. This many is far more than any real file needs.
_COMPARISONS = 25_000


def error_for(key: str, problems: Sequence[Problem]) -> ScuffleError:
    """A limit that was passed decides the code, whatever else is wrong."""
    return ScuffleError("limit" if any(problem.code == "limit" for problem in problems) else key, problems)


class Report:
    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        # Canonical path to the key as it was typed, so that a pointer leads into the user's own file.
        self.typed_keys: dict[Path, str] = {}
        # Ability name to the known one that it misspells, so that each name is looked into once.
        self.slips: dict[str, str | None] = {}
        self.keys: set[int] = set()
        self._comparisons = 0

    def may_guess(self, among: int) -> bool:
        """Whether there is still time to look for the nearest of this many words."""
        self._comparisons += among
        return self._comparisons <= _COMPARISONS

    def error(self, key: str, path: Path, /, **details: object) -> None:
        self.errors.append(Problem(key, path, details))
        if len(self.errors) >= limits.PROBLEMS:
            self.errors.append(Problem("too_many_problems", (), {"count": limits.PROBLEMS}))
            raise ScuffleError("invalid_file", self.errors)

    def warn(self, key: str, path: Path, /, **details: object) -> None:
        if len(self.warnings) < limits.PROBLEMS:
            self.warnings.append(Problem(key, path, details))

    def as_typed(self, path: Path) -> Path:
        return tuple(self.typed_keys.get(path[: depth + 1], step) for depth, step in enumerate(path))

    def raise_errors(self, key: str) -> None:
        if self.errors:
            raise error_for(key, self.errors)
