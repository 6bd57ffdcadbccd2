"""Rendering a work folder for its agent, as the scorer will."""

import base64
import json
import os
import re
import selectors
import socket
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from uidiff.browser.gateway import ORIGIN, PORT, Hosted
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Folder
from uidiff.core.viewport import Viewport
from uidiff.evaluate.agents import render_client
from uidiff.evaluate.agents.contracts import RENDERS, Workspace
from uidiff.evaluate.sandbox.box import Sandbox
from uidiff.evaluate.sandbox.config import WORK
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, scratch_folder
from uidiff.evaluate.sandbox.hosting import PortTaken
from uidiff.evaluate.steps.driver import open_when_ready
from uidiff.spec.models import LONGEST_SIDE

MOST_WIDTHS, NARROWEST, WIDEST = 4, 320, 2_560
_SECONDS_TO_RENDER, _SECONDS_TO_TALK = 90, 20
_MOST_LISTED, _LONGEST_REQUEST, _LONGEST_SOCKET_PATH = 10, 4_096, 100


class ToolError(Exception):
    """What the agent asked for cannot be done. It is told why, and continues."""


@dataclass(frozen=True)
class RenderResult:
    text: str
    images: Mapping[str, bytes] = field(default_factory=dict)
    """By their paths in the work folder, where the caller puts them."""


class Renderer:
    def __init__(self, workspace: Workspace, budget: int) -> None:
        self._workspace, self._budget, self.used = workspace, workspace.task.renders(budget), 0

    def render(self, page: str, widths: str, folder_inside: Path = WORK) -> RenderResult:
        """Raises ToolError. A call with a mistake in its arguments costs nothing of the budget."""
        workspace, path, viewports = self._workspace, self._path(page, folder_inside), self._viewports(widths)
        if self.used >= self._budget:
            raise ToolError(f"All {self._budget} renders are used up. Finish without another.")
        self.used += 1
        left, images, lines = f"Renders left: {self._budget - self.used}.", {}, []
        # The agent may be changing its folder meanwhile, so the worker opens only a copy.
        with scratch_folder() as copy:
            try:
                copy_folder(workspace.folder, copy, {workspace.folder / RENDERS})
                with workspace.tasks.served(workspace.worker, workspace.record, Folder(copy)) as site:
                    for viewport in viewports:
                        name = f"{RENDERS}/{self.used}-{viewport}.png"
                        images[name], facts = self._shot(site, path, viewport)
                        lines += [f"{viewport}: {folder_inside / name}", *(f"  {fact}" for fact in facts)]
            except PageSkipped as error:
                raise ToolError(f"The page cannot be rendered ({error}). {left}") from None
            except PortTaken:  # most likely by an agent's own trial of its server
                raise ToolError(f"Port {PORT} is in use. Stop your own server, and listen on $PORT. {left}") from None
            except TooLarge as error:
                raise ToolError(f"The folder holds {error}. {left}") from None
        return RenderResult("\n".join([*lines, left]), images)

    def _shot(self, site: Hosted, path: str, viewport: Viewport) -> tuple[bytes, list[str]]:
        with self._workspace.worker.live.visit(site, viewport, seconds=_SECONDS_TO_RENDER) as visit:
            status = open_when_ready(visit, path=path)
            visit.settle()
            image, height = visit.screenshot(), visit.height()
        if status >= 400 and not callable(site):
            raise PageSkipped("not found", f"the folder serves no {path.removeprefix('./') or 'index.html'}")
        return image, [
            *([f"HTTP status: {status}"] if status >= 400 else []),
            f"page height: {height} px" + (f" (cut off at {LONGEST_SIDE})" if height > LONGEST_SIDE else ""),
            *_listed("console errors", [*visit.errors, *visit.console]),
            *_listed("outside requests, which are blocked", visit.external),
        ]

    def _path(self, page: str, folder_inside: Path) -> str:
        """Relative to the site's root, so that it can name no other host or scheme."""
        path = re.sub(r"^http://(localhost|127\.0\.0\.1)(:\d+)?(?=/|$)", "", page.strip())
        path = path.removeprefix(f"{folder_inside}/")
        is_plain = path.isprintable() and "\\" not in path and not re.match(r"\s*([\w+.-]+:)?//", path)
        if not is_plain or urlsplit(path).scheme or ".." in PurePosixPath(urlsplit(path).path).parts:
            raise ToolError(f"Name a page inside the work folder, such as index.html, or a path on {ORIGIN}.")
        return f"./{path.lstrip('/')}" if path else ""

    def _viewports(self, widths: str) -> Sequence[Viewport]:
        usual = self._workspace.tasks.viewports(self._workspace.record)
        if not (words := re.findall(r"[^\s,\[\]]+", widths.lower().replace("px", ""))):
            return usual
        fit = [int(word) for word in words if re.fullmatch("[0-9]{3,4}", word) and NARROWEST <= int(word) <= WIDEST]
        if len(fit) < len(words) or len(set(fit)) > MOST_WIDTHS:
            raise ToolError(f"Give at most {MOST_WIDTHS} widths, each from {NARROWEST} to {WIDEST}, as in 375,1280.")
        heights = {width: min(usual, key=lambda each: abs(each.width - width)).height for width in fit}
        return [Viewport(*size) for size in heights.items()]


def _listed(heading: str, notes: Sequence[str]) -> list[str]:
    distinct = list(dict.fromkeys(" ".join(note.split())[:300] for note in notes))
    return [f"{heading}: {len(distinct) or 'none'}", *(f"  {note}" for note in distinct[:_MOST_LISTED])]


@contextmanager
def render_command(renderer: Renderer, sandbox: Sandbox) -> Iterator[Callable[[float], None]]:
    """Put `render` into a sandbox. Gives a function that waits so many seconds for a call, and answers it."""

    def answer(client: socket.socket) -> None:
        client.settimeout(_SECONDS_TO_TALK)
        try:
            asked = json.loads(client.makefile("rb").readline(_LONGEST_REQUEST))
            page, widths = str(asked["page"]), str(asked["widths"])
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            page, widths = "\0", ""
        try:
            rendered, failed = renderer.render(page, widths, sandbox.folder_inside), False
        except ToolError as error:
            rendered, failed = RenderResult(str(error)), True
        images = {
            str(sandbox.folder_inside / name): base64.b64encode(png).decode() for name, png in rendered.images.items()
        }
        with suppress(OSError):
            client.sendall(json.dumps({"text": rendered.text, "images": images, "failed": failed}).encode())

    def serve(seconds: float) -> None:
        if selector.select(seconds):
            with listener.accept()[0] as client:
                answer(client)

    sandbox.install("render", Path(render_client.__file__))
    with socket.socket(socket.AF_UNIX) as listener, selectors.DefaultSelector() as selector:
        _bind(listener, sandbox.own / render_client.SOCKET)
        listener.listen()
        selector.register(listener, selectors.EVENT_READ)
        yield serve


def _bind(listener: socket.socket, path: Path) -> None:
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        is_short = len(bytes(path)) < _LONGEST_SOCKET_PATH
        listener.bind(str(path) if is_short else f"/proc/self/fd/{folder}/{path.name}")
    finally:
        os.close(folder)
