"""P7: investigators with no style are forecast as sensible, with plain play beside that."""

import pytest

from scuffle.forecast import Ends, Sweep, forecast, opening
from tests.cli.running import run, run_json, write

FEW = ("--runs", 40, "--seed", 1)
SILVER = {"name": "silver knife", "type": "knife", "tags": ["silver"]}
ANN = {"name": "Ann", "abilities": {"health": 14, "shooting": 8, "scuffling": 8}, "weapons": ["heavy-pistol", SILVER]}
WOLF = {"name": "Wolf", "abilities": {"health": 6, "scuffling": 6}, "resists": {"all": "immune"}, "weak_to": ["silver"]}
WOLF |= {"weapons": ["axe"]}
HOWL = {"name": "howl", "text": "The pack comes."}


def scene(tmp_path, *foes, name="e", **ann):
    return write(tmp_path / f"{name}.json", {"investigators": [ANN | ann], "opponents": foes or [WOLF]})


def gist(result):
    return {key: result[key] for key in ("outcome", "any_serious", "any_death")}


def paragraphs(*args):
    return [" ".join(part.split()) for part in run(*args).stdout.split("\n\n")]


@pytest.mark.parametrize("scenes", [1, 2])
def test_P7_the_default_is_the_sensible_result_with_the_plain_one_beside_it(tmp_path, scenes):
    def simulate(*options, **ann):
        return run_json("simulate", *[scene(tmp_path, WOLF | {"weapons": ["fist"]}, **ann)] * scenes, *FEW, *options)

    sensible, plain = simulate("--play", "sensible"), simulate("--play", "plain")
    assert simulate() == sensible | {"plain": gist(plain)}
    assert plain["outcome"]["investigators"] == 0 < 0.5 < sensible["outcome"]["investigators"]
    assert ("plain" in sensible, "plain" in plain, sensible["ignored"]) == (False, False, [])
    assert plain["ignored"] == [{"fighter": "Ann", "kind": "weapon", "text": "silver knife"}]
    assert simulate("--play", "plain", tactics={"style": "sensible"}) == sensible
    assert gist(simulate("--play", "sensible", tactics={"style": "plain"})) == gist(plain)


def test_P7_only_the_first_runs_are_played_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(forecast, "PLAIN_RUNS", 7)
    plain = run_json("simulate", file := scene(tmp_path), "--runs", 7, "--seed", 1, "--play", "plain")
    assert run_json("simulate", file, *FEW)["plain"] == gist(plain)


def test_P7_a_party_with_styles_of_its_own_is_played_once(tmp_path, monkeypatch):
    monkeypatch.delattr(forecast.Forecast, "_plain_player")
    result = run_json("simulate", file := scene(tmp_path, tactics={"style": "sensible"}), *FEW)
    assert result["plain"] == gist(result)
    assert "areless" not in run("simulate", file, *FEW).stdout


@pytest.mark.parametrize(("options", "winner"), [((), "investigators"), (("--play", "plain"), "opponents")])
def test_P7_a_replay_is_played_in_the_style_that_was_counted(tmp_path, options, winner):
    label = f"{winner.capitalize()} win "
    hint = paragraphs("simulate", file := scene(tmp_path), *FEW, *options)[-1].split(label)[1].split()
    assert run_json("simulate", file, *hint[: 4 + len(options)])["winner"] == winner


def test_P7_balance_gives_plain_play_for_the_recommended_value(tmp_path):
    options = ("--vary", "health", "--values", "5-7", "--risk", "90%", *FEW)
    best = run_json("balance", scene(tmp_path), *options)["recommended"]
    assert run_json("balance", scene(tmp_path), *options, "--play", "sensible")["recommended"].keys() == best.keys() - {
        "plain"
    }
    tuned = Sweep(scene(tmp_path).read_text(), None, "health").encounter(best["value"])
    assert tuned["investigators"] == [ANN], "the style is only lent"
    result = run_json("simulate", write(tmp_path / "tuned.json", tuned), *FEW)
    assert (best["plain"], best["risk"]) == (result["plain"], pytest.approx(1 - result["outcome"]["investigators"]))


