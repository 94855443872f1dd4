"""Unicode bytes to text, and the limits on a file's size."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from scuffle import limits
from scuffle.errors import ScuffleError


def check_size(size: int, most: int = limits.FILE_BYTES) -> None:
    if size > most:
        key = "limit.save_size" if most == limits.SAVE_BYTES else "limit.file_size"
        raise ScuffleError(key, megabytes=most // limits.MEGABYTE)


@contextmanager
def within_memory() -> Iterator[None]:
    """JSON can take thirty times its size in memory, so a file within the size limits may still not fit."""
    try:
        yield
    except MemoryError:
        raise ScuffleError("limit.memory") from None


def size_of(source: bytes | str) -> int:
    return len(source) if isinstance(source, bytes) or source.isascii() else len(source.encode(errors="replace"))


def decode(source: bytes | str) -> str:
    """The text of a file, with no byte-order mark and with plain newlines."""
    if isinstance(source, bytes):
        encoding = json.detect_encoding(source)
        try:
            source = source.decode(encoding)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise ScuffleError("bad_encoding", line=line, encoding=encoding.upper().removesuffix("-SIG")) from None
    if "\0" in source:
        raise ScuffleError("bad_encoding.binary")
    return source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
