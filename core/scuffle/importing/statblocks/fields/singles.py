"""Reads the fields that are one value: Hit Threshold, attacks a turn, a count, `Mook: yes` and `Side: PC`."""

from scuffle import limits
from scuffle.importing.notes import past_limit, within_limit
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.numbered import in_digits
from scuffle.importing.statblocks.labels import SIDE_LABEL, WHOLE, lazy, said
from scuffle.importing.statblocks.pieces import Field, Text
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND
from scuffle.model import SIDES

_FIRST = lazy(rf"(?:[-—=] )?{WHOLE}(?:(?: attacks?| атаки?)? {EACH_ROUND})?")
_COUNT = lazy(rf"[x×х]?{WHOLE}")
_KEYS = {"threshold": "hit_threshold", "attacks": "attacks", "count": "count"}
_MOOK, _SIDE, _KIND = (said("sides", label) for label in ("mook", "side", "kind"))
_SIDES = "|".join(f"(?P<{side}>{said('sides', side)})" for side in SIDES)
_YES, _NO = rf"{said('sides', 'yes')}|[1xх+✓✔]", rf"{said('sides', 'no')}|0"
_ROLE = lazy(
    rf"(?:(?:is )?{_MOOK}\?? ?: ?(?:(?P<mook>{_YES}|{_MOOK})|{_NO})"
    rf"|(?:{_SIDE}|{_KIND}) ?: ?(?:(?P<also_mook>{_MOOK})|{_SIDES}))\.?"
)


def read_number(source: Field, draft: FighterDraft) -> None:
    key = _KEYS[source.kind]
    whole = _COUNT.fullmatch(in_digits(source.value)) if key == "count" else None
    found = whole or _FIRST.match(source.value)
    if key in draft.fields and source.value:
        draft.leave("stated_twice", source.written, source)
    elif found and not found["sign"] and (key == "hit_threshold" or found["digits"].strip("0")):
        value = draft.fields[key] = within_limit(found["digits"], source.line)
        if key == "attacks" and value > limits.ATTACKS:
            raise past_limit(key, value, limits.ATTACKS, source.line)
        draft.claim(key, next(source.label.parts("(")), source.value if whole else source.value.cut(0, found.end()))


def read_side(texts: list[Text], draft: FighterDraft) -> list[Text]:
    """Returns the texts that it did not use. A side that it does not know, such as "allies", is reported."""
    left = []
    for text in texts:
        if not (found := _ROLE.fullmatch(text.text)):
            left.append(text)
            if SIDE_LABEL.match(text.text):
                draft.note("unread", text.text)
        elif found.lastgroup in SIDES:
            draft.fields["side"] = found.lastgroup
            draft.note("side_read", text.text, side=found.lastgroup)
            draft.claim("side", text.text)
        else:
            draft.fields["mook"] = bool(found.lastgroup) or None
            draft.claim("mook", text.text)
    return left
