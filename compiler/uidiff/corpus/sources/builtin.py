"""Built-in pages: endless, born frozen, and made without a browser."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus import synth
from uidiff.corpus.curate.curation import curate_built_in
from uidiff.corpus.curate.rules import Rules
from uidiff.corpus.page import Frozen, Page, Workshop
from uidiff.corpus.tailwind.install import tailwind_version
from uidiff.spec.corpus import Corpus, Source, Synthetic
from uidiff.spec.suggest import quoted, suggest

_stylesheets: WeakKeyDictionary[Workshop, str] = WeakKeyDictionary()


@dataclass(frozen=True)
class _Series:
    """One `synthetic` source."""

    number: int
    seed: int
    settings: Synthetic
    rules: Rules

    @cached_property
    def key(self) -> str:
        return digest(self.number, self.seed, self.settings.model_dump(), self.rules.key)


@dataclass(frozen=True)
class BuiltInPage:
    series: _Series
    index: int

    @property
    def source(self) -> str:
        return f"builtin:{self.series.number}/{self.index}"

    @property
    def licence(self) -> str:
        return self.series.rules.licence or "MIT"

    @property
    def content_key(self) -> str:
        return digest("builtin", self.series.key, self.index)

    def prepare(self, workshop: Workshop, viewport: Viewport) -> Page:
        series, stylesheet = self.series, _stylesheet(workshop)
        made = synth.synthesise(
            series.seed, self.index, series.settings.domains, series.settings.languages, stylesheet=f"../{stylesheet}"
        )
        html = workshop.blobs.put(made.html.encode(), "html")
        frozen = Frozen(html, (stylesheet,), tailwind_version(), vector_only=True)
        page = Page(self.source, frozen, made.site_id, made.domain, made.language, self.licence)
        return replace(page, fingerprints=curate_built_in(page, made.html, series.rules, workshop, viewport))


class BuiltInPages:
    """Page number n of all `synthetic` sources, which take turns."""

    def __init__(self, sources: Sequence[Source], corpus: Corpus, seed: int) -> None:
        self._series = []
        for number, source in enumerate(sources):
            assert source.synthetic is not None
            _check_names(source.synthetic)
            # With one seed, two sources would repeat each other's designs.
            own_seed = int(digest(seed, number)[:12], 16) if number else seed
            self._series.append(_Series(number, own_seed, source.synthetic, Rules.of(source, corpus)))

    def __call__(self, number: int) -> BuiltInPage:
        index, turn = divmod(number, len(self._series))
        return BuiltInPage(self._series[turn], index)


def _check_names(settings: Synthetic) -> None:
    for kind, asked, known in (
        ("domain", settings.domains, synth.domain_names),
        ("language", settings.languages, synth.language_shares),
    ):
        for name in asked or ():
            if name not in known():
                raise InputError(f"built-in pages have no {kind} {quoted(name)}; {suggest(name, known())}")


def _stylesheet(workshop: Workshop) -> str:
    """The blob that every built-in page links to."""
    name = _stylesheets.get(workshop)
    if name is None or not (workshop.blobs.root / name).is_file():
        classes = synth.classes()
        key = digest(workshop.environment, tailwind_version(), classes)
        name = workshop.cache.get("builtin-stylesheet", key)
        if name is None:
            name = workshop.blobs.put(workshop.tailwind.stylesheet(classes).encode(), "css")
            workshop.cache.put("builtin-stylesheet", key, name, [name])
        _stylesheets[workshop] = name
    return name
