"""A fight's log as Markdown, for campaign notes."""

import re
from collections.abc import Iterable

from scuffle.model import SIDES, Entry, Fighter, State
from scuffle.present import tracker
from scuffle.present.narration import lines
from scuffle.present.values import pool_in_words
from scuffle.rules import sides
from scuffle.session.history import standing
from scuffle.session.viewer import Veiled
from scuffle.words import plain, say, term

# Marks that mean something anywhere, in CommonMark or in the usual note-takers, and what would make a bare link.
_MARKS = re.compile(r"[\\`*_\[\]<>&|~#$^{}@]|(?<=[=%])[=%]|:(?=//)|(?<=www)\.", re.IGNORECASE)
# These begin a list or a rule.
_OPENING = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+])")


def escaped(text: str) -> str:
    """One line that reads as it is written."""
    return _OPENING.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", text.strip()))


def markdown(state: State, events: Iterable[Entry], lang: str) -> str:
    """The title, each round without what was undone, and how everyone ended."""
    blocks = [f"# {escaped(plain(state.name or say('log.untitled', lang)))}"]
    told = standing(events)
    rounds = {event["seq"]: event.get("round") for event in told if event.get("type") == "round"}
    parts: list[tuple[str, list[str]]] = [(say("status.round", lang, round=1), [])]
    for line in lines(told, lang):
        if line["seq"] in rounds:
            parts.append((say("status.round", lang, round=rounds[line["seq"]]), []))
            continue
        # A power's text and its cost belong with its use (K1).
        if line["type"] in ("power_text", "pay") and line["rules"] == ["K1"] and parts[-1][1]:
            parts[-1][1][-1] += f" {line['text']}"
            continue
        parts[-1][1].append(line["text"])
        if line["type"] == "winner":
            parts.append((say("log.afterwards", lang), []))
    blocks += [f"## {escaped(title)}\n\n{_items(texts)}" for title, texts in parts if texts]
    winner = None if state.pending else state.winner
    blocks += [f"## {say('log.ended' if winner else 'log.so_far', lang)}"]
    blocks += [f"{say(f'status.{winner}', lang).capitalize()}."] if winner else []
    conditions = tracker.conditions(state, lang)
    for side in SIDES:
        if ended := [_ended(one, conditions[one.key], lang) for one in sides.members(state, side) if one.name]:
            blocks.append(f"### {term('side', side, lang).capitalize()}\n\n{_items(ended)}")
    return "\n\n".join(blocks) + "\n"


def _items(texts: list[str]) -> str:
    return "\n".join(f"- {escaped(text)}" for text in texts)


def _ended(fighter: Fighter, conditions: list[str], lang: str) -> str:
    spent = (name for name, pool in fighter.pools.items() if name != "health" and pool != fighter.rating(name))
    shown = () if isinstance(fighter, Veiled) else ("health", *spent)
    pools = [pool_in_words(fighter, name, lang) for name in shown]
    return ": ".join(filter(None, (plain(fighter.name), ", ".join([*pools, *conditions]))))
