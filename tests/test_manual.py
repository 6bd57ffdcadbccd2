"""The manual stays short, its links lead somewhere, and its commands exist."""

import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
import typer

from uidiff.cli.main import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{anchor}-{n}" if n else anchor for anchor, count in counts.items() for n in range(count)}


def test_the_written_pages_fit_the_limits():
    written = [page for page in PAGES if not page.name.endswith("-reference.md") and page.name != "gallery.md"]
    assert len(written) <= 18
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in written) <= 25_000


def test_the_readme_links_to_every_page():
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in prose(PAGES[0])] == []


@each_page
def test_links_and_anchors_resolve(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each_page
def test_commands_and_their_options_exist(page):
    commands = typer.main.get_command(app).commands
    text = page.read_text(encoding="utf-8").replace("\\\n", " ")
    blocks = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    for line in re.findall(r"^uidiff (.*)", blocks, re.MULTILINE) + re.findall(r"`uidiff ([^`]*)`", prose(page)):
        name, *arguments = shlex.split(line, comments=True)
        known = {flag for option in commands[name].params for flag in (*option.opts, *option.secondary_opts)}
        assert {argument for argument in arguments if argument.startswith("--")} <= known, line
