"""The commands. Docstrings and descriptions here appear in the JSON Schema."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from scuffle import limits
from scuffle.model.agenda import Attempt
from scuffle.model.declaring import NO_EXTRAS, Data, Extras, Field, Schema, about, own_fields
from scuffle.model.encounter import FighterEntry, SomeAbilities, WeaponEntry
from scuffle.model.fighter import Fighter
from scuffle.model.play import Play
from scuffle.model.values import AbilityName, DamageModifier, Die, Name, Points, Whole
from scuffle.model.vocabulary import Band, Kind, Side

SPEND = "Points to spend. By default 0 for an investigator, and the policy for anyone else."
Names = Annotated[list[Name], Schema(minItems=1, maxItems=limits.FIGHTERS, limit="fighters")]
# The default of a field that changes nothing when it is left out.
UNCHANGED: Any = object()


class Guarded(Data):
    """A command is the GM's unless `for_players`, and so is each field of it unless marked `players`."""

    for_players: ClassVar[bool] = False
    # Two fields, of which a command must have exactly one.
    one_of: ClassVar[tuple[str, ...]] = ()
    do: str = ""
    by: Name | None = about("Refuse unless it is this fighter's turn or, for an answer, question.", None, players=True)
    revision: Annotated[int, Schema(minimum=0)] | None = about(
        "Refuse unless this is the view's revision.", None, players=True
    )


class PlayersMove(Guarded):
    for_players: ClassVar[bool] = True


class RuleCommand(Guarded):
    """A command that an optional rule brings. It uses no turn."""

    def run(self, play: Play) -> None:
        raise NotImplementedError


class WayOut(PlayersMove):
    """A turn that an optional rule lets a fighter spend on a test, even while they can do nothing else. O5 applies."""

    def attempt(self, fighter: Fighter) -> Attempt:
        raise NotImplementedError


class ForOneOrMany(Guarded):
    one_of: ClassVar[tuple[str, ...]] = ("target", "targets")
    target: Name = about("The fighter.", UNCHANGED)
    targets: Names = about("Several fighters, in place of `target` (T7).", UNCHANGED)

    @property
    def names(self) -> list[str]:
        return [self.target] if self.targets is UNCHANGED else self.targets


class Attack(PlayersMove, do="attack"):
    """Attack someone (A1)."""

    target: Name = about("Whom to attack.", players=True)
    spend: Points | None = about(SPEND, None, players=True)
    weapon: Name | None = about(
        "The one in hand, fists, a natural weapon (A7) or a grenade. A routine (C2) sets the default.",
        None,
        players=True,
    )
    also: Annotated[tuple[Name, ...], Schema(maxItems=limits.FIGHTERS, limit="fighters")] = about(
        "Further targets of the same test, for a weapon with an area or on automatic fire (C6, X9).", (), players=True
    )
    range: Band | None = about("The band of a shot. By default it is worked out by A6.", None, players=True)
    difficulty_mod: Whole = about("The GM's change to the Difficulty (A9).", 0)
    damage_mod: DamageModifier = about("The GM's change to the damage (A9).", 0)
    auto_hit: bool | None = about("True hits with no test; false calls for a test despite A5.", None)
    reason: str | None = about("Why the GM adjusted this attack, for the log.", None)
    extras: Extras = NO_EXTRAS


class Charge(PlayersMove, do="charge"):
    """Rush someone who holds you at gunpoint (U2)."""

    target: Name | None = about("Which holder, if there are several.", None, players=True)


class Wrestle(PlayersMove, do="wrestle"):
    """Wrestle for a pistol (U4, U5)."""

    target: Name = about("The pistol's owner.", players=True)
    unaware: bool = about("The GM rules that the owner has not noticed.", False)
    first: Name | None = about("Who rolls first. By default, by T4.", None)


class Flee(PlayersMove, do="flee"):
    """Try to get away (F1)."""

    spend: Points | None = about(SPEND, None, players=True)
    from_: Annotated[list[Name], Schema(maxItems=limits.FIGHTERS, limit="fighters")] | None = about(
        "The foes fled from. By default all who are active and not restrained.", None, key="from"
    )
    ability: AbilityName = about("The ability tested.", "athletics")


