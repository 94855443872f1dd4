"""What a fighter may do in their turn, other than attack (U4, F1, A7, O5, P3)."""

from typing import Annotated, Self

from scuffle.engine import contests, holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import State, events
from scuffle.model.agenda import Contest
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import ANY_FIGHTERS, AbilityName, FighterName, Points, WeaponName
from scuffle.rules import fleeing, gunpoint, policy, sensible
from scuffle.rules.action import BY_POLICY, Choices, Cost, Phrase, Sender, Tested, TurnAction, Urgency, spend_field
from scuffle.rules.difficulty import penalties


class Wrestle(TurnAction, do="wrestle"):
    """Wrestle for a pistol (U4, U5)."""

    cost = Cost.TURN
    target: FighterName = about("The pistol's owner.", players=True)
    unaware: bool = about("The GM rules that the owner has not noticed.", False)
    first: FighterName | None = about("Who rolls first. By default, by T4.", None)

    @classmethod
    def choices(cls, state: State) -> Choices:
        owners = gunpoint.within_reach(state, state.acting)
        return {"target": [one.name for one in owners if gunpoint.pistol_at_stake(state, one, False) is not None]}

    def run(self, play: Play) -> None:
        fighter, owner = play.state.acting, play.state.find(self.target)
        if owner.key == fighter.key or owner.fled:
            raise ScuffleError("bad_target.fled" if owner.fled else "bad_target.self", name=owner.name)
        gunpoint.check_can_close(play.state, fighter, owner)
        index = gunpoint.pistol_at_stake(play.state, owner, self.unaware)
        if index is None:
            has_one = any(weapon.is_pistol for weapon in owner.weapons)
            raise ScuffleError("no_pistol.ready" if has_one else "no_pistol", name=owner.name)
        taken = not owner.can_fight
        play.emit(events.Wrestled(fighter=fighter, target=owner, weapon=owner.weapons[index].name, taken=taken))
        play.make_target(fighter.key, owner)
        holding.go_for(play, fighter.key, owner, closes=True)
        if taken:
            holding.seize(play, fighter.key, owner.key, index)
        else:
            contest = Contest((fighter.key, owner.key), contests.USUAL_DIFFICULTIES, "scuffling", owner.key, index)
            contests.begin(play, contest, self.first)


class Flee(TurnAction, do="flee"):
    """Try to get away (F1)."""

    urgency = Urgency.FLIGHT
    spend: Points | None = spend_field()
    from_: Annotated[list[FighterName], ANY_FIGHTERS] | None = about(
        "The foes fled from. By default all who are active and not restrained.", None, key="from"
    )
    ability: AbilityName = about("The ability tested.", "athletics")

    @classmethod
    def choices(cls, state: State) -> Choices:
        """F3: Fleeing is offered to one who has it. The better pool comes first."""
        fighter = state.acting
        abilities = [*filter(fighter.rating, fleeing.FLEEING), "athletics"]
        return {"ability": sorted(abilities, key=lambda name: -fighter.pool(name) - fighter.bonus(name))}

    @classmethod
    def wanted(cls, state: State) -> Self | None:
        """P5: when the turn comes with Health down to `flees_at`."""
        fighter = state.acting
        limit = fighter.tactics.flees_at if fighter.tactics and not state.acting_turn.begun else None
        return cls(spend=BY_POLICY) if limit is not None and fighter.health <= limit else None

    def _among(self, state: State) -> fleeing.Among:
        if self.from_ is None:
            return None
        possible, named = {foe.key for foe in fleeing.pursuers(state, state.acting)}, state.find_all(self.from_)
        if stray := next((foe for foe in named if foe.key not in possible), None):
            raise ScuffleError("bad_target.not_pursuer", name=stray.name, fighter=state.acting.name)
        return tuple(foe.key for foe in named)

    def tested(self, state: State) -> Tested:
        return Tested(state.acting, self.ability, fleeing.difficulty(state, state.acting, self._among(state)))

    def run(self, play: Play) -> None:
        state, fighter, among = play.state, play.state.acting, self._among(play.state)
        difficulty = fleeing.difficulty(state, fighter, among) + penalties(state, fighter)
        blow = fleeing.parting_blow(state, fighter, among)
        # A chase is only ever offered to the GM, so a forecast need not know who would give it.
        pursuer = fleeing.quickest(state, fighter, among) if play.shows_working else None
        play.warn_if_misspelt(self.ability, fighter)
        holding.disengage(play, fighter.key)
        test = rolling.declare(play, fighter.key, self.ability, self.spend, difficulty)
        play.then(rolling.roll_to_flee(test, blow, pursuer.key if pursuer else None))


