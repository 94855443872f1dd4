"""Reads `punch +2`, `Rifle (-1)`, `-2 (kick)`, `knife (d-1)`, `bite, swipe or claw +4` and a bare `+4`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scuffle.importing.notes import one_line, within_limit
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import AND, MODIFIER, OR, lazy
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.rules.riders import Rider, without_riders
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.weapon_names import misspelt_type, named_type

_JOINER = lazy(rf" ?(?:(?:{OR}|{AND}|plus(?= an? )) |/ ?)?")
_LAST_JOINER = lazy(rf" (?:{OR}|{AND}|/) ?$")
_BRACKETS = lazy(rf"(?: ?{labels.BRACKET})*+")
# "+1/+3" and "+1 (+2/+3)" are one weapon's values.
_SECOND_VALUES = lazy(r"(?: ?/ ?[+-]?[0-9]++(?! \w)| ?[(\[] ?[+-][0-9][^()\[\]]*+[)\]])*+")
_INNER_NAME = lazy(r" ?[(\[]((?:(?![;:()\[\]]|, [^,]{0,30}[0-9]| [+-][0-9]).)*+)")
_DAMAGE = labels.said("labels", "damage", "modifier")
_DAMAGE_WORD = lazy(rf"\b{_DAMAGE}\b")
_CALLED_DAMAGE = lazy(rf"\((?:{_DAMAGE}:? [+-][0-9]++|[+-][0-9]++ {_DAMAGE})\)")
_TIMES = lazy(r" ?\(?[x×х] ?[2-4]\)?(?!\w)")
# A second value for the weapon before it, or a modifier of something other than damage.
_REMARK = lazy(
    r"^(?:at|if|when|while|with|on|in|for|vs|per|plus|then|each|to|при|если|на|в|с|за|плюс|к|против)\b|"
    r"^(?:takes?|suffers?|vulnerable|weakness|weak to|immune|resists?|resistant|получа[ею]т|уязвим\w*|слабость)\b|"
    rf"point.blank|\b(?:range|health|difficulty|armou?r|threshold|упор|самооблад|здоровь|сложност|{labels.MIND})"
)
_TO_HIT = lazy(r" ?\(?[+-] ?[0-9]++ (?:to (?:hit|attack)|(?:к|на) (?:попадани|атак)\w*+)\)?")
_FROM = lazy(
    r"^(?:from|от|with(?= (?:an?|his|her|its) ))(?: (?:an?|his|her|its))? |^(?:its|his|her) | (?:does|do|deals?)$"
)
_NOTHING = lazy(labels.NONE)
_UNSIGNED = lazy(r"(?P<name>[^0-9]{0,60}?) ?\(?(?<![\w.-])(?P<digits>[1-9])\)?(?: \((?P<after>[^()0-9]++)\))?")
_OTHER_DICE = lazy(r"(?<!\w)(?:[2-9][dдк][0-9]|1?[dдк](?:[2-57-9]|[0-9]{2}))")
_MOST_WEAPONS = 20


@dataclass(eq=False)
class Listed:
    """A weapon as it was written. Its name may be empty."""

    name: Span
    modifier: Span | None
    source: Field
    # What comes with a hit.
    riders: list[Rider] = field(default_factory=list)

    def has(self, field: str) -> bool:
        return any(fact.field == field for facts, _ in self.riders for fact in facts)

    @property
    def damage(self) -> int | None:
        if self.modifier is None:
            return None
        signed = MODIFIER.search(f"({self.modifier})")
        return within_limit((signed[1] or "0").replace(" ", "") if signed else self.modifier, self.modifier.line)


def listed_weapons(sources: list[Field], draft: FighterDraft) -> list[Listed]:
    listed: list[Listed] = []
    for source in sources:
        for weapon in _in_field(source, draft):
            last = listed[-1] if listed else None
            if last and last.modifier is None and weapon.modifier and _are_one(last, weapon):
                last.riders += weapon.riders
                last.name = joined(last.name, ", ", weapon.name) if weapon.name else last.name
                last.modifier = weapon.modifier
            elif len(listed) < _MOST_WEAPONS:
                listed.append(weapon)
    return listed


def _are_one(unrated: Listed, rated: Listed) -> bool:
    """`Weapon: knife` over `Damage: -1`, and `bite, swipe or claw +4`; but not `knife, pistol +0`."""
    if not rated.name:
        return True
    first, second = named_type(unrated.name), named_type(rated.name)
    alike = first == second or {first, second} <= {None, "natural"} or (first and not second and rated.name.islower())
    apart = unrated.riders or rated.riders
    return unrated.source is rated.source and bool(alike) and not apart and len(unrated.name) + len(rated.name) < 100


def _in_field(source: Field, draft: FighterDraft) -> list[Listed]:
    found: list[Listed] = []
    # The last clause's weapons, for a rule that has a clause to itself: "rifle +1, L1".
    last: list[Listed] = []
    after_remark = False
    # The 2 of "Attack 2:".
    if source.label[-1:].isdigit():
        draft.claim("weapons", source.label)
    for clause in clauses(source.value):
        rest, riders = without_riders(clause.cut(_past(_JOINER, clause, 0)))
        if _NOTHING.fullmatch(rest):
            draft.claim("weapons", rest)
        elif rest:
            last = list(_in_clause(rest, source, is_first=not found))
            # The +2 of "bite +0; if two bites hit, +2" is no weapon.
            last = [each for each in last if each.name or not (found and after_remark)]
            found += last
            after_remark = not last
        if len(last) == 1:
            last[0].riders += riders
        elif riders:
            draft.leave("unread.rider", riders[0][1], source, text=one_line(clause))
    return found


def _past(optional: re.Pattern[str], clause: str, start: int) -> int:
    found = optional.match(clause, start)
    return found.end() if found else start


def _tidied(name: Span) -> Span:
    name = name.sub(_TO_HIT, "").sub(_DAMAGE_WORD, "").trimmed(" ,:;=—-/").sub(_FROM, "")
    return name.trimmed("() ") if name[:1] + name[-1:] == "()" and name.count("(") == 1 else name


def _is_name(name: Span) -> bool:
    words = name.partition("(")[0].split()
    return len(name) <= 100 and len(words) <= (8 if named_type(name) else 4) and not _REMARK.search(" ".join(words[:2]))


def _in_clause(clause: Span, source: Field, *, is_first: bool) -> Iterator[Listed]:
    first = MODIFIER.search(clause)
    if _OTHER_DICE.search(clause[: first.end() + 1] if first else clause):
        return
    if first:
        is_name_first = _DAMAGE_WORD.sub("", clause[: first.start()]).strip("(: ")
        yield from _name_first(clause, source) if is_name_first else _modifier_first(clause, source, is_first)
        return
    bare = _UNSIGNED.fullmatch(clause)
    name = _tidied(clause.group(bare, "after" if bare["after"] and not bare["name"] else "name") if bare else clause)
    if bare and _is_name(name) and (named_type(name) or (is_first and not name)):
        yield Listed(name, clause.group(bare, "digits"), source)
    elif (name := _tidied(clause)) and _is_name(name) and name.count(" ") < 5:
        yield Listed(name, None, source)


def _modifier_first(clause: Span, source: Field, is_first: bool) -> Iterator[Listed]:
    """`-2 (kick) or +1 (sword)`, `+1 sword`, `+4`."""
    modifier, opens_clause = MODIFIER.search(clause), True
    while modifier:
        start = _past(_SECOND_VALUES, clause, modifier.end() + clause.startswith(")", modifier.end()))
        following = MODIFIER.search(clause, _past(_BRACKETS, clause, start))
        words = clause.cut(start, following.start() if following else None).sub(_LAST_JOINER, "")
        name = _tidied(words.group(inner, 1) if (inner := _INNER_NAME.match(words)) else words)
        is_name = _is_name(name) and not MODIFIER.search(name)
        if not (is_name and (name or opens_clause)) and not (is_first and opens_clause):
            return
        yield Listed(name if is_name else name.cut(0, 0), clause.group(modifier), source)
        modifier, opens_clause = following, False


def _name_first(clause: Span, source: Field) -> Iterator[Listed]:
    """`claw +1 or bite (d+2, poison)`."""
    start = 0
    while modifier := MODIFIER.search(clause, start):
        before = clause.cut(_past(_JOINER, clause, start), modifier.start())
        opened = before.rfind("(") if before.rfind("(") > before.rfind(")") else None
        name = _tidied(before.cut(0, opened))
        is_another = len(before) < modifier.start() - start - 1 or name[:1].isupper() or named_type(name)
        if not _is_name(name) or (start and not (name and (is_another or misspelt_type(name)))):
            return
        closed = modifier.end() if opened is None else clause.find(")", modifier.end()) + 1 or len(clause)
        if times := _TIMES.match(clause, closed):
            name = joined(name, " " * (times[0][0] != " "), clause.group(times))
        start = _past(_BRACKETS, clause, times.end() if times else _past(_SECOND_VALUES, clause, closed))
        # In "claw +2 (damage +1)" the first number is to hit.
        if called := _CALLED_DAMAGE.search(clause, modifier.end(), start):
            modifier = MODIFIER.search(clause, called.start()) or modifier
        # In "sword - 1" the dash may be a minus, or only a dash.
        is_unsure = opened is None and modifier[0].startswith("- ") and modifier[0] != "- 0"
        yield Listed(name, None if is_unsure else clause.group(modifier), source)