class Switch(PlayersMove, do="switch"):
    """Take another weapon in hand, and move to the end of the order (O5)."""

    weapon: Name = about("One of the fighter's weapons, or fist.", players=True)


class Act(PlayersMove, do="act"):
    """Do something other than attack, and move to the end of the order (O5)."""

    what: str = about("What the fighter does, for the log.", "", players=True)


class Pass(PlayersMove, do="pass"):
    """End the turn, keeping the place in the order."""


class Aid(PlayersMove, do="aid"):
    """Give first aid (Y1), or restore Stability (Y2). While the fight is on, it is the healer's turn (O5)."""

    healer: Name = about("Who spends the points.", players=True)
    target: Name = about("Who is treated.", players=True)
    points: Points = about("The most to spend. Those that would do nothing are kept.", players=True)
    ability: AbilityName | None = about("A Medic or a Shrink. By default, the healer's Medic.", None, players=True)


class Auto(Guarded, do="auto"):
    """Answer the pending question, or play this turn, by policy (P1 to P3)."""


class Answer(PlayersMove, do="answer"):
    """Answer the pending question."""

    value: Points | bool = about("True or false, or a number of points, as the question asks.", players=True)


class DieFace(Guarded, do="die"):
    """Give the die that the fight is waiting for."""

    face: Annotated[int, Schema(minimum=1, maximum=6)] = about("What the d6 shows.")


class Join(Guarded, do="join"):
    """Bring fighters in (O4)."""

    side: Side = about("The side that they join.")
    fighters: Annotated[list[FighterEntry], Schema(minItems=1, maxItems=limits.FIGHTERS, limit="fighters")] = about(
        "As in the encounter file."
    )


class Gunpoint(Guarded, do="gunpoint"):
    """Start, change or end a hold at gunpoint (U1)."""

    holder: Name = about("Who has the gun.")
    target: Name = about("The captive.")
    distance: Annotated[float, Schema(minimum=0, maximum=limits.NUMBER, limit="number")] | None = about(
        "In metres. Null ends the hold."
    )


class CallTest(ForOneOrMany, do="test"):
    """Call a test of any ability (T6). With `targets` and no `spend`, each player is asked for theirs (T7)."""

    ability: AbilityName = about("The ability tested.")
    difficulty: Whole = about("Before hurt and surprise are added (T3).", 4)
    spend: Points | None = about(SPEND, None)


class CallContest(Guarded, do="contest"):
    """Call a contest: the first to fail loses (T4)."""

    one_of: ClassVar[tuple[str, ...]] = ("ability", "abilities")
    between: Annotated[list[Name], Schema(minItems=2, maxItems=2)] = about("The two fighters.")
    ability: AbilityName = about("The ability tested.", UNCHANGED)
    abilities: Annotated[list[AbilityName], Schema(minItems=2, maxItems=2)] = about(
        "One for each of `between`, in place of `ability` (F3).", UNCHANGED
    )
    first: Name | None = about("Who rolls first. By default, by T4.", None)
    difficulties: Annotated[list[Whole], Schema(minItems=2, maxItems=2)] | None = about(
        "One for each of `between`. By default 4.", None
    )


class Damage(Guarded, do="damage"):
    """Deal damage outside an attack: a grenade, a fall (H6)."""

    targets: Names = about("Who is hurt.")
    amount: Points | Die = about('A number, or dice such as "d+3" or "2d", rolled for each target.')
    kind: Kind | None = about("Armour counts only if a kind is named.", None)


class Heal(Guarded, do="heal"):
    """Restore Health, up to the rating. It wakes nobody (H6)."""

    targets: Names = about("Who is healed.")
    amount: Points | Die = about('A number, or dice such as "d+3" or "2d", rolled for each target.')


class Pay(Guarded, do="pay"):
    """Spend points with no roll (T7)."""

    target: Name = about("Who pays.")
    ability: AbilityName = about("The pool.")
    points: Points = about("How many.")


