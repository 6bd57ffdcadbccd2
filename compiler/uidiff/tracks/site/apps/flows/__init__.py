"""A feature for each kind of flow. `server/flows` has their implementations."""

from uidiff.tracks.site.apps.flows.assignment import AssignmentFeature
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.flows.basket import BasketFeature
from uidiff.tracks.site.apps.flows.bids import BidsFeature
from uidiff.tracks.site.apps.flows.booking import BookingFeature
from uidiff.tracks.site.apps.flows.comments import CommentsFeature
from uidiff.tracks.site.apps.flows.lending import LendingFeature
from uidiff.tracks.site.apps.flows.states import StatesFeature
from uidiff.tracks.site.apps.flows.votes import VotesFeature
from uidiff.tracks.site.apps.plan import AppPlan

_FEATURES: dict[str, type[Feature]] = {
    "basket": BasketFeature,
    "booking": BookingFeature,
    "lending": LendingFeature,
    "bids": BidsFeature,
    "votes": VotesFeature,
    "assignment": AssignmentFeature,
    "comments": CommentsFeature,
    "states": StatesFeature,
}


def features_of(plan: AppPlan) -> list[Feature]:
    """In the order of their workflows. `states` is last, since it changes who sees what."""
    return [_FEATURES[name](plan, name, flow) for name, flow in plan.application.flows.given().items()]
