"""The files, folders and pages that the docs name are there."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TREES = ("generator", "templates", "content", "tests", "benchmarks", "docs", ".ci", ".github")
MADE_BY_THE_READER = {"templates/aids/wanted.xml.j2", "templates/themes/midnight.yaml", "benchmarks/runs/"}
FOUND = [
    f"/{path.relative_to(ROOT).as_posix()}{'/' if path.is_dir() else ''}"
    for path in (*ROOT.iterdir(), *(path for tree in TREES for path in (ROOT / tree).rglob("*")))
]


def prose_of(page):
    return re.sub(r"(?s)(`+).*?\1", "", page.read_text(encoding="utf-8"))


def is_ours(path, page):
    """Return whether a path in the manual is the project's own, and not a file of a reader's campaign or its output."""
    if "NAME" in path or path in MADE_BY_THE_READER:
        return False
    if page.name == "architecture.md":
        return True
    return path.endswith((".py", ".j2", ".toml")) or path.split("/")[0] in set(TREES) - {"content"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_of_the_project_exists(page):
    named = re.findall(r"`([\w.-]+/[\w./-]*|[\w.-]+\.(?:py|j2|toml|yaml))`", page.read_text(encoding="utf-8"))
    ours = [path for path in named if is_ours(path, page)]
    assert [path for path in ours if not any(found.endswith(f"/{path}") for found in FOUND)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#:\s]+)[)#]", prose_of(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_anchor_leads_to_a_heading(page):
    def anchors(file):
        headings = re.findall(r"(?m)^#+ (.*)", prose_of(page.parent / file if file else page))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = re.findall(r"\]\(([^)#:\s]*)#([^)\s]+)\)", prose_of(page))
    assert [(file, anchor) for file, anchor in links if anchor not in anchors(file)] == []
