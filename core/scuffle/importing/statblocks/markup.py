"""Text as it was pasted, to clean lines: without Markdown, HTML and a PDF's typography."""

import html
import re
import unicodedata
from collections.abc import Iterator

from scuffle.importing.notes import whole_text
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.pieces import BOLD, Style, Text
from scuffle.importing.statblocks.tables import untabled

_PLAINER = str.maketrans(
    dict.fromkeys("\v\f\x1c\x1d\x1e\x1f\x85\xa0\u2028\u2029\u202f\u205f\u3000", " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200B)), " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212\ufe63", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\xad", "")
    | {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))}
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_LONG_MINUS = re.compile(r"(?<![\w)])(?<![\w)] )—(?=[0-9])|(?<=\w )—(?=[0-9])|(?<=\bd)—(?=[0-9])")
# A word or a label that a line's end cut in two is made whole on the second line.
_CUT_WORD = re.compile(rf"(?<![\w-])({labels.LETTER}{{2,20}}+)[-\xad] ?\n *+(?=[a-zа-яё]{{2}})(?!to-|hand\b)")
_CUT_LABEL = re.compile(
    r"\b(hit(?= ?\n *+threshold)|(?:alertness|stealth|damage)(?= ?\n *+modifier)|stability(?= ?\n *+loss)|"
    r"(?:general|special|investigative)(?= ?\n *+abilities:)|s(?:cuffl|hoot)ing(?= ?\n *+weapons/)|"
    r"модификатор(?= ?\n *+[а-я])|порог(?= ?\n *+[а-я])|потеря(?= ?\n *+[а-я])|общие(?= ?\n *+способности)) ?\n *+",
    re.IGNORECASE,
)
# After "…, Health" the line "8. Armor: 1" is no item of a numbered list.
_CUT_NUMBER = re.compile(
    rf"((?:[,;] (?:{labels.KNOWN})|(?:{labels.THRESHOLD}|{labels.ARMOR}):)) ?\n *+([0-9]{{1,2}}\.) ", re.IGNORECASE
)
_ATTRIBUTES = r"(?: [^<>\n]{0,200}+)?"
_HTML = (
    (re.compile(rf"<h([1-6]){_ATTRIBUTES}>", re.IGNORECASE), lambda tag: "<br>" + "#" * int(tag[1]) + " "),
    (re.compile(r"</?(?:b|strong)>|\[/?b\]", re.IGNORECASE), lambda _: "**"),
    (re.compile(r"</t[dh]>", re.IGNORECASE), lambda _: "\t"),
    (re.compile(r"</(?:p|div|li|tr|h[1-6])>|<br ?/?>|<!--|-->", re.IGNORECASE), lambda _: "<br>"),
    (
        re.compile(
            rf"</?(?:p|div|span|[uo]l|li|i|em|u|a|su[bp]|t(?:able|head|body|[rdh])|hr|details|summary|blockquote)"
            rf"{_ATTRIBUTES}/?>",
            re.IGNORECASE,
        ),
        lambda _: " ",
    ),
)
_MARKED = re.compile(r"[*_`\\\[]|^[-+=#>•◦▪·~]|^[0-9]{1,2}[.)] ")
_RULE = re.compile(r"[-=*_~` ]*+|```\w*+")
_PREFIX = re.compile(
    r"(?:> ?)*+(?:(?P<hashes>#{1,6}+) ?|(?P<bullet>[-+*] (?![0-9]{1,3}(?:$| \())|[•◦▪·] ?|[0-9]{1,2}[.)] ))?"
)
_STRONG = re.compile(r"(?:\*\*|__)\*?([^*_]{1,300}+)\*?(?:\*\*|__)")
_ITALIC = re.compile(r"([*_])[^*_]++\1")
_LINK = re.compile(r"!?\[([^\[\]]{0,200}+)\]\((?![-+0-9]|d[-+])[^()\s]{0,300}+\)|\[\[([^\[\]]{0,200}+)\]\]")
_ESCAPE = re.compile(r"\\([^\w\s]|_|$)")
_BETWEEN_DIGITS = re.compile(r"(?<=[0-9])[*_`]++(?=\w)")
# The stars of Lethality, as in "L1**H", are no emphasis. They go by another character while that is removed.
_STARS = re.compile(
    r"(?P<rating>(?:\b[LЛlл]|(?i:lethality|летальность|смертоносность):? )[0-9])?(?P<stars>(?:\\?\*)++)"
)
_STAR = "\u2217"
_EMPHASIS = re.compile(r"[*`]++|(?<![^\W_])_++|(?<!_)_++(?![^\W_])")


