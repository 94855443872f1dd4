"""What the stages hand to one another."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from scuffle.importing.statblocks.spans import Span, joined

# "name" is a name beyond doubt, and "row" one that a table gives to all of its row or column. "cell" is a table's
# other text, "mention" a sentence that leads into stats, and "aside" a field that the rules do not use.
Style = Literal["plain", "heading", "italic", "bullet", "name", "row", "cell", "mention", "aside", "footer"]
FieldKind = Literal["abilities", "threshold", "armor", "weapons", "attacks", "count", "modifier", "aside"]
# A line in bold ranks below Markdown's six levels of heading.
BOLD = 7


class Text(NamedTuple):
    """A line, or a part of one. Pieces of one unwrapped line have the same `row`."""

    text: Span
    style: Style = "plain"
    # A blank line came first.
    gap: bool = False
    level: int = BOLD
    # Its opening words in bold, or for a mention the likeliest name.
    lead: Span | None = None
    # The bullet or the number of a list or a section that stood before it.
    marker: Span | None = None
    # A number in it that stood alone among page furniture, and may be a page's.
    doubt: Span | None = None
    row: int = 0
    # It can hold no markup, table or stat, so most stages need not look at it.
    is_prose: bool = False

    @property
    def line(self) -> int:
        return self.text.line


@dataclass(eq=False)
class Field:
    """A stat. Its label may be empty."""

    kind: FieldKind
    label: Span
    value: Span
    within: Text

    @property
    def line(self) -> int:
        return (self.label or self.value).line

    @property
    def written(self) -> Span:
        return joined(self.label, ": ", self.value).trimmed() if self.label else self.value


def unlabelled(kind: FieldKind, value: Span, within: Text) -> Field:
    return Field(kind, value.cut(0, 0), value, within)


Piece = Text | Field
