"""Finds blank, unstyled and error pages."""

import re

from uidiff.core.errors import PageSkipped
from uidiff.corpus.curate.survey import Survey
from uidiff.spec.corpus import Filters
from uidiff.spec.suggest import quoted

_WAITING = re.compile(
    r"\W*((loading|please wait|redirecting|one moment|cargando|chargement|carregando|wird geladen|загрузка|加载中"
    r"|読み込み中|로딩 중|(you need to |please )?enable javascript( to [\w ]{1,30})?)\W*)*",
    re.IGNORECASE,
)
_CODE = r"(40[0-58]|410|429|50[0-4]|52[0-6])"
_ERROR = r"(error|erreur|fehler|erro|errore|ошибка|错误|錯誤|エラー|오류|خطأ|خطای?)"
_COMPLAINT = (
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
_SIGH = r"((oops|whoops|uh oh|sorry|http) )*"
# The whole of a heading must say so: an article about "404 Not Found" is no error page.
_REPORT = re.compile(
    rf"{_SIGH}(({_ERROR} )?({_CODE} )?({_ERROR} )?{_SIGH}({_COMPLAINT})( {_ERROR})?( {_CODE})?"
    rf"|{_ERROR} ?{_CODE}|{_CODE} ?{_ERROR}( page)?)"
)
_TITLE_BREAK = re.compile(r"\s[-–—·•]\s|[|｜]")
_MOST_WORDS = 150
_HEADING_SIZE = 20


def apply_filters(page: Survey, filters: Filters) -> None:
    """Raises PageSkipped with the filter's name as its reason."""
    for reason, fault in (("blank", _blank), ("error page", _error), ("unstyled", _unstyled)):
        setting = reason.split()[0]
        if getattr(filters, setting) and (detail := fault(page)):
            raise PageSkipped(reason, f"{detail}; to keep such pages, set corpus.filters.{setting} to false")


def _blank(page: Survey) -> str | None:
    text = " ".join(block.text for block in page.blocks if block.on_screen)
    if page.shapes < 3 and page.picture_share < 0.05 and len(text) < 200 and _WAITING.fullmatch(text):
        return f"its first screen shows only {quoted(text)}" if text else "its first screen shows next to nothing"
    return None


def _unstyled(page: Survey) -> str | None:
    if page.styled_share < 0.1 and page.picture_share < 0.25:
        return "it is drawn in the browser's default style, perhaps because a stylesheet is missing"
    return None


def _error(page: Survey) -> str | None:
    # Links are left out, since a template's menu lists its error pages on every page.
    prose = [block for block in page.blocks if not block.is_link]
    if sum(len(block.text.split()) for block in prose) > _MOST_WORDS:
        return None
    shown = [block for block in prose if block.on_screen]
    largest = max((block.size for block in shown), default=0)
    leading = [block.text for block in shown if block.size == largest]
    for text in (*_TITLE_BREAK.split(page.title), *leading):
        if _REPORT.fullmatch(_bare(text)):
            return f"it says {quoted(text.strip())}"
    # A bare number is an error code only if it stands alone, unlike a dashboard's figures, and is explained or huge.
    if len(leading) == 1 and re.fullmatch(rf"{_CODE}[!.]?", leading[0]) and largest >= _HEADING_SIZE:
        is_explained = any(re.search(_COMPLAINT, _bare(block.text)) for block in shown)
        has_figures = sum(block.size >= _HEADING_SIZE and block.text[:1].isdigit() for block in shown) > 1
        if is_explained or (not has_figures and (largest >= 72 or leading[0].startswith("404"))):
            return f"it says {quoted(leading[0])}"
    return None


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text[:300].lower()))
