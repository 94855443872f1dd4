"""Random encounters and commands, as Hypothesis strategies and as plain functions of a `random.Random`.

@given(encounters())                         a valid encounter, with any option
@given(encounters(most=1, bystanders=False)) one against one
@given(scripts())                            (encounter, commands, seed): a fight's accepted commands
data.draw(commands(fight))                   a well-formed command, which play may still refuse

With `plain=True`, no rule reaches beyond one attack on one target: there are no effects, stunning, areas, routines,
regeneration, draining, fear or passing order. About a third of other encounters are plain too.

Hypothesis draws only a seed, since drawing each field would cost more than playing the fight. So that a failure
still shrinks, it also draws how plain to keep things: see `Shrinking`.
"""

from math import inf
from random import Random
from typing import get_args

from hypothesis import strategies as st

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.model.vocabulary import SIDES, Band, Cover, Kind, WeaponType

BANDS, COVERS, KINDS, WEAPON_TYPES = map(get_args, (Band, Cover, Kind, WeaponType))
ABILITIES = ("shooting", "scuffling", "athletics", "weapons", "stability")
HEALING = ("medic", "first aid", "shrink")
NAMES = ("Alice", "Bob", "Борис", "Ёж", "<b>Eve</b>", "Zoë", "李", "Dr. No", "{x}", "O'Neil", "Thug", "Cultist")
FLAG = (True, False)
_RESTS = ({"days": 1}, {"days": 7}, {"case": True}, {"minutes": 70})
PLAIN_WEAPON_TYPES = tuple(kind for kind in WEAPON_TYPES if kind not in ("stun-gun", "grenade"))
GUNS = ("light-pistol", "heavy-pistol", "double-barrel", "smg")
AMOUNTS = (1, 4, 9, "d+3", "d-2", "2d", "2d6+1")
AIMS = ("torso", "gut", "limb", "head", "chest", "hand", "foot", "face", "weapon", "joint", "throat", "heart", "eye")
EFFECT_NAMES = ("scorched", "burning", "ablaze", "dazed", "grabbed", "poison", "<i>Морок</i>")
PLAIN_RULES = {
    "style": ("purist", "pulp"),
    "order": ("individual", "group"),
    "fight": ("melee", "shootout"),
    "surprise": ("difficulty", "threshold", "both"),
    "range": BANDS,
    "shooters_first": FLAG,
    "stay_down": (True, True, False),
    "nonlethal_blunt": FLAG,
    "critical_hits": (True, True, False),
    "called_shots": (True, True, False),
    **dict.fromkeys(("stability", "unskilled", "gunfire_wounds", "spend_cap", "damage_floor"), FLAG),
    "preset": ("basic", "horror", "thriller", "lethal"),
}
RULES = PLAIN_RULES | {"order": ("individual", "group", "passing"), "preset": (*PLAIN_RULES["preset"], "heroic")}
RULES |= {"preset": (*RULES["preset"], "spy", "cosmic"), "combat_options": (True, True, False), "sanity": FLAG}
STOCK_POWERS = (
    *("extra action", "seize initiative", "distortion", "venom", "regenerate", "strength", "martial arts"),
    *("second attack", "evade", "jump in", "set up"),
)
TRAITS = {
    "armor": (0, 1, 2, {"firearm": 2}, dict.fromkeys(KINDS, 1)),
    "hit_threshold": range(7),
    "cover": COVERS,
    "range": BANDS,
    "mook": FLAG,
    "drops_at_zero": FLAG,
    "attacks": (1, 2, 3),
    "surprised": FLAG,
    "seat": range(1, 5),
    "arrival": range(1, 5),
    "spend": (0, 1, 3, 9, [3, 0], [0, 1, 2], "sure"),
    "manual": FLAG,
    "quits_at": (-3, 0, 2),
    "aid_limit": (-2, 3, 6),
    "stabilised": FLAG,
    "days_rested": (0, 3, 7),
    "hidden": FLAG,
    "notes": ("", "Хромает.\nSecond line"),
}
PLAIN_CREATURE = {
    "resists": ({"all": "half"}, {"firearm": 1, "fire": "immune"}, {"all": 2, "unarmed": "half"}, {"all": "immune"}),
    "weak_to": (["silver"], ["Iron", "соль"]),
    **dict.fromkeys(("unfeeling", "inhuman", "ignores_lethality"), (True, True, False)),
    **dict.fromkeys(("stealth_mod", "alertness_mod"), (-1, 1, 2)),
}
CREATURE = PLAIN_CREATURE | {
    "regenerates": (0, 1, 3),
    "fear": (2, 5, 8, 14),
    "sanity_loss": (1, 9),
    "sanity_toll": (1,),
}
PLAIN_PROPERTIES = {
    "tags": (["silver"], ["iron", "silver"]),
    "lethality": ("L1", "L2*", "L1**H", "L0HH"),
    "fire": ("single", "selective", "auto"),
}
PROPERTIES = PLAIN_PROPERTIES | {"drains": (True, True, False), "area": (1, 2, 3), "stun": (3, 5, 8)}
CONDITIONS = dict.fromkeys(("restrained", "conscious", "surrendered", "fled"), FLAG)


