"""A right page keeps its score, whatever ordinary features it uses."""

import numpy as np
import pytest
import yaml

from uidiff.core.viewport import View, Viewport
from uidiff.evaluate.steps.runner import run_steps
from uidiff.pixels.image import decode
from uidiff.spec.steps import Step
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.workflows import Workflow
from uidiff.tracks.turns.page import RenderConfig, render_page

WINDOW = Viewport(400, 300)
FADE = "@keyframes fade { from { opacity: 0 } }"
SEEN = "new IntersectionObserver(([{{isIntersecting}}]) => {}).observe(it)"
# For each part of one long page: its style, and a script. Both call the part `it`.
ENTRANCES = [
    ("@media (min-width: 320px) { #it { animation: fade .8s both } }", ""),
    ("", "matchMedia('(min-width: 320px)').onchange = () => it.remove()"),
    ("#it { transition: 9s; @starting-style { opacity: 0 } }", ""),
    ("", "it.animate({opacity: [0, 0]}, 9e3).finished.then(() => it.animate({opacity: [0, 1]}, 9e3))"),
    ("", "let n = 0; (function step() { it.style.opacity = n / 20; if (n++ < 20) requestAnimationFrame(step) })()"),
    ("#it { opacity: 0 }", "setTimeout(() => (it.style.opacity = 1), 700)"),
    ("", f"it.attachShadow({{mode: 'open'}}).innerHTML = '<style>{FADE}</style><p style=\"margin: 0; "
         "animation: fade 99s\"><slot>'"),
    ("#it { visibility: hidden }", "addEventListener('scroll', () => (it.style.visibility = 'visible'))"),
    ("#it { clip-path: inset(50%) }", SEEN.format("isIntersecting && (it.style.clipPath = 'none')")),
    ("#it { opacity: 0; transition: 1s }", SEEN.format("(it.style.opacity = +isIntersecting)")),
    ("#it { opacity: 0 }", SEEN.format("isIntersecting && setTimeout(() => (it.style.opacity = 1), 200)")),
    ("#it { animation: fade both; animation-timeline: view() }", ""),
    ("#it { content-visibility: auto; contain-intrinsic-size: 9px }", ""),
]  # fmt: skip


def long_page(entrances):
    parts = (
        f"<style>{style.replace('#it', f'#p{n}')}</style><div id=p{n}><div style='height: 200px'>Part {n}</div></div>"
        + (f"<script>{{ const it = p{n}; {script} }}</script>" if script else "")
        for n, (style, script) in enumerate(entrances)
    )
    return f"<!doctype html><style>{FADE}</style><body style='margin: 0'>{''.join(parts)}"


