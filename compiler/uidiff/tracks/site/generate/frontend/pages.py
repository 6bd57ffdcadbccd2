"""The pages of a built-in front end: the home page, and one of plans, questions or articles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from uidiff.corpus.synth.scope import NumberFormatter
from uidiff.corpus.synth.site import SiteDesign
from uidiff.tracks.site.steps import absent, case, click, visible, visual
from uidiff.tracks.site.workflows import Node

_HEROES = ("hero_split", "hero_split", "hero_centered", "hero_cover", "hero_editorial")
_PER_PAGE = 3


@dataclass(frozen=True)
class Part:
    """A page. Its `kind` names its template, and the section of the brief that describes it."""

    kind: str
    label: str
    """Its link in the header."""
    title: str
    lead: str
    content: Mapping[str, Any]
    nodes: Mapping[str, Node]
    """They run on the page once it is open. A case is named after the behaviour in site.js that it tests."""
    later: Mapping[str, Node] = field(default_factory=dict)
    """These need the page as it first was, so they run in another browser."""


def home(site: SiteDesign, rng: Random) -> Part:
    steps, quotes, hero = site.copy.steps, rng.sample(site.copy.quotes, 3), rng.choice(site.copy.heroes)
    content = {"hero": rng.choice(_HEROES), "block": rng.choice(["features", "stats"]), "passage": hero}
    if rng.random() < 0.7:
        chosen = rng.choice(steps[1:])
        motifs = [item.motif for item in rng.sample(site.copy.items, len(steps))]
        content |= {"widget": "tabs", "tabs": list(zip(steps, motifs, strict=True)), "upright": rng.random() < 0.5}
        checks = absent(chosen.text), click(chosen.title, role="tab"), visible(chosen.text), absent(steps[0].text)
        later = {"tabs": case("tabs", "A tab shows its own panel in place of the first", *checks)}
    else:
        content |= {"widget": "carousel", "quotes": list(zip(quotes, rng.sample(site.common.people, 3), strict=True))}
        turns = click("Next"), visible(quotes[1]), absent(quotes[0]), click("Previous"), click("Previous")
        later = {
            "carousel": case("carousel", "The quotations turn both ways, and go round", *turns, visible(quotes[2]))
        }
    nodes = {"page": visual("home", "The home page", full_page=True)}
    return Part("home", "Home", hero.title, hero.text, content, nodes | later)


def information(site: SiteDesign, rng: Random) -> Part:
    has_plans = "pricing" in site.traits.pages
    return rng.choice([_questions, _articles, *[_plans] * (2 * has_plans)])(site, rng)


def _plans(site: SiteDesign, rng: Random) -> Part:
    base = rng.randint(6, 19)
    plans = [
        {"name": plan.name, "text": plan.text, "monthly": f"${cost} a month", "yearly": f"${cost * 10} a year"}
        for plan, cost in zip(site.copy.plans, (base, base * 2 + 3, base * 4 + 9), strict=True)
    ]
    one, other = rng.sample(plans, 2)
    billing = case(
        "toggle",
        "The prices follow the billing period",
        click("Yearly"),
        visible(one["yearly"]),
        absent(one["monthly"]),
        click("Monthly"),
        visible(one["monthly"]),
    )
    choice = case(
        "dialog",
        "Choosing a plan names it in a dialog, which closes again",
        absent(f"You chose {other['name']}"),
        click(f"Choose {other['name']}"),
        visible(f"You chose {other['name']}"),
        click("Close"),
        absent(f"You chose {other['name']}"),
    )
    label, title = rng.choice([("Pricing", "Find the plan that fits"), ("Plans", "Three ways to join us")])
    lead = "Pay by the month, or for a year at once and get two months free."
    return Part("plans", label, title, lead, {"plans": plans}, {"billing": billing, "plan": choice})


def _questions(site: SiteDesign, rng: Random) -> Part:
    questions = rng.sample(site.copy.faq, min(len(site.copy.faq), rng.choice([4, 5, 6])))
    one, two = rng.sample(questions, 2)
    accordion = case(
        "accordion",
        "A question opens its answer, and closes the one that was open",
        absent(one.text),
        click(one.title),
        visible(one.text),
        click(two.title),
        visible(two.text),
        absent(one.text),
    )
    thanks = rng.choice(["Glad that we could help.", "Good to hear. Thank you for telling us."])
    sorry = rng.choice(["Sorry about that. Write to us and we will explain.", "We will try to do better."])
    feedback = case(
        "state",
        "The reply follows the visitor's latest verdict",
        absent(sorry),
        click("Not really"),
        visible(sorry),
        click("Yes, it did"),
        visible(thanks),
        absent(sorry),
    )
    label, title = rng.choice([("Help", "How can we help?"), ("Questions", "Things that people ask us")])
    content = {"questions": questions, "thanks": thanks, "sorry": sorry}
    lead = "Short answers to what comes up most often."
    return Part("questions", label, title, lead, content, {"accordion": accordion, "feedback": feedback})


def _articles(site: SiteDesign, rng: Random) -> Part:
    articles, figures = (
        rng.sample(site.copy.articles, min(len(site.copy.articles), 2 * _PER_PAGE)),
        NumberFormatter(site, rng),
    )
    first, second = rng.sample(articles[:_PER_PAGE], 2)
    saving = case(
        "state",
        "Saving an article counts it, and it can be undone",
        click("Save", near=first.title),
        click("Save", near=second.title),
        visible("Reading list: 2"),
        click("Undo", near=first.title),
        visible("Reading list: 1"),
    )
    pages = case(
        "pagination",
        "The older articles are on a second page",
        absent(articles[-1].title),
        click("Older"),
        visible(articles[-1].title),
        absent(first.title),
        click("Newer"),
        visible(first.title),
    )
    label, title = rng.choice([("Journal", "From our journal"), ("Updates", "What we have been writing")])
    content = {
        "articles": [(each, figures.earlier()) for each in articles],
        "per_page": _PER_PAGE,
        "rows": rng.random() < 0.5,
    }
    lead = "The newest come first. Keep any of them for later."
    return Part("articles", label, title, lead, content, {"saving": saving, "pages": pages})
