"""Reads what a frozen page shows, detects its language, and rejects blank, unstyled, error and blocked pages."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from uidiff.browser.tab import Tab
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Frozen, WorkerContext, parse_html
from uidiff.spec.corpus import Filters
from uidiff.spec.diagnostics import quoted

_SCRIPT = Path(__file__).with_name("survey.js")
_DEADLINE = 60

# Thai, Lao, kana, Han and Hangul: no space marks where a word ends, so each character stands alone.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])+|[^\s_-]")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060"))
_READ_ATTRIBUTES = "//@alt | //@title | //@placeholder | //@aria-label | //input/@value | //meta/@content"
_READ_TEXT = "//text()[not(parent::style or parent::script)]"

UNKNOWN = "und"

_MIN_BYTES = 60  # in UTF-8, where a Chinese character counts for three letters
_MAX_CHARACTERS = 20_000
_MIN_CONFIDENCE = 0.6
_WORD = re.compile(r"[^\W\d_]")
_FILLER = re.compile(r"\b(lorem|ipsum|dolor sit|sit amet|consectetur|adipi\w+ing)\b", re.IGNORECASE)
_TAG = re.compile(r"\s*([a-z]{2,3})([-_][\w-]*)?\s*", re.IGNORECASE)

_WAITING = re.compile(
    r"\W*((loading|please wait|redirecting|one moment|cargando|chargement|carregando|wird geladen|загрузка|加载中"
    r"|読み込み中|로딩 중|(you need to |please )?enable javascript( to [\w ]{1,30})?)\W*)*",
    re.IGNORECASE,
)
_CODE = r"(40[0-58]|410|429|50[0-4]|52[0-6])"
_ERROR = r"(error|erreur|fehler|erro|errore|ошибка|错误|錯誤|エラー|오류|خطأ|خطای?)"
_ERROR_MESSAGE = (
    r"((the |this |that )?(page|file|site|url) )?not found"
    r"|(the |this |that )?(requested )?page( you\b[\w ]{1,30})? "
    r"(was not|wasn t|can ?not be|can t be|could not be|couldn t be|does not|doesn t) (found|exist)"
    r"|(we )?(can t|can ?not|couldn t|could not) find (the|this|that) page[\w ]{0,30}"
    r"|forbidden|unauthori[sz]ed|access denied|bad request|bad gateway|gateway time ?out|too many requests"
    r"|(internal )?server error|service (temporarily )?unavailable|something went wrong|an error (has )?occurred"
    r"|just a moment|checking your browser[\w ]{0,60}|verify (that )?you are (a )?human"
    r"|(seite )?nicht gefunden|page (introuvable|non trouvée)|página (no|não) encontrada|pagina non trovata"
    r"|pagina niet gevonden|страница не найдена|nie znaleziono strony|sayfa bulunamadı|找不到[页頁]面"
    r"|[页頁]面(不存在|未找到)|(お探しの)?ページ[がは]見つかりません(でした)?|페이지를 찾을 수 없습니다"
    r"|الصفحة غير موجودة|صفحه (مورد نظر )?(یافت|پیدا) نشد"
)
_INTERJECTION = r"((oops|whoops|uh oh|sorry|http) )*"
# The whole of a heading must say so: an article about "404 Not Found" is no error page.
_ERROR_HEADING = re.compile(
    rf"{_INTERJECTION}(({_ERROR} )?({_CODE} )?({_ERROR} )?{_INTERJECTION}({_ERROR_MESSAGE})( {_ERROR})?( {_CODE})?"
    rf"|{_ERROR} ?{_CODE}|{_CODE} ?{_ERROR}( page)?)"
)
_TITLE_BREAK = re.compile(r"\s[-–—·•]\s|[|｜]")
_MAX_WORDS = 150
_HEADING_SIZE = 20


class TextBlock(NamedTuple):
    """The visible text of one box, such as a paragraph or a cell."""

    text: str
    size: float
    """Its largest font size."""
    on_screen: bool
    is_link: bool
    """All of it is in a link or a button."""


@dataclass(frozen=True)
class PageContent:
    title: str
    declared_language: str
    direction: str
    width: int
    height: int
    blocks: tuple[TextBlock, ...]
    words: int
    elements: int
    images: int
    links: int
    fields: int
    shapes: int
    """Images, fields and painted boxes on the first screen, apart from its backdrop."""
    image_share: float
    """How much of the first screen its largest image covers."""
    styled_share: float
    """The share of its elements that differ from the browser's default style."""

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.blocks)


