"""A uidiff track that shows a model the top of a page, and asks how many links it has."""

import re
from dataclasses import dataclass
from operator import itemgetter

import uidiff

PROMPT = "How many links can be seen in this screenshot of a web page? End your reply with the number."
COUNT_LINKS = """[...document.links].filter((link) => {
  const { x, y, width, height } = link.getClientRects()[0] ?? {};
  return width > 0 && link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


class LinksSpec(uidiff.Spec):
    bands: dict[str, tuple[int, int]]
    """Each cell's name, with the fewest and the most links that its pages show."""
    per_band: int = 10
    """How many items to make in each band."""


@dataclass
class LinksGenerator(uidiff.ItemGenerator):
    spec: LinksSpec

    @property
    def tables(self) -> list[uidiff.Table]:
        return [uidiff.item_table(["screen"], links="integer")]

    @property
    def cells(self) -> list[uidiff.Cell]:
        return [uidiff.Cell(band, self.spec.per_band) for band in self.spec.bands]

    def definition(self, job: uidiff.Job) -> str:
        """Attempts are cached under this, so it names all of the spec that `attempt` reads."""
        return f"{self.spec.viewports[0]} {self.spec.bands[job.cell]}"

    def attempt(self, worker: uidiff.WorkerContext, page: uidiff.Page, job: uidiff.Job) -> uidiff.Attempt:
        html, viewport = worker.blobs.get(page.frozen.html).decode(), self.spec.viewports[0]
        with worker.renderer.chromium.deadline(60):
            tab = worker.renderer.show(html, uidiff.Viewport.parse(viewport))
            links, screenshot = tab.page.evaluate(COUNT_LINKS), tab.capture()
        fewest, most = self.spec.bands[job.cell]
        description = f"The page shows {links} links."
        if not fewest <= links <= most:
            return uidiff.Attempt(rejects=[{"gate": "band", "detail": description}])
        images = {"screen": screenshot}
        return uidiff.item_attempt(worker, page, job, images, links=links, viewport=viewport, description=description)


@dataclass
class LinksTasks(uidiff.ChatTasks):
    build: uidiff.Build
    template: str

    def parts(self, item: uidiff.Row) -> list[str | bytes]:
        return [self.template, self.build.read(item["screen_image"])]

    def baseline(self, name: str, record: uidiff.Record) -> str:
        return str(record.item["links"]) if name == "oracle" else "0"


class LinksScorer(uidiff.ReplyScorer):
    def score_reply(self, record: uidiff.Record, reply: str, context: uidiff.ScoreContext) -> uidiff.Verdict:
        item, numbers = record.item, re.findall("[0-9]+", reply)
        if not numbers:
            return uidiff.Verdict(item["id"], 0.0, uidiff.Failure.UNREADABLE, "The reply has no number.")
        return uidiff.Verdict(item["id"], float(numbers[-1] == str(item["links"])), reason=item["description"])


class LinksTrack(uidiff.Track[LinksSpec]):
    name = "links"
    spec_model = LinksSpec
    judges = ("exact",)

    def generator(self, spec: LinksSpec) -> LinksGenerator:
        return LinksGenerator(spec)

    def tasks(self, build: uidiff.Build, options: uidiff.TaskOptions) -> LinksTasks:
        return LinksTasks(build, options.prompt or PROMPT)

    def scorer(self, build: uidiff.Build, judge: uidiff.JudgeConfig) -> LinksScorer:
        return LinksScorer()

    def metrics(self, build: uidiff.Build) -> uidiff.MetricSet:
        accuracy = uidiff.Metric("accuracy", "Accuracy", "The share of pages whose links were counted exactly.")
        return uidiff.MetricSet(accuracy, groupings=[uidiff.Grouping("band", accuracy, itemgetter("cell"))])
