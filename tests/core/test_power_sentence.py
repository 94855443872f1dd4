"""A power as one sentence, and the fields of powers and tactics in the log."""

import re
from dataclasses import fields

import pytest

from scuffle import ScuffleError, narrate
from scuffle.present import effect_sentence, power_sentence, sheet
from scuffle.rules import Effect
from scuffle.rules.optional.powers.power import STOCK_POWERS, Power
from scuffle.session.viewer import Viewer, seen_by
from scuffle.words import catalogue
from tests.core.scenes import fighter, scene, state_of

GAZE = {"name": "gaze", "cost": 2, "when": "turn", "avoid": {"ability": "stability", "difficulty": 5}}
GAZE |= {"takes": {"stability": 2}, "inflicts": {"name": "transfixed", "loses_turn": True, "turns": 1}}
STATED = {
    **{"cost": {"athletics": 1}, "uses": 2, "when": "any", "most": 2, "auto": False, "text": "Smoke", "bonus": 1},
    **{"test": {"ability": "athletics"}, "heal": "d+1", "refresh": {"shooting": 2}, "effect": "dazed", "attacks": 2},
    **{"grants": "dazed", "summons": [{"name": "Rat", "count": 3, "abilities": {"health": 2}}], "jump": True},
    **{"avoid": {"ability": "health"}, "damage": 3, "kind": "fire", "takes": {"sanity": 1}, "inflicts": "burning"},
    "area": 2,
}


def test_a_sheet_words_each_power_with_the_users_own_pool():
    count = {"name": "Count", "abilities": {"health": 9, "aberrance": 8}, "powers": [GAZE, "regenerate"]}
    state = state_of(scene(fighter("Amos"), count))
    assert sheet(state, state.fighters[2], "en")[-2:] == [
        "Gaze: for 2 Aberrance, in place of attacking, "
        "the target tests Stability against 5 or loses 2 Stability and a turn.",
        "Regenerate: for 2 Aberrance, regains 4 Health.",
    ]
    assert (
        sheet(state, state.fighters[2], "ru")[-1]
        == "Регенерация: за 2 пункта аберрации, восстанавливает 4 пункта здоровья."
    )


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_field_of_a_power_or_an_effect_is_told(lang):
    assert {*STATED, "name"} == {field.name for field in fields(Power)}
    least = {"name": "X", "damage": 1}
    told = {power_sentence(least | {field: value}, lang) for field, value in STATED.items()}
    assert len(told - {power_sentence(least, lang)}) == len(STATED)
    assert {f"says.effect.{field.name}" for field in fields(Effect)} - {*catalogue(lang)} == {"says.effect.name"}
    assert effect_sentence(Effect(name="ward", armor=2, until_attack=True), "en") == "ward: armour +2, for one attack."


def test_a_stock_power_is_all_russian_in_russian():
    assert [name for name in STOCK_POWERS if re.search("[A-Za-z{}]", power_sentence(name, "ru"))] == []


def test_a_change_of_powers_or_tactics_is_words_for_the_gm_and_nothing_for_players():
    fight = scene(fighter("Amos"), fighter("Count", abilities={"aberrance": 4}))
    tactics = {"style": "sensible", "targets": ["Amos"], "flees_at": 3}
    events = fight.do("set", target="Count", powers=[GAZE, "venom"], tactics=tactics, sanity_loss=1)
    (told,) = narrate(events)
    assert "powers → gaze, venom" in told
    assert "tactics → way of fighting: sensible; favourite targets: Amos; flees at Health: 3" in told
    state, seen = seen_by(Viewer(sees=(1, 2), knows=(1,)), state_of(fight), events)
    assert (seen, state.fighters[2].tactics, dict(state.fighters[2].extras)) == ([], None, {})


def test_a_harm_of_nothing_leaves_no_broken_clause():
    assert power_sentence({"name": "glare", "cost": 1, "takes": {"stability": 0}}, "en") == "Glare: for 1 Power."


def test_too_high_a_most_is_not_called_attacks():
    with pytest.raises(ScuffleError, match="21 is more than the limit of 20"):
        power_sentence({"name": "surge", "most": 21}, "en")
