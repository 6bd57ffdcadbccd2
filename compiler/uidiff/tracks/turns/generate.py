"""Turns a page into a task: it is damaged step by step, and the turns undo the steps in reverse order."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from random import Random

from uidiff.core.files import Files, digest_files
from uidiff.core.hashing import digest, rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Page, WorkerContext
from uidiff.corpus.work_folder import ASSETS, working_files
from uidiff.engine.contracts import Attempt, Cell, Job, Rejected
from uidiff.evaluate.judges import fitted
from uidiff.evaluate.templates import render, template_of
from uidiff.models.chat import Chat, Reply, user_message
from uidiff.models.pins import pinned
from uidiff.models.replies import json_objects
from uidiff.pixels.difference import Box
from uidiff.pixels.image import decode, encode_fast, pixel_digest
from uidiff.store.manifest import HASH_SCHEME
from uidiff.store.records import FILES, file_rows
from uidiff.store.tables import Row
from uidiff.tracks.turns.boxes import Placement, boxes_of, with_red_boxes
from uidiff.tracks.turns.damage import Damager, Defect, StateBuilder, Step
from uidiff.tracks.turns.item import ALIKE, State
from uidiff.tracks.turns.page import RenderConfig
from uidiff.tracks.turns.spec import TurnSpec
from uidiff.tracks.turns.tables import (
    CROP,
    EDITS,
    ITEMS,
    PAGE,
    SCORER,
    SCREENSHOT,
    TABLES,
    TASK_IMAGE,
    TURNS,
    name_at,
    state_folder,
    turn_folder,
)

_HAS_THE_PROMPTS = "mt-web2code-macro"
_LONGEST_CAPTION = 2_000

_CUT_FROM_A_SCREENSHOT = re.compile(rf"{TASK_IMAGE.pattern}|{ASSETS}icon-\d+\.png")


class HelperModels:
    """Models that caption or rate tasks. Their replies are pinned, so compiling again is exact and asks nothing."""

    def __init__(self, spec: TurnSpec) -> None:
        self._spec = spec
        endpoints = {"difficulty": spec.difficulty and spec.difficulty.rater, "caption": spec.caption_model}
        self._endpoints = {job: endpoint for job, endpoint in endpoints.items() if endpoint}

    @property
    def names(self) -> list[str]:
        """For the column `helped_by`."""
        return [f"{job}: {endpoint.model}" for job, endpoint in self._endpoints.items()]

    def definition(self) -> object:
        asked = {job: [Chat(endpoint).settings, self._template(job)] for job, endpoint in self._endpoints.items()}
        return [asked, self._spec.difficulty and self._spec.difficulty.model_dump(exclude={"rater"})]

    def caption(self, crop: bytes) -> str | None:
        if "caption" not in self._endpoints:
            return None
        text = " ".join(self._ask("caption", [crop]).split())
        if not 0 < len(text) <= _LONGEST_CAPTION:
            raise Rejected("caption", f"the model's caption is empty, cut off or over {_LONGEST_CAPTION} characters")
        return text

    def check_difficulty(self, turns: Sequence[Sequence[str | bytes]]) -> None:
        """Each turn is its instruction and its images."""
        if (wanted := self._spec.difficulty) is None:
            return
        ratings = []
        for turn in turns:
            replies = json_objects(self._ask("difficulty", turn))
            rating = replies[-1].get("difficulty") if replies else None
            if isinstance(rating, bool) or not isinstance(rating, int | float) or not 1 <= rating <= 5:
                raise Rejected("difficulty", "the model's reply has no rating from 1 to 5")
            ratings.append(rating)
        if not wanted.least <= (mean := sum(ratings) / len(ratings)) <= wanted.most:
            raise Rejected("difficulty", f"its turns are rated {mean:.1f}, outside {wanted.least:g} to {wanted.most:g}")

    def _template(self, job: str) -> str:
        return template_of(self._spec, job, _HAS_THE_PROMPTS)

    def _ask(self, job: str, parts: Sequence[str | bytes]) -> str:
        prompt = render(job, self._template(job))
        question = [part if isinstance(part, str) else pixel_digest(decode(part)) for part in parts]
        with Chat(self._endpoints[job], in_worker=True) as chat:

            def ask() -> object:
                shown = [piece for part in parts for piece in ([part] if isinstance(part, str) else fitted(part))]
                return chat.ask_to_pin([user_message(prompt, *shown)])

            reply = Reply(**pinned(job, [chat.settings, prompt, question], ask))
        return "" if reply.is_cut_off else reply.text


@dataclass(frozen=True)
class _BuiltTurn:
    start: State
    target: State
    defects: Sequence[tuple[Defect, Placement]]
    """From the top of the page down."""
    given: Files
    caption: str | None

    @property
    def instruction(self) -> str:
        sentences = [defect.sentence for defect, _ in self.defects]
        return sentences[0] if len(sentences) == 1 else "\n".join(f"{n}. {each}" for n, each in enumerate(sentences, 1))


class TurnGenerator(ABC):
    """A cell for each rotation of a page's plan, so that every turn gets each part of a plan equally often."""

    tables = TABLES

    def __init__(self, spec: TurnSpec) -> None:
        self.spec, self._helpers = spec, HelperModels(spec)
        self.tickets_per_page = spec.quota.per_page
        each, odd = divmod(spec.quota.tasks, spec.turns)
        stride = max(len(spec.quota.domains) / spec.turns, 1)
        self.cells = [Cell(f"order-{n + 1}", each + (n < odd), place=int(n * stride)) for n in range(spec.turns)]

    def listed(self, listing: Listing) -> Listing:
        return listing

    @abstractmethod
    def damage_definition(self) -> object:
        """As JSON, all of the track's own settings that decide an item."""

    def admit(self, job: Job, golden: State) -> None:
        """Raises Rejected for a page that does not suit the spec."""
        self._check_height(golden)

    def prepare(self, builder: StateBuilder, golden: State) -> State:
        """State 0, with the same pixels: `golden` itself, or a new state made after changing `builder.files`."""
        return golden

    @abstractmethod
    def damager(self, builder: StateBuilder, golden: State, rng: Random, rotation: int) -> Damager:
        """`rotation`, from 0 to turns - 1, is spread evenly over the set. Rotate a plan by it to balance the turns."""

    def origin(self, damager: Damager, golden: State) -> State:
        """The last turn's target, if it is not the faithful page."""
        return golden

    def images(self, start: State, target: State, boxes: Sequence[Sequence[Box]]) -> dict[str, bytes]:
        """What a turn shows of the whole page. Each defect has one box or more."""
        return {SCREENSHOT: encode_fast(with_red_boxes(start.rendered.pixels, boxes)) if boxes else start.rendered.png}

    def definition(self, job: Job) -> str:
        shared = self.spec.model_dump(include={"track", "seed", "turns", "max_height", "extra_viewports"})
        return digest(shared, str(self._viewport(job)), self.damage_definition(), self._helpers.definition())

    def attempt(self, worker: WorkerContext, page: Page, job: Job) -> Attempt:
        extra, held_out = (tuple(map(Viewport.parse, each)) for each in (self.spec.extra_viewports, self.spec.held_out))
        config = RenderConfig(self._viewport(job), page.frozen.tailwind, page.frozen.tailwind_config, extra, held_out)
        files = working_files(worker, page.frozen, rng=rng_for(self.spec.seed, "names", job.ref.source))
        builder = StateBuilder(worker, files, config)
        try:
            with builder.in_one_tab() if page.frozen.vector_only else nullcontext():
                states, steps = self._damaged(builder, page, job)
            for viewport in (builder.config.viewport, *builder.config.further):
                if unsteady := list(builder.unsteady(states, viewport, in_one_tab=page.frozen.vector_only)):
                    raise Rejected("steady", f"two loads of state {min(unsteady)} gave different pixels")
            turns = self._turns(states, steps)
        except Rejected as rejected:
            return Attempt([*builder.rejects, *rejected.attempt.rejects])
        return _stored(builder, page, job, turns, self.spec.track, self._helpers.names)

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        return items

    def _viewport(self, job: Job) -> Viewport:
        return Viewport.parse(
            rng_for(self.spec.seed, "viewport", job.ref.source, job.ticket).choice(self.spec.viewports)
        )

    def _damaged(self, builder: StateBuilder, page: Page, job: Job) -> tuple[list[State], list[Step]]:
        golden = builder.golden()
        self.admit(job, golden)
        states = [builder.widened(self.prepare(builder, golden))]
        rng = rng_for(self.spec.seed, "damage", job.ref.source, job.ticket)
        damager = self.damager(builder, states[0], rng, [cell.name for cell in self.cells].index(job.cell))
        _check_faithful(builder, page, states[0])
        states, steps = [builder.widened(self.origin(damager, states[0]))], []
        for number in range(1, self.spec.turns + 1):
            step = damager.step(states[-1], number)
            self._check_height(step.state)
            if _looks(state := builder.widened(step.state)) in map(_looks, states):
                raise Rejected("effective", f"state {number} looks like an earlier one")
            steps.append(replace(step, state=state))
            states.append(state)
        return states, steps

    def _turns(self, states: Sequence[State], steps: Sequence[Step]) -> list[_BuiltTurn]:
        turns = [self._build_turn(step, target) for step, target in zip(steps, states, strict=False)][::-1]
        self._helpers.check_difficulty(
            [
                [turn.instruction, turn.given[SCREENSHOT], turn.given.get(CROP, turn.target.rendered.png)]
                for turn in turns
            ]
        )
        return turns

    def _check_height(self, state: State) -> None:
        if state.rendered.height > self.spec.max_height:
            raise Rejected(
                "height", f"the page is {state.rendered.height} px long, and max_height is {self.spec.max_height}"
            )

    def _build_turn(self, step: Step, target: State) -> _BuiltTurn:
        start = step.state
        defects = [
            (defect, Placement.of(defect.fingerprint, start.rendered, target.rendered)) for defect in step.defects
        ]
        defects.sort(key=lambda each: (each[1].box.y, each[1].box.x))
        boxes = [[place.box, *boxes_of(each.details.get(ALIKE, ()), start.rendered)] for each, place in defects]
        unused = {
            name: target.files[name] for name in target.files if name.startswith(ASSETS) and name not in start.files
        }
        caption = (CROP in step.given and self._helpers.caption(step.given[CROP])) or step.caption
        return _BuiltTurn(
            start, target, defects, {**unused, **self.images(start, target, boxes), **step.given}, caption
        )


