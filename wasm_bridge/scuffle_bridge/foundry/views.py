"""What a client is shown: its panel, worded when it asks, and the chat cards, which keep every language's text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from scuffle import present
from scuffle.model import Attack, Rules, State
from scuffle.rules import band_at
from scuffle.session import permitted, seen_by
from scuffle.words import LANGUAGES, say
from scuffle_bridge.foundry import ammunition, drift, privacy, roster
from scuffle_bridge.foundry.lines import LINES_KEPT
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.record import MOMENTS, Card
from scuffle_bridge.foundry.snapshot import Json, Sender
from scuffle_bridge.steps import command_began


@lru_cache(LINES_KEPT)
def _worded(moment: str, rules: Rules, reader: Sender, lang: str) -> Sequence[object]:
    """Each window asks for the whole log at every change, and all but its end is as it was."""
    return present.lines(privacy.told_in_log(MOMENTS.read(moment), State(rules), reader), lang)


def show(fight: LinkedFight, sender: Sender, lang: str) -> Json:
    state, gm, record = fight.state, sender.gm, fight.record
    latest, owners = (
        privacy.told_in_log(record.log[-1], state, sender) if record.log else [],
        fight.owners(state.awaited),
    )
    since = command_began(record.done, state) if latest else None
    viewer = fight.viewer(sender)
    screen = present.screen(seen_by(viewer, state)[0], lang, gm=gm, latest=latest, since=since, plays=viewer.plays)
    if not (gm or (state.passer and sender.id in fight.owners(state.fighters.get(state.passer)))):
        screen["may_go_next"] = []
    worded = record.worded_log.get(f"{'gm' if gm else 'players'}.{lang}", [])
    lines: list[object] = [line for line in worded if sender.id in line.get("audience", [sender.id])]
    for moment in record.log:
        lines += _worded(MOMENTS.write(moment), state.rules, sender, lang)
    return {
        "screen": screen if gm or owners else screen | {"turn": None},
        "lines": lines,
        "in_control": gm or sender.id in owners,
        "left_out": roster.left_out(fight.snapshot, (one.id for one in state.fighters.values()), lang) if gm else [],
        "out_of_step": drift.shown(fight, lang) if gm else [],
        "system": _system_notices(fight, lang) if gm else [],
    }


def _system_notices(fight: LinkedFight, lang: str) -> list[str]:
    """Set-up has given them, unless the system has been updated since."""
    snapshot, system = fight.snapshot, fight.snapshot.settings.system
    actors = (snapshot.read(combatant).actor for combatant in snapshot.combatants)
    return [] if system.version == fight.record.system else system.notices(actors, snapshot.tracker.strange, lang)


def preview(fight: LinkedFight, sender: Sender, command: Attack, lang: str) -> Json:
    state, viewer, metres_between = fight.state, fight.viewer(sender), fight.snapshot.metres
    permitted(viewer, state, replace(command, revision=state.revision))
    shown = present.attack_preview(seen_by(viewer, state)[0], command, lang, gm=sender.gm, distance=metres_between)
    summary, metres = f"{shown['summary']}.", metres_between(state.acting, state.find(command.target))
    if metres is not None and shown["ranges"]:
        summary += " " + say("foundry.distance", lang, metres=f"{metres:g}", band=band_at(metres) or "long")
    gun = ammunition.loaded(fight.snapshot, fight.record, state.acting, shown["weapon"])
    is_short = gun and gun[1] < gun[2] * shown["shots"]
    notes = shown["notes"] + [say("foundry.no_ammunition", lang)] * bool(is_short)
    return {**shown, "summary": summary, "notes": notes}


def cards_to_post(fight: LinkedFight) -> list[Json]:
    record = fight.record
    record.cards = [card for card in record.cards if fight.snapshot.posted.get(card.id, 0) < card.serial]
    return [_posting(card, fight.state) for card in record.cards]


def _posting(card: Card, state: State) -> Json:
    texts = {}
    for viewer, gm in (("gm", True), ("players", False)):
        moments = [moment for moment in card.moments if gm or not moment.secret]
        events = [event for moment in moments for event in privacy.told(moment, state, gm=gm)]
        for lang in LANGUAGES:
            told = [line["text"] for line in present.lines(events, lang) if line["type"] != "round"]
            short = [(name, gun) for name, gun, known in card.empty_guns if gm or known]
            texts[f"{viewer}.{lang}"] = told + [say("foundry.empty_gun", lang, name=n, weapon=gun) for n, gun in short]
    return {
        "kind": "card",
        "id": card.id,
        "serial": card.serial,
        "texts": texts,
        "rolls": privacy.rolls_shown(card, for_players=bool(texts["players.en"])),
        "sender": card.sender,
        # With nothing in it for the players, it is not theirs to see.
        "mode": "gm" if card.mode == "public" and not texts["players.en"] else card.mode,
    }
