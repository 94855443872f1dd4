"""What damage may come from, in the words of armour and resistances."""

from scuffle.importing.statblocks.labels import is_russian, pattern
from scuffle.importing.statblocks.rules.phrases import AND

_NOUN = r"(?:weapons?|attacks?|damage|ones|hits?|blows?|wounds|sources?|оружи\w+|атак\w*|урон\w*|удар\w*)"
_KINDS: dict[str, tuple[str, ...]] = {
    r"firearms?|guns?|gunfire|gunshots?|bullets?|ballistic|small arms(?: fire)?": ("firearm",),
    r"огнестрел\w*|пул(?:и|ь|ям|ями)": ("firearm",),
    r"arrows|bows|missiles?|метательн\w+|лук(?:ов|ам)|стрел(?:ы|ам|ами)?": ("missile",),
    r"shooting|ranged|projectiles?|shots|стрельб\w+|выстрел\w+": ("firearm", "missile"),
    r"blades|bladed|blade|edged|knives|swords|cut(?:s|ting)|stab(?:s|bing)|slash(?:es|ing)": ("blade",),
    r"клинк(?:и|ов|ам|ами|ов\w+)|режущ\w+|колющ\w+|рубящ\w+|нож(?:и|ей|ам)|меч(?:и|ей)": ("blade",),
    r"claws|bites|natural|естественн\w+|когт(?:и|ей|ям)|укус(?:ы|ов)": ("natural",),
    r"blunt(?: force| trauma)?|clubs|bludgeoning|дробящ\w+|тупо\w+": ("blunt",),
    r"unarmed|fists|punches|кулак\w+|безоружн\w+|без оружия": ("unarmed",),
    r"холодн\w+": ("blade", "blunt"),
    r"melee|hand-to-hand|scuffling|close combat|рукопашн\w+|ближнего боя": ("blade", "blunt", "unarmed", "natural"),
    r"fire|flames?|огонь|огн(?:я|ю|ем)|плам\w+": ("fire",),
    r"explosions?|explosives?|blasts?|взрыв\w*": ("blast",),
    rf"physical|normal|mundane|ordinary|conventional|{_NOUN}": ("all",),
    r"(?:every|any)thing(?: else)?|all(?: else)?|any|others?|the rest": ("all",),
    r"вс(?:е|его|ему)(?: остальн\w+)?|остальн\w+|прочего|физическ\w+|обычн\w+": ("all",),
}
# What a weapon may be made of, as its tag in English and in Russian.
_TAGS = {
    r"silver(?:ed)?(?: bullets)?|серебр\w+(?: пул\w+)?": ("silver", "серебро"),
    r"(?:cold )?iron|(?:холодн\w+ )?желез\w+": ("iron", "железо"),
    r"wood(?:en)?|дерев\w+": ("wood", "дерево"),
    r"salt|сол[ьи]|солью": ("salt", "соль"),
    r"magic(?:al)?|enchanted|маги\w+|волшебн\w+|зачарованн\w+": ("magic", "магия"),
    r"blessed|holy|освященн\w+": ("blessed", "освящённое"),
}
# No damage is of these kinds, so they are the GM's.
_OTHERS = (
    r"poisons?|diseases?|cold|electricity|acid|gas|fear|pain|drowning|radiation|яд\w*|болезн\w+|холод[уа]?|"
    r"электричеств\w+|кислот\w+|страх\w*|бол[ьи]"
)
_ALL = r"(?:(?:all|any(?: one| single)?|a single|each|одно\w+|вс[еяю]\w*|люб\w+) )?(?:(?:other|остальн\w+|проч\w+) )?"
_WORD = f"(?:{'|'.join([*_TAGS, *_KINDS, _OTHERS])})"
_ITEM = rf"{_ALL}{_WORD}(?: {_NOUN})?\b"
# A list is looked at word by word only once its sentence has matched.
LIST = rf"{_ITEM}(?:{AND}{_ITEM}){{0,7}}"
BUT = (
    r"(?:except|but|save|other than|excluding|apart from|исключая|кроме|за исключением)"
    r"(?: for| from| by| those (?:made )?of)?"
)


def tags_in(name: str) -> list[str]:
    """A "silver knife" is silver."""
    found = (tag for words, tag in _TAGS.items() if pattern(rf"(?:{words}) \w").match(name))
    return [tag[is_russian(name)] for tag in found if tag[0] in ("silver", "magic", "blessed")]


def sorted_out(items: str | None) -> tuple[list[str], list[str], bool]:
    """A list's kinds of damage, its tags, and whether it has anything else."""
    kinds: list[str] = []
    tags: list[str] = []
    other = False
    for item in pattern(AND).split(items.replace("ё", "е")) if items else ():
        meanings = (key for key in (*_TAGS, *_KINDS) if pattern(rf"{_ALL}(?:{key})(?: {_NOUN})?").fullmatch(item))
        key = next(meanings, "")
        kinds += _KINDS.get(key, ())
        tags += [_TAGS[key][is_russian(item)]] if key in _TAGS else []
        other = other or not key
    return kinds, tags, other
