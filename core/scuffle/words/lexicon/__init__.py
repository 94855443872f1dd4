"""What players call things: one table for each language. Each is a topic, then a meaning, then its words.

| Topic | Holds |
|---|---|
| `abilities` | Names that mean an ability everywhere, encounter files included. Adding one renames stored pools. |
| `also`, `short` | More names, and abbreviations, that only the importer knows. |
| `roles` | Names under which an ability plays its part in a rule. The pool keeps the name that it was given. |
| `ambiguous` | Abbreviations that count only after other ones: «Стр» is more often a page. |
| `others` | Abilities that the rules do not read, which tell a list of stats from prose. `foreign` ones are no pools. |
| `labels` | What stands before a stat block's values, and over its parts. |
| `sides` | The labels and values that make a fighter a mook, or put them on a side. |
| `weapons` | Names by type. `none` is for a phrase that is not the weapon which one of its words names. |
| `workings` | The forms and translations of each word that powers are read in. `regain*` is any word that starts so. |
| `prose` | Small words, and the words that rules are written in. A `no thing` with a modifier is no weapon. |

Letter case never matters. In a weapon's name, nor do accents, hyphens, a plural in -s or a Russian ending;
`*sword` is any word that ends so, and `throwing *` takes any word after it.
"""

from functools import cache

from scuffle.words.lexicon import ca, de, en, es, fr, it, ja, pl, pt, ru


@cache
def topic(name: str) -> dict[str, tuple[str, ...]]:
    """Each meaning, with its words in every language."""
    found: dict[str, tuple[str, ...]] = {}
    for language in (en, ru, es, de, fr, pl, pt, ca, it, ja):
        for meaning, words in language.TABLE.get(name, {}).items():
            found[meaning] = (*found.get(meaning, ()), *words.split(", "))
    return found
