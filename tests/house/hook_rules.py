"""A made-up rule for each hook, and for each thing that a rule can do to a turn. Each has a switch of its own name."""

from dataclasses import replace

from scuffle.engine.ordering import move_last
from scuffle.errors import ScuffleError
from scuffle.model import Field, FighterEntry
from scuffle.model.agenda import Arrival, Blow, DamageRoll, Modifier, MoveTo, Payment
from scuffle.model.encounter import Tactics
from scuffle.model.values import Key
from scuffle.rules.action import Action, Cost, Phrase, TurnAction, Urgency
from scuffle.rules.health import healing
from scuffle.rules.rule import Rule
from scuffle.rules.sides import members
from scuffle.rules.steps import extra_attacks, lose_turn, rule_step

HOOK_RULES = []
SWORN = Field("sworn_to", Key | None, None, "Whom they last hurt.")
CALLED = Field("called", bool, False, "The bell has rung.")


def made_up(name, **members):
    switch = Field(f"x_{name}", bool, False, name)
    HOOK_RULES.append(type(name, (Rule,), {"number": "Z9", "switch": switch, **members})())


def hook(function):
    made_up(function.__name__, **{function.__name__: function})


def z9(value):
    return Modifier("gm", value, "Z9")


@hook
def warning(self, rules, changed):
    return "nobody_to_scare"


@hook
def review(self, play, fighter):
    if fighter.side == "opponents":
        play.edit(fighter.key).armor = 2


@hook
def vet(self, fighter, path, report):
    if fighter.extras.get("fear") == 99:
        report.warn("nobody_to_scare", path)


@hook
def new_scene(self, play, fighter, case_is_over):
    play.edit(fighter.key).cover = "full"


@hook
def start_of_turn(self, play, fighter):
    if not play.state.winner:
        play.set_pool(fighter.key, "shooting", fighter.pool("shooting") + 1)


@hook
def attack(self, play, attacker):
    play.then(healing(attacker.key, "d-4"))


@hook
def outcome(self, blow, hit, is_target):
    return None if hit else DamageRoll(blow=Blow(blow.target, "gm", (z9(-4),)))


@hook
def conditions(self, state, fighter):
    return [Phrase("condition.shaken")]


@hook
def acts_last(self, fighter):
    return "unskilled" if fighter.side == "investigators" else None


@hook
def stops(self, fighter):
    return "winded" if fighter.health == 3 else None


@hook
def penalties(self, state, fighter, found):
    return (*found, z9(state.round % 2))


@hook
def most_spend(self, fighter, ability):
    return 1


@hook
def check(self, rules, weapon, choices):
    if choices:
        raise ScuffleError("nothing_pending")


@hook
def wield(self, target, weapon, blow):
    return blow.plus(z9(len(target.name) % 3))


@hook
def aim(self, state, attacker, target, aim):
    return replace(aim, blow=aim.blow.plus(z9(2))) if target.target == attacker.key else aim


@hook
def misfire(self, blow, die):
    return replace(blow, target=blow.source, cause="misfire") if die == 2 else None


@hook
def hit(self, blows, success):
    return blows * 2 if success and success.margin > 2 else blows


@hook
def shots(self, attack):
    return 1 + bool(attack.get("x_shots"))


@hook
def instead(self, blow):
    return Payment(fighter=blow.target, ability="health", points=0) if blow.kind == "blunt" else None


@hook
def landing(self, state, landing):
    return replace(landing, replacement=6) if landing.die == 1 and not landing.replacement else None


@hook
def harm(self, target, blow, harm):
    return harm._replace(floor=1) if target.health > 5 else harm


@hook
def wound(self, state, wounding):
    return replace(wounding, falls_to=-7) if state.fighters[wounding.blow.target].health == 0 else None


@hook
def aftermath(self, blow, lost):
    return DamageRoll(blow=Blow(blow.source, "gm", (z9(-3),))) if blow.source else None


@hook
def end_of_turn(self, play, fighter):
    play.then(DamageRoll(blow=Blow(fighter.key, "gm", (z9(-4),))))