class Switch(TurnAction, do="switch"):
    """Take another weapon in hand, and move to the end of the order (O5)."""

    urgency = Urgency.REARMING
    weapon: WeaponName = about("One of the fighter's weapons, or fist.", players=True)

    @classmethod
    def wanted(cls, state: State) -> Self | None:
        """P6: before any attack, for a weapon that is clearly worth the turn."""
        fighter = state.acting
        if not fighter.is_sensible or state.acting_turn.attacks_made or gunpoint.holds_by(state, fighter):
            return None
        foe = policy.target_of(state, fighter, melee=not fighter.in_hand.reach)
        better = sensible.better_weapon(state, fighter, foe, inborn=False) if foe else None
        return cls(weapon=better.handle) if better else None

    def plan(self, state: State) -> Phrase:
        fighter = state.acting
        return Phrase(
            "plan.switch", {"name": fighter.name, "weapon": fighter.weapon(fighter.find_weapon(self.weapon)).name}
        )

    @classmethod
    def choices(cls, state: State) -> Choices:
        held, *spare = state.acting.weapons_by_name
        return {"weapon": [one.name for one in (spare if held.ready else [held, *spare]) if not one.is_thrown]}

    def run(self, play: Play) -> None:
        fighter = play.state.acting
        weapon = fighter.weapon(index := fighter.find_weapon(self.weapon))
        if weapon.is_thrown:
            raise ScuffleError("invalid_command.thrown", weapon=weapon.name)
        play.emit(events.Switched(fighter=fighter, weapon=weapon.name))
        holding.take_in_hand(play, fighter.key, index)
        play.set_ready(fighter.key, True)


class Act(TurnAction, do="act"):
    """Do something other than attack, and move to the end of the order (O5)."""

    despite = ("restraint",)
    what: str = about("What the fighter does, for the log.", "", players=True)

    def run(self, play: Play) -> None:
        play.emit(events.Acted(fighter=play.state.acting, what=self.what.strip()))


class Pass(TurnAction, do="pass"):
    """End the turn, keeping the place in the order."""

    cost, despite, urgency = Cost.TURN, ("restraint", "lost turn"), Urgency.IDLE

    @classmethod
    def wanted(cls, state: State) -> Self:
        return cls()

    def plan(self, state: State) -> Phrase:
        return Phrase(
            "plan.hold" if gunpoint.holds_by(state, state.acting) else "plan.pass", {"name": state.acting.name}
        )

    def run(self, play: Play) -> None:
        fighter = play.state.acting
        play.emit(events.Passed(fighter=fighter, holding=bool(gunpoint.holds_by(play.state, fighter))))


class Surrender(TurnAction, do="surrender"):
    """P3: give up, if the turn comes when Health is down to `quits_at`."""

    sender, cost, despite, urgency = Sender.POLICY, Cost.TURN, ("restraint", "lost turn"), Urgency.GIVING_UP

    @classmethod
    def wanted(cls, state: State) -> Self | None:
        fighter = state.acting
        quits = fighter.quits_at is not None and not state.acting_turn.begun and fighter.health <= fighter.quits_at
        return cls() if quits else None

    def run(self, play: Play) -> None:
        fighter = play.edit(play.state.acting.key)
        fighter.surrendered = True
        play.emit(events.Surrendered(fighter=fighter))
