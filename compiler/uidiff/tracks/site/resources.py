"""What lies in a task's `resources/`, and the files that every static solution has."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from random import Random

from uidiff.core.files import Files
from uidiff.tracks.site.drafts import Draft

RESOURCES, FONTS, START = "resources/", "fonts.txt", "start.sh"
SERVE_FOLDER = b'#!/bin/bash\ncd "$(dirname "$0")"\nexec python3 -m http.server "${PORT:-3000}" --bind 127.0.0.1\n'
_TEXT_FILES = (".html", ".htm", ".css", ".js", ".mjs", ".json", ".py", ".sql", ".txt", ".md", ".sh")


def slug(text: str, words: int = 5) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower())[:words])[:60]


class Shelf(dict[str, bytes]):
    """Files under names that say what they are. Equal files share a name."""

    def add(self, kind: str, subject: str, suffix: str, content: bytes) -> str:
        if name := next((name for name, held in self.items() if held == content), None):
            return name
        stem = "-".join(filter(None, (kind, slug(subject))))
        name, number = stem + suffix, 1
        while name in self:
            number += 1
            name = f"{stem}-{number}{suffix}"
        self[name] = content
        return name


def fonts_note(uses: Mapping[str, str], files: Iterable[str] = ()) -> bytes:
    lines = [f"{use}: {stack}" for use, stack in uses.items()]
    own = [f"  {line}" for line in files]
    ending = ["These come as files:", *own] if own else ["The browser has these typefaces: name them in your CSS."]
    return "\n".join([*lines, "", *ending, ""]).encode()


def whole_solution(solution: Files, resources: Files) -> dict[str, bytes]:
    return {**solution, **{RESOURCES + name: content for name, content in resources.items()}}


def with_opaque_names(draft: Draft, rng: Random) -> Draft:
    """A file keeps its name if the solution ever names it by less than its whole path, which could not be followed."""
    texts = [content for name, content in draft.solution.items() if name.lower().endswith(_TEXT_FILES)]
    code = b"\0".join(texts)
    names = {
        name: f"{rng.getrandbits(48):012x}{PurePosixPath(name).suffix.lower()}"
        for name in sorted(draft.resources)
        if name != FONTS and not re.search(_named_in_part(name), code)
    }
    if not names:
        return draft
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    mention = re.compile(f"(?<={RESOURCES})(?:{longest_first})".encode())

    def renamed(content: bytes) -> bytes:
        return mention.sub(lambda found: names[found[0].decode()].encode(), content)

    def rewritten(name: str, content: bytes) -> bytes:
        return renamed(content) if name.lower().endswith(_TEXT_FILES) else content

    return replace(
        draft,
        brief=renamed(draft.brief.encode()).decode(),
        solution={name: rewritten(name, content) for name, content in draft.solution.items()},
        resources={names.get(name, name): rewritten(name, content) for name, content in draft.resources.items()},
    )


def _named_in_part(name: str) -> bytes:
    path = PurePosixPath(RESOURCES + name)
    spellings = re.escape(path.name).replace("\\ ", "(?: |%20)")
    whole = rf"{re.escape(f'{path.parent}/')}"
    encoded = rf"|{re.escape(path.name.replace(' ', '%20'))}" if " " in path.name else ""
    return rf"(?<![\w.-])(?<!{whole}){spellings}{encoded}".encode()
