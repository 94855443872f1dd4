"""Every link in every Markdown file leads somewhere, and so does every path to the manual in the source."""

import re
from urllib.parse import unquote

import pytest

from tests.cli.running import ROOT

SOURCE = [
    path
    for folder in ("cli", "core", "scripts", "tests", "wasm_bridge")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in {".py", ".js", ".mk", ".md"} and "generated" not in path.parts
]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *(path for path in SOURCE if path.suffix == ".md")])


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub("`[^`\n]*`", "", prose(page))):
        yield (page.parent / unquote(file)).resolve() if file else page, unquote(anchor)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    assert [
        f"{target}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert [path for path in ROOT.glob("docs/**/*.*") if path.resolve() not in linked] == []


def test_the_source_names_only_pages_that_exist():
    named = {name for path in SOURCE for name in re.findall(r"(?<![\w/])docs/[\w/.-]+\.md", path.read_text("utf-8"))}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
