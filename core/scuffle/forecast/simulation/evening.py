"""Several scenes in a row with one party (Y4), until a fight is not won. A run's dice go on from scene to scene."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, compress
from operator import attrgetter, getitem, itemgetter, xor
from typing import Any, NamedTuple

from scuffle.engine import ordering, turns
from scuffle.engine.actions.recovery import give_first_aid
from scuffle.engine.step import open_fight
from scuffle.errors import Problem, ScuffleError
from scuffle.forecast.learning.facts import Memo
from scuffle.forecast.learning.routes import StartAgain
from scuffle.forecast.simulation.board import Figure
from scuffle.forecast.simulation.runs import Runner, Tables
from scuffle.forecast.simulation.simulator import BITS, Simulator, batches, collecting_later, faces_of
from scuffle.forecast.tally import Ending, EveningTally
from scuffle.formats import as_party, next_scene
from scuffle.formats.party import leaving
from scuffle.formats.reading import Document, Source, open_document, read_encounter
from scuffle.model import FIGHTING_SIDES, Fighter, Rules, State
from scuffle.model.play import Play, copied
from scuffle.rules import group, order, sides
from scuffle.rules.policy import ROUND_LIMIT
from scuffle.rules.recovery import goes_on, triage_needs
from scuffle.words import say

# Past this many entries, a table is dropped, so that memory stays flat.
_MOST_KEPT = 50_000
_LAST = itemgetter(-1)
# What a later scene takes from a summoned ally, apart from the bits that each run deals.
_ALLY = attrgetter("name", "id", "seat", "arrival", "first_bits")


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
        play = Play(_mustered(next_scene(as_party(left), self.encounter)))
        if first_aid:
            give_first_aid(play)
        return open_fight(play.state)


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


class _Arrival(NamedTuple):
    """An investigator as a scene begins, with their `rank` in the order and what first aid `needs` to know of them."""

    fighter: Fighter
    bits: int
    rank: Hashable
    needs: Hashable


class _Stage:
    """A later scene, for one set of survivors. Each run deals the party's own bits in place of the first ones."""

    def __init__(self, scene: State, tables: Tables, first_aid: bool, *, has_allies: bool) -> None:
        self._scene, self._first_aid, self._routes = open_fight(scene), first_aid, tables.routes
        # Summoned allies may survive in hundreds of combinations, which is too many to remember legs for.
        self.runner = Runner(tables, self._scene, 0, 1 + ROUND_LIMIT, remembers=not has_allies)
        self._board, self._facts = self.runner.board, self.runner.board.facts
        self.party = [figure for figure in self._board.figures if figure.side == "investigators"]
        self._arrivals = [Memo(partial(self._arrival, figure.key)) for figure in self.party]
        self._others = [order.rank(scene, foe) for foe in sides.members(self._scene, "opponents")]
        self._treated: dict[Hashable, list[int]] = {}

    @property
    def size(self) -> int:
        return len(self._board.figures) + len(self._treated) + sum(map(len, self._arrivals))

    def _arrival(self, key: int, bits: int) -> _Arrival:
        play = Play(self._scene)
        play.state.fighters[key] = leaving(self._facts.unpack(bits, self._scene.fighters[key]))
        turns.review(play, [key])
        fighter = play[key]
        # Which side leads turns on weapons and ratings (G2).
        rank = (fighter.weapons, *fighter.ratings.values()) if play.state.lead else order.rank(play.state, fighter)
        return _Arrival(fighter, self._facts.pack(fighter), rank, triage_needs(fighter))

    def _aided(self, party: Sequence[Fighter], bits: Sequence[int]) -> list[int]:
        """The bits that first aid flips."""
        give_first_aid(play := Play(State(self._scene.rules, {fighter.key: fighter for fighter in party})))
        after = (self._facts.pack(play[one.key]) if one.key in play.edited else None for one in party)
        return [0 if new is None else old ^ new for old, new in zip(bits, after, strict=True)]

    def play(self, left: list[int], faces: Iterator[int]) -> Ending:
        """`left` are the party's bits at the end of the fight before."""
        board = self._board
        fighters, bits, ranks, needs = zip(*map(getitem, self._arrivals, left), strict=True)
        if self._first_aid:
            if (flips := self._treated.get(needs)) is None:
                flips = self._treated[needs] = self._aided(fighters, bits)
            bits = tuple(map(xor, bits, flips))
        self._routes.refresh()
        board.deal()
        flipped = 0
        for figure, own in zip(self.party, bits, strict=True):
            flipped, figure.bits = flipped | figure.bits ^ own, own
        self._routes.will_change(flipped)
        by_rank = ranks if self._scene.lead else tuple(map(_LAST, sorted([*ranks, *self._others])))
        is_active = self._facts.known["active"].mask.__and__
        return self.runner.play(faces, (by_rank, *map(is_active, bits)), lambda: self._lay_out(by_rank))

    def _lay_out(self, keys: tuple[int, ...]) -> None:
        board = self._board
        for figure in self.party:
            if not self._facts.get(figure.bits, "active"):
                board.fall(figure)
        board.winner, board.turn = board.victor(), None
        if not board.lead:
            board.order = keys
            return
        board.lead = group.lead(board)
        for side in FIGHTING_SIDES:
            ordering.sort_side(self.runner.guide, side)