def _some(rng, choices, chance):
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < chance}


def random_effect(rng):
    name, tests = rng.choice(EFFECT_NAMES), ({"ability": "health"}, {"ability": rng.choice(ABILITIES), "difficulty": 5})
    fields = {
        **dict.fromkeys(("difficulty", "threshold"), (-1, 1, 2)),
        "damage": (1, 3, "d-2", "2d"),
        "kind": KINDS,
        **dict.fromkeys(("loses_turn", "grip"), (True, True, False)),
        **dict.fromkeys(("rounds", "turns"), (1, 2, 3)),
        **dict.fromkeys(("escape", "avoid"), tests),
    }
    more = {"armor": (1, 3), "resists": PLAIN_CREATURE["resists"], "attack_difficulty": (-2, 2)}
    more |= dict.fromkeys(("until_next_turn", "until_attack"), (True,))
    return name if rng.random() < 0.5 else {"name": name, **_some(rng, fields, 0.3), **_some(rng, more, 0.2)}


def random_power(rng, name):
    when, check = rng.choice(("free", "free", "turn", "turn", "any", "hit", "hit")), {"ability": rng.choice(ABILITIES)}
    costs = (1, 2, {"attack": 1}, {"athletics": 1, "health": 1}, {"stability": 2})
    fields = {"most": (2, 3), "auto": FLAG, "text": ("It glows.",), "heal": (2, "d"), "refresh": ({"attack": 2},)}
    fields |= {"effect": (random_effect(rng),), "grants": (random_effect(rng),)}
    fields |= {"summons": ([{"name": "Imp", "abilities": {"health": 2}, "count": rng.randint(1, 2), "fear": 3}],)}
    own = {"bonus": (1, 2)} if when == "hit" else {"test": (check,)}
    own |= {"attacks": (1, 2)} if when in ("free", "hit") else {"jump": (True,)} if when == "any" else {}
    aimed = {"avoid": (check,), "damage": (2, "d"), "kind": KINDS, "takes": ({"stability": 4, "shooting": 2},)}
    aimed = _some(rng, aimed | {"inflicts": (random_effect(rng),), "area": (2, 3)}, rng.choice((0, 0.5)))
    price = rng.choice(({"cost": rng.choice(costs)}, {"uses": 1}, {"cost": 1, "uses": 2}))
    return {"name": name, "when": when, **price, **_some(rng, fields, 0.13), **_some(rng, own, 0.4), **aimed}


def random_powers(rng):
    own = [random_power(rng, name) for name in rng.sample(("gaze", "<b>Вой</b>", "hex"), rng.randint(0, 2))]
    return [*rng.sample(STOCK_POWERS, rng.randint(0, 2)), *own]


