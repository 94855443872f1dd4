"""Special rules in words. Each text is model-written."""

import pytest

from scuffle.importing import resistances_at
from tests.core.importing.reading import read, reported, stats

HEAD = "Grave Eel\nAthletics 6, Health 9, Scuffling 7\nWeapon: claws +0, bite +1\n"
HEAD_RU = "Угорь\nАтлетика 6, Здоровье 9, Драка 7\nОружие: когти +0, укус +1\n"
BUT_FIRE = ("firearm", "missile", "blade", "blunt", "unarmed", "natural", "blast")
HALF = {"resists": {"firearm": "half"}}
CLAWS_AND_BITE = {"routine": ["claws", "claws", "bite"]}
HEALTH_5 = {"avoid": {"ability": "health", "difficulty": 5}}


def added(lines):
    """What these lines add to the fighter, and the import."""
    head = HEAD if lines.isascii() else HEAD_RU
    imported = read(head + lines)
    (entry,), (plain,) = imported.fighters, read(head).fighters
    return {key: value for key, value in entry.items() if plain.get(key) != value}, imported


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        ("Stability Loss: +1", {"fear": 5}),
        ("**Stability Loss:** +0", {"fear": 4}),
        ("Stability Loss -1", {"fear": 3}),
        ("Alertness Modifier: +2 Stealth Modifier: -1", {"alertness_mod": 2, "stealth_mod": -1}),
        ("Alertness +1, Stealth +2", {"alertness_mod": 1, "stealth_mod": 2}),
        ("Потеря самообладания: +2\nМодификатор скрытности: −1", {"fear": 6, "stealth_mod": -1}),
        ("Takes half damage from firearms.", HALF),
        ("Special: The eel takes only half damage\nfrom guns (round up).", HALF),
        ("Rubbery Flesh: bullets do half damage to it", HALF),
        ("Armor: guns only do it half harm", HALF),
        ("Armor: 2; firearms do half damage", {"armor": 2, **HALF}),
        ("Armor: 2 (half damage from firearms)", {"armor": 2, **HALF}),
        ("Armor: none, but takes half damage from firearms", {"armor": 0, **HALF}),
        ("Armor: all physical weapons do only 1 damage", {"resists": {"all": 1}}),
        (
            "Armor: all weapons do only 1 point of damage; fire does half. Regenerates 2 Health each round.",
            {"resists": {"all": 1, "fire": "half"}, "regenerates": 2},
        ),
        ("Immune to fire and explosions.", {"resists": {"fire": "immune", "blast": "immune"}}),
        ("Immunities: firearms, blades", {"resists": {"firearm": "immune", "blade": "immune"}}),
        ("Immune to fire, firearms do half damage.", {"resists": {"fire": "immune", "firearm": "half"}}),
        ("Special: immune to all weapons except silver", {"resists": {"all": "immune"}, "weak_to": ["silver"]}),
        ("It can only be harmed by cold iron.", {"resists": {"all": "immune"}, "weak_to": ["iron"]}),
        ("Takes half damage from everything except fire.", {"resists": dict.fromkeys(BUT_FIRE, "half")}),
        ("Weapons do only 1 damage. Fire does full damage.", {"resists": dict.fromkeys(BUT_FIRE, 1)}),
        ("Особое: получает половину урона от огнестрельного оружия.", HALF),
        (
            "Броня: любое оружие, кроме серебряного, наносит только 1 пункт урона",
            {"resists": {"all": 1}, "weak_to": ["серебро"]},
        ),
        (
            "Неуязвим к огню и восстанавливает 2 пункта здоровья за раунд.",
            {"resists": {"fire": "immune"}, "regenerates": 2},
        ),
        ("Особое: неуязвим для всего, кроме серебра", {"resists": {"all": "immune"}, "weak_to": ["серебро"]}),
        ("Урон от огнестрельного оружия уменьшается вдвое.", HALF),
        ("Resists: firearms (half)", HALF),
        ("Armour: immune to non-magical weapons", {"resists": {"all": "immune"}, "weak_to": ["magic"]}),
        *[
            (f"Armor: {text}", {"armor": 3, "weak_to": ["silver"]})
            for text in ("3, except silver", "3 (silver ignores it)", "-3 vs all except silver")
        ],
        ("Special: 2 claw attacks and 1 bite per round", CLAWS_AND_BITE),
        ("It gets one extra attack per round.", {"attacks": 2}),
        ("Regeneration: 3 Health per round", {"regenerates": 3}),
        ("Special: regenerates 2\nHealth per round.", {"regenerates": 2}),
        ("Special: immune to Lethality", {"ignores_lethality": True}),
        ("Armor: -2 vs bullets, -1 vs blades and clubs", {"armor": {"firearm": 2, "blade": 1, "blunt": 1}}),
        ("Armor: 3 vs fire, 1 vs explosions", {"armor": {"fire": 3, "blast": 1}}),
        ("Броня: 2 против огня", {"armor": {"fire": 2}}),
        ("Attack Pattern: claw/claw/bite", CLAWS_AND_BITE),
        ("Attacks: two claws and a bite", CLAWS_AND_BITE),
        ("Attacks: 3 (claw, claw, bite)", {"attacks": 3, **CLAWS_AND_BITE}),
        ("It attacks with both claws and its bite each round.", CLAWS_AND_BITE),
        ("Special: attacks twice per round", {"attacks": 2}),
        ("Attacks: two per round", {"attacks": 2}),
        ("Makes two claw attacks each round.", {"routine": ["claws", "claws"]}),
        *[
            (text, HALF)
            for text in (
                "Halves all damage from firearms.", "Firearm damage is halved.", "Takes ½ damage from guns",
                "Defenses: half damage (firearms)", "Получает от огнестрельного оружия половину урона.",
            )
        ],
        *[
            (text, {"resists": {"all": 2}})
            for text in (
                "Damage from any single attack is capped at 2.", "Never takes more than 2 damage per hit.",
                "Получает не более 2 пунктов урона от любой атаки.",
            )
        ],
        *[
            (text, {"resists": {"firearm": "immune"}})
            for text in ("Bullets can't hurt it.", "Bullets pass harmlessly through it.", "Пули его не берут.")
        ],
        *[
            (text, {"regenerates": 2})
            for text in (
                "Each round, it regains 2 Health.", "Regen 2/round", "Heals 2 Health at the start of each of its turns",
                "Каждый раунд восстанавливает 2 пункта здоровья.",
            )
        ],
        *[
            (text, {**HALF, "regenerates": 2, "attacks": 3})
            for text in (
                "Special: takes half damage from guns, regenerates 2 Health per round, attacks three times per round",
                "Makes 3 attacks a round, regenerates 2 a round and takes half damage from bullets.",
                "Особое: половина урона от пуль, регенерация 2 за раунд, три атаки за раунд",
            )
        ],
        (
            "Takes half damage from all weapons, except silver, which does full damage.",
            {"resists": {"all": "half"}, "weak_to": ["silver"]},
        ),
        ("Ранить его можно только серебром.", {"resists": {"all": "immune"}, "weak_to": ["серебро"]}),
        ("Three attacks each round: claw, claw, bite.", {"attacks": 3, **CLAWS_AND_BITE}),
        ("Multiattack: two claws and a bite", CLAWS_AND_BITE),
        ("It attacks twice with its claws and once with its bite each round.", CLAWS_AND_BITE),
        ("Атакует дважды за раунд.", {"attacks": 2}),
        ("Схема атаки: коготь, коготь, укус", {"routine": ["когти", "когти", "укус"]}),
    ],
)  # fmt: skip
def test_a_plain_rule_becomes_a_field_is_reported_and_leaves_the_notes(lines, fields):
    found, imported = added(lines)
    assert found == fields
    assert reported(imported) & {("rule_read", 4), ("armor_by_kind", 4)}


