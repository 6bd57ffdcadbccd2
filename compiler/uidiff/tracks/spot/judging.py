"""The judges of a pair."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from uidiff.evaluate.answers import Answer
from uidiff.evaluate.judges import Judge, Referee
from uidiff.evaluate.templates import render
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.store.build import Build
from uidiff.store.records import Record, records
from uidiff.tracks.spot import model_judge, structured
from uidiff.tracks.spot.asking import shown_size
from uidiff.tracks.spot.boxes import Convention, Guess, infer
from uidiff.tracks.spot.prompts import JUDGE, STRUCTURED, template_of
from uidiff.tracks.spot.truth import Finding, Truth, truth_of

RULES, EXACT = "rules", "exact"
OWN_JUDGES = (RULES, EXACT)
"""Those that need no model."""


def default_judge(settings: Mapping[str, Any], texts: list[str]) -> str:
    """An answer file does not name its mode, so there most of the answers must be structured ones."""
    if "mode" in settings:
        return EXACT if settings["mode"] == STRUCTURED else RULES
    return EXACT if 2 * sum(map(_is_structured, texts)) > len(texts) else RULES


def box_convention(build: Build, answers: Sequence[Answer], settings: Mapping[str, Any], given: str | None) -> str:
    """The coordinates in which `exact` reads all of a run's boxes."""
    if given is not None:
        return str(Convention.parse(given))
    texts, guesses = {answer.id: answer.text for answer in answers if not answer.failure}, list[Guess]()
    for number, truth in enumerate(map(truth_of, records(build))):
        sent = shown_size(truth["width"], truth["height"], settings.get("image_size"))
        guesses += [
            Guess(number, *pair, sent) for pair in structured.boxes_and_targets(truth, texts.get(truth["id"], ""))
        ]
    return str(infer(guesses))


def own_judge(name: str, settings: Mapping[str, Any]) -> Judge:
    if name == EXACT:
        return partial(
            _verdict, partial(_exact, settings.get("image_size"), Convention.parse(settings.get("boxes", "pixels")))
        )
    from uidiff.tracks.spot import rules  # its word lists take a moment to load

    return partial(_verdict, rules.judge)


def refereed_judge(build: Build, referee: Referee, template: str | None) -> Judge:
    instructions = render(JUDGE, template_of(build.manifest.spec, JUDGE) if template is None else template)
    return partial(_verdict, partial(model_judge.judge, referee, instructions))


def _is_structured(text: str) -> bool:
    changes = structured.listed_changes(text)
    return changes is not None and all(
        isinstance(each, dict) and each.keys() & set(structured.BOX_KEYS) for each in changes
    )


def _exact(image_size: int | None, boxes: Convention, truth: Truth, text: str) -> Finding:
    return structured.judge(truth, text, shown_size(truth["width"], truth["height"], image_size), boxes)


def _verdict(find: Callable[[Truth, str], Finding], record: Record, text: str) -> Verdict:
    truth = truth_of(record)
    finding = find(truth, text)
    if not finding.readable:
        return Verdict(truth["id"], 0.0, Failure.UNREADABLE, finding.reason, text)
    facts = {"changes": len(truth["edits"]), "found": sum(finding.found), "invented": finding.invented}
    return Verdict(truth["id"], float(finding.right), None, finding.reason, text, facts)
