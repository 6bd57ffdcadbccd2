"""What the exports need to know of a pair."""

import json

from uidiff.publish.exports.contract import Exportable, Format
from uidiff.publish.exports.source import Source
from uidiff.store.records import Record
from uidiff.tracks.spot import diffspot
from uidiff.tracks.spot.files import item_files
from uidiff.tracks.spot.prompts import STRUCTURED, prompt_text
from uidiff.tracks.spot.reward import JUDGES, grade, reward
from uidiff.tracks.spot.tables import ITEMS, NO_DIFF
from uidiff.tracks.spot.truth import truth_of

_LABELS = "task_type family operator difficulty description domain language width height inside_px outside_px delta_e"


def _truth(record: Record) -> str:
    return json.dumps(truth_of(record), ensure_ascii=False)


def _reward_notes(source: Source) -> str:
    query = "SELECT avg((task_type = ?)::INT) FROM items WHERE split IN (SELECT unnest(?))"
    ((share,),) = source.build.sql(query, [NO_DIFF, list(source.splits)]).fetchall()
    paid = "The reward is the share of a pair's changes found by property, direction and box; 0 if any claim is wrong."
    if not share:
        return f"{paid} No pair is unchanged, so a model will never learn to say that nothing differs."
    return (
        f'{paid} Always answering "no change" earns {share:.3f}, the share of unchanged pairs. A model that finds few '
        "changes may settle on that: watch its share of empty answers, or begin with easy, changed pairs."
    )


EXPORTABLE = Exportable(
    summary="Pairs of screenshots of a web page that differ slightly, or not at all. A model must say what changed.",
    images={"image_before": "before_image", "image_after": "after_image"},
    unlabelled=("width", "height"),
    private=("before_html", "after_html"),
    labels={name: ITEMS.columns[name] for name in _LABELS.split()},
    modes=JUDGES,
    prompt=prompt_text,
    truth=_truth,
    grade=grade,
    parts=("recall", "specificity"),
    reward=reward,
    reward_mode=STRUCTURED,
    reward_notes=_reward_notes,
    held_out_notes=(
        "A program that compares the two images can still tell whether they differ, and where. "
        "The set measures a model only if the model is given no such tool."
    ),
    files=item_files,
    formats={"diffspot": Format(diffspot.write, "use-hf.md")},
)
