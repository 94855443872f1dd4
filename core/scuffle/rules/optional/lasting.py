"""E1, E2. What effects do while they last, and how they run out."""

from dataclasses import replace
from typing import Literal

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.agenda import Blow, DamageRoll, Modifier
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.state import lookup
from scuffle.model.values import Key
from scuffle.names import fold, nearest
from scuffle.rules.action import Action, Choices, Names, Phrase
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import AIMED, EFFECTS, FRESH, GRIPS, SUSTAINS, EffectName, borne
from scuffle.rules.rule import Aim, Modifiers, Rule
from scuffle.rules.steps import rule_step


class EndEffect(Action, do="end_effect"):
    """End a lasting effect (E1)."""

    group, timely = "harm", ("before", "during", "after")
    targets: Names = about("Those of them who bear it lose it.")
    name: EffectName = about("The effect's name.")

    @classmethod
    def in_play(cls, state: State) -> bool:
        return any(map(EFFECTS.of, state.fighters.values()))

    @classmethod
    def choices(cls, state: State) -> Choices:
        bearers = [fighter for fighter in state.fighters.values() if borne(fighter)]
        names = dict.fromkeys(effect.name for fighter in bearers for effect in borne(fighter))
        return {"targets": [fighter.name for fighter in bearers], "name": [*names]}

    def run(self, play: Play) -> None:
        fighters = play.state.find_all(self.targets)
        bearers = [(fighter, effect) for fighter in fighters if (effect := effects.find(fighter, self.name))]
        if not bearers:
            guess = nearest(self.name, (effect.name for fighter in fighters for effect in borne(fighter)))
            raise ScuffleError(
                "unknown_effect", name=[one.name for one in fighters[:8]], effect=self.name, nearest=guess
            )
        for fighter, effect in bearers:
            effects.take_off(play, fighter.key, effect.name)


def _count_down(play: Play, key: int, unit: Literal["rounds", "turns"], spared: tuple[str, ...] = ()) -> None:
    for effect in borne(play[key]):
        if (left := getattr(effect, unit)) and effect.name not in spared:
            if left == 1:
                effects.take_off(play, key, effect.name)
            else:
                older = replace(effect, **{unit: left - 1})
                effects.keep(play, key, (older if one.name == effect.name else one for one in borne(play[key])))


def _loosen(play: Play, key: int) -> None:
    """A grip needs a source who can fight, and an effect that lasts until their next turn needs one who is active."""
    for name, source in GRIPS.of(play[key]):
        holder, effect = play.state.fighters.get(source), effects.find(play[key], name)
        if not (holder and holder.active) or (effect and effect.grip and holder.restrained):
            effects.take_off(play, key, name)


@lookup
def _held_by(state: State, source: Fighter) -> tuple[Fighter, ...]:
    return tuple(one for one in state.fighters.values() if any(key == source.key for _, key in GRIPS.of(one)))


def _stop_sustaining(play: Play, source: Fighter) -> None:
    others = _held_by(play.state, source) if SUSTAINS.of(source) == "others" else ()
    for bearer in (source, *(one for one in others if one is not source)):
        sources = dict(GRIPS.of(bearer))
        for effect in borne(bearer):
            if effect.until_next_turn and sources.get(effect.name, bearer.key) == source.key:
                effects.take_off(play, bearer.key, effect.name)
    SUSTAINS.put(play.edit(source.key), None)


@rule_step("after_attack")
def _after_attack(play: Play, fighter: Key) -> None:
    for name in AIMED.of(play[fighter]):
        effects.take_off(play, fighter, name)


@rule_step("suffer")
def _suffer(play: Play, fighter: Key, name: str) -> None:
    # The source of a grip may have fallen since the round began to end.
    _loosen(play, fighter)
    if (effect := effects.find(play[fighter], name)) and effect.damage:
        blow = Blow.of_amount(fighter, effect.damage, effect.kind)
        play.then(DamageRoll(blow=replace(blow, cause="effect", weapon=effect.name), follows=True))


@rule_step("count_down")
def _count_round(play: Play, fighter: Key) -> None:
    _count_down(play, fighter, "rounds")


class LastingEffects(Rule):
    number, traits, memory, actions = "E1", (EFFECTS,), (GRIPS, FRESH, SUSTAINS, AIMED), (EndEffect,)
    end_of_turn_for = effects.BY_TURNS

    def review(self, play: Play, fighter: Fighter) -> None:
        if EFFECTS.of(fighter) or GRIPS.of(fighter) or FRESH.of(fighter):
            newest_first = {fold(effect.name): None for effect in reversed(borne(fighter))}
            newest = {fold(effect.name): effect for effect in borne(fighter)}
            effects.keep(play, fighter.key, [newest[name] for name in reversed(newest_first)])
            sources = dict(GRIPS.of(fighter))
            for effect in newest.values():
                if effect.until_next_turn and (source := sources.get(effect.name, fighter.key)) in play.state.fighters:
                    effects.sustain(play, source, fighter.key)

    def lapse(self, play: Play, fighter: Fighter) -> None:
        _loosen(play, fighter.key)
        if SUSTAINS.of(fighter) and not fighter.active:
            _stop_sustaining(play, play[fighter.key])

    def start_of_turn(self, play: Play, fighter: Fighter) -> None:
        if SUSTAINS.of(fighter):
            _stop_sustaining(play, fighter)

    def attack(self, play: Play, attacker: Fighter) -> None:
        if names := tuple(effect.name for effect in effects.HINDRANCES.of(attacker) if effect.until_attack):
            AIMED.put(play.edit(attacker.key), names)
            play.then(_after_attack(attacker.key))

    def conditions(self, state: State, fighter: Fighter) -> list[Phrase]:
        found = []
        for effect in borne(fighter):
            units = "".join(f".{unit}" for unit in ("rounds", "turns") if getattr(effect, unit))
            found.append(Phrase(f"condition.effect{units}", vars(effect)))
        return found

    def stops(self, fighter: Fighter) -> str | None:
        return next((effect.name for effect in effects.STOPS.of(fighter)), None)

    def penalties(self, state: State, fighter: Fighter, found: Modifiers) -> Modifiers:
        return found + self._added(effects.HINDRANCES.of(fighter), "difficulty")

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        added = self._added(effects.GUARDS.of(target), "threshold")
        added += self._added(effects.HINDRANCES.of(attacker), "attack_difficulty")
        return replace(aim, difficulty=aim.difficulty + added) if added else aim

    def _added(self, by: tuple[effects.Effect, ...], to: str) -> Modifiers:
        values = ((effect.name, getattr(effect, to)) for effect in by)
        return tuple([Modifier(f"effect:{name}", value, self.number) for name, value in values if value])

    def end_of_turn(self, play: Play, fighter: Fighter) -> None:
        _count_down(play, fighter.key, "turns", FRESH.of(fighter))
        play.forget(fighter.key, FRESH)

    def end_of_round(self, play: Play, fighter: Fighter) -> None:
        # The count comes after the other rules' say for this fighter, such as regeneration.
        play.then(_count_round(fighter.key), behind=1)
        play.then(*(_suffer(fighter.key, effect.name) for effect in borne(fighter) if effect.damage))
