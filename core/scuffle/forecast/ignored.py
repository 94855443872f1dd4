"""What a forecast leaves out, though the fighters have it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from scuffle.engine.roster import enlist
from scuffle.model import Fighter, Side, State
from scuffle.model.report import Report
from scuffle.rules.optional.powers.buying import is_ever_played
from scuffle.rules.optional.powers.power import POWERS, Power, in_full
from scuffle.rules.optional.resistance import TAGS, weakness
from scuffle.words import say, term
from scuffle.words.rule_like import is_flavour, is_rule_like, only_describes_armor


class Ignored(NamedTuple):
    """`text` is the name of the weapon or the power, or else the notes. A power may be played `in_part`."""

    fighter: str
    kind: Literal["grenade", "notes", "power", "weapon"]
    text: str
    in_part: bool = False

    def message(self, lang: str) -> str:
        # Only the start is shown, so what looks most like a rule goes first.
        sentences = re.split(r"(?<=[.!?])\s|\n(?=[A-ZА-ЯЁ])", self.text[:8000])
        short = " ".join(" ".join(sorted(sentences, key=lambda each: not is_rule_like(each)))[:400].split())
        short = term("power", short, lang) if self.kind == "power" else short
        key = f"forecast.ignored.{self.kind}" + "_text" * self.in_part
        return say(key, lang, name=self.fighter, text=short[:160] + "…" * (len(short) > 160))


def ignored(state: State, *, played_plain: bool = False) -> list[Ignored]:
    """Automatic play throws nothing (X10). Notes may hold a rule, unless they say that they only describe.

    Those that several fighters share are listed once. With `played_plain`, so is a weapon that is never drawn (P7).
    """
    found, noted, powers = [], {""}, set[tuple[Power, bool]]()
    for fighter in _taking_part(state, state.fighters.values(), set()):
        thrown = dict.fromkeys(weapon.name for weapon in fighter.weapons if weapon.is_thrown)
        found += [Ignored(fighter.name, "grenade", name) for name in thrown]
        for power in map(in_full, POWERS.of(fighter)):
            is_played = is_ever_played(fighter, power)
            if (power.text or not is_played) and (power, is_played) not in powers:
                powers.add((power, is_played))
                found.append(Ignored(fighter.name, "power", power.name, in_part=is_played))
        found += _weapons_never_drawn(state, fighter) if played_plain and not fighter.is_sensible else []
        if (notes := _without_flavour(fighter)) not in noted:
            noted.add(notes)
            found.append(Ignored(fighter.name, "notes", notes))
    return found


def _taking_part(state: State, fighters: Iterable[Fighter], seen: set[tuple[Side, Power]]) -> Iterator[Fighter]:
    """Those who fight, each followed by one of every kind that automatic play would have them summon."""
    for fighter in fighters:
        if fighter.active and fighter.side != "bystanders":
            yield fighter
            for power in map(in_full, POWERS.of(fighter)):
                if power.summons and (fighter.side, power) not in seen and is_ever_played(fighter, power):
                    seen.add((fighter.side, power))
                    for entry in power.summons:
                        alone, one = State(state.rules), replace(entry, count=None, target=None)
                        enlist(alone, [(fighter.side, one, ())], Report(), "as given")
                        yield from _taking_part(state, alone.fighters.values(), seen)


def _weapons_never_drawn(state: State, fighter: Fighter) -> list[Ignored]:
    """Those that a foe is weak to."""
    spare = [one for one in fighter.weapons_by_name[1:] if TAGS.of(one) and not one.is_thrown]
    spare = [one for one in spare if not (one.is_inborn and one.name in fighter.routine)]
    foes = state.outlook(fighter.side).foes if spare else []
    useful = (one for one in spare if any(weakness(foe, one) for foe in foes))
    return [Ignored(fighter.name, "weapon", weapon.name) for weapon in useful]


def _without_flavour(fighter: Fighter) -> str:
    # A line that opens in lower case goes on with the one before it.
    parts = re.split(r"\n(?![a-zа-яё])", fighter.notes)
    return "\n".join(one for one in parts if not (is_flavour(one) or only_describes_armor(one, fighter.armor))).strip()
