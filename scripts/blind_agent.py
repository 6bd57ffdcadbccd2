"""Agents that read neither the brief nor its images, and hunt for traces of the damage in the page's code.

Run one in a task's folder: `python3 blind_agent.py NAME`. It needs only the standard library.
"""

import re
import sys
from collections import Counter, defaultdict
from html import escape, unescape
from html.parser import HTMLParser
from pathlib import Path

PAGE = Path("index.html")
CLASSES = re.compile(r' class="([^"]*)"')
CLASS_RULE = re.compile(r"(?:^|[{},])\s*\.((?:\\.|[\w-])+)(?::not\(#_\))?\s*\{([^{}]*)", re.MULTILINE)


def rewrite(path: Path, pattern: str, replacement: str = "") -> None:
    path.write_text(re.sub(pattern, replacement, path.read_text("utf-8")), "utf-8")


def strip_inline() -> None:
    rewrite(PAGE, r' style="[^"]*"')


def strip_important() -> None:
    for path in (PAGE, *Path().glob("*.css")):
        rewrite(path, r'[\w-]+\s*:[^;{}"<>]*!\s*important\s*;?')


def compare_classes() -> None:
    """Drops classes that look added, and puts each unused rule's class back in place of the rarest of its kind."""
    html = PAGE.read_text("utf-8")
    css = "\n".join([*(path.read_text("utf-8") for path in sorted(Path().glob("*.css"))), html])
    sets = {
        name.replace("\\", ""): tuple(re.findall(r"(?:^|;)\s*([a-z][\w-]*)\s*:", body))
        for name, body in CLASS_RULE.findall(css)
    }
    uses = Counter(name for names in CLASSES.findall(html) for name in unescape(names).split())
    unruled = [
        name for name in uses if name not in css.replace("\\", "").replace(html.replace("\\", ""), " ".join(sets))
    ]
    bracketed = [name for name in uses if "[" in name]
    changes = {name: "" for name in (*unruled, *bracketed, *list(sets)[-1:]) if uses[name] == 1}
    for unused in (name for name in sets if not uses[name]):
        rivals = [name for name in uses if sets.get(name) == sets[unused] and name not in changes]
        if rivals:
            changes[min(rivals, key=uses.__getitem__)] = unused

    def undone(found: re.Match[str]) -> str:
        names = unescape(found[1]).split()
        is_touched = any(name in changes for name in names)
        return f' class="{escape(" ".join(changes.get(name, name) for name in names))}"' if is_touched else found[0]

    PAGE.write_text(CLASSES.sub(undone, html), "utf-8")


class Paths(HTMLParser):
    """Each start tag with its place and its classes, by the tags that lead to it."""

    def __init__(self) -> None:
        super().__init__()
        self.open: list[str] = []
        self.found: dict[tuple[str, ...], list[tuple[tuple[int, int], str, str]]] = defaultdict(list)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        entry = self.getpos(), self.get_starttag_text() or "", dict(attrs).get("class") or ""
        self.found[*self.open, tag].append(entry)
        self.open += [] if tag in ("br", "hr", "img", "input", "link", "meta", "source", "col", "wbr") else [tag]

    def handle_endtag(self, tag: str) -> None:
        while tag in self.open and self.open.pop() != tag:
            pass


def follow_peers() -> None:
    """It hunts no trace, but uses the evidence that makes tasks fair: an odd one out gets its peers' classes."""
    html, paths, changes = PAGE.read_text("utf-8"), Paths(), []
    paths.feed(html)
    for path, elements in paths.found.items():
        counts = Counter(names for _, _, names in elements)
        for place, tag, names in elements:
            near = [
                each
                for each, count in counts.most_common()
                if count > 1 and len({*each.split()} ^ {*names.split()}) <= 2
            ]
            if near and counts[names] == 1:
                new = CLASSES.sub("", tag).replace(f"<{path[-1]}", f'<{path[-1]} class="{escape(near[0])}"', 1)
                changes.append((place, tag, new))
    lines = html.split("\n")
    for (line, column), old, new in sorted(changes, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + lines[line - 1][column:].replace(old, new, 1)
    PAGE.write_text("\n".join(lines), "utf-8")


AGENTS = {"inline": strip_inline, "important": strip_important, "stylesheet": compare_classes, "peers": follow_peers}

if __name__ == "__main__":
    AGENTS[sys.argv[1]]()
