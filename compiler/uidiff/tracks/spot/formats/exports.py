"""What the exports need to know of a pair, and its files."""

import json

from uidiff.core.files import Files
from uidiff.corpus.work_folder import inline_assets
from uidiff.publish.exports.context import ChatExport, ExportContext, Exporters, Format, as_json
from uidiff.store.build import blob_at
from uidiff.store.records import Record
from uidiff.tracks.spot.formats import diffspot
from uidiff.tracks.spot.prompts import STRUCTURED, default_mode, prompt_text
from uidiff.tracks.spot.reward import JUDGES, grade
from uidiff.tracks.spot.tables import ITEMS, NO_DIFF
from uidiff.tracks.spot.truth import truth_of

_LABELS = "task_type family operator difficulty description domain language width height inside_px outside_px delta_e"


def _item_files(context: ExportContext, record: Record) -> Files:
    """A public export has no HTML columns, and an imported build leaves them null."""
    build, labels, files = context.build, context.labels(record), {}
    for side in ("before", "after"):
        files[f"{side}.png"] = build.read(labels[f"{side}_image"])
        labels[f"{side}_image"] = f"{side}.png"
        if html := labels.get(f"{side}_html"):
            assets = list(map(blob_at, record.page["assets"]))
            files[f"{side}.html"] = inline_assets(build.read(html).decode(), build.blobs, assets).encode()
            labels[f"{side}_html"] = f"{side}.html"
    if context.labelled:
        labels.setdefault("edits", [])
    return files | {"item.json": as_json(labels)}


def _truth(record: Record) -> str:
    return json.dumps(truth_of(record), ensure_ascii=False)


def _reward_notes(context: ExportContext) -> str:
    ((share,),) = context.query(f"SELECT avg((task_type = '{NO_DIFF}')::INT) FROM exported")
    paid = "The reward is the share of a pair's changes found by property, direction and box; 0 if any claim is wrong."
    if not share:
        return f"{paid} No pair is unchanged, so a model will never learn to say that nothing differs."
    return (
        f'{paid} Always answering "no change" earns {share:.3f}, the share of unchanged pairs. A model that finds few '
        "changes may settle on that: watch its share of empty answers, or begin with easy, changed pairs."
    )


EXPORTERS = Exporters(
    summary="Pairs of screenshots of a web page that differ slightly, or not at all. A model must say what changed.",
    files=_item_files,
    formats={"diffspot": Format(diffspot.write)},
    chat=ChatExport(
        images={"image_before": "before_image", "image_after": "after_image"},
        labels={name: ITEMS.columns[name] for name in _LABELS.split()},
        modes=JUDGES,
        default_mode=default_mode,
        prompt=prompt_text,
        truth=_truth,
        grade=grade,
        parts=("recall", "specificity"),
        reward_mode=STRUCTURED,
        reward_notes=_reward_notes,
    ),
    public_spec=("changes", "ignore", "scoring"),
    unlabelled=("before_image", "after_image", "width", "height"),
    held_out_notes=(
        "A program that compares the two images may still tell whether they differ, and where: `uidiff audit` says "
        "what that gains. The set measures a model only if the model is given no such tool."
    ),
)
