"""The whole log, as Markdown."""

from scuffle import present
from scuffle.model import Entry
from scuffle.words import say
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Moment


def whole_log(fight: LinkedFight, lang: str) -> str:
    pages, events = fight.pages, list[Entry]()
    for key in pages.texts:
        if key.startswith("log") and (moment := pages.get(key, Moment)):
            events += moment.events
        elif key.startswith("from"):
            # Version 2 filed the events of its older commands under these keys.
            events += pages.get(key, list[Entry]) or []
    by_seq = {event["seq"]: event for event in events if isinstance(event.get("seq"), int)}
    text = present.markdown(fight.state, [by_seq[seq] for seq in sorted(by_seq)], lang)
    # A fight that was begun as version 1 has lost its oldest events.
    is_whole = len(by_seq) + fight.record.retracted >= fight.state.seq
    return text if is_whole else text.replace("\n", f"\n\n{say('foundry.log_incomplete', lang)}\n", 1)
