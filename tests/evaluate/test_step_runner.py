"""Each page is written in a way that a correct implementation might be, or a cheat."""

import pytest
import yaml

from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.runner import run_steps
from uidiff.evaluate.steps.wording import sentence
from uidiff.spec.steps import Step


def steps(text):
    return [Step.model_validate(each) for each in yaml.safe_load(f"[{text}]")]


@pytest.fixture(scope="module")
def tab(worker):
    files = {"next.html": b"<h1>Second page</h1><a href='/'>Home</a>"}
    with worker.live.visit(files, Viewport(800, 600), seconds=900) as visit:
        yield visit, files


@pytest.fixture
def on(tab):
    visit, files = tab

    def opened(body):
        say = "<script>function say(text) { document.querySelector('#out').textContent = text }</script>"
        files["index.html"] = f"<!doctype html>{say}<body><p id=out></p>{body}".encode()
        assert run_steps(visit, steps("{do: open, value: /}"), {}).passed
        return lambda text: run_steps(visit, steps(text), {})

    return opened


def holds(result):
    assert result.passed, result.reason


def test_text_matches_whole_words_and_whole_numbers(on):
    run = on(
        """<p>15 left, 5.5 kg, -5 C, 1,5, <b>2</b>5</p><p style="text-transform:uppercase">Seed <i>pack</i>ets</p>
        <p>购物车共7件商品</p><dl><dt>Total</dt><dd>$<b>42</b>.00</dd></dl><table><tr><td>8<td>9</table>
        <a>Basket<span>3</span></a><p>It\u2019s   notable</p>"""
    )
    for text in ("15", "5.5", "seed packets", "7", "共 7 件", "购物车", "Total $42.00", "8", "3", "Basket 3", "it's"):
        holds(run(f'{{expect: visible, text: "{text}"}}'))
    for text in ("5", "42", "89", "no table", "table", "共 8 件"):
        holds(run(f'{{expect: absent, text: "{text}"}}'))


def test_what_a_person_cannot_see_is_not_visible(on):
    styles = [
        "display:none", "visibility:hidden", "opacity:0", "color:transparent", "color:#fff", "font-size:0",
        "position:absolute;left:-999px", "height:0;overflow:hidden", "transform:scale(0)", "clip-path:inset(50%)",
        "position:absolute;width:1px;height:1px;overflow:hidden", "position:fixed;left:100vw", "text-indent:-999px",
        "background:oklch(0.5 0.1 20);color:oklch(0.5 0.1 20)",
    ]  # fmt: skip
    cover = "position:absolute;inset:0;background:red"
    run = on(
        "".join(f'<div style="{style}">Secret</div>' for style in styles)
        + f'<div style="position:relative">Secret<div style="{cover}"></div></div>'
        + f'<div style="position:relative">Secret<div style="{cover};pointer-events:none"></div></div>'
        + "<details><summary>More</summary>Secret</details><input value=Secret>"
        + '<p style="pointer-events:none">Toast</p><div style="height:40px;overflow:auto"><p style="margin-top:300px">'
        + 'Inner</p></div><p style="margin-top:3000px;background:#000;color:#fff">Far below</p>'
    )
    holds(run("{expect: absent, text: Secret}, {expect: visible, text: Far below}"))
    holds(run("{expect: visible, text: Toast}, {expect: visible, text: Inner}"))
    assert "hidden, covered or unreadable" in run("{expect: visible, text: Secret}").reason


def test_nothing_is_absent_from_a_blank_or_missing_page(on):
    run = on("")
    assert "shows no text" in run("{expect: absent, text: Error}").reason
    assert run("{expect: count, text: Error, value: 0}").failed_at == 0
    assert run("{do: open, value: /gone.html}, {expect: absent, text: Error}").failed_at is not None
    assert "only pages of the site" in run("{do: open, value: 'file:///nothing'}").reason


def test_any_control_will_do_and_the_exact_name_wins(on):
    run = on(
        """<h2>Save</h2><button onclick="say('draft')">Save draft</button>
        <div style="cursor:pointer" onclick="say(event.isTrusted ? 'saved' : 'faked')">SAVE →</div>
        <button aria-label="Close" onclick="say('closed')">x</button><a href=next.html target=_blank>Second page</a>"""
    )
    holds(run("{do: click, role: link, name: Save}, {expect: visible, text: saved}"))
    holds(run("{do: click, role: button, name: Close}, {expect: visible, text: closed}"))
    holds(run("{expect: absent, role: heading, name: Second page}, {do: click, role: tab, name: Second page}"))
    holds(run("{expect: absent, selector: ':hover'}"))  # or a screenshot would show where the last page's link was
    holds(run("{expect: visible, role: heading, name: Second page}, {do: back}, {expect: visible, text: Save draft}"))


