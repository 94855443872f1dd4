"""The party from one scene to the next, and the log as Markdown."""

import json

import pytest

from scuffle import Fight, ScuffleError
from scuffle.session import Viewer, seen_by
from scuffle_bridge import handle
from scuffle_bridge.actors.importing import import_sources
from tests.core.scenes import encounter, fighter, panel_of, pool, scene, state_of


def call(op, fight=None, **fields):
    stored = {key: value for key, value in json.loads(fight.save()).items() if key != "format"} if fight else {}
    return json.loads(handle(json.dumps({"op": op, **stored, **fields})))


def aftermath():
    party = [fighter("Ann", health=pool(3), fled=True, target="Foe"), fighter("Bob", health=pool(-12))]
    return scene(party, fighter("Foe"), style="pulp")


def test_the_party_names_who_is_left_behind():
    reply = call("party", aftermath())
    assert reply == {"encounter": aftermath().party(), "left_behind": ["Bob is dead, and does not go on."]}


def test_the_next_scene_has_the_party_in_place_of_its_own_investigators():
    party = encounter(
        [fighter("Ann", health=pool(3), target="Old foe")], fighter("Old foe"), style="pulp", range="near"
    )
    foes = [fighter("ann"), fighter("Rat", target="Zed"), fighter("Cat", target="a1")]
    own = [fighter("Ann", id="a1"), fighter("Zed")]
    prepared = encounter(own, foes, fighter("Kid"), preset="horror", range="close") | {"Name": "Crypt", "notes": "Dark"}
    reply = call("next_scene", party=party, scene=prepared)
    made = reply["encounter"]
    assert (made["name"], made["notes"]) == ("Crypt", "Dark")
    assert made["rules"] == {"style": "pulp", "range": "close", "stability": True, "unskilled": True}
    assert [foe.get("target") for foe in made["opponents"]] == [None, None, "Ann"]
    health = {name: one["health"] for name, one in Fight(made).view()["fighters"].items()}
    assert health == {"Ann": 3, "ann (2)": 10, "Rat": 10, "Cat": 10, "Kid": 10}
    assert len(reply["notes"]) == 5


@pytest.mark.parametrize(
    ("foes", "code"), [([{"name": "Rat"}], "invalid_file"), ([fighter("Rat", count=500)], "limit"), (3, "invalid_file")]
)
def test_a_bad_next_scene_is_refused(foes, code):
    assert call("next_scene", party=aftermath().party(), scene={"opponents": foes})["error"]["code"] == code


def test_party_makes_one_of_a_save_and_takes_an_encounter_as_it_is():
    fight = aftermath()
    made, notes = import_sources([], party=[("s", fight.save().encode("utf-16"))], adding=True)
    assert (made, [note.code for note in notes]) == (fight.party(), ["left_out"])
    made, notes = import_sources([], party=[("e", json.dumps(fight.to_encounter()))])
    assert [one.get("fled") for one in made["investigators"]] == [True, None]
    told = [note.message() for note in notes]
    assert told[:2] == ["Ann carries over: lost Health, a target, having fled.", "Bob carries over: being dead."]
    fight.do("set", target="Ann", health=-12)
    with pytest.raises(ScuffleError, match="No investigator is left"):
        import_sources([], party=[("s", fight.save())])


def ward():
    party = [
        fighter("Doc", scuffling=9, abilities={"medic": 9, "shrink": 1}),
        fighter("Ann", health=pool(-3), conscious=False, stability=pool(0), abilities={"medic": 2}),
        fighter("Bob", health=pool(-7)),
        fighter("Cy", health=pool(4), aid_limit=4, abilities={"first aid": 1}),
    ]
    return scene(party, fighter("Foe", health=pool(2)), stability=True)


def doses(patients):
    return {one["name"]: [[dose["result"] for dose in each["doses"]] for each in one["helps"]] for one in patients}


def test_after_a_win_the_screen_offers_each_useful_spend():
    fight = ward()
    screen = call("show", fight)["screen"]
    assert (screen["recovery"], [*doses(screen["turn"]["aid"])]) == (None, ["Ann", "Bob"])
    fight.do("set", target="Foe", fled=True)
    shown = call("show", fight)["screen"]["recovery"]
    assert doses(shown["patients"]) == {
        "Ann": [
            ["Health -1", *(f"Health {health}, awake" for health in (1, 3, 5, 10))],
            ["Health -1"],
            ["Stability 2"],
        ],
        "Bob": [["stabilised"]],
        "Cy": [],
    }
    assert [one["state"] for one in shown["patients"]] == [
        "Health -3/10, unconscious, Stability 0/10, shaken",
        "Health -7/10, bleeding, 2 h 30 min to live",
        "Health 4/10, only rest will do more",
    ]
    for dose in (dose for one in shown["patients"] for each in one["helps"] for dose in each["doses"]):
        assert fight.reopened().play(dose["command"])[0]["points"] == dose["points"]


def test_a_player_is_offered_only_their_own_aid_and_reads_only_known_numbers():
    (fight := ward()).do("set", target="Foe", fled=True)
    seen, _ = seen_by(Viewer(sees=(1, 2, 3, 4), knows=(2, 4)), state_of(fight))
    shown = panel_of(seen, "en", gm=False, plays=(4,))["recovery"]
    assert doses(shown["patients"]) == {"Ann": [["Health -1"]], "Cy": []}
    assert (shown["healers"], shown["treat"]) == (["Cy (First Aid 1)"], None)


def test_the_log_as_markdown_leaves_out_what_was_undone():
    fight = scene(fighter("Ann", "knife", scuffling=5), fighter("Foe", health=2, mook=True))
    fight.do("act", what="never happened")
    fight.do("undo")
    fight.passes(2)
    fight.do("undo")
    fight.do("redo")
    fight.do("attack", 4, 3, target="Foe", spend=1)
    fight.do("rest", days=1)
    assert call("markdown", fight)["text"] == (
        "# A fight\n\n## Round 1\n\n- Ann passes.\n- Foe passes.\n\n## Round 2\n\n"
        "- Ann attacks Foe (knife): 4 + 1 spent = 5 against 3, a hit. Damage 3 - 1 knife = 2. Health 2 → 0.\n"
        "- Foe drops, unconscious.\n- The investigators win, in round 2.\n\n## Afterwards\n\n"
        "- The investigators rest for a night.\n- Ann rests. Full again: Scuffling.\n\n"
        "## How it ended\n\nThe investigators have won.\n\n### Investigators\n\n- Ann: Health 10/10\n\n"
        "### Opponents\n\n- Foe: Health 0/2, hurt, unconscious\n"
    )
    assert "## Раунд 2" in call("markdown", fight, lang="ru")["text"]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("<b>*A*</b> [x](http://y)", r"\<b\>\*A\*\</b\> \[x\](http\://y)"),
        ("1. One\n# Two", r"1\. One\\n\# Two"),
        ("- `a` ==b== &amp;", r"\- \`a\` =\=b=\= \&amp;"),
    ],
)
def test_users_text_stays_text_in_markdown(name, written):
    fight = scene(fighter(name), fighter("Foe"))
    fight.passes()
    assert f"\n- {written} passes.\n" in call("markdown", fight)["text"]


def test_a_sheet_with_a_side_column_makes_a_whole_scene():
    sheet = ("cast.csv", "Name,Health,Side\nImp,3,\nAda,8,PC\nClerk,2,bystander")
    encounter, _ = import_sources([sheet])
    names = [[entry["name"] for entry in encounter[side]] for side in ("investigators", "opponents", "bystanders")]
    assert names == [["Ada"], ["Imp"], ["Clerk"]]
