"""Whatever can be declared in a file can be set in a form, under a label in each language."""

import json
from dataclasses import dataclass

import pytest

from scripts import web_data
from scuffle.engine.acting import SENDABLE
from scuffle.formats import checked, controls, fields_of
from scuffle.model import FighterEntry, Rules, WeaponEntry
from scuffle.rules import STOCK, Effect
from scuffle.rules.action import Moment
from scuffle.rules.optional.powers.power import Power
from scuffle.words import LANGUAGES

DATA = json.loads(json.dumps(web_data.data()))


def names(fields):
    return {field["name"] for field in fields}


def with_parts(fields):
    for field in fields:
        yield field
        yield from with_parts(field["parts"])


def test_every_declared_field_has_a_control():
    assert names(DATA["TRAITS"]) | set(web_data.OWN_CONTROLS) == fields_of(FighterEntry).keys()
    weapons_own = {"type", "name", "id", "damage", "ability", "ready"}
    assert names(DATA["WEAPON_PROPERTIES"]) | weapons_own == fields_of(WeaponEntry).keys()
    assert names(DATA["RULE_OPTIONS"]) | {"preset"} == fields_of(Rules).keys()
    assert names(DATA["EFFECT"]["parts"]) == fields_of(Effect).keys()
    assert names(DATA["POWER"]["fields"]) == fields_of(Power).keys()
    assert tuple(DATA["PRESETS"]["options"]) == controls(Rules)["preset"].words
    assert set(DATA["CHOICES"]["kind"]) >= {"fire", "blast"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_control_and_choice_has_a_label(lang):
    fields = [*with_parts([*DATA["TRAITS"], *DATA["WEAPON_PROPERTIES"], *DATA["RULE_OPTIONS"], DATA["EFFECT"]])]
    fields += ({"words": ()} | field for field in with_parts(DATA["POWER"]["fields"]))
    own = [field for form in DATA["FORMS"].values() for field in form["fields"]]
    fields += [*own, *(place for field in own for place in field.get("places", ()))]
    keys = {field["label"] for field in fields}
    keys |= {f"ui.{one.do}" for one in SENDABLE if one.moment is Moment.OWN_TURN}
    tools = [one for one in SENDABLE if one.group not in ("turn", "flow")]
    keys |= {key for one in tools for key in (f"ui.tool.{one.do}", f"ui.tools.{one.group}")}
    keys |= {f"{field['family']}.{word}" for field in fields for word in field["words"]}
    keys |= {f"{family}.{preset}" for family in ("value", "ui.preset") for preset in DATA["PRESETS"]["options"]}
    assert keys - DATA["WORDS"][lang].keys() == set()


def test_lists_objects_and_unions_are_described():
    traits = {field["name"]: field for field in DATA["TRAITS"]}
    drawn = {name: (traits[name]["widget"], traits[name]["many"]) for name in ("routine", "resists", "effects")}
    assert drawn == {"routine": ("text", True), "resists": ("by_kind", False), "effects": ("named", True)}
    degrees = {(part["widget"], *part["words"]) for part in traits["resists"]["parts"]}
    assert degrees == {("word_or_number", "half", "immune")}
    escape = next(part for part in DATA["EFFECT"]["parts"] if part["name"] == "escape")
    parts = [(part["widget"], part["required"], part["usual"]) for part in escape["parts"]]
    assert parts == [("ability", True, None), ("number", False, 4)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_adjusted_stock_effect_is_valid_and_keeps_its_name(lang):
    assert DATA["EFFECT"]["stock"].keys() == STOCK.keys()
    for name, effect in DATA["EFFECT"]["stock"].items():
        clean, report = checked(Effect, effect | {"name": DATA["WORDS"][lang][f"effect.{name}"]})
        assert (clean, report.errors) == (effect, [])


def test_each_kind_of_power_starts_valid_but_for_the_names_that_the_form_fills_in():
    for kind, form in DATA["POWER"]["kinds"].items():
        entry = {"name": "X", "abilities": {"health": 1}, "powers": [{"name": kind, **form["starts"]}]}
        assert {error.code for error in checked(FighterEntry, entry)[1].errors} <= {"missing_key"}
        assert {f"form.power.does.{kind}", f"form.power.new.{kind}"} <= DATA["WORDS"]["en"].keys()
    assert DATA["EFFECT"]["ready"] == {"venom": {"name": "venom", "damage": 1, "rounds": 3}}


def test_a_field_that_no_form_can_draw_stops_the_build():
    @dataclass
    class Odd:
        grid: tuple[tuple[int, ...], ...] = ()

    with pytest.raises(TypeError, match="grid"):
        web_data._drawn(controls(Odd)["grid"])
