"""A task's checks, as graphs of functional and visual nodes."""

from pydantic import Field

from uidiff.spec.base import Model, Scalar
from uidiff.spec.models import WindowSize
from uidiff.spec.steps import Step

FUNCTIONAL, VISUAL = "functional", "visual"


class Node(Model):
    """A test case; or, with `prototype`, a comparison of how the site looks once the steps are done."""

    needs: tuple[str, ...] = ()
    """Earlier nodes, as NAME or WORKFLOW/NAME. If one of them does not pass, this one is blocked."""
    objective: Scalar = ""
    function: str = "other"
    """The kind of function that it tests, such as navigation, form or authentication. Scores are split by it."""
    actions: tuple[Scalar, ...] = ()
    validations: tuple[Scalar, ...] = ()
    """Sentences, written from `steps` where they are left out. A case that checks nothing is set-up, and unscored."""
    steps: tuple[Step, ...] | None = Field(default=None, max_length=100)
    """Without them, a model has to carry out the sentences."""
    prototype: str | None = None
    """The name of the picture to compare with."""
    full_page: bool = True

    @property
    def kind(self) -> str:
        return FUNCTIONAL if self.prototype is None else VISUAL


class Workflow(Model):
    """It starts at the home page in a new browser. Its nodes run in order, and share that browser."""

    summary: Scalar = ""
    viewport: WindowSize = "1920x1080"
    nodes: dict[str, Node] = Field(min_length=1, max_length=200)