def differing_parts(png, plain):
    assert decode(png).shape == decode(plain).shape
    return sorted(set((np.nonzero(decode(png) != decode(plain))[0] // 200).tolist()))


@pytest.fixture(scope="module")
def plain(worker):
    page = long_page([("", "")] * len(ENTRANCES))
    return render_page(worker, {"index.html": page.encode()}, RenderConfig(WINDOW, None, None)).png


def test_content_that_comes_in_is_in_every_whole_screenshot(worker, plain):
    files = {"index.html": long_page(ENTRANCES).encode()}
    assert differing_parts(render_page(worker, files, RenderConfig(WINDOW, None, None)).png, plain) == []
    workflow = Workflow.model_validate({"viewport": str(WINDOW), "nodes": {"home": {"prototype": "home"}}})
    (result,) = run_workflows(worker, files, {"look": workflow})
    assert differing_parts(result.snapshot.png, plain) == []
    assert [word.text for word in result.snapshot.words].count("part") == len(ENTRANCES)


def test_a_frozen_page_is_whole_despite_content_visibility(worker, plain):
    page = long_page([ENTRANCES[-1]] * len(ENTRANCES))
    with worker.renderer.chromium.deadline(120):
        tab = worker.renderer.show(page, View(WINDOW, page_height=200 * len(ENTRANCES)))
        assert differing_parts(tab.capture(), plain) == []


def test_folded_content_keeps_the_box_that_builds_have_stored(worker):
    drawing = render_page(
        worker, {"index.html": b"<!doctype html><details><p>Folded"}, RenderConfig(WINDOW, None, None)
    )
    assert drawing.outline.nodes[-1].box.width > 0


WORKER = "onmessage = (event) => fetch('http://elsewhere.test/').catch(() => event.source.postMessage('cut off'))"
# What a button does, and what the page then says.
FEATURES = {
    "Paste": ("say(`pasted [${await navigator.clipboard.readText()}]`)", "pasted []"),
    "Copy": ("await navigator.clipboard.writeText('kiln'); say(await navigator.clipboard.readText())", "kiln"),
    "Install": (
        "const {scope} = await navigator.serviceWorker.register('worker.js'); await navigator.serviceWorker.ready;"
        "say(new window.URL(scope).hostname)",
        "localhost",
    ),
    "Notify": ("await Notification.requestPermission(); new Notification(1); say(Notification.permission)", "granted"),
    "Locate": ("navigator.geolocation.getCurrentPosition(() => say('located'))", "located"),
    "Store": ("indexedDB.open('a').onsuccess = async () => (await caches.open('a'), say('stored'))", "stored"),
    "Ask": ("say(confirm('Sure?') && prompt('Name?', 'Ada'))", "Ada"),
    "Share": ("window.open('https://elsewhere.test/').focus(); say('shared')", "shared"),
    "Print": ("const tab = window.open(); tab.document.write('Bill'); tab.close(); print(); say('printed')", "printed"),
    "Enlarge": ("await document.body.requestFullscreen(); await document.exitFullscreen(); say('large')", "large"),
}  # fmt: skip


def holds(visit, text):
    result = run_steps(visit, [Step.model_validate(each) for each in yaml.safe_load(f"[{text}]")], {})
    assert result.passed, result.reason


def test_the_browsers_features_work_and_reach_no_other_host(worker):
    buttons = "".join(
        f'<button onclick="(async () => {{ {code} }})()">{name}</button>' for name, (code, _) in FEATURES.items()
    )
    page = f"<script>const say = (text) => (out.textContent = text)</script><p id=out></p>{buttons}"
    files = {"index.html": page.encode(), "worker.js": WORKER.encode()}
    ask_worker = """new Promise(async (done) => { navigator.serviceWorker.onmessage = ({data}) => done(data);
        (await navigator.serviceWorker.ready).active.postMessage(0) })"""
    with worker.live.visit(files, WINDOW, seconds=300) as visit:
        holds(visit, "{do: open, value: /}")
        for name, (_, said) in FEATURES.items():
            holds(visit, f'{{do: click, name: {name}}}, {{expect: visible, text: "{said}"}}')
        assert visit.page.evaluate(ask_worker) == "cut off"
    with worker.live.visit(files, WINDOW, seconds=300) as visit:
        holds(visit, '{do: open, value: /}, {do: click, name: Paste}, {expect: visible, text: "pasted []"}')


def test_the_sites_own_pages_open_in_the_same_tab(worker):
    page = """<base target=_blank><a href=next.html>Based</a> <a href=next.html target=help>Named</a>
        <a href="https://elsewhere.test/">Away</a> <button onclick="window.open('next.html').focus()">Opened</button>
        <form action=next.html><button>Sent</button><button type=button onclick="form.submit()">Scripted</button></form>
        <p style="margin-top: 3000px; content-visibility: auto"><a href=next.html>Far below</a>"""
    files = {"index.html": page.encode(), "next.html": b"Second page"}
    with worker.live.visit(files, WINDOW, seconds=300) as visit:
        holds(visit, "{do: open, value: /}, {do: click, name: Away}, {expect: visible, text: Far below}")
        ways = [f"do: click, name: {name}" for name in ("Based", "Named", "Opened", "Sent", "Scripted", "Far below")]
        for way in (*ways, "do: press, name: Based, value: Enter"):
            holds(visit, f"{{do: open, value: /}}, {{{way}}}, {{expect: visible, text: Second page}}")


def test_rules_for_a_mouse_apply(worker):
    """Tailwind 4 puts every hover style under this query."""
    with worker.live.visit({"index.html": b"<p>Hover"}, WINDOW) as visit:
        visit.open()
        assert visit.page.evaluate("matchMedia('(hover: hover) and (pointer: fine)').matches")
