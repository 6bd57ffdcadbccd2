"""Stores the files that a frozen page refers to, and gives their new addresses."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import quote, urljoin

from uidiff.core.hashing import digest_bytes
from uidiff.corpus.freeze import css
from uidiff.corpus.freeze.images import data_url, image_extension, read_data_url, without_animation
from uidiff.corpus.freeze.live import with_blocking_fonts
from uidiff.corpus.freeze.resources import PageResources
from uidiff.corpus.page import Resource, WorkerContext

_NOTHING = "data:,"  # fails at once, as the file did
_BROKEN_CANDIDATE = "data:,-"  # srcset would drop a final comma
_FONT_SIGNATURES = {
    b"wOF2": "woff2",
    b"wOFF": "woff",
    b"OTTO": "otf",
    b"\0\1\0\0": "ttf",
    b"true": "ttf",
    b"ttcf": "ttf",
}
_SRCSET_ENTRY = re.compile(r"[\s,]*(\S*[^\s,])(?:,+(?=\s|$)|([^,]*))")
_EMBEDDED_RASTER_OR_FONT = re.compile(r"data:(?:image/(?!svg)|font/|application/)")
_WORTH_CACHING = 20_000  # characters of CSS
_DEEPEST_IMPORT = 16


@dataclass(frozen=True)
class Referrer:
    """What a reference inherits from the document or the stylesheet that holds it."""

    base: str
    encoding: str
    quirks: bool
    importers: tuple[str, ...] = ()


class Assets:
    def __init__(
        self, worker: WorkerContext, files: PageResources, read_blob: Callable[[str], Resource | None]
    ) -> None:
        self.names: set[str] = set()
        self.stylesheets: list[str] = []
        self.vector_only = True
        self._worker = worker
        self._files = files
        self._read_blob = read_blob
        self._images: dict[str, str | None] = {}

    def put(self, data: bytes, extension: str) -> str:
        name = self._worker.blobs.put(data, extension)
        self.names.add(name)
        if extension != "css" and (extension != "svg" or _EMBEDDED_RASTER_OR_FONT.search(data.decode("latin-1"))):
            self.vector_only = False
        return f"../{name}"

    def image(self, url: str) -> str | None:
        if url not in self._images:
            self._images[url] = self._store_image(url)
        return self._images[url]

    def srcset(self, value: str, shown: str, referrer: Referrer) -> str:
        """The candidates that exist, led by the one that the live page showed, which `inline_assets` keeps."""
        candidates = [(_resolve(referrer.base, url), size.strip()) for url, size in _SRCSET_ENTRY.findall(value)]
        candidates.sort(key=lambda candidate: candidate[0] != shown)
        return ", ".join(
            f"{self.image(url) or _BROKEN_CANDIDATE} {size}".strip()
            for url, size in candidates
            if url == shown or self.image(url)
        )

    def stylesheet(self, url: str, referrer: Referrer) -> str | None:
        if url in referrer.importers or len(referrer.importers) > _DEEPEST_IMPORT or not (resource := self._get(url)):
            return None
        media_type = resource.content_type.partition(";")[0].strip().lower()
        if media_type not in ("text/css", "") and not referrer.quirks:
            return None
        text, encoding = css.decode(resource, referrer.encoding)
        base = resource.url if resource.url.startswith("http") else referrer.base
        inner = replace(referrer, base=base, encoding=encoding, importers=(*referrer.importers, url))
        return self.put(self.rewrite(text, inner).encode(errors="replace"), "css")

    def rewrite(self, text: str, referrer: Referrer) -> str:
        """Some CSS, with each of its addresses replaced."""
        self.stylesheets.append(text)
        if not css.needs_work(text):
            return text
        texts, slots = self._parse(with_blocking_fonts(text.encode(errors="replace")).decode())
        return texts[0] + "".join(
            self._fill(slot, referrer) + after for slot, after in zip(slots, texts[1:], strict=True)
        )

    def _parse(self, text: str) -> css.Template:
        if len(text) < _WORTH_CACHING:
            return css.parse(text)
        texts, slots = self._worker.cached("stylesheet", digest_bytes(text.encode()), lambda: css.parse(text))
        return css.Template(texts, [css.Slot(*slot) for slot in slots])

    def _fill(self, slot: css.Slot, referrer: Referrer) -> str:
        if slot.kind == "font":
            return self._font_sources(slot.choices, referrer) or css.url_token(_NOTHING)
        url = _resolve(referrer.base, slot.choices[0][0] or "")
        if slot.kind == "import":
            return css.url_token(self.stylesheet(url, referrer) or "data:text/css,")
        return css.url_token(self.image(url) or _NOTHING)

    def _font_sources(self, choices: list[tuple[str | None, str]], referrer: Referrer) -> str:
        """The first file that is a font, and any later one that the browser fell back on."""
        kept, found = [], False
        for address, rest in choices:
            if address is None:
                kept.append(rest)
                continue
            url = _resolve(referrer.base, address)
            if (found and not self._files.asked_for(url)) or url.partition("?")[0].endswith(".eot"):
                continue
            if (resource := self._get(url)) and (extension := _FONT_SIGNATURES.get(resource.body[:4])):
                kept.append(css.url_token(self.put(resource.body, extension)) + rest)
                found = True
        return ",".join(kept)

    def _store_image(self, url: str) -> str | None:
        if not (original := self._get(url)):
            return None
        resource = without_animation(original)
        if not (extension := image_extension(resource)):
            return None
        if extension == "svg" and url.startswith("data:") and not _EMBEDDED_RASTER_OR_FONT.search(url):
            return url if resource is original else data_url(resource)  # an icon is shorter than a blob's name
        _, mark, fragment = url.partition("#")
        return self.put(resource.body, extension) + (mark + fragment if extension == "svg" else "")

    def _get(self, url: str) -> Resource | None:
        if self._files.is_blocked(url):
            return None
        if url.startswith("blob:"):
            return self._read_blob(url)
        return self._files.want(url) if url.startswith("http") else read_data_url(url)


def _resolve(base: str, address: str) -> str:
    """An absolute URL, written as the browser would request it."""
    if address.lower().startswith("data:"):
        return f"data:{address[5:]}"
    try:
        return quote(urljoin(base, re.sub(r"[\t\n\r]", "", address).replace("\\", "/")), safe="!#$%&'()*+,/:;=?@[]|~")
    except ValueError:
        return ""