class Evening:
    """As a `Simulator`, for the fight in `state` and the `later` scenes."""

    def __init__(self, state: State, won_in: int | None, later: list[LaterScene], first_aid: bool) -> None:
        self._party, self._later, self._first_aid = sides.members(state, "investigators"), later, first_aid
        self.tables = Tables(notes_losses=first_aid)
        self._first = Simulator(state, won_in, self.tables).runner
        self._figures = [self._first.board.fighters[fighter.key] for fighter in self._party]
        facts, self._rules = self._first.board.facts, self._first.board.states_facts.known["rules"]
        self._goes_on = Memo[int, bool](lambda bits: goes_on(facts.unpack(bits, self._party[0])))
        # By the scene's number, the rules that the party brings, which of the party go on, and their summoned allies.
        self._stages: dict[Hashable, _Stage] = {}

    def tally(self, seed: int, runs: range) -> EveningTally:
        tally, standings = EveningTally.begun(len(self._party), 1 + len(self._later)), self.tables.standings
        for some in batches(runs, len(self._party) * len(tally.scenes)):
            self.tables.tidy()
            if sum(stage.size for stage in self._stages.values()) + len(self._goes_on) > _MOST_KEPT:
                self._stages.clear()
                self._goes_on.clear()
            with collecting_later():
                played = [self.play(seed, run) for run in some]
            wholes = [(endings[-1][0], sum(map(_LAST, endings))) for endings, _ in played]
            tally.count(some, wholes, [*chain.from_iterable(bits[-1] for _, bits in played)], self._party, standings)
            for at, scene in enumerate(tally.scenes):
                reached = [(run, ends[at], bits[at]) for run, (ends, bits) in zip(some, played) if at < len(ends)]  # noqa: B905
                if reached:
                    numbers, endings, bits = zip(*reached, strict=True)
                    scene.count(numbers, [*endings], [*chain.from_iterable(bits)], self._party, standings)
        return tally

    def play(self, seed: int, run: int) -> tuple[list[Ending], list[list[int]]]:
        """How each fight that was played ended, and the bits after it of all who began the evening."""
        while True:
            try:
                return self._fights(faces_of(seed, run))
            except StartAgain:
                pass

    def _fights(self, faces: Iterator[int]) -> tuple[list[Ending], list[list[int]]]:
        runner = self._first
        runner.board.deal()
        endings, after = [runner.play(faces)], [bits := [*map(BITS, self._figures)]]
        allies: list[Figure] = []
        for number in range(len(self._later)):
            if endings[-1][0] != "investigators":
                break
            go_on = [*map(self._goes_on.__getitem__, bits)]
            key: tuple[Hashable, ...] = (number, runner.context & self._rules.mask, *go_on)
            left = [*compress(bits, go_on)]
            if allies or runner.allies:
                allies = [one for one in allies + runner.allies if self._goes_on[one.bits]]
                key, left = (*key, *map(_ALLY, allies)), [*left, *map(BITS, allies)]
            if (stage := self._stages.get(key)) is None:
                stage = self._stages[key] = self._stage(number, self._rules.of(runner.context), go_on, allies)
            endings.append(stage.play(left, faces))
            now, runner, allies = map(BITS, stage.party), stage.runner, allies and stage.party[-len(allies) :]
            after.append(bits := [next(now) if went else old for old, went in zip(bits, go_on, strict=True)])
        return endings, after

    def _stage(self, number: int, rules: Rules, go_on: list[bool], allies: list[Figure]) -> _Stage:
        party = [*compress(self._party, go_on), *(one.first for one in allies)]
        # A stage is set with the whole party on their feet. A run then fells those who are down, which is quick.
        standing = {key: _on_their_feet(one, key) for key, one in enumerate(party, 1)}
        scene = _mustered(next_scene(as_party(State(rules, standing)), self._later[number].encounter))
        return _Stage(scene, self.tables, self._first_aid, has_allies=bool(allies))


def _on_their_feet(fighter: Fighter, key: int) -> Fighter:
    return copied(fighter, key=key, conscious=True, out_of_play=False, pools=dict.fromkeys(fighter.pools, 1))


def notes_on(state: State, later: list[LaterScene], first_aid: bool, lang: str) -> list[str]:
    """What the GM may not expect."""
    notes = [note for number, scene in enumerate(later, 2) for note in scene.notes(number, lang)]
    has_medic = any(one.pool(one.ability_for("medic") or "") for one in sides.members(state, "investigators"))
    return notes + [say("evening.no_healer", lang)] * (first_aid and bool(later) and not has_medic)
