"""`join` at the prompt: more of someone who is here, a stock foe, someone new, or a file."""

import re
from functools import partial

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.importing import FILLER, Note, stock_foe
from scuffle.model import Fighter, State
from scuffle.names import fold, squash
from scuffle_cli.files import read_bytes
from scuffle_cli.interactive.parsing import fields
from scuffle_cli.interactive.parsing.abilities import abilities_of
from scuffle_cli.interactive.parsing.typed import Typed, keywords
from scuffle_cli.interactive.parsing.values import COUNT_WORDS, NOT, SIDE_WORDS, Json

# What a fight has done to a fighter, or what is theirs alone, and so is no part of a fresh copy.
_NOT_COPIED = (
    "id",
    "conscious",
    "surrendered",
    "fled",
    "restrained",
    "surprised",
    "target",
    "seat",
    "arrival",
    "effects",
    "aid_limit",
    "stabilised",
    "days_rested",
)
_MORE, _VAGUE = keywords("word", "more"), keywords("word", "several")


def _base_name(fighter: Fighter) -> str:
    return re.sub(r" \d+$", "", fighter.name)


def _fresh_copy(state: State, fighter: Fighter) -> Json:
    entry = {key: value for key, value in as_entry(state, fighter).items() if key not in _NOT_COPIED}
    abilities = {name: {"rating": rating, "bonus": fighter.bonus(name)} for name, rating in fighter.ratings.items()}
    return entry | {"name": _base_name(fighter), "abilities": abilities}


def _model(typed: Typed, name: str, side: str, has_health: bool) -> tuple[Json, bool]:
    """The entry that a name stands for, and whether someone of that name is already here."""
    try:
        stock: Json | None = stock_foe(name, typed.lang)
    except ScuffleError as error:
        stock, refusal = None, error
    # "thugs" means the thugs of this fight before it means the stock ones.
    meant = {fold(name), fold(name).removesuffix("s"), fold(stock["name"]) if stock else ""}
    for fighter in typed.state.fighters.values():
        if fighter.side == side and fold(_base_name(fighter)) in meant:
            return _fresh_copy(typed.state, fighter), True
    if stock and (side == "opponents" or not has_health):
        return stock, False
    if stock is None and not has_health:
        raise refusal
    return {"name": name, "abilities": {}}, False


def join(typed: Typed) -> Json:
    """With a capital, the "Fear" of "join Old Fear" is part of the name, if the line can be read so."""
    stops = [fields.FIGHTER_FIELDS | NOT, fields.CHAPTER_FIELDS]
    if any(token.text.istitle() and squash(token.text) in fields.OPTIONAL_FIELDS for token in typed.tokens):
        stops.reverse()
    return typed.either(*(partial(_join, field_words=words) for words in stops))


def _join(typed: Typed, field_words: dict[str, str]) -> Json:
    side = typed.keyword(SIDE_WORDS) or "opponents"
    typed.keyword(_MORE)
    count = typed.number() if typed.at_number() else typed.keyword(COUNT_WORDS)
    if typed.peek(typed.keyword, _VAGUE):
        raise ScuffleError("usage.count", word=typed.word()[:60])
    typed.keyword(_MORE)
    quoted = bool(typed) and typed.tokens[0].quoted
    name = typed.phrase("name", {*FILLER, *field_words, *abilities_of(*typed.state.fighters.values())})
    changes = fields.fighter_changes(typed, None)
    abilities = changes.pop("abilities", {})
    model, is_here = (
        ({"name": name, "abilities": {}}, False) if quoted else _model(typed, name, side, "health" in abilities)
    )
    entry: Json = model | changes | {"abilities": model["abilities"] | abilities}
    for field in filter(changes.get, ("resists", "tactics")):
        entry[field] = (model.get(field) or {}) | changes[field]
    if changes.get("weak_to"):
        entry["weak_to"] = list(dict.fromkeys((*model.get("weak_to", ()), *changes["weak_to"])))
    if "new_target" in entry:
        entry["target"] = entry.pop("new_target")
    if count is not None and "count" in changes:
        raise ScuffleError("usage.twice", word="count")
    if count is not None and count != "1":
        entry["count"] = count
    elif is_here and any(fighter.name == entry["name"] for fighter in typed.state.fighters.values()):
        entry["name"] = _second_name(typed.state, entry["name"])
    return {"side": entry.pop("side", side), "fighters": [entry]}


def _second_name(state: State, name: str) -> str:
    taken = {fighter.name for fighter in state.fighters.values()}
    return next(f"{name} {number}" for number in range(2, len(taken) + 3) if f"{name} {number}" not in taken)


def read(typed: Typed) -> tuple[Json, list[Note]]:
    """The file that the line names, as an encounter, and the notes on it that may change the fight."""
    from scuffle_bridge.actors.importing import import_sources  # Large, and seldom needed.

    name = str(typed.path())
    # Standard input holds the commands.
    content = read_bytes("./-" if name == "-" else name, limits.FILE_BYTES)
    encounter, notes = import_sources([(name, content)], adding=True)
    return encounter, [note for note in notes if not note.is_routine]
