"""The turn's buttons and the GM's tools, as the actions declare them. No action needs a line here to appear."""

from collections.abc import Mapping
from dataclasses import MISSING

from scuffle.engine import acting
from scuffle.formats import controls, fields_of, read_command
from scuffle.model import State
from scuffle.present import advice
from scuffle.present.preview import Labelled, Spending, for_test, labelled
from scuffle.present.values import Json
from scuffle.rules.action import Action, Choices, Moment, OneTest, Sender
from scuffle.session.viewer import Veiled
from scuffle.words import catalogue, say, term


def _labelled(action: type, choices: Choices, lang: str) -> dict[str, list[Labelled]]:
    """A fighter who cannot be seen has no name, and is left out."""
    return {name: labelled(controls(action)[name].family, filter(None, choices[name]), lang) for name in choices}


def spends(state: State, command: Action, lang: str) -> Spending | None:
    """The odds of each spend, if the action is a test."""
    if not (test := command.tested(state)):
        return None
    shown = for_test(state, test, lang)
    # One test depends on its fighter alone. Any other Difficulty may be a target's, or count those out of sight.
    at_veiled = (target := vars(command).get("target")) and isinstance(state.find(target), Veiled)
    if isinstance(command, OneTest) or (all(fighter.name for fighter in state.fighters.values()) and not at_veiled):
        return shown
    blind = advice.blind_choices(shown["most"])
    return {**shown, "summary": term("ability", test.ability, lang), "choices": blind, "spend": 0}


def _warning(state: State, command: Action, lang: str) -> str | None:
    if cost := command.price(state):
        return say("plan.price", lang, price=advice.price(cost, lang))
    return advice.charge_warning(state, hold, lang) if (hold := advice.charged(state, command)) else None


def _option(state: State, action: type[Action], picked: Mapping[str, Labelled | None], lang: str) -> Json:
    fields = {"do": action.do} | {name: one["value"] for name, one in picked.items() if one}
    labels = {name: one["label"] if one else say("event.someone", lang) for name, one in picked.items()}
    label = next(iter(labels.values()), term("ui", action.do, lang).rstrip("…"))
    button = say(key, lang, **labels) if (key := f"ui.{action.do}.do") in catalogue(lang) else label
    cls: type = action
    is_whole = all(name in fields for name, field in fields_of(cls).items() if field.default is MISSING)
    command = read_command(fields) if is_whole else None
    warning, test = (_warning(state, command, lang), spends(state, command, lang)) if command else (None, None)
    return {"label": label, "button": button, "command": fields, "warning": warning, "test": test}


def move(state: State, action: type[Action], choices: Choices, lang: str, *, gm: bool) -> Json | None:
    """The first field that has `choices` gives an option for each of them. None if this viewer may not send it."""
    if not (gm or action.sender is Sender.PLAYER):
        return None
    cls: type = action
    declared, listed = fields_of(cls), _labelled(action, choices, lang)
    first = next((name for name in listed if not controls(cls)[name].many), None)
    picks: list[dict[str, Labelled | None]] = [{}]
    if first:
        picks = [{first: one} for one in listed.pop(first)] or [{first: None}]
    options = [_option(state, action, picked, lang) for picked in picks]
    settled = {*fields_of(Action), first, "spend" if options[0]["test"] else None}
    asked = {name: one.players or one.default is MISSING for name, one in declared.items() if name not in settled}
    return {
        "do": action.do,
        "label": term("ui", action.do, lang),
        "options": options,
        "fields": [name for name in asked if asked[name]],
        "rulings": [name for name in asked if gm and not asked[name]],
        "choices": listed,
    }


def tools(state: State, lang: str) -> list[Json]:
    """The actions of the groups "turn" and "flow" have their buttons beside the turn."""
    found = []
    for action in acting.in_play(state):
        if action.group not in ("turn", "flow") and not acting.refusal(state, action, in_turn=False):
            choices = _labelled(action, action.choices(state) if action.moment is Moment.ANY_TIME else {}, lang)
            found.append(
                {"do": action.do, "group": action.group, "timely": action.is_timely(state), "choices": choices}
            )
    return found