@pytest.mark.parametrize(
    "lines",
    [
        "Stability Loss: 3",
        "Stability Loss: +1 when it feeds",
        "Stealth Modifier: +2 (in water)",
        "Takes half damage from firearms while in the water.",
        "Special: takes half damage from firearms\nwhile in the water.",
        "Special: immune to firearms; only at night",
        "Special: it can turn to mist. It is immune to all weapons.",
        "Regenerates 2 Health per round. This stops in sunlight.",
        "Regenerates 2 Health per hour.",
        "Mist Form: immune to all weapons",
        "Frenzy: It howls. It attacks twice per round.",
        "Claw Storm: attacks twice per round",
        "When enraged:\n- attacks twice per round",
        "Its servants are immune to fire.",
        "It is not immune to fire.",
        "Takes double damage from fire.",
        "Takes 3 damage from fire.",
        "Immune to fire, blades and clubs do half damage.",
        "Immune to poison.",
        "May spend 2 Scuffling to attack twice per round.",
        "Attack Pattern: claw, claw or bite",
        "Attack Pattern: tail, tail, bite",
        "Special: victims must make a Difficulty 4 Health test or lose their next turn",
        "Special: on a hit, the victim is grabbed",
        "Venom: Difficulty 5 Health test or take 1 damage per round until treated",
        "It does not take half damage from firearms.",
        "No longer regenerates 2 Health per round.",
        "It never attacks twice per round.",
        "It is immune to bullets. Or so they say.",
        "Its attacks do half damage.",
        "Does half damage.",
        "Takes half damage from firearms unless surprised.",
        "Regenerates 2 Health per round\n(in water only)",
        "Regenerates 2 Health per round, but not in sunlight.",
        "Special: In darkness it is stronger. It attacks twice per round.",
        "Special: in water, half damage from guns, three attacks per round",
        "Alertness/Stealth Modifier: +1/+2",
        "Не атакует дважды за раунд.",
        "Ночью восстанавливает 2 здоровья за раунд.",
        "Получает половину урона от пуль, пока находится в воде.",
    ],
)
def test_a_doubtful_rule_stays_in_the_notes_and_is_reported(lines):
    found, imported = added(lines)
    assert found == {"notes": lines.replace("\n- ", "\n")}
    assert "kept_in_notes" in {note.code for note in imported.notes}


