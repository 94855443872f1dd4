"""Newcomers, for `join` and `scene`: more of someone who is here, a stock foe, someone new, or a file."""

from functools import partial

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.importing import Note, foes_from_words, stock_foe
from scuffle.model import Fighter, State
from scuffle.names import fold, squash, without_number
from scuffle_cli.files import read_bytes
from scuffle_cli.interactive.parsing import fields
from scuffle_cli.interactive.parsing.abilities import abilities_of
from scuffle_cli.interactive.parsing.typed import Json, Keywords, Typed, keywords, small
from scuffle_cli.interactive.parsing.values import COUNT_WORDS, SIDE_WORDS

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
_FILES = (".json", ".md", ".txt", ".db")


def _fresh_copy(state: State, fighter: Fighter) -> Json:
    entry = {key: value for key, value in as_entry(state, fighter).items() if key not in _NOT_COPIED}
    abilities = {name: {"rating": rating, "bonus": fighter.bonus(name)} for name, rating in fighter.ratings.items()}
    return entry | {"name": without_number(fighter.name), "abilities": abilities}


def _model(typed: Typed, name: str, side: str) -> tuple[Json, bool]:
    """The entry that a name stands for, and whether someone of that name is already here."""
    has_health = "health" in typed.peek(fields.changes, None, {}).get("abilities", ())
    try:
        stock: Json | None = stock_foe(name, typed.lang)
    except ScuffleError as error:
        stock, refusal = None, error
    # "thugs" means the thugs of this fight before it means the stock ones.
    meant = {fold(name), fold(name).removesuffix("s"), fold(stock["name"]) if stock else ""}
    for fighter in typed.state.fighters.values():
        if fighter.side == side and fold(without_number(fighter.name)) in meant:
            return _fresh_copy(typed.state, fighter), True
    if stock and (side == "opponents" or not has_health):
        return stock, False
    if stock is None and not has_health:
        raise refusal
    return {"name": name}, False


def join(typed: Typed) -> Json:
    """With a capital, the "Fear" of "join Old Fear" is part of the name, if the line can be read so."""
    stops = [fields.FIGHTER_FIELDS | small("not"), fields.CHAPTER_FIELDS]
    if any(token.text.istitle() and squash(token.text) in fields.OPTIONAL_FIELDS for token in typed.tokens):
        stops.reverse()
    return typed.either(*(partial(_join, field_words=words) for words in stops))


def _join(typed: Typed, field_words: Keywords) -> Json:
    side, fighters = typed.take(SIDE_WORDS) or "opponents", typed.state.fighters.values()
    typed.take("more")
    count = typed.number() if typed.at_number() else typed.take(COUNT_WORDS)
    if typed.at("several"):
        raise ScuffleError("usage.count", word=typed.word()[:60])
    typed.take("more")
    typed.stops = fields.FILLERS | field_words | abilities_of(*fighters)
    quoted, name = typed.next.quoted, typed.phrase("name")
    model, is_here = ({"name": name}, False) if quoted else _model(typed, name, side)
    changes = fields.changes(typed, None, model)
    entry = model | changes | {"abilities": model.get("abilities", {}) | changes.get("abilities", {})}
    if "new_target" in entry:
        entry["target"] = entry.pop("new_target")
    if count is not None and "count" in changes:
        raise ScuffleError("usage.twice", word="count")
    taken = {fighter.name for fighter in fighters}
    if count is not None and count != "1":
        entry["count"] = count
    elif is_here and entry["name"] in taken:
        numbered = (f"{entry['name']} {number}" for number in range(2, len(taken) + 3))
        entry["name"] = next(name for name in numbered if name not in taken)
    return {"side": entry.pop("side", side), "fighters": [entry]}


def from_file(typed: Typed) -> tuple[Json, list[Note]]:
    """The file that the line names, as an encounter, and the notes on it that may change the fight."""
    from scuffle_bridge.actors.importing import import_sources  # Large, and seldom needed.

    name = str(typed.path())
    # Standard input holds the commands.
    content = read_bytes("./-" if name == "-" else name, limits.FILE_BYTES)
    encounter, notes = import_sources([(name, content)], adding=True)
    return encounter, [note for note in notes if not note.is_routine]


def scene(typed: Typed) -> tuple[Json, list[Note]]:
    """A file, or stock foes as `scuffle new` reads them, or else one kind of anybody, as `join` does."""
    if typed.take("from") or typed.line.rstrip('"»').lower().endswith(_FILES):
        return from_file(typed)
    typed.take(keywords("recovery", "against"))
    if not typed:
        raise ScuffleError("usage.missing", what="foes")
    try:
        return {"opponents": foes_from_words(typed.line[typed.next.start :], typed.lang)}, []
    except ScuffleError as refusal:
        try:
            joined = join(typed)
        except ScuffleError:
            raise refusal from None
    return {joined["side"]: joined["fighters"]}, []
