"""The core for the browser: one JSON request in, one JSON reply out. It keeps only caches between calls.

Only the `play` op is public. The others serve Scuffle's own hosts, which ship with this package.
"""

import json
from importlib import import_module

from scuffle.errors import ScuffleError, refusal
from scuffle.formats import parse
from scuffle_bridge.request import Request

# Op to the module whose function of that name serves it, imported on first use.
_OPS = {
    "play": "whole_fight",
    "forecast": "forecasting",
    **dict.fromkeys(("plan", "balance", "tune"), "planning"),
    "import": "pasting",
    "describe": "pasting",
    "powers": "power_form",
    "foundry": "foundry",
    "players_screen": "players_screen",
    **dict.fromkeys(("phone_views", "phone_step", "phone_preview", "phone_spends"), "phones"),
    **dict.fromkeys(("open", "step", "show", "preview", "ability", "save", "export", "check"), "steps"),
    **dict.fromkeys(("spends", "party", "next_scene", "markdown"), "steps"),
}
# The GM filled in a form for these, so a JSON path in a message would mean nothing.
_FROM_FORMS = ("step", "preview", "foundry", "phone_step", "phone_preview")


def handle(request_json: str) -> str:
    """Never raises: a refusal is the reply `{"error": {"code", "message"}}`."""
    lang, op = "en", ""
    try:
        request = Request(parse(request_json, extra_depth=2))
        lang, op = request.lang, request.get("op", str)
        if op not in _OPS:
            raise ScuffleError("bad_request.op", op=op[:60], ops=tuple(_OPS))
        module = import_module(f"{__name__}.{_OPS[op]}")
        return json.dumps(getattr(module, f"op_{op}")(request), allow_nan=False)
    except ScuffleError as error:
        if op in _FROM_FORMS and error.problems:
            message = "\n".join(problem.message(lang) for problem in error.problems)
            return json.dumps({"error": {"code": error.code, "message": message}})
        return json.dumps(refusal(error, lang))
    except Exception as error:  # A fault of ours must reach the GM as a message, not kill the Worker.
        return json.dumps(refusal(ScuffleError("internal", cause=f"{type(error).__name__}: {error}"[:300]), lang))