class Refresh(Guarded, do="refresh"):
    """Refill a pool, up to its rating (T7). Health is for `heal`."""

    targets: Names = about("Whose pool.")
    ability: AbilityName = about("The pool.")
    points: Points | None = about("How many. By default, all.", None)


class Treat(Guarded, do="treat"):
    """Before or after the fight, share out the investigators' Medic: to the dying, the fallen, the most hurt (Y1)."""


class Rest(Guarded, do="rest"):
    """Rest the living investigators and begin a new scene (Y3), or let some minutes pass (Y6)."""

    days: Points = about("How long. A night's rest is 1.", 0)
    case: bool = about("The case is over. Every pool is refilled, except Sanity, Cover and Network (Y5).", False)
    minutes: Points = about("In place of `days` and `case`. Only care or bleeding happens (Y6).", 0)
    care: bool | None = about("Whether the bleeding are stabilised first. Required while anyone bleeds (Y6).", None)


_Place = Annotated[int, Schema(minimum=1)]
_WHICH = "Of several weapons with that name: 1 is the one in hand, or else the first."


class Give(Guarded, do="give"):
    """Hand someone a weapon."""

    target: Name = about("Who gets it.")
    weapon: Name | WeaponEntry = about("With `from`, one of that fighter's weapons; otherwise a new one.")
    from_: Name | None = about("Who gives it up.", None, key="from")
    which: _Place = about(_WHICH, 1)


class Drop(Guarded, do="drop"):
    """Take a weapon out of the fight."""

    target: Name = about("Who loses it.")
    weapon: Name | None = about("By default, the one in hand.", None)
    which: _Place = about(_WHICH, 1)


class Set(ForOneOrMany, do="set"):
    """Overrule anything about a fighter. No roll follows."""

    extras: Extras = NO_EXTRAS


def changeable() -> list[Field[Any]]:
    """What `set` takes, besides the optional rules' fields: those of the file, and a few of its own."""
    own: list[Field[Any]] = [
        Field("side", Side, None, "The side to change to."),
        Field("abilities", SomeAbilities, None, "As in the encounter file. Abilities not named stay as they are."),
        Field("pools", dict[AbilityName, Whole], None, "Ability name to points left."),
        Field("health", Whole, None, "The Health pool."),
        Field("ready", bool, None, "Whether the weapon in hand is ready."),
    ]
    shared = own_fields(FighterEntry)
    own.append(replace(shared["target"], name="new_target"))
    return [*(field for name, field in shared.items() if name not in ("id", "count", "abilities", "target")), *own]


class SetRules(Guarded, do="rules"):
    """Change any optional rule but `order`."""

    extras: Extras = NO_EXTRAS


class Move(Guarded, do="move"):
    """Move someone in the order (O8, G7)."""

    target: Name = about("Who moves.")
    position: _Place = about("Their new place in the whole order, from 1.")


class Interrupt(Guarded, do="interrupt"):
    """Give someone one extra turn at once (O9)."""

    target: Name = about("Who takes it.")


class Next(PlayersMove, do="next"):
    """In passing order, say who has the next turn (X11). Here `by` is whoever last finished one."""

    target: Name = about("An active fighter who is due a turn in this round.", players=True)


class Remove(ForOneOrMany, do="remove"):
    """Take a fighter out of the fight entirely."""


class Undo(Guarded, do="undo"):
    """Take back one command with its answers."""


class Redo(Guarded, do="redo"):
    """Play an undone command again, with the same dice."""


TurnCommand = Attack | Charge | Wrestle | Flee | Switch | Act | Pass | Aid
GmCommand = (
    Join | Gunpoint | CallTest | CallContest | Damage | Heal | Give | Drop | Set | SetRules | Move | Interrupt | Remove
)
OwnCommand = TurnCommand | Auto | Answer | DieFace | GmCommand | Pay | Refresh | Treat | Rest | Next | Undo | Redo
Command = OwnCommand | RuleCommand | WayOut
