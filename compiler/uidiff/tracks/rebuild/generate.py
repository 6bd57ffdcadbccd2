"""Chooses the regions of a page, removes one in each step, and captions it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from uidiff.browser.live import Visit
from uidiff.corpus.freeze.images import image_extension, read_data_url
from uidiff.corpus.work_folder import ASSETS
from uidiff.engine.contracts import Rejected
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, encode_fast
from uidiff.store.tables import Row
from uidiff.tracks.rebuild.spec import RebuildSpec, Regions
from uidiff.tracks.turns.boxes import siblings
from uidiff.tracks.turns.damage import Defect, StateBuilder, Step
from uidiff.tracks.turns.generate import TurnGenerator
from uidiff.tracks.turns.item import State
from uidiff.tracks.turns.page import WORD, Node, Outline, RenderConfig, RenderedPage
from uidiff.tracks.turns.tables import CROP, name_at

_ROLES = {"banner": "header", "navigation": "nav", "region": "section", "complementary": "aside"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_DRAWS = 40
Fault = tuple[str, str]
"""A rule, and how it is broken."""

_NOUNS = {"nav": "navigation block", "aside": "side panel", "ul": "list", "ol": "list", "dl": "list", "div": "block"}
_PARTS = {"a": "link", "button": "button", "p": "paragraph", "li": "list item", "tr": "table row", "img": "image"}
_PARTS |= {"input": "field", "select": "field", "textarea": "field", "svg": "illustration"}
_LARGEST_ICON = 64
_MOST_QUOTED, _LONGEST_QUOTE = 6, 80

SCRIPT = Path(__file__).with_name("regions.js")
_SENTENCE = "A region of the page is missing at the red box."


_ROLES |= {"contentinfo": "footer", "search": "form", "form": "form", "article": "article"}


def _kind_of(node: Node) -> str:
    return _ROLES.get(node.attributes.get("role", ""), node.tag)


def _is_macro(rules: Regions, outline: Outline, node: Node) -> bool:
    if _kind_of(node) == "div" and rules.headed_divs and "div" not in rules.tags:
        return any(each.shown and each.tag in _HEADINGS for each in outline.subtree(node))
    return _kind_of(node) in rules.tags


def broken_rule(rules: Regions, node: Node, state: State, golden_area: int) -> Fault | None:
    """The first rule that a region breaks in the stored renders of a state, and how."""
    box, outline = node.box, state.rendered.outline
    if not _is_macro(rules, outline, node):
        return "tag", f"<{node.tag}> is not among regions.tags"
    if box.width < rules.min_width or box.height < rules.min_height or _area_of(node) < rules.min_area:
        return "large enough", f"<{node.tag}> is {box.width} x {box.height}"
    if box.height > rules.max_height or _area_of(node) > rules.max_share * golden_area:
        return "small enough", f"<{node.tag}> is {box.width} x {box.height}"
    if fault := _placing_fault(rules, node, state.rendered, rules.min_words):
        return fault
    for viewport, page in state.extra.items():  # it may well show fewer words there
        if fault := _placing_fault(rules, page.outline.stamped[str(node.fingerprint)], page, min(rules.min_words, 1)):
            return fault[0], f"in {viewport}, {fault[1]}"
    return None


def _placing_fault(rules: Regions, node: Node, page: RenderedPage, min_words: int) -> Fault | None:
    box, (height, width) = node.box, page.pixels.shape
    words = sum(len(WORD.findall(each.text)) for each in page.outline.subtree(node) if each.shown)
    if not node.shown or box.x < 0 or box.y < 0 or box.x + box.width > width + 1 or box.y + box.height > height + 1:
        return "in view", f"<{node.tag}> is hidden, or reaches outside the screenshot"
    if words < min_words or ((crop := page.pixels[box.window]) == crop[0, 0]).all():
        return "content", f"<{node.tag}> shows {words} words, or only one colour"
    if not node.in_flow:
        return "in flow", f"<{node.tag}> is positioned apart, so its siblings cannot anchor it"
    if not _is_anchored(rules, page.outline, node, ()):
        return "anchors", f"<{node.tag}> has a visible sibling on fewer than {rules.anchors} of its sides"
    return None


def inspected(rules: Regions, visit: Visit, nodes: Sequence[Node]) -> Iterator[tuple[Row, Fault | None]]:
    """Each region's detail, and the first rule that it breaks of those that only the open page can tell."""
    visit.install(SCRIPT)
    for node, detail in zip(nodes, visit.call("regionDetails", [node.fingerprint for node in nodes]), strict=True):
        if detail["elements"] < rules.min_elements or detail["styles"] < rules.min_styles:
            yield detail, ("dense", f"<{node.tag}> paints {detail['elements']} elements in {detail['styles']} styles")
        elif detail["lookalike"] > rules.max_lookalike:
            yield detail, ("lookalike", f"{detail['lookalike']:.0%} of what <{node.tag}> paints occurs elsewhere")
        else:
            yield detail, visit.call("regionFault", node.fingerprint)


