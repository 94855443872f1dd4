"""A long fight's record: read by the line, sent by a key, and the same for all that."""

import json

import pytest

from scuffle.errors import ScuffleError
from scuffle_bridge import handle
from scuffle_bridge.foundry import lines
from scuffle_bridge.foundry.record import read_record, write_record
from tests.bridge.foundry.world import PASS, SHOT, UNDO, World


def played(commands):
    world = World().start()
    world.play(SHOT, 6, 1)
    for number in range(commands):
        world.play({"do": "act", "what": f'",\n\n"log":[\n{number}'})
    world.play(UNDO)
    return world


@pytest.mark.parametrize("layout", [{}, {"indent": 1}, {"separators": (",\n\n", ":")}])
def test_the_layout_of_its_json_means_nothing(layout):
    text = played(3).record
    relaid = read_record(json.dumps(json.loads(text), **layout))
    assert relaid == read_record(text)
    assert all((relaid.done, relaid.undone, relaid.log, relaid.shots))
    assert write_record(relaid) == text


def test_a_record_that_is_cut_short_anywhere_is_damaged():
    text = played(1).record
    for length in [*range(0, len(text), 97), *range(len(text) - 12, len(text))]:
        with pytest.raises(ScuffleError):
            read_record(text[:length])


def test_a_late_command_reads_no_more_lines_than_an_early_one(monkeypatch):
    read_stored, counts = lines.read_stored, []

    def counted(kind, data):
        counts[-1] += 1
        return read_stored(kind, data)

    world = World().start()
    monkeypatch.setattr(lines, "read_stored", counted)
    for _ in range(110):
        counts.append(0)
        world.play(PASS)
        world.show()
    # Its change and its moment. The lines that are kept may fill up, and be read afresh, once each.
    assert sum(count > 2 for count in counts) <= 2


def test_a_record_is_known_by_its_key_and_asked_for_when_it_is_not():
    world = played(1)
    snapshot = world.snapshot()
    brief = {name: value for name, value in snapshot.items() if name != "record"}

    def ask(request, **fields):
        envelope = {"op": "foundry", "sender": {"id": "gm", "gm": True}, "request": request}
        return json.loads(handle(json.dumps(envelope | fields)))

    view = {"kind": "view"}
    assert ask(view, snapshot=brief, record_key="first") == {"need_record": True}
    assert ask(view, snapshot=snapshot, record_key="first")["result"] == world.view
    world.store(ask({"kind": "command", "command": PASS}, snapshot=brief, record_key="first", written_key="second"))
    assert ask(view, snapshot=brief, record_key="second")["result"] == world.view
    assert ask(view, snapshot=brief, record_key="first")["result"]["revision"] == world.revision - 1
