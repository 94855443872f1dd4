"""C1, E6. What a creature or an effect says of each kind of damage."""

from typing import Literal

from scuffle.model import Kind
from scuffle.model.declaring import Data, about
from scuffle.model.values import Points

Degree = Points | Literal["half", "immune"] | None


class Resists(Data):
    """By kind of damage: "half" (rounded up), "immune", or the most that one instance can do (C1)."""

    all: Degree = about("Any kind that is not named.", None)
    firearm: Degree = about("Guns.", None)
    missile: Degree = about("Bows and stun guns.", None)
    blade: Degree = about("Knives, spears, swords and axes.", None)
    blunt: Degree = about("Batons, clubs and improvised weapons.", None)
    unarmed: Degree = about("Punches and kicks.", None)
    natural: Degree = about("Claws and fangs.", None)
    fire: Degree = about("Flames.", None)
    blast: Degree = about("Explosions.", None)

    def against(self, kind: Kind) -> Degree:
        own: Degree = getattr(self, kind)
        return self.all if own is None else own
