"""A report's folder: written aside, then put in the place of an earlier report and of nothing else."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from uidiff.publish.folders import Generated, files_in
from uidiff.store.build import Build

_RECORD = "report.json"


def _listed(folder: Path) -> set[str]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return {_RECORD, *record["files"]} if "unlike_settings" in record else set()  # others write report.json too
    except (OSError, ValueError, KeyError, TypeError):
        return set()


_REPORT = Generated("a report", _listed)
require_replaceable = _REPORT.require_replaceable


@contextmanager
def report_folder(to: Path, build: Build, figures: Mapping[str, object]) -> Iterator[Path]:
    with _REPORT.replacing(to, build) as draft:
        yield draft
        record = json.dumps({**figures, "files": sorted(files_in(draft))}, indent=1, default=str)
        (draft / _RECORD).write_text(record + "\n", encoding="utf-8")
