"""Replies for the tests of exports, with every kind of failure among them."""

from uidiff.store.records import records
from uidiff.tracks.spot.score.structured import NO_CHANGES, oracle_answer
from uidiff.tracks.spot.truth import truth_of


def truths(build):
    return {record.item["id"]: truth_of(record) for record in records(build)}


def mixed_replies(build, mode):
    """For the small build: 3 of the 6 changes are found, and 1 of the 2 unchanged pairs. None is a failed request."""
    changed = [truth for truth in truths(build).values() if truth["edits"]]
    unchanged = [truth for truth in truths(build).values() if not truth["edits"]]
    structured = mode == "structured"
    nothing = NO_CHANGES if structured else "There are no differences."
    right = [oracle_answer(truth) if structured else truth["edits"][0]["sentence"] for truth in changed[:3]]
    replies = [*right, nothing, "", None, nothing, None]
    return {truth["id"]: reply for truth, reply in zip([*changed, *unchanged], replies, strict=True)}


def quiet(message):
    """For `warn`."""
