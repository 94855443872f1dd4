"""The endings of words as people say them: "the thugs", «шкипера», «Вере», «дубинкой». Every word here is folded."""

import re

_PLURAL = ("s", "ы", "и", "ам", "ям", "ов", "ев")
_INSTRUMENTAL = ("ом", "ем", "ой", "ей", "ью", "ым", "им")
_ENDINGS = (
    *_PLURAL, *_INSTRUMENTAL, *"аяуюеоьй", "ами", "ями", "ах", "ях",
    "ый", "ий", "ая", "яя", "ое", "ее", "ую", "ого", "его", "ому", "ему", "ые", "ие", "ых", "их", "ыми", "ими",
)  # fmt: skip
_ANY_ENDING = f"ь?(?:{'|'.join(_ENDINGS)})$"
_SHORTEST_STEM = 2
# These lose their vowel before an ending: «рассудка», «бойца», «владельца», «хорька», «Павла».
_CONTRACTED = {"ок": "к", "ец": "ц", "оец": "ойц", "лец": "льц", "ек": "ьк", "ел": "л"}
# The regular endings of whoever is counted, each with its nominative. The first that fits is taken.
_OF_ONE = (
    ("ого", "ый"),
    ("его", "ий"),
    ("ую", "ая"),
    ("юю", "яя"),
    ("у", "а"),
    ("ю", "я"),
    ("я", "ь"),
    ("(?<=...)а", ""),
)
_OF_SEVERAL = (
    ("(?<=[ыи])х", "е"), ("(?<=..)ов|(?<=ц)ев|а", "ы"), ("(?<=...)(?:ев|ей)|[йья]", "и"), ("[ое]к", "ки"),
    ("(?<=[б-джзк-нп-тф-щ])", "ы"),
)  # fmt: skip


def stem(word: str, shortest: int = _SHORTEST_STEM) -> str:
    """The word without its longest ending, as a key to look it up by. A Russian stem keeps `shortest` letters."""
    return re.sub(rf"(?<=..)s$|(?<=[а-я]{{{shortest}}}){_ANY_ENDING}", "", word)


def _stems(word: str, endings: tuple[str, ...] = _ENDINGS) -> set[str]:
    cut = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    return {start for start in cut if len(start) >= _SHORTEST_STEM}


def is_form_of(typed: str, word: str) -> bool:
    """Whether two words differ at most in their endings."""
    is_regular = not {typed, *_stems(typed)}.isdisjoint({word, *_stems(word)})
    return is_regular or _is_contracted(typed, word) or _is_contracted(word, typed)


def _is_contracted(form: str, word: str) -> bool:
    starts = (word.removesuffix(end) + short for end, short in _CONTRACTED.items() if word.endswith(end))
    return any(start in _stems(form) for start in starts)


def nominative(name: str) -> str:
    """The name of a thing that is given: «серебряную саблю» is «серебряная сабля»."""
    return re.sub(r"(ую|у|ю)\b", lambda ending: {"ую": "ая", "у": "а", "ю": "я"}[ending[0]], name)


def as_subject(name: str, count: int) -> str:
    """What to call those who are counted: «трёх старых псов» are «старые псы», and each of "2 rats" is a "rat"."""
    if not re.search("[а-я]", name):
        return re.sub("(?<![seui])s$", "", name) if count > 1 else name
    adjectives, noun, rest = re.split(r"(\S+(?<![ыи]х)(?<![ое]го)(?<![ую]ю)(?= )|\S+$)", name, maxsplit=1)
    endings = _OF_SEVERAL if count > 1 else _OF_ONE

    def changed(word: str) -> str:
        return next(
            (word[: end.start()] + new for old, new in endings if (end := re.search(f"(?:{old})$", word))), word
        )

    words = (re.sub("(?<=[гкхжшчщ])ы(?=й?$)", "и", changed(word)) for word in (*adjectives.split(), noun))
    return " ".join(words) + rest


def is_instrumental_of(typed: str, name: str) -> bool:
    """Whether these words name the doer of a Russian passive, as in «схвачен гулем»."""
    return any(word.endswith(_INSTRUMENTAL) and word not in name.split() for word in typed.split())


def is_plural_of(typed: str, word: str) -> bool:
    """«Громилы» is a plural of «громила», and so is «громил», which has no ending."""
    is_clipped = word in (f"{typed}а", f"{typed}я")
    return is_clipped or (typed != word and not _stems(typed, _PLURAL).isdisjoint({word, *_stems(word)}))
