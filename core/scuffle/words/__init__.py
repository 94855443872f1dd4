"""Words for all three fronts. Each language is a package of catalogues; each catalogue has a `WORDS` dict.

`{name}` in a template is a detail, and a list is joined with commas. `{name:family}` looks the
detail up as `family.<detail>`. With no such entry, the detail fills the template `family`, or else stays as it is.
A language's `input.py` has the words that it adds to what files and the prompt accept.
"""

import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

LANGUAGES = ("en", "ru")
_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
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
    words = catalogue(lang)
    return words.get(f"{family}.{name}") or words.get(family, "{name}").replace("{name}", plain(str(name)))


def say(key: str, lang: str, /, **details: object) -> str:
    def fill(slot: re.Match[str]) -> str:
        value = details[slot[1]]
        items = value if isinstance(value, list | tuple) else (value,)
        joiner = catalogue(lang).get(f"{slot[2]}.joiner", ", ")
        return joiner.join(term(slot[2], item, lang) if slot[2] else plain(str(item)) for item in items)

    return _SLOT.sub(fill, catalogue(lang)[key])
