"""The whole log, as Markdown.

Every client is sent the whole record at each write, so that keeps only the latest commands. An older one's events go
to `flags.scuffle.earlier`, under a key of their own, and so are sent once.
"""

import json
from contextlib import suppress

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.formats import read_stored
from scuffle.model import Entry
from scuffle.words import say
from scuffle_bridge.foundry.lines import compact
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.snapshot import Json


def to_file(fight: LinkedFight) -> dict[str, str]:
    return {f"from{moment.events[0]['seq']}": compact(moment.events) for moment in fight.aged if moment.events}


def markdown(fight: LinkedFight, earlier: Json, lang: str) -> str:
    events: list[Entry] = []
    for text in earlier.values():
        with suppress(TypeError, ValueError, ScuffleError):
            events += read_stored(list[Entry], json.loads(text))
    events += [event for moment in fight.record.log for event in moment.events]
    by_seq = {event["seq"]: event for event in events if isinstance(event.get("seq"), int)}
    text = present.markdown(fight.state, [by_seq[seq] for seq in sorted(by_seq)], lang)
    # A fight that an earlier release began has lost its oldest events.
    is_whole = len(by_seq) >= fight.state.seq
    return text if is_whole else text.replace("\n", f"\n\n{say('foundry.log_incomplete', lang)}\n", 1)
