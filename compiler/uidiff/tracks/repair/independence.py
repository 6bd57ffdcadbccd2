"""That mending one defect neither needs nor undoes the mending of another."""

import json
from collections.abc import Iterator, Sequence

from more_itertools import powerset

from uidiff.browser.live import Visit
from uidiff.edits.search import Failure
from uidiff.tracks.repair.criteria import Reading
from uidiff.tracks.repair.made import Made, promised_values
from uidiff.tracks.repair.proposals import Writing
from uidiff.tracks.repair.sight import Sight


class Trials:
    """Sights of one open page with various edits. Each is taken once."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._sights: dict[str, Sight] = {}

    def sight(self, edits: Sequence[Writing] = (), *, are_made: bool = False) -> Sight:
        key = json.dumps(list(edits))
        if key not in self._sights:
            if not are_made:
                self._visit.call("withOnly", edits)
            self._sights[key] = Sight(self._visit)
        return self._sights[key]

    def interference(self, earlier: Sequence[Made], fellows: Sequence[Made], new: Made) -> Iterator[Failure]:
        """The page as loaded has the `earlier` steps' defects. `fellows` are this step's, and are independent."""
        step = [*fellows, new]
        for present in powerset(step):
            sight = self.sight([each.harm.do for each in present])
            for each in step:
                if (Reading(each.criteria, sight).fault() is not None) != (each in present):
                    beside = " and ".join(other.operator for other in present if other is not each)
                    yield Failure("independent", f"{each.operator} is misjudged beside {beside}")
        harms = [each.harm.do for each in step]
        before, after = self.sight(harms[:-1]), self.sight(harms)
        self._visit.call("withOnly", harms)
        if problem := spoilt(self._visit, after, [*earlier, *step]):
            yield Failure("unspoilt", problem)
        # In chained mode an agent may mend a turn with all the turns before it still undone.
        for number in sorted({each.site.step for each in earlier if _is_touched(each, before, after)}):
            turn = [each for each in earlier if each.site.step == number]
            sight = self.sight([*harms, *(each.harm.undo for each in turn)])
            for each in turn:
                if fault := Reading(each.criteria, sight).fault():
                    yield Failure("unspoilt", f"{each.operator} of step {number} could no longer be mended: {fault}")


def spoilt(visit: Visit, sight: Sight, made: Sequence[Made]) -> str | None:
    """What is amiss in an open page that should have all of these defects, and the evidence for them."""
    promised = promised_values(made)
    found = visit.call("valuesOf", [each[:2] for each in promised])
    for (_, property, value), now in zip(promised, found, strict=True):
        if now != value:
            return f"the {property} of a damaged element or its witness is {now}, and should be {value}"
    seeming = (each for each in made if Reading(each.criteria, sight).fault() is None)
    return next((f"{each.operator} of step {each.site.step} would count as mended" for each in seeming), None)


def _is_touched(made: Made, before: Sight, after: Sight) -> bool:
    """Whether anything differs that its criteria read. Of a deleted element there is nothing to compare."""

    def read(sight: Sight) -> object:
        reading, criteria = Reading(made.criteria, sight), made.criteria
        words = [reading.word(place) for place in range(criteria.start - 1, criteria.stop + 1)]
        distances = [reading.distance(start, end) for group in criteria.spacing for start, end, _ in group]
        patches = [patch and patch.traits for patch in reading.patches]
        return [word and word.traits for word in words], distances, patches, list(reading.faults())

    return made.site.sort == "delete" or read(before) != read(after)
