"""One block as it is being read: what has been found, and which of its text that came from."""

from dataclasses import dataclass, field
from typing import Any

from scuffle.importing.notes import Notes, excerpt
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.spans import Span


@dataclass
class FighterDraft:
    """A reader claims what it uses, and need say nothing of the rest: `accounting` reports that."""

    name: str
    notes: Notes = field(default_factory=Notes)
    abilities: dict[str, dict[str, int]] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    weapons: list[dict[str, Any]] = field(default_factory=list)
    # By row, the pool that stands alone before that line's weapons, as in "Sorcery 9; Damage Modifier +1".
    pools: dict[int, str] = field(default_factory=dict)
    # By place in the source, the field that a character went to; or None if a note says why it was left out.
    claims: dict[int, str | None] = field(default_factory=dict)
    # Fields whose wording goes into the fighter's notes, even if all of it was claimed.
    kept: set[Field] = field(default_factory=set)

    def claim(self, field: str | None, *spans: Span | None) -> None:
        self.claims.update((place, field) for span in spans if span for place in span.real_places())

    def note(self, key: str, span: Span, /, **details: object) -> None:
        self.notes.add(key, span.line, **{"name": self.name, "text": excerpt(span), **details})

    def leave(self, key: str, span: Span, source: Field, **details: object) -> None:
        """For a reader that knows better than `accounting` why it leaves something out."""
        self.kept.add(source)
        self.note(key, span, **details)
        if span.line_at(len(span) - 1) == span.line:
            self.claim(None, span)

    def unclaimed(self, span: Span) -> str:
        """The same text, with blanks for whatever is accounted for."""
        pairs = zip(span, span.places, strict=False)
        return "".join([" " if place < 0 or place in self.claims else char for char, place in pairs])
