"""The way from each released version of the record to today's."""

from typing import Any

from scuffle_bridge.foundry.record.pages import undo_key

_MINDS = ("status:shaken", "status:shattered", "status:gone")


def _keyed_events(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept screens and lines in every language, and a card's secrets by name."""
    for card in filter(None, (*record.get("cards", ()), record.get("open_card"))):
        unseen, events = card.pop("unseen", []), card.pop("events", [])
        secret = card.pop("secret", []) + unseen
        names = [*{event[role]: None for event in events for role in ("fighter", "target") if event.get(role)}]
        for event in events:
            event["keys"] = {role: names.index(event[role]) for role in ("fighter", "target") if event.get(role)}
        sees, knows = ([key for key, name in enumerate(names) if name not in hidden] for hidden in (unseen, secret))
        players = {"sees": sees, "knows": knows, "sees_all": not unseen, "knows_all": not secret}
        card["moments"] = [{"events": events, "players": players}]
        card["empty_guns"] = [[name, gun, name not in secret] for name, gun in card.get("empty_guns", ())]
    record.pop("views", None)
    return record | {"log": [], "worded_log": record.get("log", {})}


def _paged(record: dict[str, Any]) -> dict[str, Any]:
    """Version 2 held the undo history and the log itself. They are returned under `pages`."""
    done, undone, shots, witnesses, log = (
        record.pop(name, None) or {} for name in ("done", "undone", "shots", "witnesses", "log")
    )
    pages = {f"log{moment['events'][0]['seq']}_v2": moment for moment in log if moment["events"]}
    recent, changes = [*pages], [*done, *reversed(undone)]
    for place, change in enumerate(changes):
        seq = str(change["first_seq"])
        fired = [{name: shot[name] for name in ("combatant", "weapon", "used")} for shot in shots.get(seq, ())]
        entry = {"change": change, "shots": fired, "had_card": seq in shots, "witnesses": witnesses.get(seq)}
        pages[undo_key(place)] = entry
    gone = {each: {"hidden": True} for each in record.pop("gone_unseen", ())} | record.get("gone", {})
    return record | {
        "links": {each: _link_of_version_3(link) for each, link in record.get("links", {}).items()},
        "gone": {each: _link_of_version_3(link) | {"needed_until": len(changes)} for each, link in gone.items()},
        "done": len(done),
        "newest": len(changes),
        "recent": recent,
        "pages": pages,
    }


def _link_of_version_3(link: dict[str, Any]) -> dict[str, Any]:
    """What was `owed` to a deleted combatant's sheet was written at once, so it counts as synced."""
    link = {name: value for name, value in link.items() if name not in ("recounted", "recalled")}
    agreed = link.pop("agreed", {}) | link.pop("owed", {})
    synced = {key.replace("status:", "shown:") if key in _MINDS else key: on for key, on in agreed.items() if on}
    return link | {"synced": synced | ({} if "mark:dead" in agreed else {"mark:dead": None})}


MIGRATIONS = (_keyed_events, _paged)