@pytest.mark.parametrize(
    "row",
    [
        "<table><tr><td>{}<td>{}</table>",
        "<div class=card><div><h3>{}</h3><span>$2</span></div><div>{}</div></div>",
        "<style>li button{{opacity:0}} li:hover button{{opacity:1}}</style><li><b>{}</b> ripe {}</li>",
    ],
)
def test_near_picks_the_row_and_never_its_neighbour(on, row):
    button = "<button onclick=\"say('gone {}')\">Delete</button>"
    cells = [("Pea", button.format(1)), ("Pea shoots", button.format(2)), ("Kale", "Locked")]
    run = on(f"<div>{''.join(row.format(*each) for each in cells)}</div>")
    holds(run("{do: click, name: Delete, near: Pea shoots}, {expect: visible, text: gone 2}"))
    holds(run("{do: click, name: Delete, near: Pea}, {expect: visible, text: gone 1}"))
    holds(run("{expect: absent, role: button, name: Delete, near: Kale}, {expect: order, values: [Pea, Kale]}"))
    assert not run("{do: click, name: Delete, near: Kale}").passed
    assert not run("{expect: absent, text: Delete, near: Leek}").passed
    assert not run("{expect: order, values: [Kale, Pea]}").passed


def test_fields_are_found_however_they_are_labelled(on):
    run = on(
        """<button onclick="say('wrong button')">Join</button>
        <form onsubmit="say([...new FormData(this).values()].map(v => v.name ?? v).join('|')); return false">
        <div><p>Confirm password</p><input name=a></div><div><p>Password *</p><input name=b></div>
        <input name=c placeholder=Town value=old><label>Day <input name=d type=date></label>
        <label>Size <select name=e><option>XS<option>S</select></label>
        <label><input name=f type=checkbox hidden> I agree</label>
        <div><b>Post</b><div><label><input type=radio name=g value=1>Slow</label>
        <label><input type=radio name=g value=2>Fast</label></div></div>
        <label>Level <input type=range name=h min=10 max=20></label>
        <label>Photo <input type=file name=i hidden onchange="shown.src = self.URL.createObjectURL(files[0])"></label>
        <img id=shown><button>Join</button></form>"""
    )
    assert not run("{expect: picture}").passed
    holds(
        run("""{do: fill, label: Password, value: one}, {do: fill, label: Confirm password, value: 二},
        {do: fill, label: Town, value: Ely}, {do: fill, label: Day, value: "2031-02-03"},
        {do: select, label: Size, value: S}, {do: check, label: I agree}, {do: check, label: I agree},
        {do: select, label: Post, value: Fast}, {do: slide, label: Level, value: 0.8},
        {do: upload, label: Photo, value: png}, {expect: picture, value: uploaded}, {expect: checked, label: Fast},
        {do: remember, label: Town, value: town}, {expect: value, label: Town, value: "${town}"},
        {do: click, role: button, name: Join},
        {expect: visible, text: "二|one|Ely|2031-02-03|S|on|2|18|picture.png"}""")
    )
    assert 'it holds "Ely"' in run("{expect: value, label: Town, value: El}").reason


def test_a_list_made_of_plain_elements_is_opened_and_chosen_from(on):
    run = on(
        """<p>Herbs</p><div><p>Kind</p><button onclick="list.hidden = false">All</button>
        <ul id=list hidden><li onclick="say('chose herbs')">Herbs</ul></div>"""
    )
    holds(run("{do: select, label: Kind, value: Herbs}, {expect: visible, text: chose herbs}"))


@pytest.mark.parametrize("asking", ["confirm('Sure?') && say('gone')", "box.showModal()", "plain.hidden = false"])
def test_a_question_may_be_native_or_drawn(on, asking):
    buttons = """Sure? <button onclick="{0}">Cancel</button><button onclick="{0}; say('gone')">Delete</button>"""
    page = f"""<button onclick="{asking}">Delete</button><dialog id=box>{buttons.format("box.close()")}</dialog>
        <div id=plain hidden style="position:fixed;inset:0;background:#fff8">{buttons.format("plain.hidden = true")}"""
    run = on(page)
    holds(
        run("{do: click, name: Delete}, {expect: visible, role: dialog}, {do: dismiss}, {expect: absent, text: gone}")
    )
    holds(run("{do: click, name: Delete}, {do: confirm}, {expect: visible, text: gone}"))
    holds(on(page)("{do: click, name: Delete}, {do: click, name: Delete}, {expect: visible, text: gone}"))


def test_native_validation_counts_as_a_refusal(on):
    run = on("<form action=next.html><label>Email <input type=email required></label><button>Send</button></form>")
    assert not run("{expect: invalid, label: Email}").passed
    holds(run("{do: click, name: Send}, {expect: invalid, label: Email, value: Enter your email}"))
    holds(run("{do: fill, label: Email, value: a@b.example}, {do: press, value: enter}, {expect: absent, text: Send}"))


