"""K1, K6, X12. What a power is, the stock ones, and which a fighter has."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

from scuffle import limits
from scuffle.errors import Path
from scuffle.model import Field, Fighter, FighterEntry, Kind, Rules
from scuffle.model.declaring import Data, Schema, about
from scuffle.model.report import Report
from scuffle.model.values import NAME_LIMITS, AbilityName, Count, Die, HeadCount, Name, Points, Whole
from scuffle.names import fold, nearest, squash, tidy
from scuffle.rules.optional.effects import AnyEffect, Check, Effect
from scuffle.words import LANGUAGES, term

# In a cost or a refresh, this stands for the ability of the weapon.
ATTACK = "attack"
_Pools = dict[AbilityName, Points]
_Most = Annotated[int, Schema(minimum=1, maximum=limits.ATTACKS, limit="powers")]
_Summons = Annotated[tuple[FighterEntry, ...], Schema(maxItems=limits.POWERS, limit="powers")]


class Power(Data):
    """Anything that a fighter buys with points (K1). A bare name is a stock power (K6)."""

    name: Name = about("Unique for that fighter.")
    cost: Points | _Pools = about('Ability to points. A number is paid from their Power; "attack" is the weapon\'s.', 0)
    uses: Count | None = about("How many times in a scene. By default there is no limit.", None)
    when: Literal["free", "turn", "any", "hit"] = about(
        "In their turn and using none of it, in place of their attacks, in anyone's turn, or after a hit (K2).", "free"
    )
    most: _Most = about("How many times it can be bought in one use.", 1)
    auto: bool = about("False keeps it out of automatic play (K5).", True)
    text: str = about("What else it does, in the GM's words.", "")
    test: Check | None = about("The user's own test. On a failure nothing else happens.", None)
    bonus: Whole = about("Added to the damage of the hit.", 0)
    heal: Points | Die | None = about("Health for the user: a number, or dice.", None)
    refresh: _Pools | None = about("Ability to points, for the user.", None)
    effect: AnyEffect | None = about("An effect for the user.", None)
    grants: AnyEffect | None = about("An effect for an ally.", None)
    attacks: Annotated[int, Schema(minimum=0, maximum=limits.ATTACKS, limit="attacks")] = about(
        "More attacks in this turn.", 0
    )
    summons: _Summons = about("Fighters who join the user's side.", ())
    jump: bool = about("Moves the user to just before the next turn that has not begun.", False)
    avoid: Check | None = about("A resisting test that spares a target the rest (K4).", None)
    damage: Points | Die | None = about("Dealt to each target: a number, or dice.", None)
    kind: Kind | None = about("Of that damage. Armour and `resists` count only if a kind is named.", None)
    takes: _Pools | None = about("Ability to points, which each target loses.", None)
    inflicts: AnyEffect | None = about("An effect for each target.", None)
    area: HeadCount = about("How many targets it can have.", 1)

    def __hash__(self) -> int:
        """Forecasts keep powers in tables, and some fields are dicts."""
        return hash(self.name)

    @property
    def is_aimed(self) -> bool:
        return bool(self.damage or self.takes or self.inflicts)

    @property
    def does_something(self) -> bool:
        """Whether it has any field of K3, and is more than a cost and a text."""
        own = self.test or self.bonus or self.heal or self.refresh or self.effect or self.grants or self.attacks
        return bool(own or self.summons or self.jump or self.avoid or self.kind or self.area > 1 or self.is_aimed)


_EVADING = Effect(name="evading", threshold=1, attack_difficulty=2, until_next_turn=True)
_SET_UP = Effect(name="set up", attack_difficulty=-2, until_attack=True)
_VENOM = Effect(name="venom", damage=1, rounds=3)
STOCK_POWERS = {
    power.name: power
    for power in (
        Power(name="extra action", cost=2, attacks=1),
        Power(name="seize initiative", cost=2, when="any", jump=True),
        Power(name="distortion", cost=2, effect=Effect(name="distortion", threshold=1, rounds=3)),
        Power(name="venom", cost=2, when="hit", avoid=Check(ability="health"), inflicts=_VENOM),
        Power(name="regenerate", cost=2, heal=4),
        Power(name="strength", cost=1, when="hit", most=3, bonus=1),
        Power(name="martial arts", uses=1, refresh={"scuffling": 4}),
        Power(name="second attack", cost={ATTACK: 3, "health": 2}, when="hit", attacks=1),
        Power(name="evade", cost={"athletics": 2}, most=3, auto=False, effect=_EVADING),
        Power(name="jump in", cost={"athletics": 4}, when="any", jump=True),
        Power(name="set up", when="turn", test=Check(ability="athletics"), grants=_SET_UP),
    )
}
# X12: each combat option, with the ability in which it takes a rating of `SKILLED`.
_OPTIONS = {"evade": None, "jump in": None, "martial arts": "scuffling", "second attack": ATTACK, "set up": "athletics"}
SKILLED = 8
_ABOUT_OPTIONS = "Investigators can evade and jump in, and the skilled have more options (X12, X13)."
COMBAT_OPTIONS = Field("combat_options", bool, False, _ABOUT_OPTIONS, quick=False)


@cache
def _stock_spellings() -> Mapping[str, str]:
    return {squash(term("power", name, lang)): name for name in STOCK_POWERS for lang in LANGUAGES}


def stock_name(name: str) -> str:
    """The stock power that a name means in any language, or else the name."""
    return _stock_spellings().get(squash(name)) or tidy(name)


def _check_stock(name: str, path: Path, report: Report) -> None:
    if name not in STOCK_POWERS:
        guess = nearest(name, (term("power", one, lang) for one in STOCK_POWERS for lang in LANGUAGES))
        report.error("bad_value.power", path, value=name[:60], nearest=guess)


def _check_power(power: Power, path: Path, report: Report) -> None:
    moments = {"bonus": ("hit",), "attacks": ("free", "hit"), "jump": ("any",), "test": ("free", "turn", "any")}
    for field, allowed in moments.items():
        if getattr(power, field) and power.when not in allowed:
            report.error("bad_value.power_moment", (*path, field), moments=allowed)
    for field in ("refresh", "takes"):
        if "health" in (getattr(power, field) or ()):
            report.error(f"bad_value.power_{field}", (*path, field, "health"))
    is_free = not any(power.cost.values() if isinstance(power.cost, dict) else [power.cost])
    if power.summons and is_free and not power.uses:
        report.error("bad_value.power_summons", (*path, "summons"))


def in_full(power: str | Power) -> Power:
    return STOCK_POWERS.get(power) or Power(name=power) if isinstance(power, str) else power


def _check_names(powers: tuple[str | Power, ...], path: Path, report: Report) -> None:
    names = [fold(stock_name(in_full(power).name)) for power in powers]
    for index, name in enumerate(names):
        if name in names[:index]:
            report.error("duplicate_name.power", (*path, index), name=in_full(powers[index]).name)


_StockName = Annotated[str, Schema(**NAME_LIMITS, enum=[*STOCK_POWERS], spelling=stock_name, check=_check_stock)]
_Powers = Annotated[
    tuple[_StockName | Annotated[Power, Schema(verify=_check_power)], ...],
    Schema(maxItems=limits.POWERS, limit="powers", verify=_check_names),
]
POWERS: Field[tuple[str | Power, ...]] = Field("powers", _Powers, (), "What they can buy with points (K1).")


def powers_of(rules: Rules, fighter: Fighter, hit_with: str | None = None) -> list[Power]:
    """Their own, and then the combat options that they qualify for. `hit_with` is the ability of a weapon that hit."""
    powers = [*map(in_full, POWERS.of(fighter))]
    if not (COMBAT_OPTIONS.of(rules) and fighter.side == "investigators"):
        return powers
    own, with_weapon = {fold(stock_name(power.name)) for power in powers}, hit_with or fighter.in_hand.ability
    for name, needs in _OPTIONS.items():
        if name not in own and (not needs or fighter.rating(with_weapon if needs == ATTACK else needs) >= SKILLED):
            powers.append(STOCK_POWERS[name])
    return powers