def lines_of(text: str) -> Iterator[Text]:
    gap = True
    for number, raw in untabled(enumerate(_plain(text).split("\n"), 1)):
        if not raw:
            gap = True
            continue
        for part in raw.split("<br>"):
            line = _clean(number, " ".join(part.split()), gap)
            gap = not line.text and (gap or "<br>" not in raw)
            if line.text:
                yield line


def _plain(text: str) -> str:
    """The same lines, in plainer characters."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
    text = _CUT_WORD.sub("\n\\1", _COLOUR.sub("", whole_text(text)))
    if not text.isascii():
        text = _LONG_MINUS.sub("-", _composed(text.translate(_PLAINER)))
    if "<" in text or "[" in text or "-->" in text:
        for pattern, replacement in _HTML:
            text = pattern.sub(replacement, text)
    if re.search(r"\n *+[0-9]{1,2}\. ", text):
        text = _CUT_NUMBER.sub("\\1 \\2\n", text)
    return _CUT_LABEL.sub("\n\\1 ", text)


def _composed(text: str) -> str:
    # In slices, because sorting one endless run of accents takes quadratic time.
    return re.sub(r"(?s).{1,200}+[\u0300-\u036f]{0,4}+", lambda part: unicodedata.normalize("NFC", part[0]), text)


def _clean(number: int, text: str, gap: bool) -> Text:
    if not _MARKED.search(text):
        return Text(number, text, "plain", gap)
    prefix = _PREFIX.match(text)
    assert prefix
    text = _with_stars_kept(text[prefix.end() :])
    if _RULE.fullmatch(text):
        return Text(number, "")
    strong = _STRONG.match(text)
    style: Style = "plain"
    if prefix["hashes"] or (strong and text[strong.end() :] in ("", ":")):
        style = "heading"
    elif prefix["bullet"]:
        style = "bullet"
    elif _ITALIC.fullmatch(text):
        style = "italic"
    if strong and labels.ALONE.fullmatch(strong[1].strip()):
        text = _STRONG.sub(_with_colon, text)
    lead = _unmarked(strong[1]) if strong else ""
    return Text(number, _unmarked(text.rstrip("# ")), style, gap, len(prefix["hashes"] or "") or BOLD, lead)


def _with_stars_kept(text: str) -> str:
    opened = 0

    def kept(run: re.Match[str]) -> str:
        nonlocal opened
        stars, bare = run["stars"].count("*"), run["stars"].replace("\\*", "").count("*")
        if not run["rating"]:
            opened = opened - bare if 0 < opened <= bare or text[run.end() : run.end() + 1] in " " else opened + bare
            opened = max(0, opened)
            return run[0]
        closing = opened if opened <= bare and text[run.end() : run.end() + 1] not in ("H", "Н") else 0
        opened -= closing
        return run["rating"] + _STAR * (stars - closing) + "*" * closing

    return _STARS.sub(kept, text) if re.search(r"[0-9]\\?\*", text) else text


def _with_colon(strong: re.Match[str]) -> str:
    """A label in bold needs no colon of its own."""
    following = strong.string[strong.end() : strong.end() + 3].lstrip("* ")
    if not labels.ALONE.fullmatch(strong[1].strip()) or following.startswith((":", "(")):
        return strong[0]
    return strong[1].strip(" .:") + ": "


def _unmarked(text: str) -> str:
    text = _ESCAPE.sub(r"\1", _LINK.sub(lambda link: link[1] or link[2] or "", text))
    # "8*2" must not close up into 82.
    return " ".join(_EMPHASIS.sub("", _BETWEEN_DIGITS.sub(" ", text)).split()).replace(_STAR, "*")
