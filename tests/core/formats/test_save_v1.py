"""A save written by format version 1. It stands for users' files: never regenerate it, migrate it."""

from pathlib import Path

from scuffle import SeededDice, narrate
from tests.core.scenes import Scene

SAVE = Path(__file__).with_name("save-v1.json").read_bytes()


def test_it_opens_mid_question_with_a_readable_log():
    fight = Scene(SAVE)
    assert (fight.pending, fight.round) == (("stay_down", "Алиса"), 2)
    assert fight["Алиса"]["pools"] == {"shooting": 1, "athletics": 8, "stability": 4}
    assert narrate([{"type": "unheard of"}])[0] not in narrate(fight.view()["events"])


def test_it_plays_on_with_its_own_dice():
    fight, stream = Scene(SAVE, SeededDice(7)), SeededDice(7)
    fight.play({"do": "answer", "value": True})
    # 7 spent + 1 rifle + 1 by the GM - 1 armour.
    assert (fight["Boss"]["health"], fight.pending) == (6 - 8, ("strain", "Boss"))
    assert fight.play({"do": "auto"})[0]["die"] == [stream.roll(), stream.roll()][1]
    fight.play_out()
    assert fight.winner


def test_it_undoes_to_the_start_and_redoes_to_the_question():
    fight = Scene(SAVE)
    for _ in range(14):
        fight.do("undo")
    fight.refuses("nothing_to_undo", "undo")
    assert (fight.order, fight["Thug 1"]["health"]) == (["Алиса", "Boss", "Bob", "Thug 1", "Thug 2"], 3)
    for _ in range(14):
        fight.do("redo")
    assert (fight.pending, fight.view()["fighters"]) == (("stay_down", "Алиса"), Scene(SAVE).view()["fighters"])


def test_one_that_waits_on_a_resisting_test_asks_each_fighter_and_plays_on():
    """Commit 8a7b7a3 wrote it, with one name for the test that waits and another for the one still to come."""
    fight = Scene(Path(__file__).with_name("save-v1-resisting.json").read_bytes(), SeededDice(1))
    for name, spend in (("Ann", 2), ("Bob", 1)):
        assert fight.pending == ("spend", name)
        fight.play({"do": "answer", "value": spend})
        assert fight[name]["pools"] == {"stability": 6 - spend}
    assert fight.pending is None
