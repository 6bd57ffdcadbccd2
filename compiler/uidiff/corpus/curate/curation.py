"""Takes a frozen page through what the spec says about the pages of its source."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.contacts import without_contacts
from uidiff.corpus.curate.content import look, read_content
from uidiff.corpus.curate.duplicates import structure
from uidiff.corpus.curate.filters import apply_filters, blocked_word, detect_language
from uidiff.corpus.curate.rewrite import rewrite
from uidiff.corpus.page import Frozen, Page, WorkerContext
from uidiff.spec.corpus import PAGE, PAGE_MEASURES, Block, Corpus, Filters, Rewrite, Source
from uidiff.spec.diagnostics import quoted
from uidiff.spec.expr import compile_condition


@dataclass(frozen=True)
class Rules:
    domain: str
    licence: str | None
    dedupe: tuple[str, ...]
    keep: str | None
    filters: Filters
    block: Block
    contacts: str
    rewrite: Rewrite | None

    @classmethod
    def of(cls, source: Source, corpus: Corpus) -> "Rules":
        is_crawled = source.kind in ("urls", "sitemap", "ranking")
        return cls(
            domain=source.domain or "other",
            licence=source.licence,
            dedupe=corpus.dedupe,
            keep=corpus.keep,
            filters=corpus.filters,
            block=corpus.block,
            contacts=corpus.contacts or ("replace" if is_crawled else "keep"),
            rewrite=corpus.rewrite,
        )

    @cached_property
    def key(self) -> str:
        """A digest of everything here but the rewrite, which has pins of its own."""
        models = self.filters.model_dump(), self.block.model_dump()
        return digest(self.domain, self.licence, sorted(self.dedupe), self.keep, self.contacts, *models)


def curate(source: str, site_id: str, frozen: Frozen, rules: Rules, worker: WorkerContext, viewport: Viewport) -> Page:
    """The page as a build may use it, or PageSkipped with the name of the filter that took it."""
    page = _screened(source, site_id, frozen, rules, worker, viewport)
    if rules.rewrite is None:
        return page
    # Screening came first, so that the model is shown no contacts, and no page that is lost anyway.
    copy = rewrite(page.frozen, rules.rewrite, worker, viewport)
    try:
        screened = _screened(source, site_id, copy, replace(rules, dedupe=()), worker, viewport)
    except BrowserFault:
        raise
    except PageSkipped as skip:
        raise PageSkipped(skip.reason, f"once rewritten, {skip.detail}") from None
    return replace(screened, fingerprints=page.fingerprints)  # two rewrites of one page are still one page


def curate_built_in(page: Page, html: str, rules: Rules, worker: WorkerContext, viewport: Viewport) -> dict[str, str]:
    """Its fingerprints, or PageSkipped. It is well made and its contacts are invented, so few rules apply."""
    _check_wishes(page, html, rules, worker, viewport)
    return _fingerprints(page, html, rules, worker, viewport)


def _screened(
    source: str, site_id: str, frozen: Frozen, rules: Rules, worker: WorkerContext, viewport: Viewport
) -> Page:
    key = digest(worker.environment, source, site_id, asdict(frozen), rules.key, viewport)
    if known := worker.cache.get("curated", key):
        return Page.from_json(known)
    if frozen.fault and getattr(rules.filters, setting := "unstyled" if frozen.fault[0] == "missing file" else "blank"):
        reason, detail = frozen.fault
        raise PageSkipped(reason, f"{detail.rstrip('.')}; to keep such pages, set corpus.filters.{setting} to false")
    html, shown = worker.blobs.get(frozen.html).decode(), read_content(frozen, worker, viewport)
    apply_filters(shown, rules.filters)
    language = detect_language((block.text for block in shown.blocks), shown.declared_language)
    page = Page(source, frozen, site_id, rules.domain, language, rules.licence)
    _check_wishes(page, html, rules, worker, viewport)
    if rules.contacts != "keep":
        cleaned, kinds = without_contacts(frozen, language, worker.blobs)
        if kinds and rules.contacts == "skip":
            detail = f"it holds at least one {' and one '.join(kinds)}; to keep it, set corpus.contacts to replace"
            raise PageSkipped("contacts", detail)
        page = replace(page, frozen=cleaned)
    page = replace(page, fingerprints=_fingerprints(page, html, rules, worker, viewport))
    worker.cache.put("curated", key, asdict(page), page.blobs)
    return page


def _check_wishes(page: Page, html: str, rules: Rules, worker: WorkerContext, viewport: Viewport) -> None:
    """The block list and `keep`."""
    if word := blocked_word(html, rules.block.words):
        raise PageSkipped("blocked", f"it holds {quoted(word)}, which is in corpus.block.words")
    if rules.keep is None:
        return
    condition = compile_condition(rules.keep, PAGE)
    facts: dict[str, object] = {
        "page.source": page.source,
        "page.site": page.site_id,
        "page.domain": page.domain,
        "page.language": page.language,
        "page.tailwind": page.frozen.tailwind is not None,
        "page.notes": len(page.frozen.notes),
    }
    if measures := condition.names & PAGE_MEASURES.keys():
        shown = read_content(page.frozen, worker, viewport)
        facts |= {name: getattr(shown, name.removeprefix("page.")) for name in measures}
    if not condition(facts):
        # The page's own words stay out of the build, since they may hold contacts.
        told = sorted(condition.names - {"page.text", "page.title"})
        values = ", ".join(f"{name} is {_written(facts[name])}" for name in told)
        raise PageSkipped("keep", "it fails corpus.keep" + (f": {values}" if values else ""))


def _written(value: object) -> str:
    return quoted(value) if isinstance(value, str) else str(value).lower()


def _fingerprints(page: Page, html: str, rules: Rules, worker: WorkerContext, viewport: Viewport) -> dict[str, str]:
    prints = {}
    if "structure" in rules.dedupe:
        prints["structure"] = structure(html)
    if "visual" in rules.dedupe:
        prints["visual"] = look(page.frozen, worker, viewport)
    return prints
