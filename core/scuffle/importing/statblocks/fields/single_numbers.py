"""Reads the fields that are one number: Hit Threshold, attacks a turn, and how many there are."""

from scuffle import limits
from scuffle.importing.notes import past_limit, within_limit
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.numbered import in_digits
from scuffle.importing.statblocks.labels import WHOLE, lazy
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND

_FIRST = lazy(rf"(?:[-—=] )?{WHOLE}(?:(?: attacks?| атаки?)? {EACH_ROUND})?")
_COUNT = lazy(rf"[x×х]?{WHOLE}")
_KEYS = {"threshold": "hit_threshold", "attacks": "attacks", "count": "count"}
_LIMITS = {"attacks": ("attacks", limits.ATTACKS), "count": ("fighters", limits.FIGHTERS)}


def read_number(source: Field, draft: FighterDraft) -> None:
    key = _KEYS[source.kind]
    whole = _COUNT.fullmatch(in_digits(source.value)) if key == "count" else None
    found = whole or _FIRST.match(source.value)
    if key in draft.fields and source.value:
        draft.leave("stated_twice", source.written, source)
    elif found and not found["sign"] and (key not in _LIMITS or found["digits"].strip("0")):
        value = draft.fields[key] = within_limit(found["digits"], source.line)
        if key in _LIMITS and value > _LIMITS[key][1]:
            raise past_limit(_LIMITS[key][0], value, _LIMITS[key][1], source.line)
        draft.claim(next(source.label.parts("(")), key)
        draft.claim(source.value if whole else source.value.cut(0, found.end()), key)
