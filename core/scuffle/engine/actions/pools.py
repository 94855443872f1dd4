"""The GM's commands that change a pool with no test: damage, healing, payments and refreshes (H6, T7)."""

from scuffle.engine import rolling
from scuffle.errors import ScuffleError
from scuffle.model import Kind
from scuffle.model.agenda import Blow, DamageRoll, Payment
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import AbilityName, Die, FighterName, Points
from scuffle.names import nearest
from scuffle.rules import health, spending
from scuffle.rules.action import Action, Names

_AMOUNT = 'A number, or dice such as "d+3" or "2d", rolled for each target.'


class Damage(Action, do="damage"):
    """Deal damage outside an attack: a grenade, a fall (H6)."""

    group, timely = "harm", ("before", "during")
    targets: Names = about("Who is hurt.")
    amount: Points | Die = about(_AMOUNT)
    kind: Kind | None = about("Armour counts only if a kind is named.", None)

    def run(self, play: Play) -> None:
        targets = play.state.find_all(self.targets)
        play.then(*(DamageRoll(blow=Blow.of_amount(target.key, self.amount, self.kind)) for target in targets))


class Heal(Action, do="heal"):
    """Restore Health, up to the rating. It wakes nobody (H6)."""

    group = "harm"
    targets: Names = about("Who is healed.")
    amount: Points | Die = about(_AMOUNT)

    def run(self, play: Play) -> None:
        play.then(*(health.healing(target.key, self.amount) for target in play.state.find_all(self.targets)))


class Pay(Action, do="pay"):
    """Spend points with no roll (T7)."""

    group = "harm"
    target: FighterName = about("Who pays.")
    ability: AbilityName = about("The pool.")
    points: Points = about("How many.")

    def run(self, play: Play) -> None:
        fighter = play.state.find(self.target)
        rolling.check_tested(play, ability := fighter.ability_called(self.ability), fighter)
        if self.points and ability not in fighter.ratings:
            details = {"fighter": fighter.name, "ability": ability, "spend": self.points, "pool": 0}
            raise ScuffleError("overspend", **details, nearest=nearest(ability, fighter.ratings))
        rolling.pay(play, Payment(fighter=fighter.key, ability=ability, points=self.points, rule="T7"))


class Refresh(Action, do="refresh"):
    """Refill a pool, up to its rating (T7). Health is for `heal`."""

    group = "harm"
    targets: Names = about("Whose pool.")
    ability: AbilityName = about("The pool.")
    points: Points | None = about("How many. By default, all.", None)

    def run(self, play: Play) -> None:
        fighters = play.state.find_all(self.targets)
        if self.ability == "health":
            raise ScuffleError("invalid_command.refresh_health")
        play.warn_if_misspelt(self.ability, *fighters)
        for fighter in fighters:
            spending.refill(play, fighter.key, fighter.ability_called(self.ability), self.points, "T7")
