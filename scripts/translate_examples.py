"""Writes each example in every language, as examples/LANG/NAME.json, with the words of examples/translations.toml."""

import json
import tomllib
from pathlib import Path
from typing import Any

from scuffle.formats import open_document, read_encounter

EXAMPLES = Path(__file__).parent.parent / "examples"


def _translated(value: Any, words: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {words.get(key, key): _translated(item, words) for key, item in value.items()}
    if isinstance(value, list):
        return [_translated(item, words) for item in value]
    return words.get(value, value) if isinstance(value, str) else value


def translations() -> dict[Path, Any]:
    """An example is translated into each language that has a translation of its name."""
    languages = tomllib.loads((EXAMPLES / "translations.toml").read_text("utf-8"))
    scenes = {
        path.name: read_encounter(open_document(path.read_bytes())).normalised for path in EXAMPLES.glob("*.json")
    }
    return {
        EXAMPLES / lang / file: _translated(scene, words)
        for lang, words in languages.items()
        for file, scene in scenes.items()
        if scene["name"] in words
    }


def _as_text(scene: dict[str, Any]) -> str:
    """With a line for each fighter."""

    def written(value: Any) -> str:
        if isinstance(value, list):
            return "[\n    " + ",\n    ".join(map(written, value)) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{key}": {written(value)}' for key, value in scene.items()) + "\n}\n"


if __name__ == "__main__":
    for path, scene in translations().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(_as_text(scene), encoding="utf-8")
