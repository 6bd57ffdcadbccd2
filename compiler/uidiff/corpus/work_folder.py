"""A stored page as a folder to work in, with files named by role, or as one file that opens on its own."""

import base64
import json
import posixpath
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from pathlib import PurePosixPath
from random import Random
from typing import NamedTuple
from urllib.parse import unquote

from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, Overlay
from uidiff.corpus import style_rules
from uidiff.corpus.page import Frozen, WorkerContext, parse_html
from uidiff.corpus.style_rules import Rule
from uidiff.corpus.tailwind import Tailwind, TailwindError, tailwind_modules
from uidiff.store.blobs import NAME, Blobs, media_type

PAGE = "index.html"
ASSETS = "assets/"
_MAX_PAGES, _MAX_CLASSES, _MAX_CSS = 200, 20_000, 10 * 2**20
_TEXTS = (".html", ".css")
_BLOB = re.compile(rf"\.\./({NAME.pattern})")
_STYLE = re.compile(r"(?<=<style)((?:\s[^<>]*)?>)((?:(?!<style).)*?)(?=</style)", re.IGNORECASE | re.DOTALL)
_ESCAPED = re.compile(r"&(?:amp|lt|gt);")  # a stylesheet in SVG is markup, not raw text
_SCRIPT_WORD = re.compile(r"[^\s\"'`<>=;{}]{1,200}")
_NEEDS_A_BUILD = re.compile(r"\(|\]:|(^|:)!?\[")  # theme(), or an order that depends on all such classes
_HEAD_END = re.compile(r"(?=</head|<body)|\Z", re.IGNORECASE)

_REFERENCE = re.compile(
    rf'(?P<frame><iframe\b[^<>]*? )src="\.\./(?P<page>{NAME.pattern})"|\.\./(?P<name>{NAME.pattern})'
)
# Among data: URLs a browser takes the densest candidate, whatever the screen. The first is the one that was shown.
_SRCSET = re.compile(rf'(<(?:img|source)\b[^<>]*? srcset="\.\./{NAME.pattern}[^,"]*),[^"]*"')
_REFER_TO_OTHERS = (".css", ".html")


def working_files(
    worker: WorkerContext, frozen: Frozen, html: str | None = None, *, rng: Random | None = None
) -> dict[str, bytes]:
    """`index.html`, `styles.css`, `assets/image-1.png` and so on. `html` stands in for the frozen page's own.

    With `rng`, assets get scattered numbers, so that no gap shows where one was taken out.
    """
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    scattered = rng and rng.sample(range(100, 1_000 + len(frozen.assets)), len(frozen.assets))

    def rename(found: re.Match[str]) -> str:
        blob, suffix = found[1], PurePosixPath(found[1]).suffix
        if blob not in frozen.assets:
            return found[0]
        if blob not in names:
            role = {".css": "styles", ".html": "frame"}.get(suffix) or media_type(blob).partition("/")[0]
            counts[role] += 1
            if suffix in _TEXTS:
                names[blob] = f"{role}-{counts[role]}{suffix}".replace("styles-1.", "styles.")
            else:
                names[blob] = f"{ASSETS}{role}-{scattered.pop() if scattered else counts[role]}{suffix}"
            content = worker.blobs.get(blob)
            files[names[blob]] = _BLOB.sub(rename, content.decode()).encode() if suffix in _TEXTS else content
        return names[blob]

    files[PAGE] = _BLOB.sub(rename, worker.blobs.get(frozen.html).decode() if html is None else html).encode()
    return trimmed(worker, files, frozen.tailwind, frozen.tailwind_config)


def trimmed(worker: WorkerContext, files: Files, version: str | None, config: str | None) -> dict[str, bytes]:
    """A rule for each Tailwind class in use, none for a class or id that is not, and only the files that are needed."""
    files = with_tailwind(worker, files, version, config)
    texts = {name: _read(files, name) for name in files if name.endswith(_TEXTS)}
    pages = [name for name in texts if name.endswith(".html")]
    used = {name.lower() for page in pages for name in _markup(files, page).names}
    sheets = [css for name, text in texts.items() for css in (_inline_sheets(text) if name in pages else [text])]
    kept = {css: style_rules.pruned(style_rules.parse(css), used) for css in sheets}
    bodies = " ".join(rule.body for rules in kept.values() for rule in rules if rule.selectors)
    bodies += " ".join(_STYLE.sub("", texts[page]) for page in pages)

    def written(css: str) -> str:
        return style_rules.write([rule for rule in kept[css] if not rule.animation or rule.animation in bodies])

    def restyled(found: re.Match[str]) -> str:
        return f"{found[1]}\n{written(found[2])}" if found[2] in kept else found[0]

    texts = {name: _STYLE.sub(restyled, text) if name in pages else written(text) for name, text in texts.items()}
    needed = [PAGE]
    for name in needed:
        needed += [other for other in files if other not in needed and other in texts.get(name, "")]
    return {name: _bytes(texts[name]) if name in texts else files[name] for name in sorted(needed)}


def with_tailwind(worker: WorkerContext, files: Files, version: str | None, config: str | None) -> Files:
    """The folder as it is rendered: a Tailwind class that has no rule gets one, and all other CSS stays as it is."""
    if version is None:
        return files
    pages = [name for name in files if name.endswith(".html") and "/" not in name]
    _check_size(len(pages), _MAX_PAGES, "pages")
    changed: dict[str, bytes] = {}
    for page in pages:
        try:
            changed |= _with_missing_rules(worker, Overlay(files, changed), page, version, config)
        except RecursionError:
            raise PageSkipped("too large", f"the CSS of {page} is nested too deeply") from None
    return Overlay(files, changed) if changed else files


