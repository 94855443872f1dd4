"""Random encounters and commands, as Hypothesis strategies and as plain functions of a `random.Random`.

@given(encounters())                         a valid encounter, with any option
@given(encounters(most=1, bystanders=False)) one against one
@given(scripts())                            (encounter, commands, seed): a fight's accepted commands
data.draw(commands(fight))                   a well-formed command, which play may still refuse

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
NAMES = ("Alice", "Bob", "Борис", "Ёж", "<b>Eve</b>", "Zoë", "李", "Dr. No", "{x}", "O'Neil", "Thug", "Cultist")
FLAG = (True, False)
RULES = {
    "style": ("purist", "pulp"),
    "order": ("individual", "group"),
    "fight": ("melee", "shootout"),
    "surprise": ("difficulty", "threshold", "both"),
    "range": BANDS,
    "shooters_first": FLAG,
    "stay_down": (True, True, False),
    "nonlethal_blunt": FLAG,
    "critical_hits": (True, True, False),
}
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
    "notes": ("", "Хромает.\nSecond line"),
}
CONDITIONS = dict.fromkeys(("restrained", "conscious", "surrendered", "fled"), FLAG)


def _some(rng, choices, chance):
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < chance}


def random_weapon(rng):
    kind = rng.choice(WEAPON_TYPES if rng.random() < 0.7 else ("light-pistol", "heavy-pistol", "double-barrel"))
    details = {"name": ("Old Bess", "Клык"), "damage": range(-2, 5), "ability": ABILITIES, "ready": (False,)}
    return kind if rng.random() < 0.5 else {"type": kind, **_some(rng, details, 0.3)}


def _ability(rng, least=0):
    rating = rng.randint(least, 10)
    full = {"rating": rating, **_some(rng, {"pool": range(-2, 11), "bonus": range(-1, 4)}, 0.5)}
    return rating if rng.random() < 0.75 else full


def random_fighter(rng, name):
    abilities = {ability: _ability(rng) for ability in ABILITIES if rng.random() < 0.7}
    weapons = [random_weapon(rng) for _ in range(rng.choice((0, 1, 1, 2, 3)))]
    if weapons and isinstance(weapons[0], dict) and rng.random() < 0.3:
        weapons[0]["id"] = "w1"
    return {
        "name": name,
        "abilities": {**abilities, "health": _ability(rng, 1)},
        "weapons": weapons,
        **_some(rng, TRAITS, 0.2),
        **_some(rng, CONDITIONS, 0.05),
    }


def random_encounter(rng, most=3, *, bystanders=True):
    """`most` is the most entries on a side; above 1, an entry may also have a `count`."""
    sizes = (rng.randint(1, most), rng.randint(1, most), int(bystanders and rng.random() < 0.3))
    names = [*rng.sample(NAMES, len(NAMES)), *(f"Extra-{number}" for number in range(2 * most))]
    sides = {side: [random_fighter(rng, names.pop(0)) for _ in range(n)] for side, n in zip(SIDES, sizes, strict=True)}
    for number, fighter in enumerate(fighter for side in sides.values() for fighter in side):
        if rng.random() < 0.3:
            fighter |= {"count": rng.randint(1, 3)} if most > 1 and rng.random() < 0.5 else {"id": f"id{number}"}
    for side, foes in (SIDES[:2], SIDES[1::-1]):
        for fighter in sides[side]:
            foe = rng.choice(sides[foes])
            if rng.random() < 0.2 and "count" not in foe:
                fighter["target"] = foe.get("id", foe["name"])
    return {**_some(rng, {"version": (1,), "name": ("Склад",)}, 0.5), "rules": _some(rng, RULES, 0.5), **sides}


def _answer(rng, kind):
    if kind == "die":
        return {"do": "die", "face": rng.randint(1, 6)}
    value = rng.choice(FLAG if kind == "stay_down" else (0, 0, 1, 2, 5))
    return rng.choice(({"do": "answer", "value": value}, {"do": "auto"}))


def _turn_command(rng, names, options):
    def legal(field, otherwise):
        return rng.choice(getattr(options, field, ()) or otherwise)

    if options and options.charge and rng.random() < 0.5:
        return {"do": "charge", **_some(rng, {"target": options.charge}, 0.7)}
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
        return {"do": do, "target": legal("targets", names), **spend, **_some(rng, extras, 0.1)}
    if do == "wrestle":
        target = legal("wrestle", names)
        return {"do": do, "target": target, **_some(rng, {"unaware": (True,), "first": (target,)}, 0.5)}
    if do == "switch":
        return {"do": do, "weapon": legal("switch_to", ("fist",))}
    fleeing = {"spend": range(4), "from": ([], [rng.choice(names)]), "ability": ABILITIES}
    return {"do": do, **_some(rng, {"flee": fleeing, "act": {"what": ("climbs",)}}.get(do, {}), 0.3)}


def _changes(rng, names):
    others = {
        "name": NAMES,
        "side": SIDES,
        "abilities": ({rng.choice((*ABILITIES, "health")): _ability(rng)},),
        "pools": ({rng.choice(ABILITIES): rng.randint(0, 9)},),
        "health": range(-13, 11),
        "weapons": ([], [random_weapon(rng), random_weapon(rng)]),
        "ready": FLAG,
        "new_target": (None, *names),
    }
    fields = {**TRAITS, **CONDITIONS, **others}
    return {key: rng.choice(fields[key]) for key in rng.sample(list(fields), rng.randint(1, 3))}


def _gm_command(rng, names, fighters):
    one, other = rng.sample(names, 2) if len(names) > 1 else names * 2
    held = fighters.get(other, {}).get("weapon", "fist")
    gunmen = [name for name, fighter in fighters.items() if "pistol" in fighter["weapon"]] or [other]
    dose = {"targets": rng.sample(names, rng.randint(1, min(3, len(names)))), "amount": rng.choice((1, 4, 9, "d+3"))}
    tested = {"ability": rng.choice(ABILITIES)}
    contest = _some(rng, {"first": (one,), "difficulties": ([1, 1], [3, 6])}, 0.3)
    joiner = {**random_fighter(rng, rng.choice(NAMES)), **_some(rng, {"count": (1, 2)}, 0.5)}
    option = rng.choice([key for key in RULES if key != "order"])
    hold = {"holder": rng.choice(gunmen), "target": one, "distance": rng.choice((1, 2, 2.5, 8, 30, None))}
    do, fields = rng.choice(
        (
            ("join", {"side": rng.choice(SIDES), "fighters": [joiner]}),
            *[("gunpoint", hold)] * 3,
            ("test", {"target": one, **tested, **_some(rng, {"difficulty": range(8), "spend": range(3)}, 0.5)}),
            ("contest", {"between": [one, other], **tested, **contest}),
            ("damage", {**dose, **_some(rng, {"kind": KINDS}, 0.5)}),
            ("heal", dose),
            ("give", {"target": one, "weapon": random_weapon(rng)}),
            ("give", {"target": one, "weapon": held, "from": other}),
            ("drop", {"target": other, "weapon": held}),
            *[("set", {"target": one, **_changes(rng, names)})] * 3,
            ("rules", {option: rng.choice(RULES[option])}),
            ("move", {"target": one, "position": rng.randint(1, len(names))}),
            ("interrupt", {"target": one}),
            ("remove", {"target": one}),
        )
    )
    return {"do": do, **fields}


def random_command(rng, fight, *, gm=True, undo=True):
    """A well-formed command that suits the moment more often than not."""
    view = fight.view()
    names = list(view["fighters"]) or ["Nobody"]
    if undo and rng.random() < 0.08:
        return {"do": rng.choice(("undo", "redo"))}
    if view["pending"] and rng.random() < 0.95:
        return _answer(rng, view["pending"]["kind"])
    if gm and rng.random() < 0.4:
        return _gm_command(rng, names, view["fighters"])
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


def encounters(most=3, *, bystanders=True):
    return randoms().map(lambda rng: random_encounter(rng, most, bystanders=bystanders))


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
