"""Generated designs: families of pages that have the same parts, and differ in fine traits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from uidiff.core.hashing import Seed, digest, rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Frozen, Labels, Page, PageRef, WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.corpus.synth.scope import SvgSampler, render_motif
from uidiff.tracks.reference.generate.request import text_file
from uidiff.tracks.reference.generate.solution import rendered
from uidiff.tracks.reference.spec import LABELS
from uidiff.tracks.reference.traits.parts import CARDS, LINKS, QUESTIONS, Texts

Look = Mapping[str, Any]
"""A value for each of the `choices` in text/designs.yaml, with the `hue` and `dark` of its family."""
_DARK_SHARE = 0.25


def choices_of(aspect: str) -> Mapping[str, Any]:
    return dict(text_file("designs")["aspects"][aspect]["choices"])


def _choose(options: Sequence[object] | str, rng: Random) -> object:
    if not isinstance(options, str):
        return rng.choice(options)
    low, high, step = map(float, options.replace("..", "/").split("/"))
    return (
        round(low + step * rng.randint(0, round((high - low) / step)), 3)
        if step < 1
        else rng.randrange(int(low), int(high) + 1, int(step))
    )


def sample_look(rng: Random, base: Look | None = None, closeness: float = 0) -> Look:
    """Each choice is that of `base` with the chance `closeness`."""
    look = dict(base or {"hue": rng.randrange(360), "dark": rng.random() < _DARK_SHARE})
    for aspect in text_file("designs")["aspects"]:
        look |= {name: _choose(each, rng) for name, each in choices_of(aspect).items() if rng.random() >= closeness}
    return look


def mixed(looks: Mapping[str, Look]) -> Look:
    """Each aspect from its own look."""
    return {**next(iter(looks.values())), **{name: looks[each][name] for each in looks for name in choices_of(each)}}


def _card_texts(rows: Sequence[Sequence[str]]) -> dict[str, str]:
    names = ("tag", "title", "text", "price", "link")
    return {f"card{n}_{name}": text for n, row in enumerate(rows) for name, text in zip(names, row, strict=True)}


def texts_to_build(brand: str, headline: str) -> Texts:
    words = text_file("designs")
    cards = [[*row.split(" | "), words["card_link"]] for row in words["cards"]]
    return {"brand": brand, "headline": headline, **words["texts"], **_card_texts(cards)}


def designed_page(look: Look, texts: Texts, picture: str = "", script: str = "") -> bytes:
    return rendered("design.html", look=look, texts=texts, picture=picture, script=script)


@dataclass(frozen=True)
class DesignedPage:
    """One of a family, with the words and an image of a built-in site. The family counts as one site."""

    words: BuiltInPage
    seed: Seed
    family: int
    closeness: float

    @property
    def source(self) -> str:
        return self.words.source.replace("builtin", "design")

    @property
    def licence(self) -> str | None:
        return self.words.licence

    @property
    def content_key(self) -> str:
        return digest("design", self.words.content_key, self.seed, self.family, self.closeness)

    @property
    def labels(self) -> Labels:
        return self.words.labels._replace(site_id=f"designs-{digest(self.seed)[:12]}-{self.family}")

    @property
    def look(self) -> Look:
        base = sample_look(rng_for(self.seed, "family", self.family))
        return sample_look(rng_for(self.seed, "design", self.source), base, self.closeness)

    @property
    def texts(self) -> Texts:
        site = self.words.site
        copy, rng = site.copy, site.rng("design")
        hero, menu = rng.choice(copy.heroes), sorted(copy.nav[1:], key=len)[: LINKS - 1]
        items = rng.sample(copy.items, CARDS)
        cards = [(each.category, each.name, each.blurb, f"${rng.randint(12, 96)}", "See details") for each in items]
        texts = {**texts_to_build(site.brand, hero.title), **_card_texts(cards), "lead": hero.text}
        texts |= {f"link{n}": text for n, text in enumerate(["Home", *menu])}
        for n, entry in enumerate(rng.sample(copy.faq, QUESTIONS)):
            texts |= {f"question{n}": entry.title, f"answer{n}": entry.text}
        fixed = text_file("designs")["reference_texts"]
        texts |= {name: rng.choice(options) for name, options in fixed.items()}
        return texts | {"intro": min(copy.notices, key=len), "footer": rng.choice(copy.about)}

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        site = self.words.site
        rng = site.rng("design", "picture")
        picture = render_motif(rng.choice(site.copy.items).motif, SvgSampler(rng, "art", "xMid"))
        html = worker.blobs.put(designed_page(self.look, self.texts, picture), "html")
        prints = {"structure": self.source, "visual": digest(self.source)}  # all have one structure, on purpose
        site_id, domain, language = map(str, self.labels)
        return Page(self.source, Frozen(html, (), vector_only=True), site_id, domain, language, self.licence, prints)


def family(sites: Callable[[int], PageRef], seed: Seed, number: int, closeness: Sequence[float]) -> list[DesignedPage]:
    near = rng_for(seed, "closeness", number).choice(closeness)
    members = (sites(len(LABELS) * number + n) for n in range(len(LABELS)))
    return [DesignedPage(each, seed, number, near) for each in members if isinstance(each, BuiltInPage)]