@pytest.mark.parametrize(
    ("lines", "fields", "notes"),
    [
        ("Alertness Modifier: +1 (+3 by scent)", {"alertness_mod": 1}, "Alertness Modifier: +1 (+3 by scent)"),
        ("Immune to fire and poison.", {"resists": {"fire": "immune"}}, "Immune to fire and poison."),
        ("Special: Lives in mud. It takes half damage from guns. It sings.", HALF, "Special: Lives in mud. It sings."),
        ("Half damage from guns.\n\nSpecial: immune to guns", HALF, "Special: immune to guns"),
        (
            "Regenerates 2 per round (except fire damage)",
            {"regenerates": 2},
            "Regenerates 2 per round (except fire damage)",
        ),
        ("Weakness: silver", {"weak_to": ["silver"]}, "Weakness: silver"),
        ("Armor: 2 except against fire", {"armor": dict.fromkeys(BUT_FIRE, 2)}, "Armor: 2 except against fire"),
    ],
)
def test_what_was_not_taken_stays(lines, fields, notes):
    assert added(lines)[0] == {**fields, "notes": notes}


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        (
            "Venom: anyone bitten must make a Difficulty 5 Health test or take d-2 damage each round for 3 rounds.",
            {"name": "poison", "damage": "d-2", "rounds": 3, **HEALTH_5},
        ),
        (
            "Its bite is poisonous (Health test Difficulty 5 or take +2 damage)",
            {"name": "poison", "damage": "d+2", "rounds": 1, **HEALTH_5},
        ),
        (
            "Its bite is venomous: the victim must pass a Health test against 5 or be paralysed for 2 rounds.",
            {"name": "poison", "loses_turn": True, "turns": 2, **HEALTH_5},
        ),
        ("Anyone hit by its bite loses their next turn.", {"name": "lost turn", "loses_turn": True, "turns": 1}),
        (
            "Venom: anyone bitten must make a Difficulty 5 Health test. On a failure, they take d+2 damage.",
            {"name": "poison", "damage": "d+2", "rounds": 1, **HEALTH_5},
        ),
        (
            "Venom (bite): 2 damage, Difficulty 5 Health test to avoid",
            {"name": "poison", "damage": 2, "rounds": 1, **HEALTH_5},
        ),
        (
            "Укус ядовит: проверка здоровья со сложностью 5, иначе 1 урона за раунд в течение 3 раундов",
            {"name": "яд", "damage": 1, "rounds": 3, **HEALTH_5},
        ),
        ("Bite: on a hit, the target is grabbed", "grabbed"),
        (
            "Яд: укушенный проходит проверку здоровья со сложностью 5 "
            "или получает 1 пункт урона за раунд в течение 3 раундов.",
            {"name": "яд", "damage": 1, "rounds": 3, **HEALTH_5},
        ),
    ],
)  # fmt: skip
def test_poison_a_grab_and_a_lost_turn_go_to_their_weapon(lines, effect):
    found, imported = added(lines)
    assert [weapon.get("inflicts") for weapon in found.pop("weapons")] == [effect, None]
    assert (found, ("rule_read", 4) in reported(imported)) == ({}, True)


