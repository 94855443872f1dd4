"""What a name says besides the name: how many there are, and whether they are mooks."""

from scuffle.importing.statblocks.labels import lazy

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
# A bare number counts only beside a plural, since in "Dr Jones (45)" it is an age.
_OF_A_PLURAL = lazy(
    rf"(?:(?<=[sыи])|(?<=men)) [(\[]{_FEW}[)\]]{_END}|(?:(?<=[sыи] \()|(?<=men \()){_FEW}[,;] "
    rf"|^{_FEW} (?=[^(]*?[^\W\d](?:s|men)(?: \(|$))",
    0,
)
# Nobody gives a mook's age.
_OF_MOOKS = lazy(rf" ?[(\[]{_NUMBER}[)\]]{_END}|(?<=\(){_NUMBER}[,;] |^{_NUMBER} | x{_NUMBER}{_END}")
_ANY_MOOK = lazy(rf"(?<!\bnot )(?<!\bnot a )(?<!\bне )(?<!\bnon-){_MOOK}")
_LIKE_A_COUNT = lazy(r"[(\[][x×х]? ?[0-9]{1,3}\b|\b[x×х] ?[0-9]{1,3}\b|^[0-9]{1,3} ")


def is_mook(name: str) -> bool:
    return _ANY_MOOK.search(name) is not None


def may_hide_a_count(name: str) -> bool:
    return _LIKE_A_COUNT.search(name) is not None


def numbered(name: str) -> tuple[str, int | None]:
    """For example, "Soldiers (5, mooks)" gives "Soldiers" and 5. A name with no count stays as it is."""
    bare = _TAG.sub("", name).strip()
    for pattern in (_TIMES, _OF_A_PLURAL, *[_OF_MOOKS] * is_mook(name)):
        if (found := pattern.search(bare)) and (rest := bare[: found.start()] + bare[found.end() :]):
            return rest, int(found[found.lastindex or 0])
    return name, None
