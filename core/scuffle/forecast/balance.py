"""An encounter with more or fewer of one foe."""

from itertools import count
from typing import Any

from scuffle import limits
from scuffle.engine.step import open_fight
from scuffle.errors import ScuffleError
from scuffle.forecast.ignored import ignored
from scuffle.formats.reading import Document, Source, open_document, read_encounter
from scuffle.model import SIDES, State
from scuffle.names import fold
from scuffle.rules import sides

_Entry = dict[str, Any]


def _kind(name: str) -> str:
    """Without the number that tells one of a kind from the next."""
    head, _, tail = name.rpartition(" ")
    return head if head and tail.isdecimal() else name


class Sweep:
    """`foe` is a name or an id. "Thug" stands for Thug 1, Thug 2 and so on, however the file lists them."""

    def __init__(self, source: Source, foe: str) -> None:
        document = open_document(source)
        if document.is_save:
            raise ScuffleError("not_an_encounter")
        reading = read_encounter(document)
        state, self.warnings = reading.mustered(), reading.warnings
        self.ignored = ignored(state)
        self._rules = reading.normalised.get("rules", {})
        # One entry for each fighter, so that those who stay keep their names, and their place as targets.
        self._sides: dict[str, list[_Entry]] = {}
        for side in SIDES:
            entries = [entry for entry in reading.normalised.get(side, ()) for _ in range(entry.get("count") or 1)]
            self._sides[side] = []
            for entry, fighter in zip(entries, sides.members(state, side), strict=True):
                own = {key: value for key, value in entry.items() if key not in ("count", "target", "notes")}
                aim = {"target": state.fighters[fighter.target].name} if fighter.target else {}
                self._sides[side].append({**own, **aim, "name": fighter.name})
        self.foe, self._foes = self._find(foe)
        self.in_file = len(self._foes)
        self._others = len(state.fighters) - self.in_file

    def _find(self, foe: str) -> tuple[str, list[_Entry]]:
        opponents, wanted = self._sides["opponents"], fold(foe)
        if not opponents:
            raise ScuffleError("unknown_fighter.no_foes")
        kinds: dict[str, list[_Entry]] = {}
        for entry in opponents:
            kinds.setdefault(fold(_kind(entry["name"])), []).append(entry)
        if wanted not in kinds:
            for entry in opponents:
                if wanted == fold(entry["name"]) or foe == entry.get("id"):
                    return entry["name"], [entry]
        found = [wanted] if wanted in kinds else [kind for kind in kinds if wanted in kind]
        if len(found) != 1:
            names = [_kind(entries[0]["name"]) for entries in kinds.values()]
            raise ScuffleError("unknown_fighter.foe", name=foe[: limits.NAME_LENGTH], names=names[:20])
        return _kind(kinds[found[0]][0]["name"]), kinds[found[0]]

    def usual_counts(self) -> range:
        """Ten counts, around the file's own."""
        low = max(1, self.in_file - 5)
        return range(low, min(low + 9, limits.FIGHTERS - self._others) + 1)

    def check(self, foes: int) -> None:
        if self._others + foes > limits.FIGHTERS:
            raise ScuffleError("limit.fighters", value=self._others + foes, maximum=limits.FIGHTERS)

    def with_count(self, foes: int) -> State:
        """Fewer drops the last of them; more adds copies of the last, right after it."""
        self.check(foes)
        everyone = [entry for entries in self._sides.values() for entry in entries]
        opponents = self._sides["opponents"][:]
        if foes > self.in_file:
            # The copies' name is never shown, and need only be unlike any other.
            taken = {fold(_kind(entry[key])) for entry in everyone for key in ("name", "id") if entry.get(key)}
            name = next(name for name in map(str, count(1)) if name not in taken)
            model = {key: value for key, value in self._foes[-1].items() if key != "id"}
            opponents.insert(opponents.index(self._foes[-1]) + 1, {**model, "name": name, "count": foes - self.in_file})
        gone = {entry["name"] for entry in self._foes[foes:]}
        encounter = {
            side: [
                {key: value for key, value in entry.items() if key != "target" or value not in gone}
                for entry in entries
                if entry["name"] not in gone
            ]
            for side, entries in {**self._sides, "opponents": opponents}.items()
        }
        return open_fight(read_encounter(Document({"rules": self._rules, **encounter})).mustered())
