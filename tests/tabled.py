"""Builds written straight as tables, with no browser, and verdicts to go with them."""

import io
import json
from collections import Counter

from PIL import Image

import uidiff
from uidiff.engine.selection_state import PAGES
from uidiff.evaluate.statistics.scores import Benchmark, Score
from uidiff.evaluate.verdicts import Failure, Judged, Verdict
from uidiff.store.blobs import Blobs
from uidiff.store.manifest import CellRecord, Manifest, write_manifest
from uidiff.store.publishing import BuildWriter
from uidiff.store.tables import content_hash
from uidiff.tracks.spot.generate import SpotCells
from uidiff.tracks.spot.score.metrics import metrics
from uidiff.tracks.spot.tables import EDITS, ITEMS

TWO_OPERATORS = "operators={typography: [font_weight], color: [opacity]}"
_EDIT = {"turn": 0, "seq": 0, "property": "opacity", "direction": "less", "form": "main"}
_EDIT |= {"x": 10, "y": 10, "width": 90, "height": 30, "old_value": "1", "new_value": "0.5"}


def tabled_build(folder, *overrides, spec="diffspot", short=None, sites=1100, edits=1, **columns):
    """`short` gives some cells' counts. `columns` are set in every item."""
    spec = uidiff.check(spec, overrides=overrides).spec
    folder.mkdir()
    source, picture = Blobs(folder.with_name(f"{folder.name}-blobs")), io.BytesIO()
    Image.new("RGB", (1280, 800), "white").save(picture, "PNG")
    image = source.put(picture.getvalue(), "png")
    writer, cells, number = BuildWriter(folder, (ITEMS, EDITS, PAGES), source, list), [], 0
    for cell in SpotCells(spec).all:
        count = (short or {}).get(cell.name, cell.quota)
        cells.append(CellRecord(name=cell.name, quota=cell.quota, items=count, borrowed=0, tickets=count, rejects={}))
        for _ in range(count):
            id, labels, number = f"{number:020x}", dict(cell.labels), number + 1
            item = {"id": id, "page_id": id, "site_id": f"site-{number % sites}", "cell": cell.name, **labels}
            item |= {"task_type": "visual_diff" if labels else "no_diff", "domain": "news", "language": "en"}
            item |= {"before_image": image, "after_image": image, "width": 1280, "height": 800}
            writer.add("items", item | {"inside_px": number * bool(labels), "description": "It faded."} | columns)
            writer.add("pages", {"id": id, "source": id, "status": "used"})
            tier = labels.get("difficulty", "")
            for seq in range(edits * bool(labels)):
                amount = 2.0 ** int(tier) if tier.isdigit() else 1.0
                writer.add("edits", _EDIT | labels | {"item_id": id, "seq": seq, "amount": amount})
    tables = writer.finish()
    fixed = {"format": 1, "track": "spot", "hash_scheme": 1, "limit": None, "faults": 0}
    manifest = Manifest(
        **fixed,
        name=spec.name,
        hash=content_hash(folder, "spot", tables),
        items=number,
        complete=not short,
        cells=cells,
        skipped_pages={},
        tables=tables,
        environment={},
        spec=spec.model_dump(mode="json"),
    )
    write_manifest(folder, manifest)
    return uidiff.open(folder)


def benchmark_of(build):
    return Benchmark(build, metrics(build))


def scored(benchmark, outcome, name="run", judge="rules", **more):
    """`outcome` takes an item, and gives a score, a failure, a whole verdict, or None to leave it out of the run."""
    verdicts = []
    for id, item in benchmark.items.items():
        match outcome(item):
            case Verdict() as verdict:
                verdicts.append(verdict)
            case Failure() as failure:
                verdicts.append(Verdict(id, 0, failure))
            case int() | float() as value:
                verdicts.append(Verdict(id, float(value), facts={"changes": 1, "found": value, "invented": 0}))
    return Score(benchmark, Judged(name, judge, verdicts, **more))


def first_of_each(column, counts):
    """An outcome that hits the first so many items with each value of a column."""
    seen = Counter()

    def outcome(item):
        seen[item[column]] += 1
        return seen[item[column]] <= counts.get(item[column], 0)

    return outcome


def place(item):
    return int(item["id"], 16)


def write_answers(path, build, answer):
    """`answer` takes an item, and gives its prediction or None."""
    rows = ({"id": item["id"], "prediction": answer(item)} for item in build.rows("items"))
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows if row["prediction"] is not None))
    return path
