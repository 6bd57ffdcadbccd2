"""The `corpus` section: where pages come from, and which are kept."""

from typing import Literal

from uidiff.spec.base import Model, SpecPath


class Synthetic(Model):
    """Built-in pages, made from the seed."""

    domains: tuple[str, ...] | None = None
    """The domains to draw from. By default, all of them."""
    languages: dict[str, float] | None = None
    """Each language with its share of the pages."""


class Source(Model):
    """One place that pages come from."""

    synthetic: Synthetic | None = None
    folder: SpecPath | None = None
    """A folder or zip file of HTML with its assets."""
    domain: str | None = None
    """The domain of this source's pages."""
    licence: str | None = None
    """The licence of this source's pages."""


class Corpus(Model):
    sources: tuple[Source, ...] = (Source(synthetic=Synthetic()),)
    dedupe: tuple[Literal["structure", "visual"], ...] = ("structure",)
    """Ways in which a page may not repeat an earlier one. `[]` keeps every page."""
