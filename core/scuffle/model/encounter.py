"""The encounter file, format version 1. Docstrings and descriptions here appear in the JSON Schema."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from scuffle import limits
from scuffle.errors import Path
from scuffle.model.declaring import NO_EXTRAS, Data, Extras, Schema, about
from scuffle.model.report import Report
from scuffle.model.values import (
    ANY_FIGHTERS,
    AbilityName,
    ArmorPoints,
    DamageModifier,
    HeadCount,
    Metres,
    Name,
    Points,
    Whole,
)
from scuffle.model.vocabulary import Band, Cover, WeaponType, misspelt_ability

VERSION = 1  # Raised with each of `formats.migrations.ENCOUNTER`'s migrations.


class Rules(Data):
    """The optional rules of this fight."""

    style: Literal["purist", "pulp"] = about("In pulp, mooks are easier to hit (A3).", "purist")
    order: Literal["individual", "group", "passing"] = about(
        "Sort each fighter (O1), let whole sides act (G1), or let each say who goes next (X11).", "individual"
    )
    fight: Literal["melee", "shootout"] | None = about(
        "For group order. By default a shootout if a first weapon is a firearm (G2).", None
    )
    surprise: Literal["difficulty", "threshold", "both"] = about(
        "The surprised take +2 Difficulty, -2 Hit Threshold, or both (S2).", "difficulty"
    )
    range: Band = about("The band of a shot when nothing else decides it (A6).", "close")
    shooters_first: bool = about("Shooters act before melee fighters (O1).", True)
    extras: Extras = NO_EXTRAS


class Ability(Data):
    """An ability in full. A bare number is a rating with a full pool."""

    rating: Whole = about("The pool's maximum.", 0)
    pool: Whole | None = about("Points left. By default, the rating.", None)
    bonus: Whole = about("Added to every test of this ability, at no cost (T2).", 0)


class WeaponEntry(Data):
    """A weapon in full. A bare type is that weapon, ready."""

    type: WeaponType = about("Gives the damage modifier, kind and reach (D1).")
    name: Name | None = about("What the log calls it. By default, the type.", None)
    id: Name | None = about("A stable handle, accepted wherever the name is.", None)
    damage: DamageModifier | None = about("Replaces the type's damage modifier.", None)
    ability: AbilityName | None = about("The ability tested. By default shooting or scuffling (A1).", None)
    ready: bool = about("False if it must be drawn first, which costs a place in the order (O1).", True)
    extras: Extras = NO_EXTRAS


class Armor(Data):
    """Points taken off damage, by the kind of weapon (D5)."""

    firearm: ArmorPoints = about("Against guns.", 0)
    missile: ArmorPoints = about("Against bows.", 0)
    blade: ArmorPoints = about("Against knives, machetes, swords and axes.", 0)
    blunt: ArmorPoints = about("Against batons, clubs and improvised weapons.", 0)
    unarmed: ArmorPoints = about("Against punches and kicks.", 0)
    natural: ArmorPoints = about("Against claws and fangs.", 0)
    fire: ArmorPoints = about("Against flames.", 0)
    blast: ArmorPoints = about("Against explosions.", 0)


def _check_health(abilities: dict[str, Any], path: Path, report: Report) -> None:
    health = abilities.get("health", {})
    if isinstance(health, dict) and "rating" not in health:
        slip = next((name for name in list(abilities)[:100] if misspelt_ability(name) == "health"), None)
        report.error("missing_key.health_misspelt" if slip else "missing_key.health", path, name=slip)


def _check_health_if_given(abilities: dict[str, Any], path: Path, report: Report) -> None:
    if "health" in abilities:
        _check_health(abilities, path, report)


Abilities = dict[AbilityName, Whole | Ability]
_HEALTH_IS_RATED = [{"properties": {"health": {"required": ["rating"]}}}]
_WITH_HEALTH = Schema(check=_check_health, required=["health"], allOf=_HEALTH_IS_RATED)
SomeAbilities = Annotated[Abilities, Schema(check=_check_health_if_given, allOf=_HEALTH_IS_RATED)]
Attacks = Annotated[int, Schema(minimum=1, maximum=limits.ATTACKS, limit="attacks")]
SpendPolicy = Points | Annotated[list[Points], Schema(minItems=1)] | Literal["sure"]
Routine = Annotated[tuple[Name, ...], Schema(maxItems=limits.ATTACKS, limit="attacks")]
Style = Literal["plain", "sensible"]
Weapons = list[WeaponType | WeaponEntry]


class Tactics(Data):
    """How a fighter is played automatically (P5)."""

    style: Style | None = about("By default plain, but a forecast plays investigators sensibly (P6, P7).", None)
    targets: Annotated[tuple[Name, ...], ANY_FIGHTERS] = about(
        'Foes in order of preference. "Thug" stands for "Thug 1", "Thug 2" and so on.', ()
    )
    flees_at: Whole | None = about("Tries to flee at this Health or less.", None)


@dataclass(kw_only=True)
class Traits:
    """The fields that mean the same in a file, in `set` and in the state. `extras` are those of optional rules."""

    hit_threshold: Whole | None = about("By default 3, or 4 with an Athletics rating of 8 or more (A2).", None)
    cover: Cover = about("Against shots: exposed -1, partial 0, full +1 to Hit Threshold (A4).", "partial")
    range: Band | None = about("How far off this fighter stands, for shots by and at them (A6).", None)
    mook: bool = about("A faceless extra: drops at 0 Health, spends 1, and is easier to hit in pulp (A3).", False)
    drops_at_zero: bool | None = about("Falls unconscious at 0 Health, with no roll. Default: as `mook` (H4).", None)
    attacks: Attacks | None = about("Attacks in one turn (O7). By default 1, or the length of `routine`.", None)
    routine: Routine = about('The weapon of each attack of a turn, such as ["claw", "claw", "bite"] (C2).', ())
    restrained: bool = about("Is hit automatically, and can only act or pass (A5, H5).", False)
    conscious: bool = about("The unconscious take no turns, and are hit automatically (A5).", True)
    surrendered: bool = about("Takes no turns (H5).", False)
    fled: bool = about("Takes no turns, and cannot be attacked (H5).", False)
    seat: Whole | None = about("Clockwise from the GM, for group order. Default: the place on this side (G4).", None)
    arrival: Whole | None = about("The earlier wins a tie in the order. Default: the place on this side (O1).", None)
    manual: bool = about("Ask the GM this opponent's strain and contest spends (P1).", False)
    quits_at: Whole | None = about("Surrenders in automatic play at this Health or less (P3).", None)
    tactics: Tactics | None = about("How they are played automatically (P5).", None)
    hidden: bool = about("Players see nothing of them until they attack or aim a power (H8).", False)
    aid_limit: Whole | None = about("First aid restores Health up to this. By default, the rating (Y1).", None)
    stabilised: bool = about("Seriously wounded, but out of danger (Y1).", False)
    days_rested: Points = about("Days of convalescence so far (Y3).", 0)
    notes: str = about("Free text for the GM.", "")
    extras: Extras = NO_EXTRAS


TRAITS = tuple(field.name for field in fields(Traits))


@dataclass(kw_only=True)
class FighterEntry(Traits):
    """One fighter, or several alike."""

    name: Name = about("Unique in the fight.")
    abilities: Annotated[Abilities, _WITH_HEALTH] = about(
        "Ability name to rating. The rules read health (required), shooting, scuffling and athletics."
    )
    id: Name | None = about("A stable handle, accepted wherever the name is.", None)
    count: HeadCount | None = about('How many: 3 makes "Thug 1" to "Thug 3".', None)
    weapons: Weapons = about("The first is in hand. Everyone also has fists.", factory=list)
    armor: ArmorPoints | Armor = about("Taken off each instance of weapon damage (D5).", 0)
    surprised: bool = about("Acts last, with a penalty through round 1 (S1, S2).", False)
    spend: SpendPolicy | None = about(
        'Points per test in automatic play: a number, a list whose last entry repeats, or "sure" (P1).', None
    )
    target: Name | None = about("The foe to attack in automatic play (P2).", None)

    def __hash__(self) -> int:
        """A step or a rule's field may hold an entry, and forecasts keep those in tables. An entry is never changed."""
        return hash(self.name)


