"""Cases, plurals and turns of phrase that only Russian needs, so English has no such keys.

Our own terms are declined here. A fighter's name cannot be, so each name is the subject of its own clause.
"""

# Each ability in the genitive. One that the rules know only by its role is stored under its Russian name.
_OF_ABILITY = {
    "shooting": "стрельбы", "scuffling": "драки", "athletics": "атлетики", "health": "здоровья",
    "weapons": "холодного оружия", "driving, вождение": "вождения", "fleeing, бегство": "бегства",
    "stability, самообладание": "самообладания", "sanity, рассудок": "рассудка", "power, сила": "силы",
    "sense trouble, чувство опасности": "чувства опасности", "stealth, скрытность": "скрытности",
    "medic, first aid, первая помощь": "первой помощи", "shrink, психотерапия": "психотерапии",
    "aberrance, аберрация": "аберрации", "magic, магия": "магии", "переговоры": "переговоров",
}  # fmt: skip
_WITH_WEAPON = {
    "fist": "голыми руками", "baton, дубинка": "дубинкой", "knuckles, кастет": "кастетом", "knife, нож": "ножом",
    "club, дубина": "дубиной", "poker, кочерга": "кочергой", "machete, мачете": "с мачете", "sword, меч": "мечом",
    "axe, топор": "топором", "spear, копьё": "копьём",
    "small-improvised": "чем под руку попало", "large-improvised": "чем под руку попало", "stun-gun": "электрошокером",
    "коготь": "когтем", "когти": "когтями", "клыки": "клыками", "укус": "укусом", "щупальца": "щупальцами",
    "щупальце": "щупальцем", "хвост": "хвостом", "факел": "факелом", "кол": "колом", "кинжал": "кинжалом",
    "серебряный нож": "серебряным ножом",
}  # fmt: skip

WORDS = {
    "event.shoots.miss": "{fighter} стреляет{manner}, но {target} уходит от выстрела",
    "event.strikes.miss": "{fighter} атакует{manner}, но {target} уходит от удара",
    "event.throws.miss": "{fighter} бросает{manner}, но {target} остаётся в стороне от взрыва",
    "event.also.miss": "{target} уходит от этой же атаки{manner}",
    "throws_with.grenade": "гранату",
    **{f"strikes_with.{name}": words for names, words in _WITH_WEAPON.items() for name in names.split(", ")},
    "of": "способности «{name:ability}»",
    **{f"of.{name}": words for names, words in _OF_ABILITY.items() for name in names.split(", ")},
    "of.investigators": "сыщиков",
    "of.opponents": "противников",
    "joins.investigators": "вступает в бой на стороне сыщиков",
    "joins.opponents": "вступает в бой на стороне противников",
    "joins.bystanders": "оказывается на месте боя",
    "points": "{name:пункт|пункта|пунктов}",
    "material.silver": "серебро",
    "material.iron": "железо",
    "material.wood": "дерево",
    "material.salt": "соль",
    "material.fire": "огонь",
}
