"""That mending one defect neither needs nor undoes the mending of another."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from uidiff.browser.live import Visit
from uidiff.edits.gates import Failure
from uidiff.tracks.repair.criteria import Reading
from uidiff.tracks.repair.made import Made, promised_values
from uidiff.tracks.repair.sight import Sight


def interference(visit: Visit, earlier: Sequence[Made], fellows: Sequence[Made], new: Made) -> Iterator[Failure]:
    """The open page has the `earlier` steps' defects. `fellows` are this step's, which are independent already."""
    step = [*fellows, new]
    harms = [each.harm.do for each in step]
    visit.call("withOnly", harms)
    if problem := spoilt(visit, [*earlier, *step]):
        yield Failure("unspoilt", problem)
    for count in range(1, len(step)):
        for others in combinations(fellows, count - 1):
            yield from _misread(visit, step, [*others, new])
    # In chained mode an agent may have left all later steps' defects as they were.
    for number in sorted({each.site.step for each in earlier}):
        turn = [each for each in earlier if each.site.step == number]
        visit.call("withOnly", [*harms, *(each.harm.undo for each in turn)])
        sight = Sight(visit)
        for each in turn:
            if fault := Reading(each.criteria, sight).fault():
                yield Failure("unspoilt", f"{each.operator} of step {number} could no longer be mended: {fault}")


def spoilt(visit: Visit, made: Sequence[Made]) -> str | None:
    """What is amiss in an open page that should have all of these defects, and the evidence for them."""
    promised = promised_values(made)
    found = visit.call("valuesOf", [each[:2] for each in promised])
    for (_, property, value), now in zip(promised, found, strict=True):
        if now != value:
            return f"the {property} of a damaged element or its witness is {now}, and should be {value}"
    sight = Sight(visit)
    seeming = (each for each in made if Reading(each.criteria, sight).fault() is None)
    return next((f"{each.operator} of step {each.site.step} would count as mended" for each in seeming), None)


def _misread(visit: Visit, step: Sequence[Made], present: Sequence[Made]) -> Iterator[Failure]:
    visit.call("withOnly", [each.harm.do for each in present])
    sight = Sight(visit)
    for each in step:
        if (Reading(each.criteria, sight).fault() is not None) != (each in present):
            beside = " and ".join(other.operator for other in present if other is not each)
            yield Failure("independent", f"{each.operator} is misjudged beside {beside}")
