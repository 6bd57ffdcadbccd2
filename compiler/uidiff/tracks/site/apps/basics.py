"""The workflows that every application has: its appearance, its accounts and its records."""

import re
from collections.abc import Sequence
from dataclasses import replace

from uidiff.spec.steps import Step
from uidiff.tracks.site.apps.builder import (
    HOME,
    NEW_VISITOR,
    ON_A_RECORD,
    RELOAD,
    UPLOAD_NAME,
    Steps,
    WorkflowBuilder,
    log_in,
    page,
    refused,
    signed_in_as,
    upload,
)
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.plan import GUEST, AppPlan, Seed, fields_of, filter_of
from uidiff.tracks.site.apps.spec import Column
from uidiff.tracks.site.steps import absent, click, click_link, fill, has, lacks, select, visible
from uidiff.tracks.site.workflows import Workflow

_PHONE = "375x812"
_IS_A_LIST = Step(expect="visible", label="Keyword")


def tour(plan: AppPlan, features: Sequence[Feature]) -> Workflow:
    """It changes no data, and runs before all that does."""
    builder, entity = WorkflowBuilder(plan, "How the pages look"), plan.entity(plan.main)
    viewer = next((who for who in (GUEST, "other") if len(plan.seeds.seen(plan.main, who)) >= 3), "staff")
    builder.visual("home", "The home page, for a guest")
    builder.visual("log-in", "The log-in page", click_link("Log in"))
    for who in (GUEST, "other", "staff"):
        pages = [kind.prototype for kind in features if kind.prototype and kind.prototype[0] == who]
        if pages or who in (viewer, "staff"):
            builder.act_as(who)
        if who == viewer:
            first = plan.seeds.seen(plan.main, who)[0]
            builder.visual("list", f"The page {entity.many}", click_link(entity.many))
            builder.visual("record", f"The page of {first.title}", builder.open(first))
        for _, name, link in pages:
            builder.visual(name, f"The page {link}", click_link(link))
    builder.visual("form", f"The form for a new {entity.one}", click_link(entity.many), click_link(f"New {entity.one}"))
    return builder.workflow()


def phone(plan: AppPlan) -> Workflow:
    builder, entity = WorkflowBuilder(plan, "How the pages look on a phone", _PHONE), plan.entity(plan.main)
    builder.visual("home-mobile", "The home page on a phone")
    if seen := plan.seeds.seen(plan.main, GUEST):
        builder.visual("record-mobile", f"The page of one {entity.one} on a phone", builder.open(seen[0]))
    else:
        builder.visual("sign-up-mobile", "The sign-up page on a phone", click_link("Sign up"))
    return builder.workflow()


def accounts(plan: AppPlan) -> Workflow:
    builder, new, known = WorkflowBuilder(plan, "Accounts and roles"), plan.newcomer, plan.accounts["member"]

    def sign_up(email: str, password: str) -> list[Step]:
        typed = [fill("Full name", new.name), fill("Email", email), fill("Password", password)]
        return [click_link("Sign up"), *typed, click("Create account")]

    to_sign_up, *send = sign_up(known.email, "short")
    to_log_in, *enter = log_in(known._replace(password=new.password))
    builder.case(
        "sign-up-refused",
        "validation",
        "Signing up is refused with a taken email and a short password",
        to_sign_up,
        refused(send, "That email is already registered.", "Use at least 8 characters."),
        absent("Signed in as"),
    )
    builder.case(
        "sign-up",
        "authentication",
        "Signing up logs the new account in, and a reload keeps it so",
        NEW_VISITOR,
        sign_up(new.email, new.password),
        signed_in_as(new),
        RELOAD,
        signed_in_as(new),
    )
    builder.case(
        "staff-only",
        "authorisation",
        "A new account is kept out of the staff area",
        click_link("Staff area"),
        visible("You do not have permission to view this page."),
        absent(known.email),
        needs=["sign-up"],
    )
    builder.case(
        "log-out",
        "authentication",
        "Logging out ends the session",
        click("Log out"),
        has("link", "Log in"),
        RELOAD,
        has("link", "Log in"),
        absent("Signed in as"),
        needs=["sign-up"],
    )
    builder.case(
        "wrong-password",
        "authentication",
        "A wrong password is refused, and the right one is not",
        NEW_VISITOR,
        to_log_in,
        refused(enter, "Wrong email or password."),
        absent("Signed in as"),
        HOME,
        log_in(known),
        signed_in_as(known),
    )
    builder.case(
        "log-in",
        "authentication",
        "The new account logs in from another browser",
        NEW_VISITOR,
        log_in(new),
        signed_in_as(new),
        needs=["sign-up"],
    )
    builder.act_as("staff")
    builder.case(
        "staff-area",
        "authorisation",
        "Staff see every account, the new one too",
        click_link("Staff area"),
        visible(known.email),
        visible(new.email),
        needs=["sign-up"],
    )
    return builder.workflow()


def records(plan: AppPlan) -> Workflow:
    entity = plan.entity(plan.main)
    builder = WorkflowBuilder(plan, f"Finding, creating, editing and deleting {entity.many.lower()}")
    builder.act_as(entity.made_by)
    _search_cases(builder, plan.seeds.seen(plan.main, builder.who))
    trial, first = plan.application.trial, plan.seeds.all[0]
    made = replace(
        first,
        title=trial.title,
        text=trial.text,
        fields=fields_of(entity, trial),
        by=entity.made_by,
        state=plan.seeds.first_state(plan.main),
        assignee=None,
    )
    _create_cases(builder, made)
    _edit_cases(builder, made)
    return builder.workflow()


