"""Any number that the panel can show opens a short text, in every language."""

import re

import pytest

from scripts.web_data import rule_texts
from scuffle.words import LANGUAGES
from tests.core.test_manual import ROOT, listed_rules

# A number reaches an event as a string of its own, and a sentence in brackets. L1 is a Lethality.
CITED = re.compile(r"""["'(]((?!L)[A-Z]\d{1,2})(?=["'),])""")


def cited_in_code():
    sources = (path for package in ("core", "wasm_bridge/scuffle_bridge") for path in (ROOT / package).rglob("*.py"))
    return {number for path in sources for number in CITED.findall(path.read_text("utf-8"))}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_number_has_a_text(lang):
    cited = cited_in_code()
    assert {"A1", "O1", "X11"} <= cited
    assert {*cited, *listed_rules()} - rule_texts(lang).keys() == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_text_is_short_and_needs_no_markup(lang):
    texts = {number: rule["text"] for number, rule in rule_texts(lang).items()}
    assert [number for number, text in texts.items() if len(text) > 250 or re.search(r"[`*\[]", text)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_text_is_whole_sentences(lang):
    """A rule that was wrapped onto a second line of the manual would be cut short."""
    assert [number for number, rule in rule_texts(lang).items() if not re.fullmatch(r"\w.*\.", rule["text"])] == []
