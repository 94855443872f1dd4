"""Abilities play their part under the names that the Foundry system's translations give them."""

import pytest

from scuffle import Fight
from scuffle.model import role_of
from tests.core.importing.reading import read

ROLES = ["stability", "medic", "shrink", "sense trouble", "sanity"]
SHEETS = [
    "Salud 8, Estabilidad 8, Primeros Auxilios 8, Psicoanálisis 8, Sentir el Peligro 8, Cordura 8",
    "Gesundheit 8, Stabilität 8, Erste Hilfe 8, Psychoanalyse 8, Gefahrensinn 8, Geistige Gesundheit 8",
    "Santé 8, Equilibre mental 8, Premiers soins 8, Psychanalyse 8, Sixième sens 8, Santé mentale 8",
    "Zdrowie 8, Stabilność 8, Pierwsza pomoc 8, Psychoanaliza 8, Wyczucie zagrożenia 8, Poczytalność 8",
    "Vitalidade 8, Estabilidade 8, Primeiros Socorros 8, Psicanálise 8, Sentir Perigo 8, Sanidade 8",
    "Salute Fisica 8, Equilibrio Psichico 8, Pronto Soccorso 8, Psicoanalisi 8, Fiutare Guai 8, Sanità Mentale 8",
    "Здоровье 8, Самообладание 8, Первая помощь 8, Психоанализ 8, Бдительность 8, Рассудок 8",
    "Salut 8, Estabilitat 8, Primers Auxilis 8, Psicoanàlisi 8, Sentit del perill 8, Sanity 8",
    "体力 8、安定度 8、応急手当て 8、Shrink 8、嫌な気配 8、Sanity 8",
]


@pytest.mark.parametrize("abilities", SHEETS)
def test_roles(abilities):
    (entry,) = read(f"Ana\n{abilities}").fighters
    assert [role_of(name) or name for name in entry["abilities"]] == ["health", *ROLES]


def test_Y5_a_case_refills_neither_sanity_nor_cover_in_any_language():
    pools = {name: {"rating": 8, "pool": 3} for name in ("cordura", "tapadera", "netzwerk", "estabilidad")}
    fight = Fight({"investigators": [{"name": "Ana", "abilities": {"health": 8, **pools}}], "opponents": []})
    fight.play({"do": "rest", "case": True})
    after = fight.view()["fighters"]["Ana"]["pools"]
    assert [after[name] for name in pools] == [3, 3, 3, 8]


def test_a_signed_number_makes_a_modifier():
    (entry,) = read("Гуль\nЗдоровье 7\nБдительность: +1\nSigilo: +2").fighters
    assert (entry["abilities"], entry["alertness_mod"], entry["stealth_mod"]) == ({"health": 7}, 1, 2)
