"""Several scenes in a row with one party (Y4), until a fight is not won. A run's dice go on from scene to scene."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from scuffle.engine.recovery import aid
from scuffle.engine.step import open_fight
from scuffle.errors import Problem, ScuffleError
from scuffle.forecast.facts import fingerprint
from scuffle.forecast.ignored import Ignored, ignored
from scuffle.forecast.simulator import COUNTED_TOGETHER, Simulator, Tables, faces_of
from scuffle.forecast.tally import Ending, EveningTally, Standing
from scuffle.forecast.watching import Unknown
from scuffle.formats import as_party, next_scene
from scuffle.formats.reading import Document, Source, open_document, read_encounter
from scuffle.model import Fighter, Rules, State
from scuffle.model.play import Play, copied
from scuffle.rules import sides
from scuffle.rules.recovery import first_aid_plan, goes_on
from scuffle.words import say

# No party has these, so fighters who differ only in them arrive the same.
_LEFT_BEHIND = {"key", "side_place", "placing", "target", "closed_on", "tests_rolled", "last_turn_round"}
_MOST_KEPT = 10_000


class LaterScene(NamedTuple):
    """`sample` is the scene with the party as the evening begins. `told` is what had to be settled for that."""

    encounter: Mapping[str, Any]
    sample: State
    warnings: tuple[Problem, ...]
    told: list[tuple[str, dict[str, Any]]]
    has_investigators: bool

    def notes(self, number: int, lang: str) -> list[str]:
        own = [say("evening.gives_way", lang)] * self.has_investigators
        notes = [say(f"note.{key}", lang, **details) for key, details in self.told if key != "left_out.investigators"]
        return [say("evening.in_scene", lang, number=number, note=note) for note in own + notes]

    def opening(self, left: State, *, first_aid: bool) -> State:
        """The plain way in, from the end of the fight before."""
        return _opened(_mustered(next_scene(as_party(left), self.encounter)), first_aid)


def later_scene(first: State, source: Source) -> LaterScene:
    """Refuses now whatever would be refused in a run."""
    document = open_document(source)
    if document.is_save:
        raise ScuffleError("not_an_encounter.later")
    if not isinstance(document.data, dict):
        read_encounter(document).mustered()
    told: list[tuple[str, dict[str, Any]]] = []
    joined = next_scene(as_party(first), document.data, lambda key, details: told.append((key, dict(details))))
    reading = read_encounter(Document(joined))
    warnings = tuple(problem for problem in reading.warnings if not problem.path.startswith("/investigators"))
    has_own = bool(read_encounter(document).normalised.get("investigators"))
    return LaterScene(document.data, reading.mustered(), warnings, told, has_own)


def _mustered(encounter: Mapping[str, Any]) -> State:
    return read_encounter(Document(encounter)).mustered()


def _opened(mustered: State, first_aid: bool) -> State:
    play = Play(mustered)
    for each in first_aid_plan(mustered) if first_aid else ():
        aid(play, each)
    return open_fight(play.state)


def _party(rules: Rules, fighters: list[Fighter]) -> dict[str, Any]:
    return as_party(State(rules, {fighter.key: fighter for fighter in fighters}))


class _Door:
    """The way into one scene. It is read once for each set of survivors, and a fighter once for each way they end."""

    def __init__(self, scene: LaterScene, first_aid: bool, tables: Tables) -> None:
        self._encounter, self._first_aid, self._tables = scene.encounter, first_aid, tables
        self._scenes: dict[Hashable, State] = {}
        self._fighters: dict[Hashable, Fighter] = {}

    def _arriving(self, rules: Rules, fighter: Fighter) -> Fighter:
        key = fingerprint([value for name, value in vars(fighter).items() if name not in _LEFT_BEHIND])
        if (arrived := self._fighters.get(key)) is None:
            (arrived,) = _mustered(_party(rules, [fighter])).fighters.values()
            self._fighters[key] = arrived
        return arrived

    def enter(self, rules: Rules, party: list[Fighter]) -> Simulator:
        if len(self._fighters) + sum(len(scene.fighters) for scene in self._scenes.values()) > _MOST_KEPT:
            self._scenes, self._fighters = {}, {}
        party = [*filter(goes_on, party)]
        key = rules, *(fighter.name for fighter in party)
        if (scene := self._scenes.get(key)) is None:
            scene = self._scenes[key] = _mustered(next_scene(_party(rules, party), self._encounter))
        fighters = scene.fighters.copy()
        for fighter, seat in zip(party, sides.members(scene, "investigators"), strict=True):
            fighters[seat.key] = copied(self._arriving(rules, fighter), key=seat.key, side_place=seat.side_place)
        return Simulator(_opened(copied(scene, fighters=fighters), self._first_aid), None, self._tables)


class Evening:
    """As a `Simulator`, for the fight in `state` and the `later` scenes."""

    def __init__(
        self, state: State, won_in: int | None, later: list[LaterScene], first_aid: bool, *, few_runs: bool = False
    ) -> None:
        self._party = sides.members(state, "investigators")
        # Only first aid goes by a scene's losses, and none follows the last.
        tables = [Tables(notes_losses=notes, few_runs=few_runs) for notes in (*[first_aid] * len(later), False)]
        self._first = Simulator(state, won_in, tables[0])
        self._doors = [_Door(scene, first_aid, own) for scene, own in zip(later, tables[1:], strict=True)]

    def tally(self, seed: int, runs: range) -> EveningTally:
        tally = EveningTally.begun(len(self._party), 1 + len(self._doors))
        for at in range(0, len(runs), COUNTED_TOGETHER):
            played = {run: self.play(seed, run) for run in runs[at : at + COUNTED_TOGETHER]}
            wholes = [ends[-1]._replace(length=sum(end.length for end in ends)) for ends in played.values()]
            tally.count([*played], wholes, self._party)
            for number, scene in enumerate(tally.scenes):
                if reached := [run for run, ends in played.items() if number < len(ends)]:
                    scene.count(reached, [played[run][number] for run in reached], self._party)
        return tally

    def play(self, seed: int, run: int) -> list[Ending]:
        """How each fight that was played ended, with the standings of all who began the evening."""
        try:
            return [*self._fights(faces_of(seed, run))]
        except Unknown:
            return self.play(seed, run)

    def _fights(self, faces: Iterator[int]) -> Iterator[Ending]:
        simulator, standings = self._first, dict[str, Standing]()
        for door in (*self._doors, None):
            (ending,), party = simulator.attempt([faces]), sides.members(simulator.state, "investigators")
            standings.update(zip((fighter.name for fighter in party), ending.standings, strict=False))
            yield Ending(ending.winner, ending.length, [*standings.values()])
            if door is None or ending.winner != "investigators":
                return
            simulator = door.enter(*simulator.survey(party))


def ignored_in(state: State, later: list[LaterScene]) -> list[Ignored]:
    """What any of the scenes leaves out, once."""
    return [*dict.fromkeys(thing for one in (state, *(scene.sample for scene in later)) for thing in ignored(one))]


def notes_on(state: State, later: list[LaterScene], first_aid: bool, lang: str) -> list[str]:
    """What the GM may not expect."""
    notes = [note for number, scene in enumerate(later, 2) for note in scene.notes(number, lang)]
    has_medic = any(one.pool(one.ability_for("medic") or "") for one in sides.members(state, "investigators"))
    return notes + [say("evening.no_healer", lang)] * (first_aid and bool(later) and not has_medic)
