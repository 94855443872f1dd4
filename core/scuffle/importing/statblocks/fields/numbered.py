"""What a name says besides the name: how many there are, and whether they are mooks."""

from scuffle.importing.statblocks.labels import any_of, lazy
from scuffle.importing.stock import COUNTS
from scuffle.words.endings import as_subject

_MOOK = r"\b(?:mooks?|статист(?:ы|а|ов)?)\b"
_NUMBER = "([1-9][0-9]{0,2})"
_FEW = "([2-9]|1[0-2])"
# The word, where it is a remark on the name and no part of it.
_TAG = lazy(
    rf" ?[(\[]{_MOOK}[)\]]|(?<=[(\[]){_MOOK}[,;]? "
    rf"|(?:[,;:]| [-—]|(?<=[0-9])(?<!^[0-9])(?<!^[0-9]{{2}})) ?{_MOOK}(?=[)\]]|$)"
)
# Each may have one more remark after it, as in "Thug x3 (armed)".
_END = r"(?= ?[(\[][^()\[\]]*+[)\]]$|$)"
_TIMES = lazy(
    rf"(?:,| [-—])? [(\[]?(?:[x×х] ?{_NUMBER}|{_NUMBER} ?(?:[x×х]|шт\.?))[)\]]?{_END}|×{_NUMBER}{_END}"
    rf"|(?<=[(\[])[x×х] ?{_NUMBER}[,;] ?|^{_NUMBER}(?:[x×х]| ?×| [xх]) ",
    0,
)
# A bare number above 6 counts only beside a plural, since in "Dr Jones (45)" it is an age.
_OF_A_PLURAL = lazy(
    rf"(?:(?<=[sыи])|(?<=men)|(?= \([2-6]\))) [(\[]{_FEW}[)\]]{_END}|(?:(?<=[sыи] \()|(?<=men \()){_FEW}[,;] "
    rf"|^{_FEW} (?=[^(]*?(?:[^\W\d]s|[Mm]en|[Pp]eople|[Cc]hildren|[Ff]olk)(?: \(|$)|[а-яё]{{3}})",
    0,
)
# Nobody gives a mook's age.
_OF_MOOKS = lazy(rf" ?[(\[]{_NUMBER}[)\]]{_END}|(?<=\(){_NUMBER}[,;] |^{_NUMBER} |(?: x|, ){_NUMBER}{_END}")
# A number in words, in a place where digits could be a count. "Two-Face" and "Seven of Nine" have none.
_IN_WORDS = lazy(
    r"(?:^|(?<=[(\[])|(?<=, ))({})(?=[)\],;]|$| (?!of\b))".format(any_of(w for w, n in COUNTS.items() if n != "1"))
)
_ANY_MOOK = lazy(rf"(?<!\bnot )(?<!\bnot a )(?<!\bне )(?<!\bnon-){_MOOK}")
_LIKE_A_COUNT = lazy(r"[(\[][x×х]? ?[0-9]{1,3}\b|\b[x×х] ?[0-9]{1,3}\b|^[0-9]{1,3} |, [0-9]{1,3}\b")


def in_digits(text: str) -> str:
    return _IN_WORDS.sub(lambda word: COUNTS[word[0].lower().replace("ё", "е")], text, 1)


def may_hide_a_count(name: str) -> bool:
    return _LIKE_A_COUNT.search(in_digits(name)) is not None


def numbered(name: str) -> tuple[str, int | None, bool]:
    """For example, "Soldiers (5, mooks)" gives "Soldiers", 5, and that they are mooks."""
    mook = _ANY_MOOK.search(name) is not None
    # Digits come first, so that "Two Guns x3" keeps its name. "Two Guns" alone is one fighter.
    spelt = mook or not _IN_WORDS.match(name) or name.partition(" ")[2].islower()
    for text in (name, *[in_digits(name)] * spelt):
        bare = _TAG.sub("", text).strip()
        for pattern in (_TIMES, _OF_A_PLURAL, *[_OF_MOOKS] * mook):
            if (found := pattern.search(bare)) and (rest := bare[: found.start()] + bare[found.end() :]):
                count, is_declined = int(found[found.lastindex or 0]), pattern is _OF_A_PLURAL and "а" <= rest[0] <= "я"
                return as_subject(rest, count) if is_declined and not found.start() else rest, count, mook
    return _TAG.sub("", name).strip() or name, None, mook
