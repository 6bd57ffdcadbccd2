"""What the spec says about the pages of one source."""

from dataclasses import dataclass
from functools import cached_property

from uidiff.core.hashing import digest
from uidiff.spec.corpus import Block, Corpus, Filters, Rewrite, Source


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
