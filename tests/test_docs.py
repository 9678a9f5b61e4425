"""The manual's links lead somewhere, and the guides name buttons that exist."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


@cache
def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    slugs = [
        re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        for title in re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    ]
    numbered = {f"{slug}-{n}" for slug in slugs for n in range(1, slugs.count(slug))}
    return {*slugs, *numbered, *re.findall(r'<a id="(.+?)"', prose(page))}


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_anchors_resolve(page):
    links = re.findall(r'(?:\]\(|src=")([^)"\s]+)', re.sub(r"`[^`\n]+`", "", prose(page)))
    assert [link for link in links if "://" not in link and not resolves(page, link)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in prose(PAGES[0])] == []


def test_the_pages_that_the_code_names_exist():
    files = [
        file
        for folder in ("larpref", "assets", "benchmarks", "scripts")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in {".py", ".js", ".po", ".toml"}
    ]
    named = {name for file in files for name in re.findall(r"docs/[\w.-]+\.md", file.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_what_a_guide_sets_in_bold_is_a_text_of_the_app(language):
    with (ROOT / f"larpref/locale/{language}.po").open("rb") as file:
        texts = [entry.string if language == "fr" else entry.id for entry in read_po(file)]
    forms = [form for text in texts for form in ([text] if isinstance(text, str) else text)]
    labels = {*forms, *(re.sub(r" ?[(:{+].*", "", form) for form in forms)}
    bold = re.findall(r"\*\*(.+?)\*\*", prose(ROOT / f"docs/guide.{language}.md"))
    assert bold
    assert sorted(set(bold) - labels) == []
