"""What the shared generator asks of a track, and the builder with which a track makes each state."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from uidiff.browser.live import Visit
from uidiff.browser.tab import SERIALISER
from uidiff.core.files import Files
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.work_folder import trimmed
from uidiff.edits.model import Screenshot
from uidiff.store.tables import Row
from uidiff.tracks.turns.item import State
from uidiff.tracks.turns.page import STAMP, RenderConfig, RenderedPage, as_served, load, opened
from uidiff.tracks.turns.tables import PAGE

_SCRIPT = Path(__file__).with_name("fingerprints.js")
_STAMPS = re.compile(rf' {STAMP}="[^"<>]*"')
_DEADLINE = 300


def without_stamps(html: str) -> str:
    return _STAMPS.sub("", html)


class StateBuilder:
    """Gives one page's elements fingerprints, and makes and renders its states."""

    def __init__(self, worker: WorkerContext, files: Files, config: RenderConfig) -> None:
        self.worker, self.config = worker, config
        self.rejects: list[Row] = []
        self.files = dict(files)
        """The undamaged page's, from which each state takes what it uses."""
        self._tab: Visit | None = None
        self._served: dict[str, bytes] = {}
        self._untouched: tuple[Files, RenderConfig] | None = None
        """What the tab shows, if it has only been rendered since it was loaded."""

    @contextmanager
    def in_one_tab(self, viewport: Viewport | None = None) -> Iterator[None]:
        """Load each page in the same tab, which is much quicker. It is not exact for bitmaps and web fonts."""
        with self.worker.live.visit(
            self._served, viewport or self.config.viewport, seconds=10 * _DEADLINE
        ) as self._tab:
            try:
                yield
            finally:
                self._tab = self._untouched = None

    def golden(self) -> State:
        """Give each element a fingerprint: a hash of its tag, text and attributes, and of its rank among its twins."""
        with self._open(self.files) as visit:
            seen: Counter[str] = Counter()
            fingerprints = []
            for content in map(digest, visit.call("contents")):
                seen[content] += 1
                fingerprints.append(digest(content, seen[content])[:12])
            visit.call("stamp", fingerprints)
            html = self.html_of(visit)
        return self.state(html)

    @contextmanager
    def open(self, state: State, viewport: Viewport | None = None) -> Iterator[Visit]:
        """The state, to measure and change with fingerprints.js and outline.js. Do not nest visits.

        Its stylesheets have no rule for a class that it does not use: such a class takes effect in `state`.
        """
        with self._open(state.stamped_files, self.config.at(viewport) if viewport else None) as visit:
            yield visit

    def html_of(self, visit: Visit) -> str:
        """The page as it now is, written as every state is. It tidies the open page's white space."""
        return str(visit.call("tidyHtml"))

    def state(self, stamped: str, *, is_open: bool = False) -> State:
        """Make the stylesheets and the list of assets for some HTML from `html_of`, and render it.

        With `is_open` the last visit left the page just so, which spares a load. The gate `steady` makes that load.
        """
        whole = {**self.files, PAGE: stamped.encode()}
        files = trimmed(self.worker, whole, self.config.tailwind, self.config.tailwind_config)
        stamped = files[PAGE].decode()
        plain = {**files, PAGE: without_stamps(stamped).encode()}
        if is_open and self._tab:
            self._tab.settle()
            self._untouched = dict(files), self.config
        return State(stamped, plain, self.render_page(files))

    def widened(self, state: State) -> State:
        """The state with its renders in the extra viewports, which `state` leaves out because most are discarded."""
        missing = [viewport for viewport in self.config.further if viewport not in state.extra]
        extra = {viewport: self.render_page(state.stamped_files, self.config.at(viewport)) for viewport in missing}
        return replace(state, extra=extra) if extra else state

    def render_page(self, files: Files, config: RenderConfig | None = None) -> RenderedPage:
        with self._open(files, config) as visit:
            rendered = RenderedPage.of(visit)
        self._untouched = dict(files), config or self.config
        return rendered

    def unsteady(self, states: Sequence[State], viewport: Viewport, *, in_one_tab: bool) -> Iterator[int]:
        """The places of those whose pixels differ as an agent gets them: with no fingerprints, in a new profile."""
        with self.in_one_tab(viewport) if in_one_tab else nullcontext():
            for at, state in reversed(list(enumerate(states))):  # so that none follows the page that it did before
                if not self.shows(state.files, self.config.at(viewport), state.at(viewport).rendered):
                    yield at

    def shows(self, files: Files, config: RenderConfig, wanted: Screenshot) -> bool:
        with self._open(files, config) as visit:
            png = visit.screenshot()
        return png == wanted.png or Screenshot(png).digest == wanted.digest

    def reject(self, gate: str, detail: str, **labels: str) -> None:
        """Note a candidate that failed. `labels` are more columns of `rejects`: operator, difficulty."""
        self.rejects.append({"gate": gate, "detail": detail, **labels})

    @contextmanager
    def _open(self, files: Files, config: RenderConfig | None = None) -> Iterator[Visit]:
        config = config or self.config
        is_loaded, self._untouched = self._untouched == (dict(files), config), None
        if self._tab and not is_loaded:
            self._served.clear()
            self._served.update(as_served(self.worker, files, config))
            if self._tab.viewport != config.viewport:
                self._tab.resize(config.viewport)
            load(self._tab)
        with nullcontext(self._tab) if self._tab else opened(self.worker, files, config, seconds=_DEADLINE) as visit:
            visit.install(SERIALISER, _SCRIPT)
            yield visit


@dataclass(frozen=True)
class Defect:
    fingerprint: str
    """The element that was changed, deleted or added. The generator measures its boxes and finds its anchors."""
    operator: str
    dimension: str
    sentence: str
    """What the instruction says of its box."""
    evidence: str = ""
    """How the right value can be worked out."""
    columns: Mapping[str, Any] = field(default_factory=dict)
    """More of its row in `edits`: family, difficulty, mechanism, selector, property, old_value, new_value."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """Any JSON that the track's scorer or verifier needs."""


@dataclass(frozen=True)
class Step:
    state: State
    """The page after all of this step's damage."""
    defects: Sequence[Defect]
    given: Files = field(default_factory=dict)
    """More files for the turn's folder, such as CROP. The generator adds the assets that the step took out of use."""
    caption: str | None = None


class Damager(Protocol):
    """Damages one page. It may keep a plan, and what it did in earlier steps."""

    def step(self, before: State, number: int) -> Step:
        """Make state `number`, counted from 1, or raise Rejected. Failed candidates go to `builder.reject`."""