def random_tactics(rng):
    fields = {"style": ("sensible", "sensible", "plain"), "targets": (rng.sample(NAMES, 6),)}
    return _some(rng, fields, 0.6) | _some(rng, {"flees_at": (0, 3)}, 0.2)


def random_weapon(rng, *, plain=False):
    kind = rng.choice((PLAIN_WEAPON_TYPES if plain else (*WEAPON_TYPES, "grenade")) if rng.random() < 0.7 else GUNS)
    details = {"name": ("Old Bess", "Клык"), "damage": range(-2, 5), "ability": ABILITIES, "ready": (False,)}
    if rng.random() < 0.5:
        return kind
    inflicts = {} if plain else _some(rng, {"inflicts": (random_effect(rng),)}, 0.25)
    properties = _some(rng, PLAIN_PROPERTIES if plain else PROPERTIES, 0.12)
    return {"type": kind, **_some(rng, details, 0.3), **properties, **inflicts}


def _ability(rng, least=0):
    rating = rng.randint(least, 10)
    full = {"rating": rating, **_some(rng, {"pool": range(-2, 11), "bonus": range(-1, 4)}, 0.5)}
    return rating if rng.random() < 0.75 else full


def _lasting(rng, weapons):
    names = ["fist", *(one if isinstance(one, str) else one.get("name", one["type"]) for one in weapons)]
    return {
        "routine": (rng.choices(names, k=rng.randint(1, 3)),),
        "effects": ([random_effect(rng) for _ in range(rng.randint(1, 2))],),
    }


def random_fighter(rng, name, *, plain=False):
    abilities = {ability: _ability(rng) for ability in ABILITIES if rng.random() < 0.7}
    abilities |= _some(rng, dict.fromkeys(("composure", "sense trouble", "stealth"), (2, 6)), 0.1)
    abilities |= _some(rng, dict.fromkeys(HEALING, (1, 4, 8)), 0.15)
    abilities |= {} if plain else _some(rng, {"aberrance": (3, 8), "sanity": (1, 7)}, 0.5)
    weapons = [random_weapon(rng, plain=plain) for _ in range(rng.choice((0, 1, 1, 2, 3)))]
    if weapons and isinstance(weapons[0], dict) and rng.random() < 0.3:
        weapons[0]["id"] = "w1"
    return {
        "name": name,
        "abilities": {**abilities, "health": _ability(rng, 1)},
        "weapons": weapons,
        **_some(rng, TRAITS, 0.2),
        **_some(rng, CONDITIONS, 0.05),
        **_some(rng, PLAIN_CREATURE if plain else CREATURE | _lasting(rng, weapons), 0.12),
        **({} if plain else _some(rng, {"powers": (random_powers(rng),), "tactics": (random_tactics(rng),)}, 0.3)),
    }


def random_encounter(rng, most=3, *, bystanders=True, plain=False):
    """`most` is the most entries on a side; above 1, an entry may also have a `count`."""
    plain = plain or rng.random() > 2 / 3
    sizes = (rng.randint(1, most), rng.randint(1, most), int(bystanders and rng.random() < 0.3))
    names = [*rng.sample(NAMES, len(NAMES)), *(f"Extra-{number}" for number in range(2 * most))]
    sides = {
        side: [random_fighter(rng, names.pop(0), plain=plain) for _ in range(size)]
        for side, size in zip(SIDES, sizes, strict=True)
    }
    for number, fighter in enumerate(fighter for side in sides.values() for fighter in side):
        if rng.random() < 0.3:
            fighter |= {"count": rng.randint(1, 3)} if most > 1 and rng.random() < 0.5 else {"id": f"id{number}"}
    for side, foes in (SIDES[:2], SIDES[1::-1]):
        for fighter in sides[side]:
            foe = rng.choice(sides[foes])
            if rng.random() < 0.2 and "count" not in foe:
                fighter["target"] = foe.get("id", foe["name"])
    rules = _some(rng, PLAIN_RULES if plain else RULES, 0.5)
    if rules.get("combat_options") and rng.random() < 0.5:
        sides["investigators"][0]["abilities"] |= {"scuffling": 9, "athletics": 8}
        sides["opponents"][0]["mook"] = True
    return {**_some(rng, {"version": (1,), "name": ("Склад",)}, 0.5), "rules": rules, **sides}