def test_the_pages_clock_moves_only_with_the_steps(on):
    run = on(
        """<button onclick="setTimeout(() => fetch('next.html').then(r => r.text()).then(() => say('Found')), 300)">
        Find</button><button onclick="say('Toast'); setTimeout(() => say(''), 1000)">Brief</button>
        <button onclick="const at = Date.now(); setTimeout(() => say(Date.now() - at >= 30000 && 'Late'), 30000)">
        Slow</button><script>setInterval(() => {}, 50)</script>"""
    )
    assert run("{do: click, name: Find}, {expect: absent, text: Found}").failed_at == 1
    holds(run("{do: click, name: Brief}, {expect: visible, text: Toast}, {expect: absent, text: Toast}"))
    assert not run("{do: click, name: Slow}, {expect: visible, text: Late}").passed
    holds(run("{do: wait, value: 30000}, {expect: visible, text: Late}"))


def test_content_that_fades_in_on_scrolling_is_visible(on):
    run = on(
        """<p>Top</p><p id=low style="margin-top:2000px;opacity:0;transition:.6s">Low</p><script>
        new IntersectionObserver(([seen]) => seen.isIntersecting && (low.style.opacity = 1)).observe(low)</script>"""
    )
    holds(run("{expect: visible, text: Low}"))


def test_a_new_visitor_has_no_stored_data(on):
    run = on("<script>say('Visit ' + (localStorage.n = Number(localStorage.n ?? 0) + 1))</script>")
    holds(run("{do: reload}, {expect: visible, text: Visit 2}, {do: new_visitor}, {expect: visible, text: Visit 1}"))


def test_a_run_of_expectations_waits_for_each_and_fails_at_the_right_one(on):
    run = on("""<p>banana an <button onclick="setTimeout(say, 3000, 'Late')">Go</button>""")
    checks = "{expect: visible, text: an}, {expect: visible, text: Late}, {expect: absent, text: ban}"
    assert run(f"{{do: click, name: Go}}, {checks}, {{expect: absent, text: Go}}, {checks}").failed_at == 4


def test_visits_that_share_a_tab_share_no_state(worker):
    page = b"""<p id=out></p><button onclick="alert()">Alert</button><script>
    const save = () => { localStorage.a = sessionStorage.a = name = 1; document.cookie = 'a=1' }
    const kept = localStorage.length + sessionStorage.length + name + document.cookie
    out.textContent = [kept, history.length, innerWidth, matchMedia('print').matches]
    onpagehide = save; save(); history.pushState(0, '', '#next')</script>"""
    change = "{do: resize, value: mobile}, {do: media, value: print}"
    tabs, shown = [], set()
    with worker.live.one_tab():
        for text in (change, "{do: click, name: Alert}", change):
            with worker.live.visit({"index.html": page}, Viewport(800, 600), seconds=300) as visit:
                holds(run_steps(visit, steps(f"{{do: open, value: /}}, {text}"), {}))
                tabs.append(visit)
                shown.add(visit.page.text_content("#out"))
    assert shown == {"0,2,800,false"}
    assert tabs[0] is tabs[1] is not tabs[2]
    assert all(each.page.is_closed() for each in tabs)


def test_a_failure_names_its_step(on):
    result = on("<p>Hello</p>")("{expect: visible, text: Hello}, {do: click, role: button, name: '${who}'}")
    assert (result.failed_at, result.reason) == (
        1,
        'Step 2, Click the "${who}" button: no earlier step remembered who.',
    )


def test_sentences_keep_users_text():
    assert sentence(Step(do="fill", label="{a}", value="{0}", near="Pea")) == (
        'Type "{0}" into the "{a}" field beside "Pea".'
    )


@pytest.mark.parametrize(
    "step", ["{do: wait, value: soon}", "{do: resize, value: big}", "{do: slide, label: a, value: 7}"]
)
def test_a_value_of_the_wrong_form_is_refused(step):
    with pytest.raises(ValueError, match="the value of"):
        steps(step)


def test_an_alert_that_says_everything_is_not_also_silent(on):
    run = on("""<button onclick="alert('Name is required. Thank you.')">Send</button>""")
    holds(run("{do: click, name: Send}, {expect: visible, text: Name is required}"))
    assert not run("{expect: absent, text: Thank you}").passed
    assert not run("{expect: visible, text: Thank you, near: Signed in as}").passed


def test_a_question_that_was_accepted_cannot_be_dismissed_later(on):
    run = on("""<button onclick="say(confirm('Sure?'))">Delete</button>""")
    holds(run("{do: click, name: Delete}"))
    assert "was accepted" in run("{do: dismiss}").reason
