"""What markup does not show, and what moves."""

import base64

import pytest

from uidiff.browser.tab import SERIALISER
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import View, Viewport
from uidiff.corpus.freeze import freezer
from uidiff.corpus.page import Resource
from uidiff.corpus.work_folder import inline_assets

RED, GREEN, BLUE, CYAN, PINK, YELLOW = (
    (255, 0, 0),
    (0, 255, 0),
    (0, 0, 255),
    (0, 255, 255),
    (255, 0, 255),
    (255, 255, 0),
)
BOXES = (
    "<!doctype html><style>body { margin: 0 } i, img, svg, canvas { display: block; width: 20px; height: 20px }</style>"
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{}</svg>'


def test_styles_that_only_scripts_hold(site):
    page = """<link rel=stylesheet href=a.css><style id=s></style><body><i id=a></i><i id=b></i><i id=c></i><x-y></x-y>
    <style>x-y:not(:defined) { display: none }</style><script>
    s.sheet.insertRule('#a { background: #f00 }');
    document.querySelector('link').sheet.cssRules[0].style.background = '#0f0';
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('#c { background: #00f } b { display: block; width: 20px; height: 20px; background: #0ff }');
    document.adoptedStyleSheets = [sheet];
    customElements.define('x-y', class extends HTMLElement { connectedCallback() {
      Object.assign(this.attachShadow({mode: 'closed'}), {innerHTML: '<b></b>', adoptedStyleSheets: [sheet]});
    }});</script>"""
    colours = site.colours(site.freeze(BOXES + page, {"a.css": "#b { background: black }"}))
    assert [colours.get(colour) for colour in (RED, GREEN, BLUE, CYAN)] == [400] * 4


def test_pictures_that_only_scripts_hold(site):
    page = """<canvas id=c width=20 height=20></canvas><img id=m><svg><use href="s.svg#box"/></svg><script>
    Object.assign(c.getContext('2d'), {fillStyle: '#f00'}).fillRect(0, 0, 20, 20);
    fetch('g.png').then((reply) => reply.blob()).then((blob) => {
      m.src = URL.createObjectURL(blob);
      m.onload = () => URL.revokeObjectURL(m.src);
    });</script>"""
    sprite = SVG.format('<rect id="r" width="20" height="20" fill="#00f"/><symbol id="box"><use href="#r"/></symbol>')
    colours = site.colours(site.freeze(BOXES + page, {"g.png": site.picture("PNG", GREEN), "s.svg": sprite}))
    assert [colours.get(colour) for colour in (RED, GREEN, BLUE)] == [400] * 3


def test_a_webgl_canvas_keeps_its_pixels(site):
    page = """<canvas id=c width=20 height=20></canvas><p>GL</p><script>
    const gl = c.getContext('webgl'); gl.clearColor(1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT);
    document.title = 'drawn'</script>"""
    frozen = site.freeze(BOXES + page)
    if "drawn" not in site.html(frozen):
        pytest.skip("this Chromium has no software WebGL")
    assert site.colours(frozen)[RED] == 400


def test_whatever_moves_is_stilled_in_the_document(site):
    fading = """<rect width="20" height="20" fill="#0ff" opacity="0">
    <animate attributeName="opacity" to="1" dur="9s" fill="freeze"/></rect>"""
    embedded = base64.b64encode(site.picture("GIF", YELLOW, "black")).decode()
    page = f"""<img src=a.gif><img src=a.png><img src=a.webp><img src=a.svg>{SVG.format(fading)}
    <img src="data:image/gif;base64,{embedded}"><i id=w style="transition: all 8s !important"></i>
    <marquee>News</marquee><progress></progress><video src=none.webm autoplay controls height=60></video><script>
    w.animate({{background: ['#000', '#f0f']}}, {{duration: 60000, fill: 'forwards'}});
    w.animate({{translate: ['0', '99px']}}, {{duration: 300, iterations: Infinity}})</script>"""
    files = {"a.gif": site.picture("GIF", RED, "black"), "a.png": site.picture("PNG", GREEN, "black")}
    files |= {"a.webp": site.picture("WEBP", BLUE, "black"), "a.svg": SVG.format(fading)}
    frozen = site.freeze(BOXES + page, files)
    colours = site.colours(frozen)
    assert [colours.get(colour) for colour in (RED, GREEN, BLUE, CYAN, YELLOW, PINK)] == [400, 400, 400, 800, 400, 400]
    tab = site.show(frozen)
    first = tab.capture()
    tab.page.wait_for_timeout(300)
    assert tab.capture() == first
    assert tab.page.evaluate("getComputedStyle(w).transitionDuration") == "0s"


def test_a_video_is_held_on_its_first_frame(site):
    record = """async () => {
        const canvas = Object.assign(document.createElement('canvas'), {width: 32, height: 32});
        const pen = Object.assign(canvas.getContext('2d'), {fillStyle: '#f00'});
        const recorder = new MediaRecorder(canvas.captureStream(), {mimeType: 'video/webm;codecs=vp8'});
        const painter = setInterval(() => pen.fillRect(0, 0, 32, 32), 20);
        const parts = [];
        await new Promise((enough) => {
            recorder.ondataavailable = ({data}) => data.size && parts.push(data) > 3 && enough();
            recorder.start(50);
        });
        clearInterval(painter);
        return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
    }"""
    studio = site.worker.renderer.chromium.new_context(site.viewport)
    video = bytes(studio.new_page().evaluate(record))
    studio.close()
    frozen = site.freeze("<video autoplay muted loop><source src=a.webm></video>", {"a.webm": video})
    assert sum(count for (red, green, _), count in site.colours(frozen).items() if red > 200 > green) == 32 * 32
    assert [name.rpartition(".")[2] for name in frozen.assets] == ["png"]


def test_form_state_and_a_modal_dialog(site):
    page = """<!doctype html><input id=a><input id=b type=checkbox><select id=c><option>1<option>2</select>
    <form><input name=children></form>
    <textarea id=d></textarea><button onclick="go()">Go</button><dialog id=e>Hello</dialog>
    <script>a.value = 'typed'; b.checked = true; c.value = '2'; d.value = '\\nline'; e.showModal()</script>"""
    frozen = site.freeze(page)
    state = site.show(frozen).page.evaluate("[a.value, b.checked, c.value, d.value, e.open]")
    assert state == ["typed", True, "2", "\nline", True]
    assert "onclick" not in site.html(frozen)


def test_trees_that_no_markup_describes(site):
    page = """<!doctype html><style>footer { position: fixed; top: 300px; left: 0 }
    p { color: red } p > div { padding: 9px } table > tr > td { border: 2px solid }</style>
    <p id=p>one</p><table id=t></table><a id=a href=x>out</a><pre id=pre></pre><script>
    const make = (tag, ...inside) => { const each = document.createElement(tag); each.append(...inside); return each; };
    p.append(make('div', 'two'), 'three'); t.append(make('tr', make('td', 'cell'))); a.append(make('a', 'in'));
    pre.textContent = '\\n\\ncode\\r'; document.documentElement.append(make('footer', 'end'))</script>"""
    frozen = site.freeze(page)
    tab = site.show(frozen)
    assert tab.page.evaluate("[p.textContent, a.textContent, pre.textContent]") == [
        "onetwothree",
        "outin",
        "\n\ncode\r",
    ]
    tab.install(SERIALISER)
    assert tab.call("serialise") == site.html(frozen)


@pytest.mark.parametrize(
    "doctype", ["", '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">', "<!doctype html x>"]
)
def test_quirks_mode_is_kept(site, doctype):
    assert site.show(site.freeze(f"{doctype}<p>Old")).page.evaluate("document.compatMode") == "BackCompat"


def test_encodings_of_stylesheets_and_unlabelled_pages(site):
    css = '@charset "shift_jis"; p::after { content: "予定表" }'.encode("shift_jis")
    tab = site.show(site.freeze("<!doctype html><link rel=stylesheet href=a.css><p>Café", {"a.css": css}))
    read = "[document.body.innerText, getComputedStyle(document.querySelector('p'), '::after').content]"
    assert tab.page.evaluate(read) == ["Café", '"予定表"']


def test_a_page_stays_responsive_and_opens_as_one_file(site, tmp_path):
    page = """<link rel=stylesheet href=css/a.css><i></i><iframe src=sub/frame.html></iframe>
    <picture><source media="(max-width: 400px)" srcset="blue.png 1x, red.png 2x, none.png 3x">
    <img src=red.png loading=lazy></picture>"""
    files = {
        "css/a.css": Resource("http://source.invalid/moved/a.css", b'@import "b.css" screen;', "text/css"),
        "moved/b.css": """i { background: url(../red.png) }
            @media (max-width: 400px) { i { background: url('../blue.png') } }
            @font-face { font-family: x; src: url(x.eot); src: url(x.woff2) format("woff2"), url(x.ttf) }""",
        "moved/x.woff2": b"wOF2",
        "moved/x.ttf": b"\0\1\0\0",
        "sub/frame.html": """<!doctype html><body>
            <script>setTimeout(() => document.body.innerHTML = '<img src=../green.png>', 900)</script>""",
        **{
            f"{name}.png": site.picture("PNG", colour)
            for name, colour in [("red", RED), ("green", GREEN), ("blue", BLUE)]
        },
    }
    frozen = site.freeze(BOXES + page, files)
    assert sorted(name.rpartition(".")[2] for name in frozen.assets) == [
        "css",
        "css",
        "html",
        "png",
        "png",
        "png",
        "woff2",
    ]
    assert not frozen.vector_only
    (tmp_path / "one.html").write_text(inline_assets(site.html(frozen), site.worker.blobs, frozen.assets), "utf-8")
    for width, wanted in [(640, {RED: 800, GREEN: 400}), (390, {BLUE: 800, GREEN: 400})]:
        alone = site.worker.renderer.chromium.new_context(Viewport(width, 480)).new_page()
        alone.goto((tmp_path / "one.html").as_uri())
        colours = site.count(alone.screenshot())
        assert {colour: colours.get(colour) for colour in wanted} == wanted
        alone.context.close()


def test_the_top_layer_keeps_its_order_backdrops_and_places(site):
    page = """<style>dialog, [popover] { width: 20px; height: 20px; padding: 0; border: 0; background: #f00 }
    .card { height: 5px; overflow: hidden; backdrop-filter: blur(4px); opacity: 0.5 }
    .card #a::before { content: ""; display: block; height: 5px; background: #ff0 }
    #a { background: #0f0; translate: 10px } #b::backdrop { background: linear-gradient(#00f, #00f) }
    #a::backdrop { background: none } #p { background: #0ff; position-area: bottom; margin: 0 }</style>
    <i style="position: fixed; z-index: 2147483647; background: #f0f"></i>
    <div class=card><dialog id=a></dialog></div><dialog id=b></dialog><div id=p popover=manual></div>
    <i id=s style="margin: 50px"></i><script>b.showModal(); a.showModal(); p.showPopover({source: s})</script>"""
    colours = site.colours(site.freeze(BOXES + page))
    assert colours == {RED: 200, GREEN: 300, YELLOW: 100, CYAN: 400, BLUE: 640 * 480 - 1000}


def test_shorthands_with_variables_held_animations_and_content_below_the_screen(site):
    page = """<link rel=stylesheet href=a.css><style id=s>:root { --r: #f00; --g: #0f0; --b: #00f; --c: #0ff }
    @media screen { #a { background: var(--r); background-repeat: no-repeat } }
    @keyframes tint { from { background: #ff0 } to { background: #000 } } #f { animation: tint 1s both paused }
    section { margin-top: 3000px; content-visibility: auto; contain-intrinsic-size: auto 20px }</style>
    <i id=a></i><i id=b></i><i id=c></i><i id=d></i><i id=f></i><section><i style="background: #f0f"></i></section>
    <script>s.sheet.insertRule('#c { background: var(--b); background-size: cover }');
    document.querySelector('link').sheet.cssRules[0].style.backgroundSize = 'cover';
    Object.assign(d.style, {background: 'var(--c)', backgroundSize: 'cover'})</script>"""
    frozen = site.freeze(BOXES + page, {"a.css": "#b { background: var(--g) !important; top: 0 }"})
    whole = site.worker.renderer.show(site.html(frozen), View(site.viewport, page_height=3120))
    colours = site.count(whole.capture())
    assert [colours.get(colour) for colour in (RED, GREEN, BLUE, CYAN, YELLOW, PINK)] == [400] * 6


def test_a_freeze_that_changes_the_live_page_cannot_pass(site, monkeypatch):
    monkeypatch.setattr(freezer, "_ATTEMPTS", 1)
    page = """<canvas id=c width=10 height=10 style="object-fit: none"></canvas><script>
    Object.assign(c.getContext('2d'), {fillStyle: '#f00'}).fillRect(0, 0, 10, 10)</script>"""
    with pytest.raises(PageSkipped, match="differs when frozen"):  # its image would be stretched
        site.freeze(BOXES + page)


def test_a_content_security_policy_is_obeyed(site):
    page = """<!doctype html><meta http-equiv=Content-Security-Policy content="style-src 'self'">
    <link rel=stylesheet href=a.css><style>i { background: #f00 !important }</style>
    <i></i><i style="background: #f00"></i><i id=s></i><img src=red.png><canvas id=c width=20 height=20></canvas>
    <script src=a.js></script><script>s.style.background = 'red'</script>"""
    script = "s.style.background = '#00f'; c.getContext('2d').fillRect(0, 0, 20, 20)"
    files = {"a.css": "i { display: block; width: 20px; height: 20px; background: #0f0 }", "a.js": script}
    header = "script-src 'self'; img-src 'none'; require-trusted-types-for 'script'"
    document = Resource("http://source.invalid/page.html", page.encode(), "text/html", policy=header)
    frozen = site.freeze(document, files | {"red.png": site.picture("PNG", RED)})
    colours = site.colours(frozen)
    assert [colours.get(colour) for colour in (RED, GREEN, BLUE, (0, 0, 0))] == [None, 800, 400, 400]
    assert "blocked by the page: http://source.invalid/red.png" in frozen.notes[0]
