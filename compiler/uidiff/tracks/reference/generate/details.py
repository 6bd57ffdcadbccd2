"""Turns the readings of generated designs into keypoints on fine traits, and writes the request that asks for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Any

from uidiff.engine.contracts import Rejected
from uidiff.tracks.reference.generate.keypoints import BASICS, POSITIVE
from uidiff.tracks.reference.generate.kinds import KindSample
from uidiff.tracks.reference.generate.request import function_of, text_file
from uidiff.tracks.reference.generate.solution import rendered
from uidiff.tracks.reference.item import ASPECTS, CAPS, Keypoint
from uidiff.tracks.reference.spec import LABELS
from uidiff.tracks.reference.traits.catalogue import Condition, Details, Reading, Readings
from uidiff.tracks.reference.traits.parts import FACES, INSET, Texts
from uidiff.tracks.reference.traits.scales import grade_details
from uidiff.tracks.reference.traits.tour import HIDDEN_AT_FIRST

_SIDEWAYS_PX, _TRIES = 2, 8


def loses_a_keypoint(keypoints: Sequence[Keypoint], readings: Readings) -> bool:
    """Whether a page with these readings gets 0 for one of them."""
    return any(not grade_details(Details.model_validate(k.measure), readings, CAPS[k.depth])[0] for k in keypoints)


def _measure(conditions: Sequence[Condition], texts: Texts | None = None) -> dict[str, Any]:
    return Details(details=tuple(conditions), texts=dict(texts or {})).model_dump(mode="json", exclude_defaults=True)


def _term(trait: str) -> str:
    return " ".join(text_file("designs")["terms"].get(word, word) for word in trait.split("_"))


@dataclass(frozen=True)
class DetailWriter:
    references: Sequence[Readings]
    """In the order of their labels."""
    owners: Mapping[str, int]
    """The place of each aspect's reference."""
    texts: Texts
    """Of the page to build."""
    tolerance: float

    @classmethod
    def sample(cls, references: Sequence[Readings], texts: Texts, tolerance: float, rng: Random) -> "DetailWriter":
        """Every reference owns an aspect, in which following any other would get 0 for a keypoint."""
        count = len(references)
        for _ in range(_TRIES):
            places = [*range(count), *rng.choices(range(count), k=len(ASPECTS) - count)]
            writer = cls(
                references, dict(zip(rng.sample(ASPECTS, len(ASPECTS)), places, strict=True)), texts, tolerance
            )
            if all(map(writer._stands_out, ASPECTS)):
                return writer
        raise Rejected("distinct traits", "the references are too alike; lower designs.closeness or tolerance")

    def _stands_out(self, aspect: str) -> bool:
        own = list(self._about(aspect))
        return all(loses_a_keypoint(own, each) for n, each in enumerate(self.references) if n != self.owners[aspect])

    def keypoints(self) -> list[Keypoint]:
        parts = [name for name in self.texts if not name.startswith(HIDDEN_AT_FIRST)]
        shown = [Condition(trait=f"{name}_part", one_of=("shown",)) for name in parts]
        fits = [Condition(trait=f"{device}_overflow", most=_SIDEWAYS_PX) for device in ("tablet", "phone")]
        keypoints = [
            *BASICS,
            Keypoint(
                0, "Does it show every part, in the words asked for?", "existence", measure=_measure(shown, self.texts)
            ),
            Keypoint(
                0, "Does it fit a tablet and a phone without scrolling sideways?", "correctness", measure=_measure(fits)
            ),
        ]
        keypoints += (each for aspect in ASPECTS for each in self._about(aspect))
        return [replace(each, id=n) for n, each in enumerate(keypoints, 1)]

    def handles(self, named_by: str, rng: Random) -> list[str]:
        if len(self.references) == 1:
            return ["that site"]
        if named_by == "label":
            return [f"reference {label}" for label in LABELS[: len(self.references)]]
        return [self._description(n, rng) for n in range(len(self.references))]

    def request(self, sample: KindSample, handles: Sequence[str], hints: str, rng: Random) -> str:
        def hints_on(aspect: str) -> Iterator[str]:
            for about, readings in self._readings(aspect) if hints != "none" else ():
                named = (_term(trait) + f" {reading}" * (hints == "values") for trait, reading in readings.items())
                yield f"{about.capitalize()}: {'; '.join(named)}"

        table = text_file("designs")
        aspects = [
            table["aspects"][each] | {"handle": handles[self.owners[each]], "hints": list(hints_on(each))}
            for each in rng.sample(ASPECTS, len(ASPECTS))
        ]
        near = {name: f"{self.tolerance * table['tolerances'][name][0]:g}" for name in ("size", "weight", "gap")}
        near["percent"] = f"{100 * self.tolerance * table['tolerances']['size'][1]:g}"
        values = {
            "page": sample.page,
            "features": function_of(sample, rng),
            "count": len(handles),
            "near": near,
            "faces": FACES,
        }
        return rendered("request.md", t=self.texts, aspects=aspects, **values).decode()

    def _readings(self, aspect: str) -> Iterator[tuple[str, Readings]]:
        """What each keypoint is about, and those of its traits that the frames show."""
        own = self.references[self.owners[aspect]]
        for about, traits in text_file("designs")["aspects"][aspect]["keypoints"].items():
            yield about, {trait: own[trait] for trait in traits.split() if trait in own}

    def _about(self, aspect: str) -> Iterator[Keypoint]:
        label = LABELS[self.owners[aspect]]
        for about, readings in self._readings(aspect):
            yield Keypoint(
                id=0,
                question=f"Does the page match reference {label} in {about}?",
                depth="precision",
                aspect=aspect,
                directive="copy",
                reference=label,
                kind=POSITIVE,
                following=f"{aspect}/{label}",
                measure=_measure([self._condition(*each) for each in readings.items()]),
                basis="; ".join(f"{_term(trait)} {reading}" for trait, reading in readings.items()),
            )

    def _condition(self, trait: str, reading: Reading) -> Condition:
        allowed = text_file("designs")["tolerances"].get(trait.rpartition("_")[2])
        if isinstance(reading, str):
            if allowed:
                return Condition(trait=trait, near=reading, by=self.tolerance * allowed[0])
            return Condition(trait=trait, one_of=(reading,))
        by = self.tolerance * max(allowed[0], allowed[1] * abs(reading))
        # With another reference's type, the same gap between letters is another gap between lines. Either will do.
        spaced, typed = (
            self.references[self.owners[each]].get(trait + INSET, 0) for each in ("atmosphere", "typography")
        )
        low, high = sorted((reading, reading + float(spaced) - float(typed)))
        return Condition(trait=trait, least=round(low - by, 3), most=round(high + by, 3))

    def _description(self, place: int, rng: Random) -> str:
        """Two things that only this reference shows together; if possible, each is true of another too."""
        own, table = self.references[place], text_file("designs")["descriptions"]
        others = [each for n, each in enumerate(self.references) if n != place]
        known = [trait for trait in table if own.get(trait) in table[trait] and all(trait in each for each in others)]
        sharing = {trait: {n for n, each in enumerate(others) if each[trait] == own[trait]} for trait in known}
        pairs = [
            pair for pair in combinations(rng.sample(known, len(known)), 2) if not sharing[pair[0]] & sharing[pair[1]]
        ]
        if not pairs:
            raise Rejected("distinct traits", "no two traits tell a reference from the others")
        pair = max(pairs, key=lambda pair: sum(bool(sharing[trait]) for trait in pair))
        return "the site that " + " and ".join(table[trait][own[trait]] for trait in pair)
