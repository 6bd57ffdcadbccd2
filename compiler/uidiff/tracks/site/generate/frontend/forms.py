"""The page with a form that checks what is typed: a message, a booking in two steps, or a new account."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from uidiff.corpus.synth.site import SiteDesign
from uidiff.spec.steps import Step
from uidiff.tracks.site.generate.draft import slug
from uidiff.tracks.site.generate.frontend.pages import Part
from uidiff.tracks.site.steps import absent, case, click, fill, select, visible, visual


@dataclass(frozen=True)
class Rule:
    check: str
    """Its name in site.js."""
    meaning: str
    message: str
    breach: str
    """A value that breaks it."""


@dataclass(frozen=True)
class Field:
    label: str
    kind: str
    missing: str
    """The message if it is left empty."""
    good: str = ""
    rule: Rule | None = None
    options: Sequence[str] = ()

    def entered(self, value: str) -> Step:
        if self.kind == "checkbox":
            return Step(do="check", label=self.label)
        return select(self.label, value) if self.options else fill(self.label, value)


@dataclass(frozen=True)
class FormStep:
    fields: Sequence[Field]
    button: str


@dataclass(frozen=True)
class _Form:
    label: str
    shortcut: str
    title: str
    lead: str
    stages: Sequence[FormStep]
    done: str


_EMAIL = Rule("email", "has the form name@host.tld", "That does not look like an e-mail address.", "somebody.example")


def form(site: SiteDesign, rng: Random) -> Part:
    person = rng.choice(site.common.people)
    address = f"{slug(person, 1)}@example.org"
    who = [
        Field(rng.choice(["Full name", "Your name"]), "text", "Please tell us who you are.", person),
        Field(rng.choice(["Email", "Email address"]), "email", "We need an address to reach you.", address, _EMAIL),
    ]
    made = rng.choice([_message, _booking, _account])(site, who, rng)
    first = made.stages[0]
    ruled = rng.choice([field for field in first.fields if field.rule])
    assert ruled.rule
    required = case(
        "form",
        "An empty form is refused, with a message for each field",
        absent(first.fields[0].missing),
        click(first.button),
        *(visible(field.missing) for field in first.fields),
        absent(made.done),
    )
    rules = case(
        "form",
        f"A bad value for {ruled.label} is refused, while the other fields are accepted",
        *(field.entered(ruled.rule.breach if field is ruled else field.good) for field in first.fields),
        click(first.button),
        visible(ruled.rule.message),
        absent(next(field.missing for field in first.fields if field is not ruled)),
        absent(made.done),
    )
    outcome = visible(made.done), visible("Confirmation goes to"), visible(address)
    send = case("form", "A valid form is accepted", absent(made.done), *_completed(made.stages), *outcome)
    errors = visual("form_errors", "The form after it was sent empty", needs=["required"], full_page=True)
    content = {
        "stages": made.stages,
        "done": made.done,
        "shortcut": made.shortcut,
        "aside": rng.choice(["start", "end"]),
    }
    content["motif"] = rng.choice(site.copy.items).motif
    nodes = {"required": required, "errors": errors, "rules": rules}
    return Part("form", made.label, made.title, made.lead, content, nodes, {"send": send})


def _completed(stages: Sequence[FormStep]) -> Iterator[Step]:
    for stage in stages:
        yield from (field.entered(field.good) for field in stage.fields)
        yield click(stage.button)


def _message(site: SiteDesign, who: list[Field], rng: Random) -> _Form:
    topics = site.copy.categories[:4]
    long_enough = Rule("length:20", "has at least 20 characters", "Write at least 20 characters.", "Hello")
    fields = [
        *who,
        Field("Topic", "select", "Pick what it is about.", rng.choice(topics), options=topics),
        Field("Message", "textarea", "Say how we can help.", "Could somebody call me back this week?", long_enough),
    ]
    stages = [FormStep(fields, rng.choice(["Send it", "Submit enquiry"]))]
    lead = "Fill in the form, and a member of the team will reply within two working days."
    return _Form(
        "Contact", "Write to us", rng.choice(site.copy.forms).title, lead, stages, "Thank you. It is on its way."
    )


def _booking(site: SiteDesign, who: list[Field], rng: Random) -> _Form:
    most, places = rng.choice([4, 6, 8, 12]), rng.sample(site.common.places, 4)
    size = Rule(f"range:1:{most}", f"is a whole number from 1 to {most}", f"We can take 1 to {most}.", str(most + 3))
    days = ["Monday", "Wednesday", "Friday"]
    first = [
        Field("Location", "select", "Pick where to meet.", rng.choice(places), options=places),
        Field("Weekday", "select", "Pick when to come.", rng.choice(days), options=days),
        Field("Number of people", "number", "Say how many are coming.", "2", size),
    ]
    stages = [FormStep(first, "Continue"), FormStep(who, "Confirm")]
    lead = "Choose a place and a day, then tell us who is coming."
    return _Form("Appointments", "Arrange a visit", "Come and meet us", lead, stages, "Your place is reserved.")


def _account(site: SiteDesign, who: list[Field], rng: Random) -> _Form:
    least, secret = rng.choice([8, 10]), "plum-tree-4821"
    strong = Rule(f"length:{least}", f"has at least {least} characters", f"Use {least} characters or more.", "plum")
    same = Rule("same", "equals the field above it", "The two do not match.", "pear-tree-4821")
    fields = [
        *who,
        Field("Choose a password", "password", "You will need one to sign in.", secret, strong),
        Field("Type it again", "password", "Repeat it, to be sure.", secret, same),
        Field("I accept the terms", "checkbox", "Tick the box to continue."),
    ]
    lead = "It takes a minute, and you can leave whenever you like."
    return _Form(
        "Membership", "Become a member", "Open your account", lead, [FormStep(fields, "Register")], "Welcome aboard."
    )
