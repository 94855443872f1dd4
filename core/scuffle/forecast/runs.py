"""The fast path: one fight played to its end, with the same dice in the same order as the engine.

It knows who attacks whom and when, and says below what that takes for granted. What an attack does, it has from the
engine's steps. Fighters are known by their place in `lineup`, and each is one number of bits.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import MISSING
from functools import cache, lru_cache, partial
from typing import Any

from scuffle.forecast.paths import Paths
from scuffle.forecast.schedule import CHOOSE, QUIT, Schedule, Slot
from scuffle.forecast.tally import Ending, Standing, lineup
from scuffle.forecast.watching import STATE, Scene, Unknown
from scuffle.formats import fields_of
from scuffle.model import FIGHTING_SIDES, Fighter, Rules, State, Winner
from scuffle.model.agenda import Strike
from scuffle.model.play import Play, copied
from scuffle.rules import group, hooks, policy, sides
from scuffle.rules.rule import Rule, RuleStep

# An attack that changes or reads anything else sends the fight to the engine.
_ATTACKS_CHANGE = {
    *("pools", "extras", "conscious", "surrendered", "fled", "tests_rolled", "wound", "dead", "active"),
    *("stabilised", "days_rested", "health_before_loss"),
}
_ATTACKS_READ = _ATTACKS_CHANGE | {
    *("ratings", "bonuses", "hand", "armor", "hit_threshold", "cover", "range", "mook", "drops_at_zero", "restrained"),
    "out_of_play",
    *("spend", "side", "surprised_through", "weapons", "closed_on", "rules", "holds", "round"),
}
# So does a field outside these that is not at its default, or a rule that is on and has any other hook.
KNOWN_FIELDS = _ATTACKS_READ | {
    *("target", "attacks", "quits_at", "seat", "side_place", "joined_round", "last_turn_round"),
    *("key", "name", "id", "notes", "manual", "arrival", "placing"),
    "aid_limit",
    *("style", "order", "fight", "surprise", "shooters_first"),
    *(field.name for field in (*hooks.OPTIONS, *hooks.TRAITS, *hooks.MEMORY)),
}
_KNOWN_HOOKS = {
    *(Rule.warning, Rule.review, Rule.due, Rule.conditions, Rule.acts_last, Rule.shots, Rule.ways_out),
    *(Rule.penalties, Rule.most_spend, Rule.check, Rule.wield, Rule.aim, Rule.misfire, Rule.hit),
    *(Rule.instead, Rule.landing, Rule.harm, Rule.wound, Rule.aftermath),
}
# These must have nothing to do.
_BETWEEN_ATTACKS = Rule.stops, Rule.lapse, Rule.end_of_turn, Rule.end_of_round
NOBODY = -1


def knows(state: State) -> bool:
    """Whether the fast path can play this fight, once nothing is pending and nobody is held at gunpoint."""
    owners: list[Any] = [state.rules, *state.fighters.values()]
    for cls in (Rules, Fighter):
        for name in fields_of(cls).keys() - KNOWN_FIELDS:
            if any(getattr(one, name, MISSING) not in (MISSING, fields_of(cls)[name].default) for one in owners):
                return False
    return all(map(_has_known_hooks, hooks.hooked(state.rules)))


@cache
def _has_known_hooks(rule: Rule) -> bool:
    return hooks.hooks_of(rule) <= {*_KNOWN_HOOKS, *_BETWEEN_ATTACKS}


def _may_change(key: int, name: str, old: Any, new: Any) -> bool:
    if name == "weapons":
        return [weapon.type for weapon in old] == [weapon.type for weapon in new]
    return name in _ATTACKS_CHANGE or (key, name, new) == (1, "closed_on", 2)


class _Ends(RuleStep, step="ends"):
    def run(self, play: Play) -> None:
        rules, fighter = play.state.rules, play[1]
        if hooks.stopped_by(rules, fighter):
            raise Unknown("a lost turn")
        for hook in _BETWEEN_ATTACKS[1:]:
            for rule in hooks.hooked(rules, hook):
                if hooks.concerns(rule, fighter):
                    getattr(rule, hook.__name__)(play, fighter)


class Attacks:
    """All that is known of one fighter's attack on another. It serves every run."""

    def __init__(self, state: State, notes_losses: bool) -> None:
        self.scene = scene = Scene(
            (1, 2), pair=True, readable=_ATTACKS_READ, may_change=_may_change, notes_losses=notes_losses
        )
        self.rules = state.rules
        scene.pack(STATE, State(state.rules))
        facts = scene.facts
        closed_on, self.surprised = facts.fact(0, "closed_on", None), facts.fact(0, "surprised_through", 0)
        # Within a pair, `closed_on` is the other one, or else None.
        self.has_closed, self.is_closed_on = facts.code(closed_on, 2), facts.code(closed_on, 1) << 1
        self.out = facts.code(facts.fact(0, "active", True), False)
        # The even bits, far more of them than any fighter's facts can fill.
        self.own_bits = (4**50_000 - 1) // 3 & ~closed_on.mask
        for fighter in state.fighters.values():
            self.pack(state, fighter)
        self.paths = Paths(scene)
        self.strike = self.paths.node(Strike(fighter=1, target=2))
        self.standing = lru_cache(50_000)(partial(Standing.read, facts, 0))
        self._idle_at = -1

    def pack(self, state: State, fighter: Fighter) -> int:
        return self.scene.pack(0, copied(fighter, closed_on=None, surprised_through=int(state.is_surprised(fighter))))

    def check_ends_are_idle(self) -> None:
        """The fast path skips the ends of turns and rounds, so they must do nothing, whoever's they are."""
        if self._idle_at != self.scene.facts.size:
            read, *done = self.scene.run((_Ends(),), 0, 1)
            if self.scene.facts.mask(read) or done != [0, (), False]:
                raise Unknown("the end of a turn or a round")
            self._idle_at = self.scene.facts.size


