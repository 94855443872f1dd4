"""P6: sensible play beside plain play on random encounters, and beside the best spends on random duels."""

from random import Random

from scuffle import Fight
from scuffle.forecast.duel import solve
from scuffle.forecast.simulation.runs import Tables
from scuffle.forecast.simulation.simulator import Simulator, playing
from tests.bench import report
from tests.core.scenes import state_of

ENCOUNTERS, RUNS, DUELS, FIRST_SEED = 200, 1000, 60, 1000
WEAPONS = ("light-pistol", "heavy-pistol", "shotgun", "knife", "baton", "club", "axe")
TRAITS = {
    "armor": (1, 2),
    "resists": ({"firearm": "half"}, {"all": "half"}, {"firearm": 1}, {"blunt": "immune"}),
    "weak_to": (["silver"],),
    "regenerates": (1,),
    "fear": (3, 5),
    "attacks": (2,),
    "powers": (["extra action"], ["venom", "regenerate"], ["strength", "distortion"]),
}


def person(rng, name, most):
    abilities = {ability: rng.randint(2, most) for ability in ("athletics", "scuffling", "shooting", "stability")}
    return {"name": name, "abilities": abilities | {"health": rng.randint(4, most)}, "weapons": [rng.choice(WEAPONS)]}


def encounter(rng):
    party = [person(rng, f"Agent {letter}", 12) for letter in "ABCD"[: rng.randint(1, 4)]]
    for one in party:
        one["weapons"] += rng.choice(([], [], [rng.choice(WEAPONS)], [{"type": "knife", "tags": ["silver"]}]))
    foes = [person(rng, "Thug", 10) | {"count": len(party) + rng.randint(0, 2), "mook": rng.random() < 0.5}]
    if rng.random() < 0.6:
        chief = person(rng, "Chief", 18) | {
            key: rng.choice(among) for key, among in TRAITS.items() if rng.random() < 0.25
        }
        chief["abilities"]["aberrance"] = rng.randint(4, 10)
        foes = [chief] if len(party) < 3 else rng.sample([chief, foes[0] | {"count": len(party) - 1}], 2)
    preset = rng.choice(("basic", "basic", "horror", "thriller", "spy", "heroic"))
    return {"rules": {"preset": preset}, "investigators": party, "opponents": foes}


def gain(seed):
    """How many points more often the investigators win if they play sensibly."""
    state, tables = state_of(Fight(encounter(Random(seed)))), Tables()
    tallies = (Simulator(playing(state, style), None, tables).tally(1, range(RUNS)) for style in ("plain", "sensible"))
    plain, sensible = (tally.outcomes.get("investigators", 0) for tally in tallies)
    return 100 * (sensible - plain) / RUNS


def duel(seed):
    """The exact chances to win of plain play, sensible play and the best spends. Nobody strains or changes weapons."""
    rng = Random(seed)
    ours, theirs = (person(rng, name, 9) | {"drops_at_zero": True} for name in ("Agent", "Thug"))
    ours["abilities"]["scuffling"] *= ours["weapons"][0] in WEAPONS[3:]
    state = state_of(Fight({"investigators": [ours], "opponents": [theirs]}))
    plain = solve(state)
    return float(plain.odds.win), float(solve(playing(state, "sensible")).odds.win), plain.best.win


def run():
    gains = [gain(seed) for seed in range(FIRST_SEED, FIRST_SEED + ENCOUNTERS)]
    fine, figures = (
        sum(one >= -3 for one in gains),
        f"a mean gain of {sum(gains) / len(gains):.1f}, at worst {min(gains):.1f}",
    )
    report(
        "sensible play within 3 points of plain, or better",
        f"{fine} of {len(gains)}",
        figures,
        fine / len(gains),
        at_least=0.95,
    )
    plain, sensible, best = map(sum, zip(*map(duel, range(FIRST_SEED, FIRST_SEED + DUELS)), strict=True))
    gained, gap = (100 * (one - plain) / DUELS for one in (sensible, best))
    report(
        f"sensible play in {DUELS} duels",
        f"{gained:.2f} points gained",
        f"{gap:.2f} by the best spends",
        gained / gap,
        at_least=0.5,
    )
