"""K2, K5. The command `use`, and when automatic play sends it."""

from typing import Self

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.agenda import Attempt, Consequences, Modifier, Step
from scuffle.model.declaring import about
from scuffle.model.play import Play, copied
from scuffle.model.values import Count, FighterName, FurtherTargets, Name, Points
from scuffle.names import fold, nearest
from scuffle.rules import attack, gunpoint, policy, sensible
from scuffle.rules.action import BY_POLICY, Choices, Cost, Phrase, Tested, TurnAction, Urgency, spend_field
from scuffle.rules.optional.powers import buying
from scuffle.rules.optional.powers.power import Power, powers_of, stock_name
from scuffle.rules.optional.powers.working import Work

# Among a turn's `used`, this marks a `free` power that automatic play has got as far as.
_TRIED = "tried:{}"


def _wanted_against(state: State, fighter: Fighter, power: Power) -> Fighter | None:
    """The foe whom they have in mind, if automatic play would buy the power now."""
    if not buying.is_open_to_policy(fighter, power):
        return None
    foe = policy.target_of(state, fighter, melee=not (power.is_aimed or fighter.in_hand.reach))
    return foe if foe and buying.times_wanted(state, fighter, power, foe) else None


def _will_not_attack(state: State, fighter: Fighter, foe: Fighter, turn_powers: list[Power]) -> bool:
    """P6: more attacks are no use in a turn that will go on a power or on changing weapons."""
    uses_one = any(_wanted_against(state, fighter, power) for power in turn_powers)
    return uses_one or bool(sensible.better_weapon(state, fighter, foe, inborn=False))


