"""Turns a plan into keypoints, each of which can be checked on its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from uidiff.tracks.reference.generate.kinds import Content
from uidiff.tracks.reference.generate.planning import AVOID, TAKING, Direction, ReferencePlan
from uidiff.tracks.reference.generate.request import text_file, trait_words
from uidiff.tracks.reference.generate.solution import is_dark, template_text
from uidiff.tracks.reference.item import Depth, Keypoint
from uidiff.tracks.reference.spec import LABELS
from uidiff.tracks.reference.traits.appearance import hue_of
from uidiff.tracks.reference.traits.catalogue import TRAITS, Measure, Reading, Readings
from uidiff.tracks.reference.traits.scales import Scales

POSITIVE, NEGATIVE = "attribution_positive", "attribution_negative"
BASICS = (
    Keypoint(0, "Does it work with no outside requests?", "existence", probe="self_contained"),
    Keypoint(0, "Does it load without an uncaught error?", "existence", probe="no_js_errors"),
)
_OPENERS = {
    "copy": "Like reference {label}, does the page have {what}?",
    "adapt": "In the spirit of reference {label}, does the page have {what}?",
    "invert": "As the opposite of reference {label}, does the page have {what}?",
    "specify": "As the request says, does the page have {what}?",
}
_SLOW_CHECKS, _FREE_CHECKS = 0.5, (0, 1, 1, 2)
"""The share of tasks with a check that loads the page again, and how many other checks a task may add."""


@dataclass(frozen=True)
class KeypointWriter:
    scales: Scales
    plan: ReferencePlan
    references: Sequence[Readings]
    """In the order of their labels."""
    content: Content

    def write(self, rng: Random) -> list[Keypoint]:
        keypoints = list(self._basics())
        for direction in self.plan.directions:
            keypoints += [_with_direction(each, direction) for each in self._about(direction, rng)]
        used, checks = {each.probe for each in keypoints}, text_file("checks")
        free = [name for name, check in checks.items() if not check.get("loads") and name not in used]
        added = rng.sample(free, min(len(free), rng.choice(_FREE_CHECKS)))
        if not used & {"palette_follows_ref", "palette_unlike_ref"} and rng.random() < _SLOW_CHECKS:
            has_row = self.content.row is not None
            has = {None: 1, "list": has_row, "empty": 4 * (has_row and self.content.empty is not None)}
            slow = {name: has[check.get("needs")] for name, check in checks.items() if check.get("loads")}
            added += rng.choices(list(slow), list(slow.values()))
        keypoints += map(self._check, added)
        return [replace(each, id=n) for n, each in enumerate(keypoints, 1)]

    def _basics(self) -> Iterator[Keypoint]:
        yield from BASICS
        for name, text in (("name", self.content.brand), ("headline", self.content.title)):
            yield self._measured(
                f"Can the {name} “{text}” be read on the page?", "existence", Measure(trait="text", has=text)
            )

    def _about(self, direction: Direction, rng: Random) -> Iterator[Keypoint]:
        label = LABELS[direction.source or 0]
        if direction.directive == "ignore":
            checks = text_file("checks").items()
            yield self._check(next(name for name, each in checks if each.get("aspect") == direction.aspect))
        elif direction.directive == AVOID:
            yield from (
                self._unlike(trait, reading, label, "avoidance") for trait, reading in direction.targets.items()
            )
            if direction.aspect == "palette" and self._is_opposite(direction.source or 0):
                question = f"Is its overall colour scheme far from that of reference {label}?"
                yield Keypoint(0, question, "correctness", probe="palette_unlike_ref", parameters={"ref": label})
        else:
            for trait, target in direction.targets.items():
                yield from self._positives(trait, target, direction.directive, label)
            yield from self._contrasts(direction, rng) if direction.directive in ("copy", "adapt") else ()

    def _positives(self, trait: str, target: Reading, directive: str, label: str) -> Iterator[Keypoint]:
        def asking(what: str) -> str:
            return _OPENERS[directive].format(label=label, what=what)

        like = self.scales.like(
            trait, target, loosely=directive == "adapt" or (directive, trait) == ("invert", "accent")
        )
        yield self._measured(
            asking(self._described(trait, target)), "precision" if trait == "ground" else "correctness", like
        )
        if directive == "specify" and trait == "accent":
            question = asking(trait_words(trait, "exactly", number=target))
            yield Keypoint(0, question, "precision", probe="palette_delta_e", parameters={"target": target, "tol": 8})
        elif directive in ("copy", "specify") and (exact := self.scales.exactly(trait, target)):
            yield self._measured(asking(trait_words(trait, "exactly", number=round(float(target)))), "precision", exact)

    def _contrasts(self, direction: Direction, rng: Random) -> Iterator[Keypoint]:
        """That the aspect was not taken from another reference. With two classes, that would repeat the positive."""
        others = [n for n in range(len(self.references)) if n != direction.source]
        rivals = [
            (trait, self.references[n][trait], LABELS[n])
            for n in others
            for trait, target in direction.targets.items()
            if trait in self.references[n]
            and len(TRAITS[trait].classes) != 2
            and self.scales.can_avoid(trait, target, self.references[n][trait])
        ]
        if rivals:
            yield self._unlike(*rng.choice(rivals), NEGATIVE)
        if "ground" in direction.targets and all(map(self._is_opposite, others)):
            label = LABELS[direction.source or 0]
            question = f"Is its overall colour scheme close to that of reference {label}, and to no other's?"
            parameters = {"ref": label, "others": [LABELS[n] for n in others]}
            yield Keypoint(0, question, "correctness", probe="palette_follows_ref", parameters=parameters)

    def _unlike(self, trait: str, reading: Reading, label: str, kind: str) -> Keypoint:
        theirs = self._described(trait, reading)
        question = f"Reference {label} has {theirs}. Does the page differ from it in {trait_words(trait, 'about')}?"
        if trait == "opening":  # only the page has a help note
            question = f"Reference {label} has {theirs.partition(' (')[0]}. Does the page's help note open differently?"
        measure = self.scales.unlike(trait, reading)
        assert measure
        return replace(self._measured(question, "existence", measure), kind=kind, reference=label)

    def _described(self, trait: str, reading: Reading) -> str:
        if trait == "accent":
            hues = (name for name, most in text_file("traits")["hues"].items() if hue_of(str(reading)) <= most)
            return f"an accent colour in the {next(hues, 'red')} range (about {reading})"
        if trait == "ground":
            return f"a background colour very close to {reading}"
        return trait_words(trait, self.scales.class_of(trait, reading))

    def _is_opposite(self, reference: int) -> bool:
        """Palette signatures reliably separate light from dark, and little else."""
        lightness = self.references[reference].get("lightness")
        return lightness is not None and is_dark(lightness) != is_dark(self.plan.look["lightness"])

    def _measured(self, question: str, depth: Depth, measure: Measure) -> Keypoint:
        control = {"control": template_text(self.content.language)["help"]} if measure.trait == "opening" else {}
        return Keypoint(0, question, depth, measure=measure.model_dump(mode="json", exclude_defaults=True) | control)

    def _check(self, name: str) -> Keypoint:
        check = text_file("checks")[name]
        parameters = check.get("parameters", {}) | ({"row": self.content.row} if "needs" in check else {})
        return Keypoint(0, check["question"], "correctness", probe=name, parameters=parameters)


def _with_direction(keypoint: Keypoint, direction: Direction) -> Keypoint:
    """Adds the aspect, directive and reference. What is taken from a reference counts towards R."""
    label = None if direction.source is None else LABELS[direction.source]
    is_taken = direction.directive in TAKING
    kind = POSITIVE if is_taken else {AVOID: "avoidance", "specify": "spec"}.get(direction.directive)
    return replace(
        keypoint,
        aspect=direction.aspect,
        directive=None if direction.directive == AVOID else direction.directive,
        reference=keypoint.reference or label,
        kind=keypoint.kind or kind,
        following=f"{direction.aspect}/{label}" if is_taken else None,
    )