def _check_size(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise PageSkipped("too large", f"it has {count:,} {things}, and the limit is {limit:,}")


def _with_missing_rules(
    worker: WorkerContext, files: Files, page: str, version: str, config: str | None
) -> dict[str, bytes]:
    html, markup = _read(files, page), _markup(files, page)
    sheets = [(name, _read(files, name)) for name in dict.fromkeys(markup.sheets)]
    sheets += [(page, css) for css in _inline_sheets(html)]
    _check_size(sum(len(css) for _, css in sheets), _MAX_CSS, "characters of CSS")
    present = [rule for _, css in sheets for rule in style_rules.parse(css)]
    classes = frozenset(name[1:] for name in markup.names if name.startswith("."))
    _check_size(len(classes), _MAX_CLASSES, "classes")
    missing = classes.difference(*map(_classes_defined_by, present))
    if not missing or not any(
        rule.utilities & missing for rule in _compiled_rules(worker.tailwind, missing, version, config)
    ):
        return {}
    compiled = _compiled_rules(worker.tailwind, classes, version, config)
    ranks = {name: at for at, rule in reversed(list(enumerate(compiled))) for name in rule.utilities}
    added = [rule for rule in compiled if rule.utilities & missing]
    wanted = " ".join(rule.body for rule in added)
    added += [rule for rule in compiled if rule.animation and rule.animation in wanted and rule not in present]

    def utilities_in(sheet: tuple[str, str]) -> int:
        return sum(not rule.utilities.isdisjoint(ranks) for rule in style_rules.parse(sheet[1]))

    name, css = max(sheets, key=utilities_in, default=(page, ""))
    text = style_rules.write(style_rules.merged(style_rules.parse(css), added, ranks))
    if not sheets:
        text = _HEAD_END.sub(lambda _: f"<style>{text}</style>", html, count=1)
    elif name == page:
        host = next(found for found in _STYLE.finditer(html) if found[2] == css)
        text = html[: host.start(2)] + text + html[host.end(2) :]
    return {name: _bytes(text)}


def _classes_defined_by(rule: Rule) -> set[str]:
    """The classes that need no rule of Tailwind's beside this one. A plain class does, if this holds only sometimes."""
    is_sometimes = any(at.startswith("@media") for at in rule.within)
    leading = {each.utility for each in rule.selectors if each.text.startswith(".") and not is_sometimes}
    return {name for name in rule.utilities if ":" in name or name in leading}


@lru_cache(maxsize=64)
def _compiled_rules(tailwind: Tailwind, classes: frozenset[str], version: str, config: str | None) -> Sequence[Rule]:
    """Version 2 has a finished stylesheet, with colours of its own. Version 3 serves for all others."""
    if version.partition(".")[0] == "2":
        whole = style_rules.parse((tailwind_modules() / "tailwindcss-2/dist/tailwind.min.css").read_text("utf-8"))
        return [rule for rule in whole if rule.animation or rule.utilities & classes]
    try:
        if (settings := json.loads(config or "{}")) or any(map(_NEEDS_A_BUILD.search, classes)):
            return style_rules.parse(tailwind.stylesheet(classes, settings))
        return style_rules.parse(tailwind.rules(sorted(classes)))
    except TailwindError as error:
        raise PageSkipped("Tailwind failed", str(error).partition("\n")[0][:200]) from error


class _Markup(NamedTuple):
    names: set[str]
    """Classes as `.name` and ids as `#name`. A script may use any of its words as either."""
    sheets: list[str]


def _markup(files: Files, page: str) -> _Markup:
    markup = _Markup(set(), [])
    for element in parse_html(files[page]).iter("*"):
        markup.names.update(f".{name}" for name in element.get("class", "").split())
        markup.names.add(f"#{element.get('id', '')}")
        if element.tag not in ("link", "script"):
            continue
        address = unquote(re.split("[?#]", element.get("href") or element.get("src") or "")[0])
        linked = posixpath.normpath(address.lstrip("/"))
        if element.tag == "link" and "stylesheet" in element.get("rel", "").lower() and linked in files:
            markup.sheets.append(linked)
        elif element.tag == "script":
            code = _read(files, linked) if linked in files else element.text or ""
            markup.names.update(
                mark + word for word in _SCRIPT_WORD.findall(code)[: _MAX_CLASSES // 2] for mark in ".#"
            )
    return markup


def _inline_sheets(html: str) -> Iterator[str]:
    return (css for _, css in _STYLE.findall(html) if not _ESCAPED.search(css))


def _read(files: Files, name: str) -> str:
    """Bytes that are not UTF-8 come through unchanged."""
    return files[name].decode("utf-8-sig", "surrogateescape")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def inline_assets(html: str, blobs: Blobs, assets: Collection[str]) -> str:
    """Put the content of each of `assets` in place of its address, in stylesheets and frames too."""
    known = frozenset(assets)

    def inline(text: str) -> str:
        return _REFERENCE.sub(replace, _SRCSET.sub(r'\1"', text))

    def replace(match: re.Match[str]) -> str:
        name = match["page"] or match["name"]
        if name not in known:
            return match[0]
        if not match["frame"]:
            return data_url(name)
        # A frame refuses a long data: URL, but srcdoc cannot be in quirks mode.
        if content(name).startswith(b"<!DOCTYPE html>"):
            return f'{inline(match["frame"])}srcdoc="{escape(content(name).decode())}"'
        return f'{inline(match["frame"])}src="{data_url(name)}"'

    @cache
    def content(name: str) -> bytes:
        data = blobs.get(name)
        return inline(data.decode()).encode() if name.endswith(_REFER_TO_OTHERS) else data

    @cache
    def data_url(name: str) -> str:
        return f"data:{media_type(name)};base64,{base64.b64encode(content(name)).decode()}"

    return inline(html)
