"""An encounter with one number of one foe changed: how many there are, or how tough each is."""

from itertools import count, islice
from typing import Any

from scuffle import limits
from scuffle.engine.roster import handles_of
from scuffle.engine.step import open_fight
from scuffle.errors import ScuffleError
from scuffle.forecast.forecast import Forecast, lends_a_style
from scuffle.forecast.ignored import ignored
from scuffle.forecast.numbers import Count, Entry, number_called, numbers_of
from scuffle.forecast.tally import Ends
from scuffle.forecast.telling import opening
from scuffle.formats.enrolling import names_of
from scuffle.formats.reading import Document, Source, open_document, read_encounter
from scuffle.formats.so_far import is_woken
from scuffle.model import SIDES, Fighter, Side, State
from scuffle.model.encounter import Style
from scuffle.names import fold, without_number
from scuffle.rules import sides

# An entry of the file, and the fighters that it made.
_Listed = tuple[Entry, list[Fighter]]


def _without(entry: Entry, *keys: str) -> Entry:
    return {key: value for key, value in entry.items() if key not in keys}


def _one_by_one(entry: Entry, fighters: list[Fighter]) -> list[_Listed]:
    return [(_without(entry, "count") | {"name": fighter.name}, [fighter]) for fighter in fighters]


def kinds_of(state: State) -> dict[str, list[Fighter]]:
    """The opponents, by the name that stands for all of a kind."""
    kinds: dict[str, list[Fighter]] = {}
    for foe in sides.members(state, "opponents"):
        kinds.setdefault(fold(without_number(foe.name)), []).append(foe)
    return {without_number(foes[0].name): foes for foes in kinds.values()}


def _find(state: State, foe: str | None) -> tuple[str, list[Fighter]]:
    if not (kinds := kinds_of(state)):
        raise ScuffleError("unknown_fighter.no_foes")
    wanted = fold(foe or "")
    if not (found := [kind for kind in kinds if fold(kind) == wanted]):
        for one in sides.members(state, "opponents"):
            if foe and (wanted == fold(one.name) or foe == one.id):
                return one.name, [one]
        found = [kind for kind in kinds if wanted in fold(kind)]
    if len(found) == 1:
        return found[0], kinds[found[0]]
    if foe is None:
        raise ScuffleError("unknown_fighter.which_foe", names=[*kinds][:20])
    raise ScuffleError("unknown_fighter.foe", name=foe[: limits.NAME_LENGTH], names=[*kinds][:20])


