"""Tells a weapon's type from what it is called, in English and Russian."""

import re

from scuffle import limits
from scuffle.model import TABLE, TYPE_SPELLINGS, WeaponType
from scuffle.names import fold, squash

# Whole words, with an English plural allowed. `~` is a Russian case ending and `*` is any ending.
# The first word to match in a name decides, and at one place the first line here: so phrases come first.
# None is for a phrase that is not the weapon which one of its words names.
_WORDS: tuple[tuple[WeaponType | None, str], ...] = (
    (
        None,
        "(?:smoke|gas|flash|stun|concussion) grenade|grenade.?launcher|(?:дымов|газов|светошумов)* гранат~",
    ),
    ("grenade", "grenade|mills bomb|гранат~|лимонк~"),
    ("stun-gun", "stun.?gun|ta[sz]er|(?:электро)?шокер~|тайзер~|тазер~"),
    ("small-improvised", "pistol.?whip*|claw hammer|sword hilt|рукоят* пистолет~"),
    ("club", "(?:rifle|gun|shotgun) butt|приклад~"),
    ("bow", "(?:throwing|thrown) \\w+|(?:spear|harpoon|dart|blow).?gun|метательн* \\w+"),
    ("double-barrel", "double.?barrel*|двустволк~|двуствольн*"),
    ("shotgun", "shot.?gun|scattergun|sawn.?off|sawed.?off|\\d\\d.?(?:gauge|ga|bore)|дробовик~|руж~|ружей|обрез~"),
    (
        "smg",
        "sub.?machine.?gun|machine.?pistol|smg|tommy.?gun|thompson|uzi|mp.?(?:5|40)|пистолет~.пулемет~|ппш|узи|"
        "(?:автомат~ )?томпсон~",
    ),
    (
        "light-rifle",
        "rifle|carbine|musket|machine.?gun|ak.?\\d\\d|ak|m.?16|"
        "kalashnikov|winchester|винтовк~|карабин~|автомат~|пулемет~|мушкет~|калашников~",
    ),
    (
        "light-pistol",
        "pistol|revolver|handgun|gun|sidearm|firearm|derringer|automatic|magnum|glock|colt|luger|beretta|mauser|"
        "webley|walther|makarov|blaster|disruptor|9 ?mm|пистолет~|револьвер~|наган~|маузер~|кольт~|глок~|"
        "макаров~|пм|тт|бластер~|огнестрел*",
    ),
    ("bow", "(?:cross|long|short)?bow|arrow|sling|slingshot|dart|javelin|лук~|арбалет~|пращ~|дротик~|стрел~"),
    ("knuckles", "knuckle|knuckle.?duster|кастет~"),
    (
        "baton",
        "baton|nightstick|truncheon|billy club|blackjack|cosh|sap|tonfa|cane|walking stick|дубинк~|дубинок|трост~",
    ),
    ("spear", "spear|trident|harpoon|pitchfork|трезуб(?:ец|ц~)|гарпун~|копь~|вил~"),
    ("machete", "machete|cleaver|sickle|мачете|тесак~|серп~"),
    (
        "knife",
        "(?:pen|pocket|jack)?knife|knives|dagger|switchblade|stiletto|razor(?!.sharp)|scalpel|shiv|bayonet|dirk|"
        "нож~|ножик~|кинжал~|стилет~|бритв~|скальпел~|заточк~|штык~|финк~|кортик~",
    ),
    (
        "sword",
        "(?:long|short|broad|great)?sword|sabre|saber|katana|rapier|cutlass|scimitar|blade|меч~|сабл~|шпаг~|"
        "катан~|шашк~|рапир~|клин(?:ок|к~)",
    ),
    ("axe", "(?:battle|pick)?axe|ax|hatchet|tomahawk|halberd|chainsaw|топор~|топорик~|секир~|бензопил~"),
    ("poker", "poker|кочерг~"),
    (
        "club",
        "club|cudgel|bat|crowbar|pipe|mace|staff|(?:sledge)?hammer|wrench|tire iron|дубин~|бит~|лом~|монтировк~|"
        "булав~|посох~|молот~|молот(?:ок|к~)|кувалд~|труб~|палиц~",
    ),
    ("large-improvised", "(?:large|big|heavy) improvised|chair|shovel|spade|oar|стул~|лопат~|весл~"),
    ("small-improvised", "improvised|bottle|rock|brick|whip|chain|бутылк~|кам(?:ень|н~)|кнут~|цеп~|импровизир*"),
    ("fist", "fist|punch|punches|kick|unarmed|bare hand|head.?butt|кулак~|пин(?:ок|к~)|рукой|ногой|без оружия"),
    (
        "natural",
        "bite|claw|fang|talon|tentacle|teeth|tooth|jaw|maw|beak|horn|tusk|gore|trample|swipe|tail|sting|stinger|hoof|"
        "hooves|pincer|nipper|mandible|pseudopod|tendril|slam|maul|paw|touch|crush|constrict*|grab|spit|укус~|"
        "ког(?:оть|т~)|клык~|щупальц~|щупалец|зуб~|паст~|челюст~|клюв~|рог~|бив(?:ень|н~)|хвост~|жал~|копыт~|"
        "клешн~|лап~|жвал~|касани~|плев(?:ок|к~)",
    ),
)
_ENDING = "(?:[аяыиеуюоь]|ь[еяю]|ьем|[оеё][мйв]|[ая](?:м|ми|х))?"
_NAMED = re.compile(
    r"(?<!\w)(?:{})s?(?!\w)".format(
        "|".join(f"({words.replace('~', _ENDING).replace('*', '[a-zа-я]*+')})" for _, words in _WORDS)
    )
)
_CALIBRE = re.compile(r"(?<!\w)\.(?:22|25|32|38|357|44|45|455)(?!\d)")
_HEAVY = re.compile(r"\b(?:heavy|magnum|sniper|elephant|тяжел|крупнокалиб|снайперск)|\.(?:357|44|45|50)")
_DOUBLE = re.compile("double.?barrel|двуствол")
# These bring rules of their own, so an import reports them even when they are named exactly.
SPECIAL_TYPES = ("spear", "smg", "stun-gun", "grenade")
_HEAVIER: dict[WeaponType, WeaponType] = {"light-pistol": "heavy-pistol", "light-rifle": "heavy-rifle"}


