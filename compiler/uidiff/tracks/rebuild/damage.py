"""A step of `rebuild`: one region is removed, and the layout closes up."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from uidiff.corpus.freeze.images import image_extension, read_data_url
from uidiff.corpus.work_folder import ASSETS
from uidiff.pixels.difference import Box
from uidiff.tracks.rebuild.captions import caption_of
from uidiff.tracks.rebuild.regions import area_of, broken_rule, choose, is_macro, kind_of
from uidiff.tracks.rebuild.spec import RebuildSpec, Regions
from uidiff.tracks.turns.bench import Bench
from uidiff.tracks.turns.contracts import Defect, State, Step, Unfit
from uidiff.tracks.turns.marks import as_png
from uidiff.tracks.turns.tables import CROP

SCRIPT = Path(__file__).with_suffix(".js")
_SENTENCE = "A region of the page is missing at the red box."


class Removal:
    def __init__(self, spec: RebuildSpec) -> None:
        self._rules, self._turns = spec.regions, spec.turns

    def definition(self) -> object:
        return self._rules.model_dump()

    def prepared(self, bench: Bench, golden: State) -> State:
        return golden

    def begin(self, bench: Bench, golden: State, rng: Random, rotation: int) -> "_Remover":
        """The regions are put in order of size and then rotated, so that each turn is as often the largest."""
        page, rules = golden.drawing, self._rules
        tagged = [node for node in page.outline.nodes[1:] if node.shown and is_macro(rules, page.outline, node)]
        faults = {node: broken_rule(rules, node, page, page.pixels.size) for node in tagged}
        if len(sized := [node for node in tagged if not faults[node]]) >= self._turns:
            with bench.open(golden) as visit:
                visit.install(SCRIPT)
                faults.update(zip(sized, visit.call("regionFaults", [node.fingerprint for node in sized]), strict=True))
        for fault in filter(None, faults.values()):
            bench.reject(*fault)
        fit = [node for node in tagged if not faults[node]]
        if not (chosen := choose(rules, page, fit, self._turns, rng)):
            raise Unfit("regions", f"{len(fit)} pass the rules, and no {self._turns} of them can go together")
        plan = [str(node.fingerprint) for node in sorted(chosen, key=area_of)]
        return _Remover(bench, rules, plan[rotation:] + plan[:rotation], page.pixels.size, rng)


class _Remover:
    def __init__(self, bench: Bench, rules: Regions, plan: Sequence[str], golden_area: int, rng: Random) -> None:
        self._bench, self._rules, self._plan, self._golden_area, self._rng = bench, rules, plan, golden_area, rng
        self._names: dict[bytes, str] = {}

    def step(self, before: State, number: int) -> Step:
        fingerprint, page = self._plan[number - 1], before.drawing
        region = page.outline.stamped[fingerprint]
        # Earlier steps may have moved it, or changed its size.
        if fault := broken_rule(self._rules, region, page, self._golden_area):
            raise Unfit(*fault)
        with self._bench.open(before) as visit:
            visit.install(SCRIPT)
            if fault := visit.call("regionFaults", [fingerprint])[0]:
                raise Unfit(*fault)
            removed = visit.call("removeRegion", fingerprint)
            html = self._bench.html_of(visit)
        columns = {"mechanism": "remove", "selector": removed["selector"]}
        defect = Defect(fingerprint, f"rebuild.{kind_of(region)}", "region", _SENTENCE, f"{CROP} shows it.", columns)
        given = {CROP: as_png(page.pixels[region.box.window]), **self._assets(before, removed)}
        return Step(self._bench.state(html), [defect], given, caption_of(page.outline, region))

    def _assets(self, before: State, removed: Mapping[str, Any]) -> dict[str, bytes]:
        """The region's files, and as files what the page had in its code: drawings, icons and data: URLs."""
        assets, made = {}, [(role, svg.encode(), "svg") for role, svg in removed["drawings"]]
        glyphs = [before.drawing.pixels[Box(*box).window] for box in removed["glyphs"]]
        made += [("icon", as_png(glyph), "png") for glyph in glyphs if glyph.size]
        for address in removed["addresses"]:
            if (embedded := address.startswith("data:") and read_data_url(address)) and (
                kind := image_extension(embedded)
            ):
                made.append(("image", embedded.body, kind))
            elif (name := urlsplit(address).path.lstrip("/")).startswith(ASSETS) and name in before.files:
                assets[name] = before.files[name]
        for role, content, extension in made:
            while content not in self._names:
                name = f"{ASSETS}{role}-{self._rng.randrange(100, 1_000 + 10 * len(self._names))}.{extension}"
                if name not in self._bench.files and name not in self._names.values():
                    self._names[content] = name
            assets[self._names[content]] = content
        return assets
