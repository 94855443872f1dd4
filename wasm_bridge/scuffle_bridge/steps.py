"""The stateless ops by which a host plays. The host keeps `state`, the events and the undo history.

`step` takes one command, with only the top of the `done` and `undone` stacks, so that its cost does not
grow with the fight. Its reply's `done` and `undone` replace those tops, and `forget_undone` empties that stack.
Dice are `dice` (faces) or a `seed`; with neither, the fight waits for a `die` command.
"""

from collections.abc import Sequence

from scuffle import present
from scuffle.dice import FixedDice, SeededDice
from scuffle.engine.actions import Attack
from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import (
    Change,
    as_encounter,
    as_party,
    next_scene,
    open_document,
    read_command,
    read_encounter,
    read_stored,
    write_stored,
)
from scuffle.model import Entry, State, ability_name
from scuffle.session import GM, Session
from scuffle.words import say
from scuffle_bridge.request import Json, Request
from scuffle_bridge.viewing import Panels


def _session(request: Request) -> Session:
    done, undone = (read_stored(list[Change], request.optional(name, list) or []) for name in ("done", "undone"))
    log = read_stored(list[Entry], request.optional("events", list) or [])
    return Session(request.state(), None, log, done, undone)


def _stored(session: Session) -> Json:
    stacks = {name: write_stored(list[Change], getattr(session.history, name)) for name in ("done", "undone")}
    return {"state": write_stored(State, session.state), **stacks, "events": session.log}


def command_began(done: Sequence[Change], state: State) -> int | None:
    """The first event of the last command, unless an undo or a redo has come since."""
    return done[-1].first_seq if done and done[-1].last_seq == state.seq else None


def _shown(session: Session, lang: str, latest: Sequence[Entry] = ()) -> Json:
    lines = present.lines((event for event in session.log if "seq" in event), lang)
    since = command_began(session.history.done, session.state)
    return {"screen": Panels(session.state, latest, since).of(GM, lang)["screen"], "lines": lines}


def op_open(request: Request) -> Json:
    """An encounter or a save of any released version, taken apart for the host to keep."""
    session = Session.open(request.source())
    warnings = [problem.message(request.lang) for problem in session.warnings]
    one_sided = any(problem.code == "empty_side" for problem in session.warnings)
    return {**_stored(session), "warnings": warnings, "one_sided": one_sided}


def op_show(request: Request) -> Json:
    return _shown(_session(request), request.lang)


def session_with_dice(request: Request) -> Session:
    session, faces, seed = _session(request), request.optional("dice", list), request.optional("seed", int)
    session.dice = FixedDice(faces or ()) if faces is not None or seed is None else SeededDice(seed)
    return session


def stepped(session: Session, events: Sequence[Entry], lang: str) -> Json:
    travelled = any(event["type"] in ("undo", "redo") for event in events)
    return {**_stored(session), **_shown(session, lang, events), "forget_undone": not travelled}


def op_step(request: Request) -> Json:
    session = session_with_dice(request)
    return stepped(session, session.play(request.fields.get("command")), request.lang)


def read_attack(fields: object) -> Attack:
    command = read_command(fields)
    if not isinstance(command, Attack):
        raise ScuffleError("bad_request.field", field="command")
    return command


def op_preview(request: Request) -> Json:
    return {
        **present.attack_preview(request.state(), read_attack(request.fields.get("command")), request.lang, gm=True)
    }


def op_spends(request: Request) -> Json:
    """The odds of each spend on a test, as the GM has adjusted it."""
    return {"test": present.spends(request.state(), read_command(request.fields.get("command")), request.lang)}


def op_ability(request: Request) -> Json:
    """Refuses a name typed into a form that looks like a slip. In a program's command, that is only a warning."""
    if meant := request.state().meant_ability(name := ability_name(request.get("name", str)[:200])):
        raise ScuffleError("unknown_ability", name=name, nearest=meant)
    return {}


def op_save(request: Request) -> Json:
    return {"text": _session(request).save()}


def op_export(request: Request) -> Json:
    return {"encounter": as_encounter(request.state())}


def op_party(request: Request) -> Json:
    state = request.state()
    return {"encounter": as_party(state), "left_behind": present.left_behind(state, request.lang)}


def op_next_scene(request: Request) -> Json:
    """The `scene` against the `party`, with what had to be settled, in words."""
    notes: list[str] = []

    def tell(key: str, details: Json) -> None:
        notes.append(say(f"note.{key}", request.lang, **details))

    return {"encounter": next_scene(request.get("party", dict), request.get("scene", dict), tell), "notes": notes}


def op_markdown(request: Request) -> Json:
    session = _session(request)
    return {"text": present.markdown(session.state, session.log, request.lang)}


def op_check(request: Request) -> Json:
    """Every problem of an encounter, by its path, and the encounter in canonical form."""

    def listed(problems: tuple[Problem, ...]) -> list[Json]:
        return [
            {"path": problem.path, "code": problem.code, "message": problem.message(request.lang)}
            for problem in problems
        ]

    try:
        reading = read_encounter(open_document(request.source()))
    except ScuffleError as error:
        return {"errors": listed(problems_of(error)), "warnings": [], "encounter": None}
    encounter = None if reading.errors else reading.normalised
    return {"errors": listed(reading.errors), "warnings": listed(reading.warnings), "encounter": encounter}
