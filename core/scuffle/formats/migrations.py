"""The way from each released version of a stored format to today's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.formats.shapes import shown

Migration = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Format:
    """`migrations[0]` takes the JSON of version 1 to version 2, and so on. A field with a default needs none."""

    name: str
    migrations: tuple[Migration, ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def upgraded(self, data: Any) -> Any:
        """Data with no sound version is left for its reader to refuse."""
        version = data.get("version", 1) if isinstance(data, dict) else None
        if type(version) is not int or version < 1:
            return data
        if version > self.version:
            key = "newer_format.encounter" if self.name == "encounter" else "newer_format.save"
            raise ScuffleError(key, version=shown(version), newest=self.version)
        try:
            for reached, migration in enumerate(self.migrations[version - 1 :], version + 1):
                data = migration(data) | {"version": reached}
        except (LookupError, TypeError, ValueError, AttributeError):
            raise ScuffleError("bad_save") from None
        return data


ENCOUNTER = Format("encounter")
# The page stores a fight in the same parts as a save, and opens it as one.
SAVE = Format("save")
