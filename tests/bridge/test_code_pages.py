import json

import pytest

from scuffle import ScuffleError
from scuffle_bridge.code_pages import as_unicode


def scene(*names):
    return json.dumps({"opponents": [{"name": name, "abilities": {"health": 4}} for name in names]}, ensure_ascii=False)


RUSSIAN = ["Упырь: Здоровье 7", "ГУЛЬ\nЗДОРОВЬЕ 7", "Вор: Health 5", scene("Алиса", "Боб"), scene("Ян")]
WESTERN = ["José: Health 8", scene("Zoë"), "Matón\nSalud 6, Daño +1", "Thug – big\nHealth 5\nArmor: –1"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [*((text, each) for text in RUSSIAN for each in ("cp1251", "cp866")), *((text, "cp1252") for text in WESTERN)],
)
def test_a_short_text_is_read_and_its_encoding_is_named(text, encoding):
    content, guessed = as_unicode(text.encode(encoding))
    assert content.decode() == text == text.encode(encoding).decode(guessed)


@pytest.mark.parametrize(
    "content", ["Гуль".encode(), "Гуль".encode("utf-16"), b"%PDF-1.7\n\xe2\xe3", '"Алиса и Боб'.encode() + b'\xff"']
)
def test_unicode_and_what_is_no_text_are_left_alone(content):
    assert as_unicode(content) == (content, None)


def test_a_stated_encoding():
    assert as_unicode("Гуль".encode("koi8-r"), "koi8-r") == ("Гуль".encode(), None)
    for encoding, words in (("utf-8", "not valid UTF-8"), ("klingon", "no encoding"), ("hex", "no encoding")):
        with pytest.raises(ScuffleError, match=words):
            as_unicode(b"\xff", encoding)