def read_content(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> PageContent:
    def survey() -> object:
        with worker.renderer.chromium.deadline(_DEADLINE):
            tab = _show(frozen, worker, viewport)
            tab.install(_SCRIPT)
            return tab.call("survey")

    found = worker.cached("survey", [frozen.html, viewport], survey)
    return PageContent(**found | {"blocks": tuple(TextBlock(**block) for block in found["blocks"])})


def screenshot(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> bytes:
    """As PNG."""
    with worker.renderer.chromium.deadline(_DEADLINE):
        return _show(frozen, worker, viewport).capture()


def _show(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> Tab:
    return worker.renderer.show(worker.blobs.get(frozen.html).decode(), viewport, reuse=frozen.vector_only)


def blocked_word(html: str, words: tuple[str, ...]) -> str | None:
    """The first of the words or phrases that the page holds whole. Hidden text counts, since builds hold the HTML."""
    if not words:
        return None
    root, phrases = parse_html(html), _phrases(words)
    texts, attributes = root.xpath(_READ_TEXT), root.xpath(_READ_ATTRIBUTES)
    # A tag may stand between two words, or in the middle of one.
    tokens = _tokens(" ".join([*texts, "|", "".join(texts), "|", " | ".join(attributes)]))
    for start, token in enumerate(tokens):
        for phrase, word in phrases.get(token, ()):
            if tokens[start : start + len(phrase)] == phrase:
                return word
    return None


def blocked_host(url: str, hosts: tuple[str, ...]) -> str | None:
    """The listed host that a URL belongs to."""
    try:
        labels = _ascii(urlsplit(url).hostname or "").rstrip(".").split(".")
    except ValueError:
        return None
    listed = _hosts(hosts)
    return next((name for start in range(len(labels)) if (name := ".".join(labels[start:])) in listed), None)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().translate(_INVISIBLE))


@lru_cache(maxsize=4)
def _phrases(words: tuple[str, ...]) -> dict[str, list[tuple[list[str], str]]]:
    """By first token, so that a long list costs no more than a short one."""
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for word in words:
        if tokens := _tokens(word):
            phrases.setdefault(tokens[0], []).append((tokens, word))
    return phrases


@lru_cache(maxsize=4)
def _hosts(hosts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_ascii, hosts))


def _ascii(host: str) -> str:
    with suppress(UnicodeError):
        return host.encode("idna").decode()
    return host


def detect_language(blocks: Iterable[str], declared: str) -> str:
    """A primary subtag such as `en`. Text decides where there is enough, since templates ship with `lang="en"`."""
    prose, length = [], 0
    for block in dict.fromkeys(blocks):
        if _WORD.search(block) and not _is_filler(block):
            prose.append(block[:_MAX_CHARACTERS])
            if (length := length + len(block)) > _MAX_CHARACTERS:
                break
    text = "\n".join(prose)
    if len("".join(_WORD.findall(text)).encode()) >= _MIN_BYTES:
        language, confidence = _identifier().classify(text)
        if confidence >= _MIN_CONFIDENCE and language not in ("la", "zxx"):
            return str(language)
    tag = _TAG.fullmatch(declared)
    return tag[1].lower() if tag else UNKNOWN


def _is_filler(block: str) -> bool:
    """Lorem ipsum, or the Latin that follows it."""
    if _FILLER.search(block):
        return True
    return block.isascii() and block.count(" ") >= 2 and _identifier().classify(block[:500])[0] == "la"


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # its model takes a second to load

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Its three-letter codes are mostly dialects, which take confidence away from their standard language.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2 or code == "zxx"])
    return identifier


def apply_filters(page: PageContent, filters: Filters) -> None:
    """Raises PageSkipped with the filter's name as its reason."""
    for reason, fault in (("blank", _blank), ("error page", _error), ("unstyled", _unstyled)):
        setting = reason.split()[0]
        if getattr(filters, setting) and (detail := fault(page)):
            raise PageSkipped(reason, f"{detail}; to keep such pages, set corpus.filters.{setting} to false")


def _blank(page: PageContent) -> str | None:
    text = " ".join(block.text for block in page.blocks if block.on_screen)
    if page.shapes < 3 and page.image_share < 0.05 and len(text) < 200 and _WAITING.fullmatch(text):
        return f"its first screen shows only {quoted(text)}" if text else "its first screen shows next to nothing"
    return None


def _unstyled(page: PageContent) -> str | None:
    if page.styled_share < 0.1 and page.image_share < 0.25:
        return "it is rendered in the browser's default style, perhaps because a stylesheet is missing"
    return None


def _error(page: PageContent) -> str | None:
    # Links are left out, since a template's menu lists its error pages on every page.
    prose = [block for block in page.blocks if not block.is_link]
    if sum(len(block.text.split()) for block in prose) > _MAX_WORDS:
        return None
    shown = [block for block in prose if block.on_screen]
    largest = max((block.size for block in shown), default=0)
    leading = [block.text for block in shown if block.size == largest]
    for text in (*_TITLE_BREAK.split(page.title), *leading):
        if _ERROR_HEADING.fullmatch(_bare(text)):
            return f"it says {quoted(text.strip())}"
    # A bare number is an error code only if it stands alone, unlike a dashboard's figures, and is explained or huge.
    if len(leading) == 1 and re.fullmatch(rf"{_CODE}[!.]?", leading[0]) and largest >= _HEADING_SIZE:
        is_explained = any(re.search(_ERROR_MESSAGE, _bare(block.text)) for block in shown)
        has_figures = sum(block.size >= _HEADING_SIZE and block.text[:1].isdigit() for block in shown) > 1
        if is_explained or (not has_figures and (largest >= 72 or leading[0].startswith("404"))):
            return f"it says {quoted(leading[0])}"
    return None


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text[:300].lower()))
