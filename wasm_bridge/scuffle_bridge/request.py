"""A request's fields, checked as they are read."""

from binascii import Error as Base64Error
from binascii import a2b_base64
from typing import Any, TypeVar

from scuffle.errors import ScuffleError
from scuffle.formats import StoredState, read_stored
from scuffle.model import State
from scuffle.words import LANGUAGES
from scuffle_bridge.code_pages import as_unicode

Json = dict[str, Any]
_Value = TypeVar("_Value")


class Request:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise ScuffleError("bad_request")
        self.fields: dict[str, Any] = fields
        self.lang: str = fields["lang"] if fields.get("lang") in LANGUAGES else "en"

    def optional(self, name: str, kind: type[_Value]) -> _Value | None:
        return None if self.fields.get(name) is None else self.get(name, kind)

    def get(self, name: str, kind: type[_Value]) -> _Value:
        value = self.fields.get(name)
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            raise ScuffleError("bad_request.field", field=name)
        return value

    def source(self) -> Any:
        """A file: its bytes as `base64`, in the request's `encoding` if any; or else `encounter`, as text or JSON."""
        if "base64" not in self.fields:
            return self.fields.get("encounter")
        return as_unicode(self.file_bytes(), self.optional("encoding", str))[0]

    def file_bytes(self) -> bytes:
        try:
            return a2b_base64(self.get("base64", str))
        except (Base64Error, ValueError):
            raise ScuffleError("bad_request.field", field="base64") from None

    def state(self) -> State:
        state: State = read_stored(StoredState, self.get("state", dict))
        return state
