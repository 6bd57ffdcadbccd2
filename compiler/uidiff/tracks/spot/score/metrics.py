"""The `spot` track's metrics, and how a score's pages, gates, prompt and judge differ from DiffSpot's."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from uidiff.core.hashing import digest
from uidiff.evaluate.runner import EVERYTHING
from uidiff.evaluate.scoring import JudgeConfig
from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.store.build import Build
from uidiff.store.tables import Row
from uidiff.tracks.spot.prompts import JUDGE, STRUCTURED, shipped_prompts, template_of
from uidiff.tracks.spot.score.scorer import EXACT, RULES
from uidiff.tracks.spot.tables import NO_DIFF
from uidiff.tracks.spot.tasks import prompt_digest

ACCURACY = Metric("accuracy", "Accuracy", "Right answers, of all pairs.")

_PAIRS, _UNCHANGED, _TOKEN_CAP, _JUDGE = 4_400, 500, 16_384, "gpt-oss-120b"
_TIERS = {"easy", "medium", "hard"}
_OPERATORS = {
    *("font_weight", "font_size", "letter_spacing", "line_height", "text", "color", "opacity", "gradient"),
    *("position", "spacing", "justify", "border", "rounded"),
}
_EARLIER_JUDGE_PROMPT = "e2f2d3720adb"  # a digest of the one in builds of the first release
_GATES = {
    "resolves": "target.matches == 1",
    "effective": "diff.inside > 0",
    "local": "diff.outside == 0",
    "untruncated": "not edit.truncates",
    "contained": "not edit.overflows",
    "glyphs": "screen.missing_glyphs == 0",
}


def _unchanged(item: Row) -> bool:
    return bool(item["task_type"] == NO_DIFF)


def _changed(item: Row) -> bool:
    return not _unchanged(item)


RECALL = Metric("recall", "Recall", "Changed pairs in which a change was found.", _changed, facts=("changes", "found"))
SPECIFICITY = Metric("specificity", "Specificity", "Unchanged pairs in which no change was invented.", _unchanged)
INVENTED = Metric(
    "invented_on_changed",
    "Invented or failed",
    "Changed pairs whose answer invents a change, or failed. Lower is better.",
    _changed,
    lambda verdict: verdict.facts["invented"] > 0,
    lower_is_better=True,
    facts=("invented",),
)
CHANGES_FOUND = Metric(
    "changes_found",
    "Changes found",
    "The share of a pair's changes that were found, averaged over changed pairs.",
    _changed,
    lambda verdict: verdict.facts["found"] / max(verdict.facts["changes"], 1),
)


def metrics(build: Build) -> MetricSet:
    spec, items = build.manifest.spec, list(build.rows("items"))
    families = spec.get("operators") or {}
    edited = [edit["item_id"] for edit in build.rows("edits")]
    several = len(set(edited)) < len(edited)
    # An edit's column is null where a pair's edits differ in it, or where an imported set did not record it.
    mixed = "mixed" if several else "unknown"
    columns = (
        ("tier", "difficulty", mixed, spec.get("tiers") or ()),
        ("operator", "operator", mixed, [name for names in families.values() for name in names]),
        ("family", "family", mixed, list(families)),
        ("domain", "domain", "unknown", ()),
        ("language", "language", "unknown", ()),
    )
    recall = RECALL
    if any(item.get("require") == "all" for item in items):
        recall = replace(RECALL, about="Changed pairs in which every change was found, and none invented.")
    groupings = [
        Grouping(name, recall, _column(column, otherwise), order)
        for name, column, otherwise, order in columns
        if any(item.get(column) for item in items if _changed(item))
    ]
    groupings += [
        Grouping(column, recall, _column(column, "unknown"))
        for column in ("changes", "viewport", "color_scheme", "split")
        if len({item.get(column) for item in items if _changed(item)}) > 1
    ]
    if any(item.get("code_differs") and not item.get("reworded") for item in items if _unchanged(item)):
        groupings.append(Grouping("code", SPECIFICITY, lambda item: "differs" if item["code_differs"] else "same"))
    return MetricSet(ACCURACY, [recall, SPECIFICITY, INVENTED, *([CHANGES_FOUND] if several else [])], groupings)


def _column(name: str, otherwise: str) -> Callable[[Row], str]:
    return lambda item: str(item.get(name) or otherwise)


def deviations(build: Build, judge: JudgeConfig) -> list[str]:
    spec = build.manifest.spec
    is_compiled = any(item.get("before_html") for item in build.rows("items"))  # an imported set has no pages
    return [
        *(_construction(spec) if is_compiled else ()),
        *_contents(build),
        *_prompting(spec, judge.settings),
        _judge_note(judge.name, template_of(spec, JUDGE) if judge.template is None else judge.template),
    ]


def _construction(spec: Mapping[str, Any]) -> Iterator[str]:
    corpus = spec.get("corpus") or {}
    built_in = {source.get("synthetic") is not None for source in corpus.get("sources") or ()}
    rewritten = "rewritten by a model" if corpus.get("rewrite") else "frozen as they are"
    kinds = ["built-in synthetic pages"] * (True in built_in) + [f"the spec's own, {rewritten}"] * (False in built_in)
    yield f"Pages: {' and '.join(kinds)}. The paper's are its own crawl, rewritten by a model."
    yield "Edits: the sizes of the tiers are the spec's, since the paper publishes only some."
    if ignored := [name for name, value in (spec.get("ignore") or {}).items() if value]:
        yield f"Pairs: each also has differences to ignore ({', '.join(ignored)}). The paper's have none."
    if (spec.get("scoring") or {}).get("require") == "all":
        yield "Score: an answer needs every change of its pair, and no invented one. The paper's needs one change."
    gates = {name: "".join(rule.split()) for name, rule in (spec.get("gates") or {}).items()}
    papers = {name: "".join(rule.split()) for name, rule in _GATES.items()}
    if lacking := [_GATES[name] for name, rule in papers.items() if rule not in gates.values()]:
        yield f"Gates: without the paper's {'; '.join(lacking)}."
    if added := [f"{name} ({spec['gates'][name]})" for name, rule in gates.items() if rule not in papers.values()]:
        yield f"Gates: added {', '.join(added)}."


def _contents(build: Build) -> Iterator[str]:
    def column(query: str) -> set[Any]:
        return {row[0] for row in build.sql(query).fetchall() if row[0] is not None}

    pairs = build.manifest.items
    (changed,) = column("SELECT count(DISTINCT item_id) FROM edits")
    if (pairs, pairs - changed) != (_PAIRS, _UNCHANGED):
        yield f"Pairs: {pairs:,}, with {pairs - changed:,} unchanged. The paper has {_PAIRS:,} and {_UNCHANGED}."
    for name, papers in (("operator", _OPERATORS), ("difficulty", _TIERS)):
        ours = column(f"SELECT DISTINCT {name} FROM edits")
        differences = {"without": papers - ours, "added": ours - papers}
        if said := [f"{how} {', '.join(sorted(names))}" for how, names in differences.items() if names]:
            yield f"{'Operators' if name == 'operator' else 'Tiers'}: {'; '.join(said)}."
    if (most := max(column("SELECT count(*) FROM edits GROUP BY item_id"), default=1)) > 1:
        yield f"Edits: up to {most} in a pair. The paper has one."
    if (sizes := sorted(column("SELECT DISTINCT width || 'x' || height FROM items"))) != ["1280x800"]:
        yield f"Images: {', '.join(sizes[:4])}{' and others' * (len(sizes) > 4)}. The paper's are 1280x800."


def _prompting(spec: Mapping[str, Any], settings: Mapping[str, Any]) -> Iterator[str]:
    if settings.get("selection", EVERYTHING) != EVERYTHING:
        yield f"Items: only a part of the build ({settings['selection']})."
    if "baseline" in settings:
        yield f"Answers: the {settings['baseline']} baseline's, with no model and no prompt."
        return
    if "prompt" not in settings:
        yield "Prompt: unknown, as are the settings, since the answers come from a file."
        return
    mode = settings["mode"]
    is_ours = settings["prompt"] == prompt_digest(spec, mode, shipped_prompts()[mode])
    kind = "asks for property, direction and box as JSON" if mode == STRUCTURED else "asks for an open listing"
    yield f"Prompt: {'uidiff' if is_ours else 'the user'}'s wording, not the paper's; it {kind}."
    if settings.get("image_size"):
        yield f"Images: sent with at most {settings['image_size']} px on the longer side."
    if settings.get("detail") == "low":
        yield "Images: sent with low detail."
    if (temperature := settings.get("temperature")) != 0:
        said = "the server's default" if temperature == "omit" else temperature
        yield f"Temperature: {said}. The paper's is 0."
    if (cap := settings.get("max_tokens") or _TOKEN_CAP) < _TOKEN_CAP:
        yield f"Token cap: {cap:,}. The paper's is at least {_TOKEN_CAP:,}."


def _judge_note(judge: str, template: str) -> str:
    if judge in (RULES, EXACT):
        how = "word lists and rules" if judge == RULES else "exact comparison of property, direction and box"
        return f"Judge: {how}, with no model. The paper's is {_JUDGE}."
    is_ours = template == shipped_prompts()[JUDGE] or digest(template)[:12] == _EARLIER_JUDGE_PROMPT
    whose = "uidiff's" if is_ours else "the user's"
    model = f"{judge}, as in the paper, but" if _JUDGE in judge.lower() else f"{judge} in place of {_JUDGE},"
    return f"Judge: {model} with {whose} instructions."