Fighters = Annotated[list[FighterEntry], ANY_FIGHTERS]


class FighterSoFar(Data):
    """What play has left on one fighter."""

    woken: bool = about("Is awake at 0 Health or less, though they drop at zero (H4).", False)
    engaged_with: Name | None = about("Whom they last closed on, and so are at point-blank with (A8).", None)
    tests_rolled: Annotated[int, Schema(minimum=0)] = about("How many entries of their `spend` list are used (P1).", 0)
    grips: dict[Name, Name] = about(
        "For each of their effects with `grip` or `until_next_turn`, who inflicted it (E1).", factory=dict
    )
    fresh: tuple[Name, ...] = about("Effects whose `turns` do not count their next turn (E1).", ())
    lost_health: bool = about("Has lost Health in this scene, so another loss leaves `aid_limit` as it is (Y1).", False)
    used: dict[Name, Points] = about("How often they have used each power that has `uses` (K1).", factory=dict)
    worst_scare: Points = about("The highest Stability loss that they have faced in this scene (M2).", 0)
    scared_for: Points = about("The Stability that scares have cost them in this scene (M2).", 0)


class HoldEntry(Data):
    """A hold at gunpoint (U1)."""

    holder: Name = about("Who has the gun.")
    target: Name = about("The captive.")
    distance: Metres = about("In metres.")


class SoFar(Data):
    """What has happened in a scene that is under way. An export writes it. Delete it to make the file a new scene."""

    fighters: dict[Name, FighterSoFar] = about("By name.", factory=dict)
    holds: list[HoldEntry] = about("Oldest first.", factory=list)
    worst_scare: Points = about("The highest scare so far. Automatic play repeats no `fear` up to this (M4).", 0)


class Encounter(Data):
    """A Scuffle encounter: who fights, and by which optional rules."""

    schema: str | None = about("Where an editor finds this schema.", None, key="$schema")
    version: Annotated[int, Schema(minimum=VERSION, maximum=VERSION)] = about("The format's version.", VERSION)
    name: Name | None = about("The scene's title.", None)
    notes: str = about("Free text for the GM.", "")
    rules: Rules = about("The optional rules.", factory=Rules)
    investigators: Fighters = about("The players' characters.")
    opponents: Fighters = about("Their foes.")
    bystanders: Fighters = about("Hostages and witnesses, who take no turns (H7).", factory=list)
    so_far: SoFar = about("What has happened in this scene, if it is under way.", factory=SoFar)