def named_type(name: str, damage: int | None = None) -> WeaponType | None:
    """The type that a name speaks of, if any. A gun's stated modifier tells light from heavy."""
    text = fold(name[: limits.NAME_LENGTH])
    if exact := TYPE_SPELLINGS.get(squash(text)):
        return exact
    types = [kind for match in _NAMED.finditer(text) if (kind := _WORDS[(match.lastindex or 1) - 1][0])]
    if not types:
        return gun(damage, heavy=bool(_HEAVY.search(text))) if _CALIBRE.search(text) else None
    found = types[0]
    if TABLE[found].kind != "firearm":
        # "Razor claws" and "blade-like talons" are claws.
        return "natural" if types[-1] == "natural" and not re.search("[,/]| or | или ", text) else found
    # "Colt shotgun" and "automatic rifle" are no pistols.
    if found == "light-pistol" and not re.search("[,/]| or | или ", text):
        found = next((other for other in types if TABLE[other].kind == "firearm" and other != found), found)
    if found == "shotgun" and _DOUBLE.search(text):
        return "double-barrel"
    heavy = bool(_HEAVY.search(text)) if damage is None else damage > 0
    return _HEAVIER.get(found, found) if heavy else found


def gun(damage: int | None, *, long: bool = False, heavy: bool = False) -> WeaponType:
    """The type for a firearm that its name says nothing about."""
    light: WeaponType = "light-rifle" if long else "light-pistol"
    return _HEAVIER[light] if (heavy if damage is None else damage > 0) else light


def hand_weapon(damage: int | None) -> WeaponType:
    """The type for something held that its name says nothing about."""
    return "small-improvised" if damage is not None and damage < 0 else "large-improvised"