class Use(TurnAction, do="use"):
    """Use a power (K2). An `any` power can be used in anyone's turn."""

    urgency = Urgency.PREPARATION
    power: Name = about("Its name.", players=True)
    times: Count = about("How many times to buy it, up to its `most`.", 1, players=True)
    target: FighterName | None = about("Whom it is aimed at (K4).", None, players=True)
    also: FurtherTargets = about("Further targets, up to its `area`.", (), players=True)
    ally: FighterName | None = about("Who gets what it `grants`.", None, players=True)
    spend: Points | None = spend_field()
    fighter: FighterName | None = about("The user. By default, whoever has the turn.", None, players=True)

    @classmethod
    def in_play(cls, state: State) -> bool:
        return any(powers_of(state.rules, fighter) for fighter in state.fighters.values())

    @classmethod
    def choices(cls, state: State) -> Choices:
        fighter = state.acting
        return {
            "power": [one.name for one in powers_of(state.rules, fighter) if not buying.refusal(state, fighter, one)]
        }

    @classmethod
    def wanted(cls, state: State) -> Self | None:
        """Each `free` power in the listed order, and then the first `turn` power. A holder keeps to their gun."""
        fighter, turn = state.acting, state.acting_turn
        if turn.attacks_made or not (powers := powers_of(state.rules, fighter)) or gunpoint.holds_by(state, fighter):
            return None
        free = [power for power in powers if power.when == "free"]
        tried = max((at + 1 for at, power in enumerate(free) if _TRIED.format(power.name) in turn.used), default=0)
        whole = [power for power in powers if power.when == "turn"]
        for power in (*free[tried:], *whole):
            foe = _wanted_against(state, fighter, power)
            if foe and not (power.attacks and fighter.is_sensible and _will_not_attack(state, fighter, foe, whole)):
                others = policy.further_targets(state, foe, None, power.area - 1) if power.is_aimed else ()
                target = foe.name if power.is_aimed else None
                return cls(power=power.name, target=target, also=tuple(one.name for one in others), spend=BY_POLICY)
        return None

    def user(self, state: State) -> Fighter:
        return state.acting if self.fighter is None else state.find(self.fighter)

    def chosen(self, state: State) -> Power:
        powers = powers_of(state.rules, user := self.user(state))
        named = [one for one in powers if one.name == self.power]
        named = named or [one for one in powers if fold(stock_name(one.name)) == fold(stock_name(self.power))]
        if not named:
            guess = nearest(self.power, [one.name for one in powers])
            raise ScuffleError("unknown_power", name=user.name, power=self.power, nearest=guess)
        return named[0]

    def owner(self, state: State) -> int | None:
        return super().owner(state) if self.fighter is None else state.find(self.fighter).key

    def check_by(self, state: State, by: Fighter) -> None:
        if by is not (user := self.user(state)):
            raise ScuffleError("not_your_turn.power", name=user.name, by=by.name)

    def turn_cost(self, state: State) -> Cost | None:
        power = self.chosen(state)
        if power.when in ("any", "hit") or not (state.current and self.user(state) is state.acting):
            return None
        return Cost.NOTHING if power.when == "free" else Cost.TURN if power.is_aimed else Cost.TURN_AND_PLACE

    def tested(self, state: State) -> Tested | None:
        if not (test := (power := self.chosen(state)).test):
            return None
        user = self.user(state)
        cost = buying.by_pool(user, power.cost).items()
        paid = copied(user, pools=user.pools | {name: user.pool(name) - part * self.times for name, part in cost})
        return Tested(paid, user.ability_called(test.ability), (Modifier("difficulty", test.difficulty, "K3"),))

    def plan(self, state: State) -> Phrase:
        details = {"name": state.acting.name, "power": self.power, "target": [self.target, *self.also]}
        return Phrase("plan.use_on" if self.target else "plan.use", details)

    def _targets(self, state: State, user: Fighter, power: Power) -> list[Fighter]:
        """A power that is not aimed may name a target too, for the GM's ruling on its text."""
        if self.target is None and (power.is_aimed or self.also):
            raise ScuffleError("bad_target.power_needs", power=power.name)
        targets = [] if self.target is None else state.find_all([self.target, *self.also])
        if len(targets) > power.area:
            raise ScuffleError("bad_target.power_area", power=power.name, most=power.area)
        for target in targets if power.is_aimed else ():
            attack.check_target(user, target)
        return targets

    def _ally(self, state: State, user: Fighter, power: Power) -> Fighter | None:
        name = self.ally or (self.target if power.grants and not power.is_aimed else None)
        if not (name or power.grants):
            return None
        if not (name and power.grants):
            raise ScuffleError("bad_target.power_ally" if power.grants else "bad_target.no_ally", power=power.name)
        if (ally := state.find(name)) is user or ally.side != user.side or not ally.active:
            raise ScuffleError("bad_target.not_ally", name=ally.name, fighter=user.name)
        return ally

    def run(self, play: Play) -> None:
        state = play.state
        user, power = self.user(state), self.chosen(state)
        if self.times > power.most:
            raise ScuffleError("invalid_command.times", power=power.name, most=power.most)
        if refusal := buying.refusal(state, user, power, self.times):
            raise refusal
        if type(self.spend) is int and self.spend and not power.test:
            raise ScuffleError("invalid_command.no_test", power=power.name)
        targets, ally, key = self._targets(state, user, power), self._ally(state, user, power), user.key
        keys = tuple(target.key for target in targets)
        step: Step = Work(fighter=key, power=power, times=self.times, targets=keys, ally=ally.key if ally else None)
        if test := power.test:
            stake, ability = Consequences(rule="K3", passed=(step,)), user.ability_called(test.ability)
            step = Attempt(fighter=key, ability=ability, spend=self.spend, difficulty=test.difficulty, stake=stake)
        play.then(step)
        if power.is_aimed:
            play.reveal(key)
        buying.buy(play, key, power, self.times, targets[0] if targets else ally)
        if self.spend is BY_POLICY and power.when == "free":
            play.change_turn(used=(*state.acting_turn.used, _TRIED.format(power.name)))
