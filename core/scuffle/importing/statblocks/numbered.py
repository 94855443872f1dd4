"""What a name says besides the name: how many there are, and whether they are mooks."""

from scuffle.importing.statblocks.labels import lazy

_MOOK = r"\b(?:mooks?|статист(?:ы|а|ов)?)\b"
_NUMBER = "([1-9][0-9]{0,2})"
# The word, where it is a remark on the name and no part of it.
_TAG = lazy(rf" ?[(\[]{_MOOK}[)\]]|(?<=[(\[]){_MOOK}[,;]? |(?:[,;:]| [-—]|(?<=[0-9])) ?{_MOOK}(?=[)\]]|$)")
_BRACKETED = rf" ?[(\[]{_NUMBER}[)\]]"
# Each may have one more remark after it, as in "Thug x3 (armed)".
_END = r"(?= ?[(\[][^()\[\]]*+[)\]]$|$)"
_TIMES = lazy(
    rf"(?:,| [-—])? [(\[]?(?:[x×х] ?{_NUMBER}|{_NUMBER} ?(?:[x×х]|шт\.?))[)\]]?{_END}|×{_NUMBER}{_END}"
    rf"|(?<=[(\[])[x×х] ?{_NUMBER}[,;] ?|^{_NUMBER}(?:[x×х]| ?×| [xх]) ",
    0,
)
# A bare number counts only beside a plural, since in "Dr Jones (45)" it is an age.
_OF_A_PLURAL = lazy(
    rf"(?:(?<=[sыи])|(?<=men)) [(\[]([2-9]|1[0-2])[)\]]{_END}|^([2-9]|1[0-2]) (?=[^(]*?[^\W\d](?:s|men)(?: \(|$))", 0
)
_OF_MOOKS = lazy(rf"{_BRACKETED}{_END}|^{_NUMBER} ")
_ANY_MOOK = lazy(_MOOK)


def is_mook(name: str) -> bool:
    return _ANY_MOOK.search(name) is not None


def numbered(name: str) -> tuple[str, int | None]:
    """For example, "Soldiers (5, mooks)" gives "Soldiers" and 5. A name with no count stays as it is."""
    bare = _TAG.sub("", name).strip()
    are_many = any(word.lower() not in ("mook", "статист") for word in _ANY_MOOK.findall(name))
    for pattern in (_TIMES, _OF_A_PLURAL, *[_OF_MOOKS] * are_many):
        if (found := pattern.search(bare)) and (rest := bare[: found.start()] + bare[found.end() :]):
            return rest, int(found[found.lastindex or 0])
    return name, None