def breakpoint_fault(visit: Visit, config: RenderConfig, fingerprint: str) -> Fault | None:
    """The images settle a held-out width only if the same rules hold there and at the shown widths around it."""
    for size in config.held_out:
        queries = set()
        for each in (size, *config.around(size)):
            visit.resize(each)
            queries.add(visit.call("regionQueries", fingerprint))
        if len(queries) > 1:
            return "breakpoint", "its rules change between {} and {}".format(*config.around(size))
    return None


def crops(rules: Regions, fingerprint: str, state: State, config: RenderConfig) -> dict[str, Pixels]:
    """The region with its context in each viewport that is shown, by file name."""

    def crop(page: RenderedPage) -> Pixels:
        (x, y, width, height), more = page.outline.stamped[fingerprint].box, rules.context
        return page.pixels[max(y - more, 0) : y + height + more, max(x - more, 0) : x + width + more]

    extra = {name_at(CROP, size): crop(state.extra[size]) for size in config.extra_viewports}
    return {CROP: crop(state.rendered), **extra}


def _choose(
    rules: Regions, page: RenderedPage, styles: Mapping[Node, int], count: int, rng: Random
) -> list[Node] | None:
    """Regions that lie apart and keep their anchors in any order of removal."""
    for draw in range(_DRAWS):
        chosen: list[Node] = []
        candidates = rng.sample(list(styles), len(styles))
        if rules.prefer == "dense":  # less strictly with each draw that fails
            ranks = {node: -styles[node] * rng.uniform(1 - draw / _DRAWS, 1) for node in candidates}
            candidates.sort(key=ranks.__getitem__)
        for node in candidates:
            if not any(_faults_together(rules, page, [*chosen, node])):
                chosen.append(node)
            if len(chosen) == count:
                return chosen
    return None


def _place_in_plan(node: Node) -> tuple[bool, int]:
    """Two in five regions are divs. They come last and largest first, so that a place also tells the size."""
    is_div = _kind_of(node) == "div"
    return is_div, -_area_of(node) if is_div else _area_of(node)


def _area_of(node: Node) -> int:
    return node.box.width * node.box.height


def _faults_together(rules: Regions, page: RenderedPage, nodes: Sequence[Node]) -> Iterator[bool]:
    yield sum(map(_area_of, nodes)) > rules.max_total * page.pixels.size
    for node in nodes:
        yield any(ancestor in nodes for ancestor in page.outline.ancestors(node))
        yield not _is_anchored(rules, page.outline, node, nodes)


def _is_anchored(rules: Regions, outline: Outline, node: Node, removed: Collection[Node]) -> bool:
    return sum(any(each not in removed for each in side) for side in siblings(outline, node)) >= rules.anchors


def _caption_of(outline: Outline, region: Node) -> str:
    """The region's structure and headings in words, with no code."""
    shown = [node for node in outline.subtree(region) if node.shown]
    kind = _kind_of(region)
    sentences = [f"The {_NOUNS.get(kind, kind)} is {region.box.width} px wide and {region.box.height} px high."]
    if headings := [outline.text(node) for node in shown if node.tag in _HEADINGS][:_MOST_QUOTED]:
        sentences.append(
            f"Its {'headings include' if headings[1:] else 'heading is'} {_listed(list(map(_quoted, headings)))}."
        )
    elif opening := next((node.text for node in shown if len(node.text) > 2), None):
        sentences.append(f"It begins with {_quoted(opening)}.")
    if grid := _grid(outline, shown):
        sentences.append(grid)
    if parts := Counter(_part(node) for node in shown if node.tag in _PARTS):
        sentences.append(f"It holds {_listed([_counted(count, part) for part, count in parts.items()])}.")
    return " ".join(sentences)


def _part(node: Node) -> str:
    is_icon = node.tag in ("svg", "img") and max(node.box.width, node.box.height) <= _LARGEST_ICON
    return "icon" if is_icon else _PARTS[node.tag]


