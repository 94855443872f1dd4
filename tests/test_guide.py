"""The guide's commands run, and print what the guide shows.

A block fenced as "text NAME" is a file. In a block fenced as "console", a line that starts with "$ " is a command,
and one such as "Alice> pass" is typed at the last command's prompt. Under each stands its output, with these cuts:

- The tracker is left out, unless the guide shows one there. To ask for it, write "───" under the line.
- If the output ends with a line of "…", only its first paragraph is shown.
- If it starts with such a line, only as many of its last lines are shown as the guide has there.

After a change of wording, `.venv/bin/python -m tests.test_guide` writes the new output into the guide. Read the
diff, since the prose tells the story of these dice.
"""

import re
import shlex
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.cli.running import ROOT, run

GUIDE = sorted((ROOT / "docs/guide").glob("*.md"))
PLAYED = [page for page in GUIDE if "```console" in page.read_text("utf-8")]
FILE = re.compile(r"^```text (\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
CONSOLE = re.compile(r"(?<=^```console\n).*?(?=^```)", re.MULTILINE | re.DOTALL)
TYPED = re.compile(r"^((?:\$|\w[\w ]*>) .*)\n", re.MULTILINE)
TRACKER, CUT = "───", "…"


def outputs(lines):
    """What each line prints. A command is run once, with all the lines that are typed at its prompt."""
    commands = []
    for line in lines:
        if line.startswith("$ "):
            commands.append((shlex.split(line)[2:], []))
        else:
            commands[-1][1].append(line)
    for args, typed in commands:
        result = run(*args, stdin="".join(line.partition("> ")[2] + "\n" for line in typed), COLUMNS="100")
        assert not (typed and result.stderr), result.stderr
        parts = TYPED.split(result.output)
        assert parts[1::2] == typed, "The turns no longer fall as the guide tells them."
        yield from parts[::2]


def as_shown(output, shown):
    paragraphs = re.sub(" +\n", "\n", output).strip("\n").split("\n\n")
    paragraphs = [paragraph for paragraph in paragraphs if TRACKER in shown or TRACKER not in paragraph]
    if shown.endswith(f"{CUT}\n"):
        return f"{paragraphs[0]}\n{CUT}\n"
    lines = "\n\n".join(paragraphs).split("\n")
    if shown.startswith(f"{CUT}\n"):
        lines = [CUT, *lines[1 - shown.count("\n") :]]
    return "\n".join(lines) + "\n"


def replayed(page, folder):
    """The page's text, with the output that its commands give today."""
    for name, content in (file for other in GUIDE for file in FILE.findall(other.read_text("utf-8"))):
        (folder / name).write_text(content, "utf-8")
    text = page.read_text("utf-8")
    with chdir(folder):
        printed = iter(list(outputs(TYPED.findall("".join(CONSOLE.findall(text))))))

    def block(match):
        parts = TYPED.split(match[0])
        steps = zip(parts[1::2], parts[2::2], strict=True)
        return "".join(f"{line}\n{as_shown(next(printed), shown)}" for line, shown in steps)

    return CONSOLE.sub(block, text)


@pytest.mark.parametrize("page", PLAYED, ids=lambda page: page.name)
def test_the_guide_shows_what_its_commands_print(page, tmp_path):
    assert page.read_text("utf-8") == replayed(page, tmp_path), "To refresh: python -m tests.test_guide"


def test_the_first_evening_quotes_an_attack_that_is_played():
    (quote,) = re.findall("^> (.*)", (ROOT / "docs/guide/first-evening.md").read_text("utf-8"), re.MULTILINE)
    assert quote in " ".join((ROOT / "docs/guide/terminal.md").read_text("utf-8").split())


if __name__ == "__main__":
    for page in PLAYED:
        with TemporaryDirectory() as folder:
            page.write_text(replayed(page, Path(folder)), "utf-8")
