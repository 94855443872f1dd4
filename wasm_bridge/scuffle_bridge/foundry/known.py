"""The latest records, by keys that the host gives them, so that it need not send a long one with every request."""

from scuffle_bridge.foundry.snapshot import Json
from scuffle_bridge.request import Request

_KEPT = 16
_records: dict[str, str] = {}


def keep(key: str | None, record: str | None) -> None:
    if key and record:
        _records[key] = record
        for old in [*_records][:-_KEPT]:
            del _records[old]


def snapshot_of(envelope: Request) -> Json | None:
    """With its record, if only the key was sent. None if that is forgotten: the host then sends it in full."""
    snapshot, key = envelope.get("snapshot", dict), envelope.optional("record_key", str)
    if key is None or "record" in snapshot:
        keep(key, snapshot.get("record"))
        return snapshot
    return snapshot | {"record": _records[key]} if key in _records else None