def test_P7_a_recommendation_says_if_that_foe_has_rules_that_were_not_played(tmp_path):
    file = scene(tmp_path, WOLF | {"powers": [HOWL]}, WOLF | {"name": "Cub", "powers": [HOWL]}, WOLF | {"name": "Dog"})
    for foe, has_some in (("Wolf", True), ("Cub", True), ("Dog", False)):
        first, advice, left_out, *_ = paragraphs("balance", file, "--foe", foe, "--counts", 1, "--risk", 0.9, *FEW)
        assert first.startswith(f"With Count 1 for {foe}, the investigators win ")
        assert ("has rules that were not played" in advice) == has_some
        assert left_out.startswith("Not played: Wolf never uses the power howl.")


@pytest.mark.parametrize("name", ["aberrance", "Power", "сила"])
def test_balance_varies_the_pool_that_pays_for_powers(tmp_path, name):
    boss = WOLF | {"abilities": WOLF["abilities"] | {"aberrance": 4}, "powers": ["extra action", "regenerate"]}
    result = run_json("balance", scene(tmp_path, boss), "--vary", name, "--values", "0-6", *FEW)
    wins = [row["outcome"]["investigators"] for row in result["values"]]
    assert (result["vary"], result["in_file"], wins[0] > wins[-1]) == ("aberrance", 4, True)


def test_a_count_keeps_the_targets_that_tactics_name(tmp_path):
    file = scene(tmp_path, WOLF | {"count": 3}, tactics={"targets": ["Wolf 3", "Wolf 1"]})
    assert Sweep(file.read_text(), None).encounter(1)["investigators"][0]["tactics"] == {"targets": ["Wolf"]}


def test_the_report_has_the_sentence_and_then_what_was_not_played(tmp_path):
    file = scene(tmp_path, WOLF | {"powers": [HOWL | {"heal": 1, "uses": 1}]})
    first, left_out, heading, *_ = paragraphs("simulate", file, *FEW)
    assert first.startswith("The investigators win ")
    assert "(in none of the runs if they play carelessly)" in first
    assert (left_out, heading[:5]) == ("Not played: Wolf uses the power howl, but its text is not read.", "Runs:")


def ends(wins, deaths=0):
    return Ends(10_000, {"investigators": wins}, {"any_serious": deaths, "any_death": deaths})


def test_the_sentence_in_both_languages():
    assert [opening(ends(6100, 480), ends(3900), lang) for lang in ("en", "ru")] == [
        "The investigators win about 6 times in 10 (4 in 10 if they play carelessly),"
        " and one of them dies 1 time in 20.",
        "Сыщики побеждают примерно в 6 случаях из 10 (в 4 из 10, если играют бездумно),"
        " а кто-то из них погибает в 1 случае из 20.",
    ]


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        (0, "in none of the runs played"),
        (1, "less than 1 time in 1,000"),
        (10, "about 1 time in 1,000"),
        (800, "about 1 time in 10"),
        (9200, "about 9 times in 10"),
        (9500, "about 19 times in 20"),
        (9600, "about 29 times in 30"),
        (9999, "more than 999 times in 1,000"),
        (10_000, "in all of the runs played"),
    ],
)
def test_the_extremes_claim_no_more_than_was_seen(wins, words):
    assert opening(ends(wins), None, "en") == f"The investigators win {words}, and no run ends with one of them dead."


@pytest.mark.parametrize(("wins", "plain"), [(6400, 5600), (5520, 5480)])
def test_plain_play_is_not_told_if_it_reads_the_same_or_differs_only_by_luck(wins, plain):
    assert opening(ends(wins), ends(plain), "en") == opening(ends(wins), None, "en")
