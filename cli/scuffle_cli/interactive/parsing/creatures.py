"""A creature's nature, as it is said: "half from firearms", "weak to silver", "routine claw, claw, bite"."""

from typing import get_args

from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.model import Fighter, Kind
from scuffle.names import fold
from scuffle.words.endings import is_form_of
from scuffle_cli.interactive.parsing import effects
from scuffle_cli.interactive.parsing.typed import Typed, keywords, matching
from scuffle_cli.interactive.parsing.values import NONE, NOT, Json, field_words, spoken

DEGREES = keywords("degree")
_KINDS = spoken((*get_args(Kind), "all"))
_RESISTS, _WEAK_TO = field_words("field", "resists"), field_words("field", "weak_to")
# As in "weak to silver weapons".
_WEAPONS = field_words("field", "weapons")
_AND, _TO = keywords("word", "and"), keywords("word", "towards")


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
        elif typed.keyword(_RESISTS) or typed.peek(typed.keyword, DEGREES):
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

    def _degree(self) -> str | None:
        typed = self._typed
        word = typed.keyword(DEGREES)
        return typed.unsigned() if word == "at most" or (word is None and typed.at_number()) else word

    def _kinds(self) -> list[str]:
        typed, found = self._typed, list[str]()
        while True:
            before = typed.tokens[:]
            typed.keyword(_AND)
            typed.keyword(_TO)
            if (kind := typed.keyword(_KINDS)) is None:
                typed.tokens = before
                return found
            found.append(kind)

    def _resistance(self, negated: bool) -> None:
        """Either "half from guns and blades", or "guns half, fire immune"."""
        typed = self._typed
        if typed.keyword(NONE):
            self.changes["resists"] = None
            return
        degree, said = self._degree(), dict[str, str | None]()
        while kinds := self._kinds():
            if (own := degree or self._degree()) is None and not negated:
                raise ScuffleError("usage.missing", what="degree")
            said |= dict.fromkeys(kinds, None if negated or own == "normal" else own)
        if not said:
            typed.keyword(_TO)
            word = typed.word("kind")
            raise ScuffleError("usage.kind", word=word[:60], kinds=[*get_args(Kind), "all"])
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