def _grid(outline: Outline, shown: list[Node]) -> str | None:
    """The largest group of similar siblings."""
    groups = [[child for child in outline.children(node) if child.shown] for node in shown]
    alike = [
        group for group in groups if len(group) > 2 and len({(each.tag, each.box.width // 4) for each in group}) == 1
    ]
    if not alike:
        return None
    group = max(alike, key=lambda group: sum(each.box.width * each.box.height for each in group))
    columns = len({each.box.x for each in group})
    return f"It has {len(group)} similar items in {columns} columns." if columns > 1 else None


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]


class RebuildGenerator(TurnGenerator):
    spec: RebuildSpec

    def damage_definition(self) -> object:
        return self.spec.model_dump(include={"regions", "held_out_viewports"})

    def damager(self, builder: StateBuilder, golden: State, rng: Random, rotation: int) -> "_Remover":
        """The regions are put in order and then rotated, so that the turns are alike in size and in kind."""
        page, rules, turns = golden.rendered, self.spec.regions, self.spec.turns
        tagged = [node for node in page.outline.nodes[1:] if node.shown and _is_macro(rules, page.outline, node)]
        faults = {node: broken_rule(rules, node, golden, page.pixels.size) for node in tagged}
        fit: dict[Node, int] = {}
        if len(sized := [node for node in tagged if not faults[node]]) >= turns:
            with builder.open(golden) as visit:
                for node, (detail, fault) in zip(sized, inspected(rules, visit, sized), strict=True):
                    faults[node] = fault
                    if not fault:
                        fit[node] = detail["styles"]
        for fault in filter(None, faults.values()):
            builder.reject(*fault)
        if not (chosen := _choose(rules, page, fit, turns, rng)):
            raise Rejected("regions", f"{len(fit)} pass the rules, and no {turns} of them can go together")
        plan = [str(node.fingerprint) for node in sorted(chosen, key=_place_in_plan)]
        return _Remover(builder, rules, plan[rotation:] + plan[:rotation], page.pixels.size, rng)


class _Remover:
    def __init__(
        self, builder: StateBuilder, rules: Regions, plan: Sequence[str], golden_area: int, rng: Random
    ) -> None:
        self._builder, self._rules, self._plan, self._golden_area, self._rng = builder, rules, plan, golden_area, rng
        self._names: dict[bytes, str] = {}

    def step(self, before: State, number: int) -> Step:
        fingerprint, page = self._plan[number - 1], before.rendered
        region = page.outline.stamped[fingerprint]
        # Earlier steps may have moved it, or changed its size.
        if fault := broken_rule(self._rules, region, before, self._golden_area):
            raise Rejected(*fault)
        with self._builder.open(before) as visit:
            detail, fault = next(inspected(self._rules, visit, [region]))
            if fault:
                raise Rejected(*fault)
            given = self._assets(before, visit.call("regionImages", fingerprint))
            config = self._builder.config
            for viewport in before.extra:
                visit.resize(viewport)
                visit.rest()
                if fault := visit.call("regionFault", fingerprint):
                    raise Rejected(fault[0], f"in {viewport}, {fault[1]}")
                given |= self._assets(before.at(viewport), visit.call("regionImages", fingerprint))
            if fault := breakpoint_fault(visit, config, fingerprint):
                raise Rejected(*fault)
            if before.extra:  # white space is tidied by the layout, which must be the same for every state
                visit.resize(config.viewport)
            columns = {"mechanism": "remove", "selector": visit.call("removeRegion", fingerprint), **detail}
            html = self._builder.html_of(visit)
        defect = Defect(fingerprint, f"rebuild.{_kind_of(region)}", "region", _SENTENCE, f"{CROP} shows it.", columns)
        given |= {name: encode_fast(crop) for name, crop in crops(self._rules, fingerprint, before, config).items()}
        state = self._builder.state(html, is_open=not before.extra)
        return Step(state, [defect], given, _caption_of(page.outline, region))

    def _assets(self, before: State, images: Mapping[str, Any]) -> dict[str, bytes]:
        """The region's files, and as files what the page had in its code: SVGs, icons and data: URLs."""
        assets, made = {}, [(role, svg.encode(), "svg") for role, svg in images["drawings"]]
        glyphs = [before.rendered.pixels[Box(*box).window] for box in images["glyphs"]]
        made += [("icon", encode_fast(glyph), "png") for glyph in glyphs if glyph.size]
        for address in images["addresses"]:
            if (embedded := address.startswith("data:") and read_data_url(address)) and (
                kind := image_extension(embedded)
            ):
                made.append(("image", embedded.body, kind))
            elif (name := urlsplit(address).path.lstrip("/")).startswith(ASSETS) and name in before.files:
                assets[name] = before.files[name]
        for role, content, extension in made:
            while content not in self._names:
                name = f"{ASSETS}{role}-{self._rng.randrange(100, 1_000 + 10 * len(self._names))}.{extension}"
                if name not in self._builder.files and name not in self._names.values():
                    self._names[content] = name
            assets[self._names[content]] = content
        return assets
