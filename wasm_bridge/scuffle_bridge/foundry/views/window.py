"""What a client's window shows, worded when it asks."""

from scuffle import present
from scuffle.engine.actions import Attack
from scuffle.rules import band_at
from scuffle.words import say
from scuffle_bridge.foundry.play import ammunition, privacy
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Moment
from scuffle_bridge.foundry.sync import hiding, out_of_step
from scuffle_bridge.foundry.world.snapshot import Json, Sender
from scuffle_bridge.steps import command_began
from scuffle_bridge.viewing import Panels, before_sending


def show(fight: LinkedFight, sender: Sender, have: list[object], lang: str) -> Json:
    """`have` are the pages of the log whose lines the window already has."""
    state, gm, record, history, snapshot = fight.state, sender.gm, fight.record, fight.history, fight.snapshot
    moment, entry, viewer = history.latest_moment, history.to_undo, fight.viewer(sender)
    latest = privacy.told_in_log(moment, state, sender, viewer.plays) if moment else []
    since = command_began([entry.change], state) if latest and entry else None
    worded = record.worded_log.get(f"{'gm' if gm else 'players'}.{lang}", [])
    log: Json = {"worded": [line for line in worded if sender.id in line.get("audience", [sender.id])]}
    return {
        **Panels(hiding.as_on_map(fight) if gm else state, latest, since).of(viewer, lang),
        "log": log | {key: None if key in have else _lines(fight, key, sender, lang) for key in record.recent},
        "can_undo": record.done > record.oldest,
        "can_redo": record.done < record.newest,
        "out_of_step": out_of_step.shown(fight, lang) if gm else [],
        # Set-up has given these, unless the system has been updated since.
        "system": snapshot.system_notices(lang) if gm and snapshot.settings.system.version != record.system else [],
    }


def _lines(fight: LinkedFight, key: str, reader: Sender, lang: str) -> object:
    moment = fight.pages.get(key, Moment)
    events = privacy.told_in_log(moment, fight.state, reader, fight.viewer(reader).plays) if moment else []
    lines = present.lines(events, lang)
    # An edit's own sentence names its editor.
    if moment and moment.editor and lines and lines[0]["type"] != "set":
        lines[0]["text"] += " " + say("foundry.pressed_by", lang, name=moment.editor)
    return lines


def preview(fight: LinkedFight, sender: Sender, command: Attack, lang: str) -> Json:
    state, metres_between = fight.state, fight.snapshot.metres
    seen = before_sending(fight.viewer(sender), state, command)
    shown = present.attack_preview(seen, command, lang, gm=sender.gm, distance=metres_between)
    summary, metres = f"{shown['summary']}.", metres_between(state.acting, state.find(command.target))
    if metres is not None and shown["ranges"]:
        summary += " " + say("foundry.distance", lang, metres=f"{metres:g}", band=band_at(metres) or "long")
    gun = ammunition.gun_of(fight.snapshot, fight.record, state.acting, shown["weapon"])
    is_short = gun and gun.left < gun.per_shot * shown["shots"]
    notes = shown["notes"] + [say("foundry.no_ammunition", lang)] * bool(is_short)
    return {**shown, "summary": summary, "notes": notes}
