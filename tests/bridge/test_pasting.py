"""Pasted text beside its fighters, and corrections that outlast another reading."""

import json

from scuffle.importing.readings import Mark, Reading
from scuffle_bridge.pasting.segments import excerpt_of
from tests.bridge.actors.sheets import actor
from tests.bridge.test_steps import call

TEXT = "Rat 🐀\nHealth 3, Scuffling 2\nHit Threshold: 4 (5 underground)\n\nWolf\nHealth 8\nWeapon: bite +1\n"


def again(reply, text=None, **fields):
    files = reply["sources"] if text is None else [{"text": text}]
    return call("import", files=files, cards=reply["cards"], **fields)


def corrected(reply, place, **abilities):
    card = reply["cards"][place]
    card["entry"] = card["entry"] | {"abilities": card["entry"]["abilities"] | abilities}
    return reply


def shown(card, use=None):
    return "".join(segment["text"] for segment in card["segments"] if use in (None, segment.get("use")))


def test_each_fighter_has_its_own_text_and_notes():
    reply = call("import", text=TEXT + "\nGhost\nScuffling 4, Athletics 3")
    rat, wolf = reply["cards"]
    assert (shown(rat), shown(wolf)) == tuple(TEXT.strip().split("\n\n"))
    assert "Health 8" in shown(wolf, "used")
    assert "5" in shown(rat, "left")
    assert ["5 underground" in note for note in rat["notes"]] == [True]
    assert rat["summary"][:2] == ["Health 3, Scuffling 2", "Hit Threshold 4"]
    assert ["Ghost has no Health" in note for note in reply["other_notes"]] == [True]


def test_notes_find_their_fighter_among_namesakes_columns_and_actors():
    table = "| | Ghoul | Dog |\n|---|---|---|\n| Health | 7 | 4/6 |"
    actors = json.dumps([actor(name="Thug", health=5, stats={"armor": "lots"}), actor(name="Thug")])
    files = [{"name": "a", "text": text} for text in ("Rat: Health 1\n\nRat: Health 2/3", table, actors)]
    notes = {card["read"]["name"]: " ".join(card["notes"]) for card in call("import", files=files)["cards"]}
    found = [[name for name, told in notes.items() if part in told] for part in ("2/3", "4/6", "lots", "is taken")]
    assert found == [["Rat (2)"], ["Dog"], ["Thug"], ["Rat (2)", "Thug (2)"]]


def test_a_long_stretch_is_shortened_around_its_marks_and_cannot_be_edited():
    segments, span = excerpt_of(
        "Rat" + "x" * 9000 + "2d6", Reading(0, 9006, (Mark(0, 3, "name"), Mark(9003, 9006, None))), "en"
    )
    assert [(len(each["text"]), each.get("use")) for each in segments] == [(3, "used"), (123, None), (3, "left")]
    assert span is None


def test_one_fighters_text_is_edited_in_place():
    reply = call("import", text=TEXT.replace("\n", "\r\n"))
    reply = again(reply, edit={"span": reply["cards"][1]["span"], "text": "Wolf\nHealth 9"})
    assert reply["sources"][0]["text"] == TEXT.replace("8\nWeapon: bite +1", "9")
    assert reply["fighters"][1] == {"name": "Wolf", "abilities": {"health": 9}}
    assert again(reply, edit={"span": [5, 0, 0], "text": ""})["error"]["code"] == "bad_request"


def test_corrections_outlast_edits_of_the_text():
    reply = corrected(call("import", text=TEXT), 0, health={"rating": "5"})
    reply["cards"][1]["left_out"] = True
    reply = again(reply, "Bat: Health 1\n\n" + TEXT.replace("Scuffling 2", "Scuffling 6"))
    reply = again(reply, reply["sources"][0]["text"].replace("Rat", "Big rat"))
    assert [(each["name"], each["abilities"]) for each in reply["fighters"]] == [
        ("Bat", {"health": 1}),
        ("Big rat 🐀", {"health": {"rating": 5}, "scuffling": 6}),
    ]
    assert not reply["unsure"]


def test_a_correction_stays_with_its_own_namesake():
    reply = corrected(call("import", text="Rat: Health 1\n\nRat: Health 2"), 1, scuffling=4)
    assert again(reply, "Rat: Health 2")["fighters"] == [{"name": "Rat", "abilities": {"health": 2, "scuffling": 4}}]


def test_a_correction_that_the_text_overtakes_is_told():
    reply = again(corrected(call("import", text=TEXT), 0, health=5), TEXT.replace("Health 3", "Health 4"))
    assert (reply["unsure"], reply["fighters"][0]["abilities"]["health"]) == (True, 4)
    reply = again(reply)
    assert not reply["unsure"]
    assert reply["cards"][0]["lost"] == [
        "The text now gives another value for Health, so it replaced your correction: 5."
    ]


def test_a_corrected_fighter_outlasts_its_text():
    reply = again(corrected(call("import", text=TEXT), 1, health=12), "Bat: Health 1")
    assert [(card["read"]["name"], card["gone"], card["left_out"]) for card in reply["cards"]] == [
        ("Bat", False, False),
        ("Wolf", True, True),
    ]
    assert reply["unsure"]
    assert again(reply, TEXT)["fighters"][1]["abilities"]["health"] == 12
    reply["cards"][1]["left_out"] = False
    assert [each["name"] for each in again(reply)["fighters"]] == ["Bat", "Wolf"]


def test_a_faulty_correction_is_shown_at_its_field_and_holds_up_the_adding():
    reply = again(corrected(call("import", text=TEXT), 0, health="lots"))
    assert reply["unsure"]
    assert [problem["path"] for problem in reply["cards"][0]["problems"]] == ["/abilities/health"]
    assert call("describe", entry=reply["cards"][0]["entry"])["problems"] == reply["cards"][0]["problems"]
    reply["cards"][0]["left_out"] = True
    assert not again(reply)["unsure"]


def test_a_card_leads_with_a_sentence_and_folds_routine_notes():
    rat, wolf = call("import", text=TEXT, lang="ru")["cards"]
    assert (wolf["sentence"], wolf["notes"]) == (
        "Здоровье 8, bite +1.",
        [("нет способности «Драка», поэтому в атаки оружием «bite» нечего вложить.")],
    )
    assert (len(wolf["routine"]), len(rat["notes"])) == (1, 1)


def test_a_stated_side_goes_with_its_fighter():
    reply = call("import", text="Name,Health,Side\nImp,3,\nAda,8,PC")
    assert [*zip((each["name"] for each in reply["fighters"]), reply["sides"], strict=True)] == [
        *(("Ada", "investigators"), ("Imp", None))
    ]
