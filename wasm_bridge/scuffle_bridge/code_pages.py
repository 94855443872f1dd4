"""Files that are not Unicode, as Windows and its console save them. The core reads only Unicode."""

import re
from contextlib import suppress
from itertools import islice

from scuffle.errors import ScuffleError
from scuffle.formats import decode, format_of

# Russian Windows, its console, and Western Windows. Each further one makes a short text likelier to be misjudged.
_LIKELY = ["cp1251", "cp866", "cp1252"]
# The library judges by proportions, so it is shown only the words that are not ASCII, and enough of them.
_WORD = re.compile(rb"(?<!\w)\w*+[ :]{0,2}[\x80-\xff][\w\x80-\xff]{0,40}")
_MOST_WORDS, _REPEATS = 200, 20


def as_unicode(content: bytes, encoding: str | None = None) -> tuple[bytes, str | None]:
    """The file in Unicode, and its encoding if that was a guess. What is no text stays as it is, to be refused."""
    if encoding:
        return _recoded(content, encoding), None
    with suppress(ScuffleError):
        decode(content)
        return content, None
    if b"\0" in content or format_of(content):
        return content, None
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    words = [word[0][-80:] for word in islice(_WORD.finditer(content), _MOST_WORDS)]
    best = from_bytes(b" ".join(words * _REPEATS), cp_isolation=_LIKELY, preemptive_behaviour=False).best()
    return (_recoded(content, best.encoding), best.encoding) if best and words else (content, None)


def _recoded(content: bytes, encoding: str) -> bytes:
    try:
        return content.decode(encoding).encode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ScuffleError("bad_encoding", line=line, encoding=encoding.upper()) from None
    except (LookupError, ValueError):
        raise ScuffleError("bad_encoding.unknown", encoding=encoding[:60]) from None
