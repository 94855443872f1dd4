"""Text as it was pasted, to clean lines: without Markdown, HTML and a PDF's typography."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from scuffle.importing.notes import Notes
from scuffle.importing.statblocks.labels import BARE_STAT, LABEL, label_alone, lazy, said
from scuffle.importing.statblocks.layout.tables import untabled
from scuffle.importing.statblocks.pieces import BOLD, Style, Text
from scuffle.importing.statblocks.spans import Span, joined

# Ends a line without ending a table's row, as <br> does.
_BREAK = "\0"
_TAG = r"(?: [^<>\n]{0,200}+)?/?>"
_Change = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
_CHARACTERS: tuple[_Change, ...] = (
    (lazy(r"&#?\w{1,10};", 0), lambda entity: html.unescape(entity[0]).replace("\n", " ")),
    (lazy("\x1b\\[[0-9;]{0,20}m|[\v\f\x1c-\x1f]", 0), lambda control: " " * (len(control[0]) == 1)),
    # The rest are not ASCII.
    (lazy("\xad(?= ?\n)", 0), "-"),
    (lazy("[\u200b\u200e\u200f\u2060\ufeff\xad]++", 0), ""),
    (lazy("[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]", 0), " "),
    (lazy("[\ud800-\udfff]", 0), "\ufffd"),
    (lazy("[\ufb00-\ufb06\uff01-\uff5e]", 0), lambda wide: unicodedata.normalize("NFKC", wide[0])),
    (lazy(".[\u0300-\u036f]{1,4}", 0), lambda accented: unicodedata.normalize("NFC", accented[0])),
    (lazy("、", 0), ", "),
    # A long dash is a minus only where it clings to a number.
    (lazy(r"[\u2010-\u2013\u2212\ufe63]|—(?=[0-9])(?:(?<![\w)]—)(?<!\) —)|(?<=\bd—))", 0), "-"),
)
_HTML: tuple[_Change, ...] = (
    (lazy(rf"<h([1-6]){_TAG}|<caption{_TAG}"), lambda tag: "\n" + "#" * int(tag[1] or 6) + " "),
    (lazy(r"</?(?:b|strong)>|\[/?b\]"), "**"),
    (lazy(r"(?:(?<!\s)\s++)?</t[dh]>\s*+"), "|"),
    (lazy(rf"<(?:t[dh]|/tr|/?t(?:head|body|foot)){_TAG}\s*+"), ""),
    (lazy(rf"<tr{_TAG}\s*+"), "\n|"),
    (lazy(rf"</?table{_TAG}"), "\n\n"),
    (lazy(r"</(?:p|div|li|caption|h[1-6])>|<br ?/?>|<!--|-->"), _BREAK),
    (lazy(rf"</?(?:p|div|span|[uo]l|li|i|em|u|a|su[bp]|hr|details|summary|blockquote){_TAG}"), " "),
)
_NOT_BLANK = lazy(r"^[^\S\n]*+\S[^\n]*+", re.MULTILINE)
# Whole sentences with no markup, colon or bracket, in which any number counts something: "and 3 boats lie there".
_PROSE = lazy(
    r"(?=[A-ZА-ЯЁ].{40})(?:[^\W\d_]++[-'’,;.!?\"”»]{0,2}+(?: [\"“«]?(?:(?<![Hh]ealth )"
    r"(?<!доровье )[0-9]++ (?!and |or |per |for |на |за )(?=[a-zа-я]{2,}+ [a-zа-я]))?)?)++(?<=[.!?])",
    0,
)
# More lines of prose than a block ever takes from below its stats, and from above them.
_PROSE_BELOW, _PROSE_ABOVE = 26, 13
_SPACES = lazy(r"\s{2,}+|\t", 0)
_MARKED = lazy(r"[*_`\\\[]|^[-+=#>•◦▪·~]|^[0-9]{1,2}[.)](?: |$)", 0)
_RULE = lazy(r"[-=*_~` ]*+|```\w*+", 0)
_PREFIX = lazy(r"(?:> ?)*+(?:(?P<hashes>#{1,6}+) ?|(?P<bullet>[-+*] |[•◦▪·] ?|[0-9]{1,2}[.)] ))?", 0)
_SECTION = lazy(
    rf"(?-i:[A-ZА-Я]?[0-9]{{1,2}}|[IVX]{{1,4}})(?:(?:\.[0-9]{{1,2}})+\.?|[.)]) (?=.)|"
    rf"{said('labels', 'step')} [0-9]{{1,2}}(?:[.:)]| [-—]) (?=.)"
)
_STRONG = lazy(r"(?:\*\*|__)\*?([^*_]{1,300}+)\*?(?:\*\*|__)(?=([* ]*+[:(])?)", 0)
_ITALIC = lazy(r"([*_])[^*_]++\1", 0)
_LINK = lazy(r"!?\[([^\[\]]{0,200}+)\]\((?![-+0-9]|d[-+])[^()\s]{0,300}+\)|\[\[([^\[\]]{0,200}+)\]\]", 0)
_ESCAPE = lazy(r"\\(?=[^\w\s]|_|$)", 0)
_EMPHASIS = lazy(r"(?<![\w*])(\*{1,3}+)(?=\S)(.{1,300}?)\1(?![*HН])", 0)
# The stars of "L1*" are Lethality's, and "8*2" must not close up into 82.
_STRAY = lazy(
    r"(?P<kept>(?:\b[lл]|(?:lethality|летальность|смертоносность):? )[0-9]\*++)|(?P<space>(?<=[0-9])[*`]++(?=\w))|"
    r"[*`]++|(?<![^\W_])_++|(?<!_)_++(?![^\W_])"
)


def _is_prose(line: re.Match[str]) -> bool:
    return bool(_PROSE.fullmatch(text := line[0])) and not (LABEL.match(text) or BARE_STAT.match(text))


def _raw_lines(text: Span) -> Iterator[Text]:
    """The middle of a long run of prose belongs to no block, and so goes on as one piece."""
    last = -2
    for is_prose, run in groupby(_NOT_BLANK.finditer(text), _is_prose):
        spans = [line.span() for line in run]
        if is_prose and (middle := spans[_PROSE_BELOW:-_PROSE_ABOVE]):
            spans[_PROSE_BELOW:-_PROSE_ABOVE] = [(middle[0][0], middle[-1][1])]
        for start, end in spans:
            yield Text(text.cut(start, end), "plain", start > last + 1, is_prose=is_prose)
            last = end


def lines_of(text: Span, notes: Notes) -> Iterator[Text]:
    has_tags = "<" in text or "[" in text or "-->" in text
    for pattern, new in _CHARACTERS[: 2 if text.isascii() else None] + _HTML * has_tags:
        text = text.sub(pattern, new)
    ruled = False
    for raw in untabled([*_raw_lines(text)], notes):
        for place, part in enumerate(raw.text.parts(_BREAK)):
            line = raw if raw.is_prose and not ruled else _clean(part, raw, gap=ruled or (raw.gap and not place))
            ruled = not line.text and (line.gap or _BREAK not in raw.text)
            if line.text:
                yield line


def _clean(text: Span, raw: Text, *, gap: bool) -> Text:
    if "  " in (text := text.trimmed()) or "\t" in text:
        text = text.sub(_SPACES, " ")
    if not _MARKED.search(text):
        return Text(text, raw.style, gap)
    prefix = _PREFIX.match(text)
    assert prefix
    marker, text = text.group(prefix, "bullet") if prefix["bullet"] else None, text.cut(prefix.end())
    if _RULE.fullmatch(text):
        # A dash alone on its line may be waiting for a number.
        return Text(text if text == "-" else text.cut(0, 0), gap=gap)
    strong = _STRONG.match(text)
    style: Style = "bullet" if prefix["bullet"] else "italic" if _ITALIC.fullmatch(text) else "plain"
    if prefix["hashes"] or (strong and text[strong.end() :] in ("", ":")):
        style = "heading"
    lead = _unmarked(text.group(strong, 1)) if strong else None
    if strong and label_alone(strong[1]):
        # A label in bold needs no colon of its own.
        text = text.sub(_STRONG, partial(_with_colon, text))
    text = _unmarked(text.cut(0, len(text.rstrip("# "))))
    if style == "heading" and (section := _SECTION.match(text)):
        marker, text = text.cut(0, section.end()), text.cut(section.end())
    level = len(prefix["hashes"] or "") or BOLD
    return Text(text, style if raw.style == "plain" else raw.style, gap, level, lead, marker)


def _with_colon(text: Span, strong: re.Match[str]) -> Span:
    is_label = label_alone(strong[1].strip()) and not strong[2]
    return joined(text.group(strong, 1).trimmed(" .:"), ": ") if is_label else text.group(strong)


def _unmarked(text: Span) -> Span:
    linkless = text.sub(_LINK, lambda link: text.group(link, link.lastindex or 0)).sub(_ESCAPE, "")
    bare = linkless.sub(_EMPHASIS, lambda pair: linkless.group(pair, 2))
    bare = bare.sub(_STRAY, lambda marks: bare.group(marks) if marks["kept"] else " " * bool(marks["space"]))
    return bare.sub(_SPACES, " ").trimmed()
