"""Who is told of a command that was private or hidden: of its undoing, and of their own part in it."""

from dataclasses import replace

from scuffle import present
from scuffle.model import Entry, State
from scuffle.session import GM, Session, seen_by
from scuffle_bridge.foundry.record.record import Card, Moment
from scuffle_bridge.foundry.world.snapshot import Json, Sender

# Everyone's window shows these, whoever brought them about.
COMMON_KNOWLEDGE = ("round", "winner")
_ALWAYS_THE_OWNERS = ("strain", "consciousness")


def told(moment: Moment, state: State, *, gm: bool) -> list[Entry]:
    events = seen_by(GM if gm else moment.players, State(state.rules), moment.events)[1]
    return [event | {"editor": moment.editor} for event in events] if moment.editor else events


def _for_player_of(moment: Moment, plays: tuple[int, ...]) -> Moment:
    """A hidden fighter (H8) is not hidden from their own player."""
    return replace(moment, players=replace(moment.players, plays=plays))


def told_in_log(moment: Moment, state: State, reader: Sender, plays: tuple[int, ...]) -> list[Entry]:
    events = told(_for_player_of(moment, plays), state, gm=reader.gm)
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
    keys = (event.get("keys", {}).items() for event in moment.events)
    readers = {one for each in keys for role, key in each if role.startswith("hidden_") for one in owners.get(key, ())}
    found = {}
    for reader in sorted(readers if moment.audience is None else readers & {*moment.audience}):
        own, common = (told(_for_player_of(moment, plays), state, gm=False) for plays in (_plays(reader, owners), ()))
        found[reader] = [event["seq"] for event in own if event not in common]
    return {reader: own for reader, own in found.items() if own}


def aside_cards(moment: Moment, owners: dict[int, list[str]], stem: str, revision: int) -> list[Card]:
    """They carry no dice, or the other players would be shown that something was rolled."""
    cards = []
    for place, (reader, own) in enumerate(moment.asides.items()):
        part = replace(moment, events=[event for event in moment.events if event["seq"] in own], asides={})
        part = _for_player_of(part, _plays(reader, owners))
        cards.append(Card(f"{stem[:9]}P{place:02}{revision % 10_000:04}", reader, "self", 1, [part]))
    return cards


def secret_dice(replay: Session, command: Json, faces: list[int], moment: Moment) -> set[int]:
    """The places among `faces` of the dice that players are not told: a hidden token's, and a foe's own.

    `replay` stands where the command began. Playing it one die at a time shows which event each die led to.
    """
    shown = {event["seq"]: event for event in told(moment, replay.state, gm=False)} if faces else {}
    in_sight = {
        seq for event in moment.events if (seq := event["seq"]) in shown and event.get("die") == shown[seq].get("die")
    }
    if not faces or len(in_sight) == len(moment.events):
        return set()
    secret = set()
    replay.play(command)
    for place, face in enumerate(faces):
        if replay.state.seq + 1 not in in_sight:
            secret.add(place)
        replay.play({"do": "die", "face": face})
    return secret


def rolls_shown(card: Card) -> list[str]:
    """Foundry shows everyone a box for each die of a whisper, so their number must not tell a hit from a miss."""
    return card.rolls if card.mode == "public" else card.rolls[:1]