def _answer(rng, kind):
    if kind == "die":
        return {"do": "die", "face": rng.randint(1, 6)}
    value = rng.choice(FLAG if kind in ("stay_down", "finishing_blow") else (0, 0, 1, 2, 5))
    return rng.choice(({"do": "answer", "value": value}, {"do": "auto"}))


def _attack_choices(rng, names, options):
    weapons = getattr(options, "weapons", ()) or ("grenade",)
    also = _some(rng, {"also": (rng.sample(names, rng.randint(1, min(2, len(names)))),)}, 0.5)
    support = _some(rng, {"support": ({"athletics": 2}, {"athletics": 1, "stability": 3})}, 0.5)
    choices = [{"weapon": rng.choice(weapons)}, {"aim": rng.choice(AIMS)}, {"aim": "throat"}, also, {"mode": "single"}]
    if "smg" in weapons or rng.random() < 0.2:
        choices += [{"mode": "burst"}, {"mode": "auto", **also, **support}] * 2
    if "smg" in weapons:
        choices += [{"mode": "auto", "support": {"athletics": 2}, "spend": 3}] * 4
    if "grenade" in weapons:
        choices += [{"weapon": "grenade", **also}] * 4
    return rng.choice(choices) if rng.random() < 0.45 else {}


def _aid(rng, healer, names):
    ability = _some(rng, {"ability": HEALING}, 0.4)
    return {"healer": healer, "target": rng.choice(names), "points": rng.randint(0, 3), **ability}


def _turn_command(rng, names, options):
    def legal(field, otherwise):
        return rng.choice(getattr(options, field, ()) or otherwise)

    if options and options.charge and rng.random() < 0.5:
        return {"do": "charge", **_some(rng, {"target": options.charge}, 0.7)}
    if rng.random() < (0.5 if options and "break_free" in options.actions else 0.01):
        return {"do": "break_free", **_some(rng, {"spend": range(3), "name": EFFECT_NAMES}, 0.25)}
    if rng.random() < (0.06 if options and "reload" in options.actions else 0.005):
        return {"do": "reload", **_some(rng, {"spend": range(3)}, 0.5)}
    if options and "shield" in options.actions and rng.random() < 0.8:
        return {"do": "shield", "target": rng.choice(names), **_some(rng, {"spend": range(3)}, 0.5)}
    if options and "aid" in options.actions and rng.random() < 0.2:
        return {"do": "aid", **_aid(rng, options.fighter, names)}
    do = rng.choices(("attack", "auto", "wrestle", "flee", "switch", "act", "pass"), (8, 5, 2, 1, 1, 1, 1))[0]
    if do == "attack":
        extras = {
            "weapon": ("fist", "natural"),
            "range": BANDS,
            "nonlethal": FLAG,
            "both_barrels": FLAG,
            "difficulty_mod": (-2, 2),
            "damage_mod": (-3, 6),
            "auto_hit": FLAG,
            "reason": ("fog",),
        }
        spend = _some(rng, {"spend": range(6)}, 0.5)
        choices = _some(rng, extras, 0.08) | _attack_choices(rng, names, options)
        return {"do": do, "target": legal("targets", names), **spend, **choices}
    if do == "wrestle":
        target = legal("wrestle", names)
        return {"do": do, "target": target, **_some(rng, {"unaware": (True,), "first": (target,)}, 0.5)}
    if do == "switch":
        return {"do": do, "weapon": legal("switch_to", ("fist",))}
    fleeing = {"spend": range(4), "from": ([], [rng.choice(names)]), "ability": ABILITIES}
    return {"do": do, **_some(rng, {"flee": fleeing, "act": {"what": ("climbs",)}}.get(do, {}), 0.3)}


