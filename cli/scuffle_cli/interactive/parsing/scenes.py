"""`scene` at the prompt: new foes against the party as it now stands."""

from scuffle import ScuffleError
from scuffle.formats import as_party, next_scene
from scuffle.importing import Note, foes_from_words, noting
from scuffle.session import Session
from scuffle_cli.interactive.parsing import joining
from scuffle_cli.interactive.parsing.typed import Typed, keywords
from scuffle_cli.interactive.parsing.values import FROM, Json

_AGAINST = keywords("recovery", "against")
_FILES = (".json", ".md", ".txt", ".db")


def _foes(typed: Typed) -> Json:
    """Stock foes, as `scuffle new` reads them, or else one kind of anybody, as `join` does."""
    typed.keyword(_AGAINST)
    if not typed:
        raise ScuffleError("usage.missing", what="foes")
    try:
        return {"opponents": foes_from_words(typed.line[typed.tokens[0].start :], typed.lang)}
    except ScuffleError as refusal:
        try:
            joined = joining.join(typed)
        except ScuffleError:
            raise refusal from None
    return {joined["side"]: joined["fighters"]}


def following(fight: Session, typed: Typed) -> tuple[Session, list[Note]]:
    """The next scene, with the same dice, and what had to be guessed or settled."""
    if not (party := as_party(fight.state))["investigators"]:
        raise ScuffleError("no_fighters.nobody_left")
    is_file = typed.keyword(FROM) or typed.line.rstrip('"»').lower().endswith(_FILES)
    scene, notes = joining.read(typed) if is_file else (_foes(typed), [])
    if not (scene.get("opponents") or scene.get("bystanders")):
        raise ScuffleError("no_fighters.foes")
    opened = Session.open(next_scene(party, scene, noting(notes)), fight.dice)
    opened.seeded = fight.seeded
    return opened, notes
