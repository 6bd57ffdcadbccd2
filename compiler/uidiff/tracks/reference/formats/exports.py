"""A build as plain files, or in RefCraft's published layout."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from uidiff.core.files import Files, write_files
from uidiff.core.hashing import digest, digest_bytes
from uidiff.evaluate.tasks import Serving
from uidiff.publish.exports.context import ExportContext, Exporters, Format, as_json
from uidiff.store.build import Build
from uidiff.store.records import GIVEN, SOLUTION, Record, stored_folder
from uidiff.tracks.reference.item import OWN_FORM, Keypoint, Task


def sample_ids(build: Build) -> dict[str, int]:
    """An imported task keeps its own. Compiled ones count from 1, in order of id."""
    return {item["id"]: item["sample_id"] or n for n, item in enumerate(build.rows("items"), 1)}


def published_id(sample_id: int) -> str:
    return f"refcraft_{sample_id:03}"


def _item_files(context: ExportContext, record: Record) -> Files:
    blobs = context.build.blobs
    solution = {} if context.public else stored_folder(blobs, record, SOLUTION)
    files = {"prompt.txt": record.item["request"].encode(), **stored_folder(blobs, record, GIVEN)}
    return files | {f"{SOLUTION}/{name}": content for name, content in solution.items()}


def _write_published(context: ExportContext, folder: Path) -> None:
    """`inputs/` is all that a model may see. A held-out set has nothing else."""
    numbers, manifest = sample_ids(context.build), []
    queries, metadata, keypoints, references, programmatic = [], [], [], {}, {}
    for record in sorted(context.records(redacted=False), key=lambda record: numbers[record.item["id"]]):
        task, number = Task.of(record), numbers[record.item["id"]]
        given, language = stored_folder(context.build.blobs, record, GIVEN), record.item["language"]
        frames = [given[frame.path] for frame in task.frames]
        inputs = {f"{number}/reference_{n:02}.png": png for n, png in enumerate(frames, 1)}
        shots = {f"references/{number}/screenshot_{n}.png": png for n, png in enumerate(frames, 1)}
        prompt = task.request.encode()
        write_files(folder / "inputs", {**inputs, f"{number}/prompt.txt": prompt})
        listed = [
            {"path": path, "sha256": digest_bytes(png), "source_name": Path(shot).name}
            for (path, png), shot in zip(inputs.items(), shots, strict=True)
        ]
        manifest.append(
            {"sample_id": number, "prompt": f"{number}/prompt.txt", "language": language}
            | {"prompt_sha256": digest_bytes(prompt), "references": listed, "output": f"{number}.html"}
            | context.canary
        )
        if context.labelled:
            write_files(folder / "data", shots)
            names = {"id": published_id(number), "sample_id": number, "language": language, **context.canary}
            queries.append(names | {"query": task.request, "reference_images": list(shots)})
            metadata.append(names | _metadata(task, language, list(shots)) | {"recipe": record.item["kind"]})
            keypoints.append({"sample_id": number, **_keypoints(task)})
            references[str(number)] = _references(task, list(shots))
            programmatic[str(number)] = _programmatic(task)
    write_files(folder / "inputs", {"manifest.json": as_json(manifest)})
    if context.labelled:
        files = {
            "task_metadata.json": metadata,
            "reference_metadata.json": references,
            "programmatic.json": programmatic,
        }
        lines = {"queries.jsonl": _as_lines(queries), "keypoints.jsonl": _as_lines(keypoints)}
        write_files(folder / "data", {name: as_json(value) for name, value in files.items()} | lines)


def _as_lines(rows: Iterable[object]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def _owners(task: Task) -> dict[str, str]:
    return {aspect: each.label for each in task.references for aspect in each.owns}


def _avoided(task: Task) -> dict[str, list[str]]:
    aspects = dict.fromkeys(aspect for each in task.references for aspect in each.avoids)
    return {aspect: [each.label for each in task.references if aspect in each.avoids] for aspect in aspects}


def _metadata(task: Task, language: str, shots: list[str]) -> dict[str, Any]:
    places = {
        each.label: [n for n, f in enumerate(task.frames, 1) if f.label == each.label] for each in task.references
    }
    return {
        **{
            f"user_prompt_{code}": task.request if (code == "zh") == (language == "zh") else "" for code in ("en", "zh")
        },
        "n_refs": len(task.references),
        "ref_screenshots": shots,
        "ref_aspect_source": _owners(task),
        "ref_avoid_sources": _avoided(task),
        "ref_directives": {each.aspect: each.directive for each in task.keypoints if each.aspect and each.directive},
        "ref_mix": [
            {"label": each.label, "handle": each.handle, "shot_range": [places[each.label][0], places[each.label][-1]]}
            for each in task.references
            if places[each.label]
        ],
    }


def _references(task: Task, shots: list[str]) -> dict[str, Any]:
    groups = []
    for each in task.references:
        frames = [
            {"name": Path(shot).name, "time_ms": 0, "kind": frame.kind, "scroll_y": frame.scroll_y, "note": frame.note}
            for frame, shot in zip(task.frames, shots, strict=True)
            if frame.label == each.label
        ]
        roles = {"role": "source" if each.owns else "avoid", "owns": list(each.owns), "avoids": list(each.avoids)}
        groups.append({"label": each.label, "handle": each.handle, **roles, "n_frames": len(frames), "frames": frames})
    return {"ref_groups": groups, "screenshots": shots, "dispatch": _owners(task), "avoid": _avoided(task)}


def _keypoint(each: Keypoint) -> dict[str, Any]:
    """Keys that begin with uidiff_ are ours, and let an import of the export be scored with no model."""
    fields = {"id": each.id, "question": each.question, "basis": each.basis or "", "expected_answer": "Yes"}
    fields |= {"depth": each.depth}
    fields |= {"category": each.aspect or "function", "subcategory": each.kind or "", "importance": each.importance}
    optional = {"probe": each.probe, "ref_directive": each.directive, "seed_kind": each.kind}
    ours = {"uidiff_measure": each.measure, "uidiff_reference": each.reference}
    given = {key: value for key, value in (optional | ours).items() if value is not None}
    return {**fields, "ref_aspect": each.aspect or "", "deterministic": each.probe is not None, **given}


def _keypoints(task: Task) -> dict[str, Any]:
    outcomes, groups = defaultdict(list), defaultdict(list)
    for case in task.cases:
        outcomes[case.outcome].append(case)
    for each in task.keypoints:
        for group in each.groups if each.is_scored else ():
            named = ("id", "depth", "question", "ref_aspect", "ref_directive", "seed_kind")
            groups[group].append({key: value for key, value in _keypoint(each).items() if key in named})
    core = [
        {
            "key": key,
            "endpoint": cases[0].endpoint,
            "test_cases": [case.sentence for case in cases],
            "uidiff_steps": [
                None if case.steps is None else [step.model_dump(exclude_defaults=True) for step in case.steps]
                for case in cases
            ],
        }
        for key, cases in outcomes.items()
    ]
    following = [
        {"aspect": group.split("/")[0], "reference_source": group.split("/")[1], "items": items}
        for group, items in groups.items()
    ]
    return {
        "keypoints": list(map(_keypoint, task.keypoints)),
        "core_scope": {"outcomes": core},
        "reference_groups": following,
    }


def _programmatic(task: Task) -> dict[str, Any]:
    form = {} if task.is_imported else {OWN_FORM: True}
    verifiable = [
        {**_keypoint(each), **each.parameters, **form} for each in task.keypoints if each.probe and each.is_scored
    ]
    signatures = {each.label: each.signature for each in task.references if each.signature}
    context = {"ref_sigs": signatures, "owner": _owners(task), "avoid": _avoided(task)}
    return {"verifiable": verifiable, "ctx": context, "source_sha256": digest(_keypoints(task))}


EXPORTERS = Exporters(
    summary="Web pages to build from a request and screenshots of reference sites.",
    files=_item_files,
    formats={"refcraft": Format(_write_published)},
    serving=lambda spec: Serving(only=("index.html",)),
    public_spec=("kinds", "languages", "references", "directives", "traits", "designs", "behaviour"),
)
