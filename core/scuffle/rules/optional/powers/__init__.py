"""K1 to K6, X12. A power is anything that a fighter buys with points: a monster's trick, a combat option, a spell."""

from dataclasses import replace

from scuffle.errors import Path
from scuffle.model import Field, Fighter, FighterEntry, State, role_of
from scuffle.model.agenda import Landing, Step
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.model.vocabulary import ROLES, meant_ability
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.optional.powers.buying import LAST_USED, USED, by_pool
from scuffle.rules.optional.powers.offering import Offering
from scuffle.rules.optional.powers.power import ATTACK, COMBAT_OPTIONS, POWERS, in_full, powers_of
from scuffle.rules.optional.powers.using import Use
from scuffle.rules.rule import Aim, Rule

_ABOUT = "The ability of the weapon, while the attacker's `hit` powers are still to be offered."
_OFFERS: Field[str | None] = Field("offers", str | None, None, _ABOUT, logged="never", first_only=True)
# About how many more names `meant_ability` compares.
_OTHER_SPELLINGS = 100


def _meant(ability: str, fighter: Fighter, report: Report) -> str | None:
    """The ability for which this name is a slip."""
    if ability in fighter.ratings or ability == ATTACK or role_of(ability):
        return None
    known = [*fighter.ratings, *ROLES, ATTACK]
    return meant_ability(ability, known) if report.may_guess(len(known) + _OTHER_SPELLINGS) else None


class Powers(Rule):
    number, options, traits, marks, memory = "K1", (COMBAT_OPTIONS,), (POWERS,), (_OFFERS,), (USED, LAST_USED)
    actions = (Use,)

    def vet(self, fighter: Fighter, path: Path, report: Report) -> dict[Path, FighterEntry]:
        summoned = dict[Path, FighterEntry]()
        for index, power in enumerate(map(in_full, POWERS.of(fighter))):
            at = (*path, POWERS.name, index)
            for ability in sorted(by_pool(fighter, power.cost).keys() - fighter.ratings.keys()):
                details = {"fighter": fighter.name, "power": power.name, "ability": ability}
                report.warn("power_cost", at, **details, nearest=_meant(ability, fighter, report))
            for field in ("refresh", "takes"):
                for ability in getattr(power, field) or ():
                    if meant := _meant(ability, fighter, report):
                        report.warn("misspelt_ability", (*at, field, ability), name=ability, nearest=meant)
            summoned |= {(*at, "summons", number): entry for number, entry in enumerate(power.summons)}
        return summoned

    def new_scene(self, play: Play, fighter: Fighter, case_is_over: bool) -> None:
        play.forget(fighter.key, USED)

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        ability = aim.weapon.ability
        has_any = any(power.when == "hit" for power in powers_of(state.rules, attacker, ability))
        return replace(aim, blow=aim.blow.marked(_OFFERS, ability)) if has_any else aim

    def landing(self, state: State, landing: Landing) -> Step | None:
        blow = landing.blow
        if not ((ability := _OFFERS.of(blow)) and blow.source) or LETHAL.of(blow):
            return None
        return Offering(fighter=blow.source, landing=replace(landing, blow=blow.unmarked(_OFFERS)), ability=ability)