class Runner:
    """Plays from a state with nothing pending, no holds and no winner, and stops short of `last_round`."""

    def __init__(self, attacks: Attacks, state: State, last_round: int) -> None:
        self._attacks, self._rounds = attacks, range(state.round, last_round)
        self._cast = cast = lineup(state)
        self._place_of = place_of = {fighter.key: place for place, fighter in enumerate(cast)}
        self._schedule = Schedule(state, place_of)
        self._bits = self._end = [attacks.pack(state, fighter) for fighter in cast]
        attacks.paths.refresh()
        # The last is for NOBODY.
        self._active = [*(fighter.active for fighter in cast), False]
        chosen = [state.fighters.get(fighter.target or 0, fighter) for fighter in cast]
        self._target = [place_of[foe.key] if sides.are_foes(me, foe) else NOBODY for me, foe in zip(cast, chosen)]  # noqa: B905
        self._closed_on = [place_of.get(fighter.closed_on or 0, NOBODY) for fighter in cast]
        self._seats = [group.seat(fighter) for fighter in cast]
        self._recovering: dict[int, list[int]] = {}
        for place, fighter in enumerate(cast):
            if state.is_surprised(fighter):
                self._recovering.setdefault(fighter.surprised_through + 1, []).append(place)

        # Of each side: the active, those of them within a melee fighter's reach, and those who keep it in the fight.
        teams = [[place for place, one in enumerate(cast) if one.side == side] for side in FIGHTING_SIDES]
        self._lists = [
            [place for place in team if cast[place].active and counts(cast[place])]
            for team in teams
            for counts in (bool, lambda one: not policy.stands_off(one), lambda one: one.can_fight)
        ]
        self._listed_in: list[list[int]] = [[] for _ in cast]
        for at, places in enumerate(self._lists):
            for place in places:
                self._listed_in[place].append(at)
        # A fighter's number on their side, and which lists hold the foes that they can get at, and all of them.
        self._outlook = {
            place: (number, foes + (not cast[place].in_hand.reach), foes)
            for team, foes in zip(teams, (3, 0), strict=True)
            for number, place in enumerate(team)
        }

    def _new_target(self, me: int, kept: int | None, lists: list[list[int]]) -> int:
        number, at_hand, foes = self._outlook[me]
        return policy.new_target(number, kept, lists[at_hand], lists[foes])  # type: ignore[return-value]

    def _by_target(
        self, turns: dict[int, tuple[Slot, ...]], target: list[int], active: list[bool], lists: list[list[int]]
    ) -> list[Slot]:
        placed = []
        for me in turns:
            if active[me]:
                foe = target[me]
                if not active[foe] or (me in self._schedule.choosers and policy.stands_off(self._cast[foe])):
                    foe = self._new_target(me, foe if active[foe] else None, lists)
                placed.append((self._seats[foe], me))
        return [slot for _, me in sorted(placed) for slot in turns[me]]

    def survey(self, fighters: list[Fighter]) -> tuple[Rules, list[Fighter]]:
        """The rules and these fighters as the last run left them, but for their targets and who has given up."""
        unpack, places = self._attacks.scene.unpack, (self._place_of[fighter.key] for fighter in fighters)
        return self._attacks.rules, [unpack(0, self._cast[at], self._bits[at], self._end[at]) for at in places]

    def play(self, faces: Iterator[int]) -> Ending:
        """This loop is the whole cost of a simulation, which is why it keeps everything in local names."""
        attacks, cast, outlook = self._attacks, self._cast, self._outlook
        has_closed, is_closed_on, strike = attacks.has_closed, attacks.is_closed_on, attacks.strike
        out, either_out, own_bits = attacks.out, attacks.out * 3, attacks.own_bits
        bits, active, target, closed_on = self._bits[:], self._active[:], self._target[:], self._closed_on[:]
        lists, parts = [*map(list.copy, self._lists)], self._schedule.this_round
        attacks.paths.trim(strike)
        self._end = bits
        node: Any
        foe: Any
        for round_number in self._rounds:
            for place in self._recovering.get(round_number, ()):
                bits[place] &= ~attacks.surprised.mask
            for slots, turns in parts:
                for me, kind in self._by_target(turns, target, active, lists) if turns else slots:
                    if not active[me]:
                        continue
                    foe = target[me]
                    if kind == QUIT:
                        if not policy.quits(cast[me], attacks.standing(bits[me]).health):
                            continue
                        pair = out
                        bits[me] |= out
                    else:
                        if not active[foe] or (kind == CHOOSE and policy.stands_off(cast[foe])):
                            (number, at_hand, foes), kept = outlook[me], foe if active[foe] else None
                            foe = policy.new_target(number, kept, lists[at_hand], lists[foes])
                            target[me] = foe
                        pair, node = bits[me] | bits[foe] << 1, strike
                        if closed_on[me] == foe:
                            pair |= has_closed
                        if closed_on[foe] == me:
                            pair |= is_closed_on
                        began = pair
                        while node is not None:
                            try:
                                flipped, node = node.table[pair & node.mask]
                            except KeyError:
                                flipped, node = attacks.paths.learn(node, pair)
                            if flipped:
                                pair ^= flipped
                            while type(node) is list:
                                node = node[next(faces)]
                        if pair is began:
                            continue
                        bits[me], bits[foe] = pair & own_bits, pair >> 1 & own_bits
                        if pair & has_closed:
                            closed_on[me] = foe
                        if not pair & either_out:
                            continue
                    for fallen in (foe,) if not pair & out else (me, foe) if pair >> 1 & out else (me,):
                        active[fallen] = False
                        for at in self._listed_in[fallen]:
                            del lists[at][bisect_left(lists[at], fallen)]
                    if not (lists[2] and lists[5]):
                        winner: Winner = "investigators" if lists[2] else "opponents" if lists[5] else "draw"
                        return Ending(winner, round_number, [*map(attacks.standing, bits)])
            parts = self._schedule.later_rounds
        return Ending(None, self._rounds.stop - 1, [*map(attacks.standing, bits)])
