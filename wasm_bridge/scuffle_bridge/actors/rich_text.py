"""A sheet's notes are HTML; a fighter's are text."""

import html
import re

from scuffle.importing import whole_text
from scuffle_bridge.actors.sheet import table

_BREAK = re.compile(r"<(?:br ?/?|/p|/div|/li|/tr|/h[1-6])>", re.IGNORECASE)
_TAG = re.compile("</?[A-Za-z][^<>]*+>")
# `html.unescape` fails on a number of thousands of digits.
_ENTITY = re.compile("&#?[0-9A-Za-z]{1,32};")


def as_notes(text: str) -> dict[str, str]:
    """System 9.17 stores this object. System 10 takes its `html` as it creates the document."""
    markup = "<p>{}</p>".format(html.escape(text).replace("\n", "<br>")) if text else ""
    return {"format": "richText", "source": markup, "html": markup}


def as_text(notes: object) -> str:
    markup = notes if isinstance(notes, str) else table(notes).get("html") or table(notes).get("source")
    if not isinstance(markup, str):
        return ""
    text = _TAG.sub("", _BREAK.sub("\n", markup))
    return whole_text(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)).strip()
