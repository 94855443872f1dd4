"""What one viewer's panel is given, in Foundry's window or on a phone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scuffle import present
from scuffle.model import Entry, State
from scuffle.rules.action import Action
from scuffle.session import Viewer, permitted, seen_by
from scuffle_bridge.request import Json


class Panels:
    """One moment of a fight, for any number of viewers. What several of them see alike is worded once."""

    def __init__(self, state: State, latest: Sequence[Entry], since: int | None) -> None:
        self._state, self._latest, self._since = state, latest, since
        self._worded: dict[tuple[Viewer, str], tuple[State, Json]] = {}

    def of(self, viewer: Viewer, lang: str) -> Json:
        """The `screen`, and whether the viewer is `in_control` of the turn or the question."""
        state, gm = self._state, viewer.gm
        if (sight := (replace(viewer.in_fight(state), plays=()), lang)) not in self._worded:
            seen = seen_by(viewer, state)[0]
            self._worded[sight] = seen, present.overview(seen, lang, gm=gm, latest=self._latest, since=self._since)
        seen, overview = self._worded[sight]
        is_theirs = state.awaited is not None and state.awaited.key in viewer.plays
        may_answer = viewer.rolls or not state.pending or state.pending.kind != "die"
        screen = present.with_controls(overview, seen, lang, gm=gm, plays=viewer.plays)
        return {"screen": screen, "in_control": gm or (is_theirs and may_answer)}


def before_sending(viewer: Viewer, state: State, command: Action) -> State:
    """The state from which a command's odds are worked out. Refuses one that this viewer could not send now."""
    permitted(viewer, state, replace(command, revision=state.revision))
    return seen_by(viewer, state)[0]


def hidden_in(events: Iterable[Entry]) -> set[int]:
    """The keys of those who took part in these events while hidden (H8)."""
    return {key for event in events for role, key in event.get("keys", {}).items() if role.startswith("hidden_")}
