"""How a fighter is played automatically: "sensible", "targets amos, vera", "flees at 2"."""

from scuffle.errors import ScuffleError
from scuffle_cli.interactive.parsing import crowds
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import NONE, field_words, spoken

_STYLES = spoken(("plain", "sensible"))
WORDS = field_words("field", "tactics") | keywords("tactics") | _STYLES


def read(typed: Typed, word: str, negated: bool, said: Once) -> None:
    """Read what follows one of `WORDS` into `said`. None stands for a field's default."""
    if word in _STYLES.values():
        said["style"] = "sensible" if (word == "sensible") != negated else "plain"
    elif negated:
        raise ScuffleError("usage.not", word=word)
    elif typed.keyword(NONE):
        for field in ("style", "targets", "flees_at") if word == "tactics" else (word,):
            said[field] = None
    elif word == "targets":
        said[word] = [fighter.name for fighter in crowds.fighters(typed)]
    elif word == "flees_at":
        said[word] = typed.unsigned()
    elif following := typed.keyword(WORDS):
        read(typed, following, False, said)
    else:
        raise ScuffleError("usage.missing", what="tactics")
