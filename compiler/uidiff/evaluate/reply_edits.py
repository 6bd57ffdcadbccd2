"""Reads a reply as an answer to a task that takes a folder: a whole page, or edits to the folder's files."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uidiff.core.files import Files, is_inside
from uidiff.models.replies import split_reasoning

PAGE = "index.html"
SEARCH, DIVIDER, REPLACE = "<<<<<<< SEARCH", "=======", ">>>>>>> REPLACE"
_HOW_TO_REPLY = f"""\
You have no tools here. Reply with edits, which are applied to the folder in order. Write each like this:

{PAGE}
{SEARCH}
text that occurs exactly once in the file, copied character for character
{DIVIDER}
the text to put in its place
{REPLACE}

The first line names the file. The text to find may be part of a line. Leave it empty to write a whole file.
Or reply with all of `{PAGE}` in one ```html block.
"""

_MOST_EDITS, _LONGEST_FILE = 1_000, 16 * 2**20
_SOURCES = (".html", ".css", ".js", ".json", ".md", ".txt", ".sh")
_NAME = re.compile(r"[\w.-]{1,100}(?:/[\w.-]{1,100}){0,8}", re.ASCII)
_DOCUMENT = re.compile(r"<!doctype html|<html[\s>]", re.IGNORECASE)
_FENCE = re.compile(r"^ {0,3}```+[ \t]*html[ \t\r]*\n", re.IGNORECASE | re.MULTILINE)
_FENCE_END = re.compile(r"^ {0,3}```+[ \t\r]*$", re.MULTILINE)


class UnusableReply(Exception):
    """It says why, in words for the model that wrote it."""


class _Edit(NamedTuple):
    name: str
    old: bytes
    new: bytes


def as_prompt(brief: str, images: Sequence[str], files: Files) -> str:
    """A task in one message, after its `images`: the brief, the folder's sources in full, and how to reply."""
    parts = [brief.strip()]
    if images:
        parts.append(f"The images of this message are, in order: {', '.join(images)}.")
    for name in sorted(name for name in files if name.endswith(_SOURCES)):
        text = files[name].decode(errors="replace")
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        parts.append(f"{name}\n{fence}\n{text.rstrip()}\n{fence}")
    if others := sorted(name for name in files if not name.endswith(_SOURCES) and name not in images):
        parts.append(f"The folder also holds: {', '.join(others)}.")
    return "\n\n".join([*parts, _HOW_TO_REPLY])


def changed_files(reply: str, files: Files) -> dict[str, bytes]:
    """The new content of each file that the reply writes."""
    if _DOCUMENT.match(reply.lstrip("\ufeff \t\r\n")):  # a page's own markup may look like reasoning, or like an edit
        return {PAGE: _encoded(reply)}
    text = split_reasoning(reply)[0]
    changed: dict[str, bytes] = {}
    for number, edit in enumerate(_edits(text), 1):
        if number > _MOST_EDITS:
            raise UnusableReply(f"The reply has more than {_MOST_EDITS:,} edits.")
        changed[edit.name] = _applied(edit, changed.get(edit.name, files.get(edit.name)), f"Edit {number}")
    require_folder({*files, *changed})
    return changed or {PAGE: _encoded(_page_in(text))}


def require_folder(names: set[str]) -> None:
    """That files of these names can be written to one folder."""
    for name in sorted(names):
        parts = name.split("/")
        is_plain = is_inside(name) and posixpath.normpath(name) == name and _encoded(name).decode() == name
        if not is_plain or len(name) > 1_000 or any(len(part.encode()) > 255 for part in parts):
            raise UnusableReply(f"{name[:100]!a} is not a path inside the folder.")
        if any("/".join(parts[:end]) in names for end in range(1, len(parts))):
            raise UnusableReply(f"{name} lies in a folder that has the name of a file.")


def _applied(edit: _Edit, content: bytes | None, which: str) -> bytes:
    if not edit.old:
        return edit.new
    if content is None:
        raise UnusableReply(f"{which} is for {edit.name}, and there is no such file.")
    if (count := content.count(edit.old)) != 1:
        raise UnusableReply(f"{which}: the text to find occurs {count:,} times in {edit.name}, and must occur once.")
    if len(content) + len(edit.new) > _LONGEST_FILE:
        raise UnusableReply(f"{which} makes {edit.name} too long.")
    return content.replace(edit.old, edit.new)


def _edits(text: str) -> Iterator[_Edit]:
    """One that names no file is for the file of the edit before."""
    name, previous, lines = PAGE, "", iter(text.split("\n"))
    for line in lines:
        if line.strip() == SEARCH:
            is_name = _NAME.fullmatch(previous) and "." in previous.strip(".") and not previous.endswith(".")
            name, previous = previous.removeprefix("./") if is_name else name, ""
            yield _Edit(name, _up_to(DIVIDER, lines), _up_to(REPLACE, lines))
        elif line.strip() and not line.lstrip().startswith("```"):
            previous = line.strip("`*#: \t\r")


def _up_to(marker: str, lines: Iterator[str]) -> bytes:
    taken: list[str] = []
    for line in lines:
        if line.strip() == marker:
            return _encoded("\n".join(taken).removesuffix("\r"))
        taken.append(line)
    raise UnusableReply(f"An edit has no line {marker}.")


def _page_in(text: str) -> str:
    if fences := list(_FENCE.finditer(text)):
        end = _FENCE_END.search(text, fences[-1].end())
        return text[fences[-1].end() : end.start() if end else None]
    if text.startswith("<"):
        return text
    if start := _DOCUMENT.search(text):
        page, closing, _ = text[start.start() :].rpartition("</html>")
        return page + closing if closing else text[start.start() :]
    raise UnusableReply("The reply holds neither an edit nor a page.")


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # a model can write half of a surrogate pair
