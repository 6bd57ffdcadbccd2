"""Writes a request as a person might: in some voice, in some order, as prose or as a list."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from uidiff.behaviour.brief import Section
from uidiff.behaviour.syntax import in_language
from uidiff.tracks.reference.generate.kinds import KindSample
from uidiff.tracks.reference.generate.planning import AVOID, Direction
from uidiff.tracks.reference.generate.solution import template_text
from uidiff.tracks.reference.item import Keypoint
from uidiff.tracks.reference.traits.catalogue import Reading
from uidiff.tracks.reference.traits.scales import Scales

_AS_A_LIST = {"casual": 0.1, "terse": 0.8, "formal": 0.35}


@cache
def text_file(name: str) -> Mapping[str, Any]:
    """`phrases`, `checks`, `traits` or `designs`."""
    return dict(yaml.load(Path(__file__).parent.joinpath("text", f"{name}.yaml").read_bytes(), yaml.CSafeLoader))


def trait_words(trait: str, key: str, language: str = "en", number: object = "") -> str:
    """`key` is `about`, `exactly`, a class, or `poles`, which names both ends where an opposite is ambiguous."""
    words = text_file("traits")["traits"][trait]
    return in_language(words.get(key, words["about"]) if key == "poles" else words[key], language).format(N=number)


def _listed(parts: Sequence[str], language: str) -> str:
    if language == "en" and len(parts) > 1 and any(", " in part.partition("(")[0] for part in parts):
        return "; ".join([*parts[:-1], f"and {parts[-1]}"])
    comma, last = ("、", "和") if language == "zh" else (", ", " and ")
    return last.join(filter(None, [comma.join(parts[:-1]), *parts[-1:]]))


def function_of(sample: KindSample, rng: Random) -> list[Section]:
    """What the page must do: each feature's rules, and then those that hold for all."""
    language = sample.content.language
    phrases = text_file("phrases")[language]
    controls = [
        phrases["controls"][each.type].format(
            label=each.label, options=("、" if language == "zh" else ", ").join(each.options)
        )
        + ("" if each.start is None else phrases["start"].format(each.start))
        for each in sample.controls
    ]
    general = (
        [rng.choice(phrases["fields"]).format(list=_listed(controls, language)), phrases["blank"]] if controls else []
    )
    general += [*phrases["conventions"], rng.choice(phrases["exact"])]
    first, *others = sample.rules
    if sample.measure:
        first = first._replace(lines=[*first.lines, phrases["figure"].format(sample.measure)])
    return [first, *others, Section(phrases["throughout"], general)]


class RequestWriter:
    def __init__(self, scales: Scales, language: str, frame_counts: Sequence[int], rng: Random) -> None:
        self._scales, self._language, self._rng, self._frame_counts = scales, language, rng, frame_counts
        self._phrases = text_file("phrases")[language]
        self._gap = "" if language == "zh" else " "
        several = rng.choice(self._phrases["handles"])[: len(frame_counts)]
        self.handles: list[str] = several if len(several) > 1 else [rng.choice(self._phrases["handle"])]

    def request(self, sample: KindSample, directions: Sequence[Direction], keypoints: Sequence[Keypoint]) -> str:
        rng, content, checks = self._rng, sample.content, text_file("checks")
        probes = [each.probe for each in keypoints if each.probe]
        name = rng.choice(list(self._phrases["voices"]))
        voice = self._phrases["voices"][name]
        frame = self._phrase("frame", title=content.title, help=template_text(self._language)["help"])
        frame += self._gap + self._phrase("unrepeated")  # cases expect such words to be absent from the whole page
        lines = (line for section in function_of(sample, rng) for line in section.lines)
        function = [line + "。."[self._language == "en"] * line.endswith("”") for line in lines]
        parts = {"function": function, "look": list(self._look(directions, probes))}
        parts = dict(rng.sample(list(parts.items()), 2))
        parts["rest"] = [rng.choice(checks[each][self._language]) for each in probes if each in checks]
        parts["rest"].append(rng.choice(voice["single"]))
        opening = [rng.choice(voice["open"]).format(page=sample.page, brand=content.brand)]
        rng.choice([opening, opening, parts["function"]]).append(frame)
        if rng.random() < _AS_A_LIST[name]:
            headings = self._phrases["headings"]
            blocks = ["\n- ".join([headings[key], *sentences]) for key, sentences in parts.items()]
        else:
            blocks = [self._gap.join(sentences) for sentences in parts.values()]
        return "\n\n".join(filter(None, [self._gap.join(opening), *blocks, rng.choice(voice["close"])]))

    def _look(self, directions: Sequence[Direction], probes: Sequence[str]) -> Iterator[str]:
        shots, first = [], 1
        for handle, count in zip(self.handles, self._frame_counts, strict=True):
            key = "shots" if count > 1 else "shot"
            shots.append(self._phrase(key, handle=handle, first=first, last=first + count - 1))
            first += count
        yield self._phrase("attached", list=_listed(shots, self._language))
        for each in sorted(directions, key=lambda each: (each.source is None, each.source)):
            ref = self.handles[each.source or 0]
            aspect = in_language(text_file("traits")["aspects"][each.aspect], self._language)
            if each.directive == "specify":
                named = [self._value(trait, target) for trait, target in each.targets.items()]
                listed = "，".join(named) if self._language == "zh" else _listed(named, self._language)
            else:
                about = "poles" if each.directive == "invert" else "about"
                listed = _listed([trait_words(trait, about, self._language) for trait in each.targets], self._language)
            key = "invert_palette" if (each.directive, each.aspect) == ("invert", "palette") else each.directive
            yield self._phrase(key, ref=ref, aspect=aspect, list=listed)
            if each.directive == AVOID and "palette_unlike_ref" in probes:
                yield self._phrase("unlike", ref=ref)

    def _value(self, trait: str, target: Reading) -> str:
        if trait == "accent" or self._scales.exactly(trait, target):
            return trait_words(trait, "exactly", self._language, target)
        return trait_words(trait, self._scales.class_of(trait, target), self._language)

    def _phrase(self, key: str, **values: object) -> str:
        return str(self._rng.choice(self._phrases[key]).format(**values))
