"""Reads the fields that give a fighter's part in the scene, such as `Mook: yes`, `Side: PC` and `Type: mook`."""

from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import SIDE_LABEL, lazy, said
from scuffle.importing.statblocks.pieces import Text
from scuffle.model import SIDES

_MOOK, _SIDE, _KIND = (said("sides", label) for label in ("mook", "side", "kind"))
_SIDES = "|".join(f"(?P<{side}>{said('sides', side)})" for side in SIDES)
_YES, _NO = rf"{said('sides', 'yes')}|[1xх+✓✔]", rf"{said('sides', 'no')}|0"
_ROLE = lazy(
    rf"(?:(?:is )?{_MOOK}\?? ?: ?(?:(?P<mook>{_YES}|{_MOOK})|{_NO})"
    rf"|(?:{_SIDE}|{_KIND}) ?: ?(?:(?P<also_mook>{_MOOK})|{_SIDES}))\.?"
)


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
            draft.claim(text.text, "side")
        else:
            draft.fields["mook"] = bool(found.lastgroup) or None
            draft.claim(text.text, "mook")
    return left
