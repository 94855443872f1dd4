"""The `play` op: what `scuffle fight --json` prints for the same input."""

import json
import os
from collections.abc import Mapping

from scuffle import FixedDice, SeededDice
from scuffle.errors import refusal
from scuffle.formats import check_size, size_of
from scuffle.session import Session
from scuffle_bridge.request import Request


def op_play(request: Request) -> Mapping[str, object]:
    faces, seed = request.optional("dice", list), request.optional("seed", int)
    commands = request.optional("commands", list) or []
    chosen = faces is not None or seed is not None
    dice = (
        FixedDice(faces) if faces is not None else SeededDice(int.from_bytes(os.urandom(6)) if seed is None else seed)
    )
    source = request.source()
    # As text, so that the size limit and the messages are those of a file.
    text = source if isinstance(source, str | bytes) else json.dumps(source, ensure_ascii=False)
    fight = Session.open(text, dice, chosen=chosen)
    check_size(size_of(json.dumps(commands, ensure_ascii=False, separators=(",", ":"))))
    refused = fight.play_script(commands, auto=bool(request.optional("auto", bool)), roll_first=chosen)
    return refusal(refused[0], request.lang, refused[1]) if refused else fight.view()
