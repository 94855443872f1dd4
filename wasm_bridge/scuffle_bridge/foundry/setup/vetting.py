"""Sorts corrections into those that can be used and those that cannot, so that one bad value never locks the set-up."""

from dataclasses import replace

from scuffle.errors import Problem, ScuffleError, problems_of
from scuffle.formats import extra_fields, open_document, read_encounter, read_typed
from scuffle.model import FighterEntry, WeaponEntry
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.foundry.setup.corrections import Corrections, corrected, handle_of, without
from scuffle_bridge.foundry.world.snapshot import Json

TRAITS = ("attacks", "routine", *(field.name for field in extra_fields(FighterEntry)))
SPECIALS = tuple(field.name for field in extra_fields(WeaponEntry))


def read_leniently(mapped: MappedActor, typed: Json) -> tuple[Corrections, list[Problem]]:
    try:
        corrections, problems = read_typed(Corrections, typed), []
    except ScuffleError as error:
        problems = [*problems_of(error)]
        faulty = {problem.path.split("/")[1] for problem in problems if problem.path}
        if not faulty:
            raise
        corrections = read_typed(Corrections, {name: value for name, value in typed.items() if name not in faulty})
    corrections, more = usable(mapped, corrections)
    return corrections, problems + more


def usable(mapped: MappedActor, corrections: Corrections) -> tuple[Corrections, list[Problem]]:
    unknown = [f"/traits/{name}" for name in corrections.traits if name not in TRAITS]
    for handle, fields in corrections.specials.items():
        unknown += [f"/specials/{handle}/{name}" for name in fields if name not in SPECIALS]
    corrections, problems = without(corrections, unknown), list[Problem]()
    # What a value means is checked only once every value is well formed.
    while (corrections.traits or corrections.specials) and (found := _faults(mapped, corrections)):
        problems += found
        paths = ["/".join(one.path.split("/")[: 3 if one.path.startswith("/traits") else 4]) for one in found]
        fewer = without(corrections, paths)
        corrections = replace(corrections, traits={}, specials={}) if fewer == corrections else fewer
    return corrections, problems


def _faults(mapped: MappedActor, corrections: Corrections) -> list[Problem]:
    """Their paths are within the corrections."""
    entry = corrected(mapped, corrections)
    try:
        errors = read_encounter(open_document({"investigators": [], "opponents": [entry]})).errors
    except ScuffleError as error:
        errors = problems_of(error)
    found = []
    for problem in errors:
        match problem.path.split("/")[1:]:
            case ["opponents", "0", "weapons", place, *rest]:
                steps = ["specials", handle_of(entry["weapons"][int(place)]), *rest]
            case ["opponents", "0", *rest]:
                steps = ["traits", *rest]
            case _:
                steps = ["traits"]
        found.append(replace(problem, _steps=tuple(steps)))
    return found