class Sweep:
    """`foe` is a name or an id. "Thug" stands for Thug 1, Thug 2 and so on, however the file lists them.

    `in_file` is the file's own value of the number to `vary`, or None if those foes differ in it. `play` is as for a
    `Forecast`, and `compares` says whether plain play is to be shown too. `unplayed` is what is ignored of those foes.
    """

    def __init__(self, source: Source, foe: str | None, vary: str = "count", play: Style | None = None) -> None:
        document = open_document(source)
        if document.is_save:
            raise ScuffleError("not_an_encounter")
        reading = read_encounter(document)
        self._state, self._file, self.warnings = reading.mustered(), reading.normalised, reading.warnings
        self.style: Style = play or "sensible"
        self.compares = play is None and lends_a_style(self._state)
        self.ignored, self.kinds = Forecast(self._state, play).ignored, [*kinds_of(self._state)]
        self.foe, self._foes = _find(self._state, foe)
        names = {one.name for one in self._foes}
        self.unplayed = ignored(State(self._state.rules, {one.key: one for one in self._foes}))
        self.unplayed += [one for one in self.ignored if one.kind == "weapon" and one.fighter in names]
        self._keys = {one.key for one in self._foes}
        self.numbers = numbers_of(self._foes, len(self._state.fighters) - len(self._foes))
        self.number = number_called(vary, self.numbers, self._foes[0])
        own = {len(self._foes)} if isinstance(self.number, Count) else {*map(self.number.of, self._foes)}
        self.in_file = max(own) if len(own) == 1 else None
        self.usual, self.reach = self.number.usual(max(own)), self.number.reach(max(own))

    def check(self, value: int) -> None:
        if isinstance(self.number, Count) and value > self.number.most:
            total = limits.FIGHTERS - self.number.most + value
            raise ScuffleError("limit.fighters", value=total, maximum=limits.FIGHTERS)
        least = -limits.NUMBER if self.number.least < 0 else 0
        if not least <= value <= limits.NUMBER and value != self.in_file:
            raise ScuffleError("limit.values", name=self.number.name, least=least, most=limits.NUMBER)

    def change_to(self, value: int) -> int:
        """How far a value is from the file's own."""
        return abs(value - (self.usual[0] if self.in_file is None else self.in_file))

    def told(self, value: int, ends: Ends, plain: Ends | None, lang: str) -> str:
        """The sentence that opens a report, about the fight with this value."""
        about = {"foe": self.foe, "number": self.number.label(lang), "value": self.number.shown(value)}
        return opening(ends, plain, lang, "value", **about)

    def opening(self, value: int) -> State:
        """The fight with this value, ready for its first turn."""
        encounter = self.encounter(value)
        # Copies of long notes could pass the limit on a roster's size.
        encounter["opponents"] = [_without(entry, "notes") for entry in encounter["opponents"]]
        return open_fight(read_encounter(Document(encounter)).mustered())

    def encounter(self, value: int) -> dict[str, Any]:
        """The file with this value, and with as little else changed as can be."""
        self.check(value)
        listed = {side: self._listed(side) for side in SIDES if self._file.get(side)}
        # The new name of each foe whose name changes, or None if they are gone.
        names: dict[int | None, str | None] = {}
        opponents, left = [], value
        for entry, fighters in listed["opponents"]:
            if fighters[0].key not in self._keys or value == self.in_file:
                opponents.append((entry, fighters))
            elif isinstance(self.number, Count):
                many = left if fighters[-1] is self._foes[-1] else min(left, len(fighters))
                opponents += self._recounted(entry, fighters, many, names)
                left -= many
            else:
                opponents.append((entry | self.number.written(entry, fighters[0], value), fighters))

        renamed = {fold(one.name): names[one.key] for one in self._foes if one.key in names}

        def aimed(entry: Entry, fighters: list[Fighter]) -> Entry:
            if renamed and (wanted := (entry.get("tactics") or {}).get("targets")):
                kept = [name for one in wanted if (name := renamed.get(fold(one), one))]
                entry = entry | {"tactics": entry["tactics"] | {"targets": kept}}
            if (target := fighters[0].target) not in names:
                return entry
            return entry | {"target": names[target]} if names[target] else _without(entry, "target")

        listed["opponents"] = opponents
        encounter = {**self._file, **{side: [aimed(*one) for one in entries] for side, entries in listed.items()}}
        # A copy of a mook who has been woken is awake too.
        for entry, fighters in opponents:
            if is_woken(fighters[-1]):
                copies = {name: {"woken": True} for name in names_of(entry["name"], entry.get("count"))}
                encounter["so_far"] = encounter["so_far"] | {"fighters": copies | encounter["so_far"]["fighters"]}
        return encounter

    def _listed(self, side: Side) -> list[_Listed]:
        """An entry of which only some are varied is split."""
        listed, everyone = list[_Listed](), iter(sides.members(self._state, side))
        for entry in self._file[side]:
            fighters = [*islice(everyone, entry.get("count") or 1)]
            is_mixed = len({fighter.key in self._keys for fighter in fighters}) > 1
            listed += _one_by_one(entry, fighters) if is_mixed else [(entry, fighters)]
        return listed

    def _recounted(
        self, entry: Entry, fighters: list[Fighter], many: int, names: dict[int | None, str | None]
    ) -> list[_Listed]:
        """Fewer drops the last of them; more adds copies of the last. A `count` says so, where the names allow."""
        if many == len(fighters):
            return [(entry, fighters)]
        names |= dict.fromkeys(fighter.key for fighter in fighters[many:])
        handles, counted = handles_of(self._state.fighters.values()), names_of(entry["name"], many)
        holders = {handles.get(spelling) for one in counted for spelling in (one, fold(one))}
        fits = holders <= {None, *(one.key for one in fighters)} and all(
            len(one) <= limits.NAME_LENGTH for one in counted
        )
        if many and fits and not entry.get("id") and without_number(counted[0]) == without_number(fighters[0].name):
            names |= {fighter.key: one for fighter, one in zip(fighters, counted, strict=False)}
            return [(_without(entry, "count") | ({"count": many} if many > 1 else {}), fighters)]
        stem = without_number(fighters[-1].name)[: limits.NAME_LENGTH - 5].rstrip()
        free = (one for one in (f"{stem} {n}" for n in count(2)) if one not in handles and fold(one) not in handles)
        copies = islice(free, max(0, many - len(fighters)))
        model = _without(entry, "count", "id")
        return _one_by_one(entry, fighters[:many]) + [(model | {"name": one}, fighters) for one in copies]
