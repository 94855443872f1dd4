"""What a forecast leaves out, though the fighters have it."""

from typing import Literal, NamedTuple

from scuffle.model import State
from scuffle.words import say


class Ignored(NamedTuple):
    """`text` is the weapon's name, or the notes."""

    fighter: str
    kind: Literal["grenade", "notes"]
    text: str

    def message(self, lang: str) -> str:
        short = " ".join(self.text[:400].split())
        return say(
            f"forecast.ignored.{self.kind}", lang, name=self.fighter, text=short[:160] + "…" * (len(short) > 160)
        )


def ignored(state: State) -> list[Ignored]:
    """Automatic play throws nothing (X10). Any notes may hold a rule; those that several share are listed once."""
    found, noted = [], {""}
    for fighter in state.fighters.values():
        if fighter.active and fighter.side != "bystanders":
            thrown = dict.fromkeys(weapon.name for weapon in fighter.weapons if weapon.is_thrown)
            found += [Ignored(fighter.name, "grenade", name) for name in thrown]
            if (notes := fighter.notes.strip()) not in noted:
                noted.add(notes)
                found.append(Ignored(fighter.name, "notes", notes))
    return found
