"""E1, E5. What a lasting effect is, the stock ones, and how a fighter comes by one and loses it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal

from scuffle import limits
from scuffle.errors import Path
from scuffle.model import Field, Fighter, Kind, spellings
from scuffle.model.declaring import Data, Part, Schema, about
from scuffle.model.events import About, Open
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.model.values import NAME_LIMITS, AbilityName, Count, Die, Key, Points, Whole
from scuffle.names import fold, nearest, squash, tidy
from scuffle.rules.optional.resists import Resists

_STOCK_SPELLINGS = spellings(("scorched", "burning", "ablaze", "dazed", "grabbed"))


def _spelling(name: str) -> str:
    return _STOCK_SPELLINGS.get(squash(name)) or tidy(name)


def check_label(name: str, path: Path, report: Report) -> None:
    """A slip for a stock effect would be a label that does nothing."""
    guesses = name not in STOCK and report.may_guess(len(_STOCK_SPELLINGS))
    if guesses and (meant := nearest(name, _STOCK_SPELLINGS, cutoff=0.8)):
        report.warn("misspelt_effect", path, name=name, nearest=meant)


_NAMED: dict[str, Any] = {**NAME_LIMITS, "spelling": _spelling}
EffectName = Annotated[str, Schema(**_NAMED, refers="effect")]
_BareName = Annotated[str, Schema(**_NAMED, check=check_label)]


class Check(Data):
    """A test that escapes or avoids an effect."""

    ability: AbilityName = about("The ability tested.")
    difficulty: Whole = about("Before the tester's own state is added (T3).", 4)


class Effect(Data):
    """A lasting effect. A bare name is scorched, burning, ablaze, dazed or grabbed (E5), or else just a label."""

    name: EffectName = about("One of the same name replaces the old.")
    difficulty: Whole = about("Added to the bearer's Difficulties.", 0)
    threshold: Whole = about("Added to the bearer's Hit Threshold.", 0)
    damage: Points | Die | None = about('Dealt at the end of each round: a number, or dice such as "d-2" (E2).', None)
    kind: Kind | None = about("Of that damage. Armour and `resists` count only if a kind is named.", None)
    loses_turn: bool = about("The bearer may only pass or break free.", False)
    rounds: Count | None = about("It ends after this many round ends, the present round's included.", None)
    turns: Count | None = about("It ends after this many of the bearer's turns.", None)
    escape: Check | None = about("The test of `break_free` (E3).", None)
    avoid: Check | None = about("A resisting test that spares the target (E4).", None)
    grip: bool = about("It ends once whoever inflicted it is not active, is restrained or is removed.", False)
    armor: Whole = about("Added to the bearer's armour against every kind of damage (E6).", 0)
    resists: Resists | None = about("For each kind that it covers, this replaces the bearer's own (E6).", None)
    attack_difficulty: Whole = about("Added to the Difficulty of the bearer's attacks alone (E6).", 0)
    until_next_turn: bool = about("It ends when the turn next comes to its source, or else its bearer (E6).", False)
    until_attack: bool = about("It ends after the bearer's next attack (E6).", False)

    @property
    def has_duration(self) -> bool:
        return bool(self.rounds or self.turns or self.until_next_turn or self.until_attack)


_PUT_OUT = Check(ability="athletics")
STOCK = {
    "scorched": Effect(name="scorched", damage="d-2", kind="fire", escape=_PUT_OUT),
    "burning": Effect(name="burning", damage="d+0", kind="fire", escape=_PUT_OUT),
    "ablaze": Effect(name="ablaze", damage="d+2", kind="fire", escape=_PUT_OUT),
    "dazed": Effect(name="dazed", difficulty=1, turns=1),
    "grabbed": Effect(name="grabbed", loses_turn=True, grip=True, escape=Check(ability="scuffling")),
}


def _check_force(effect: Effect, path: Path, report: Report) -> None:
    """`{"name": "burning", "rounds": 2}` does not burn."""
    full = in_full(effect)
    if full.name in STOCK and not (full.damage or full.loses_turn or full.difficulty or full.threshold):
        report.warn("misspelt_effect.stock", path, name=full.name)


AnyEffect = _BareName | Annotated[Effect, Schema(verify=_check_force)]
_Effects = Annotated[tuple[AnyEffect, ...], Schema(maxItems=limits.EFFECTS, limit="effects")]
EFFECTS: Field[tuple[str | Effect, ...]] = Field("effects", _Effects, (), "Oldest first (E1).", players=True)
GRIPS: Field[tuple[tuple[str, int], ...]] = Field("grips", tuple[tuple[str, Key], ...], (), "Effects, with sources.")
FRESH: Field[tuple[str, ...]] = Field("fresh", tuple[str, ...], (), "Effects that came during the bearer's turn.")
# These two follow from the effects. They spare most steps from reading those, which keeps forecasts quick.
_Whose = Literal["own", "others"] | None
SUSTAINS: Field[_Whose] = Field("sustains", _Whose, None, "Whose effects last until this fighter's next turn.")
AIMED: Field[tuple[str, ...]] = Field("aimed", tuple[str, ...], (), "Effects that end with the attack under way.")


class Afflicted(About, type="effect", rule="E1", told="open"):
    effect: Open[str]


class Relieved(Afflicted, type="end_effect", rule="E1", told="open"): ...


@lru_cache(256)
def in_full(effect: str | Effect) -> Effect:
    name = effect if isinstance(effect, str) else effect.name
    return STOCK.get(name, Effect(name=name)) if effect in (name, Effect(name=name)) else effect  # type: ignore[return-value]


def borne(fighter: Fighter) -> list[Effect]:
    return [*map(in_full, EFFECTS.of(fighter))]


def _those_with(*fields: str) -> Part[Effect]:
    return Part(EFFECTS, lambda all_: tuple(e for e in map(in_full, all_) if any(getattr(e, name) for name in fields)))


WARDS, GUARDS, STOPS = _those_with("armor", "resists"), _those_with("threshold"), _those_with("loses_turn")
HINDRANCES, BY_TURNS = _those_with("difficulty", "attack_difficulty", "until_attack"), _those_with("turns")


def find(fighter: Fighter, name: str) -> Effect | None:
    return next((effect for effect in borne(fighter) if fold(effect.name) == fold(name)), None)


def keep(play: Play, key: int, effects: Iterable[Effect]) -> None:
    """Store a fighter's effects, each as briefly as it can be said, and forget what was known of any others."""
    fighter, kept = play.edit(key), {effect.name: effect for effect in effects}
    EFFECTS.put(fighter, tuple(name if effect == in_full(name) else effect for name, effect in kept.items()))
    sourced = [name for name, effect in kept.items() if effect.grip or effect.until_next_turn]
    GRIPS.put(fighter, tuple(grip for grip in GRIPS.of(fighter) if grip[0] in sourced))
    for names in (FRESH, AIMED):
        names.put(fighter, tuple(name for name in names.of(fighter) if name in kept))


