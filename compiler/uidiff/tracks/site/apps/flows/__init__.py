"""The kinds of flow. Each writes its requirements beside the steps that rely on them; `server/flows` runs it."""

from uidiff.tracks.site.apps.flows.assignment import AssignmentKind
from uidiff.tracks.site.apps.flows.base import Kind
from uidiff.tracks.site.apps.flows.basket import BasketKind
from uidiff.tracks.site.apps.flows.bids import BidsKind
from uidiff.tracks.site.apps.flows.booking import BookingKind
from uidiff.tracks.site.apps.flows.comments import CommentsKind
from uidiff.tracks.site.apps.flows.lending import LendingKind
from uidiff.tracks.site.apps.flows.states import StatesKind
from uidiff.tracks.site.apps.flows.votes import VotesKind
from uidiff.tracks.site.apps.plan import AppPlan

_KINDS: dict[str, type[Kind]] = {
    "basket": BasketKind,
    "booking": BookingKind,
    "lending": LendingKind,
    "bids": BidsKind,
    "votes": VotesKind,
    "assignment": AssignmentKind,
    "comments": CommentsKind,
    "states": StatesKind,
}


def kinds_of(plan: AppPlan) -> list[Kind]:
    """In the order of their workflows. `states` is last, since it changes who sees what."""
    return [_KINDS[name](plan, name, flow) for name, flow in plan.application.flows.given().items()]
