"""One sentence of what was read: "Health 7, 3 attacks, half damage from firearms, 2 powers (Rush, Reknit)."."""

from collections.abc import Iterator

from scuffle.present import in_words, listed
from scuffle.words import say
from scuffle_bridge.request import Json

_TRAITS = ("resists", "mook", "weak_to", "regenerates", "unfeeling", "ignores_lethality", "fear", "sanity_loss")


def summary_of(entry: Json, lang: str) -> str:
    sentence = ", ".join(_parts(entry, lang))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _parts(entry: Json, lang: str) -> Iterator[str]:
    health = entry["abilities"]["health"]
    yield say("read.health", lang, value=health["rating"] if isinstance(health, dict) else health)
    if (attacks := entry.get("attacks") or len(entry.get("routine", ()))) > 1:
        yield say("read.attacks", lang, count=attacks)
    yield in_words("weapons", entry["weapons"], lang) if entry.get("weapons") else say("read.unarmed", lang)
    if armor := entry.get("armor"):
        yield say("condition.armor", lang, points=in_words("armor", armor, lang))
    yield from listed({name: entry[name] for name in _TRAITS if entry.get(name)}, lang)
    if powers := entry.get("powers"):
        names = [each["name"] if isinstance(each, dict) else each for each in powers]
        yield say("read.powers", lang, count=len(names), names=names)
