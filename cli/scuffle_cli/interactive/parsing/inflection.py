"""Names as they are spoken: "the thugs", «шкипера», «Вере», «дубинкой»."""

_PLURALS = ("s", "ы", "и", "ам", "ям", "ов", "ев")
_ENDINGS = (
    *_PLURALS, *"аяуюеоьй", "ой", "ей", "ом", "ем", "ью", "ами", "ями",
    "ый", "ий", "ая", "ую", "ого", "его", "ому", "ему", "ым", "им",
)  # fmt: skip
_INSTRUMENTAL = ("ом", "ем", "ой", "ей", "ью", "ым", "им")
_SHORTEST_STEM = 2


def _stems(word: str, endings: tuple[str, ...]) -> set[str]:
    cut = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    return {stem for stem in cut if len(stem) >= _SHORTEST_STEM}


def is_form_of(typed: str, word: str) -> bool:
    """Whether two folded words differ at most in their endings."""
    return not {typed, *_stems(typed, _ENDINGS)}.isdisjoint({word, *_stems(word, _ENDINGS)})


def is_instrumental_of(typed: str, name: str) -> bool:
    """Whether these folded words name the doer of a Russian passive, as in «схвачен гулем»."""
    return any(word.endswith(_INSTRUMENTAL) and word not in name.split() for word in typed.split())


def is_plural_of(typed: str, word: str) -> bool:
    if word in (f"{typed}а", f"{typed}я"):
        return True
    return typed != word and not _stems(typed, _PLURALS).isdisjoint({word, *_stems(word, _ENDINGS)})
