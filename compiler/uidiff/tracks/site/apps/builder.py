"""Builds an application's workflows, logging in and going home where a node needs it."""

from collections.abc import Iterable, Sequence

from more_itertools import collapse

from uidiff.spec.steps import Step
from uidiff.tracks.site.apps.plan import GUEST, AppPlan, Person, Seed
from uidiff.tracks.site.steps import absent, click, click_link, fill, has, visible
from uidiff.tracks.site.workflows import Node, Workflow

HOME, RELOAD, NEW_VISITOR = Step(do="open", value="/"), Step(do="reload"), Step(do="new_visitor")
ON_A_RECORD = Step(expect="visible", text="Added by")
"""Only a record's own page says this."""
UPLOAD_NAME = "photo.png"
Steps = Step | Iterable["Steps"]


def refused(action: Steps, *messages: str) -> list[Steps]:
    """A page that always shows the messages does not pass."""
    return [absent(messages[0]), action, *map(visible, messages)]


def page(name: str) -> list[Step]:
    return [click_link(name), has("heading", name)]


def upload(label: str) -> list[Step]:
    return [Step(do="upload", label=label, value=UPLOAD_NAME), click("Upload"), visible("File uploaded.")]


def log_in(person: Person) -> list[Step]:
    return [click_link("Log in"), fill("Email", person.email), fill("Password", person.password), click("Continue")]


def signed_in_as(person: Person) -> Step:
    return visible(person.name, near="Signed in as")


class WorkflowBuilder:
    def __init__(self, plan: AppPlan, summary: str, viewport: str = "1920x1080") -> None:
        self.plan, self._summary, self._viewport = plan, summary, viewport
        self._nodes: dict[str, Node] = {}
        self.who = GUEST
        self._session: tuple[str, ...] = ()

    def act_as(self, who: str) -> None:
        """Later nodes run as this account. Logging in is set-up, so that it is scored once and not in every flow."""
        if who == self.who:
            return
        steps, objective = [NEW_VISITOR] if self._nodes else [], "Come back as a guest"
        if person := self.plan.accounts.get(who):
            # Pointing at the greeting waits for it, and checks nothing.
            steps += [*log_in(person), Step(do="hover", text="Signed in as")]
            objective = f"Log in as {person.name}"
        name = f"as-{who}-{len(self._nodes) + 1}"
        self._nodes[name] = Node(objective=objective, function="authentication", steps=tuple(steps))
        self.who, self._session = who, (name,)

    def open(self, seed: Seed) -> list[Step]:
        return [click_link(self.plan.entity(seed.entity).many), click_link(seed.title)]

    def case(self, name: str, function: str, objective: str, *steps: Steps, needs: Sequence[str] = ()) -> None:
        self._add(name, needs, steps, objective=objective, function=function)

    def visual(self, name: str, objective: str, *steps: Steps) -> None:
        self._add(f"see-{name}", (), steps, objective=objective, prototype=name)

    def _add(self, name: str, needs: Sequence[str], steps: Steps, **rest: str) -> None:
        """A node that does not need the one before it starts at home, wherever a failure left the browser."""
        needed, listed = (*self._session, *needs), list(collapse(steps, base_type=Step))
        if self._nodes and next(reversed(self._nodes)) not in needed and listed[0] not in (HOME, NEW_VISITOR):
            listed.insert(0, HOME)
        self._nodes[name] = Node.model_validate({"needs": needed, "steps": listed, **rest})

    def workflow(self) -> Workflow:
        return Workflow(summary=self._summary, viewport=self._viewport, nodes=self._nodes)
