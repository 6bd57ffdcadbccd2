import json
from random import Random

import pytest
import yaml

from uidiff.behaviour.application import Application, compose
from uidiff.behaviour.brief import sections
from uidiff.behaviour.coverage import choose_walks
from uidiff.behaviour.javascript import script
from uidiff.behaviour.machine import Machine
from uidiff.behaviour.spec import Difficulty, Feature
from uidiff.behaviour.syntax import ModelError
from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.runner import run_steps
from uidiff.spec.steps import Step

BAKERY = """
basket:
  title: Basket || 购物篮
  data: {goods: "table(name=['Rye loaf', 'Bagel'], price=[7, 4])"}
  state: {prices: "[]"}
  derived: {total: sum(prices)}
  actions:
    add: {label: Add || 加入, do: "prices += [p.price]", about: adds one. || 加一件。}
  rules:
    - {actions: [add], refuse: len(prices) >= 4, say: It is full., about: at 4 pieces}
  views:
    goods: {list: p in goods, title: "{p.name}"}
    add: {at: goods, button: add}
    total: {text: "Total: ${total}"}
offer:
  title: Offer
  needs: [basket]
  numbers: {less: [1, 2, 3], unused: [5, 6]}
  choices: {bound: {from: from 2 pieces on, above: above 2 pieces}}
  derived: {total: "total - (less if len(prices) >= 2 + (bound == 'above') else 0)"}
  brief: ["It is ${less} less {bound}, in all {unused} shops."]
fee: {title: Fee, needs: [basket], derived: {total: total + 1}}
waiver: {title: Waiver, link: true, needs: [offer, fee], derived: {total: total - 1}}
"""
# The same behaviour, with other markup and code.
BY_HAND = """<table id=goods></table><b id=total></b><p id=said></p><script>
let count = 0, sum = 0;
const show = () => (total.textContent = `Total: $${sum - (count >= FROM ? LESS : 0)}`);
for (const [name, price] of [["Rye loaf", 7], ["Bagel", 4]]) {
  const row = goods.insertRow();
  row.innerHTML = `<td>${name}<td><a href="#">Add</a>`;
  row.onclick = () => {
    said.textContent = count < MOST ? "" : "It is full.";
    if (count < MOST) count++, sum += price;
    show();
  };
}
show();
</script>"""


def features(text):
    return {name: Feature.model_validate(each) for name, each in yaml.load(text, yaml.BaseLoader).items()}


def bakery(language="en"):
    return compose(features(BAKERY), ["offer"], Difficulty(), Random(0), language)


def passes(worker, html, steps):
    with worker.live.visit({"index.html": html.encode()}, Viewport(600, 600), seconds=120) as visit:
        visit.open()
        return run_steps(visit, steps, {})


def page(app, keeps=False):
    return f"<meta charset=utf-8><div id=app></div><script>{script(app, keeps=keeps)}</script>"


@pytest.mark.parametrize(("count", "coupling", "size", "total"), [(0, 1, 1, 0), (2, 0, 3, 1), (2, 1, 4, 0)])
def test_difficulty_adds_features_and_links_which_redefine_values(count, coupling, size, total):
    app = compose(features(BAKERY), ["basket"], Difficulty(features=count, coupling=coupling), Random(0))
    machine = Machine(app, app.chosen)
    assert (len(app.features), machine.screen(machine.start)[-1].text) == (size, f"Total: ${total}")


def test_the_brief_gives_the_rules_and_each_choice():
    app = bakery()
    assert sections(app)[0].lines == ["“Add” adds one.", "“Add” is refused at 4 pieces, with “It is full.”"]
    assert sections(app)[1].lines[0].startswith(f"It is ${app.chosen['less']} less {app.chosen['bound']} 2 pieces")
    assert sections(bakery("zh"))[0].lines[0] == "“加入”加一件。"


def test_walks_accept_another_implementation_and_catch_its_slips(worker):
    app = bakery()
    suite = choose_walks(app, Difficulty(walks=1, length=6), Random(0))
    assert suite == choose_walks(bakery(), Difficulty(walks=1, length=6), Random(0))
    assert [name.split()[0] for name in suite.survivors] == ["unused"]
    right = {"FROM": 2 + (app.chosen["bound"] == "above"), "LESS": app.chosen["less"], "MOST": 4}

    def by_hand(**slip):
        return f"<script>Object.assign(window, {json.dumps(right | slip)})</script>{BY_HAND}"

    pages = [page(app), by_hand(), by_hand(FROM=5 - right["FROM"]), by_hand(MOST=5), by_hand(MOST=0)]
    assert [passes(worker, html, suite.walks[0].steps).passed for html in pages] == [True, True, False, False, False]


VALUES = {
    "-7 // 2": "-4", "-7 % 3": "2", "round(2.5)": "3", "6 / 3": "2", "money(-123456)": "-$1,234.56",
    "fixed(0.125, 2)": "0.13", "join(sorted([10, 9, 100]))": "9, 10, 100", "[1, 2, 3][-1]": "3", "[5, 6][1 > 0]": "6",
    "join(sorted(['b', 'a', 'c'], lambda x: [x != 'c', 0]))": "c, b, a", "1 if [] or '' or dict() else 0": "0",
    "len(unique([dict(a=[1]), dict(a=[1])]))": "1", "index([[1], [2]], [2])": "1", "max([1, 9], [1, 10])[1]": "10",
    "join([a + b for a in range(3) if a for b in range(0, 20, 10)][1:-1])": "11, 2", "1 + (1 < 2 <= 2)": "2",
    "upper(trim(' <b>x</script> '))": "<B>X</SCRIPT>", "number('1.50') + 1": "2.5",
}  # fmt: skip


def test_the_model_and_its_script_compute_alike_and_state_is_stored(worker):
    views = {f"v{n}": {"text": f"{n} is {{{source}}} here"} for n, source in enumerate(VALUES)}
    views |= {"count": {"text": "Kept {kept}, lost {lost}"}, "go": {"button": "go"}}
    written = {"title": "", "views": views, "state": {"kept": "0"}, "transient": {"lost": "0"}}
    feature = Feature.model_validate(written | {"actions": {"go": {"label": "Go", "do": "kept += 1\nlost += 1"}}})
    machine = Machine(app := Application({"values": feature}, Random(0)), {})
    expected = [f"{n} is {value} here" for n, value in enumerate(VALUES.values())]
    assert [each.text for each in machine.screen(machine.start)][:-2] == expected
    steps = [Step(do="click", name="Go"), Step(do="reload")]
    steps += [Step(expect="visible", text=text) for text in ["Kept 1, lost 0", *expected]]
    assert passes(worker, page(app, keeps=True), steps).reason == "Every step held."


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("__import__('os')", "not a name"),
        ("open('x')", "no function"),
        ("''.join", "text has no field"),
        ("[].append(1)", "no methods"),
        ("9 ** 9", "not allowed"),
        ("'a' * 9", "used as a number"),
        ("range(10000000000)", "longer than"),
        ("[0 for a in range(999) for b in range(999)]", "steps"),
        ("x = [1]\nfor n in range(99):\n  x = [x, x]", "steps"),
        ("while True: pass", "not allowed"),
        ("again", "itself"),
    ],
)
def test_code_reaches_nothing_else_and_always_ends(source, cause):
    feature = Feature(title="", data={"value": source}, derived={"again": "again"})
    with pytest.raises(ModelError, match=cause):
        Application({"bad": feature}, Random(0))
