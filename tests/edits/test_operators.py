"""One contract for every shipped operator, in a real browser."""

import re
from functools import cache

import pytest

from kit import FIXTURES, SCREEN, diffspot, frozen, search
from uidiff.edits.kinds import BARE
from uidiff.edits.model import Screenshot
from uidiff.edits.values import COLOUR, colour
from uidiff.spec.expr import parse_range
from uidiff.spec.expr.conditions import first_number

SPEC = diffspot()
OPERATORS = [name for family in SPEC.operators.values() for name in family]
FORMS = [(name, form) for name in OPERATORS for form in SPEC.define[name].resolved_forms().values()]
SHOWROOM = (FIXTURES / "tailwind" / "showroom.html").read_text()


@cache
def showroom(worker):
    css = worker.tailwind.stylesheet(" ".join(re.findall(r'class="(.*?)"', SHOWROOM)).split())
    return SHOWROOM.replace("</head>", f"<style>{css}</style></head>")


def size_of(value):
    """A number that rises with 'more': darkness for colours, and the amount for the rest."""
    if colours := COLOUR.findall(value):
        return -sum(sum(colour(each).rgb) for each in colours)
    return sum(map(float, value[7:-1].split(",")[4:])) if value.startswith("matrix") else first_number(value)


def test_the_paper_has_thirteen_operators():
    assert len(OPERATORS) == 13


@pytest.mark.parametrize("tier", SPEC.tiers)
@pytest.mark.parametrize("operator", OPERATORS)
def test_every_cell_gives_a_local_edit_that_a_fresh_load_repeats(worker, operator, tier):
    found, failures = search(worker, frozen(worker, showroom(worker)), SPEC, operator, tier)
    assert found, failures
    assert found.edit.mechanism == ("text" if operator == "text" else "inline")
    assert found.difference.inside > 0 == found.difference.outside
    if direction := found.candidate.change.direction:
        assert (size_of(found.measured.new) - size_of(found.measured.old)) * direction > 0
    assert Screenshot(worker.renderer.show(found.after_html, SCREEN, reuse=True).capture()).digest == found.after.digest


@pytest.mark.parametrize("operator", [name for name in OPERATORS if name != "text"])
def test_a_class_swap_draws_what_the_override_draws(worker, operator):
    tailwind, plain = (frozen(worker, showroom(worker), tailwind=version) for version in ("3", None))
    for seed in range(60):
        swapped, _ = search(worker, tailwind, SPEC, operator, "medium", seed)
        if swapped and swapped.edit.mechanism == "class":
            break
    overridden, _ = search(worker, plain, SPEC, operator, "medium", seed)
    assert (swapped.edit.mechanism, overridden.edit.mechanism) == ("class", "inline")
    assert swapped.after.digest == overridden.after.digest
    assert swapped.measured.new == overridden.measured.new
    assert "!important" not in swapped.after_html.partition("<body")[2]


@pytest.mark.parametrize(("name", "form"), [each for each in FORMS if not each[1].swap])
def test_tiers_are_ordered(name, form):
    easy, medium, hard = (parse_range(form.tiers[tier]) for tier in SPEC.tiers)
    assert easy.low > medium.high >= medium.low > hard.high


@pytest.mark.parametrize(("name", "form"), [each for each in FORMS if each[1].step or each[1].shade or each[1].swap])
def test_step_tables_are_real_tailwinds(worker, name, form):
    table = SPEC.tables[form.step or form.shade or form.swap]
    classes = [form.tailwind.prefix + ("" if step == BARE else f"-{step}") for step in table]
    if form.stop:
        other = "to" if form.stop == "first" else "from"
        classes = [f"bg-gradient-to-r {other}-black {each}" for each in classes]
        ends = "{}, #000" if form.stop == "first" else "#000, {}"
        values = [f"linear-gradient(to right, {ends.format(value)})" for value in table.values()]
    else:
        values = table.values()
    css = worker.tailwind.stylesheet(" ".join(classes).split())
    pairs = (f'<i class="{a}"></i><i style="{form.property}: {b}"></i>' for a, b in zip(classes, values, strict=True))
    page = worker.renderer.show(f"<style>{css}</style>{''.join(pairs)}", SCREEN, reuse=True).page
    computed = page.evaluate(
        "name => [...document.querySelectorAll('i')].map(i => getComputedStyle(i).getPropertyValue(name))",
        form.property,
    )
    assert computed[::2] == computed[1::2]
    assert len(set(computed)) >= len(table) - 1  # zinc-50 and neutral-50 are one colour
