"""The `lmms-eval` export: a task's YAML, its `utils.py` and its data."""

from pathlib import Path
from typing import Any

from uidiff.publish.exports import hf
from uidiff.publish.exports.source import Source
from uidiff.publish.exports.templating import render

FAILED = "[LMMS_EVAL_REQUEST_FAILED"
"""How its API models begin the reply to a request that failed."""
ANSWERED = "answered"
"""The metric that carries an item's id into the log of samples."""


def write(source: Source, folder: Path) -> dict[str, Any]:
    shards = hf.write_data(source, folder, as_split="test")
    task = f"uidiff_{source.build.manifest.track}"
    values = {"task": task, "files": shards["test"], "failed": FAILED, "answered": ANSWERED}
    for template, name in (("lmms-task.yaml", f"{task}.yaml"), ("lmms-utils.py", "utils.py")):
        (folder / name).write_text(render(template, source, **values), encoding="utf-8")
    return {"task": task, "shards": shards, "columns": hf.columns_of(source)}
