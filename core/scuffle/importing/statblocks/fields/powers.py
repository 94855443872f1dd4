"""Finds the powers among a block's remarks: paragraphs with a cost, and lists such as "Other Powers: Strength"."""

from itertools import pairwise

from scuffle import limits
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import CAPITAL, is_russian, label_alone, lazy, said
from scuffle.importing.statblocks.rules.phrases import plainly
from scuffle.importing.statblocks.rules.powers import Power, is_bought, power_from, split_name
from scuffle.importing.statblocks.rules.sentences import read_sentence
from scuffle.importing.statblocks.rules.taking import take
from scuffle.importing.statblocks.spans import Span, joined, joined_by
from scuffle.model import role_of
from scuffle.names import fold
from scuffle.words import say
from scuffle.words.rule_like import is_rule_like

_LIST = lazy(
    rf"(?:(?:(?P<free>free|бесплатные)|\w+) )?{said('labels', 'powers')}(?: ?: |$)|(?:special abilities|"
    rf"\w+ые способности)(?:: |$)"
)
# "It can spend 2 Magic to attack again (Contempt of Court)."
_NAME_LAST = lazy(rf" \(({CAPITAL}[^()0-9]{{2,40}})\)\.?$")
# Where a paragraph goes on with another power, or with any other label.
_NEXT = lazy(
    rf"(?<=[.;]) (?!cost|effect|on |стоимость|эффект|при )(?={CAPITAL}[^:.;,()0-9]{{1,40}}+(?:\([^()]*+\))?: |"
    r"\w+ (?:can|may) also spend)"
)


def without_powers(text: Span, heading: Span | None, draft: FighterDraft) -> Span:
    """What is left of a paragraph once its powers are taken. `heading` is the last one above it."""
    listing = _LIST.match(text) or _LIST.match(heading or "")
    if not (listing or is_bought(text)):
        return text
    start = listing.end() if listing and listing.string is text else 0
    label, rest = split_name(text)
    if label_alone(label) == "aside" and split_name(rest)[0]:
        start = len(text) - len(rest)
    starts = [start, *(mark.end() for mark in _NEXT.finditer(text, start)), len(text)]
    parts = [text.cut(*ends).trimmed("; ") for ends in pairwise(starts)]
    items = [*clauses(parts[0])] if listing and ") — " not in parts[0] else []
    items *= all(map(_is_listed, items))
    is_free = bool(listing and listing["free"])
    unknown = [item for item in items if not (_take_rule(item, draft) or _take(item, heading, draft, is_free=is_free))]
    others = [part for part in parts[bool(items) :] if not _take(part, heading, draft, is_free=is_free)]
    if unknown:
        draft.note("unread.powers", unknown[0], items=unknown[:20])
        draft.claim(None, *unknown)
    if len(left := unknown + others) == len(items + parts[bool(items) :]):
        return text
    return joined(text.cut(0, start), joined_by(", " if items else " ", left)) if left else text.cut(0, 0)


def _is_listed(item: str) -> bool:
    name, rest = split_name(item)
    return bool(name) and ":" not in item[: len(name) + 1] and (not rest or (rest[0] == "(" and rest[-1] == ")"))


def _take_rule(item: Span, draft: FighterDraft) -> bool:
    """In a list, "Unfeeling" and "Regeneration (2 Health per round)" cost nothing, and always hold."""
    name, rest = split_name(item)
    facts = read_sentence(plainly(rest.strip("()") or name), fold(name) * bool(rest), "") if is_rule_like(item) else []
    return take(facts, draft, item)


def _take(part: Span, heading: Span | None, draft: FighterDraft, *, is_free: bool) -> bool:
    name, rest = split_name(part)
    if not name and (last := _NAME_LAST.search(rest)):
        name, rest = last[1], rest[: last.start()]
    is_headed = not name and heading is not None and not label_alone(heading) and not _LIST.match(heading)
    is_named = is_headed or bool(name and not label_alone(name))
    if not is_named:
        name = say("import.power", "ru" if is_russian(part) else "en", number=len(draft.fields.get("powers", ())) + 1)
    name = str(heading)[:100] if is_headed else name
    power = power_from(name, rest, draft.abilities, owner=draft.name, is_free=is_free)
    powers: list[Power] = draft.fields.get("powers", [])
    names = [fold(each if isinstance(each, str) else each["name"]) for each in (*powers, power)]
    if names[-1] in names[:-1] or len(powers) == limits.POWERS or not _is_theirs(power, draft, is_named, part):
        return False
    draft.fields["powers"] = [*powers, power]
    draft.claim("powers", part, heading if is_headed else None)
    key = "rule_read.power" if isinstance(power, str) or "text" not in power else "unread.power"
    is_idle = isinstance(power, dict) and power.keys() <= {"name", "cost", "uses", "when", "text"}
    draft.note("unread.power.idle" if is_idle else key, part, power=power if isinstance(power, str) else power["name"])
    return True


def _is_theirs(power: Power, draft: FighterDraft, is_named: bool, text: str) -> bool:
    """In "a 1-point Bargain spend" and "he spends 2 Scuffling on each attack", nobody has a power."""
    if isinstance(power, str):
        return True
    cost, does = power.get("cost"), power.keys() - {"name", "cost", "uses", "when", "text", "auto"}
    own = {each for each in draft.abilities if role_of(each) == "power" or each == "sorcery"}
    is_magic = bool(own & cost.keys() if isinstance(cost, dict) else own and cost)
    is_bare = isinstance(cost, int) and f"({cost})" in text
    return is_magic or bool(does and (is_named or cost)) or (is_named and bool(cost or "uses" in power) and not is_bare)