def _looks(state: State) -> list[str]:
    return [rendered.digest for rendered in (state.rendered, *state.extra.values())]


def _check_faithful(builder: StateBuilder, page: Page, golden: State) -> None:
    blobs = builder.worker.blobs
    frozen = {PAGE: blobs.get(page.frozen.html)} | {name: blobs.get(name) for name in page.frozen.assets}
    if not builder.shows(frozen, builder.config._replace(tailwind=None), golden.rendered):
        raise Rejected("faithful", "tidying the page's code changed its pixels")


def _stored(
    builder: StateBuilder, page: Page, job: Job, turns: Sequence[_BuiltTurn], track: str, helped_by: list[str]
) -> Attempt:
    blobs, config = builder.worker.blobs, builder.config
    states = [*(turn.target for turn in reversed(turns)), turns[0].start]
    codes = [digest_files(state.files) for state in states]
    identity = digest(HASH_SCHEME, track, page.id, str(config.viewport), job.ticket, codes)[:20]
    files: list[Row] = []
    for number, state in enumerate(states):
        rendered, png_name = state.rendered, f"{number}.png"
        hidden = {
            f"{number}.html": state.stamped.encode(),
            f"{number}.json": rendered.outline.to_json(),
            png_name: rendered.png,
        }
        digests = {png_name: rendered.digest}
        for viewport, rendered in state.extra.items():
            name = name_at(png_name, viewport)
            hidden |= {name: rendered.png, name_at(f"{number}.json", viewport): rendered.outline.to_json()}
            digests[name] = rendered.digest
        files += file_rows(blobs, identity, state_folder(number), state.files)
        files += file_rows(blobs, identity, SCORER, hidden, digests)
    rows: dict[str, list[Row]] = {TURNS.name: [], EDITS.name: [], FILES.name: files}
    for number, turn in enumerate(turns, 1):
        key = {"item_id": identity, "turn": number}
        screenshots = {name: turn.given[name] for name in turn.given if _CUT_FROM_A_SCREENSHOT.fullmatch(name)}
        digests = {name: pixel_digest(decode(png)) for name, png in screenshots.items()}
        files += file_rows(blobs, identity, turn_folder(number), turn.given, digests)
        images = {"start_image": turn.start.rendered.png, "target_image": turn.target.rendered.png}
        images |= {"screenshot": screenshots[SCREENSHOT], "crop": screenshots.get(CROP, b"")}
        rows[TURNS.name].append(
            key
            | {"instruction": turn.instruction, "caption": turn.caption}
            | {"assets": sorted(name for name in turn.given if name.startswith(ASSETS))}
            | {"start_height": turn.start.rendered.height, "target_height": turn.target.rendered.height}
            | {"area": sum(place.area for _, place in turn.defects)}
            | {column: blobs.put(png, "png") if png else None for column, png in images.items()}
        )
        rows[EDITS.name] += [key | {"seq": seq} | _edit(*each) for seq, each in enumerate(turn.defects, 1)]
    item: dict[str, object] = {"id": identity, "split": "test", "cell": job.cell, "ticket": job.ticket}
    item |= {"page_id": page.id, "site_id": page.site_id, "domain": page.domain, "language": page.language}
    item |= {"viewport": str(config.viewport), "width": config.viewport.width, "height": states[0].rendered.height}
    item |= {"tailwind": config.tailwind, "tailwind_config": config.tailwind_config, "helped_by": helped_by}
    item |= {
        "extra_viewports": list(map(str, config.extra_viewports)),
        "held_out_viewports": list(map(str, config.held_out)),
        "golden_image": rows[TURNS.name][-1]["target_image"],
        "description": _description(turns),
        "turns": len(turns),
    }
    likeness = digest([state.rendered.digest for state in states])
    return Attempt(builder.rejects, {ITEMS.name: [item], **rows}, sorted({row["blob"] for row in files}), likeness)


def _edit(defect: Defect, place: Placement) -> dict[str, object]:
    named = {name: getattr(defect, name) for name in ("fingerprint", "operator", "dimension", "sentence", "evidence")}
    details = json.dumps(defect.details, sort_keys=True)
    return {
        "family": defect.dimension,
        "target_text": place.text,
        **defect.columns,
        **named,
        **place.columns,
        "details": details,
    }


def _description(turns: Sequence[_BuiltTurn]) -> str:
    return "; ".join(", ".join(defect.operator.rpartition(".")[2] for defect, _ in turn.defects) for turn in turns)