def armed(line):
    (entry,) = read(f"Gunner\nAthletics 4, Health 7, Scuffling 4, Shooting 8\n{line}").fighters
    return entry


@pytest.mark.parametrize(
    ("line", "lethality"),
    [
        ("Weapon: machine gun (L1)", "L1"),
        ("Weapon: machine gun L1*", "L1*"),
        ("**Weapon:** machine gun (+0, L2**H)", "L2**H"),
        ("**Weapon**: machine gun L1\\*\\*", "L1**"),
        ("Weapon: **machine gun L1**", "L1"),
        ("Weapon: **machine gun L1***", "L1*"),
        ("Weapon: machine gun +0, Lethality L1*", "L1*"),
        ("Weapon: L1* (machine gun)", "L1*"),
        ("Weapon: machine gun +0\nLethality: L1*", "L1*"),
        ("Оружие: пулемёт (Л1*Н)", "L1*H"),
    ],
)
def test_lethality(line, lethality):
    entry = armed(line)
    assert [(weapon["type"], weapon["lethality"]) for weapon in entry["weapons"]] == [("light-rifle", lethality)]
    assert "notes" not in entry


@pytest.mark.parametrize("line", ["Weapon: rifle +0 (L1 on full auto)", "Weapon: rifle +0 or pistol +0 (L1)"])
def test_doubtful_lethality_stays_in_the_notes(line):
    entry = armed(line)
    assert (entry["notes"], [weapon for weapon in entry["weapons"] if "lethality" in weapon]) == (line, [])


def test_the_new_types_are_reported_and_a_grenade_is_thrown_with_athletics():
    imported = read(
        "Raider\nAthletics 4, Health 7, Scuffling 4, Shooting 8\nWeapons: smg +0, spear +0, taser, grenade +3"
    )
    (entry,) = imported.fighters
    assert [(weapon["type"], weapon.get("ability")) for weapon in entry["weapons"]] == [
        (kind, None) for kind in ("smg", "spear", "stun-gun", "grenade")
    ]
    assert [note.code for note in imported.notes] == ["weapon_type"] * 4 + ["in_hand"]


def test_rules_among_the_weapons():
    entry = armed("Weapon: two pincers +2 and a sting -1")
    assert (entry["routine"], "notes" in entry) == (["pincers", "pincers", "sting"], False)
    entry = armed("Weapon: 2 claws +1, bite +0")
    assert ("routine" in entry, entry["notes"]) == (False, "Weapon: 2 claws +1, bite +0")
    entry = armed("Weapon: silver knife -1, tentacle +0 (grabs); attacks twice per round")
    assert stats(entry)["weapons"] == [
        {"type": "natural", "name": "tentacle", "damage": 0, "inflicts": "grabbed"},
        {"type": "knife", "name": "silver knife", "damage": -1, "tags": ["silver"]},
    ]
    assert (entry["attacks"], "notes" in entry) == (2, False)


@pytest.mark.parametrize(
    ("line", "resists", "rest"),
    [
        ("half from guns , weak to silver fear 5", {"firearm": "half"}, ", weak to silver fear 5"),
        ("guns half , fire immune until next turn", {"firearm": "half", "fire": "immune"}, "until next turn"),
        ("immune to fire and blasts , at most 1 from the rest", {"fire": "immune", "blast": "immune", "all": 1}, ""),
        ("half from all weapons natural named touch", {"all": "half"}, "natural named touch"),
        ("resists blade 2", {"blade": 2}, ""),
        ("normal damage from bows", {"missile": None}, ""),
        ("иммунитет к огню , не больше 1 от остального", {"fire": "immune", "all": 1}, ""),
        ("половину от огнестрельного страх 5", {"firearm": "half"}, "страх 5"),
        ("half guns , immune fire , full damage blades", {"firearm": "half", "fire": "immune", "blade": None}, ""),
        ("half from all else", {"all": "half"}, ""),
        ("огнестрел половина", {"firearm": "half"}, ""),
        ("half from spoons", {}, "half from spoons"),
    ],
)  # fmt: skip
def test_resistances_at_the_start_of_a_typed_line(line, resists, rest):
    found, count = resistances_at(words := line.split())
    assert (found, words[count:]) == (resists, rest.split())