@hook
def end_of_round(self, play, fighter):
    """The fallen get up."""
    if not fighter.conscious and fighter.health > -6 and play.state.round < 6:
        play.edit(fighter.key).conscious = True
        play.then(healing(fighter.key, "d"))


@rule_step("swear")
def swear(play, fighter: Key, foe: Key):
    SWORN.put(play.edit(fighter), foe)


def sate(self, play, fighter):
    """Whoever outlasts the foe whom they last hurt leaves the fight."""
    if (foe := SWORN.of(fighter)) and not play[foe].active and fighter.side == "opponents":
        play.edit(fighter.key).fled = True


made_up(
    "lapse",
    lapse=sate,
    aftermath=lambda self, blow, lost: blow.source and swear(blow.source, blow.target),
    memory=(SWORN,),
)


# These two steps look at every fighter, so the simulator must leave them to the engine.
@rule_step("pick_by_round")
def pick_by_round(play, fighter: Key):
    if foes := play.state.outlook(play[fighter].side).foes:
        play.make_target(fighter, foes[play.state.round % len(foes)])


@rule_step("change_seat")
def change_seat(play, fighter: Key):
    play.edit(fighter).seat = len(play.state.fighters) - fighter


made_up("new_target", end_of_round=lambda self, play, fighter: play.then(pick_by_round(fighter.key)))
made_up("new_seat", aftermath=lambda self, blow, lost: change_seat(blow.target))


@rule_step("quicken")
def quicken(play, fighter: Key):
    play.edit(fighter).attacks = 2


# The allowance of attacks grows in the middle of an attack.
made_up("more_attacks", aftermath=lambda self, blow, lost: blow.source and quicken(blow.source))


def wanted_while_paid_for(name, steps, moves_last=False):
    """An action that costs 2 Scuffling, and that automatic play takes once a turn while it can pay."""

    class MadeUp(TurnAction, do=f"x_{name}"):
        cost, once_a_turn, urgency = Cost.TURN_AND_PLACE if moves_last else Cost.NOTHING, True, Urgency.PREPARATION

        @classmethod
        def refusal(cls, state):
            return None if state.acting.pool("scuffling") >= 2 else ScuffleError("nothing_pending")

        @classmethod
        def wanted(cls, state):
            return cls()

        def run(self, play):
            fighter = play.state.acting
            play.then(Payment(fighter=fighter.key, ability="scuffling", points=2), *steps(play.state, fighter))

    made_up(name, actions=(MadeUp,))


WOLF = FighterEntry(name="Wolf", abilities={"health": 2}, weapons=["natural"], mook=True)
wanted_while_paid_for("extra_attack", lambda state, fighter: [extra_attacks(1)])
wanted_while_paid_for("lose_turn", lambda state, fighter: [lose_turn()] * (fighter.health % 2))
wanted_while_paid_for("arrival", lambda state, fighter: [Arrival(side=fighter.side, fighters=(WOLF,))])
wanted_while_paid_for("move", lambda state, fighter: [MoveTo(fighter=state.order[-1], position=1)])
wanted_while_paid_for("move_last", lambda state, fighter: [], moves_last=True)


class Bell(Action, do="x_due"):
    @classmethod
    def due(cls, state):
        return None if CALLED.of(state) else cls()

    def run(self, play):
        CALLED.put(play.state, True)
        play.then(*(DamageRoll(blow=Blow(foe.key, "gm")) for foe in members(play.state, "opponents")))


made_up("due", actions=(Bell,), memory=(CALLED,))


@rule_step("x_grudge")
def bear_a_grudge(play, fighter: Key):
    if play[fighter].side == "opponents":
        play.edit(fighter).tactics = Tactics(targets=("Charles",))


made_up("new_tactics", aftermath=lambda self, blow, lost: bear_a_grudge(blow.target))
made_up("victim_goes_last", aftermath=lambda self, blow, lost: move_last(blow.target))


def disarm_the_lookout(self, play, fighter):
    lookout = play.state.fighters.get(5)
    if fighter.side == "investigators" and lookout and lookout.hand is not None:
        play.edit(5).hand = None


made_up("third_fighter", end_of_turn=disarm_the_lookout)
