"""What a forecast leaves out, though the fighters have it."""

import re
from typing import Literal, NamedTuple

from scuffle.model import State
from scuffle.words import say
from scuffle.words.rule_like import is_flavour, is_rule_like


class Ignored(NamedTuple):
    """`text` is the weapon's name, or the notes."""

    fighter: str
    kind: Literal["grenade", "notes"]
    text: str

    def message(self, lang: str) -> str:
        # Only the start is shown, so what looks most like a rule goes first.
        sentences = re.split(r"(?<=[.!?])\s|\n(?=[A-ZА-ЯЁ])", self.text[:8000])
        short = " ".join(" ".join(sorted(sentences, key=lambda each: not is_rule_like(each)))[:400].split())
        return say(
            f"forecast.ignored.{self.kind}", lang, name=self.fighter, text=short[:160] + "…" * (len(short) > 160)
        )


def ignored(state: State) -> list[Ignored]:
    """Automatic play throws nothing (X10). Notes may hold a rule, unless they say that they only describe.

    Those that several fighters share are listed once.
    """
    found, noted = [], {""}
    for fighter in state.fighters.values():
        if fighter.active and fighter.side != "bystanders":
            thrown = dict.fromkeys(weapon.name for weapon in fighter.weapons if weapon.is_thrown)
            found += [Ignored(fighter.name, "grenade", name) for name in thrown]
            if (notes := _without_flavour(fighter.notes)) not in noted:
                noted.add(notes)
                found.append(Ignored(fighter.name, "notes", notes))
    return found


def _without_flavour(notes: str) -> str:
    # A line that opens in lower case goes on with the one before it.
    return "\n".join(part for part in re.split(r"\n(?![a-zа-яё])", notes) if not is_flavour(part)).strip()
