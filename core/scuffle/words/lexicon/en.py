TABLE = {
    "abilities": {
        "scuffling": "Hand-to-Hand, Unarmed Combat, Fighting, Warfare", "weapons": "Weaponry, Melee Weapons",
        "shooting": "Firearms",
    },
    "also": {"health": "Hit Points, Health Points, Physical Health", "scuffling": "Brawling"},
    "short": {
        "athletics": "Ath, Athl, Athlet", "health": "H, HP, Hlth, Hlt, Hth, Hea", "weapons": "Wp, Wpn, Wpns, Weap",
        "scuffling": "Sc, Scf, Scfl, Scff, Scu, Scuf, Scuff, H2H, H-t-H, Fight",
        "shooting": "Sh, Sht, Sho, Shoot, Fir, Frm, FA",
        "stability": "Stab, Stb",
    },
    "roles": {
        "stability": "Composure", "medic": "First Aid, Bind Wounds", "shrink": "Psychoanalysis, Psychotherapy",
        "sense trouble": "Surveillance", "stealth": "Infiltration", "sanity": "Sanity",
        "power": "Aberrance, Tempus, Magic, Malus", "cover": "Cover", "network": "Network",
    },
    "others": {
        "general": "aberrance, conceal, cover, demolitions, disguise, drive, driving, electrical repair, explosives, "
        "filch, first aid, fleeing, gambling, heavy weapons, hypergeometry, hypnosis, infiltration, magic, malus, "
        "mechanical repair, mechanics, medic, network, pilot, piloting, preparedness, psychoanalysis, riding, "
        "sense trouble, shadowing, shrink, stealth, surveillance, public health",
        "mind": "stability, sanity, composure, morale, mental health, psychic health, spiritual health",
        "mind attack": "sway", "attack": "sorcery",
        "foreign": "morale, sway, grit, refresh tokens, refresh token, morale threshold, fixed damage",
    },
    "labels": {
        "name": "name, npc, creature, full name, character name",
        "count": "number, number appearing, count, quantity, qty, how many",
        "abilities": "abilities, skills, ability ratings, ability pools, pools",
        "of abilities": "general, combat, typical, key, main, primary, core, notable, relevant, important, top",
        "threshold": "hit threshold, hit threshhold, hitthreshold, health threshold, threshold, ht, hit thr, thr",
        "armor": "armor, armour, natural armor, natural armour, body armor, body armour, armor rating, armour rating, "
        "armor value, armour value",
        "short armor": "arm, armr",
        "weapons": "weapon, weapons, attack, attacks, armament, atk, wpn, wpns",
        "damage": "damage, dmg, dam, damage bonus",
        "modifier": "modifier, modifiers, mod, mods",
        "brawling": "scuffling, natural, unarmed, hand-to-hand, fighting",
        "melee": "melee",
        "shooting": "shooting, ranged, firearm, firearms",
        "which": "primary, secondary, main",
        "attacks": "number of attacks, attacks per round, attacks per turn, attacks a round, attacks a turn",
        "alertness_mod": "alertness, alertness modifier, alertness mod, alertness bonus, awareness modifier, "
        "awareness mod, awareness bonus, alert mod",
        "stealth_mod": "stealth modifier, stealth mod, stealth bonus",
        "fear": "stability loss, stability loss modifier, stability loss mod, stab loss",
        "other number": "savvy modifier, savvy mod, savvy bonus, attack modifier, attack mod, attack bonus, "
        "age, morale threshold, max health, maximum health, current health",
        "sanity_loss": "sanity loss, sanity loss modifier, sanity pool loss",
        "aside": "special, special abilities, special attack, special attacks, special powers, "
        "investigative abilities, academic abilities, interpersonal abilities, technical abilities, other abilities, "
        "other attacks, other powers, supernatural abilities, supernatural attacks, supernatural powers, "
        "free powers, attack pattern, note, notes, tactics, powers, equipment, gear, typical tech, errata, "
        "example, reminder",
        "flavour": "description, appearance, background, personality, concept, occupation, quote, source, history, "
        "goal, goals, motivation, motivations, secret, secrets, quirks, roleplaying, hooks, habitat, behavior, "
        "behaviour",
        "stats": "stats, statistics, stat block, stat blocks, statblock, game stats, game statistics, combat stats, "
        "combat statistics, general stats, physical stats",
        "generic": "stat, statistic, attribute, attributes, trait, traits, ability, skill, field, property, value, "
        "values, rating, ratings, score, scores, pool, points, level, rank, combat, general, physical, offense, "
        "offence, defense, defence, defenses, defences, health defense, health defenses, morale defense, "
        "morale defenses, misc, miscellaneous, other, modifiers, details, special, special abilities, note, "
        "notes, tactics, powers, equipment",
        "powers": "powers, spells",
        "total": "total, totals, sum, average",
        "step": "step, section",
        "section": "scene, chapter, act, part, appendix, encounter",
        "one of the cast": "opponent, foe, enemy, monster, fighter, character, characters, investigator, investigators",
        "cast": "opponents, opposition, foes, enemies, antagonists, adversaries, npcs, creatures, monsters, bestiary, "
        "cast",
    },
    "sides": {
        "mook": "mook, mooks", "side": "side, team", "kind": "type, kind, role, faction",
        "yes": "yes, y, true", "no": "no, n, false",
        "investigators": "investigator, investigators, pc, pcs, player, players, player character, party",
        "opponents": "opponent, opponents, opposition, foe, foes, enemy, enemies",
        "bystanders": "bystander, bystanders, neutral",
    },
    "weapons": {
        "none": "smoke grenade, gas grenade, flash grenade, stun grenade, concussion grenade, grenade launcher, "
        "razor sharp, electric arc, lightning arc, plasma arc, energy arc, arc welder, arc of",
        "grenade": "grenade, mills bomb",
        "stun-gun": "stun gun, taser, tazer",
        "double-barrel": "double barrel, double barreled, double barrelled",
        "shotgun": "shotgun, scattergun, sawn off, sawed off, gauge, 12 ga, 20 ga, 12 bore, 16 bore, 20 bore",
        "smg": "submachine gun, machine pistol, smg, tommy gun, thompson, uzi, mp5, mp40",
        "light-rifle": "rifle, carbine, musket, machine gun, ak, m16, kalashnikov, winchester",
        "light-pistol": "pistol, revolver, handgun, gun, sidearm, firearm, derringer, automatic, magnum, glock, colt, "
        "luger, beretta, mauser, webley, walther, makarov, blaster, disruptor, 9mm",
        "bow": "bow, crossbow, longbow, shortbow, arrow, sling, slingshot, dart, javelin, throwing *, thrown *, "
        "spear gun, harpoon gun, dart gun, blowgun",
        "knuckles": "knuckle, knuckle duster",
        "baton": "baton, nightstick, truncheon, billy club, blackjack, cosh, sap, tonfa, cane, walking stick",
        "spear": "spear, trident, harpoon, pitchfork",
        "machete": "machete, cleaver, sickle",
        "knife": "*knife, knives, dagger, switchblade, stiletto, razor, scalpel, shiv, bayonet, dirk, "
        "kukri, kris, tanto",
        "sword": "*sword, sabre, saber, katana, rapier, cutlass, scimitar, blade, falchion, claymore",
        "axe": "axe, ax, battleaxe, pickaxe, hatchet, tomahawk, halberd, chainsaw",
        "poker": "poker",
        "club": "club, cudgel, bat, crowbar, pipe, mace, staff, *hammer, wrench, tire iron, rifle butt, gun butt, "
        "shotgun butt",
        "large-improvised": "large improvised, big improvised, heavy improvised, chair, shovel, spade, oar",
        "small-improvised": "improvised, bottle, rock, brick, whip, chain, pistol whip, pistol whipping, claw hammer, "
        "sword hilt",
        "fist": "fist, punch, punches, kick, unarmed, bare hand, headbutt",
        "natural": "bite, claw, fang, talon, tentacle, teeth, tooth, jaw, maw, beak, horn, tusk, gore, trample, swipe, "
        "tail, sting, stinger, hoof, hooves, pincer, nipper, mandible, pseudopod, tendril, slam, maul, paw, touch, "
        "crush, constrict, constriction, constricting, grab, spit, wing, antler, proboscis, tongue, stomp",
        "heavy": "heavy, sniper, elephant",
    },
    "prose": {
        "small": "a, an, the, of, to, in, on, at, by, for, from, with, and, or, but, as, is, are, was, has, have, its, "
        "his, her, their, than, when, if",
        "sentence": "he, she, it, they, we, i, you, him, his, her, its, their, that, this, is, are, was, were, can",
        "bookkeeping": "ability, abilities, score, rating, points, budget, audit, total, check, cap, limit, build",
        "no thing": "initiative, speed, move, movement, dodge, defense, defence, bonus, penalty, modifier, mod, "
        "notice, perception, awareness, alertness, savvy, fear, range, all, each, every, otherwise",
        "unfeeling": "unfeeling, feels no pain, feel no pain, cannot feel pain, does not feel pain, do not feel pain, "
        "immune to pain, ignores pain",
        "none": "none, no, nil, n/a",
        "against": "vs, vs., versus, against, v",
        "and": "and", "or": "or",
        "rule": "half, halv, immun, vulner, invulner, weak, imperv, resist, harm, unharm, hurt, damag, effect, "
        "unaffect, round, turn, action, attack, strike, hit, routine, grab, grap, lethal, except, ignor, bypass, "
        "regen, heal, poison, venom, stun, paraly, test, difficult, spend, pool, armor, armour, weapon, bullet, kill, "
        "wound, stabil, cannot, only, twice, drain, multiattack, point, never, unfeeling, cost, per , mook, "
        "there are, no pain, feel pain",
    },
    "workings": {
        "spend": "spend, spends, spending, spent, pay, pays, paying, expend*, burn, burns, cost, costs, at a cost",
        "point": "points, pt, pts",
        "heal": "heals, healing, regain*, recover*, restor*, regenerat*, refresh*, get back, gets back, gains back, "
        "mends, knits, repairs",
        "lose": "loses, losing, drain*, sap, saps, sapping, steal*, misses, miss their, miss a, skip*, forfeit*",
        "gain": "gains, gaining, get, gets, getting, grant*, give, gives, giving",
        "take": "takes, taking, suffer*, receiv*", "deal": "deals, dealing, does, inflict*, caus*",
        "raise": "raises, raised, raising, increas*, boost*, rises, goes up, improves, add, adds, adding, rise, go up",
        "extra": "additional, more, bonus, another, further, second",
        "again": "once more, a second time, an extra time, an additional time",
        "attack": "attacks, attacking, strike, strikes, shot, shots, blow, swing", "action": "actions",
        "act": "acts, go, goes", "test": "tests, roll, rolls, check, checks, contest, save",
        "difficulty": "difficulties, difficulty numbers, diff, diff.", "against": "vs, vs., versus",
        "make": "makes, making, pass, passes, succeed*, beat, beats", "fail": "fails, failing, failure, failed",
        "resist": "resists, avoid, avoids, dodge, negates", "escape": "break free, pull free", "armor": "armour",
        "threshold": "hit threshold", "round": "rounds, combat round", "turn": "turns",
        "scene": "fight, combat, encounter, battle",
        "target": "targets, victim, victims, foe, foes, opponent, opponents, enemy, enemies, investigator, "
        "investigators, agent, agents, hero, heroes, listener*, witness*, person, people, character, characters, "
        "onlooker*", "ally": "allies, minion, minions", "everyone": "everybody, all who, all those, all within",
        "it": "he, she, him, itself, himself, herself", "its": "his, her, their",
        "stunned": "paralysed, paralyzed, frozen, unable to act, cannot act",
        "burning": "catch fire, catches fire, set alight, set on fire", "grabbed": "grab, grabs, grapple*",
        "summon": "summon, summons, call, calls, calls up, conjures", "d": "a die, 1 die", "instead": "in place",
        "if": "when, whenever",
    },
}  # fmt: skip
