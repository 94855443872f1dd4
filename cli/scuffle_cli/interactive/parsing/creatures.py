"""A creature's nature, as it is said: "half from firearms", "weak to silver", "routine claw, claw, bite"."""

from scuffle.formats import as_entry
from scuffle.model import Fighter
from scuffle.names import fold
from scuffle.rules import STOCK_POWERS
from scuffle.words.endings import is_form_of
from scuffle_cli.interactive.parsing import effects, powers, resistances
from scuffle_cli.interactive.parsing.resistances import DEGREES, RESISTS
from scuffle_cli.interactive.parsing.typed import Typed, keywords, matching
from scuffle_cli.interactive.parsing.values import NONE, NOT, Json, field_words

_WEAK_TO = field_words("field", "weak_to")
# As in "weak to silver weapons".
_WEAPONS = field_words("field", "weapons")
_AND = keywords("word", "and")


def _goes_on(typed: Typed, others: dict[str, str]) -> bool:
    """Whether a list has another item, after its comma or "and"."""
    before = typed.tokens[:]
    joined = typed.after_comma() | bool(typed.keyword(_AND))
    is_pool = len(typed.tokens) > 1 and typed.tokens[1].text[:1].isdigit() and not effects.follows(typed)
    if joined and typed and not (is_pool or typed.peek(typed.keyword, others)):
        return True
    typed.tokens = before
    return False


def tags(typed: Typed, others: dict[str, str]) -> list[str]:
    """Each is spelt as it already is in this fight, so that «к серебру» meets «серебро»."""
    fighters, found = typed.state.fighters.values(), list[str]()
    known = [tag for one in fighters for tag in one.extras.get("weak_to", ())]
    known += [tag for one in fighters for weapon in one.weapons for tag in weapon.extras.get("tags", ())]
    while not found or _goes_on(typed, others):
        quoted, tag = bool(typed) and typed.tokens[0].quoted, typed.phrase("word", others)
        found.append(next((one for one in known if not quoted and is_form_of(fold(tag), fold(one))), tag))
    return found


class Nature:
    """What a line adds to a fighter's `resists` and `weak_to`. `others` are the words that start another field."""

    def __init__(self, typed: Typed, fighter: Fighter | None, others: dict[str, str]) -> None:
        self._typed, self._fighter, self._others = typed, fighter, others
        self.changes: Json = {}

    def _now(self, field: str) -> Json | list[str] | None:
        had = as_entry(self._typed.state, self._fighter) if self._fighter else {}
        return self.changes.get(field, had.get(field))

    def read(self) -> bool:
        """Read a resistance or a weakness. Returns whether one came next."""
        typed, before = self._typed, self._typed.tokens[:]
        # «не больше 2» is no negation.
        negated = not typed.peek(typed.keyword, DEGREES) and bool(typed.keyword(NOT))
        if typed.keyword(_WEAK_TO):
            self._weakness(negated)
        elif typed.keyword(RESISTS) or typed.peek(typed.keyword, DEGREES):
            self._resistance(negated)
        else:
            typed.tokens = before
            return False
        return True

    def _weakness(self, negated: bool) -> None:
        if self._typed.keyword(NONE):
            self.changes["weak_to"] = []
            return
        had, said = list(self._now("weak_to") or ()), tags(self._typed, self._others)
        with self._typed.looking_ahead():
            is_padding = self._typed.keyword(_WEAPONS) and (not self._typed or self._typed.after_comma())
        if is_padding:
            self._typed.keyword(_WEAPONS)
        kept = [tag for tag in had if tag not in said]
        self.changes["weak_to"] = kept if negated else kept + said

    def _resistance(self, negated: bool) -> None:
        typed = self._typed
        if typed.keyword(NONE):
            self.changes["resists"] = None
            return
        said = resistances.read(typed, negated)
        resists = dict(self._now("resists") or {}) | said  # type: ignore[arg-type]
        # A new fighter's None must still be there to cancel what a stock foe resists.
        self.changes["resists"] = {k: v for k, v in resists.items() if v is not None or not self._fighter} or None

    def routine(self) -> list[str]:
        typed, fighter, found = self._typed, self._fighter, list[str]()
        while not found or _goes_on(typed, self._others) or (fighter and typed.peek(typed.carried, fighter)):
            if own := fighter and typed.carried(fighter):
                found.append(own)
                continue
            quoted, said = bool(typed) and typed.tokens[0].quoted, typed.phrase("weapon", self._others)
            # With no commas, each word is an attack.
            for name in [said] if quoted or found or typed.after_comma() else said.split():
                meant = matching(name, fighter.weapon_names) if fighter else []
                found.append(meant[0] if len(meant) == 1 else name)
        return found

    def effects(self) -> list[str | Json]:
        found: list[str | Json] = []
        while not found or _goes_on(self._typed, self._others):
            found.append(effects.nested(self._typed, self._others))
        return found

    def powers(self) -> list[str | Json]:
        found: list[str | Json] = []
        while not found or self._at_power() or _goes_on(self._typed, self._others):
            found.append(powers.known(self._typed))
        return found

    def _at_power(self) -> bool:
        """«Регенерация» is both a power and a field, and the field has a number."""
        with self._typed.looking_ahead():
            return bool(powers.whole_name(self._typed, STOCK_POWERS)) and not self._typed.at_number()
