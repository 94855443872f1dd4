"""Who is told of a command that was private or hidden: of its undoing, and of their own part in it."""

from dataclasses import replace

from scuffle import present
from scuffle.model import Entry, State
from scuffle.session import GM, seen_by
from scuffle_bridge.foundry.record.record import Card, Moment
from scuffle_bridge.foundry.world.snapshot import Sender
from scuffle_bridge.viewing import hidden_in

# Everyone's window shows these, whoever brought them about.
COMMON_KNOWLEDGE = ("round", "winner")
_ALWAYS_THE_OWNERS = ("strain", "consciousness")


def told(moment: Moment, state: State, *, gm: bool, plays: tuple[int, ...] = ()) -> list[Entry]:
    """A hidden fighter (H8) is not hidden from the player who `plays` them."""
    viewer = GM if gm else replace(moment.players, plays=plays or moment.players.plays)
    events = seen_by(viewer, State(state.rules), moment.events)[1]
    return [event | {"editor": moment.editor} for event in events] if moment.editor else events


def told_in_log(moment: Moment, state: State, reader: Sender, plays: tuple[int, ...]) -> list[Entry]:
    events = told(moment, state, gm=reader.gm, plays=plays)
    if reader.gm or moment.audience is None or reader.id in moment.audience:
        return events
    own = moment.asides.get(reader.id, ())
    return [event for event in events if event["type"] in COMMON_KNOWLEDGE or event["seq"] in own]


def witnesses(moment: Moment, state: State, earlier: list[str] | None) -> list[str] | None:
    """The players who saw a command, or None if all did. `earlier` saw it before this answer to its question."""
    lines = present.lines(told(moment, state, gm=False), "en")
    audience = moment.audience if any(line["type"] not in COMMON_KNOWLEDGE for line in lines) else []
    return None if audience is None or earlier is None else sorted({*earlier, *audience, *moment.asides})


def asides(card: Card, moment: Moment, sender: Sender, owners: dict[int, list[str]]) -> dict[str, list[int]]:
    """In another's private command, a player still sees their consciousness roll, and what comes of their answer."""
    found: dict[str, list[int]] = {}
    for event in moment.events if card.mode != "public" else ():
        keys = event.get("keys", {})
        readers = [*owners.get(keys.get("fighter"), ())] if event["type"] in _ALWAYS_THE_OWNERS else []
        if sender.id in owners.get(keys.get("fighter", keys.get("target")), ()):
            readers.append(sender.id)
        for reader in dict.fromkeys(readers):
            if reader != card.sender and (reader, "blind") != (sender.id, sender.mode):
                found.setdefault(reader, []).append(event["seq"])
    return found


def _plays(reader: str, owners: dict[int, list[str]]) -> tuple[int, ...]:
    return tuple(key for key, users in owners.items() if reader in users)


def hidden_parts(moment: Moment, state: State, owners: dict[int, list[str]]) -> dict[str, list[int]]:
    """What the card leaves out for each player who may read it, because their own fighter was hidden."""
    readers = {one for key in hidden_in(moment.events) for one in owners.get(key, ())}
    found = {}
    for reader in sorted(readers if moment.audience is None else readers & {*moment.audience}):
        own, common = told(moment, state, gm=False, plays=_plays(reader, owners)), told(moment, state, gm=False)
        found[reader] = [event["seq"] for event in own if event not in common]
    return {reader: own for reader, own in found.items() if own}


def aside_cards(moment: Moment, owners: dict[int, list[str]], stem: str, revision: int) -> list[Card]:
    """They carry no dice, or the other players would be shown that something was rolled."""
    cards = []
    for place, (reader, own) in enumerate(moment.asides.items()):
        events = [event for event in moment.events if event["seq"] in own]
        part = replace(moment, events=events, asides={}, players=replace(moment.players, plays=_plays(reader, owners)))
        cards.append(Card(f"{stem[:9]}P{place:02}{revision % 10_000:04}", reader, "self", 1, [part]))
    return cards


def dice_in_sight(moment: Moment, state: State, rolls: list[tuple[int, str]]) -> list[str]:
    """Each roll comes with the event that it led to. Players are not shown a hidden token's, or a foe's own."""
    dice = {event["seq"]: event.get("die") for event in moment.events}
    in_sight = {event["seq"] for event in told(moment, state, gm=False) if event.get("die") == dice[event["seq"]]}
    return [roll for seq, roll in rolls if seq in in_sight or len(in_sight) == len(dice)]