def _changes(rng, names, plain):
    others = {
        "name": NAMES,
        "side": SIDES,
        "abilities": ({rng.choice((*ABILITIES, "health")): _ability(rng)},),
        "pools": ({rng.choice(ABILITIES): rng.randint(0, 9)}, {"stability": rng.randint(-13, 1)}),
        "health": range(-13, 11),
        "weapons": ([], [random_weapon(rng, plain=plain), random_weapon(rng, plain=plain)]),
        "ready": FLAG,
        "new_target": (None, *names),
    }
    fields = {**TRAITS, **CONDITIONS, **others, **(PLAIN_CREATURE if plain else CREATURE | _lasting(rng, []))}
    fields |= {} if plain else {"powers": (random_powers(rng),), "tactics": (random_tactics(rng),)}
    return {key: rng.choice(fields[key]) for key in rng.sample(list(fields), rng.randint(1, 3))}


def _lasting_commands(rng, fighters, targets, source):
    borne = [name for target in targets for name in fighters.get(target, {}).get("effects", ())]
    scare = {"loss": (2, 4, 8, 13), "targets": (targets,), "difficulty": (3, 6), "uncanny": FLAG}
    return (
        ("effect", put := {"targets": targets, "effect": random_effect(rng), **_some(rng, {"source": (source,)}, 0.6)}),
        ("effect", put | {"spare_turn": True}),
        ("end_effect", {"targets": targets, "name": rng.choice(borne or EFFECT_NAMES)}),
        *[("scare", _some(rng, scare, 0.6))] * 2,
        ("next", {"target": source}),
    )


def _gm_command(rng, names, fighters, plain):
    one, other = rng.sample(names, 2) if len(names) > 1 else names * 2
    held = fighters.get(other, {}).get("weapon", "fist")
    gunmen = [name for name, fighter in fighters.items() if "pistol" in fighter["weapon"]] or [other]
    targets = rng.sample(names, rng.randint(1, min(3, len(names))))
    dose, whom = {"targets": targets, "amount": rng.choice(AMOUNTS)}, {"target": one}
    if rng.random() < 0.3:
        whom = {"targets": targets}
    tested = {"ability": rng.choice(ABILITIES)}
    contested = {"abilities": rng.choices(ABILITIES, k=2)} if rng.random() < 0.3 else tested
    contest = _some(rng, {"first": (one,), "difficulties": ([1, 1], [3, 6])}, 0.3)
    joiner = {**random_fighter(rng, rng.choice(NAMES), plain=plain), **_some(rng, {"count": (1, 2)}, 0.5)}
    option = rng.choice([key for key in RULES if key != "order"])
    hold = {"holder": rng.choice(gunmen), "target": one, "distance": rng.choice((1, 2, 2.5, 8, 30, None))}
    do, fields = rng.choice(
        (
            ("join", {"side": rng.choice(SIDES), "fighters": [joiner]}),
            *[("gunpoint", hold)] * 3,
            ("test", {**whom, **tested, **_some(rng, {"difficulty": range(8), "spend": range(3)}, 0.5)}),
            ("contest", {"between": [one, other], **contested, **contest}),
            ("damage", {**dose, **_some(rng, {"kind": KINDS}, 0.5)}),
            ("heal", dose),
            ("give", {"target": one, "weapon": random_weapon(rng, plain=plain)}),
            ("give", {"target": one, "weapon": held, "from": other, "which": rng.choice((1, 1, 1, 2))}),
            ("drop", {"target": other, "weapon": held, "which": rng.choice((1, 1, 1, 2))}),
            *[("set", {**whom, **_changes(rng, names, plain)})] * 3,
            ("rules", {option: rng.choice(RULES[option])}),
            ("move", {"target": one, "position": rng.randint(1, len(names))}),
            ("interrupt", {"target": one}),
            ("remove", whom),
            ("pay", {"target": one, **tested, "points": rng.randint(0, 4)}),
            ("refresh", {"targets": targets, **tested, **_some(rng, {"points": (1, 3)}, 0.5)}),
            ("lose", {"targets": targets, **tested, "points": rng.choice((1, 3, 14))}),
            ("ambush", {"side": rng.choice(SIDES[:2])}),
            rng.choice((("aid", _aid(rng, one, names)), ("treat", {}))),
            ("rest", rng.choice(_RESTS) | {"care": rng.random() < 0.7}),
            *(() if plain else _lasting_commands(rng, fighters, targets, other)),
        )
    )
    return {"do": do, **fields}


