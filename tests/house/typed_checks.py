"""Run by `test_actions_at_the_prompt.py`, against a core that has the made-up actions."""

import pytest
from prompt_toolkit.document import Document

from scuffle import Fight
from scuffle_cli.interactive.completion import LineCompleter
from scuffle_cli.interactive.parsing import verbs
from tests.cli.crypt import CRYPT, SKLEP, fighter, means
from tests.cli.hearing import hear
from tests.core.scenes import state_of

STATE, THUGS = state_of(Fight(CRYPT)), ["Thug 1", "Thug 2", "Thug 3"]
THREE = {"do": "forfeit", "ability": "stability", "points": 3}
EYE = {"do": "invoke", "charm": "evil eye"}
SAID = [
    (THREE | {"targets": ["Amos"]}, "amos forfeits 3 stability", "forfeit amos stability 3", "forf amos 3 stab"),
    (THREE | {"targets": THUGS}, "the thugs forfeit 3 stability", "forfeit thugs 3 stability"),
    (THREE | {"targets": ["Thug 2"]}, "thug 2 forfeits 3 stability", "forfeit thug 2 3 stability"),
    (THREE | {"targets": ["Амос"]}, "амос утрачивает 3 самообладания", "утратить Амосу самообладание на 3"),
    ({"do": "unjam"}, "unjam", "amos unjams"),
    ({"do": "unjam", "spend": 2}, "unjam 2", "unjam spend 2", "amos unjams for 2"),
    (EYE, "invoke evil eye", "invoke eye"),
    (EYE | {"target": "Thug 1", "also": THUGS[1:]}, "invoke evil eye at the thugs", "invoke eye thug 1 also t2, t3"),
    (EYE | {"times": 2, "target": "Bob", "spend": 1}, "invoke evil eye 2 on bob spend 1", "invoke eye bob 2 for 1"),
    (EYE | {"fighter": "Ghoul", "target": "Bob"}, "ghoul invokes evil eye on bob"),
    (EYE | {"friend": "Боб"}, "invoke сглаз друг Боб"),
    ({"do": "invoke", "charm": "black tongue", "target": "Bob"}, "invoke black tongue at bob"),
]  # fmt: skip


@pytest.mark.parametrize(("line", "command"), [(line, command) for command, *lines in SAID for line in lines])
def test_a_line_is_read_by_the_fields(line, command):
    means(line, command, encounter=CRYPT if line.isascii() else SKLEP)


def test_it_is_played_with_the_odds_of_its_test():
    assert hear("amos forfeits 2 stability", STATE).fight.state.find("Amos").pool("stability") == 4
    heard = hear("unjam 1", STATE)
    assert ("Chance by spend" in heard.echo, heard.fight.state.find("Amos").pool("shooting")) == (True, 11)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("forfeit amos stability", "Missing: a number.\n  forfeit NAMES ABILITY N"),
        ("bob unjams", "It is Amos's turn"),
        ("unjam 2 2", "twice"),
        ("unjam quickly", "unjam [spend N]"),
    ],
)
def test_a_slip_is_named(line, told):
    assert told in hear(line, STATE).refusal


def test_help_lists_what_is_in_play():
    assert "invoke CHARM [N] [NAMES] [also NAMES] [friend NAME] [spend N]" in hear("help invoke", STATE).echo
    assert "утратить ИМЕНА СПОСОБНОСТЬ N" in hear("help forfeit", STATE, lang="ru").echo
    assert ("forfeit" in verbs.GROUPS["harm"], "unjam" in verbs.GROUPS["turn"]) == (True, True)
    unarmed = state_of(Fight({"investigators": [fighter("Ann")], "opponents": [fighter("Foe")]}))
    assert ["unjam" in verbs.offered(state) for state in (STATE, unarmed)] == [True, False]


@pytest.mark.parametrize(
    ("start", "whole"),
    [("unj", "unjam"), ("unjam sp", "spend"), ("forfeit am", "Amos"), ("forfeit amos stab", "Stability"),
     ("invoke ev", "evil eye")],
)  # fmt: skip
def test_tab_completes(start, whole):
    assert [one.text for one in LineCompleter(lambda: STATE, "en").get_completions(Document(start), None)] == [whole]
