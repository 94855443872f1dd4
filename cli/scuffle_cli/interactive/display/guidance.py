"""What the prompt says between commands: the creatures' notes, what the moment calls for, and who may do what."""

from collections.abc import Iterable

from scuffle import present
from scuffle.engine.actions import Attack, Next
from scuffle.formats import read_command
from scuffle.model import Entry, State, role_of
from scuffle.session import options
from scuffle.words import plain, say, term
from scuffle_cli.interactive.display import powers
from scuffle_cli.interactive.display.screen import News, Screen
from scuffle_cli.interactive.parsing import verbs
from scuffle_cli.interactive.parsing.typed import Json

_VERB_OF_OFFER = {"contest": "chase"}
_LOSSES = range(2, 9)


def is_foes_turn(state: State) -> bool:
    return bool(state.current and not (state.pending or state.winner) and state.acting.side == "opponents")


def due_scare(state: State, lang: str) -> present.Suggestion | None:
    return next((one for one in present.suggestions(state, lang) if one["command"]["do"] == "scare"), None)


def offer(screen: Screen, suggestion: present.Suggestion) -> None:
    """Show a suggestion, with the one word that the GM types to accept it."""
    do = suggestion["command"]["do"]
    word = verbs.spelling(_VERB_OF_OFFER.get(do, do), screen.lang)
    screen.say("cli.offer", "yellow", text=suggestion["text"], label=suggestion["label"], word=word)


def what_next(screen: Screen, state: State, news: News, latest: Iterable[Entry] = ()) -> None:
    """A question is always asked. A note or a list of commands is told once, and the rest when it changes."""
    lang, moves = screen.lang, options(state)
    if question := present.question(state, lang):
        screen.pending(state)
        form = "once" if (question["form"], question["most"]) == ("times", 1) else question["form"]
        screen.say(f"cli.next.{form}", "dim", most=question["most"])
        return
    for reminder in present.reminders(state, latest):
        if news.changed(("notes", reminder["notes"])):
            screen.notes(f"{plain(reminder['name'])}: {reminder['notes']}")
    if news.changed("offers", suggestions := present.suggestions(state, lang)):
        for suggestion in suggestions:
            offer(screen, suggestion)
    is_over = bool(state.winner or moves is None)
    if news.changed("party", is_over and present.recovery(state, lang)) and is_over:
        screen.say("cli.party.onward" if party(screen, state) else "cli.next.over", "dim")
    turn = not is_over and (state.round, state.acting.key)
    is_new_turn = news.changed("turn", turn)
    if is_over or moves is None:
        return
    others = [name for name in Next.choices(state)["target"] if name != state.acting.name]
    if news.changed("others", others) and others:
        screen.say("cli.next.others", "dim", names=others[:12] + ["…"] * (len(others) > 12))
    if is_foes_turn(state):
        if news.changed("plan", plan := present.plan(state, lang)) or is_new_turn:
            screen.print(f"{plan} {say('cli.next.foe', lang)}" if news.changed("enter") else str(plan))
        return
    actions = list(moves.actions)
    if "attack" in actions and any(weapon.is_thrown for weapon in state.acting.weapons):
        actions.insert(1, "throw")
    unheard_of = [do for do in actions if news.changed(("command", do))]
    if unheard_of or (is_new_turn and "attack" not in actions):
        screen.say("cli.next.turn", "dim", verbs=[verbs.spelling(do, lang) for do in actions])
    if (news.changed("powers", labels := powers.open_now(state, lang)) or is_new_turn) and labels:
        screen.say("cli.next.powers", "dim", powers=labels)


def party(screen: Screen, state: State) -> bool:
    """Who is hurt, and what each healer can do at most. Returns whether anyone is left to go on."""
    lang, found = screen.lang, present.recovery(state, screen.lang)
    screen.say("ui.recovery", "bold")
    rows, roles = [], set()
    for patient in found["patients"]:
        rows.append((plain(patient["name"]), patient["state"]))
        for offered in patient["helps"]:
            most = offered["doses"][-1]
            roles.add(role_of(most["command"]["ability"]))
            rows.append(("", "  " + say("cli.party.help", lang, **most["command"], result=most["result"])))
    if rows:
        screen.glossary(rows)
        screen.say("ui.recovery.healers" if found["healers"] else "ui.recovery.nobody", "", names=found["healers"])
    elif found["goes_on"]:
        screen.print(f"  {say('ui.recovery.unhurt', lang)}")
    for line in found["left_behind"]:
        screen.print(line, "red")
    open_now = {"aid": "medic" in roles, "treat": found["treat"], "calm": "shrink" in roles}
    if words := [say(f"cli.party.{word}", lang) for word, is_open in open_now.items() if is_open]:
        screen.say("cli.party.next", "dim", words=words)
    return found["goes_on"]


def choices(screen: Screen, state: State, attack: Attack) -> None:
    """Show the choices that this attack allows and has not made, each with its odds."""
    preview = present.attack_preview(state, attack, screen.lang, gm=True)
    for choice in preview["offers"]:
        if choice["options"] and choice["name"] not in attack.extras:
            screen.print(f"{choice['label']}:", "bold")
            screen.columns(option["label"] for option in choice["options"])
    if (more := preview["also"] - len(attack.also)) > 0:
        screen.say("cli.also", "dim", count=more)


def effect_in_words(command: Json, lang: str) -> str:
    """What an `effect` command's effect does, and who inflicts it. The log gives only its name."""
    if command.get("do") != "effect":
        return ""
    return present.effect_sentence(vars(read_command(command))["effect"], lang, command.get("source"))


def scale(screen: Screen) -> None:
    screen.say("cli.scale", "bold")
    screen.glossary((str(loss), term("ui.scale", loss, screen.lang)) for loss in _LOSSES)
