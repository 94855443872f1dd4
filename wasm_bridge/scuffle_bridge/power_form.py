"""What the form for a fighter's powers shows while the GM types."""

from typing import Any

from scuffle import present
from scuffle.errors import Problem
from scuffle.formats import checked
from scuffle.model import Fighter, FighterEntry, ability_name
from scuffle_bridge.request import Request


def op_powers(request: Request) -> dict[str, Any]:
    """Each of `powers` as a sentence, with the pools that it needs and `abilities` lacks, or else with its errors.

    `abilities` is a list of names, since the rest of the fighter may be half typed.
    """
    powers, lang = request.get("powers", list), request.lang
    ratings = {ability_name(str(name)): 1 for name in request.get("abilities", list)} | {"health": 1}
    user = Fighter(key=0, name="", side="opponents", side_place=0, ratings=ratings, pools=ratings)

    def read(some: list[Any]) -> tuple[Any, list[Problem]]:
        entry, report = checked(FighterEntry, {"name": "X", "abilities": {"health": 1}, "powers": some})
        return entry, report.errors

    def worded(place: int, power: object) -> dict[str, Any]:
        entry, errors = read([power])
        faults = [(one.path.removeprefix("/powers/0"), one) for one in errors]
        faults = faults or [("/name", one) for one in of_the_list if one.path == f"/powers/{place}"]
        if faults:
            return {"errors": [{"path": path, "code": one.code, "message": one.message(lang)} for path, one in faults]}
        (clean,) = entry["powers"]
        sentence = present.power_sentence(clean, lang, user)
        return {"errors": [], "sentence": sentence, "lacking": present.lacking_pools(clean, user)}

    of_the_list = read(powers)[1]
    return {"powers": [worded(place, power) for place, power in enumerate(powers)]}