def _use(rng, user, powers, names):
    power, (one, *others) = rng.choice(powers), rng.sample(names, len(names))
    aimed = {"ally": one, "spend": 1} if power == "set up" else {} if power in STOCK_POWERS else {"target": one}
    more = {"times": (2,), "also": (others[:1],), "fighter": (user,) * 2}
    return {"do": "use", "power": power, **aimed, **_some(rng, more, 0.15)} | _some(rng, {"fighter": (user,)}, 0.5)


def random_command(rng, fight, *, gm=True, undo=True, plain=False):
    """A well-formed command that suits the moment more often than not."""
    view = fight.view()
    names = list(view["fighters"]) or ["Nobody"]
    if undo and rng.random() < 0.08:
        return {"do": rng.choice(("undo", "redo"))}
    if view["pending"] and rng.random() < 0.95:
        return _answer(rng, view["pending"]["kind"])
    if gm and (view["winner"] or not view["revision"]) and rng.random() < 0.1:
        return {"do": "treat"}
    if rng.random() < 0.04:
        return {"do": "next", "target": rng.choice(names)}
    if (users := [name for name in names if view["fighters"].get(name, {}).get("powers")]) and rng.random() < 0.25:
        user = view["turn"] if view["turn"] in users and rng.random() < 0.8 else rng.choice(users)
        return _use(rng, user, view["fighters"][user]["powers"], names)
    if gm and rng.random() < 0.4:
        return _gm_command(rng, names, view["fighters"], plain)
    guards = _some(rng, {"by": (view["turn"] or names[0], names[0]), "revision": (view["revision"], 0)}, 0.05)
    return {**_turn_command(rng, names, fight.options()), **guards}


def random_script(rng, length=30, *, gm=True, undo=True):
    """An encounter, the commands that it accepted of `length` tried, and the seed of its dice."""
    encounter, seed, accepted = random_encounter(rng), rng.randrange(10**6), []
    fight = Fight(encounter, SeededDice(seed))
    for _ in range(length):
        command = random_command(rng, fight, gm=gm, undo=undo)
        try:
            fight.play(command)
        except ScuffleError:
            continue
        accepted.append(command)
    return encounter, accepted, seed


class Shrinking(Random):
    """Draws freely for `free` choices, and then takes the first of each, which is the plainest."""

    def __init__(self, seed, free):
        super().__init__(seed)
        self.origin, self.free = (seed, free), free

    def __repr__(self):
        return f"Shrinking{self.origin}"

    def spent(self):
        self.free -= 1
        return self.free < 0

    def random(self):
        return 0.999 if self.spent() else super().random()

    def getrandbits(self, bits):
        return 0 if self.spent() else super().getrandbits(bits)

    def sample(self, population, k):
        return list(population)[:k] if self.spent() else Random(super().random()).sample(population, k)


def randoms():
    # Nearly always without end. Shrinking lowers it to the few that a failure needs.
    free = st.sampled_from([*(int(1.5**power) for power in range(8, 22)), *[inf] * 500])
    return st.builds(Shrinking, st.integers(0, 2**32), free)


def encounters(most=3, *, bystanders=True, plain=False):
    return randoms().map(lambda rng: random_encounter(rng, most, bystanders=bystanders, plain=plain))


def commands(fight, *, gm=True, undo=True):
    return randoms().map(lambda rng: random_command(rng, fight, gm=gm, undo=undo))


def scripts(length=30, *, gm=True, undo=True):
    return randoms().map(lambda rng: random_script(rng, length, gm=gm, undo=undo))


def json_values():
    """Any JSON at all."""
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
    return st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    )
