"""Words for all three fronts. Each language is a package of catalogues; each catalogue has a `WORDS` dict.

`{name}` in a template is a detail, and a list is joined with commas. `{name:family}` looks the
detail up as `family.<detail>`. With no such entry, the detail fills the template `family`, or else stays as it is.
`{count:day|days}` is a number with the right form of its noun. Russian gives three, as after 1, 2 and 5.
A language's `input.py` has the words that it adds to what files and the prompt accept.
"""

import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

LANGUAGES = ("en", "ru")
_SLOT = re.compile(r"\{(\w+)(?::([\w|]+))?\}")
# Control characters, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Users' text, with anything that could steer a terminal or forge a line spelt out."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


@cache
def own_words(lang: str) -> dict[str, str]:
    package = import_module(f"{__name__}.{lang}")
    modules = (import_module(f"{package.__name__}.{module.name}") for module in iter_modules(package.__path__))
    return {key: text for module in modules for key, text in getattr(module, "WORDS", {}).items()}


@cache
def catalogue(lang: str) -> dict[str, str]:
    """English stands in for whatever a language lacks."""
    return own_words("en") | own_words(lang if lang in LANGUAGES else "en")


@cache
def input_words(topic: str) -> dict[str, list[str]]:
    """Each word of a topic, with the other ways to write it in any language."""
    found: dict[str, list[str]] = {}
    for lang in LANGUAGES:
        for word, others in import_module(f"{__name__}.{lang}.input").INPUT.get(topic, {}).items():
            found.setdefault(word, []).extend(others.split(", "))
    return found


def term(family: str, name: object, lang: str) -> str:
    """The label of one of our words, or else the user's own word. An ability is stored in lower case."""
    words, own = catalogue(lang), plain(str(name))
    if label := words.get(f"{family}.{name}"):
        return label
    if family in words:
        return say(family, lang, name=name)
    return own[:1].upper() + own[1:] if family == "ability" else own


def _counted(count: object, forms: list[str]) -> str:
    """What is no whole number, such as "d+1", takes the last form."""
    form = forms[-1]
    if isinstance(count, int) and len(forms) == 3 and count % 100 not in (11, 12, 13, 14):
        form = {1: forms[0], 2: forms[1], 3: forms[1], 4: forms[1]}.get(count % 10, form)
    return f"{plain(str(count))} {forms[0] if count == 1 else form}"


def say(key: str, lang: str, /, **details: object) -> str:
    def fill(slot: re.Match[str]) -> str:
        value = details[slot[1]]
        if "|" in (slot[2] or ""):
            return _counted(value, slot[2].split("|"))
        items = value if isinstance(value, list | tuple) else (value,)
        joiner = catalogue(lang).get(f"{slot[2]}.joiner", ", ")
        return joiner.join(term(slot[2], item, lang) if slot[2] else plain(str(item)) for item in items)

    return _SLOT.sub(fill, catalogue(lang)[key])
