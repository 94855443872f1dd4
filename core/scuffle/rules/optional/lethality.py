"""X8. A weapon with Lethality reads its bare damage die in bands: death, a serious wound, a hurt, or heavy damage."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from scuffle.errors import Path
from scuffle.model import DEAD, SERIOUS, Field, Fighter, State
from scuffle.model.agenda import Blow, Injury, Landing, Modifier, Step
from scuffle.model.declaring import Schema
from scuffle.model.report import Report
from scuffle.rules.optional.resistance import resistance
from scuffle.rules.rule import Harm, Rule

_PATTERN = r"^L[0-9]\*{0,6}H{0,6}$"
_DAMAGE_A_POINT = 5
_Band = Literal["kills", "maims", "hurts"]


def _spelling(text: str) -> str:
    # Л and Н are what a Russian keyboard has.
    spelt = "".join(text.split()).upper().replace("Л", "L").replace("Н", "H")
    # Foundry's GUMSHOE system leaves the L out, as in "2*".
    spelt = "L" * spelt[:1].isdigit() + spelt
    return spelt if re.fullmatch(_PATTERN, spelt) else text


def _check(text: str, path: Path, report: Report) -> None:
    if not re.fullmatch(_PATTERN, text):
        report.error("bad_value.lethality", path, value=text[:60])


_Rating = Annotated[str, Schema(pattern=_PATTERN, spelling=_spelling, check=_check)]
_ABOUT = 'As "L1", "L2*" or "L1**H": the faces that kill, seriously wound and hurt outright (X8).'
# On a weapon, and on its blows.
LETHAL: Field[str | None] = Field("lethality", _Rating | None, None, _ABOUT, players=True)
OUTRIGHT: Field[_Band | None] = Field("outright", _Band | None, None, "The band of the damage die.", players=True)
IN_COVER = Field("in_cover", bool, False, "The target has full cover against this blow.", logged="never")
IGNORES = Field("ignores_lethality", bool, False, "Takes Lethality's damage, and is never felled outright (X8).")


def _level(band: _Band, target: Fighter) -> int:
    if band == "kills":
        return DEAD
    if band == "maims":
        return SERIOUS if target.health > 0 else DEAD
    return 0 if target.health > 0 else SERIOUS if target.health > SERIOUS else DEAD


class Lethality(Rule):
    number, traits, properties, marks = "X8", (IGNORES,), (LETHAL,), (LETHAL, OUTRIGHT, IN_COVER)

    def landing(self, state: State, landing: Landing) -> Step | None:
        blow, die = landing.blow, landing.die
        if not (die and (rating := LETHAL.of(blow))):
            return None
        target, number = state.fighters[blow.target], int(rating[1])
        if (
            number
            and blow.cause == "attack"
            and blow.kind in ("firearm", "missile", "blast")
            and (target.cover == "full" or IN_COVER.of(blow))
        ):
            number -= 1
            blow = blow.marked(LETHAL, f"L{number}{rating[2:]}")
        bands = ["kills"] * number + ["maims"] * rating.count("*") + ["hurts"] * rating.count("H")
        blow = replace(blow, modifiers=(), multiplier=1)
        if die <= len(bands) and not IGNORES.of(target) and resistance(target, blow) is None:
            return Injury(blow=blow.marked(OUTRIGHT, bands[die - 1]), die=die, replacement=None)
        heavy = Modifier("lethality", _DAMAGE_A_POINT * number, self.number)
        return Injury(blow=blow.plus(heavy), die=die, replacement=None)

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        return Harm(target.health - _level(band, target), armor=0) if (band := OUTRIGHT.of(blow)) else harm
