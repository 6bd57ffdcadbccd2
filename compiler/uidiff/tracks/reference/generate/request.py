"""Writes a request as a person might: in some voice, in some order, as prose or as a list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from uidiff.tracks.reference.generate.kinds import KindSample, Word, in_language, joined
from uidiff.tracks.reference.generate.planning import AVOID, Direction
from uidiff.tracks.reference.generate.solution import template_text
from uidiff.tracks.reference.item import Keypoint
from uidiff.tracks.reference.traits.catalogue import Reading
from uidiff.tracks.reference.traits.scales import Scales

_PLACEHOLDER = re.compile(r"(?<![A-Za-z])[NX](?![A-Za-z])")
_AS_A_LIST = {"casual": 0.1, "terse": 0.8, "formal": 0.35}


@cache
def text_file(name: str) -> Mapping[str, Any]:
    """`phrases`, `checks` or `traits`."""
    return dict(yaml.safe_load(Path(__file__).parent.joinpath("text", f"{name}.yaml").read_bytes()))


def trait_words(trait: str, key: str, language: str = "en", number: object = "") -> str:
    """`key` is `about`, `exactly`, a class, or `poles`, which names both ends where an opposite is ambiguous."""
    words = text_file("traits")["traits"][trait]
    return in_language(words.get(key, words["about"]) if key == "poles" else words[key], language).format(N=number)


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
        parts = {"function": list(self._function(sample)), "look": list(self._look(directions, probes))}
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

    def _function(self, sample: KindSample) -> Iterator[str]:
        content, comma = sample.content, "、" if self._language == "zh" else ", "
        controls = [
            self._rng.choice(self._phrases["controls"][each.type]).format(
                label=each.label, options=comma.join(each.options)
            )
            for each in content.fields
        ]
        if controls:
            yield self._phrase("fields", list=self._listed(controls))
        if any(each.type != "select" for each in content.fields):
            yield self._phrase("blank")
        buttons = [Word(content.words[name]).quoted for name in content.buttons]
        if not all(any(button in rule for rule in sample.rules) for button in buttons):
            yield self._phrase("buttons" if len(buttons) > 1 else "button", list=self._listed(buttons))
        yield from sample.rules
        if content.fields and content.buttons and not content.has_list:
            yield self._phrase("kept")
        yield self._phrase("exact" if any(map(_PLACEHOLDER.search, sample.rules)) else "as_quoted")

    def _look(self, directions: Sequence[Direction], probes: Sequence[str]) -> Iterator[str]:
        shots, first = [], 1
        for handle, count in zip(self.handles, self._frame_counts, strict=True):
            key = "shots" if count > 1 else "shot"
            shots.append(self._phrase(key, handle=handle, first=first, last=first + count - 1))
            first += count
        yield self._phrase("attached", list=self._listed(shots))
        for each in sorted(directions, key=lambda each: (each.source is None, each.source)):
            ref = self.handles[each.source or 0]
            aspect = in_language(text_file("traits")["aspects"][each.aspect], self._language)
            if each.directive == "specify":
                named = [self._value(trait, target) for trait, target in each.targets.items()]
                listed = "，".join(named) if self._language == "zh" else self._listed(named)
            else:
                about = "poles" if each.directive == "invert" else "about"
                listed = self._listed([trait_words(trait, about, self._language) for trait in each.targets])
            key = "invert_palette" if (each.directive, each.aspect) == ("invert", "palette") else each.directive
            yield self._phrase(key, ref=ref, aspect=aspect, list=listed)
            if each.directive == AVOID and "palette_unlike_ref" in probes:
                yield self._phrase("unlike", ref=ref)

    def _value(self, trait: str, target: Reading) -> str:
        if trait == "accent" or self._scales.exactly(trait, target):
            return trait_words(trait, "exactly", self._language, target)
        return trait_words(trait, self._scales.class_of(trait, target), self._language)

    def _listed(self, parts: Sequence[str]) -> str:
        if self._language == "en" and len(parts) > 1 and any(", " in part.partition("(")[0] for part in parts):
            return "; ".join([*parts[:-1], f"and {parts[-1]}"])
        return joined(parts, self._language)

    def _phrase(self, key: str, **values: object) -> str:
        return str(self._rng.choice(self._phrases[key]).format(**values))