def _search_cases(builder: WorkflowBuilder, seen: list[Seed]) -> None:
    plan, last = builder.plan, seen[-1]
    entity = plan.entity(plan.main)
    further: list[Steps] = [
        [page(other.many), _IS_A_LIST, has("link", found[-1].title)]
        for name, other in plan.application.entities.items()
        if name != plan.main and (found := plan.seeds.seen(name, builder.who))
    ]
    builder.case(
        "browse",
        "navigation",
        "The menu leads to the lists, and a list to a record",
        further,
        page(entity.many),
        _IS_A_LIST,
        click_link(last.title),
        ON_A_RECORD,
        has("heading", last.title),
        visible(last.text),
        click_link("Home"),
        has("heading", plan.application.tagline),
    )
    builder.case(
        "search",
        "search",
        "A keyword narrows the list",
        click_link(entity.many),
        _IS_A_LIST,
        has("link", seen[0].title),
        fill("Keyword", _keyword(last, seen[0])),
        click("Search"),
        lacks("link", seen[0].title),
        has("link", last.title),
        fill("Keyword", "qqzzqq"),
        click("Search"),
        visible("Nothing matches."),
    )
    label = filter_of(entity)
    if label and (unlike := next((seed for seed in seen if seed.fields[label] != last.fields[label]), None)):
        builder.case(
            "filter",
            "search",
            f"The list is filtered by {label.lower()}",
            click_link(entity.many),
            _IS_A_LIST,
            has("link", unlike.title),
            select(f"Filter by {label.lower()}", str(last.fields[label])),
            click("Search"),
            lacks("link", unlike.title),
            has("link", last.title),
        )


def _keyword(wanted: Seed, unwanted: Seed) -> str:
    """In lower case, which a search must not mind."""
    elsewhere = " ".join(map(str, (unwanted.title, unwanted.text, *unwanted.fields.values()))).lower()
    words = [word for word in re.findall(r"\w+", wanted.title.lower()) if word not in elsewhere]
    return max(words, key=len, default=wanted.title.lower())


def _create_cases(builder: WorkflowBuilder, made: Seed) -> None:
    plan = builder.plan
    entity = plan.entity(made.entity)
    to_form = [click_link(entity.many), click_link(f"New {entity.one}")]
    numbers = [(label, column) for label, column in entity.fields.items() if column.kind in ("number", "money")][:1]
    builder.case(
        "form-refused",
        "validation",
        f"An incomplete {entity.one} is refused",
        to_form,
        refused(
            [*(fill(label, "-3") for label, _ in numbers), click("Save")],
            f"{entity.title} is required.",
            f"{entity.text} is required.",
        ),
        [
            visible(f"{label} must be {'a whole number' if column.kind == 'number' else 'an amount'}, 0 or more.")
            for label, column in numbers
        ],
    )
    typed = [
        select(label, value) if column.kind == "choice" else fill(label, value)
        for (label, column), value in zip(entity.fields.items(), plan.application.trial.values, strict=True)
    ]
    builder.case(
        "create",
        "create",
        f"A new {entity.one} is saved with all its fields",
        to_form,
        fill(entity.title, made.title),
        fill(entity.text, made.text),
        typed,
        click("Save"),
        has("heading", made.title),
        visible(made.text),
        [_value(entity.fields[label], label, value) for label, value in plan.shown(made).items()],
        has("link", "Edit"),
    )
    builder.case(
        "upload",
        "upload",
        "An uploaded image is listed, and is still there after a reload",
        absent(UPLOAD_NAME),
        upload(entity.files),
        RELOAD,
        has("link", UPLOAD_NAME),
        Step(expect="picture", value=UPLOAD_NAME),
        needs=["create"],
    )


def _value(column: Column, label: str, value: str) -> Step:
    """A figure alone could be any on the page."""
    return visible(f"{label}: {value}") if column.kind in ("number", "money") else visible(value, near=label)


def _edit_cases(builder: WorkflowBuilder, made: Seed) -> None:
    plan, renamed = builder.plan, builder.plan.application.renamed
    entity = plan.entity(made.entity)
    builder.act_as("other")
    if plan.seeds.sees("other", made):
        objective = f"Another account sees the new {entity.one}, but cannot change it"
        steps = [*builder.open(made), ON_A_RECORD, lacks("link", "Edit"), lacks("button", "Delete")]
    else:
        objective = f"Another account does not see the new {entity.one}"
        own = [has("link", seed.title) for seed in plan.seeds.seen(made.entity, "other")[-1:]]
        steps = [click_link(entity.many), _IS_A_LIST, *own, lacks("link", made.title)]
    builder.case("not-theirs", "authorisation", objective, steps, needs=["create"])
    builder.act_as(made.by)
    builder.case(
        "kept",
        "persistence",
        f"The new {entity.one} is there for its owner in another browser",
        builder.open(made),
        ON_A_RECORD,
        has("heading", made.title),
        visible(made.text),
        needs=["create"],
    )
    builder.case(
        "edit",
        "edit",
        "An edit changes one field and keeps the rest",
        click_link("Edit"),
        Step(expect="value", label=entity.title, value=made.title),
        fill(entity.title, renamed),
        click("Save"),
        visible("Saved."),
        RELOAD,
        has("heading", renamed),
        visible(made.text),
        needs=["kept"],
    )
    stays = plan.seeds.seen(made.entity, made.by)[0]
    builder.case(
        "delete",
        "delete",
        f"A deleted {entity.one} leaves the list for good",
        click("Delete"),
        visible("Deleted."),
        RELOAD,
        has("link", stays.title),
        lacks("link", renamed),
        needs=["edit"],
    )
