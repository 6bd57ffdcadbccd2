import time

from kit import SCREEN, diffspot, frozen
from uidiff.browser.installation import font_files
from uidiff.browser.static import StaticRenderer
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View
from uidiff.edits.editor import Editor
from uidiff.edits.model import Screenshot
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Gates
from uidiff.store.blobs import Blobs


def test_a_survey_leaves_no_font_loading(worker, monkeypatch):
    """A family's earlier face is asked for only when a character is missing, as the survey's probe is."""
    spare, used = (worker.blobs.put(path.read_bytes(), "ttf") for path in font_files() if "PublicSans" in path.name)
    faces = "".join(f"@font-face {{ font-family: own; src: url(../{file}) }}" for file in (spare, used))
    page = f"<meta charset=utf-8><style>{faces}</style><h1 style='font: 40px own'>800,000 €</h1>"
    get = Blobs.get
    monkeypatch.setattr(Blobs, "get", lambda blobs, name: time.sleep(0.5 * (name == spare)) or get(blobs, name))
    with worker.renderer.chromium.deadline(60):
        plain = Screenshot(worker.renderer.show(page, SCREEN).capture())
        editor = Editor(worker.renderer.show(page, SCREEN), View(SCREEN))
        editor.survey([], [])
        assert Screenshot(editor.tab.capture()).digest == plain.digest


def test_one_survey_spares_the_loads_for_edits_that_a_page_cannot_take(worker, monkeypatch):
    spec, loads, show = diffspot(), [], StaticRenderer.show
    page = frozen(worker, "<p>A line of plain words, surveyed once</p>", vector_only=False)
    recipes = {name: Recipe(spec.define[name], "easy", spec.tables) for name in ("gradient", "justify", "font_weight")}
    forms = [form for recipe in recipes.values() for form in recipe.forms]
    monkeypatch.setattr(StaticRenderer, "show", lambda *given, **named: loads.append(1) or show(*given, **named))

    def outcome(name, others):
        search = EditSearch(worker, page, View(SCREEN), Gates(spec.gates), spec.search, others)
        loads.clear()
        with worker.renderer.chromium.deadline(60):
            found = search.find(recipes[name], rng_for(0))
        return found and (found.edit, found.after.digest), search.failures, len(loads)

    alone, shared = ([outcome(name, others) for name in recipes] for others in ((), forms))
    assert [each[:2] for each in shared] == [each[:2] for each in alone]
    assert [(bool(found), loads) for found, _, loads in shared] == [(False, 1), (False, 0), (True, 2)]
