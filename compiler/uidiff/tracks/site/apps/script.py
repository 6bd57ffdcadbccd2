"""Writes workflows: short names for steps, and a builder that logs in and goes home where a node needs it."""

from collections.abc import Iterable, Sequence

from uidiff.spec.steps import Step
from uidiff.tracks.site.apps.plan import Person, Plan
from uidiff.tracks.site.apps.seeds import GUEST, Seed
from uidiff.tracks.site.workflows import Node, Workflow

HOME, RELOAD, NEW_VISITOR = Step(do="open", value="/"), Step(do="reload"), Step(do="new_visitor")
ON_A_RECORD = Step(expect="visible", text="Added by")
"""Only a record's own page says this."""
PICTURE = "photo.png"
Steps = Step | Iterable["Steps"]


def follow(name: str) -> Step:
    return Step(do="click", role="link", name=name)


def press(name: str, near: str | None = None) -> Step:
    return Step(do="click", role="button", name=name, near=near)


def fill(label: str, value: object) -> Step:
    return Step(do="fill", label=label, value=str(value))


def choose(label: str, value: str) -> Step:
    return Step(do="select", label=label, value=value)


def see(text: str, near: str | None = None) -> Step:
    return Step(expect="visible", text=text, near=near)


def miss(text: str) -> Step:
    return Step(expect="absent", text=text)


def answered(action: Steps, *messages: str) -> list[Steps]:
    """A page that always shows the messages does not pass."""
    return [miss(messages[0]), action, *map(see, messages)]


def has(role: str, name: str) -> Step:
    return Step(expect="visible", role=role, name=name)


def lacks(role: str, name: str) -> Step:
    return Step(expect="absent", role=role, name=name)


def page(name: str) -> list[Step]:
    return [follow(name), has("heading", name)]


def upload(label: str) -> list[Step]:
    return [Step(do="upload", label=label, value=PICTURE), press("Upload"), see("File uploaded.")]


def log_in(person: Person) -> list[Step]:
    return [follow("Log in"), fill("Email", person.email), fill("Password", person.password), press("Continue")]


def greeted(person: Person) -> Step:
    return see(person.name, near="Signed in as")


def _flat(steps: Steps) -> list[Step]:
    return [steps] if isinstance(steps, Step) else [step for part in steps for step in _flat(part)]


class Script:
    def __init__(self, plan: Plan, summary: str, viewport: str = "1920x1080") -> None:
        self.plan, self._summary, self._viewport = plan, summary, viewport
        self._nodes: dict[str, Node] = {}
        self.who = GUEST
        self._session: tuple[str, ...] = ()

    def be(self, who: str, *, afresh: bool = False) -> None:
        """Later nodes run as this account. Logging in is set-up, so that it is scored once and not in every flow."""
        if who == self.who and not afresh:
            return
        steps, objective = [NEW_VISITOR] if self._nodes else [], "Come back as a guest"
        if person := self.plan.accounts.get(who):
            # Pointing at the greeting waits for it, and checks nothing.
            steps += [*log_in(person), Step(do="hover", text="Signed in as")]
            objective = f"Log in as {person.name}"
        name = f"as-{who}-{len(self._nodes) + 1}"
        self._nodes[name] = Node(objective=objective, function="authentication", steps=tuple(steps))
        self.who, self._session = who, (name,)

    def to(self, seed: Seed) -> list[Step]:
        return [follow(self.plan.entity(seed.entity).many), follow(seed.title)]

    def case(self, name: str, function: str, objective: str, *steps: Steps, needs: Sequence[str] = ()) -> None:
        self._add(name, needs, steps, objective=objective, function=function)

    def picture(self, name: str, objective: str, *steps: Steps) -> None:
        self._add(f"see-{name}", (), steps, objective=objective, prototype=name)

    def _add(self, name: str, needs: Sequence[str], steps: Steps, **rest: str) -> None:
        """A node that does not need the one before it starts at home, wherever a failure left the browser."""
        needed, listed = (*self._session, *needs), _flat(steps)
        if self._nodes and next(reversed(self._nodes)) not in needed and listed[0] not in (HOME, NEW_VISITOR):
            listed.insert(0, HOME)
        self._nodes[name] = Node.model_validate({"needs": needed, "steps": listed, **rest})

    def workflow(self) -> Workflow:
        return Workflow(summary=self._summary, viewport=self._viewport, nodes=self._nodes)
