import json

import pytest

from uidiff.core.errors import MachineError, PageSkipped
from uidiff.corpus.tailwind import Tailwind, TailwindError, TailwindStopped
from uidiff.corpus.tailwind.cdn import compiled_version, offline_release

BOX = '<div class="w-5 h-5 {}"></div>'


@pytest.mark.parametrize(
    ("head", "version", "colour"),
    [
        ('<link rel=stylesheet href="https://unpkg.com/tailwindcss@^2/dist/tailwind.min.css">', "2", (16, 185, 129)),
        ('<script src="https://cdn.tailwindcss.com"></script>', "3", (34, 197, 94)),
        ('<script src="https://cdn.jsdelivr.net/npm/@tailwindcss/browser@4"></script>', "4", (0, 201, 80)),
    ],
)
def test_each_version_comes_from_its_own_package(site, head, version, colour):
    frozen = site.freeze(f"<!doctype html>{head}{BOX.format('bg-green-500')}")
    assert frozen.tailwind.startswith(f"{version}.")
    assert site.colours(frozen)[colour] == 400
    assert len(site.asked) == 1


def test_play_takes_settings_plugins_and_late_classes(site):
    page = f"""<!doctype html><script src="https://cdn.tailwindcss.com/3.4.1?plugins=forms,typography@0.5"></script>
    <script>tailwind.config = {{theme: {{extend: {{colors: {{brand: '#123456'}}}}}}}};
    setTimeout(() => document.body.innerHTML += '{BOX.format("bg-brand")}', 500)</script>
    <style type="text/tailwindcss">.mine {{ @apply bg-brand }}</style><body class=prose>{BOX.format("mine")}"""
    frozen = site.freeze(page)
    assert site.colours(frozen)[0x12, 0x34, 0x56] == 800
    assert json.loads(frozen.tailwind_config)["plugins"] == ["forms", "typography"]
    assert "--tw-prose-body" in site.html(frozen)


def test_css_that_tailwind_refuses_is_a_named_skip(site):
    page = '<script src="https://cdn.tailwindcss.com"></script><style type="text/tailwindcss">p { @apply nope }</style>'
    with pytest.raises(PageSkipped, match=r"Tailwind failed: .*nope"):
        site.freeze(page)


def test_settings_cannot_load_files(worker, tmp_path):
    file = tmp_path / "config.js"
    file.write_text("module.exports = {safelist: ['p-96']} // m-96")
    config = {
        "content": [str(file)],
        "presets": [str(file)],
        "plugins": [str(file)],
        "safelist": [{"pattern": ".*"}, "p-1"],
    }
    assert worker.tailwind.stylesheet([], config) == worker.tailwind.stylesheet(["p-1"])
    with pytest.raises(TailwindError, match="@config is not allowed"):
        worker.tailwind.stylesheet([], css=f'@config "{file}";')


def test_a_slow_request_is_ended():
    with Tailwind(seconds=0.01) as tailwind, pytest.raises(TailwindStopped):
        tailwind.stylesheet(f"p-[{size}px]" for size in range(50_000))


def test_a_node_that_does_not_start_is_the_machines_fault(tmp_path, monkeypatch):
    (node := tmp_path / "driver" / "node").parent.mkdir()
    node.write_text("#!/bin/sh\necho 'error while loading shared libraries: libatomic.so.1' >&2\nexit 127\n")
    node.chmod(0o755)
    monkeypatch.setattr("playwright.__file__", str(tmp_path / "__init__.py"))
    with Tailwind() as tailwind, pytest.raises(MachineError, match=r"(?s)loading shared.*install libatomic1"):
        tailwind.rules(["p-1"])


def test_addresses_and_compiled_css_are_recognised():
    assert (
        offline_release("https://cdnjs.cloudflare.com/ajax/libs/tailwindcss/2.0.2/tailwind.min.css").version == "2.2.19"
    )
    assert offline_release("https://unpkg.com/tailwindcss@1.9.6/dist/tailwind.min.css") is None
    assert offline_release("https://cdn.tailwindcss.com.example/") is None
    assert compiled_version(["a{}", "/*! tailwindcss v3.0.16 | MIT */"]) == "3.0.16"
    assert compiled_version(["*{--tw-shadow:0 0 #0000}"]) == "unknown"
    assert compiled_version([":root{--bs-blue:#0d6efd}.p-2{padding:.5rem!important}"]) is None