def sustain(play: Play, source: int, bearer: int) -> None:
    """Note that an effect lasts until the source's next turn."""
    if SUSTAINS.of(play[source]) != "others":
        SUSTAINS.put(play.edit(source), "own" if source == bearer else "others")


def all_but(fighter: Fighter, name: str) -> list[Effect]:
    return [effect for effect in borne(fighter) if fold(effect.name) != fold(name)]


def _acts_on_own_turn(effect: Effect) -> bool:
    """Whether the bearer's own turn is what the effect is for, as it is for `dazed` and not for a dodge."""
    return effect.loses_turn or bool(effect.difficulty and not effect.threshold)


def put_on(play: Play, key: int, effect: Effect, source: int | None = None, *, spare_turn: bool = False) -> None:
    # A blow cannot be refused once it has landed, so past the limit the oldest gives way.
    keep(play, key, all_but(play[key], effect.name)[1 - limits.EFFECTS :])
    keep(play, key, [*borne(play[key]), effect])
    fighter = play[key]
    if source and (effect.grip or (effect.until_next_turn and source != key)):
        GRIPS.put(fighter, (*GRIPS.of(fighter), (effect.name, source)))
    if effect.until_next_turn:
        sustain(play, source or key, key)
    turn, spared = play.state.turn, spare_turn and not _acts_on_own_turn(effect)
    if effect.turns and turn and turn.fighter == key and (turn.begun or spared):
        FRESH.put(fighter, (*FRESH.of(fighter), effect.name))
    play.emit(Afflicted(fighter=fighter, effect=effect.name))


def take_off(play: Play, key: int, name: str) -> None:
    keep(play, key, all_but(play[key], name))
    play.emit(Relieved(fighter=play[key], effect=name))
