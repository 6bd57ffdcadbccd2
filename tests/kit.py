"""Small builders that several test folders share."""

import os
import subprocess
import sys
from pathlib import Path

import uidiff
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View, Viewport
from uidiff.corpus.page import Frozen
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Gates

FIXTURES = Path(__file__).with_name("fixtures")
SCREEN = Viewport(1280, 800)
SMALL = ("operators={typography: [font_weight], color: [opacity]}", "quota={per_cell: 1, no_diff: 2}")
"""Overrides for a build of eight items."""


def frozen(worker, html, *, tailwind=None, vector_only=True):
    return Frozen(worker.blobs.put(html.encode(), "html"), (), tailwind=tailwind, vector_only=vector_only)


def search(worker, page, spec, operator, tier="easy", seed=0):
    """The edit that was found, if any, and the candidates that failed."""
    finder = EditSearch(worker, page, View(SCREEN), Gates(spec.gates), spec.search)
    with worker.renderer.chromium.deadline(120):
        found = finder.find(Recipe(spec.define[operator], tier, spec.tables), rng_for(seed))
    return found, finder.failures


def diffspot(*overrides):
    return uidiff.check("diffspot", overrides=overrides).spec


def with_secret_seed(build):
    """The build, opened as if its seed could not be guessed, so that it can be held out."""
    opened = uidiff.open(build.path)
    opened.manifest.spec["seed"] = 2**52 + 12_345
    return opened


def command(*arguments, overrides=()):
    return [sys.executable, "-m", "uidiff", *map(str, arguments), *(f"--set={each}" for each in overrides)]


def run(*arguments, overrides=(), **options):
    return subprocess.run(command(*arguments, overrides=overrides), capture_output=True, text=True, **options)


def process_id(worker, task):
    return os.getpid()


def echo_or_die(worker, task):
    """A task for a pool's workers."""
    return os._exit(1) if task == "die" else task
